import { useState } from "preact/hooks";
import type { Advice, Hint } from "../api/types";
import { useTable } from "../game/table";
import { isRepeat } from "../ui/clicks";
import { Glyph, Tool } from "../ui/Glyph";
import { narrow } from "../ui/preferences";
import "./hints.css";

const LONG = 110;

export function HintButton() {
  const { hints } = useTable();
  if (!hints.possible.value) return null;
  return (
    <button
      type="button"
      class="button dark hint-button"
      aria-label="Hint"
      title="What would a bot do here? (H)"
      aria-pressed={!!hints.hint.value}
      aria-busy={hints.thinking.value}
      onClick={() => hints.toggle()}
    >
      <Glyph name="hint" /> <span class="wide-only">Hint</span>
    </button>
  );
}

function Part({ advice }: { advice: Advice }) {
  const { hints } = useTable();
  const singled = hints.singled.value === advice;
  return (
    <li>
      <button
        type="button"
        aria-expanded={singled}
        onClick={() => hints.look(singled ? null : advice)}
      >
        <Glyph name={singled ? "down" : "right"} /> {advice.reason}
      </button>
      {singled && (
        <ul class="deeds">
          {advice.deeds.map((deed, place) => (
            <li key={place}>{deed}</li>
          ))}
        </ul>
      )}
    </li>
  );
}

function Shown({ hint }: { hint: Hint }) {
  const { hints } = useTable();
  const plan = hint.actions.length > 1;
  const [listed, setListed] = useState(!narrow.matches);
  const { filling } = hints;
  return (
    <section class="panel paper hint" aria-label="Hint">
      <header>
        <h3>The {hint.bot} bot's hint</h3>
        {plan && (
          <Tool
            glyph={listed ? "down" : "up"}
            label={listed ? "Hide the moves" : "List the moves"}
            onClick={() => {
              setListed(!listed);
              hints.look(null);
            }}
          />
        )}
      </header>
      <div class="scroller" role="status">
        <p class={hint.summary.length > LONG ? "summary long" : "summary"}>{hint.summary}</p>
        {hint.warnings.map((warning) => (
          <p key={warning} class="caution">
            {warning}
          </p>
        ))}
        {plan && listed ? (
          <ul class="advice">
            {hint.advice.map((advice) => (
              <Part key={advice.reason} advice={advice} />
            ))}
          </ul>
        ) : (
          <p class="reason">{hint.advice[0]?.reason}</p>
        )}
        {hint.partial && <small class="soft">Then ask again for the rest of the phase.</small>}
      </div>
      <div class="row closing shortcuts">
        <button type="button" class="button" onClick={() => hints.drop()}>
          Ignore
        </button>
        {filling && (
          <button type="button" class="button" onClick={filling}>
            Change it first
          </button>
        )}
        <button
          type="button"
          class="button primary"
          onClick={(event) => isRepeat(event) || hints.accept()}
        >
          {plan ? "Accept the plan" : "Accept"}
        </button>
      </div>
    </section>
  );
}

export function HintPanel() {
  const hint = useTable().hints.hint.value;
  return hint && <Shown hint={hint} />;
}
