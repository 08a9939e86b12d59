import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Counts } from "../api/types";
import type { Draft } from "../game/draft";

/** "3 12, 7" is three faces. Dice with fewer than ten sides need no spaces. */
const wordsIn = (text: string, sides: number) =>
  text.match(sides < 10 ? /[^\s,;.]/g : /[^\s,;.]+/g) ?? [];

/** The faces of real dice, typed or tapped. */
export function DiceForm({ draft, form }: { draft: Draft; form: Counts }) {
  const [text, setText] = useState("");
  const field = useRef<HTMLInputElement>(null);
  const { length: count, 0: first } = form.items;
  const sides = first?.most ?? 6;
  const keys = useMemo(() => Array.from({ length: sides }, (_, index) => index + 1), [sides]);
  const words = wordsIn(text, sides);
  const wrong = words.find((word) => !keys.includes(Number(word)));
  const left = count - words.length;
  const fault = wrong ? `A D${sides} has no ${wrong}.` : left < 0 ? `${-left} too many.` : "";
  const enter = (typed: string) => {
    setText(typed);
    const faces = wordsIn(typed, sides).map((word) => Number(word));
    const sound = faces.length <= count && faces.every((face) => keys.includes(face));
    draft.counts.value = Object.fromEntries(faces.map((face, index) => [index + 1, face]));
    draft.barred.value = !sound;
  };
  useLayoutEffect(() => {
    enter("");
    if (matchMedia("(pointer: fine)").matches) field.current?.focus();
  }, [draft]);
  return (
    <div class="real-dice">
      <input
        ref={field}
        aria-label="The faces rolled"
        placeholder={count > 1 ? `The ${count} faces` : "The face"}
        inputMode="decimal"
        autocomplete="off"
        value={text}
        onInput={({ currentTarget }) => enter(currentTarget.value)}
        onKeyDown={({ key }) => key === "Enter" && !left && draft.submit()}
      />
      <div class="keypad">
        {keys.map((face) => (
          <button
            type="button"
            key={face}
            class="button"
            disabled={left <= 0}
            onClick={() => enter([...words, face].join(" "))}
          >
            {face}
          </button>
        ))}
      </div>
      <p class={fault ? "wrong" : "soft"} role="status">
        {fault || (left ? `${left} to go. Confirm now, and Maproom rolls the rest.` : "All in.")}{" "}
        {words.length > 0 && (
          <button type="button" class="link" onClick={() => enter(words.slice(0, -1).join(" "))}>
            Take back the last
          </button>
        )}
      </p>
    </div>
  );
}
