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

const probe = sheet(1, 1);
const widths = new Map<string, number>();

/** Remembered, since every name on the board is measured again after each action. */
export function textWidth(text: string, font: string): number {
  const key = `${font} ${text}`;
  if (!widths.has(key)) {
    probe.font = font;
    widths.set(key, probe.measureText(text).width);
  }
  return widths.get(key) as number;
}

/** A canvas does not redraw when a font arrives, so the map waits for its own. */
export const loadFonts = (): Promise<unknown> =>
  Promise.allSettled(
    [`600 12px ${CAPS}`, `italic 12px ${SERIF}`, `700 12px ${SANS}`].map((font) =>
      document.fonts.load(font),
    ),
  );
