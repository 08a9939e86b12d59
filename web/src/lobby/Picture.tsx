import { useEffect, useRef } from "preact/hooks";
import { request } from "../api/http";
import type { Guide, Preview, Scenario } from "../api/types";
import { loadAtlas } from "../map/atlas";
import { clamp, middle } from "../map/geometry";
import { Ground } from "../map/ground";
import { density, loadFonts, type Pen } from "../map/pen";
import { dark } from "../settings/theme";

async function paint(canvas: HTMLCanvasElement, { id, chart }: Scenario): Promise<void> {
  const preview = request<Preview>(`/api/scenarios/${id}/preview`);
  const guide = request<Guide>(`/api/scenarios/${id}/guide`);
  const [{ tints }, { fronts }, atlas] = await Promise.all([
    preview,
    guide,
    loadAtlas(chart),
    loadFonts(),
  ]);
  if (!canvas.isConnected) return;
  const ground = new Ground(atlas);
  ground.washes = new Map(
    Object.entries(tints).map(([zone, colour]) => [zone, { colour, realm: colour }]),
  );
  // Painted large and shown small, for finer lines.
  canvas.width = canvas.clientWidth * density() * 1.6;
  canvas.height = canvas.clientHeight * density() * 1.6;
  const front = fronts[id] ?? [];
  const box = atlas.extent(front.length ? front : Object.keys(tints)) ?? atlas.whole;
  // A whole board fills the picture, and a part of one is seen with its surroundings.
  const scale = (front.length ? Math.min : Math.max)(
    canvas.width / (box.right - box.left),
    canvas.height / (box.bottom - box.top),
  );
  const [x, y] = middle(box);
  const [width, height] = [canvas.width / scale, canvas.height / scale];
  const top = clamp(y - height / 2, 0, atlas.height - height);
  ground.paint(canvas.getContext("2d") as Pen, [x - width / 2, top], scale);
}

/** A scenario's opening map. */
export function Picture({ scenario }: { scenario: Scenario }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    const watcher = new IntersectionObserver(
      (sightings) => {
        if (!sightings.some(({ isIntersecting }) => isIntersecting)) return;
        watcher.disconnect();
        // A scenario can be started without its picture.
        paint(element, scenario).catch(() => {});
      },
      { rootMargin: "200px" },
    );
    watcher.observe(element);
    return () => watcher.disconnect();
  }, [scenario, dark.value]);
  return <canvas ref={canvas} class="picture" />;
}
