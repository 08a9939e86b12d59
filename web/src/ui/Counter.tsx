import type { Stack } from "../api/types";
import { ICONS, isStarred } from "../icons";
import { initials } from "../map/counters";
import { faded, filled, NO_NATION } from "./colour";

type Props = Partial<Stack> & { icon: string; colour?: string; emblem?: string };

/** A counter or a block, as on the map. */
export function Counter({
  icon,
  colour = NO_NATION,
  emblem,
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
      class={block ? "counter block" : isStarred(icon) ? "counter starred" : "counter"}
      title={label || undefined}
      style={filled(face)}
    >
      <Emblem path={emblem} />
      {strength > 0 && <span class="pips">{"•".repeat(strength)}</span>}
      {path ? (
        <svg class="icon" viewBox="0 0 48 32" aria-hidden="true">
          <path d={path} fill="currentColor" fill-rule="evenodd" />
        </svg>
      ) : (
        initials(icon)
      )}
      {count !== 1 && <b>{count}</b>}
    </span>
  );
}

export function Emblem({ path }: { path?: string }) {
  if (!path) return null;
  return (
    <svg class="emblem" viewBox="-5.5 -5.5 11 11" aria-hidden="true">
      <path d={path} fill="currentColor" fill-rule="evenodd" />
    </svg>
  );
}

export function Swatch({ colour, emblem }: { colour: string; emblem?: string }) {
  return (
    <span class="swatch" style={filled(colour)}>
      <Emblem path={emblem} />
    </span>
  );
}
