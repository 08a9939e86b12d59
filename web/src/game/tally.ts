import type { Caution, Counts, Item, Limit } from "../api/types";
import { sum } from "../ui/lists";

export type Tally = Record<string, number>;

export const total = (counts: Tally): number => sum(Object.values(counts));

export const withoutZeros = (counts: Tally): Tally =>
  Object.fromEntries(Object.entries(counts).filter(([, count]) => count > 0));

export const allOf = (items: Item[]): Tally =>
  Object.fromEntries(items.map(({ id, most }) => [id, most]));

export const used = ({ weights }: Limit, counts: Tally): number =>
  sum(Object.entries(counts).map(([id, count]) => (weights[id] ?? 0) * count));

export const exceeded = ({ limits = [] }: Counts, counts: Tally): Limit | undefined =>
  limits.find((limit) => used(limit, counts) > limit.most);

export const unmet = ({ limits = [] }: Counts, counts: Tally): Limit | undefined =>
  limits.find((limit) => used(limit, counts) < (limit.least ?? 0));

/**
 * The counts with one more of an item, or null if there can be no more. Where a total is fixed,
 * as with losses, the new one takes the place of another.
 */
export function oneMore(form: Counts, counts: Tally, item: Item): Tally | null {
  const count = (counts[item.id] ?? 0) + 1;
  if (count > item.most) return null;
  const more = { ...counts, [item.id]: count };
  const limit = exceeded(form, more);
  if (!limit) return more;
  return limit.least === limit.most ? displacing(form, counts, item, form.items) : null;
}
/** The counts with one more of an item, in place of the last of `others` that makes room for it. */
export function displacing(form: Counts, counts: Tally, item: Item, others: Item[]): Tally | null {
  const count = (counts[item.id] ?? 0) + 1;
  if (count > item.most) return null;
  const swaps = others
    .filter(({ id }) => id !== item.id && counts[id])
    .map(({ id }) => ({ ...counts, [item.id]: count, [id]: (counts[id] ?? 0) - 1 }));
  return swaps.findLast((swap) => !exceeded(form, swap)) ?? null;
}

/** The warning of each limit that these counts leave with room for one more item. */
export function leftovers(form: Counts, counts: Tally): Caution[] {
  return (form.limits ?? []).flatMap((limit) => {
    const { if_left: caution, slack = 0, most, weights } = limit;
    const left = most - used(limit, counts);
    const fits = (item: Item) => (weights[item.id] ?? 0) > 0 && oneMore(form, counts, item);
    if (!caution || left <= slack || !form.items.some(fits)) return [];
    return [{ ...caution, text: caution.text.replace("{left}", `${left}`) }];
  });
}

/** The limit whose weights are prices, if there is one. */
export const budgetOf = ({ limits = [] }: Counts): Limit | undefined =>
  limits.find(
    ({ shown = true, least, most, weights }) =>
      shown && least !== most && Object.values(weights).some((weight) => weight > 1),
  );

/** The counts with as much of `wanted` added as the limits allow. */
export function toppedUp(form: Counts, counts: Tally, wanted: Tally): Tally {
  let result = counts;
  for (const item of form.items) {
    for (let added = 0; added < Math.min(wanted[item.id] ?? 0, item.most); added++) {
      result = oneMore(form, result, item) ?? result;
    }
  }
  return result;
}
