import type { Marker, Stack } from "../api/types";
import { ICONS, isStarred } from "../icons";
import { CREAM, faded, INK, inkOn, mix } from "../ui/colour";
import { sum } from "../ui/lists";
import { remembered } from "../ui/remembered";
import { percent } from "../ui/words";
import type { Livery } from "./livery";
import { BRASS, lighting, RED } from "./palette";
import { type Pen, SANS } from "./pen";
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

function drawEmblem(pen: Pen, emblem: string, x: number, y: number, size: number, face: string) {
  const path = new Path2D(emblem);
  pen.save();
  pen.translate(x, y);
  pen.scale(size / 10, size / 10);
  pen.strokeStyle = face;
  pen.lineWidth = 3;
  pen.stroke(path);
  pen.fillStyle = inkOn(face);
  pen.fill(path, "evenodd");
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
  pen.strokeStyle = mix(colour, lighting().ink, 0.62);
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

export function counter(stack: Stack, { nation, colour, emblem }: Livery, size: number): Sprite {
  const { icon, count = 1, badges = [], spent, block, strength = 0 } = stack;
  const width = block ? Math.round(size * 0.94) : size;
  const height = block ? width : Math.round(size * 0.74);
  const face = spent ? faded(colour) : colour;
  const ink = spent ? `${INK}99` : inkOn(face);
  return {
    key: ["counter", icon, count, badges, face, emblem, block, strength, size].join(),
    nation,
    width,
    height,
    paint(pen) {
      card(pen, width, height, block ? 2 : 3.5, face);
      if (!block)
        drawIcon(pen, icon, width * (count > 1 ? 0.04 : 0.07), height * 0.1, width * 0.86, ink);
      else if (icon)
        drawIcon(pen, icon, width * 0.06, height * (strength ? 0.33 : 0.2), width * 0.88, ink);
      const blank = block && !icon;
      const span = blank ? width * 0.45 : Math.max(6, size * 0.18);
      const inset = blank ? width / 2 : span / 2 + 2;
      const low = strength > 0 || isStarred(icon);
      if (emblem) drawEmblem(pen, emblem, inset, low ? height - inset : inset, span, face);
      if (strength) drawPips(pen, strength, width, ink);
      const figure = Math.max(11, size * 0.32);
      if (count > 1) tag(pen, `${count}`, width + 1, height + 1, figure, CREAM);
      const letters = badges.map((badge) => badge[0]?.toUpperCase()).join("");
      if (letters) tag(pen, letters, width + 1, 8, 9, badges.includes("damaged") ? RED : BRASS);
    },
  };
}

/** Stands for the pieces that there is no room to show. */
export function remainder(count: number, { nation, colour }: Livery, width: number): Sprite {
  const height = Math.round(width * 0.74);
  return {
    key: ["remainder", count, colour, width].join(),
    nation,
    width,
    height,
    paint(pen) {
      card(pen, width, height, height / 2, colour);
      write(pen, `+${count}`, width / 2, height / 2, 13, inkOn(colour));
    },
  };
}

export const piecesIn = (stacks: Stack[]): number => sum(stacks.map(({ count = 1 }) => count));

/** All that one nation has in a zone: a total, beside its commonest piece if there is room. */
export function chip(
  stacks: Stack[],
  { nation, colour, emblem }: Livery,
  pictured: boolean,
): Sprite {
  const total = `${piecesIn(stacks)}`;
  const commonest = stacks.reduce((a, b) => ((b.count ?? 1) > (a.count ?? 1) ? b : a));
  const icon = pictured ? commonest.icon : "";
  const mixed = pictured && stacks.length > 1;
  const height = pictured ? 18 : 14;
  const figures = total.length * (pictured ? 6.5 : 5.5);
  const lead = emblem ? 7 : 0;
  const width = Math.ceil(Math.max(height, lead + figures + (icon ? 29 : 7)));
  const face = stacks.every(({ spent }) => spent) ? faded(colour) : colour;
  const corner = commonest.block ? 2 : height / 2;
  return {
    key: ["chip", icon, total, mixed, face, emblem, height, corner].join(),
    nation,
    width,
    height,
    paint(pen) {
      if (mixed) {
        pen.translate(1, 1.5);
        card(pen, width, height, corner, mix(face, CREAM, 0.5));
        pen.translate(-2, -3);
      }
      card(pen, width, height, corner, face);
      if (emblem) drawEmblem(pen, emblem, 6.5, height / 2, 6.5, face);
      if (icon) drawIcon(pen, icon, lead + 2.5, 2, 21, inkOn(face));
      const centre = icon ? width - 5 - figures / 2 : (width + lead) / 2;
      write(pen, total, centre, height / 2, pictured ? 13 : 11, inkOn(face));
    },
  };
}

/** Pieces for which there is no room at all. */
export function speck({ nation, colour }: Livery): Sprite {
  return {
    key: `speck ${colour}`,
    nation,
    width: 5,
    height: 5,
    paint: (pen) => card(pen, 5, 5, 2, colour),
  };
}

/** A small shield that says who holds a zone, where no counter does. */
export function shield({ colour, emblem = "" }: Livery): Sprite {
  return {
    key: `shield ${colour} ${emblem}`,
    width: 12,
    height: 14,
    paint(pen) {
      const face = new Path2D("M.5 .5h11v7c0 3-3 5-5.5 6C3.5 12.5 .5 10.5 .5 7.5z");
      pen.fillStyle = colour;
      pen.fill(face);
      pen.strokeStyle = mix(colour, lighting().ink, 0.62);
      pen.stroke(face);
      drawEmblem(pen, emblem, 6, 6.2, 7, colour);
    },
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
        for (const y of [-1, 1]) drawIcon(pen, icon, x, y, width, lighting().halo);
      }
      drawIcon(pen, icon, 0, 0, width, colour);
      if (badge) tag(pen, badge.slice(0, 3), width + 1, height + 1, 9, RED);
    },
  };
}

/** The attacker's chance, as a flag by a battle. It is pale for an attack that is not yet made. */
export function oddsSprite(chance: number, made: boolean): Sprite {
  const text = percent(chance);
  const colour = chance >= 0.75 ? "#2f6a3a" : chance >= 0.45 ? "#8a5c08" : RED;
  const [face, ink] = made ? [colour, CREAM] : [CREAM, colour];
  const width = text.length * 7 + 12;
  return {
    key: `odds ${text} ${colour} ${made}`,
    width,
    height: 18,
    paint(pen) {
      card(pen, width, 18, 9, face);
      pen.beginPath();
      pen.roundRect(0, 0, width, 18, 9);
      pen.strokeStyle = ink;
      pen.lineWidth = 1.5;
      pen.stroke();
      write(pen, text, width / 2, 9, 14, ink);
    },
  };
}
