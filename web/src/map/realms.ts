import type { Board, Scene } from "../api/types";
import { sum } from "../ui/lists";
import type { Atlas, Region } from "./atlas";
import type { Point } from "./geometry";

/** A nation's zones that join up by land. */
export interface Realm {
  name: string;
  centre: Point;
  /** About its width on the chart. */
  span: number;
}

/** Where to write the nations' names on a map that is too far out for the zones' own. */
export function realmsOf(atlas: Atlas, board: Board, scene: Scene): Realm[] {
  const holder = (zone: string) => (board.zones[zone]?.sea ? "" : scene.zones[zone]?.holders?.[0]);
  const seen = new Set<string>();
  const realms: Realm[] = [];
  for (const first of Object.keys(board.zones)) {
    const name = !seen.has(first) && scene.nations.find(({ id }) => id === holder(first))?.name;
    if (!name) continue;
    const zones = new Set([first]);
    for (const zone of zones) {
      seen.add(zone);
      for (const next of board.zones[zone]?.neighbours ?? []) {
        if (holder(next) === holder(first)) zones.add(next);
      }
    }
    realms.push({ name, ...measure(atlas, atlas.regionsOf(zones)) });
  }
  return realms.sort((a, b) => b.span - a.span);
}

function measure(atlas: Atlas, regions: Region[]): Omit<Realm, "name"> {
  const beside = regions[0]?.anchor[0] ?? 0;
  const area = sum(regions.map(({ room }) => room ** 2));
  const mean = (axis: 0 | 1) =>
    sum(regions.map(({ anchor, room }) => atlas.near(anchor, beside)[axis] * room ** 2)) / area;
  return { centre: atlas.near([mean(0), mean(1)], atlas.width / 2), span: 2.6 * Math.sqrt(area) };
}
