import { Chat } from "../../friends/Chat";
import { Tool } from "../../ui/Glyph";
import { Picker } from "../../ui/Picker";
import { capitalised } from "../../ui/words";
import { type SideTab, useTable } from "../table";
import { Log } from "./Log";
import { Sections } from "./Sections";
import { Scores, Standings } from "./Standings";

export function Sidebar() {
  const { side, scene, friends } = useTable();
  if (!side.value) return null;
  const { desk } = scene;
  const tabs: SideTab[] = desk ? ["desk", "log", "standings"] : ["log", "standings"];
  if (friends.shared.value) tabs.push("chat");
  const shown = tabs.includes(side.value) ? side.value : "log";
  return (
    <aside class="sidebar">
      <Picker
        label="Side panel"
        look="tabs"
        choices={tabs.map((tab) => [tab, capitalised(tab)])}
        picked={shown}
        onPick={(tab) => (side.value = tab)}
      >
        <Tool glyph="close" label="Hide the side panel" onClick={() => (side.value = null)} />
      </Picker>
      {shown === "log" && <Scores />}
      {shown === "standings" && <Standings />}
      {shown === "desk" && (
        <div class="scroller desk">
          <Sections sections={desk ?? []} />
        </div>
      )}
      {shown === "chat" && <Chat />}
      {(shown === "log" || shown === "desk") && <Log key={shown} />}
    </aside>
  );
}
