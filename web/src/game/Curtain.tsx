import { useEffect, useRef } from "preact/hooks";
import { PaperButton } from "../friends/Papers";
import { useTable } from "./table";

/** Hides one person's secrets while the screen passes to the next. */
export function Curtain() {
  const table = useTable();
  const { curtain, problem } = table.session;
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus(), []);
  const name = table.seatName(curtain.value);
  return (
    <main class="curtain" style={{ "--nation": table.colour(curtain.value ?? "") }}>
      <span class="stamp">Most secret</span>
      <h1>For {name} only</h1>
      <p class="prose">
        {table.scene.date} · {table.scene.phase}. Pass the screen, and let the others look away.
      </p>
      {problem.value && <p class="fault">{problem.value.message}</p>}
      <button
        type="button"
        class="button primary"
        ref={button}
        onClick={() => table.session.liftCurtain()}
      >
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
