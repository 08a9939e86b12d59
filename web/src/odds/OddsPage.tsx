import { useEffect, useState } from "preact/hooks";
import { request } from "../api/http";
import type { Question, System, Troop } from "../api/types";
import { Compiling } from "../ui/Compiling";
import { Picker } from "../ui/Picker";
import { useFetched } from "../ui/useFetched";
import { applies, Conditions, Tactics } from "./Choices";
import { ListField, UnitRows } from "./Forces";
import { NO_TROOPS, queryOf } from "./question";
import { Results, Verdict } from "./Results";
import { useCalculation } from "./useCalculation";
import "./odds.css";

const PLAIN: Partial<Question> = {
  conditions: [],
  in_order: false,
  keep_land: false,
  low_luck: false,
  retreat_after: 0,
  retreat_at: 0,
};

const isPlain = (question: Question) =>
  queryOf(question) === queryOf({ ...question, ...PLAIN, second_wave: "" });

function Share({ question }: { question: Question }) {
  const [shown, setShown] = useState<"" | "copied" | "link">("");
  useEffect(() => setShown(""), [question]);
  // Browsers keep the clipboard from pages that are served without TLS on a home network.
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(location.href);
      setShown("copied");
    } catch {
      setShown("link");
    }
  };
  return (
    <>
      <button type="button" class="button small" onClick={copy}>
        {shown === "copied" ? "Copied" : "Copy link"}
      </button>
      {shown === "link" && (
        <input
          class="odds-link"
          aria-label="Link to this battle"
          readOnly
          value={location.href}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
    </>
  );
}

function Calculator({ systems, first }: { systems: System[]; first: System }) {
  const calculation = useCalculation(first.id);
  const { question, troops, report, muster } = calculation;
  const system = systems.find(({ id }) => id === question.system) ?? first;
  const inferred = report?.armies.sea && [...troops.attack, ...troops.defend].length > 0;
  const [chosenFor, setChosenFor] = useState<typeof report>();
  const sea = Boolean(question.sea || (inferred && chosenFor !== report));
  const props = { system, calculation };
  // On a phone they are folded away, to bring the charts nearer, unless the link sets any.
  const [unfolded] = useState(() => innerWidth > 760 || !isPlain(question));

  const moveTo = (sea: boolean) => {
    const fit = (list: Troop[]) =>
      list
        .filter(({ kind }) =>
          system.kinds.some((k) => k.id === kind && (sea ? k.at_sea : k.on_land)),
        )
        .map((troop) => ({ ...troop, group: undefined }));
    const conditions = system.conditions
      .filter((each) => applies(each, sea) && question.conditions?.includes(each.id))
      .map(({ id }) => id);
    setChosenFor(report);
    muster(
      { ...NO_TROOPS, attack: fit(troops.attack), defend: fit(troops.defend) },
      { sea, conditions },
    );
  };
  const swap = () =>
    muster({
      ...NO_TROOPS,
      attack: troops.defend,
      defend: troops.attack.map((troop) => ({ ...troop, group: undefined })),
    });

  return (
    <div class="odds-page">
      <Picker
        label="Game"
        look="tabs"
        choices={systems.map(({ id, title }) => [id, title])}
        picked={question.system}
        onPick={(id) => muster(NO_TROOPS, { ...PLAIN, system: id, sea: false })}
      />
      <div class="odds-answer">
        <Verdict calculation={calculation} />
        <Results {...props} />
      </div>
      <div class="odds-question">
        <div class="row">
          <Picker
            label="Where"
            choices={[
              [false, "Land"],
              [true, "Sea"],
            ]}
            picked={sea}
            onPick={moveTo}
          />
          <button type="button" class="button small" onClick={swap}>
            Swap
          </button>
          <button
            type="button"
            class="button small"
            onClick={() => muster(NO_TROOPS, { ...PLAIN, sea })}
          >
            Clear
          </button>
          <Share question={question} />
        </div>
        <div class="odds-lists">
          <ListField {...props} list="attack" title="Attacker" />
          <ListField {...props} list="defend" title="Defender" />
        </div>
        <UnitRows {...props} sea={sea} />
        {system.hint && <p class="soft odds-hint">{system.hint}</p>}
        <details class="odds-more" open={unfolded}>
          <summary>{system.conditions.length ? "Conditions and tactics" : "Tactics"}</summary>
          <Conditions {...props} sea={sea} />
          <Tactics {...props} />
        </details>
      </div>
    </div>
  );
}

export function OddsPage() {
  const { value: systems, failure } = useFetched(() => request<System[]>("/api/odds"), []);
  return (
    <>
      <h1 class="unseen">Battle odds</h1>
      <Compiling />
      {failure && <p class="fault">{failure.message}</p>}
      {systems?.[0] && <Calculator systems={systems} first={systems[0]} />}
    </>
  );
}
