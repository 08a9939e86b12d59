import type { Stack } from "../api/types";
import { ICONS } from "../icons";
import { faded, initials } from "../map/counters";
import { inkOn, NO_NATION } from "../map/palette";

type Props = Partial<Stack> & { icon: string; colour?: string };

/** A counter or a block, as on the map. */
export function Counter({
  icon,
  colour = NO_NATION,
  count = 1,
  label,
  spent,
  block,
  strength = 0,
}: Props) {
  const face = spent ? faded(colour) : colour;
  const path = ICONS[icon];
  return (
    <span
      class={block ? "counter block" : "counter"}
      title={label || undefined}
      style={{ backgroundColor: face, color: inkOn(face) }}
    >
      {strength > 0 && <span class="pips">{"•".repeat(strength)}</span>}
      {path ? (
        <svg viewBox="0 0 48 32" aria-hidden="true">
          <path d={path} fill="currentColor" fill-rule="evenodd" />
        </svg>
      ) : (
        initials(icon)
      )}
      {count !== 1 && <b>{count}</b>}
    </span>
  );
}

export function Swatch({ colour }: { colour: string }) {
  return <span class="swatch" style={{ background: colour }} />;
}
