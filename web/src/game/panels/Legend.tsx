import { Swatch } from "../../ui/Counter";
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
      {Object.entries(overlay.value.legend ?? {}).map(([meaning, colour]) => (
        <p key={meaning}>
          <Swatch colour={colour} /> {meaning}
        </p>
      ))}
    </section>
  );
}
