import { select } from "d3-selection";
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity } from "d3-zoom";
import type { Atlas } from "./atlas";
import { type Box, boxOf, clamp, grown, holds, middle, type Point } from "./geometry";

const FLIGHT_MS = 420;
const STILL_MS = 110;
/** A zone nearer than this to the edge of the clearing is not yet in view. */
const MARGIN = 36;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** The largest box that no panel covers. Above `dockTop` the canvas is clear right across. */
export interface Clearing extends Box {
  dockTop: number;
}

/** What part of the chart is on screen: by drag, wheel and pinch, or by flying somewhere. */
export class Camera {
  private transform = zoomIdentity;
  private flight = 0;
  private zoomedAt = 0;
  private readonly behaviour = zoom<HTMLCanvasElement, unknown>();
  private readonly extent: Box | null;
  /** The zoom at which a middling land zone has room for a few counters. */
  readonly comfortable: number;
  width = 0;
  height = 0;
  /** When the player last moved the map by hand. */
  handledAt = -Infinity;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly atlas: Atlas,
    private readonly zones: string[],
    readonly clearing: () => Clearing,
    moved: () => void,
  ) {
    this.extent = atlas.extent(zones);
    const lands = atlas.regionsOf(zones).filter(({ sea }) => !sea);
    const rooms = lands.map(({ room }) => room).sort((a, b) => a - b);
    this.comfortable = 37 / (rooms[Math.floor(rooms.length / 2)] || 37);
    this.behaviour
      .clickDistance(6)
      .constrain((transform) => this.constrained(transform))
      .on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<HTMLCanvasElement, unknown>) => {
        if (sourceEvent) {
          this.stop();
          this.handledAt = performance.now();
        }
        if (transform.k !== this.zoom) this.zoomedAt = performance.now();
        this.transform = transform;
        moved();
      });
    select(canvas).call(this.behaviour).on("dblclick.zoom", null);
  }

  get zoom(): number {
    return this.transform.k;
  }

  get zooming(): boolean {
    return performance.now() - this.zoomedAt < STILL_MS;
  }

  get moving(): boolean {
    return this.flight !== 0 || this.zooming;
  }

  /** The middle of the clearing. */
  get centre(): Point {
    return middle(this.clearing());
  }

  get view(): Box {
    return boxOf([this.toChart([0, 0]), this.toChart([this.width, this.height])]);
  }

  toChart(point: Point): Point {
    return this.transform.invert(point);
  }

  /** Where the nearest copy of a point of the chart is on screen. */
  toScreen(point: Point): Point {
    return this.transform.apply(this.atlas.near(point, this.toChart(this.centre)[0]));
  }

  resize(width: number, height: number): void {
    [this.width, this.height] = [width, height];
    const least = this.extent ? this.fitting(this.extent, this.screen) : this.worldZoom;
    this.behaviour.scaleExtent([least * 0.9, Math.max(this.comfortable * 5, least * 2)]);
    this.set(this.transform);
  }

  /** A step nearer, or with -1 further. */
  zoomIn(steps = 1): void {
    this.handledAt = performance.now();
    this.flyTo(this.toChart(this.centre), this.zoom * 1.6 ** steps);
  }

  panBy(across: number, down: number): void {
    this.set(this.transform.translate(-across / this.zoom, -down / this.zoom));
  }

  /** Centres on a zone, near enough to read it. A small board is shown whole. */
  open(zone: string | undefined, animated: boolean): void {
    const whole = this.extent ?? this.atlas.whole;
    const fit = this.fitting(whole, this.clearing());
    const anchor = this.atlas.regions.get(zone ?? "")?.anchor;
    const tall = Math.min(this.height / (whole.bottom - whole.top), this.comfortable * 1.2);
    const near = Math.max(animated ? this.zoom : 0, this.comfortable, tall);
    if (!anchor || fit > this.comfortable * 0.8) this.flyTo(middle(whole), fit, animated);
    else this.flyTo(anchor, near, animated);
  }

  /** Slides the board over any bare desk that it can cover. */
  fill(): void {
    const filled = this.constrained(this.transform, this.screen);
    this.flyTo(filled.invert(this.centre), this.zoom);
  }

  showAll(): void {
    this.handledAt = performance.now();
    const box = this.extent ?? boxOf(this.atlas.regionsOf(this.zones).map(({ anchor }) => anchor));
    this.flyTo(middle(box), this.fitting(box, this.clearing()));
  }

  /** Whether a point of the screen is this far from every panel and edge. */
  isClear(point: Point, margin = MARGIN): boolean {
    const clearing = this.clearing();
    const above = { ...this.screen, bottom: clearing.dockTop };
    return [clearing, above].some((box) => holds(grown(box, -margin), point));
  }

  seesAny(zones: string[]): boolean {
    return this.atlas.regionsOf(zones).some(({ anchor }) => this.isClear(this.toScreen(anchor), 0));
  }

  /** Moves only if some zones are out of sight, and says whether it did. */
  reveal(zones: string[], closer = false): boolean {
    const points = this.atlas.trail(zones);
    const clearing = grown(this.clearing(), -MARGIN);
    const zoom = closer ? Math.max(this.zoom, this.comfortable) : this.zoom;
    if (zoom === this.zoom && points.every((point) => this.isClear(this.toScreen(point))))
      return false;
    if (!points.length) return false;
    const box = boxOf(points);
    this.flyTo(middle(box), Math.min(zoom, this.fitting(box, grown(clearing, -10))), true, points);
    return true;
  }

  /** `others` must end up in the clearing too. */
  flyTo(point: Point, wanted: number, animated = true, others: Point[] = []): void {
    this.stop();
    const { centre } = this;
    const placing = ([x, y]: Point, zoom: number) =>
      zoomIdentity.translate(centre[0] - x * zoom, centre[1] - y * zoom).scale(zoom);
    const [fromX, fromY] = this.toChart(centre);
    const nearest = this.atlas.near(point, this.extent ? middle(this.extent)[0] : fromX);
    const centred = placing(nearest, clamp(wanted, ...this.behaviour.scaleExtent()));
    const end = this.filling(centred, [nearest, ...others]);
    const [toX, toY] = end.invert(centre);
    const [fromZoom, began] = [this.zoom, performance.now()];
    const step = () => {
      const time = animated && !calm.matches ? (performance.now() - began) / FLIGHT_MS : 1;
      const share = (1 - Math.cos(time * Math.PI)) / 2;
      const between: Point = [fromX + (toX - fromX) * share, fromY + (toY - fromY) * share];
      const now = time < 1 ? placing(between, fromZoom * (end.k / fromZoom) ** share) : end;
      this.behaviour.transform(select(this.canvas), now);
      this.flight = time < 1 ? requestAnimationFrame(step) : 0;
    };
    step();
  }

  stop(): void {
    cancelAnimationFrame(this.flight);
    this.flight = 0;
  }

  private get screen(): Box {
    return { left: 0, top: 0, right: this.width, bottom: this.height };
  }

  private get worldZoom(): number {
    return Math.max(this.width / this.atlas.width, (this.height * 0.5) / this.atlas.height);
  }

  private fitting(box: Box, into: Box): number {
    const across = Math.max(40, into.right - into.left) / (box.right - box.left);
    return Math.min(across, Math.max(40, into.bottom - into.top) / (box.bottom - box.top));
  }

  private set(transform: ZoomTransform): void {
    this.behaviour.transform(select(this.canvas), this.constrained(transform));
  }

  /** Shows board where there would be bare desk, so long as these points stay in the clear. */
  private filling(transform: ZoomTransform, points: Point[]): ZoomTransform {
    const filled = this.constrained(this.constrained(transform, this.screen));
    const fits = points.every((point) => this.isClear(filled.apply(point)));
    return fits ? filled : this.constrained(transform);
  }

  /** Keeps the board under the clearing, so that no zone is stuck behind a panel. */
  private constrained({ x, y, k }: ZoomTransform, clearing: Box = this.clearing()): ZoomTransform {
    const box = this.extent ?? this.atlas.whole;
    const within = (shift: number, low: number, high: number) =>
      clamp(shift, Math.min(low, high), Math.max(low, high));
    const across = within(x, clearing.right - box.right * k, clearing.left - box.left * k);
    const down = within(y, clearing.bottom - box.bottom * k, clearing.top - box.top * k);
    return zoomIdentity.translate(this.extent ? across : x, down).scale(k);
  }
}
