import { lighting, sign } from "./palette";

/** One stroke, measured in pixels on screen. */
export type Stroke = [colour: string, width: number, dash?: number[]];

const CROSSING: Stroke[] = [
  ["#fdf8e8cc", 4],
  ["#6f1d10", 2, [4, 2.5]],
];
const CROSSINGS: Record<string, Stroke[]> = {
  strait: CROSSING,
  straits: CROSSING,
  crossing: CROSSING,
};

/** Whether a border of this kind may join zones that do not touch. */
export const isCrossing = (kind: string): boolean => kind in CROSSINGS;

/** How each kind of line on a chart is drawn. */
export function lineStyles(): Record<string, Stroke[]> {
  const { river, seaInk, bank } = lighting();
  return {
    river: [[river, 1.3]],
    canal: [
      [seaInk, 4],
      [bank, 1.8],
    ],
    railway: [
      [sign("#2f271d77"), 0.8],
      [sign("#2f271d77"), 3.4, [0.8, 6]],
    ],
    ridge: [[sign("#5a412688"), 5, [1.2, 2.4]]],
    impassable: [
      [sign("#3a2a1c"), 2.2],
      [sign("#3a2a1caa"), 7, [1.4, 2.6]],
    ],
  };
}

/** How each kind of border between two zones is drawn. */
export function borderStyles(): Record<string, Stroke[] | undefined> {
  const { river, seaInk, bank } = lighting();
  const lines = lineStyles();
  const woods: Stroke[] = [[sign("#2f5d33aa"), 4.5, [3, 2]]];
  return {
    ...lines,
    ...CROSSINGS,
    river: [
      [bank, 4],
      [river, 2.4],
    ],
    mountain: lines.ridge,
    forest: woods,
    jungle: woods,
    marsh: [[sign("#24565e99"), 4.5, [1.5, 3]]],
    desert: [["#b07d2baa", 4, [2, 2]]],
    ocean: [[`${seaInk}88`, 2.6]],
  };
}
