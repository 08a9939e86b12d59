import type { Nation } from "../api/types";

/** Each is an SVG path from -5 to 5 either way, filled even-odd, and the nations that wear it. */
const EMBLEMS: [path: string, ...nations: string[]][] = [
  ["M-1.5-5h3v3.5H5v3H1.5V5h-3V1.5H-5v-3h3.5z", "germany", "germans"],
  [
    "M-1-5.2A5 5 0 1 1-2.6 3.6L-4 5.2L-5.4 3.8L-2.8 1A3.5 3.5 0 1 0-1-5.2z",
    "ussr",
    "russia",
    "russians",
    "soviets",
  ],
  ["M-4.3 0a4.3 4.3 0 1 0 8.6 0a4.3 4.3 0 1 0-8.6 0", "japan", "japanese"],
  ["M-5-3L-3-5L0-2L3-5L5-3L2 0L5 3L3 5L0 2L-3 5L-5 3L-2 0z", "britain", "british"],
  ["M-5-4.5H5v2H-5zM-5-1H5v2H-5zM-5 2.5H5v2H-5z", "usa", "us", "americans"],
  ["M-4.5-4.5h3v9h-3zM1.5-4.5h3v9h-3z", "france", "french"],
  ["M-5-4H5L0 5z", "italy", "italians"],
  [
    "M-5 0A5 5 0 1 0 5 0A5 5 0 1 0-5 0M-2.7 0a2.7 2.7 0 1 0 5.4 0a2.7 2.7 0 1 0-5.4 0",
    "kmt",
    "nationalists",
    "chinese",
  ],
  ["M-5 4H5L0-5z", "ccp", "reds"],
  ["M0-5.4L4 0L0 5.4L-4 0z", "fec", "uk-pacific"],
  ["M-4.5-4.5H0V0H4.5V4.5H0V0H-4.5z", "anzac"],
  ["M-4.5-4.5h9v9h-9zM-2.3-2.3v4.6h4.6v-4.6z", "vichy"],
  ["M0-4.5L5 .5V5L0 0L-5 5V.5z", "dutch"],
  ["M-4-5H4L-4 5H4z"],
  ["M-5-1.6H5v3.2H-5z"],
  ["M2-5H5L-2 5H-5z"],
  ["M-5-4.5H5v3H1.5V5h-3V-1.5H-5z"],
  ["M-4.5-4.5h3v6h6v3h-9z"],
  ["M-5 2.5a5 5.5 0 0 1 10 0z"],
];

/**
 * A shape for each power, which tells it from the rest without colour. One that has no emblem of
 * its own takes a spare. Minor countries go without.
 */
export function emblemsOf(nations: Nation[]): Map<string, string> {
  const free = new Set(EMBLEMS);
  const worn = new Map<string, string>();
  const wear = ({ id }: Nation, emblem?: (typeof EMBLEMS)[number]) =>
    emblem && free.delete(emblem) && worn.set(id, emblem[0]);
  const byId = nations.toSorted((a, b) => a.id.localeCompare(b.id));
  for (const nation of byId)
    wear(
      nation,
      EMBLEMS.find((each) => each.includes(nation.id)),
    );
  for (const nation of byId)
    if (nation.seat && !worn.has(nation.id)) wear(nation, [...free].at(-1));
  return worn;
}
