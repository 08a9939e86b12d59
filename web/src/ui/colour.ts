import { remembered } from "./remembered";

export const INK = "#27231c";
export const CREAM = "#fdf8e8";
export const NO_NATION = "#9a927c";
/** The least contrast that small text needs. */
const LEGIBLE = 4.5;

const probe = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;

const channels = remembered((colour) => {
  // A canvas reads any CSS colour, and gives it back as #rrggbb or rgba().
  probe.fillStyle = NO_NATION;
  probe.fillStyle = colour;
  const read = probe.fillStyle;
  return read.startsWith("#")
    ? [1, 3, 5].map((at) => Number.parseInt(read.slice(at, at + 2), 16))
    : (read.match(/[\d.]+/g) ?? []).slice(0, 3).map(Number);
});

/** `base` with a share of `added` stirred in. */
export function mix(base: string, added: string, share: number): string {
  const other = channels(added);
  const mixed = channels(base).map((value, at) => value + ((other[at] ?? 0) - value) * share);
  return `#${mixed.map((value) => Math.round(value).toString(16).padStart(2, "0")).join("")}`;
}

function luminance(colour: string): number {
  const [red = 0, green = 0, blue = 0] = channels(colour).map((value) =>
    value < 11 ? value / 3295 : ((value / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The ink that reads best on a colour. Middle tones need pure black or white. */
export const inkOn = remembered((colour) => {
  const light = luminance(colour) + 0.05;
  if (light / (luminance(INK) + 0.05) >= LEGIBLE) return INK;
  if ((luminance(CREAM) + 0.05) / light >= LEGIBLE) return CREAM;
  return light / 0.05 > 1.05 / light ? "#000000" : "#ffffff";
});

/** The style of something that is filled with a colour and written on. */
export const filled = (colour: string) => ({ backgroundColor: colour, color: inkOn(colour) });

export const faded = (colour: string): string => mix(colour, "#cfc8b4", 0.55);
