import { useRef } from "preact/hooks";
import { withQuery } from "../api/http";
import type { Log, Welcome } from "../api/types";
import { useTable } from "../game/table";
import { visit } from "../shell/address";
import { confirmed } from "../ui/confirm";
import { Tool } from "../ui/Glyph";

const LONGEST_TURN = 400;

/** In the place of the command bar, while an earlier position is on the map. */
export function HistoryBar() {
  const { session, friends, scene } = useTable();
  const { version, latest, seed } = session.view.value;
  const dragged = useRef<number | null>(null);
  const { host = false, seats = [] } = friends.room.value ?? {};
  const player = host || seats.length > 0;
  const over = session.ended;
  const turnsIn = async (after: number, until: number) =>
    (await session.fetch<Log>("events", { after: Math.max(-1, after), until })).lines
      .filter(({ event }) => event.kind === "turn")
      .map((line) => line.version);
  const earlierTurn = async () =>
    session.lookBack(
      (await turnsIn(version - LONGEST_TURN, version - 1)).at(-1) ?? version - LONGEST_TURN,
    );
  const laterTurn = async () =>
    session.lookBack((await turnsIn(version, version + LONGEST_TURN))[0] ?? version + LONGEST_TURN);
  const rollBack = async () => {
    const asks = friends.shared.value ? "If the other players agree, the" : "The";
    const known = session.info.scenario.secrets ? " Secrets that were seen stay known." : "";
    const text = `${asks} game goes on from here with new dice, and the log says so.${known}`;
    if ((await confirmed({ text, accept: "Go back" })) && (await friends.ask("roll-back", version)))
      session.toPresent();
  };
  const branch = () =>
    session.send<Welcome>(withQuery("what-ifs", { seat: session.seat }), { version }).then(
      ({ game }) => visit(`game/${game}`),
      (thrown) => session.report(thrown),
    );
  return (
    <footer class="commandbar history" data-state="browsing" data-version={version}>
      <div class="status" role="status">
        <h2>
          History · {scene.date} · {scene.phase}
        </h2>
        <p>{session.log.value.at(-1)?.event.text}</p>
      </div>
      <div class="scrubber">
        <Tool glyph="rewind" label="A turn back" disabled={!version} onClick={earlierTurn} />
        <Tool
          glyph="left"
          label="A step back"
          disabled={!version}
          onClick={() => session.lookBack(version - 1)}
        />
        <input
          type="range"
          aria-label="Point in the game"
          max={latest}
          value={dragged.current ?? version}
          onInput={async ({ currentTarget }) => {
            const wanted = +currentTarget.value;
            dragged.current = wanted;
            await session.lookBack(wanted);
            if (dragged.current === wanted) dragged.current = null;
          }}
        />
        <Tool
          glyph="right"
          label="A step on"
          disabled={version >= latest}
          onClick={() => session.lookBack(version + 1)}
        />
        <Tool glyph="skip" label="A turn on" disabled={version >= latest} onClick={laterTurn} />
      </div>
      <div class="commands">
        {version < latest && (
          <button type="button" class="button dark" onClick={() => session.replayFrom(version)}>
            Replay
          </button>
        )}
        {player && !seed && (
          <button type="button" class="button dark" onClick={branch}>
            What if…
          </button>
        )}
        {player && !over && version < latest && (
          <button type="button" class="button dark" onClick={rollBack}>
            Roll back
          </button>
        )}
        <button type="button" class="button primary" onClick={() => session.toPresent()}>
          Back to now
        </button>
      </div>
    </footer>
  );
}
