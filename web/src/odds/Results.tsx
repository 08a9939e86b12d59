import { useEffect, useState } from "preact/hooks";
import { request } from "../api/http";
import type { Odds, Question, Remnant, Report, System } from "../api/types";
import { useFetched } from "../ui/useFetched";
import { finely, ResultBar, Rounds, Survivors, scaleOf } from "./Charts";
import type { Calculation } from "./useCalculation";

const WANTED = [50, 60, 70, 80, 90, 95, 99];

interface Props {
  system: System;
  calculation: Calculation;
}

const nameOf = (system: System, kind: string) =>
  system.kinds.find(({ id }) => id === kind)?.name ?? kind;

/** The three chances. On a phone it stays in view while units are added. */
export function Verdict({ calculation }: { calculation: Calculation }) {
  const { report, failure, stale } = calculation;
  const odds = failure ? undefined : report?.odds;
  const cannotAlwaysCapture =
    odds && !report?.armies.sea && odds.attacker_wins - odds.captures >= 0.005;
  const figure = (chance?: number) => (chance === undefined ? "–" : finely(chance));
  return (
    <div class="odds-verdict" role="status" aria-busy={stale && !failure}>
      {failure ? (
        <p class="fault">{failure.message}</p>
      ) : (
        <>
          <dl>
            <div class="attack">
              <dt>
                {cannotAlwaysCapture ? `Wins (captures ${finely(odds.captures)})` : "Attacker wins"}
              </dt>
              <dd>{figure(odds?.attacker_wins)}</dd>
            </div>
            <div class="draw">
              <dt>Draw</dt>
              <dd>{figure(odds?.draw)}</dd>
            </div>
            <div class="defend">
              <dt>Defender wins</dt>
              <dd>{figure(odds?.defender_wins)}</dd>
            </div>
          </dl>
          <ResultBar odds={odds ?? { attacker_wins: 0, defender_wins: 0, draw: 0 }} />
        </>
      )}
    </div>
  );
}

function Left(props: {
  system: System;
  remnant: Remnant;
  side: string;
  title: string;
  scale: number;
}) {
  const { system, remnant, side, title, scale } = props;
  const kept = Object.entries(remnant.survivors)
    .filter(([, mean]) => mean >= 0.05)
    .map(([kind, mean]) => `${mean.toFixed(1)} ${nameOf(system, kind)}`);
  return (
    <section>
      <h3 class={side}>{title} left</h3>
      <Survivors remnant={remnant} side={side} scale={scale} />
      <p>
        On average it loses{" "}
        <b>
          {remnant.cost.toFixed(1)} {system.money}
        </b>{" "}
        and keeps {kept.join(", ") || "next to nothing"}. Wiped out:{" "}
        {finely(remnant.spread[0] ?? 0)}.
      </p>
    </section>
  );
}

function Advice({ system, calculation, wanted }: Props & { wanted: number }) {
  const question: Question = { ...calculation.question, at_least: wanted };
  const { value, failure } = useFetched(() => request<Report>("/api/odds", question), []);
  const found = value?.cheapest;
  if (failure) return <p class="fault">{failure.message}</p>;
  if (!found) return <p class="soft">Searching…</p>;
  const chance = `${finely(found.chance)} to ${found.goal}`;
  if (!found.force.length) return <p>Even the whole attack falls short: {chance}.</p>;
  const units = found.force.map(({ count, marks = [], kind, strength }) =>
    [count, ...marks, nameOf(system, kind), ...(strength ? [`(${strength})`] : [])].join(" "),
  );
  return (
    <p>
      <b>{units.join(", ")}</b>: {found.cost} {system.money}, {chance}.{" "}
      {!found.proven && "A cheaper force may exist. "}
      <button
        type="button"
        class="link"
        onClick={() => calculation.muster({ attack: found.force })}
      >
        Use it
      </button>
    </p>
  );
}

function CheapestForce({ system, calculation }: Props) {
  const [wanted, setWanted] = useState(0);
  useEffect(() => setWanted(0), [calculation.question]);
  return (
    <section>
      <h3>Cheapest force</h3>
      <fieldset class="odds-chips">
        <legend class="soft">The least of these attackers that gives at least</legend>
        {WANTED.map((each) => (
          <button
            type="button"
            key={each}
            aria-pressed={each === wanted}
            onClick={() => setWanted(each)}
          >
            {each}%
          </button>
        ))}
      </fieldset>
      {wanted > 0 && (
        <Advice key={wanted} system={system} calculation={calculation} wanted={wanted} />
      )}
    </section>
  );
}

function methodOf({ method, error }: Odds): string {
  if (method === "exact") return "Exact.";
  return `Sampled, with a standard error of ${(error * 100).toFixed(2)} points.`;
}

export function Results({ system, calculation }: Props) {
  const { report, failure } = calculation;
  const odds = report?.odds;
  if (!odds)
    return <p class="prose soft">Give each side some units, and the odds appear as you go.</p>;
  const scale = scaleOf([odds.attacker, odds.defender, odds.second_wave ?? odds.attacker]);
  return (
    <div class="odds-results" inert={failure !== undefined}>
      <p>
        {!report.armies.sea && (
          <>
            The attacker captures the zone: <b>{finely(odds.captures)}</b>.{" "}
          </>
        )}
        Neither side is left: {finely(odds.both_destroyed)}.{" "}
        <span class="soft">{methodOf(odds)}</span>
      </p>
      <Left system={system} scale={scale} remnant={odds.attacker} side="attack" title="Attackers" />
      {odds.second_wave && (
        <Left
          system={system}
          scale={scale}
          remnant={odds.second_wave}
          side="attack"
          title="Second wave"
        />
      )}
      <Left system={system} scale={scale} remnant={odds.defender} side="defend" title="Defenders" />
      {odds.rounds.length > 1 && (
        <section>
          <h3>Won by each round{odds.second_wave && " of the first wave"}</h3>
          <Rounds rounds={odds.rounds} />
        </section>
      )}
      <CheapestForce system={system} calculation={calculation} />
    </div>
  );
}
