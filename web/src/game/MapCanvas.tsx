import { effect, untracked } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Atlas } from "../map/atlas";
import { MapView } from "../map/MapView";
import { isRepeat } from "../ui/clicks";
import { Tool } from "../ui/Glyph";
import { allStopped } from "../ui/lists";
import { directCamera, watchClearing } from "./framing";
import { type Table, useTable } from "./table";

function annotate(table: Table, map: MapView): void {
  const draft = table.draft.value;
  const mustering = draft?.mustering.value;
  const odds = mustering?.odds.value;
  const held = !!(draft?.routes.value || mustering);
  const sources = Object.entries(held ? {} : (draft?.move?.sources ?? {}));
  const route = draft?.routes.value?.[table.lookedAt.value];
  map.annotate({
    glows: new Map([...(draft?.glows.value ?? []), ...table.hints.glows]),
    spotlit: held || draft?.decision.form.form === "zones",
    ready: new Map(sources.map(([zone, items]) => [zone, items.map(({ nation = "" }) => nation)])),
    hover: table.lookedAt.value,
    cursor: table.cursor.value,
    prospects: odds ? [odds] : table.prospects.known.value,
    plan: route ? { path: route.path, kind: route.attack ? "attack" : "plan" } : null,
    advice: mustering?.lines ?? table.hints.lines,
    forecasts: table.forecasts.value,
  });
}

export function MapCanvas({ atlas }: { atlas: Atlas }) {
  const table = useTable();
  const element = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = element.current as HTMLCanvasElement;
    const clearing = watchClearing(canvas);
    const map = new MapView(canvas, atlas, table.session.info.board, () => clearing.box);
    table.map = map;
    // Browser tests and benchmarks ask the canvas where a zone is.
    Object.assign(canvas, { map });
    return allStopped([
      clearing.stop,
      untracked(() => directCamera(table, map)),
      effect(() => map.show(table.scene, table.overlay.value)),
      effect(() => annotate(table, map)),
      () => map.close(),
    ]);
  }, [table, atlas]);
  const zoneAt = ({ offsetX, offsetY }: MouseEvent) => table.map?.zoneAt([offsetX, offsetY]) ?? "";
  return (
    <>
      <canvas
        ref={element}
        class="map"
        role="img"
        aria-label="The map. N goes to the next zone that can be clicked, Space clicks it, and ? lists the keys."
        onClick={(event) => isRepeat(event) || table.click(zoneAt(event))}
        onContextMenu={(event) => {
          event.preventDefault();
          if (event.button === 2) table.back();
          else table.pinned.value = zoneAt(event);
        }}
        onPointerMove={(event) => {
          if (event.pointerType !== "mouse" || event.buttons) return;
          const zone = zoneAt(event);
          const draft = table.draft.value;
          const live = draft?.glows.value.has(zone) || zone in (draft?.move?.sources ?? {});
          event.currentTarget.style.cursor = live ? "pointer" : "";
          if (zone !== table.hovered.value) table.cursor.value = "";
          table.hovered.value = zone;
        }}
        onPointerLeave={() => {
          table.hovered.value = "";
        }}
      />
      <div class="zoomer paper">
        <Tool glyph="plus" label="Zoom in" onClick={() => table.map?.camera.zoomIn()} />
        <Tool glyph="minus" label="Zoom out" onClick={() => table.map?.camera.zoomIn(-1)} />
        <Tool
          glyph="whole"
          label="Show the whole map"
          onClick={() => table.map?.camera.showAll()}
        />
      </div>
    </>
  );
}
