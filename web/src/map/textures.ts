import { remembered } from "../ui/remembered";
import { sign } from "./palette";
import { density, type Pen, sheet } from "./pen";

const SIDE = 128;

/** The same scatter on every visit. */
function scatter(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 16807) % 2147483647;
    return state / 2147483647;
  };
}

interface Motif {
  across: number;
  colour: string;
  line?: string;
  solid?: string;
}

const TREES: Motif = {
  across: 7,
  colour: "#27512b66",
  line: "M-3.4 1a2 2 0 0 1 .8-3.4a2.7 2.7 0 0 1 5.2 0a2 2 0 0 1 .8 3.4zM0 1v2.6",
};

const MOTIFS: Record<string, Motif> = {
  mountain: {
    across: 6,
    colour: "#4a382261",
    line: "M-7 4L-1-5L3 1L5-1.5L8.5 4",
    solid: "M-1-5L4.5 4H.5L1 1L-1-1z",
  },
  hills: { across: 6, colour: "#4a382255", line: "M-6 2Q-1-5 4 2M2-.5Q5-3 8 2" },
  desert: { across: 15, colour: "#7c561f70", solid: "M-.6-.6h1.2v1.2h-1.2z" },
  jungle: TREES,
  forest: { ...TREES, line: "M-3 2L0-4L3 2zM0 2v2" },
  marsh: { across: 7, colour: "#24565e77", line: "M-5 2h10M-3 4h6M0 2v-5M-2 2l-1.5-4M2 2l1.5-4" },
  tundra: { across: 7, colour: "#ffffffb0", line: "M-2.5 0h5M-1.3-2.2l2.6 4.4M1.3-2.2l-2.6 4.4" },
};

const drawn: Record<string, HTMLCanvasElement> = {};

/** A repeating picture of a terrain, or null for one that the map leaves plain. */
export function terrainTexture(terrain: string): HTMLCanvasElement | null {
  const motif = MOTIFS[terrain] ?? MOTIFS[`${terrain}s`] ?? MOTIFS[terrain.replace(/s$/, "")];
  if (!motif) return null;
  const colour = sign(motif.colour);
  const key = `${terrain} ${colour}`;
  drawn[key] ??= strew({ ...motif, colour });
  return drawn[key];
}

function strew(motif: Motif): HTMLCanvasElement {
  const pen = sheet(SIDE * density(), SIDE * density());
  const random = scatter(1936);
  const step = SIDE / motif.across;
  const line = new Path2D(motif.line);
  const solid = new Path2D(motif.solid);
  const zoom = pen.canvas.width / SIDE;
  pen.strokeStyle = pen.fillStyle = motif.colour;
  pen.lineWidth = 0.8;
  pen.lineJoin = pen.lineCap = "round";
  for (let cell = 0; cell < motif.across ** 2; cell++) {
    const row = Math.floor(cell / motif.across);
    const x = ((cell % motif.across) + (row % 2) / 2 + random() * 0.45) * step;
    const y = (row + random() * 0.5) * step;
    const size = (0.75 + random() * 0.35) * zoom;
    for (const across of [-SIDE, 0, SIDE]) {
      for (const down of [-SIDE, 0, SIDE]) {
        pen.setTransform(size, 0, 0, size, (x + across) * zoom, (y + down) * zoom);
        pen.stroke(line);
        pen.fill(solid);
      }
    }
  }
  return pen.canvas;
}

const RISING = "M-1 1L1-1M-1 2L2-1M0 2L2 0";
const FALLING = "M-1 0L1 2M-1-1L2 2M0-1L2 1";

/** Lines in a square of side 1, repeated every `side` pixels. */
function ruled(lines: string, colour: string, side: number, width: number): HTMLCanvasElement {
  const pen = sheet(side * density(), side * density());
  pen.scale(pen.canvas.width, pen.canvas.height);
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke(new Path2D(lines));
  return pen.canvas;
}

export const bands = remembered((colour) => ruled(RISING, colour, 24, 0.35));
export const hatching = remembered((colour) => ruled(RISING, colour, 9, 0.16));

/** A pattern for each place in a legend, so that no meaning rests on colour alone. */
export const RULINGS = [
  "",
  FALLING,
  "M0 .5H1",
  "M.5 .4v.2M.4 .5h.2",
  "M.5 0V1",
  RISING + FALLING,
  "M0 .5H1M.5 0V1",
  RISING,
];
export const ruling = remembered((lines) => ruled(lines, "#00000059", 10, 0.1));

/** The fibres of the paper. */
export const grain = remembered(() => {
  const pen = sheet(SIDE * 2, SIDE * 2);
  const picture = pen.createImageData(SIDE * 2, SIDE * 2);
  const random = scatter(1945);
  for (let at = 0; at < picture.data.length; at += 4) {
    picture.data.set([92, 70, 36, random() ** 2 * 22], at);
  }
  pen.putImageData(picture, 0, 0);
  return pen.canvas;
});

/** A texture as a fill that keeps its size on screen, for a pen that is scaled by `scale`. */
export function patternOf(pen: Pen, texture: HTMLCanvasElement, scale: number): CanvasPattern {
  const pattern = pen.createPattern(texture, "repeat") as CanvasPattern;
  pattern.setTransform(new DOMMatrix().scale(1 / scale));
  return pattern;
}
