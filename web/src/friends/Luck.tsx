import type { SideLuck } from "../api/types";
import { Meter } from "../game/panels/parts";
import { useTable } from "../game/table";
import { sum } from "../ui/lists";
import { useFetched } from "../ui/useFetched";
import { percent, sideName } from "../ui/words";

function Faces({ counts, colour }: { counts: number[]; colour: string }) {
  const most = Math.max(...counts);
  const even = sum(counts) / counts.length / most;
  return (
    <ol class="faces" style={{ "--even": even }} aria-label="How often each face fell">
      {[...counts.entries()].map(([place, count]) => (
        <li key={place} title={`${place + 1} fell ${count} times`}>
          <span style={{ height: `${(count / most) * 44}px`, background: colour }} />
          {place + 1}
        </li>
      ))}
    </ol>
  );
}

function Side({ luck }: { luck: SideLuck }) {
  const { scenario } = useTable().session.info;
  const { side, dice, hits, expected, luckier_than: share, faces } = luck;
  const colour = scenario.seats.find((seat) => seat.side === side)?.colour ?? "var(--ink-soft)";
  return (
    <section class="stacked luck" aria-label={sideName(scenario, side)}>
      <h3>{sideName(scenario, side)}</h3>
      {dice > 0 && (
        <>
          <p>
            <b>{hits}</b> of {dice} dice succeeded, where {expected.toFixed(1)} were due. That is
            luckier than <b>{percent(share)}</b> of games.
          </p>
          <Meter share={share} colour={colour} />
        </>
      )}
      {Object.entries(faces).map(
        ([kind, counts]) => sum(counts) > 0 && <Faces key={kind} counts={counts} colour={colour} />,
      )}
    </section>
  );
}

export function Luck() {
  const { session } = useTable();
  const { value: sides, failure } = useFetched(() => session.fetch<SideLuck[]>("luck"), []);
  const { seed } = session.view.value;
  return (
    <>
      {failure && <p class="fault">{failure.message}</p>}
      {sides?.length === 0 && <p class="soft">No dice have been rolled yet.</p>}
      <div class="lucks">
        {sides?.map((luck) => (
          <Side key={luck.side} luck={luck} />
        ))}
      </div>
      <h3>The seed</h3>
      <p class="soft">
        Every die comes from a secret seed, fixed at the start. Keep a note of its SHA-256: at the
        end, <code>maproom verify</code> checks the save file's dice and prints the same figure.
      </p>
      <dl class="digests">
        <dt class="eyebrow">Commitment</dt>
        <dd>{session.info.commitment}</dd>
        <dt class="eyebrow">Seed</dt>
        <dd>{seed ?? "Shown when the game is over"}</dd>
      </dl>
    </>
  );
}
