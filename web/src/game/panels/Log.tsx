import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { LogLine } from "../../api/types";
import { placeOf, useTable } from "../table";
import { Cite, Dice } from "./parts";

const LINES_AT_A_TIME = 200;

export function Line({ line: { event } }: { line: LogLine }) {
  const table = useTable();
  const place = placeOf(event);
  const { text, kind = "note", nation, rule, rolls } = event;
  return (
    <li class={`line ${kind}`} style={nation ? { "--nation": table.colour(nation) } : undefined}>
      {place.length ? (
        <button
          type="button"
          class="told"
          title="Show on the map"
          onClick={() => table.point(place, nation)}
        >
          {text}
        </button>
      ) : (
        <span class="told">{text}</span>
      )}
      <Cite rule={rule} />
      {rolls && (
        <span class="rolls">
          <Dice rolls={rolls} />
        </span>
      )}
    </li>
  );
}

export function byTurn(lines: LogLine[]): LogLine[][] {
  const turns: LogLine[][] = [];
  for (const line of lines) {
    if (line.event.kind === "turn" || !turns.length) turns.push([]);
    turns.at(-1)?.push(line);
  }
  return turns;
}

export function Log() {
  const { session } = useTable();
  const [most, setMost] = useState(LINES_AT_A_TIME);
  const lines = session.log.value.slice(-most);
  const box = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  useLayoutEffect(() => {
    if (following.current) box.current?.scrollTo(0, box.current.scrollHeight);
  }, [session.log.value]);
  const earlier = () => {
    following.current = false;
    setMost(most + LINES_AT_A_TIME);
    if (session.log.value.length < most + LINES_AT_A_TIME) session.readEarlier();
  };
  return (
    <div
      class="log scroller"
      ref={box}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        following.current = scrollHeight - scrollTop - clientHeight < 40;
      }}
    >
      {(lines[0]?.number ?? 1) > 1 && (
        <button type="button" class="link" onClick={earlier}>
          Show earlier turns
        </button>
      )}
      {byTurn(lines).map((turn) => (
        <ol key={turn.find(({ event }) => event.kind === "turn")?.number ?? 0}>
          {turn.map((line) => (
            <Line key={line.number} line={line} />
          ))}
        </ol>
      ))}
    </div>
  );
}
