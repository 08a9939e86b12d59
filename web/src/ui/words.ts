import type { Scenario } from "../api/types";

/** Never 0% or 100% unless it is certain. */
export function percent(chance: number, decimals = 0): string {
  const least = 10 ** -decimals;
  if (chance > 1e-9 && chance * 100 < least / 2) return `<${least}%`;
  if (chance < 1 - 1e-9 && chance * 100 >= 100 - least / 2) return `>${100 - least}%`;
  return `${(chance * 100).toFixed(decimals)}%`;
}

const list = new Intl.ListFormat("en-GB");
export const listed = (names: string[]): string => list.format(names);

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Text as it is compared in a search: without case, accents or punctuation. */
export const plain = (text: string): string =>
  text
    .normalize("NFD")
    .toLowerCase()
    .replace(/[\p{M}.'’]/gu, "")
    .replaceAll("ø", "o")
    .replaceAll("ł", "l")
    .replace(/[^\p{L}\d]+/gu, " ")
    .trim();

/** Whether a text has every word of a query, singular or plural. */
export function matches(text: string, query: string): boolean {
  const searched = plain(text);
  return plain(query)
    .split(" ")
    .every((word) => searched.includes(word.length > 3 ? word.replace(/(ies|es|s)$/, "") : word));
}

const SPANS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
] as const;

export function ago(seconds: number): string {
  const passed = Date.now() / 1000 - seconds;
  const span = SPANS.find(([, length]) => passed >= length);
  if (!span) return "just now";
  return new Intl.RelativeTimeFormat("en").format(-Math.floor(passed / span[1]), span[0]);
}

/** A seat that has left its side scores under its own id. */
export const sideName = (scenario: Scenario | undefined, side: string): string =>
  scenario?.sides[side] ?? scenario?.seats.find(({ id }) => id === side)?.name ?? capitalised(side);
