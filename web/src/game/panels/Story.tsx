import type { LogLine } from "../../api/types";
import { Line } from "./Log";

export const MOVING_ON = ["turn", "move", "buy", "place"];

/** The end of the log, back to where the fighting or rolling in a zone began. */
export function story(log: LogLine[], zone: string): LogLine[] {
  const lines = [];
  for (const line of log.toReversed()) {
    const { kind, zone: where = "", rolls } = line.event;
    const foreign = where !== zone && (where !== "" || kind === "turn");
    if (lines.length ? foreign || MOVING_ON.includes(kind ?? "") : kind === "turn") break;
    if (!foreign && (lines.length || where === zone || rolls)) lines.push(line);
  }
  lines.reverse();
  const start = lines.findIndex(({ event }) => event.zone === zone);
  return start < 0 ? [] : lines.slice(start);
}

export function Story({ lines }: { lines: LogLine[] }) {
  if (!lines.length) return null;
  return (
    <div class="story">
      <ol>
        {lines.map((line) => (
          <Line key={line.number} line={line} />
        ))}
      </ol>
    </div>
  );
}
