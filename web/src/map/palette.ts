import { dark } from "../settings/theme";
import { CREAM, INK, mix } from "../ui/colour";

export const RED = "#b3281a";
export const BRASS = "#ffe37a";
export const DESK = "#191f1d";

/** The colours of the map that change with the theme. Counters keep theirs. */
const DAY = {
  /** A nation's colour is stirred into this. */
  land: "#f1e7cb",
  unheld: "#f1e7cb",
  outOfPlay: "#d9d3bd",
  sea: "#a7c0c0",
  shallows: "#b5cbc6",
  coast: "#34474a",
  river: "#4f86a3",
  bank: "#d7e8e4",
  border: `${INK}88`,
  frontier: INK,
  ink: INK,
  seaInk: "#31566a",
  halo: "#f6eed699",
  shade: "#1d262459",
  /** How much of the ink is stirred into the signs for terrain, railways and the like. */
  chalkiness: 0,
};
const NIGHT: typeof DAY = {
  land: "#26292c",
  unheld: "#55554b",
  outOfPlay: "#2c302d",
  sea: "#11222c",
  shallows: "#1a303a",
  coast: "#64808a",
  river: "#5f9cbd",
  bank: "#13232b",
  border: `${CREAM}4d`,
  frontier: "#090b0a",
  ink: CREAM,
  seaInk: "#8db4c6",
  halo: "#101413b0",
  shade: "#0407075c",
  chalkiness: 0.7,
};

export type Lighting = typeof DAY;
export const lighting = (): Lighting => (dark.value ? NIGHT : DAY);

/** A dark colour for a sign on the ground, made pale at night. It may end in an opacity. */
export const sign = (colour: string): string =>
  mix(colour.slice(0, 7), lighting().ink, lighting().chalkiness) + colour.slice(7);

/** The colour of land that a nation holds. */
export const tint = (colour: string): string =>
  colour ? mix(lighting().land, colour, 0.46) : lighting().unheld;
