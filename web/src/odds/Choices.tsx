import type { Condition, Question, System } from "../api/types";
import { Stepper } from "../ui/Stepper";
import { ListField } from "./Forces";
import type { Calculation } from "./useCalculation";

interface Props {
  system: System;
  calculation: Calculation;
}

export const applies = (condition: Condition, sea: boolean): boolean =>
  sea ? condition.at_sea === true : condition.on_land !== false;

export function Conditions({ system, calculation, sea }: Props & { sea: boolean }) {
  const offered = system.conditions.filter((condition) => applies(condition, sea));
  const chosen = calculation.question.conditions ?? [];
  const toggle = ({ id, heading, exclusive }: Condition) => {
    const rivals = offered.filter(
      (each) => exclusive && each.exclusive && each.heading === heading,
    );
    const others = chosen.filter((each) => each !== id && !rivals.some(({ id }) => id === each));
    calculation.change({ conditions: chosen.includes(id) ? others : [...others, id] });
  };
  return (
    <>
      {[...new Set(offered.map(({ heading }) => heading))].map((heading) => (
        <fieldset key={heading} class="odds-chips">
          <legend class="eyebrow">{heading}</legend>
          {offered
            .filter((condition) => condition.heading === heading)
            .map((condition) => (
              <button
                type="button"
                key={condition.id}
                aria-pressed={chosen.includes(condition.id)}
                onClick={() => toggle(condition)}
              >
                {condition.title}
              </button>
            ))}
        </fieldset>
      ))}
    </>
  );
}

const FLAGS = {
  keep_land: "Keep a land unit to capture with",
  in_order: "Lose units in the order typed",
  low_luck: "Low luck",
} as const;

const RETREATS = [
  ["retreat_after", "Retreat after this many rounds", 50],
  ["retreat_at", "Retreat when down to this many units", 2000],
] as const satisfies [keyof Question, string, number][];

export function Tactics({ system, calculation }: Props) {
  const { question, change } = calculation;
  return (
    <fieldset class="odds-tactics">
      <legend class="eyebrow">Tactics</legend>
      {(Object.keys(FLAGS) as (keyof typeof FLAGS)[])
        .filter((flag) => system.options.includes(flag))
        .map((flag) => (
          <label key={flag}>
            {FLAGS[flag]}
            <input
              type="checkbox"
              checked={question[flag] ?? false}
              onChange={(event) => change({ [flag]: event.currentTarget.checked })}
            />
          </label>
        ))}
      {system.options.includes("retreat") &&
        RETREATS.map(([key, title, most]) => (
          <div key={key}>
            {title}
            <Stepper
              label={`(${title})`}
              value={question[key] ?? 0}
              most={most}
              onChange={(value) => change({ [key]: value })}
            />
          </div>
        ))}
      {system.options.includes("second_wave") && (
        <ListField
          system={system}
          calculation={calculation}
          list="second_wave"
          title="A second wave attacks what is left"
        />
      )}
    </fieldset>
  );
}
