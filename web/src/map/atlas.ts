import { request, withQuery } from "../api/http";
import { type Box, boxOf, grown, type Point, Shape } from "./geometry";

/** A chart as the server sends it. */
interface Chart {
  width: number;
  height: number;
  wrap?: boolean;
  zones: Record<string, { sea?: boolean; rings: number[][]; anchor: Point; room: number }>;
  backdrop?: (number[] | number[][])[];
  lines?: { kind: string; points: number[] }[];
  edges?: { zones: [string, string]; points: number[][] }[];
  captions?: Caption[];
}

export interface Caption {
  text: string;
  at: Point;
  size: number;
}

export interface Region {
  id: string;
  sea: boolean;
  shape: Shape;
  anchor: Point;
  /** The radius of the largest circle inside, which is centred on the anchor. */
  room: number;
}

export interface Edge {
  zones: [string, string];
  sea: boolean;
  shape: Shape;
}

/** The drawing of a board, ready to paint and to point at. */
export class Atlas {
  readonly width: number;
  readonly height: number;
  readonly wrap: boolean;
  readonly regions = new Map<string, Region>();
  readonly backdrop: Shape[];
  readonly lines: { kind: string; shape: Shape }[];
  readonly edges: Edge[];
  readonly captions: Caption[];

  constructor(chart: Chart) {
    this.width = chart.width;
    this.height = chart.height;
    this.wrap = chart.wrap ?? false;
    for (const [id, { sea = false, rings, anchor, room }] of Object.entries(chart.zones)) {
      this.regions.set(id, { id, sea, anchor, room, shape: new Shape(rings, true) });
    }
    this.backdrop = (chart.backdrop ?? []).map(
      (rings) => new Shape((Array.isArray(rings[0]) ? rings : [rings]) as number[][], true),
    );
    this.lines = (chart.lines ?? []).map(({ kind, points }) => ({
      kind,
      shape: new Shape([points], false),
    }));
    this.edges = (chart.edges ?? []).map(({ zones, points }) => ({
      zones,
      sea: this.regions.get(zones[0])?.sea ?? false,
      shape: new Shape(points, false),
    }));
    this.captions = chart.captions ?? [];
  }

  regionsOf(zones: Iterable<string>): Region[] {
    return [...zones].flatMap((zone) => this.regions.get(zone) ?? []);
  }

  /** Land wins where it lies over a sea. */
  zoneAt(point: Point): string | undefined {
    const found = [...this.regions.values()].filter(({ shape }) => shape.contains(point));
    return (found.find(({ sea }) => !sea) ?? found[0])?.id;
  }

  /** The copy of a point, round the world, that lies nearest to `x`. */
  near([pointX, y]: Point, x: number): Point {
    const turns = this.wrap ? Math.round((x - pointX) / this.width) : 0;
    return [pointX + turns * this.width, y];
  }

  /** The anchors along a path, unbroken by the seam. */
  trail(zones: Iterable<string>): Point[] {
    const points: Point[] = [];
    for (const { anchor } of this.regionsOf(zones)) {
      points.push(this.near(anchor, (points.at(-1) ?? anchor)[0]));
    }
    return points;
  }

  /** Where each copy of the world that reaches into a span begins. */
  copies(left: number, right: number): number[] {
    if (!this.wrap) return [0];
    const starts = [];
    for (let turn = Math.floor(left / this.width); turn * this.width < right; turn++) {
      starts.push(turn * this.width);
    }
    return starts;
  }

  /** The part of the chart that holds some zones, or null if they go all round the world. */
  extent(zones: string[]): Box | null {
    const regions = this.regionsOf(zones);
    const lands = regions.filter(({ sea }) => !sea);
    const centre = (lands[0] ?? regions[0])?.anchor[0] ?? 0;
    const outlines = lands.flatMap(({ shape }) => shape.parts.flat());
    const points = [...outlines, ...regions.map(({ anchor }) => anchor)];
    const box = boxOf(points.map((point) => this.near(point, centre)));
    if (this.wrap && box.right - box.left > this.width * 0.75) return null;
    return regions.length === this.regions.size ? this.whole : grown(box, this.width / 200);
  }

  get whole(): Box {
    return { left: 0, top: 0, right: this.width, bottom: this.height };
  }
}

const loaded = new Map<string, Promise<Atlas>>();

/** A game on an added map keeps its own chart, which outlasts the map. */
export function loadAtlas(id: string, game?: string): Promise<Atlas> {
  let atlas = loaded.get(id);
  if (!atlas) {
    const path = withQuery(`/api/charts/${encodeURIComponent(id)}`, { game });
    atlas = request<Chart>(path).then((chart) => new Atlas(chart));
    atlas.catch(() => loaded.delete(id));
    loaded.set(id, atlas);
  }
  return atlas;
}
