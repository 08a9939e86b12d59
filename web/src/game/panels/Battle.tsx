import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BattleScene, LogLine } from "../../api/types";
import { inkOn } from "../../map/palette";
import { Fold, Tool } from "../../ui/Glyph";
import { useTable } from "../table";
import { Line } from "./Log";
import { Odds, Piece } from "./parts";

const MOVING_ON = ["turn", "move", "buy", "place"];

/** The end of the log, back to where the fighting or rolling in a zone began. */
function story(log: LogLine[], zone: string): LogLine[] {
  const lines = [];
  for (const line of log.toReversed()) {
    const { kind, zone: where = "", rolls } = line.event;
    const foreign = where !== zone && (where !== "" || kind === "turn");
    if (lines.length ? foreign || MOVING_ON.includes(kind ?? "") : kind === "turn") break;
    if (!foreign && (lines.length || where === zone || rolls)) lines.push(line);
  }
  return lines.reverse();
}

function Story({ lines }: { lines: LogLine[] }) {
  const list = useRef<HTMLOListElement>(null);
  const last = lines.at(-1)?.number;
  useLayoutEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [last]);
  if (!lines.length) return null;
  return (
    <ol class="story" ref={list}>
      {lines.map((line) => (
        <Line key={line.number} line={line} />
      ))}
    </ol>
  );
}

export function Battle({ battle }: { battle: BattleScene }) {
  const table = useTable();
  const [folded, setFolded] = useState(false);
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
                <li
                  class="banner"
                  style={{ background: table.colour(nation), color: inkOn(table.colour(nation)) }}
                >
                  {title}
                </li>
                {ranks.map(({ stack, fire, note, active }, row) => (
                  <li
                    key={row}
                    class={active ? "rank active" : "rank"}
                    title={[stack.label, ...(stack.badges ?? []), note].filter(Boolean).join(", ")}
                  >
                    {" "}
                    <Piece stack={{ ...stack, label: "" }} />{" "}
                    <span class="unseen">{stack.label}</span> <b>{fire}</b>{" "}
                    <small>{[...(stack.badges ?? []), note].filter(Boolean).join(", ")}</small>{" "}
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

/** The dice that have just been rolled, which would otherwise pass unseen as their battle ends. */
export function Report() {
  const table = useTable();
  const { log, actedAt } = table.session;
  const last = log.value.findLast(({ event }) => event.rolls?.length);
  if (!last || table.session.view.value.result) return null;
  if (last.version <= Math.max(actedAt.value, table.reportRead.value)) return null;
  const zone = last.event.zone ?? "";
  const after = log.value.filter(({ number }) => number > last.number);
  if (
    after.some(
      ({ event, version }) => version > last.version && MOVING_ON.includes(event.kind ?? ""),
    )
  )
    return null;
  const end = after.findIndex(({ event }) => event.kind === "turn" || (event.zone ?? "") !== zone);
  const upTo = log.value.filter(({ number }) => end < 0 || number <= last.number + end);
  return (
    <section class="panel paper report" aria-label="Report">
      <header>
        <h3>{zone ? `Report from ${table.zoneName(zone)}` : "The dice"}</h3>
        <Tool glyph="close" label="Close the report" onClick={() => table.closeReport()} />
      </header>
      <Story
        lines={
          zone
            ? story(upTo, zone)
            : upTo.filter(({ version, event }) => version === last.version && event.kind !== "turn")
        }
      />
    </section>
  );
}
