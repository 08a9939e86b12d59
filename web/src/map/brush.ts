import { type Box, clamp, grown, overlaps, type Point, type Shape } from "./geometry";
import { lighting } from "./palette";
import { density, type Pen, SERIF } from "./pen";
import type { Stroke } from "./strokes";
import { patternOf } from "./textures";

/** A pen over one part of the chart, whose strokes keep their width on screen. */
export class Brush {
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
    pen.fillStyle = `${lighting().seaInk}55`;
    pen.fillText(text, ...at);
  }
}
