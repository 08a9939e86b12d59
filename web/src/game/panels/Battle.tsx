import { useState } from "preact/hooks";
import type { BattleScene } from "../../api/types";
import { Emblem } from "../../ui/Counter";
import { filled } from "../../ui/colour";
import { Fold } from "../../ui/Glyph";
import { useTable } from "../table";
import { Odds, Piece } from "./parts";
import { Story, story } from "./Story";

export function Battle({ battle }: { battle: BattleScene }) {
  const table = useTable();
  const [folded, setFolded] = useState(false);
  const name = (nation: string) => table.nation(nation)?.name ?? "";
  const unnamed = (title: string, nations: string[]) =>
    [...new Set(nations.map(name))].filter((each) => !title.includes(each)).join(", ");
  const forecast = table.forecasts.value.find(({ zone }) => zone === battle.zone);
  return (
    <section class="panel paper battle" aria-label="Battle">
      <header>
        <h3>
          {battle.title} <small>{battle.stage}</small>
        </h3>
        <Fold folded={folded} onChange={setFolded} />
      </header>
      {!folded && (
        <div class="scroller">
          <div class="armies">
            {battle.sides.map(({ title, nation, ranks }) => (
              <ul key={title}>
                <li class="banner" style={filled(table.colour(nation))}>
                  <Emblem path={table.livery(nation).emblem} /> {title}
                  <small>
                    {unnamed(title, [nation, ...ranks.map(({ stack }) => stack.nation)])}
                  </small>
                </li>
                {ranks.map(({ stack, fire, note, active }, row) => (
                  <li
                    key={row}
                    class={active ? "rank active" : "rank"}
                    title={[stack.label, ...(stack.badges ?? []), note].filter(Boolean).join(", ")}
                  >
                    <Piece stack={{ ...stack, label: "" }} />
                    <span class="unseen">{stack.label}</span> <b>{fire}</b>
                    <small>{[...(stack.badges ?? []), note].filter(Boolean).join(", ")}</small>
                  </li>
                ))}
              </ul>
            ))}
          </div>
          {!!battle.notes?.length && <small class="soft">{battle.notes.join(" ")}</small>}
        </div>
      )}
      {!folded && forecast && <Odds forecast={forecast} />}
      {!folded && <Story lines={story(table.session.log.value, battle.zone)} />}
    </section>
  );
}
