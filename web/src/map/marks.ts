import type { Line } from "../api/types";
import { CREAM, INK } from "../ui/colour";
import type { Atlas } from "./atlas";
import { type Box, boxAround, holds, overlaps, type Point } from "./geometry";
import { BRASS, lighting, RED } from "./palette";
import { type Pen, SANS } from "./pen";
import type { Stroke } from "./strokes";

const CASING: Stroke = [`${INK}99`, 4.5];
const FIRE = "#e5371f";
/** The teeth of a front line, which tell a battle from a move without colour. */
const TEETH: Stroke = [FIRE, 7, [2, 5]];

const GLOWS = {
  held: ["#ffd45e55", CASING, [BRASS, 3]],
  target: ["#fffbe655", CASING, [CREAM, 2.6]],
  partial: ["#fffbe640", [`${INK}66`, 3.4], [CREAM, 2, [7, 4]]],
  attack: ["#e0351c55", TEETH, [FIRE, 2.6]],
  "partial-attack": ["#e0351c26", TEETH],
  /** Within the reach of some pieces, but only at a price that needs a warning. */
  remote: ["#0000", [`${FIRE}aa`, 1.2, [2, 3]]],
  fought: ["#d92c1726", [FIRE, 2.4, [7, 3]]],
  /** The zone that a question is about, where there is no fighting. */
  subject: ["#fffbe626", CASING, [BRASS, 2]],
  /** Where a force is being gathered, in peace. */
  rally: ["#2d6db066", [CREAM, 6], ["#2d4d6e", 3]],
  hint: ["#ffd45e55", [INK, 5], [BRASS, 3, [8, 5]]],
  hover: ["#ffffff26", [`${CREAM}88`, 3.5], [`${INK}dd`, 1.6]],
  cursor: ["#ffffff26", [CREAM, 7], ["#1c66ad", 4]],
} satisfies Record<string, [fill: string, ...edges: Stroke[]]>;

export type Glow = keyof typeof GLOWS;

const ARROWS: Record<string, string> = {
  attack: RED,
  move: "#2d4d6e",
  plan: CREAM,
  hint: BRASS,
  "hint-attack": BRASS,
};
/** A proposal is pale with a dark edge, and a move that has been made is the reverse. */
const EDGES: Record<string, string> = { plan: INK, hint: INK, "hint-attack": RED };
const TRACKS: Record<string, [colour: string, width: number, dash: number[]]> = {
  railway: [INK, 3, [7, 5]],
  convoy: ["#1f4a7a", 3, [9, 5]],
  supply: ["#2f6a3a", 3, [2, 4]],
  war: [RED, 2.2, []],
};

/** Draws what lies on the map for the moment, with a pen in screen pixels over one copy of it. */
export class Marks {
  constructor(
    private readonly pen: Pen,
    private readonly atlas: Atlas,
    private readonly view: Box,
    private readonly zoom: number,
    /** The size of the pieces in a zone, which an arrow stops short of. */
    private readonly crowdIn: (zone: string) => { width: number; height: number } | undefined,
  ) {}

  glow(zone: string, kind: Glow): void {
    const shape = this.atlas.regions.get(zone)?.shape;
    if (!shape || !overlaps(shape.box, this.view)) return;
    const { pen, zoom } = this;
    const [fill, ...edges]: [string, ...Stroke[]] = GLOWS[kind];
    pen.save();
    pen.scale(zoom, zoom);
    pen.translate(-this.view.left, -this.view.top);

    pen.fillStyle = fill;
    pen.fill(shape.path(zoom), "evenodd");
    pen.lineJoin = "round";
    for (const [colour, width, dash = []] of edges) {
      pen.strokeStyle = colour;
      pen.lineWidth = width / zoom;
      pen.setLineDash(dash.map((length) => length / zoom));
      pen.stroke(shape.path(zoom));
    }
    pen.restore();
  }

  shadeAllBut(zones: Iterable<string>): void {
    const { pen, zoom, view, atlas } = this;
    const shade = new Path2D();
    shade.rect(0, 0, atlas.width, atlas.height);
    for (const { shape } of atlas.regionsOf(zones)) {
      if (overlaps(shape.box, view)) shade.addPath(shape.path(zoom));
    }
    pen.save();
    pen.scale(zoom, zoom);
    pen.translate(-view.left, -view.top);
    pen.fillStyle = lighting().shade;
    pen.fill(shade, "evenodd");
    pen.restore();
  }

  /** A line through zones, drawn as far as `share` of its length. */
  line({ path, kind, label }: Line, colour: string | undefined, share = 1): void {
    const curve = smooth(this.atlas.trail(path).map((point) => this.onScreen(point)));
    const track = TRACKS[kind];
    const { width = 0, height = 0 } = (track ? undefined : this.crowdIn(path.at(-1) ?? "")) ?? {};
    const crowd = boxAround(curve.at(-1) ?? [0, 0], width + 4, height + 4);
    const clear = Math.max(
      curve.length * 0.6,
      curve.findLastIndex((point) => !holds(crowd, point)) + 2,
    );
    const points = curve.slice(0, Math.max(2, Math.ceil(clear * share)));
    if (points.length < 2) return;
    const { pen } = this;
    pen.save();
    pen.lineJoin = "round";
    if (track) this.track(points, colour ?? track[0], track[1], track[2]);
    else this.arrow(points, (kind === "attack" ? RED : colour) ?? ARROWS[kind] ?? INK, EDGES[kind]);
    if (label) {
      const [x, y] = points[Math.floor(points.length / 2)] as Point;
      pen.font = `700 13px ${SANS}`;
      pen.textAlign = "center";
      pen.setLineDash([]);
      pen.strokeStyle = CREAM;
      pen.lineWidth = 3.5;
      pen.strokeText(label, x, y - 7);
      pen.fillStyle = INK;
      pen.fillText(label, x, y - 7);
    }
    pen.restore();
  }

  /** A ring that spreads from a zone as `share` goes from 0 to 1. */
  ripple(zone: string, colour: string, share: number): void {
    const anchor = this.atlas.regions.get(zone)?.anchor;
    if (!anchor) return;
    const { pen } = this;
    pen.save();
    pen.globalAlpha = 1 - share ** 2;
    pen.beginPath();
    pen.arc(...this.onScreen(anchor), 12 + 40 * Math.sqrt(share), 0, 7);
    for (const [style, width] of [
      [CREAM, 7],
      [colour, 4],
    ] as const) {
      pen.strokeStyle = style;
      pen.lineWidth = width;
      pen.stroke();
    }
    pen.restore();
  }

  onScreen([x, y]: Point): Point {
    return [(x - this.view.left) * this.zoom, (y - this.view.top) * this.zoom];
  }

  private track(points: Point[], colour: string, width: number, dash: number[]): void {
    const { pen } = this;
    pen.beginPath();
    for (const point of points) pen.lineTo(...point);
    pen.strokeStyle = `${CREAM}cc`;
    pen.lineWidth = width + 2;
    pen.stroke();
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.setLineDash(dash);
    pen.stroke();
  }

  /** A staff map's arrow, which swells from its tail to a broad head. */
  private arrow(curve: Point[], colour: string, edge = `${CREAM}dd`): void {
    const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);
    const end = curve.at(-1) as Point;
    const length = curve.reduce(
      (sum, point, at) => sum + distance(point, curve[at - 1] ?? point),
      0,
    );

    const head = Math.min(17, length / 2);
    const shaft = curve.slice(0, curve.findLastIndex((point) => distance(point, end) >= head) + 1);
    const neck = shaft.at(-1);
    if (!neck || shaft.length < 2) return;
    const aside = (point: Point, towards: Point, by: number): Point => {
      const angle = Math.atan2(towards[1] - point[1], towards[0] - point[0]);
      return [point[0] - Math.sin(angle) * by, point[1] + Math.cos(angle) * by];
    };
    const flank = (side: number) => [
      ...shaft.map((point, at) =>
        aside(point, shaft[at + 1] ?? end, side * (0.8 + (head * 0.24 * at) / shaft.length)),
      ),
      aside(neck, end, side * head * 0.62),
    ];
    const reach = head / distance(neck, end);
    const tip: Point = [neck[0] + (end[0] - neck[0]) * reach, neck[1] + (end[1] - neck[1]) * reach];
    const { pen } = this;
    pen.beginPath();
    for (const point of [...flank(1), tip, ...flank(-1).reverse()]) pen.lineTo(...point);
    pen.closePath();
    pen.strokeStyle = edge;
    pen.lineWidth = edge === RED ? 3.6 : 2.2;
    pen.stroke();
    pen.fillStyle = colour;
    pen.fill();
  }
}

/** Many points along a curve that rounds a path's corners. A straight path is bowed a little. */
function smooth(points: Point[]): Point[] {
  const [from, to] = points;
  if (!from || !to) return [];
  const between = (a: Point, b: Point, share: number): Point => [
    a[0] + (b[0] - a[0]) * share,
    a[1] + (b[1] - a[1]) * share,
  ];
  const [x, y] = between(from, to, 0.5);
  const bow: Point = [x + (to[1] - from[1]) * 0.14, y - (to[0] - from[0]) * 0.14];
  let curve = points.length === 2 ? [from, bow, to] : points;
  for (let pass = 0; pass < (points.length > 8 ? 3 : 5); pass++) {
    const cut = curve.slice(1).flatMap((point, at) => {
      const before = curve[at] as Point;
      return [between(before, point, 0.25), between(before, point, 0.75)];
    });
    curve = [from, ...cut, curve.at(-1) as Point];
  }
  return curve;
}
