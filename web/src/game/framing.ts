import { effect } from "@preact/signals";
import type { Clearing } from "../map/camera";
import type { MapView } from "../map/MapView";
import { narrow } from "../ui/preferences";
import type { Table } from "./table";

const FEW_PLACES = 4;

/** Tracks the part of the canvas that the dock leaves in view. */
export function watchClearing(canvas: HTMLCanvasElement): { box: Clearing; stop(): void } {
  const dock = canvas.parentElement?.querySelector(".dock") as HTMLElement;
  const box = { left: 0, top: 0, right: 0, bottom: 0, dockTop: 0 };
  const measure = () => {
    const { clientWidth: width, clientHeight: height } = canvas;
    box.right = !narrow.matches && dock.offsetLeft > width / 4 ? dock.offsetLeft : width;
    box.bottom = narrow.matches ? height - dock.offsetHeight : height;
    box.dockTop = narrow.matches ? box.bottom : dock.offsetTop;
  };
  const watcher = new ResizeObserver(measure);
  watcher.observe(dock);
  watcher.observe(canvas);
  measure();
  return { box, stop: () => watcher.disconnect() };
}

/** Looks at a nation's home when its turn comes, and at whatever a decision is about. */
export function directCamera(table: Table, map: MapView): () => void {
  const home = () => table.leading?.home;
  const turn = () => `${table.scene.active} ${table.session.seat}`;
  let seen = turn();
  let framed = { ...map.camera.clearing(), at: 0, moving: !!table.draft.value?.move };
  let lastRight = framed.right;
  map.camera.open(table.draft.value?.decision.zone || home(), false);
  return effect(() => {
    const draft = table.draft.value;
    if (!draft) {
      if (table.session.replaying.value) seen = "";
      if (!table.session.view.value.result) return;
      const settling = setTimeout(() => map.camera.fill(), 60);
      return () => clearTimeout(settling);
    }
    const lit = [...draft.glows.value.keys()];
    const pending = draft.move && draft.origin.value && !draft.routes.value;
    const target = draft.mustering.value?.to;
    // Once the dock has its new size.
    const timer = setTimeout(() => {
      const zone = target || draft.decision.zone || table.scene.battle?.zone;
      const clearing = map.camera.clearing();
      // A large panel has gone, and the player has not yet taken the map in hand.
      // On a phone the panel also shrinks after each move, which is no reason to look away.
      const deeper = framed.moving ? 0 : clearing.bottom - framed.bottom;
      const gained = Math.max(clearing.right - framed.right, deeper);
      const uncovered = gained > 150 && map.camera.handledAt < framed.at;
      const fresh = seen !== turn() || uncovered;
      seen = turn();
      const widened = clearing.right > lastRight;
      lastRight = clearing.right;
      if (fresh || draft.move)
        framed = { ...clearing, at: performance.now(), moving: !!draft.move };
      // Pieces in hand that have few places to go are seen together with them.
      const reach = Object.keys(draft.routes.value ?? {});
      const few = reach.length > 0 && reach.length <= FEW_PLACES && !draft.berth;
      const { form } = draft.decision.form;
      const abroad = form === "choose" || (form !== "move" && !lit.includes(home() ?? ""));
      // A long hint or move may have left the map too far off to read.
      const lost = !draft.move && map.camera.zoom < map.camera.comfortable / 2;
      const closer = fresh || (lost && map.camera.handledAt < framed.at);
      if (few && (zone || !map.camera.seesAny(reach))) map.camera.reveal(lit, fresh);
      else if (zone) map.camera.reveal([zone], closer);
      else if (fresh && !(abroad && lit.length)) map.camera.open(home(), true);
      else if (lost && closer && !lit.length) map.camera.open(home(), true);
      else if (lost && closer) map.camera.reveal(form === "choose" ? lit : lit.slice(0, 1), true);
      else if (lit.length && !pending && !map.camera.seesAny(lit))
        map.camera.reveal(lit.slice(0, 1));
      // A wide panel may have left bare desk behind it.
      else if (widened && !draft.holding) map.camera.fill();
    }, 60);
    return () => clearTimeout(timer);
  });
}
