import { type Signal, signal } from "@preact/signals";

/** A choice that this browser remembers. */
export function preference<T>(name: string, usual: T): Signal<T> {
  const key = `maproom.${name}`;
  const kept = signal<T>(JSON.parse(localStorage.getItem(key) ?? "null") ?? usual);
  kept.subscribe((value) =>
    value === usual
      ? localStorage.removeItem(key)
      : localStorage.setItem(key, JSON.stringify(value)),
  );
  return kept;
}

/** How many times faster than a steady pace the bots' turns are shown. */
export const PACES = { Steady: 1, Fast: 4, Instant: Infinity };
export const pace = preference<keyof typeof PACES>("pace", "Steady");

export const narrow = matchMedia("(max-width: 720px)");
