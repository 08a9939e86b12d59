import type { ZoneInfo } from "../api/types";
import { CREAM, INK } from "../ui/colour";
import { lighting, RED } from "./palette";
import { CAPS, type Pen, SANS, SERIF, textWidth } from "./pen";
import type { Sprite } from "./sprites";

const STAR = new Path2D("M0-5L1.3-1.6H4.8L2 .7L3 4.2L0 2.1L-3 4.2L-2 .7L-4.8-1.6H-1.3z");
const EMBLEM = 14;

function disc(pen: Pen, radius: number, colour: string): void {
  pen.beginPath();
  pen.arc(0, 0, radius, 0, 7);
  pen.fillStyle = colour;
  pen.fill();
  pen.strokeStyle = `${INK}cc`;
  pen.lineWidth = 0.9;
  pen.stroke();
}

function drawCity(pen: Pen, kind: string): void {
  if (kind === "city") {
    disc(pen, 4.2, CREAM);
    disc(pen, 1.8, INK);
    return;
  }
  disc(pen, 6.2, kind === "capital" ? RED : CREAM);
  pen.fillStyle = kind === "capital" ? CREAM : RED;
  pen.fill(STAR);
}

function drawValue(pen: Pen, value: number): void {
  disc(pen, 6, "#f6e3a4");
  pen.font = `700 10px ${SANS}`;
  pen.fillStyle = INK;
  pen.fillText(`${value}`, 0, 3.5);
}

/** A name broken at the space or hyphen nearest its middle. */
export function halves(name: string): string[] {
  const breaks = [...name.matchAll(/[ -]/g)].map(({ index }) => index + 1);
  const off = (at: number) => Math.abs(at - name.length / 2);
  const best = breaks.toSorted((a, b) => off(a) - off(b))[0];
  return best ? [name.slice(0, best).trim(), name.slice(best)] : [name];
}

export function realmName(name: string, size: number): Sprite {
  const font = `600 ${size}px ${CAPS}`;
  const spacing = size * 0.14;
  const width = Math.ceil(textWidth(name, font) + spacing * name.length);
  return {
    key: `realm ${name} ${size}`,
    width,
    height: Math.ceil(size * 0.8),
    paint(pen) {
      pen.font = font;
      pen.letterSpacing = `${spacing}px`;
      pen.fillStyle = `${lighting().ink}c4`;
      pen.fillText(name, width / 2, size * 0.7);
    },
  };
}

/** A zone's name, between the sign of its city and its value. */
export function nameplate(zone: ZoneInfo, lines: string[], size: number): Sprite {
  const { sea, city = "" } = zone;
  const value = lines.length ? (zone.value ?? 0) : 0;
  const font = sea ? `italic ${size}px ${SERIF}` : `600 ${size}px ${CAPS}`;
  const words = Math.max(0, ...lines.map((line) => textWidth(line, font) + 2));
  const before = city ? EMBLEM : 0;
  const width = Math.ceil(before + words + (value ? EMBLEM : 0));
  const leading = size * 0.95;
  const height = Math.ceil(Math.max(13, lines.length * leading));
  return {
    key: ["name", lines, sea, city, value, size].join(),
    width,
    height,
    paint(pen) {
      const { shallows, halo, seaInk, ink } = lighting();
      pen.font = font;
      pen.strokeStyle = sea ? `${shallows}99` : halo;
      pen.lineWidth = 2.6;
      pen.fillStyle = sea ? seaInk : ink;
      for (const pass of ["strokeText", "fillText"] as const) {
        lines.forEach((line, row) => {
          const y = height / 2 + (row - (lines.length - 1) / 2) * leading + size * 0.29;
          pen[pass](line, before + words / 2, y);
        });
      }
      pen.translate(EMBLEM / 2 - 1, height / 2);
      if (city) drawCity(pen, city);
      pen.translate(width - EMBLEM + 2, 0);
      if (value) drawValue(pen, value);
    },
  };
}
