import { useEffect, useState } from "preact/hooks";
import { Missed } from "../../friends/Requests";
import { Compiling } from "../../ui/Compiling";
import { Tool } from "../../ui/Glyph";
import { preference } from "../../ui/preferences";
import { useTable } from "../table";
import { Aftermath } from "./Aftermath";

const READING_MS = 9000;

/** How the game is won, the first time that this browser opens it, until the first action. */
function Briefing() {
  const { session, scene, sheet, coach } = useTable();
  const [read, setRead] = useState(() => {
    const briefed = preference(`briefed.${session.info.id}`, false);
    const before = briefed.value || !!session.info.origin || session.ended || coach.on.value;
    briefed.value = true;
    return before;
  });
  const acted = session.busy.value;
  useEffect(() => {
    if (acted) setRead(true);
  }, [acted]);
  if (read || !scene.goal || scene.battle || session.view.value.result) return null;
  return (
    <p class="notice paper briefing">
      <span>
        <b>How to win.</b> {scene.goal}{" "}
        <button type="button" class="link" onClick={() => (sheet.value = { kind: "guide" })}>
          Read more
        </button>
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
      <Compiling />
      <Missed />
      <Aftermath />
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
