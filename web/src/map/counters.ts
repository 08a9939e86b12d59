import type { Marker, Stack } from "../api/types";
import { ICONS } from "../icons";
import { BRASS, CREAM, INK, inkOn, mix, type Pen, RED, remembered, SANS } from "./palette";
import type { Sprite } from "./sprites";

const iconPath = remembered((icon) => (ICONS[icon] ? new Path2D(ICONS[icon]) : null));

/** What stands in for an icon that has no drawing. */
export function initials(icon: string): string {
  const words = icon.toUpperCase().split(/[^\p{L}\d]+/u);
  return words.length > 1
    ? words
        .map((word) => word[0])
        .join("")
        .slice(0, 3)
    : icon.slice(0, 3).toUpperCase();
}

function write(pen: Pen, text: string, x: number, y: number, size: number, colour: string): void {
  pen.font = `700 ${size}px ${SANS}`;
  pen.fillStyle = colour;
  pen.fillText(text, x, y + size * 0.35);
}

function drawIcon(pen: Pen, icon: string, x: number, y: number, width: number, colour: string) {
  const path = iconPath(icon);
  pen.save();
  pen.translate(x, y);
  pen.scale(width / 48, width / 48);
  pen.fillStyle = colour;
  if (path) pen.fill(path, "evenodd");
  else write(pen, initials(icon), 24, 16, 25, colour);
  pen.restore();
}

/** A piece of thick card, with its shadow. */
function card(pen: Pen, width: number, height: number, corner: number, colour: string): void {
  const face = new Path2D();
  face.roundRect(0.5, 0.5, width - 1, height - 1, corner);
  pen.save();
  pen.translate(0.7, 1.5);
  pen.fillStyle = "#17130d80";
  pen.fill(face);
  pen.restore();
  const light = pen.createLinearGradient(0, 0, 0, height);
  light.addColorStop(0, mix(colour, "#ffffff", 0.12));
  light.addColorStop(1, mix(colour, "#000000", 0.08));
  pen.fillStyle = light;
  pen.fill(face);
  pen.strokeStyle = mix(colour, "#000000", 0.62);
  pen.stroke(face);
}

/** A small label whose lower right corner is at x, y. */
function tag(pen: Pen, text: string, x: number, y: number, size: number, colour: string): void {
  const width = Math.max(size * 0.9, text.length * size * 0.5 + 4);
  pen.beginPath();
  pen.roundRect(x - width, y - size, width, size, 2.5);
  pen.fillStyle = colour;
  pen.fill();
  pen.strokeStyle = `${INK}bb`;
  pen.lineWidth = 0.8;
  pen.stroke();
  write(pen, text, x - width / 2, y - size / 2, size * 0.98, inkOn(colour));
}

function drawPips(pen: Pen, strength: number, side: number, colour: string): void {
  const step = Math.min(side / 5.2, (side - 5) / strength);
  pen.fillStyle = colour;
  for (let pip = 0; pip < strength; pip++) {
    pen.beginPath();
    pen.arc(side / 2 + (pip - (strength - 1) / 2) * step, side * 0.19, step * 0.42, 0, 7);
    pen.fill();
  }
}

export const faded = (colour: string): string => mix(colour, "#cfc8b4", 0.55);

export function counter(stack: Stack, colour: string, size: number): Sprite {
  const { icon, count = 1, badges = [], spent, block, strength = 0 } = stack;
  const width = block ? Math.round(size * 0.94) : size;
  const height = block ? width : Math.round(size * 0.74);
  const face = spent ? faded(colour) : colour;
  const ink = spent ? `${INK}99` : inkOn(face);
  return {
    key: ["counter", icon, count, badges, face, block, strength, size].join(),
    width,
    height,
    paint(pen) {
      card(pen, width, height, block ? 2 : 3.5, face);
      if (!block)
        drawIcon(pen, icon, width * (count > 1 ? 0.04 : 0.07), height * 0.1, width * 0.86, ink);
      else if (icon)
        drawIcon(pen, icon, width * 0.06, height * (strength ? 0.33 : 0.2), width * 0.88, ink);
      if (strength) drawPips(pen, strength, width, ink);
      const figure = Math.max(11, size * 0.32);
      if (count > 1) tag(pen, `${count}`, width + 1, height + 1, figure, CREAM);
      const letters = badges.map((badge) => badge[0]?.toUpperCase()).join("");
      if (letters) tag(pen, letters, width + 1, 8, 9, badges.includes("damaged") ? RED : BRASS);
    },
  };
}

/** Stands for the pieces that there is no room to show. */
export function remainder(count: number, colour: string, width: number): Sprite {
  const height = Math.round(width * 0.74);
  return {
    key: ["remainder", count, colour, width].join(),
    width,
    height,
    paint(pen) {
      card(pen, width, height, height / 2, colour);
      write(pen, `+${count}`, width / 2, height / 2, 13, inkOn(colour));
    },
  };
}

/** All that one nation has in a zone: a total, beside its commonest piece if there is room. */
export function chip(stacks: Stack[], colour: string, pictured: boolean): Sprite {
  const total = `${stacks.reduce((sum, { count = 1 }) => sum + count, 0)}`;
  const commonest = stacks.reduce((a, b) => ((b.count ?? 1) > (a.count ?? 1) ? b : a));
  const icon = pictured ? commonest.icon : "";
  const mixed = pictured && stacks.length > 1;
  const height = pictured ? 18 : 14;
  const figures = total.length * (pictured ? 6.5 : 5.5);
  const width = Math.ceil(Math.max(height, figures + (icon ? 29 : 7)));
  const face = stacks.every(({ spent }) => spent) ? faded(colour) : colour;
  const corner = commonest.block ? 2 : height / 2;
  return {
    key: ["chip", icon, total, mixed, face, height, corner].join(),
    width,
    height,
    paint(pen) {
      if (mixed) {
        pen.translate(1, 1.5);
        card(pen, width, height, corner, mix(face, CREAM, 0.5));
        pen.translate(-2, -3);
      }
      card(pen, width, height, corner, face);
      if (icon) drawIcon(pen, icon, 2.5, 2, 21, inkOn(face));
      const centre = icon ? width - 5 - figures / 2 : width / 2;
      write(pen, total, centre, height / 2, pictured ? 13 : 11, inkOn(face));
    },
  };
}

/** Pieces for which there is no room at all. */
export function speck(colour: string): Sprite {
  return {
    key: `speck ${colour}`,
    width: 5,
    height: 5,
    paint: (pen) => card(pen, 5, 5, 2, colour),
  };
}

export function markerSprite({ icon, badge = "" }: Marker, colour: string, width: number): Sprite {
  const height = Math.round((width * 2) / 3);
  return {
    key: ["marker", icon, badge, colour, width].join(),
    width,
    height,
    paint(pen) {
      for (const x of [-1, 1]) {
        for (const y of [-1, 1]) drawIcon(pen, icon, x, y, width, `${CREAM}aa`);
      }
      drawIcon(pen, icon, 0, 0, width, colour);
      if (badge) tag(pen, badge.slice(0, 3), width + 1, height + 1, 9, RED);
    },
  };
}

/** The attacker's chance, as a flag over a battle. */
export function oddsSprite(text: string, chance: number): Sprite {
  const colour = chance >= 0.75 ? "#2f6a3a" : chance >= 0.45 ? "#96650c" : RED;
  const width = text.length * 7 + 14;
  return {
    key: `odds ${text} ${colour}`,
    width,
    height: 20,
    paint(pen) {
      card(pen, width, 20, 10, colour);
      pen.beginPath();
      pen.roundRect(0, 0, width, 20, 10);
      pen.strokeStyle = CREAM;
      pen.lineWidth = 1.5;
      pen.stroke();
      write(pen, text, width / 2, 10, 14, CREAM);
    },
  };
}
