export const INK = "#27231c";
export const PAPER = "#f1e7cb";
export const CREAM = "#fdf8e8";
export const SEA = "#a7c0c0";
export const SEA_INK = "#31566a";
export const RIVER = "#4f86a3";
export const RED = "#b3281a";
export const BRASS = "#ffe37a";
export const DESK = "#191f1d";
export const NO_NATION = "#9a927c";

export const SERIF = "Spectral, Georgia, serif";
export const CAPS = '"Spectral SC", Georgia, serif';
export const SANS = '"Barlow Semi Condensed", sans-serif';

export type Pen = CanvasRenderingContext2D;

/** A fresh canvas. The context's `canvas` is the picture. */
export function sheet(width: number, height: number): Pen {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.ceil(width));
  canvas.height = Math.max(1, Math.ceil(height));
  return canvas.getContext("2d") as Pen;
}

/** Pixels drawn for each CSS pixel. More than two cost frames and add little. */
export const density = (): number => Math.min(2, devicePixelRatio);

export function remembered<T>(make: (key: string) => T): (key: string) => T {
  const known = new Map<string, T>();
  return (key) => {
    if (!known.has(key)) known.set(key, make(key));
    return known.get(key) as T;
  };
}

const probe = sheet(1, 1);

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

/** Ink or cream, whichever reads better on a colour. */
export function inkOn(colour: string): string {
  const [red = 0, green = 0, blue = 0] = channels(colour);
  return 0.299 * red + 0.587 * green + 0.114 * blue > 148 ? INK : CREAM;
}

export function textWidth(text: string, font: string): number {
  probe.font = font;
  return probe.measureText(text).width;
}

/** A canvas does not redraw when a font arrives, so the map waits for its own. */
export const loadFonts = (): Promise<unknown> =>
  Promise.allSettled(
    [`600 12px ${CAPS}`, `italic 12px ${SERIF}`, `700 12px ${SANS}`].map((font) =>
      document.fonts.load(font),
    ),
  );
