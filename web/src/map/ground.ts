import type { Board } from "../api/types";
import { mix } from "../ui/colour";
import type { Atlas, Edge, Region } from "./atlas";
import { Brush } from "./brush";
import { clamp, type Point, Shape } from "./geometry";
import { lighting, tint } from "./palette";
import type { Pen } from "./pen";
import { borderStyles, isCrossing, lineStyles } from "./strokes";
import { bands, grain, hatching, patternOf, ruling, terrainTexture } from "./textures";

/** How a zone in play is coloured. */
export interface Wash {
  colour: string;
  /** Zones with different realms have a frontier between them. */
  realm: string;
  shared?: string;
  patron?: string;
  /** The lines that an overlay rules over it. */
  ruled?: string;
}
export type Washes = Map<string, Wash>;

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
      const spans = from && to && isCrossing(kind);
      const shape = edges.get(pairKey(zones)) ?? (spans ? bridge(from, to) : undefined);
      return shape ? [{ kind, shape }] : [];
    });
  }

  /** Fills the pen's canvas, from `corner` on the chart, at `scale` canvas pixels to a unit. */
  paint(pen: Pen, corner: Point, scale: number, rough = false): void {
    const [left, top] = corner;
    const { width, height } = pen.canvas;
    pen.fillStyle = lighting().sea;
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
    const light = lighting();
    const regions = brush.visible([...this.atlas.regions.values()]);
    const lands = regions.filter(({ sea }) => !sea);
    const backdrop = this.atlas.backdrop.filter((shape) => brush.reaches(shape));
    const shores = [...backdrop, ...lands.map(({ shape }) => shape)];
    for (const { id, shape } of regions.filter(({ sea }) => sea)) {
      const { colour, ruled } = this.washes.get(id) ?? {};
      if (colour) brush.fill(shape, mix(light.sea, colour, 0.4));
      else if (colour === undefined) brush.fill(shape, mix(light.sea, light.outOfPlay, 0.45));
      if (ruled) brush.texture(shape, ruling(ruled));
    }
    if (!rough) {
      const shallows = clamp(brush.zoom * 26, 4, 13);
      brush.stroke(shores, [[light.shallows, shallows]]);
      const seaways = brush
        .visible(this.atlas.edges)
        .filter((edge) => edge.sea && this.plays(edge));
      brush.stroke(shapesOf(seaways), [[`${light.seaInk}80`, 0.9]]);
      brush.stroke(shores, [[light.coast, clamp(brush.zoom * 5, 1.3, 2.2)]]);
    }
    for (const shape of backdrop) brush.fill(shape, light.outOfPlay);
    for (const { id, shape } of lands) {
      const wash = this.washes.get(id);
      brush.fill(shape, wash ? tint(wash.colour) : light.outOfPlay);
      if (wash?.shared) brush.texture(shape, bands(tint(wash.shared)));
      if (wash?.ruled) brush.texture(shape, ruling(wash.ruled));
      if (wash?.patron) brush.texture(shape, hatching(mix(light.land, wash.patron, 0.8)));
      for (const terrain of rough ? [] : (this.board?.zones[id]?.terrain ?? [])) {
        brush.texture(shape, terrainTexture(terrain), clamp(brush.zoom * 4, 0.35, 1));
      }
    }
  }

  private paintDetail(brush: Brush): void {
    const light = lighting();
    const edges = brush.visible(this.atlas.edges).filter((edge) => !edge.sea && this.plays(edge));
    const realm = (zone: string) => this.washes.get(zone)?.realm;
    const frontiers = edges.filter(({ zones }) => realm(zones[0]) !== realm(zones[1]));
    for (const region of this.atlas.regionsOf(new Set(frontiers.flatMap(({ zones }) => zones)))) {
      const colour = this.washes.get(region.id)?.colour;
      const own = shapesOf(frontiers.filter(({ zones }) => zones.includes(region.id)));
      if (colour) brush.ribbon(region.shape, own, mix(light.land, colour, 0.78));
    }
    const weight = clamp(brush.zoom * 3, 0.55, 1);
    brush.stroke(shapesOf(edges), [[light.border, 0.9 * weight]]);
    brush.stroke(shapesOf(frontiers), [[`${light.frontier}e0`, 1.7 * weight]]);
    const lines = brush.visible(this.atlas.lines);
    for (const [kind, strokes] of Object.entries(lineStyles())) {
      if (kind === "railway" && brush.zoom * this.atlas.width < 4500) continue;
      brush.stroke(shapesOf(lines.filter((line) => line.kind === kind)), strokes, weight);
    }
    const styles = borderStyles();
    for (const { kind, shape } of brush.visible(this.borders)) {
      brush.stroke([shape], styles[kind] ?? [], weight);
    }
    for (const { text, at, size } of this.atlas.captions) brush.caption(text, at, size);
  }

  private plays(edge: Edge): boolean {
    return edge.zones.some((zone) => this.washes.has(zone));
  }
}

const shapesOf = (things: { shape: Shape }[]) => things.map(({ shape }) => shape);
