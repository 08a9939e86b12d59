import type { Action, Go, Share } from "../api/types";
import type { Draft } from "../game/draft";
import type { Table } from "../game/table";

/** The next click on the way to an answer. */
export interface Gesture {
  words: string;
  /** Selectors, of which the first that finds a control is pointed at. */
  controls?: string[];
  zone?: string;
  /** What the map should show meanwhile. */
  view?: string[];
}

const verb = matchMedia("(pointer: coarse)").matches ? "Tap" : "Click";
const marked = (name: string, id: string) => `[data-${name}="${CSS.escape(id)}"]`;

const submit = (draft: Draft, lead = ""): Gesture => ({
  words: `${lead}Press “${draft.submission?.label}”.`,
  controls: ["[data-submit]"],
});

function toShare(draft: Draft, { counts: wanted }: Share): Gesture {
  const { form } = draft.decision;
  const items = form.form === "counts" ? form.items : [];
  const lack = (id: string) => (wanted[id] ?? 0) - (draft.counts.value[id] ?? 0);
  const extra = items.find(({ id }) => lack(id) < 0);
  if (extra && draft.submission?.answer) return submit(draft, "Your own choice will do too. ");
  const item = extra ?? items.find(({ id }) => lack(id) > 0);
  if (!item) return submit(draft);
  const [count, row] = [lack(item.id), marked("item", item.id)];
  return {
    words: count > 0 ? `Add ${count} × ${item.label}.` : `Take off ${-count} × ${item.label}.`,
    controls: [`${row} .stepper .tool:${count > 0 ? "last" : "first"}-child`, row],
  };
}

function toGo(table: Table, draft: Draft, { origin, to, pieces }: Go): Gesture {
  const tray = origin in (draft.move?.trays ?? {});
  const view = tray ? [to] : [origin, to];
  const [held, mustering] = [draft.origin.value, draft.mustering.value];
  if (mustering?.to === to && mustering.takesFrom(origin))
    return { words: "Press the red button to send them.", controls: ["[data-submit]"], view };
  if (mustering?.to === to) {
    const controls = [`${marked("origin", origin)} > .thing`];
    return { words: `Tick ${table.zoneName(origin)}.`, controls, view };
  }
  if (mustering) return putAway("Close this panel to go on.");
  if (held === origin && Object.keys(pieces).some((id) => draft.counts.value[id]))
    return { words: `${verb} ${table.zoneName(to)}.`, zone: to, view };
  if (held === origin || tray)
    return {
      words: "Take all the pieces in hand.",
      controls: [".decision .shortcuts .link"],
      view,
    };
  if (held) return putAway("Put these pieces down first.");
  return { words: `${verb} ${table.zoneName(origin)} to pick up its pieces.`, zone: origin, view };
}

const putAway = (words: string): Gesture => ({
  words,
  controls: [".decision > header .tool:last-child"],
});

export function nextGesture(table: Table, { decision: id, answer }: Action): Gesture | null {
  const draft = table.draft.value;
  const decision = table.decisions.value.find((each) => each.id === id);
  if (!draft || !decision) return null;
  if (draft.decision.id !== id) {
    if (!decision.optional) return putAway("Close this panel to go on.");
    const controls = [marked("order", id), '.commandbar [aria-label="Orders"]'];
    return { words: `Open Orders, and choose “${decision.title}”.`, controls };
  }
  const { form, buttons = [] } = decision;
  switch (answer.answer) {
    case "pick": {
      const options = form.form === "choose" ? form.options : [];
      const option = [...buttons, ...options].find((each) => each.id === answer.option);
      return {
        words: `Press “${option?.label}”.`,
        controls: [marked("option", answer.option)],
        view: option?.zone ? [option.zone] : undefined,
      };
    }
    case "share":
      return toShare(draft, answer);
    case "go":
      return toGo(table, draft, answer);
    case "select": {
      const next = answer.ids.find((each) => !draft.picked.value.includes(each));
      if (!next) return submit(draft);
      if (form.form !== "cards")
        return { words: `${verb} ${table.zoneName(next)}.`, zone: next, view: [next] };
      const title = form.cards.find((card) => card.id === next)?.title;
      return { words: `${verb} the card “${title}”.`, controls: [marked("card", next)] };
    }
    case "reply":
      return { words: "Accept or decline." };
  }
}
