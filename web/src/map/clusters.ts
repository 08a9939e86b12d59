import type { Stack } from "../api/types";
import { groupBy } from "../ui/lists";
import { chip, counter, piecesIn, remainder } from "./counters";
import type { LiveryOf } from "./livery";
import type { Sprite } from "./sprites";

export const GAP = 2;
const SMALLEST = 29;
/** Each size of counter, and how far past a zone's room it may reach: large ones leave room for a name. */
const SIZES = [
  [48, 0.66],
  [40, 0.84],
  [34, 1],
  [SMALLEST, 1.22],
] as const;

/** Sprites in rows, each placed from the middle of the whole. */
export interface Cluster {
  width: number;
  height: number;
  sprites: { sprite: Sprite; x: number; y: number }[];
}

export function arrange(sprites: Sprite[], columns: number): Cluster {
  const cluster: Cluster = { width: 0, height: -GAP, sprites: [] };
  for (let from = 0; from < sprites.length; from += columns) {
    const row = sprites.slice(from, from + columns);
    const width = row.reduce((sum, sprite) => sum + sprite.width + GAP, -GAP);
    let x = -width / 2;
    for (const sprite of row) {
      cluster.sprites.push({ sprite, x, y: cluster.height + GAP });
      x += sprite.width + GAP;
    }
    cluster.width = Math.max(cluster.width, width);
    cluster.height += GAP + Math.max(...row.map(({ height }) => height));
  }
  for (const placed of cluster.sprites) placed.y -= cluster.height / 2;
  return cluster;
}

/** The rows nearest to a square, which fit best in a circle; then wider, then taller ones. */
function shapes(sprites: Sprite[]): Cluster[] {
  const { width, height } = sprites[0] as Sprite;
  const best = Math.max(1, Math.round(Math.sqrt((sprites.length * width) / height / 1.6)));
  const columns = [best, best - 1, best + 1]
    .filter(Boolean)
    .map((rows) => Math.ceil(sprites.length / rows));
  return [...new Set(columns)].map((count) => arrange(sprites, count));
}

const byNation = (stacks: Stack[]) => groupBy(stacks, ({ nation }) => nation);

export function totals(stacks: Stack[], pictured: boolean, liveryOf: LiveryOf): Cluster {
  const chips = byNation(stacks).map(([nation, own]) => chip(own, liveryOf(nation), pictured));
  return shapes(chips)[0] as Cluster;
}

/** Each nation's largest stacks in at most so many counters, the last of which counts the rest. */
function abridged(stacks: Stack[], each: number, liveryOf: LiveryOf): Sprite[] {
  return byNation(stacks).flatMap(([nation, own]) => {
    const livery = liveryOf(nation);
    const ranked = own.toSorted((a, b) => (b.count ?? 1) - (a.count ?? 1));
    const rest = own.length > each ? ranked.slice(each - 1) : [];
    const shown = own
      .filter((stack) => !rest.includes(stack))
      .map((stack) => counter(stack, livery, SMALLEST));
    return rest.length ? [...shown, remainder(piecesIn(rest), livery, SMALLEST)] : shown;
  });
}

/** Ways to show a zone's pieces, the fullest first, each with how far it may reach. */
export function* pictures(
  stacks: Stack[],
  largest: number,
  liveryOf: LiveryOf,
): Generator<[Cluster, number]> {
  for (const [size, spill] of SIZES.filter(([size]) => size <= largest)) {
    const sprites = stacks.map((stack) => counter(stack, liveryOf(stack.nation), size));
    for (const cluster of shapes(sprites).slice(0, size > 34 ? 1 : 3)) yield [cluster, spill];
  }
  const longest = Math.max(...byNation(stacks).map(([, own]) => own.length));
  for (const each of [9, 6, 4, 3, 2].filter((each) => each < longest && largest >= SMALLEST)) {
    for (const cluster of shapes(abridged(stacks, each, liveryOf))) yield [cluster, 1.3];
  }
  yield [totals(stacks, true, liveryOf), 1.35];
}
