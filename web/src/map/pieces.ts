import type { Forecast } from "../api/types";
import { INK } from "../ui/colour";
import { oddsSprite } from "./counters";
import { type Box, boxAround, grown, overlaps } from "./geometry";
import type { Layout } from "./layout";
import type { Marks } from "./marks";
import { BRASS } from "./palette";
import { density, type Pen } from "./pen";
import { stamp } from "./sprites";

export interface PieceNotes {
  /** For each zone, the nations whose pieces there can be picked up. An empty name means any. */
  ready: Map<string, string[]>;
  forecasts: Forecast[];
  /** The odds that the pieces in hand would have. */
  prospects: Forecast[];
}

/** One gold edge round some counters, with a dark one outside it that shows on any ground. */
function halo(pen: Pen, boxes: Box[]): void {
  if (!boxes.length) return;
  pen.save();
  pen.scale(density(), density());
  pen.beginPath();
  for (const box of boxes) {
    const { left, top, right, bottom } = grown(box, 3);
    pen.roundRect(left, top, right - left, bottom - top + 1, bottom - top < 23 ? 11 : 5);
  }
  pen.strokeStyle = INK;
  pen.lineWidth = 3;
  pen.stroke();
  pen.fillStyle = BRASS;
  pen.fill();
  pen.restore();
}

/** Draws the counters, names and odds of one copy of the map, with an unscaled pen. */
export function drawPieces(pen: Pen, marks: Marks, layout: Layout, notes: PieceNotes): void {
  const { width, height } = pen.canvas;
  const screen = { left: 0, top: 0, right: width / density(), bottom: height / density() };
  for (const placed of layout.placed) {
    const [x, y] = marks.onScreen(layout.centreOf(placed));
    if (!overlaps(boxAround([x, y], placed.width, placed.height), screen)) continue;
    const ready = notes.ready.get(placed.zone) ?? [];
    const parts = placed.sprites.map(({ sprite, x: across, y: down }) => {
      const [left, top] = [x + across, y + down];
      return { sprite, left, top, right: left + sprite.width, bottom: top + sprite.height };
    });
    halo(
      pen,
      parts.filter(
        ({ sprite: { nation } }) => nation && ready.some((each) => !each || each === nation),
      ),
    );
    for (const { sprite, left, top } of parts) stamp(pen, sprite, left, top);
  }
  const flags = new Map([...notes.forecasts, ...notes.prospects].map((each) => [each.zone, each]));
  for (const [zone, odds] of flags) {
    const sprite = oddsSprite(odds.attacker_wins, !notes.prospects.includes(odds));
    const flag = layout.flagBy(zone, sprite.width, sprite.height);
    if (!flag) continue;
    const [x, y] = marks.onScreen(layout.centreOf(flag));
    stamp(pen, sprite, x - sprite.width / 2, y - sprite.height / 2);
  }
}
