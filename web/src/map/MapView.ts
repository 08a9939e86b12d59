import type { Board, Line, Overlay, Scene } from "../api/types";
import { INK } from "../ui/colour";
import type { Atlas } from "./atlas";
import { Camera, type Clearing } from "./camera";
import { boxAround, holds, type Point } from "./geometry";
import { Ground, type Washes } from "./ground";
import { Layout } from "./layout";
import { type LiveryOf, liveries } from "./livery";
import { type Glow, Marks } from "./marks";
import { DESK, lighting } from "./palette";
import { density, type Pen } from "./pen";
import { drawPieces, type PieceNotes } from "./pieces";
import { forgetSprites } from "./sprites";
import { RULINGS } from "./textures";
import { Tiles } from "./tiles";

/** Counters are laid out afresh each time the zoom grows by this much. */
const LAYOUT_STEP = 2 ** (1 / 5);

/** All that the game wants drawn over its scene. */
export interface Annotations extends PieceNotes {
  glows: Map<string, Glow>;
  /** Whether all that does not glow lies in shadow. */
  spotlit: boolean;
  hover: string;
  /** The zone that the keys are on. */
  cursor: string;
  plan: Line | null;
  /** The moves of a hint. */
  advice: Line[];
}

/** Something that has just happened: an arrow along a path, or a ripple in one zone. */
interface Flash {
  path: string[];
  colour: string;
  began: number;
  lasts: number;
}

/** The map on its canvas. It draws a frame only when something has changed. */
export class MapView {
  readonly camera: Camera;
  private readonly pen: Pen;
  private tiles: Tiles;
  private lit = lighting();
  private readonly watcher = new ResizeObserver(() => this.resize());
  private readonly layouts = new Map<number, Layout>();
  private scene: Scene | null = null;
  private overlay: Overlay | null = null;
  private liveryOf: LiveryOf = liveries([]);
  private notes: Annotations = {
    glows: new Map(),
    spotlit: false,
    ready: new Map(),
    cursor: "",
    prospects: [],
    hover: "",
    plan: null,
    advice: [],
    forecasts: [],
  };
  private flashes: Flash[] = [];
  private frame = 0;
  private ratio = density();

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly atlas: Atlas,
    private readonly board: Board,
    clearing: () => Clearing,
  ) {
    this.pen = canvas.getContext("2d", { alpha: false }) as Pen;
    this.tiles = new Tiles(new Ground(atlas, board));
    this.camera = new Camera(canvas, atlas, Object.keys(board.zones), clearing, () =>
      this.redraw(),
    );
    this.resize();
    this.watcher.observe(canvas);
  }

  /** Whether another frame is on its way. */
  get restless(): boolean {
    return this.frame !== 0 || this.camera.moving;
  }

  close(): void {
    this.watcher.disconnect();
    this.camera.stop();
    cancelAnimationFrame(this.frame);
    this.scene = null;
  }

  show(scene: Scene, overlay: Overlay | null): void {
    if (scene !== this.scene || this.lit !== lighting()) this.layouts.clear();
    if (this.lit !== lighting()) this.tiles = new Tiles(new Ground(this.atlas, this.board));
    this.lit = lighting();
    this.scene = scene;
    this.overlay = overlay;
    this.liveryOf = liveries(scene.nations);
    this.tiles.recolour(this.washes(scene));
    this.redraw();
  }

  annotate(notes: Annotations): void {
    this.notes = notes;
    this.redraw();
  }

  flash(path: string[], colour: string, lasts = 900): void {
    this.flashes.push({ path, colour, lasts, began: performance.now() });
    this.redraw();
  }

  /** The zone at a point of the canvas. Counters belong to their zone wherever they spill. */
  zoneAt(point: Point): string {
    const { atlas, camera } = this;
    const [x, y] = atlas.near(camera.toChart(point), atlas.width / 2);
    const layout = this.layout();
    for (const placed of layout?.placed ?? []) {
      if (placed.role !== "pieces" || !layout) continue;
      const box = boxAround(
        layout.centreOf(placed),
        placed.width / camera.zoom,
        placed.height / camera.zoom,
      );
      if (holds(box, [x, y])) return placed.zone;
    }
    const zone = atlas.zoneAt([x, y]) ?? "";
    return zone in this.board.zones ? zone : "";
  }

  /** Where on the canvas a zone's pieces are, or would be. */
  pointOf(zone: string): Point | null {
    const layout = this.layout();
    const pieces = layout?.piecesOf(zone);
    const point = pieces ? layout?.centreOf(pieces) : this.atlas.regions.get(zone)?.anchor;
    return point ? this.camera.toScreen(point) : null;
  }

  private readonly colourOf = (nation: string): string => this.liveryOf(nation).colour;

  private washes(scene: Scene): Washes {
    const tints = this.overlay?.tints ?? {};
    const tinted = Object.keys(tints).length > 0;
    const meanings = Object.values(this.overlay?.legend ?? {});
    const washes: Washes = new Map();
    for (const zone of Object.keys(this.board.zones)) {
      const { holders = [], patron } = scene.zones[zone] ?? {};
      const [colour = "", shared] = holders.map(this.colourOf);
      const realm = holders.join();
      const tint = tints[zone] ?? "";
      if (tinted) washes.set(zone, { realm, colour: tint, ruled: RULINGS[meanings.indexOf(tint)] });
      else washes.set(zone, { realm, colour, shared, patron: patron && this.colourOf(patron) });
    }
    return washes;
  }

  private layout(): Layout | null {
    if (!this.scene) return null;
    const step = Math.floor(Math.log(this.camera.zoom) / Math.log(LAYOUT_STEP));
    let layout = this.layouts.get(step);
    if (!layout) {
      const zoom = LAYOUT_STEP ** step;
      const nearness = zoom / this.camera.comfortable;
      layout = new Layout(this.atlas, this.board, this.scene, zoom, nearness, this.liveryOf);
      this.layouts.set(step, layout);
    }
    return layout;
  }

  private resize(): void {
    const { canvas, camera } = this;
    const { clientWidth: width, clientHeight: height } = canvas;
    if (width === camera.width && height === camera.height && this.ratio === density()) return;
    if (this.ratio !== density()) forgetSprites();
    this.ratio = density();
    canvas.width = Math.round(width * this.ratio);
    canvas.height = Math.round(height * this.ratio);
    camera.resize(width, height);
    this.draw();
  }

  private redraw(): void {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      this.draw();
    });
  }

  private draw(): void {
    const { pen, camera, atlas, scene, ratio } = this;
    const layout = this.layout();
    if (!scene || !layout) return;
    const { view, zoom } = camera;
    pen.resetTransform();
    pen.fillStyle = DESK;
    pen.fillRect(0, 0, this.canvas.width, this.canvas.height);
    const sharp = this.tiles.draw(pen, view, zoom, camera.zooming);
    const now = performance.now();
    this.flashes = this.flashes.filter(({ began, lasts }) => now < began + lasts);
    // Lines and counters may reach over the seam from a copy that is itself out of sight.
    const margin = atlas.width / 8;
    const copies = atlas.copies(view.left - margin, view.right + margin).map((start) => {
      const part = { ...view, left: view.left - start, right: view.right - start };
      return new Marks(pen, atlas, part, zoom, (zone) => layout.piecesOf(zone));
    });
    pen.scale(ratio, ratio);
    for (const marks of copies) this.drawUnderlay(marks, scene);
    pen.resetTransform();
    for (const marks of copies) drawPieces(pen, marks, layout, this.notes);
    pen.scale(ratio, ratio);
    for (const marks of copies) this.drawOverlay(marks, now);
    if (!sharp || this.flashes.length) this.redraw();
    else if (!this.canvas.dataset.drawn) this.canvas.dataset.drawn = `${Math.round(now)}`;
  }

  private drawUnderlay(marks: Marks, scene: Scene): void {
    const { glows, hover, cursor, spotlit } = this.notes;
    if (spotlit) marks.shadeAllBut(glows.keys());
    for (const [zone, { contested }] of Object.entries(scene.zones)) {
      if (contested && !glows.has(zone)) marks.glow(zone, "fought");
    }
    for (const [zone, glow] of glows) marks.glow(zone, glow);
    marks.glow(hover, "hover");
    marks.glow(cursor, "cursor");
    for (const line of [...(this.overlay?.lines ?? []), ...(scene.lines ?? [])]) {
      // In a red nation's colour, a move would pass for an attack.
      const own = line.nation && line.kind !== "move";
      marks.line(line, own ? this.colourOf(line.nation ?? "") : undefined);
    }
  }

  private drawOverlay(marks: Marks, now: number): void {
    for (const line of this.notes.advice) marks.line(line, undefined);
    if (this.notes.plan) marks.line(this.notes.plan, undefined);
    for (const { path, colour, began, lasts } of this.flashes) {
      const share = Math.max(0, now - began) / lasts;
      this.pen.globalAlpha = Math.min(1, (1 - share) * 4);
      if (path.length > 1) marks.line({ path, kind: "move" }, colour, Math.min(1, share * 3));
      else marks.ripple(path[0] ?? "", colour || INK, share);
    }
    this.pen.globalAlpha = 1;
  }
}
