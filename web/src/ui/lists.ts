/** Things by key, with the keys in the order first met. */
export function groupBy<T>(things: readonly T[], keyOf: (thing: T) => string): [string, T[]][] {
  const groups = new Map<string, T[]>();
  for (const thing of things) {
    const group = groups.get(keyOf(thing));
    if (group) group.push(thing);
    else groups.set(keyOf(thing), [thing]);
  }
  return [...groups];
}

export const sum = (numbers: Iterable<number>): number => [...numbers].reduce((a, b) => a + b, 0);

/** One way to stop, made of many. */
export const allStopped = (stops: (() => void)[]) => (): void => {
  for (const stop of stops) stop();
};

/** Things in the order of their first figures, then of their second, and so on. */
export const sortedBy = <T>(things: readonly T[], figures: (thing: T) => number[]): T[] =>
  things.toSorted((a, b) => {
    const other = figures(b);
    return (
      figures(a)
        .map((figure, at) => figure - (other[at] ?? 0))
        .find(Boolean) ?? 0
    );
  });
