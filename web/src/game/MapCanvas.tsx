import { effect, untracked } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Atlas } from "../map/atlas";
import type { Box } from "../map/geometry";
import { MapView } from "../map/MapView";
import { isRepeat } from "../ui/clicks";
import { Tool } from "../ui/Glyph";
import { narrow } from "../ui/preferences";
import { type Table, useTable } from "./table";

/** Tracks the part of the canvas that the dock leaves in view. */
function watchClearing(canvas: HTMLCanvasElement): { box: Box; stop(): void } {
  const dock = canvas.parentElement?.querySelector(".dock") as HTMLElement;
  const box = { left: 0, top: 0, right: 0, bottom: 0 };
  const measure = () => {
    const { clientWidth: width, clientHeight: height } = canvas;
    box.right = !narrow.matches && dock.offsetLeft > width / 4 ? dock.offsetLeft : width;
    box.bottom = narrow.matches ? height - dock.offsetHeight : height;
  };
  const watcher = new ResizeObserver(measure);
  watcher.observe(dock);
  watcher.observe(canvas);
  measure();
  return { box, stop: () => watcher.disconnect() };
}

function annotate(table: Table, map: MapView): void {
  const draft = table.draft.value;
  const hover = table.hovered.value || table.pinned.value;
  const route = draft?.routes.value?.[table.hovered.value];
  map.annotate({
    glows: new Map([...table.hints.glows, ...(draft?.glows.value ?? [])]),
    spotlit: !!draft?.routes.value || draft?.decision.form.form === "zones",
    ready: new Set(Object.keys(draft?.move?.sources ?? {})),
    hover,
    plan: route ? { path: route.path, kind: route.attack ? "attack" : "plan" } : null,
    advice: table.hints.lines,
    forecasts: table.forecasts.value,
  });
}

/** Looks at a nation's home when its turn comes, and at whatever a decision is about. */
function directCamera(table: Table, map: MapView): () => void {
  const home = () => table.leading?.home;
  const turn = () => `${table.scene.active} ${table.session.seat}`;
  let seen = turn();
  let framed = { right: map.camera.clearing().right, at: 0 };
  map.camera.open(table.draft.value?.decision.zone || home(), false);
  return effect(() => {
    const draft = table.draft.value;
    if (!draft) {
      if (table.session.replaying.value) seen = "";
      return;
    }
    const lit = [...draft.glows.value.keys()];
    const pending = draft.move && draft.origin.value && !draft.routes.value;
    // Once the dock has its new size.
    const timer = setTimeout(() => {
      const zone = draft.decision.zone || table.scene.battle?.zone;
      const { right } = map.camera.clearing();
      // A wide panel has gone, and the player has not yet taken the map in hand.
      const uncovered = right > framed.right + 150 && map.camera.handledAt < framed.at;
      const fresh = seen !== turn() || uncovered;
      seen = turn();
      if (fresh || draft.move) framed = { right, at: performance.now() };
      if (zone) map.camera.reveal([zone], fresh);
      else if (fresh) map.camera.open(home(), true);
      else if (!pending && !map.camera.seesAny(lit)) map.camera.reveal(lit.slice(0, 1));
    }, 60);
    return () => clearTimeout(timer);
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
    const stops = [
      clearing.stop,
      untracked(() => directCamera(table, map)),
      effect(() => map.show(table.scene, table.overlay.value)),
      effect(() => annotate(table, map)),
      () => map.close(),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [table, atlas]);
  const zoneAt = ({ offsetX, offsetY }: MouseEvent) => table.map?.zoneAt([offsetX, offsetY]) ?? "";
  return (
    <>
      <canvas
        ref={element}
        class="map"
        aria-label="The map. Press / to find a zone by name."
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
          table.hovered.value = zone;
        }}
        onPointerLeave={() => {
          table.hovered.value = "";
        }}
      />
      <div class="zoomer paper">
        <Tool glyph="plus" label="Zoom in" onClick={() => table.map?.camera.zoomBy(1.6)} />
        <Tool glyph="minus" label="Zoom out" onClick={() => table.map?.camera.zoomBy(1 / 1.6)} />
        <Tool
          glyph="whole"
          label="Show the whole map"
          onClick={() => table.map?.camera.showAll()}
        />
      </div>
    </>
  );
}
