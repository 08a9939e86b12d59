import { useEffect, useState } from "preact/hooks";
import { PaperButton } from "../../friends/Papers";
import { Missed } from "../../friends/Requests";
import { Swatch } from "../../ui/Counter";
import { Dialog } from "../../ui/Dialog";
import { Tool } from "../../ui/Glyph";
import { preference } from "../../ui/preferences";
import { sideName } from "../../ui/words";
import { type Table, useTable } from "../table";
import { Scores } from "./Standings";

const READING_MS = 9000;

/** How the game is won, the first time that this browser opens it, until the first action. */
function Briefing() {
  const { session, scene } = useTable();
  const [read, setRead] = useState(() => {
    const briefed = preference(`briefed.${session.info.id}`, false);
    const before = briefed.value || !!session.info.origin || session.ended;
    briefed.value = true;
    return before;
  });
  const acted = session.busy.value;
  useEffect(() => {
    if (acted) setRead(true);
  }, [acted]);
  if (read || !scene.goal) return null;
  return (
    <p class="notice paper briefing">
      <span>
        <b>How to win.</b> {scene.goal}
      </span>
      <Tool glyph="close" label="Dismiss" onClick={() => setRead(true)} />
    </p>
  );
}

export function Notices() {
  const table = useTable();
  const { problem, online, view } = table.session;
  const shown = problem.value;
  useEffect(() => {
    const timer = setTimeout(() => (problem.value = null), READING_MS);
    return () => clearTimeout(timer);
  }, [shown, problem]);
  return (
    <div class="notices" role="alert">
      <Briefing />
      <Missed />
      {!online.value && (
        <p class="notice paper offline">
          The server is out of reach. Your game is kept; trying again…
        </p>
      )}
      {view.value.trouble && <p class="notice paper">{view.value.trouble}</p>}
      {shown && (
        <p class="notice paper refusal">
          <span>
            {shown.message}{" "}
            {shown.rule && (
              <button type="button" class="link" onClick={() => table.cite(shown.rule)}>
                Read the rule
              </button>
            )}
          </span>
          <Tool glyph="close" label="Dismiss" onClick={() => (problem.value = null)} />
        </p>
      )}
    </div>
  );
}

export function Legend() {
  const { overlay, overlayId, scene } = useTable();
  if (!overlay.value) return null;
  return (
    <section class="legend paper" aria-label="Legend">
      <header>
        <h4>{scene.overlays?.find(({ id }) => id === overlayId.value)?.title}</h4>
        <Tool glyph="close" label="Remove the overlay" onClick={() => (overlayId.value = "")} />
      </header>
      {Object.entries(overlay.value.legend ?? {}).map(([meaning, colour]) => (
        <p key={meaning}>
          <Swatch colour={colour} /> {meaning}
        </p>
      ))}
    </section>
  );
}

/** Hides one person's secrets while the screen passes to the next. */
export function Curtain() {
  const table = useTable();
  const { curtain, problem } = table.session;
  const name = table.seatName(curtain.value);
  return (
    <main class="curtain" style={{ "--nation": table.colour(curtain.value ?? "") }}>
      <span class="stamp">Most secret</span>
      <h1>For {name} only</h1>
      <p class="prose">
        {table.scene.date} · {table.scene.phase}. Pass the screen, and let the others look away.
      </p>
      {problem.value && <p class="fault">{problem.value.message}</p>}
      <button type="button" class="button primary" onClick={() => table.session.liftCurtain()}>
        I am {name}
      </button>
      {table.friends.room.value?.may_invite && (
        <span class="invite">
          <PaperButton paper="invite" />
        </span>
      )}
      <a href="#/">Leave (the game is kept)</a>
    </main>
  );
}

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
