export type Point = [x: number, y: number];

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const overlaps = (a: Box, b: Box): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

export const holds = (box: Box, [x, y]: Point): boolean =>
  box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;

export const middle = (box: Box): Point => [(box.left + box.right) / 2, (box.top + box.bottom) / 2];

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

export const grown = (box: Box, by: number): Box => ({
  left: box.left - by,
  top: box.top - by,
  right: box.right + by,
  bottom: box.bottom + by,
});

export const boxAround = ([x, y]: Point, width: number, height = width): Box => ({
  left: x - width / 2,
  top: y - height / 2,
  right: x + width / 2,
  bottom: y + height / 2,
});

export function boxOf(points: Iterable<Point>): Box {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const [x, y] of points) {
    box.left = Math.min(box.left, x);
    box.top = Math.min(box.top, y);
    box.right = Math.max(box.right, x);
    box.bottom = Math.max(box.bottom, y);
  }
  return box;
}

function pairs(flat: number[]): Point[] {
  const points: Point[] = [];
  for (let at = 1; at < flat.length; at += 2) {
    points.push([flat[at - 1] as number, flat[at] as number]);
  }
  return points;
}

/** Rings or open lines, drawn with no more points than a scale can show. */
export class Shape {
  readonly parts: Point[][];
  readonly box: Box;
  private readonly paths = new Map<number, Path2D>();

  constructor(
    parts: number[][],
    private readonly closed: boolean,
  ) {
    this.parts = parts.map(pairs);
    this.box = boxOf(this.parts.flat());
  }

  path(scale: number): Path2D {
    const step = 2 ** Math.max(0, Math.floor(Math.log2(2 / scale)));
    let path = this.paths.get(step);
    if (!path) {
      path = this.trace(step);
      this.paths.set(step, path);
    }
    return path;
  }

  contains([x, y]: Point): boolean {
    if (!holds(this.box, [x, y])) return false;
    let inside = false;
    for (const ring of this.parts) {
      let [fromX, fromY] = ring.at(-1) as Point;
      for (const [toX, toY] of ring) {
        const crosses = fromY > y !== toY > y;
        if (crosses && x < fromX + ((y - fromY) * (toX - fromX)) / (toY - fromY)) inside = !inside;
        [fromX, fromY] = [toX, toY];
      }
    }
    return inside;
  }

  private trace(step: number): Path2D {
    const path = new Path2D();
    for (const part of this.parts) {
      let last = part[0];
      if (!last) continue;
      path.moveTo(...last);
      for (const point of part) {
        const far = Math.abs(point[0] - last[0]) + Math.abs(point[1] - last[1]) >= step;
        if (far || point === part.at(-1)) {
          path.lineTo(...point);
          last = point;
        }
      }
      if (this.closed) path.closePath();
    }
    return path;
  }
}
