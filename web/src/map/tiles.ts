import { type Box, grown, overlaps } from "./geometry";
import type { Ground, Washes } from "./ground";
import { density, type Pen, sheet } from "./pen";

const SIDE = 512;
const OVERVIEW_WIDTH = 1400;
const MOST_TILES = 120;
/** With no graphics card, painting one takes half a frame. */
const TILES_A_FRAME = 1;

interface Tile {
  pen: Pen;
  box: Box;
  stale: boolean;
}

/** The ground at one scale, in canvas pixels to a chart unit. */
interface Level {
  scale: number;
  tiles: Map<string, Tile>;
}

/** Keeps the painted ground, so that a frame is a few copies and seldom a painting. */
export class Tiles {
  private level: Level = { scale: 0, tiles: new Map() };
  private earlier: Level | null = null;
  private overview: Pen | null = null;

  constructor(private readonly ground: Ground) {}

  recolour(washes: Washes): void {
    const before = this.ground.washes;
    const changed = [...washes.keys()].filter(
      (zone) => JSON.stringify(washes.get(zone)) !== JSON.stringify(before.get(zone)),
    );
    this.ground.washes = washes;
    if (!changed.length) return;
    this.overview = null;
    const boxes = this.ground.atlas.regionsOf(changed).map(({ shape }) => shape.box);
    for (const tile of this.level.tiles.values()) {
      const reach = grown(tile.box, 24 / this.level.scale);
      tile.stale ||= boxes.some((box) => overlaps(box, reach));
    }
  }

  /**
   * Draws the part of the chart in `view`, and says whether all of it was sharp and up to date.
   * While the scale is changing, the last tiles are stretched.
   */
  draw(pen: Pen, view: Box, zoom: number, zooming: boolean): boolean {
    const { atlas } = this.ground;
    const scale = zoom * density();
    const first = this.level.scale === 0;
    if (scale !== this.level.scale && (first || !zooming)) {
      if (!first && (!this.earlier || this.level.tiles.size > 3)) this.earlier = this.level;
      this.level = { scale, tiles: new Map() };
    }
    const sharp = scale === this.level.scale;
    const parts = atlas.copies(view.left, view.right).map((start) => ({
      ...view,
      left: view.left - start,
      right: view.right - start,
    }));
    const { tiles } = this.level;
    const wanted = sharp ? this.boxesIn(parts) : new Map<string, Box>();
    const missing = [...wanted].filter(([key]) => !tiles.has(key));
    const due = [...missing, ...[...wanted].filter(([key]) => tiles.get(key)?.stale)];
    const most = first ? due.length : TILES_A_FRAME;
    for (const [key, box] of due.slice(0, most)) this.paint(key, box);
    for (const key of sharp ? tiles.keys() : []) {
      if (tiles.size > MOST_TILES && !wanted.has(key)) tiles.delete(key);
    }
    const covered = sharp && missing.length <= most;
    for (const part of parts) {
      if (!covered) this.drawOverview(pen, part, scale);
      if (!covered && this.earlier) drawLevel(pen, this.earlier, part, scale);
      drawLevel(pen, this.level, part, scale);
    }
    if (covered) this.earlier = null;
    return sharp && due.length <= most;
  }

  /** The tiles that these parts of the chart need, by their keys. */
  private boxesIn(parts: Box[]): Map<string, Box> {
    const { scale } = this.level;
    const { width, height } = this.ground.atlas;
    const span = SIDE / scale;
    const first = (edge: number) => Math.max(0, Math.floor(edge / span));
    const boxes = new Map<string, Box>();
    for (const part of parts) {
      for (let row = first(part.top); row * span < Math.min(part.bottom, height); row++) {
        for (let column = first(part.left); column * span < Math.min(part.right, width); column++) {
          const [left, top] = [column * span, row * span];
          const right = Math.min(left + span, width + 1 / scale);
          boxes.set(`${column} ${row}`, { left, top, right, bottom: Math.min(top + span, height) });
        }
      }
    }
    return boxes;
  }

  private paint(key: string, box: Box): void {
    const { scale, tiles } = this.level;
    const { left, top, right, bottom } = box;
    const pen =
      tiles.get(key)?.pen ??
      sheet(Math.round((right - left) * scale), Math.round((bottom - top) * scale));
    this.ground.paint(pen, [left, top], scale);
    tiles.set(key, { pen, box, stale: false });
  }

  private drawOverview(pen: Pen, part: Box, scale: number): void {
    const { width, height } = this.ground.atlas;
    if (!this.overview) {
      this.overview = sheet(OVERVIEW_WIDTH, (OVERVIEW_WIDTH * height) / width);
      this.ground.paint(this.overview, [0, 0], OVERVIEW_WIDTH / width, true);
    }
    const picture = this.overview.canvas;
    pen.drawImage(picture, -part.left * scale, -part.top * scale, width * scale, height * scale);
  }
}

function drawLevel(pen: Pen, level: Level, part: Box, scale: number): void {
  const [shiftX, shiftY] = [Math.round(part.left * scale), Math.round(part.top * scale)];
  for (const { pen: tile, box } of level.tiles.values()) {
    if (!overlaps(box, part)) continue;
    const [x, y] = [Math.round(box.left * scale), Math.round(box.top * scale)];
    const [width, height] = [Math.round(box.right * scale) - x, Math.round(box.bottom * scale) - y];
    pen.drawImage(tile.canvas, x - shiftX, y - shiftY, width, height);
  }
}
