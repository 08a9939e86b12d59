import { dark } from "../settings/theme";
import { density, type Pen, sheet } from "./pen";

/** Room round a sprite for its shadow or halo. */
const BLEED = 3;
const MOST_PICTURES = 4000;
const pictures = new Map<string, HTMLCanvasElement>();

/** A small picture, measured in screen pixels. It is painted once, when first drawn. */
export interface Sprite {
  key: string;
  /** Whose pieces it shows. */
  nation?: string;
  width: number;
  height: number;
  paint(pen: Pen): void;
}

function pictureOf(sprite: Sprite): HTMLCanvasElement {
  const known = pictures.get(sprite.key);
  if (known) return known;
  if (pictures.size > MOST_PICTURES) pictures.clear();
  const ratio = density();
  const pen = sheet((sprite.width + 2 * BLEED) * ratio, (sprite.height + 2 * BLEED) * ratio);
  pen.scale(ratio, ratio);
  pen.translate(BLEED, BLEED);
  pen.lineJoin = "round";
  pen.textAlign = "center";
  sprite.paint(pen);
  pictures.set(sprite.key, pen.canvas);
  return pen.canvas;
}

/** Draws on whole pixels, with an unscaled pen, so that the picture stays sharp. */
export function stamp(pen: Pen, sprite: Sprite, left: number, top: number): void {
  const ratio = density();
  const [x, y] = [Math.round((left - BLEED) * ratio), Math.round((top - BLEED) * ratio)];
  pen.drawImage(pictureOf(sprite), x, y);
}

export const forgetSprites = (): void => pictures.clear();
dark.subscribe(forgetSprites);
