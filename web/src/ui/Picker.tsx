import type { ComponentChildren } from "preact";

interface Props<T> {
  label: string;
  look?: "segments" | "tabs" | "zone-list";
  choices: (readonly [T, string])[];
  picked: T;
  onPick(choice: T): void;
  children?: ComponentChildren;
}

/** Choices that are their own names. */
export const named = <T extends string>(names: readonly T[]) =>
  names.map((name) => [name, name] as const);

/** A row of buttons, of which one is pressed. */
export function Picker<T>({
  label,
  look = "segments",
  choices,
  picked,
  onPick,
  children,
}: Props<T>) {
  return (
    <fieldset class={look} aria-label={label}>
      {choices.map(([choice, words]) => (
        <button
          type="button"
          key={choice}
          class={look === "zone-list" ? "zone-button" : undefined}
          aria-pressed={choice === picked}
          onClick={() => choice === picked || onPick(choice)}
        >
          {words}
        </button>
      ))}
      {children}
    </fieldset>
  );
}
