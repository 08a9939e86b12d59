import type { Nation } from "../api/types";
import { emblemsOf } from "../icons/emblems";
import { NO_NATION } from "../ui/colour";

/** What marks a nation's pieces and lands. */
export interface Livery {
  nation: string;
  colour: string;
  emblem?: string;
}

export type LiveryOf = (nation: string) => Livery;

export function liveries(nations: Nation[]): LiveryOf {
  const emblems = emblemsOf(nations);
  const colours = new Map(nations.map(({ id, colour }) => [id, colour]));
  return (nation) => ({
    nation,
    colour: colours.get(nation) ?? NO_NATION,
    emblem: emblems.get(nation),
  });
}
