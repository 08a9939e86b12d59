import { useState } from "preact/hooks";
import type { Figure, FormField } from "../api/types";
import { blankRow, Group } from "./Fields";
import { Figures } from "./Figures";
import type { Values } from "./useHandover";

interface Props {
  kinds: FormField[];
  form: Values;
  figures: Figure[];
  cite(rule: string): void;
  /** Takes the changed form only if the rules allow it. */
  propose(form: Values): void;
}

function inWords(kinds: FormField[], event: Values): string {
  const kind = kinds.find(({ key }) => key === event.event);
  const details = (kind?.fields ?? [])
    .filter(({ key }) => key !== "turn" && event[key])
    .map(({ key, kind, label, choices }) =>
      kind === "tick" ? label : `${label}: ${choices?.[`${event[key]}`] ?? event[key]}`,
    );
  return [kind?.label, ...details].join(" · ");
}

function NewEvent({
  kinds,
  turns,
  add,
}: {
  kinds: FormField[];
  turns: string[];
  add(event: Values): void;
}) {
  const [kind, setKind] = useState(kinds[0]);
  const [values, setValues] = useState<Values>({});
  if (!kind) return null;
  const choices = Object.fromEntries(turns.map((turn) => [turn, turn]));
  const fields = kind.fields?.map((each) => (each.key === "turn" ? { ...each, choices } : each));
  const event = { ...blankRow(kind), turn: turns.at(-1), ...values };
  return (
    <div class="row new-event">
      <label class="entry">
        What happened?
        <select
          name="event"
          value={kind.key}
          onChange={({ currentTarget }) => {
            setKind(kinds[currentTarget.selectedIndex]);
            setValues({});
          }}
        >
          {kinds.map(({ key, label }) => (
            <option key={key} value={key}>
              {label}
            </option>
          ))}
        </select>
      </label>
      <Group field={{ ...kind, fields }} value={event} onChange={setValues} />
      <button type="button" class="button" onClick={() => add({ ...event, event: kind.key })}>
        Enter it
      </button>
    </div>
  );
}

/** The newest turn comes first, under the place where its events are entered. */
export function Worksheet({ kinds, form, figures, cite, propose }: Props) {
  const turns = [...new Set(figures.map(({ section }) => section))];
  const events = (form.events ?? []) as Values[];
  const setEvents = (next: Values[]) =>
    propose({ ...form, events: next, turns_of_war: turns.length });
  const entered = (turn: string) => (
    <ul class="entered">
      {events
        .filter((event) => event.turn === turn)
        .map((event, at) => (
          <li key={at}>
            {inWords(kinds, event)}{" "}
            <button
              type="button"
              class="link"
              onClick={() => setEvents(events.filter((each) => each !== event))}
            >
              Remove
            </button>
          </li>
        ))}
    </ul>
  );
  return (
    <>
      <div class="unprinted entering">
        <div class="row">
          <button
            type="button"
            class="button primary"
            onClick={() => propose({ ...form, turns_of_war: turns.length + 1 })}
          >
            {turns.length ? "Next turn" : "Begin the war"}
          </button>
          <p class="soft">
            Play A World at War on your table. Enter each turn's events here, and read off
            mobilizations, construction limits and what is allowed.
          </p>
        </div>
        {turns.length > 0 && (
          <NewEvent
            key={turns.length}
            kinds={kinds}
            turns={turns}
            add={(event) => setEvents([...events, event])}
          />
        )}
      </div>
      <Figures
        figures={[...turns]
          .reverse()
          .flatMap((turn) => figures.filter(({ section }) => section === turn))}
        cite={cite}
        lead={entered}
      />
    </>
  );
}
