import { useState } from "preact/hooks";
import type { Log, LogLine } from "../api/types";
import { byTurn } from "../game/panels/Log";
import { useTable } from "../game/table";
import { named, Picker } from "../ui/Picker";
import { useFetched } from "../ui/useFetched";
import { Copyable } from "./Copyable";
import { MARKUPS, summary } from "./summary";

const LINES_AT_A_TIME = 10_000;
const WHOLE_GAME = -1;

export function TurnSummary() {
  const { session } = useTable();
  const [markup, setMarkup] = useState<keyof typeof MARKUPS>("Markdown");
  const [chosen, setChosen] = useState<number>();
  const [secret, setSecret] = useState(false);
  const { value: lines = [], failure } = useFetched(async () => {
    let all: LogLine[] = [];
    const query = { seat: secret ? session.seat : null, limit: LINES_AT_A_TIME };
    do {
      const { lines } = await session.fetch<Log>("events", {
        ...query,
        before: all[0]?.number ?? null,
      });
      all = [...lines, ...all];
    } while ((all[0]?.number ?? 1) > 1);
    return all;
  }, [secret]);
  const turns = byTurn(lines).map((turn) => turn.map(({ event }) => event));
  const lastFull = turns.findLastIndex((turn) => turn.length > 1);
  const shown = chosen ?? (lastFull >= 0 ? lastFull : WHOLE_GAME);
  const text = summary(
    session.info.name,
    shown === WHOLE_GAME ? turns : turns.slice(shown, shown + 1),
    MARKUPS[markup],
  );
  return (
    <>
      <div class="row">
        <select
          aria-label="Turn"
          value={shown}
          onChange={({ currentTarget }) => setChosen(+currentTarget.value)}
        >
          <option value={WHOLE_GAME}>The whole game</option>
          {[...turns.entries()].map(([place, [first]]) => (
            <option key={place} value={place}>
              {place + 1}. {first?.kind === "turn" ? first.text : "The start"}
            </option>
          ))}
        </select>
        <Picker
          label="Markup"
          choices={named(Object.keys(MARKUPS) as (typeof markup)[])}
          picked={markup}
          onPick={setMarkup}
        />
      </div>
      {session.info.scenario.secrets && session.seat && (
        <label class="row soft">
          <input type="checkbox" checked={secret} onChange={() => setSecret(!secret)} />
          Include the lines that only I may see
        </label>
      )}
      {failure && <p class="fault">{failure.message}</p>}
      <Copyable label="The summary" text={text} rows={14} />
    </>
  );
}
