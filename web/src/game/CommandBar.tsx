import { HintButton } from "../hints/HintPanel";
import { PaceChoice } from "../settings/Settings";
import { isRepeat } from "../ui/clicks";
import { Glyph } from "../ui/Glyph";
import { listed } from "../ui/words";
import type { Draft } from "./draft";
import type { Mustering } from "./mustering";
import { Orders } from "./Orders";
import { Cite } from "./panels/parts";
import { type Table, useTable } from "./table";
import { total } from "./tally";
import { Sequel, verdict } from "./Victory";

function nextStep(draft: Draft): string {
  const { form, hint } = draft.decision;
  if (form.form === "move") {
    const routes = draft.routes.value;
    if (!Object.keys(form.sources).length) return "No piece is left to move or place.";
    if (draft.mustering.value) return "Choose who goes, in the panel or by their lit zones.";
    if (!draft.origin.value) return hint || "Choose a zone whose pieces are edged in gold.";
    if (!total(draft.counts.value)) return "Choose the pieces to take.";
    if (routes && !Object.keys(routes).length)
      return "These pieces have nowhere to go. Choose a zone to learn why.";
    if (routes?.[draft.origin.value])
      return "Choose a lit zone, or this one again to act where they stand.";
    const handed =
      draft.origin.value === draft.decision.zone || draft.origin.value in (form.trays ?? {});
    return (handed && hint) || "Choose a lit zone to send them there.";
  }
  const usual = {
    choose: "Choose in the panel.",
    counts: "Set the numbers, then confirm.",
    zones: "Choose among the lit zones.",
    cards: "Choose among the cards.",
    agree: "Accept or decline.",
  };
  return hint || usual[form.form];
}

const OUT = "You have no nation left in play. Watch the rest, or take over another seat.";

function isOut({ session, scene }: Table): boolean {
  const seats = scene.nations.flatMap(({ seat }) => seat || []);
  const own = session.people.value;
  return own.length > 0 && seats.length > 0 && !own.some((seat) => seats.includes(seat));
}

/** Whose move it is, in whose colour, and what comes next. */
function status(table: Table): [who: string, headline: string, detail: string] {
  const { session, scene } = table;
  const { result, waiting_for: waited, trouble } = session.view.value;
  const replayed = session.replaying.value;
  const draft = table.draft.value;
  if (replayed) {
    const who = replayed.nation || scene.active || "";
    return [who, table.nation(who)?.name ?? scene.phase, replayed.text];
  }
  if (result) return ["", verdict(table), result.reason];
  if (draft) {
    const { seat, title } = draft.decision;
    const who = table.nation(scene.active)?.seat === seat ? (scene.active ?? seat) : seat;
    const name = table.nation(who)?.name ?? table.seatName(seat);
    return [who, title.includes(name) ? title : `${name} · ${title}`, nextStep(draft)];
  }
  const names = listed(waited.map((seat) => table.seatName(seat)));
  return [waited[0] ?? "", `Waiting for ${names}`, trouble || (isOut(table) ? OUT : scene.phase)];
}

function Send({ mustering }: { mustering: Mustering }) {
  const size = mustering.size.value;
  const [some, none] = mustering.attack ? ["Attack with", "Attack"] : ["Send", "Send"];
  return (
    <button
      type="button"
      class="button primary"
      data-submit
      disabled={!size}
      onClick={(event) => isRepeat(event) || mustering.send()}
    >
      {size ? `${some} ${size}` : none}
    </button>
  );
}

function Answers({ draft }: { draft: Draft }) {
  const table = useTable();
  if (draft.mustering.value) return <Send mustering={draft.mustering.value} />;
  const { buttons = [], optional, form } = draft.decision;
  const { submission, berth } = draft;
  const usual =
    form.form === "choose" ? form.options.find(({ id }) => id === form.usual) : undefined;
  const main = draft.move && !berth ? buttons[0] : usual;
  const ordered = [...buttons.filter((button) => button !== main), ...(main ? [main] : [])];
  return (
    <>
      {ordered.map((button) => (
        <button
          type="button"
          key={button.id}
          class={button === main ? "button primary" : "button"}
          title={button.detail}
          data-option={button.id}
          onClick={(event) => isRepeat(event) || draft.choose(button)}
        >
          {button.label}
        </button>
      ))}
      {berth && (
        <button
          type="button"
          class="button primary"
          onClick={(event) => isRepeat(event) || draft.go(berth)}
        >
          Place in {table.zoneName(berth)}
        </button>
      )}
      {optional && draft.move && (
        <button
          type="button"
          class={main ? "button" : "button primary"}
          onClick={(event) => isRepeat(event) || table.closeOrder()}
        >
          Done
        </button>
      )}
      {submission && (
        <button
          type="button"
          class="button primary"
          data-submit
          disabled={!submission.answer}
          onClick={(event) => isRepeat(event) || draft.submit()}
        >
          {submission.label}
        </button>
      )}
    </>
  );
}

export function CommandBar() {
  const table = useTable();
  const { session } = table;
  const view = session.view.value;
  const draft = table.draft.value;
  const [who, headline, detail] = status(table);
  const lastWord = headline.lastIndexOf(" ") + 1;
  const replaying = session.replaying.value !== null;
  const waitedFor = view.waiting_for.find((seat) => session.people.value.includes(seat));
  const away = waitedFor && !replaying && !table.required.value.length;
  const state = session.busy.value
    ? "busy"
    : replaying
      ? "replaying"
      : view.result
        ? "over"
        : draft
          ? "deciding"
          : "waiting";
  return (
    <footer
      class="commandbar"
      style={{ "--nation": table.colour(who) }}
      data-state={state}
      data-version={view.version}
      data-seat={view.seat}
      data-decision={draft?.decision.id}
    >
      <div class="status" role="status">
        <h2>
          {headline.slice(0, lastWord)}
          <span class="unbroken">
            {headline.slice(lastWord)}{" "}
            <Cite rule={session.replaying.value?.rule ?? draft?.decision.rule} />
          </span>
        </h2>
        <p>{detail}</p>
      </div>
      <div class="commands">
        {view.can_undo && !replaying && (
          <button
            type="button"
            class="button dark"
            aria-label="Undo"
            title="Undo (Ctrl+Z)"
            onClick={() => table.undo()}
          >
            <Glyph name="undo" /> <span class="wide-only">Undo</span>
          </button>
        )}
        <HintButton />
        {!view.result && <Orders />}
        {replaying && <PaceChoice />}
        {replaying && (
          <button type="button" class="button" onClick={() => session.pacer.skip()}>
            <Glyph name="skip" /> Skip
          </button>
        )}
        {!draft && !view.result && isOut(table) && (
          <button
            type="button"
            class="button"
            onClick={() => (table.sheet.value = { kind: "seats" })}
          >
            Take another seat
          </button>
        )}
        {away && (
          <button type="button" class="button" onClick={() => session.endVisit()}>
            Back to {table.seatName(waitedFor)}
          </button>
        )}
        {draft && <Answers draft={draft} />}
        {view.result && (
          <button type="button" class="button dark" onClick={() => session.lookBack(view.version)}>
            Look back
          </button>
        )}
        {view.result && !table.scene.sequel && (
          <a class="button primary" href="#/">
            Play again
          </a>
        )}
        <Sequel />
      </div>
    </footer>
  );
}
