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

function halo(pen: Pen, box: Box): void {
  const ratio = density();
  const { left, top, right, bottom } = grown(box, 3);
  const [width, height] = [right - left, bottom - top + 1];
  pen.save();
  pen.scale(ratio, ratio);
  pen.beginPath();
  pen.roundRect(left, top, width, height, height < 24 ? 11 : 5);
  pen.fillStyle = BRASS;
  pen.fill();
  pen.strokeStyle = `${INK}aa`;
  pen.lineWidth = 1;
  pen.stroke();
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
    for (const { sprite, x: across, y: down } of placed.sprites) {
      if (!sprite.nation || !ready.some((nation) => !nation || nation === sprite.nation)) continue;
      const [left, top] = [x + across, y + down];
      halo(pen, { left, top, right: left + sprite.width, bottom: top + sprite.height });
    }
    for (const { sprite, x: across, y: down } of placed.sprites)
      stamp(pen, sprite, x + across, y + down);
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
