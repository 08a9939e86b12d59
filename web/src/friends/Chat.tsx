import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useTable } from "../game/table";
import { ago } from "../ui/words";

const MOST_SHOWN = 500;

export function Chat() {
  const table = useTable();
  const { friends, session } = table;
  const { host = false, seats = [] } = friends.room.value ?? {};
  const seat = table.seat(session.seat ?? seats[0] ?? null);
  const { scenario } = session.info;
  const [text, setText] = useState("");
  const [toSide, setToSide] = useState(false);
  const box = useRef<HTMLOListElement>(null);
  const all = friends.chat.value;
  useLayoutEffect(() => {
    friends.read.value = all.length;
    box.current?.scrollTo(0, box.current.scrollHeight);
  }, [all, friends]);
  const partnered = scenario.seats.some((each) => each !== seat && each.side === seat?.side);
  const send = async (event: Event) => {
    event.preventDefault();
    if (!text.trim()) return;
    setText("");
    const saying = { seat: seat?.id ?? "", text, to_side: toSide && partnered };
    if (!(await friends.send("chat", saying))) setText(text);
  };
  // On a shared screen, one side's talk is not for the next.
  const lines = [...all.entries()].filter(([, { side }]) => !side || side === seat?.side);
  return (
    <>
      <ol class="chat scroller" ref={box} aria-label="Chat">
        {lines.slice(-MOST_SHOWN).map(([number, line]) => (
          <li
            key={number}
            class={line.side ? "aside" : ""}
            style={{ "--nation": table.colour(line.seat) }}
          >
            <small class="soft">
              <b>{line.name}</b> {line.side && "to your side "}· {ago(line.sent)}
            </small>
            <p>{line.text}</p>
          </li>
        ))}
        {!lines.length && <li class="soft">Nothing has been said yet.</li>}
      </ol>
      {(seat || host) && (
        <form class="row saying" onSubmit={send}>
          <input
            aria-label="Message"
            placeholder="Say something"
            maxLength={2000}
            value={text}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
          <button type="submit" class="button">
            Send
          </button>
          {partnered && (
            <label class="row soft">
              <input type="checkbox" checked={toSide} onChange={() => setToSide(!toSide)} />
              Only to my side
            </label>
          )}
        </form>
      )}
    </>
  );
}
