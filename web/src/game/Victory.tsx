import { useState } from "preact/hooks";
import { Dialog } from "../ui/Dialog";
import { sideName } from "../ui/words";
import { Scores } from "./panels/Standings";
import { type Table, useTable } from "./table";

export function verdict({ session }: Table): string {
  const winner = session.view.value.result?.winner;
  return winner ? `Victory: ${sideName(session.info.scenario, winner)}` : "A draw";
}

/** The way on from a finished game, if it has one. */
export function Sequel() {
  const { scene, session } = useTable();
  if (!scene.sequel) return null;
  return (
    <a class="button primary" href={`#/${scene.sequel.id}/${session.info.id}`}>
      {scene.sequel.title}
    </a>
  );
}

export function Victory() {
  const table = useTable();
  const [read, setRead] = useState(false);
  const { result } = table.session.view.value;
  if (!result || read || table.session.replaying.value) return null;
  return (
    <Dialog title="The game is over" kind="victory" onClose={() => setRead(true)}>
      <p class="eyebrow">{table.scene.date}</p>
      <h1>{verdict(table)}</h1>
      <p class="prose">{result.reason}</p>
      <Scores />
      <div class="row closing">
        <button type="button" class="button" onClick={() => setRead(true)}>
          Study the map
        </button>
        <a class={table.scene.sequel ? "button" : "button primary"} href="#/">
          Play again
        </a>
        <Sequel />
      </div>
    </Dialog>
  );
}
