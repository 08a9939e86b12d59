import { tint } from "../../map/palette";
import { RULINGS, ruling } from "../../map/textures";
import { Tool } from "../../ui/Glyph";
import { useTable } from "../table";

export function Legend() {
  const { overlay, overlayId, scene } = useTable();
  if (!overlay.value) return null;
  return (
    <section class="legend paper" aria-label="Legend">
      <header>
        <h4>{scene.overlays?.find(({ id }) => id === overlayId.value)?.title}</h4>
        <Tool glyph="close" label="Remove the overlay" onClick={() => (overlayId.value = "")} />
      </header>
      {Object.entries(overlay.value.legend ?? {}).map(([meaning, colour], place) => (
        <p key={meaning}>
          <span
            class="sample"
            style={{
              background: `url(${ruling(RULINGS[place] ?? "").toDataURL()}) 0 0 / 10px ${tint(colour)}`,
            }}
          />
          {meaning}
        </p>
      ))}
    </section>
  );
}
