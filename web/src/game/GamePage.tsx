import { useEffect, useLayoutEffect } from "preact/hooks";
import { request } from "../api/http";
import type { GameInfo } from "../api/types";
import { HistoryBar } from "../friends/HistoryBar";
import { Papers } from "../friends/Papers";
import { justStarted } from "../lobby/useOpening";
import { type Atlas, loadAtlas } from "../map/atlas";
import { loadFonts } from "../map/pen";
import { CoachStrip } from "../teaching/CoachStrip";
import { useFetched } from "../ui/useFetched";
import { CommandBar } from "./CommandBar";
import { Curtain } from "./Curtain";
import { Dock } from "./Dock";
import { listenToKeys } from "./keys";
import { MapCanvas } from "./MapCanvas";
import { Legend } from "./panels/Legend";
import { Notices } from "./panels/Notices";
import { Sidebar } from "./panels/Sidebar";
import { ZoneCard } from "./panels/ZoneCard";
import { Session } from "./session";
import { Sheets } from "./sheets/Sheets";
import { TopBar } from "./TopBar";
import { Table, TableContext } from "./table";
import { Victory } from "./Victory";

async function layTable(id: string) {
  const fonts = loadFonts();
  const info = await request<GameInfo>(`/api/games/${id}`);
  const [session, atlas] = await Promise.all([
    Session.open(info, justStarted.delete(id)),
    loadAtlas(info.board.chart, id),
    fonts,
  ]);
  return { table: new Table(session), atlas };
}

function Game({ table, atlas }: { table: Table; atlas: Atlas }) {
  const { session } = table;
  useLayoutEffect(() => table.watch(), [table]);
  useEffect(() => session.follow(), [session]);
  useLayoutEffect(() => listenToKeys(table), [table]);
  const due = table.required.value.length > 0;
  useEffect(() => {
    document.title = `${due ? "Your move · " : ""}${session.info.name} · Maproom`;
  }, [due, session]);
  const hidden = session.curtain.value !== null;
  return (
    <TableContext.Provider value={table}>
      <div class={hidden ? "game hidden" : "game"} inert={hidden}>
        <TopBar />
        <Sidebar />
        <main class="stage">
          <Dock />
          <MapCanvas atlas={atlas} />
          <ZoneCard />
          <Legend />
          <Notices />
        </main>
        <div class="foot">
          <CoachStrip />
          {session.browsing.value ? <HistoryBar /> : <CommandBar />}
        </div>
      </div>
      {hidden ? <Curtain /> : <Sheets />}
      <Papers />
      <Victory />
    </TableContext.Provider>
  );
}

export function GamePage({ id }: { id: string }) {
  const { value, failure } = useFetched(() => layTable(id), [id]);
  const fault = failure?.message ?? value?.table.session.shut.value;
  if (value && !fault) return <Game {...value} />;
  return (
    <main class="curtain">
      <p class="prose">{fault ?? "Unrolling the map…"}</p>
      {fault && (
        <a class="button" href="#/">
          Back to your games
        </a>
      )}
    </main>
  );
}
