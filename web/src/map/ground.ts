import type { Board } from "../api/types";
import type { Atlas, Edge, Region } from "./atlas";
import { type Box, clamp, grown, overlaps, type Point, Shape } from "./geometry";
import { density, INK, mix, PAPER, type Pen, RIVER, SEA, SEA_INK, SERIF } from "./palette";
import { bands, grain, hatching, patternOf, terrainTexture } from "./textures";

/** How a zone in play is coloured. */
export interface Wash {
  colour: string;
  /** Zones with different realms have a frontier between them. */
  realm: string;
  shared?: string;
  patron?: string;
}
export type Washes = Map<string, Wash>;

/** One stroke, measured in pixels on screen. */
type Stroke = [colour: string, width: number, dash?: number[]];

const OUT_OF_PLAY = "#d9d3bd";
const RIDGE: Stroke[] = [["#5a412688", 5, [1.2, 2.4]]];
const CROSSING: Stroke[] = [
  ["#fdf8e8cc", 4],
  ["#6f1d10", 2, [4, 2.5]],
];
const LINES: Record<string, Stroke[]> = {
  river: [[RIVER, 1.3]],
  canal: [
    [SEA_INK, 4],
    ["#cfe3e0", 1.8],
  ],
  railway: [
    ["#2f271d77", 0.8],
    ["#2f271d77", 3.4, [0.8, 6]],
  ],
  ridge: RIDGE,
  impassable: [
    ["#3a2a1c", 2.2],
    ["#3a2a1caa", 7, [1.4, 2.6]],
  ],
};
const BORDERS: Record<string, Stroke[]> = {
  ...LINES,
  river: [
    ["#d7e8e4", 4],
    [RIVER, 2.4],
  ],
  mountain: RIDGE,
  forest: [["#2f5d33aa", 4.5, [3, 2]]],
  jungle: [["#2f5d33aa", 4.5, [3, 2]]],
  marsh: [["#24565e99", 4.5, [1.5, 3]]],
  desert: [["#b07d2baa", 4, [2, 2]]],
  ocean: [[`${SEA_INK}88`, 2.6]],
  strait: CROSSING,
  straits: CROSSING,
  crossing: CROSSING,
};

const pairKey = (zones: readonly string[]) => zones.toSorted().join(" ");

/** The shortest line between two regions that do not touch. */
function bridge(from: Region, to: Region): Shape {
  const nearest = (region: Region, [x, y]: Point) =>
    region.shape.parts
      .flat()
      .reduce((a, b) => (Math.hypot(a[0] - x, a[1] - y) < Math.hypot(b[0] - x, b[1] - y) ? a : b));
  const start = nearest(from, nearest(to, nearest(from, to.anchor)));
  return new Shape([[...start, ...nearest(to, start)]], false);
}

/** Paints the map itself: sea, land, frontiers and terrain, but no piece and no zone's name. */
export class Ground {
  washes: Washes = new Map();
  private readonly borders: { kind: string; shape: Shape }[];

  constructor(
    readonly atlas: Atlas,
    private readonly board?: Board,
  ) {
    const edges = new Map(atlas.edges.map((edge) => [pairKey(edge.zones), edge.shape]));
    this.borders = (board?.borders ?? []).flatMap(({ zones, kind }) => {
      const [from, to] = atlas.regionsOf(zones);
      const spans = from && to && BORDERS[kind] === CROSSING;
      const shape = edges.get(pairKey(zones)) ?? (spans ? bridge(from, to) : undefined);
      return shape ? [{ kind, shape }] : [];
    });
  }

  /** Fills the pen's canvas, from `corner` on the chart, at `scale` canvas pixels to a unit. */
  paint(pen: Pen, corner: Point, scale: number, rough = false): void {
    const [left, top] = corner;
    const { width, height } = pen.canvas;
    pen.fillStyle = SEA;
    pen.fillRect(0, 0, width, height);
    for (const start of this.atlas.copies(left, left + width / scale)) {
      const from = left - start;
      const box = { left: from, top, right: from + width / scale, bottom: top + height / scale };
      pen.save();
      pen.setTransform(scale, 0, 0, scale, -from * scale, -top * scale);
      pen.beginPath();
      pen.rect(0, top, this.atlas.width + 1 / scale, height / scale);
      pen.clip();
      const brush = new Brush(pen, scale, box);
      this.paintZones(brush, rough);
      if (!rough) this.paintDetail(brush);
      pen.restore();
    }
    pen.fillStyle = patternOf(pen, grain(""), 1);
    pen.fillRect(0, 0, width, height);
  }

  private paintZones(brush: Brush, rough: boolean): void {
    const regions = brush.visible([...this.atlas.regions.values()]);
    const lands = regions.filter(({ sea }) => !sea);
    const backdrop = this.atlas.backdrop.filter((shape) => brush.reaches(shape));
    const shores = [...backdrop, ...lands.map(({ shape }) => shape)];
    for (const { id, shape } of regions.filter(({ sea }) => sea)) {
      const colour = this.washes.get(id)?.colour;
      if (colour) brush.fill(shape, mix(SEA, colour, 0.3));
      else if (colour === undefined) brush.fill(shape, mix(SEA, OUT_OF_PLAY, 0.45));
    }
    if (!rough) {
      const shallows = clamp(brush.zoom * 26, 4, 13);
      brush.stroke(shores, [["#b5cbc6", shallows]]);
      const seaways = brush
        .visible(this.atlas.edges)
        .filter((edge) => edge.sea && this.plays(edge));
      brush.stroke(shapesOf(seaways), [[`${SEA_INK}80`, 0.9]]);
      brush.stroke(shores, [["#34474a", clamp(brush.zoom * 5, 1.3, 2.2)]]);
    }
    for (const shape of backdrop) brush.fill(shape, OUT_OF_PLAY);
    for (const { id, shape } of lands) {
      const wash = this.washes.get(id);
      brush.fill(shape, wash ? tint(wash.colour) : OUT_OF_PLAY);
      if (wash?.shared) brush.texture(shape, bands(tint(wash.shared)));
      if (wash?.patron) brush.texture(shape, hatching(mix(PAPER, wash.patron, 0.8)));
      for (const terrain of rough ? [] : (this.board?.zones[id]?.terrain ?? [])) {
        brush.texture(shape, terrainTexture(terrain), clamp(brush.zoom * 4, 0.35, 1));
      }
    }
  }

  private paintDetail(brush: Brush): void {
    const edges = brush.visible(this.atlas.edges).filter((edge) => !edge.sea && this.plays(edge));
    const realm = (zone: string) => this.washes.get(zone)?.realm;
    const frontiers = edges.filter(({ zones }) => realm(zones[0]) !== realm(zones[1]));
    for (const region of this.atlas.regionsOf(new Set(frontiers.flatMap(({ zones }) => zones)))) {
      const colour = this.washes.get(region.id)?.colour;
      const own = shapesOf(frontiers.filter(({ zones }) => zones.includes(region.id)));
      if (colour) brush.ribbon(region.shape, own, mix(PAPER, colour, 0.78));
    }
    const weight = clamp(brush.zoom * 3, 0.55, 1);
    brush.stroke(shapesOf(edges), [[`${INK}88`, 0.9 * weight]]);
    brush.stroke(shapesOf(frontiers), [[`${INK}e0`, 1.7 * weight]]);
    const lines = brush.visible(this.atlas.lines);
    for (const [kind, strokes] of Object.entries(LINES)) {
      if (kind === "railway" && brush.zoom * this.atlas.width < 4500) continue;
      brush.stroke(shapesOf(lines.filter((line) => line.kind === kind)), strokes, weight);
    }
    for (const { kind, shape } of brush.visible(this.borders)) {
      brush.stroke([shape], BORDERS[kind] ?? [], weight);
    }
    for (const { text, at, size } of this.atlas.captions) brush.caption(text, at, size);
  }

  private plays(edge: Edge): boolean {
    return edge.zones.some((zone) => this.washes.has(zone));
  }
}

const tint = (colour: string) => (colour ? mix(PAPER, colour, 0.46) : PAPER);
const shapesOf = (things: { shape: Shape }[]) => things.map(({ shape }) => shape);

/** A pen over one part of the chart, whose strokes keep their width on screen. */
class Brush {
  /** Screen pixels to a chart unit. */
  readonly zoom: number;
  private readonly reach: Box;

  constructor(
    private readonly pen: Pen,
    private readonly scale: number,
    box: Box,
  ) {
    this.zoom = scale / density();
    this.reach = grown(box, 10 / this.zoom);
    pen.lineJoin = "round";
  }

  reaches(shape: Shape): boolean {
    return overlaps(shape.box, this.reach);
  }

  visible<T extends { shape: Shape }>(things: T[]): T[] {
    return things.filter(({ shape }) => this.reaches(shape));
  }

  fill(shape: Shape, style: string | CanvasPattern): void {
    this.pen.fillStyle = style;
    this.pen.fill(shape.path(this.zoom), "evenodd");
  }

  texture(shape: Shape, texture: HTMLCanvasElement | null, strength = 1): void {
    if (!texture) return;
    this.pen.globalAlpha = strength;
    this.fill(shape, patternOf(this.pen, texture, this.scale));
    this.pen.globalAlpha = 1;
  }

  stroke(shapes: Shape[], strokes: Stroke[], weight = 1): void {
    const { pen, zoom } = this;
    for (const [colour, width, dash = []] of strokes) {
      pen.strokeStyle = colour;
      pen.lineWidth = (width * weight) / zoom;
      pen.setLineDash(dash.map((length) => length / zoom));
      for (const shape of shapes) pen.stroke(shape.path(zoom));
    }
  }

  /** The band of deeper colour that an atlas lays just inside a frontier. */
  ribbon(inside: Shape, lines: Shape[], colour: string): void {
    this.pen.save();
    this.pen.clip(inside.path(this.zoom), "evenodd");
    this.pen.lineCap = "round";
    this.stroke(lines, [[colour, clamp(this.zoom * 18, 4, 10)]]);
    this.pen.restore();
  }

  caption(text: string, at: Point, size: number): void {
    if (size * this.zoom < 8 || size * this.zoom > 90) return;
    const { pen } = this;
    pen.font = `italic ${size}px ${SERIF}`;
    pen.letterSpacing = `${size * 0.3}px`;
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    pen.fillStyle = `${SEA_INK}55`;
    pen.fillText(text, ...at);
  }
}
