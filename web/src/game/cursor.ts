import type { Point } from "../map/geometry";
import type { Table } from "./table";

export function putCursor(table: Table, zone: string | undefined): void {
  if (!zone) return;
  table.cursor.value = zone;
  table.map?.camera.reveal([zone], true);
}

/** Goes round the zones that a click would act on now. */
export function stepCursor(table: Table, by: 1 | -1): void {
  const zones =
    table.draft.value?.clickable.filter((id) => id in table.session.info.board.zones) ?? [];
  const place = zones.indexOf(table.cursor.value);
  putCursor(table, zones.at(place < 0 ? Math.min(by, 0) : (place + by) % zones.length));
}

/** Goes to the nearest zone that lies more or less in a direction. */
export function slideCursor(table: Table, [across, down]: Point): void {
  const { map } = table;
  if (!map) return;
  const from = table.cursor.value || table.draft.value?.origin.value || "";
  const start = map.pointOf(from);
  const [x, y] = start ?? map.camera.centre;
  const cost = (zone: string) => {
    const [toX, toY] = map.pointOf(zone) ?? [Infinity, Infinity];
    const ahead = (toX - x) * across + (toY - y) * down;
    const aside = Math.abs((toX - x) * down - (toY - y) * across);
    if (!start) return Math.hypot(toX - x, toY - y);
    return ahead > aside / 2 ? ahead + aside * 2 : Infinity;
  };
  const costs = Object.keys(table.session.info.board.zones).map((id) => [id, cost(id)] as const);
  const [best, least] = costs.reduce((a, b) => (b[1] < a[1] ? b : a));
  if (least < Infinity) putCursor(table, best);
}
