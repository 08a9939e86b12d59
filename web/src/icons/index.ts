import { AIRCRAFT } from "./aircraft";
import { FACILITIES } from "./facilities";
import { MARKERS } from "./markers";
import { SHIPS } from "./ships";
import { TROOPS } from "./troops";
import { VEHICLES } from "./vehicles";

/**
 * For each id, one SVG path in a box 48 wide and 32 high. Fill it even-odd, in one colour.
 * A star in the corner marks the advanced kind of a unit.
 */
export const ICONS: Record<string, string> = {
  ...TROOPS,
  ...VEHICLES,
  ...AIRCRAFT,
  ...SHIPS,
  ...FACILITIES,
  ...MARKERS,
  tank: VEHICLES["medium-armor"],
  "air-force": AIRCRAFT.fighter,
  bomber: AIRCRAFT["strategic-bomber"],
  carrier: SHIPS["fleet-carrier"],
  factory: FACILITIES["medium-factory"],
};

const STAR = "l-1.1 3.9 3.4-2.3";

/** Whether an icon has the star, and so no room for an emblem beside it. */
export const isStarred = (icon: string): boolean => !!ICONS[icon]?.includes(STAR);
