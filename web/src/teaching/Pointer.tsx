import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { useTable } from "../game/table";
import { boxOf, middle } from "../map/geometry";
import type { MapView } from "../map/MapView";
import type { Gesture } from "./gesture";

const RING = 58;
const MARGIN = 4;
const GLANCE_MS = 150;
const LOOKING_MS = 1500;

/** Brings zones in from the very edge of the map, where `reveal` would leave them. */
function centre(map: MapView | null, zones: string[]): boolean {
  if (!map || !zones.every((zone) => map.camera.seesAny([zone]))) return false;
  const { camera } = map;
  const points = zones.map((zone) => map.pointOf(zone)).filter((point) => point !== null);
  if (!points.every((point) => camera.isClear(point, RING)))
    camera.flyTo(camera.toChart(middle(boxOf(points))), camera.zoom);
  return true;
}

/** A ring round the zone or control to press. It follows the map as that moves. */
export function Pointer({ gesture: { zone, controls = [], view = [] } }: { gesture: Gesture }) {
  const table = useTable();
  const ring = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const began = performance.now();
    // The game moves the camera too, and the dock may change its size, so look more than once.
    const timer = setInterval(() => {
      const camera = table.map?.camera;
      const enough = performance.now() - began > LOOKING_MS;
      if (!camera || camera.moving) return;
      if (camera.handledAt < began && !(zone && centre(table.map, view)))
        camera.reveal(view, !camera.seesAny(view));
      if (enough) clearInterval(timer);
    }, GLANCE_MS);
    return () => clearInterval(timer);
  }, [view.join(), zone]);
  useLayoutEffect(() => {
    const { style } = ring.current as HTMLElement;
    let frame = 0;
    let scrolledTo: Element | undefined;
    const target = (): DOMRect | undefined => {
      if (zone) {
        const map = document.querySelector("canvas.map")?.getBoundingClientRect();
        const point = table.map?.pointOf(zone);
        if (!map || !point || !table.map?.camera.seesAny([zone])) return;
        return new DOMRect(map.x + point[0] - RING / 2, map.y + point[1] - RING / 2, RING, RING);
      }
      const control = controls.flatMap((each) => document.querySelector(each) ?? [])[0];
      if (control !== scrolledTo) control?.scrollIntoView({ block: "nearest", inline: "nearest" });
      scrolledTo = control;
      const box = control?.getBoundingClientRect();
      const onTop = box && document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
      return onTop && control?.parentElement?.contains(onTop) ? box : undefined;
    };
    const follow = () => {
      const box = target();
      style.display = box ? "block" : "none";
      if (box) {
        style.translate = `${box.x - MARGIN}px ${box.y - MARGIN}px`;
        style.width = `${box.width + 2 * MARGIN}px`;
        style.height = `${box.height + 2 * MARGIN}px`;
      }
      frame = requestAnimationFrame(follow);
    };
    follow();
    return () => cancelAnimationFrame(frame);
  }, [zone, controls.join()]);
  return <div ref={ring} key={`${zone} ${controls}`} class={zone ? "pointer round" : "pointer"} />;
}
