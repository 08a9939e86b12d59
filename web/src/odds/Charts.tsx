import type { Remnant, RoundOdds } from "../api/types";
import { sum } from "../ui/lists";
import { percent } from "../ui/words";

const MOST_BARS = 24;
const TOO_RARE = 0.0005;

export const finely = (chance: number): string => percent(chance, 1);

/** The shares of the three results. What they leave of the width is still being fought. */
export function ResultBar({ odds }: { odds: RoundOdds }) {
  return (
    <div class="odds-shares" aria-hidden="true">
      <i class="attack" style={{ width: `${odds.attacker_wins * 100}%` }} />
      <i class="draw" style={{ width: `${odds.draw * 100}%` }} />
      <i class="unsettled" />
      <i class="defend" style={{ width: `${odds.defender_wins * 100}%` }} />
    </div>
  );
}

/** Bars over the likely numbers of survivors, several numbers to a bar if there are many. */
function barsOf(spread: number[]) {
  const likely = spread.flatMap((chance, units) => (units && chance >= TOO_RARE ? [units] : []));
  const [first = 1, last = 0] = [likely[0], likely.at(-1)];
  const width = Math.ceil((last - first + 1) / MOST_BARS);
  const bars = [];
  for (let from = first; from <= last; from += width) {
    const to = Math.min(from + width, spread.length) - 1;
    const chance = sum(spread.slice(from, to + 1));
    bars.push({ from, label: to > from ? `${from}–${to}` : `${from}`, chance });
  }
  return bars;
}

/** The tallest bar of several charts, which then share one scale. */
export const scaleOf = (remnants: Remnant[]): number =>
  Math.max(...remnants.flatMap(({ spread }) => barsOf(spread)).map(({ chance }) => chance));

export function Survivors(props: { remnant: Remnant; side: string; scale: number }) {
  const { remnant, side, scale } = props;
  const bars = barsOf(remnant.spread);
  const tallest = Math.max(...bars.map(({ chance }) => chance));
  const labelEvery = Math.ceil(bars.length / 12);
  if (!bars.length) return null;
  return (
    <ol class={`odds-columns ${side}`} aria-label="The chance of each number of survivors">
      {bars.map(({ from, label, chance }, place) => (
        <li key={from} title={`${label} left: ${finely(chance)}`}>
          <small>
            {(bars.length <= 12 || chance === tallest) &&
              chance >= 0.005 &&
              `${Math.round(chance * 100)}%`}
          </small>
          <i style={{ height: `${(chance / scale) * 72}px` }} />
          <span>{place % labelEvery ? "" : from}</span>
        </li>
      ))}
    </ol>
  );
}

export function Rounds({ rounds }: { rounds: RoundOdds[] }) {
  return (
    <ol class="odds-rounds">
      {rounds.map((round, place) => (
        <li key={place}>
          <span class="soft">{place + 1}</span>
          <b class="attack">{finely(round.attacker_wins)}</b>
          <ResultBar odds={round} />
          <b class="defend">{finely(round.defender_wins)}</b>
        </li>
      ))}
    </ol>
  );
}
