import type { ComponentChildren } from "preact";
import type { Forecast, Roll, Stack } from "../../api/types";
import { clamp } from "../../map/geometry";
import { Counter } from "../../ui/Counter";
import { sum } from "../../ui/lists";
import { percent } from "../../ui/words";
import { useTable } from "../table";

/** The mark that opens the rule behind something. */
export function Cite({ rule }: { rule?: string }) {
  const table = useTable();
  if (!rule) return null;
  return (
    <button
      type="button"
      class="cite"
      title="Read the rule"
      aria-label="Read the rule"
      onClick={() => table.cite(rule)}
    >
      §
    </button>
  );
}

export function Meter({ share, colour }: { share: number; colour?: string }) {
  return (
    <span class="meter">
      <span style={{ width: `${clamp(share, 0, 1) * 100}%`, background: colour }} />
    </span>
  );
}

export function Piece({ stack }: { stack: Stack }) {
  return <Counter {...stack} {...useTable().livery(stack.nation)} />;
}

interface ZoneButtonProps {
  zone: string;
  kind?: string;
  option?: string;
  pressed?: boolean;
  onClick(): void;
  children: ComponentChildren;
}

/** A button that marks its zone on the map while the mouse is over it. */
export function ZoneButton({
  zone,
  kind = "",
  option,
  pressed,
  onClick,
  children,
}: ZoneButtonProps) {
  const { hovered } = useTable();
  return (
    <button
      type="button"
      class={`zone-button ${kind}`}
      data-zone={zone}
      data-option={option}
      aria-pressed={pressed}
      onPointerEnter={({ pointerType }) => (hovered.value = pointerType === "mouse" ? zone : "")}
      onPointerLeave={() => (hovered.value = "")}
      onClick={() => {
        hovered.value = "";
        onClick();
      }}
    >
      {children}
    </button>
  );
}

export function Dice({ rolls = [] }: { rolls?: Roll[] }) {
  const table = useTable();
  return (
    <>
      {rolls.map(({ faces, sides, at, high, label, nation }, row) => (
        <span
          key={row}
          class="roll"
          style={nation ? { "--nation": table.colour(nation) } : undefined}
        >
          <small>
            {label} {at != null && `${high ? "≥" : "≤"}${at}`}
          </small>
          {faces.map((face, place) => {
            const hit = at != null && (high ? face >= at : face <= at);
            return (
              <span
                key={place}
                class={`die d${sides} ${hit ? "hit" : ""}`}
                title={hit ? "A hit" : undefined}
              >
                {face}
              </span>
            );
          })}
          {at == null && faces.length > 1 && <b>= {sum(faces)}</b>}
        </span>
      ))}
    </>
  );
}

export function Odds({ forecast }: { forecast: Forecast }) {
  const { attacker_wins: attacker, defender_wins: defender, draw, method, notes = [] } = forecast;
  return (
    <div class="forecast" title={`Method: ${method}`}>
      <span>
        Attacker <b>{percent(attacker)}</b>
      </span>
      {draw >= 0.005 && <span class="soft">neither {percent(draw)}</span>}
      <span>
        Defender <b>{percent(defender)}</b>
      </span>
      <span class="meter">
        <span style={{ width: `${attacker * 100}%`, background: "var(--red)" }} />
        <span style={{ width: `${draw * 100}%`, background: "none" }} />
        <span style={{ width: `${defender * 100}%`, background: "var(--blue)" }} />
      </span>
      {notes.length > 0 && <small class="soft">{notes.join(" ")}</small>}
    </div>
  );
}

export function Chance({ odds }: { odds?: Forecast }) {
  return odds ? <b title="The attacker's chance to win">{percent(odds.attacker_wins)}</b> : null;
}
