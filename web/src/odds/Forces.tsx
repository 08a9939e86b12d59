import { useState } from "preact/hooks";
import type { Kind, System } from "../api/types";
import { Counter } from "../ui/Counter";
import { Stepper } from "../ui/Stepper";
import { capitalised } from "../ui/words";
import { countOf, type List, withOneFewer, withOneMore } from "./question";
import type { Calculation } from "./useCalculation";

const MOST_UNITS = 2000;
const COLOURS: Record<List, string> = {
  attack: "#a8321f",
  bombard: "#a8321f",
  second_wave: "#a8321f",
  defend: "#274f73",
};
const ROLES: Record<List, string> = {
  attack: "attacking",
  bombard: "bombarding",
  second_wave: "second-wave",
  defend: "defending",
};

interface Props {
  system: System;
  calculation: Calculation;
}

/** A list to type in. Under it are the units as they were read; a tap takes one away. */
export function ListField(props: Props & { list: List; title: string }) {
  const { system, calculation, list, title } = props;
  const troops = calculation.troops[list];
  const blocks = system.kinds.some((kind) => kind.strength);
  return (
    <div class={`odds-list ${list}`}>
      <label>
        <span class="eyebrow">{title}</span>
        <input
          value={calculation.question[list] ?? ""}
          placeholder={blocks ? "2 inf:3, tank:4" : "6 inf, 2 art, fighter"}
          autocapitalize="off"
          autocomplete="off"
          spellcheck={false}
          onInput={(event) => calculation.change({ [list]: event.currentTarget.value }, true)}
        />
      </label>
      <div class="odds-troops">
        {troops.map((troop, place) => {
          const kind = system.kinds.find(({ id }) => id === troop.kind);
          const name = [...(troop.marks ?? []), kind?.name].join(" ");
          return (
            <button
              type="button"
              key={`${place} ${troop.kind}`}
              class={troop.group !== troops[place - 1]?.group && place ? "next-group" : ""}
              onClick={() => calculation.muster({ [list]: withOneFewer(troops, troop) })}
            >
              <span class="unseen">
                Take away one {ROLES[list]} {name}
              </span>
              <Counter
                icon={kind?.icon ?? ""}
                colour={COLOURS[list]}
                label={name}
                count={troop.count}
                block={blocks}
                strength={troop.strength}
                spent={troop.marks?.includes("damaged")}
              />
            </button>
          );
        })}
      </div>
    </div>
  );
}

function Adder({ kind, list, calculation }: { kind: Kind; list: List; calculation: Calculation }) {
  const troops = calculation.troops[list];
  const label = `${ROLES[list]} ${kind.name}`;
  const add = (strength?: number) =>
    calculation.muster({ [list]: withOneMore(troops, kind.id, strength) });
  if (kind.strength)
    return (
      <span class="odds-strengths">
        {Array.from({ length: kind.strength }, (_, place) => place + 1).map((strength) => (
          <button
            type="button"
            key={strength}
            aria-label={`Add ${label} of strength ${strength}`}
            onClick={() => add(strength)}
          >
            {strength}
          </button>
        ))}
      </span>
    );
  const count = countOf(troops, kind.id);
  const last = troops.filter((troop) => troop.kind === kind.id).at(-1);
  return (
    <span class={count ? "" : "odds-none"}>
      <Stepper
        label={label}
        value={count}
        most={MOST_UNITS}
        onChange={(value) =>
          value > count ? add() : calculation.muster({ [list]: withOneFewer(troops, last) })
        }
      />
    </span>
  );
}

/** A row for each kind of unit, with the attacker on the left and the defender on the right. */
export function UnitRows({ system, calculation, sea }: Props & { sea: boolean }) {
  const [all, setAll] = useState(false);
  const { attack, defend, bombard } = calculation.troops;
  const used = new Set([...attack, ...defend, ...bombard].map((troop) => troop.kind));
  const shown = (kind: Kind) => all || kind.common !== false || used.has(kind.id);
  const fighting = system.kinds.filter((kind) => (sea ? kind.at_sea : kind.on_land));
  const offshore = system.kinds.filter((kind) => !sea && kind.bombards);
  const name = (kind: Kind) => (
    <span class="odds-name">
      <Counter icon={kind.icon ?? ""} colour="#e7dbbc" />
      {capitalised(kind.name)}
    </span>
  );
  return (
    <div class="odds-rows">
      {fighting.filter(shown).map((kind) => (
        <div key={kind.id}>
          <Adder kind={kind} list="attack" calculation={calculation} />
          {name(kind)}
          <Adder kind={kind} list="defend" calculation={calculation} />
        </div>
      ))}
      {offshore.filter(shown).map((kind) => (
        <div key={kind.id}>
          <Adder kind={kind} list="bombard" calculation={calculation} />
          {name(kind)}
          <small class="soft">bombards</small>
        </div>
      ))}
      {[...fighting, ...offshore].some((kind) => kind.common === false) && (
        <button type="button" class="link" onClick={() => setAll(!all)}>
          {all ? "Show the common units" : "Show all units"}
        </button>
      )}
    </div>
  );
}
