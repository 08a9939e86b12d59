import { useEffect, useState } from "preact/hooks";
import { DialsForm } from "../editing/DialsForm";
import { DiceForm } from "../editing/DiceForm";
import { Request } from "../friends/Requests";
import { AskedTogether } from "../friends/StandingOrders";
import { HintPanel } from "../hints/HintPanel";
import { Fold, Tool } from "../ui/Glyph";
import { Picker } from "../ui/Picker";
import type { Draft } from "./draft";
import { CountsForm } from "./forms/CountsForm";
import { MoveForm } from "./forms/MoveForm";
import { MusterForm } from "./forms/MusterForm";
import { Offers, Replies } from "./forms/Offers";
import { CardsForm, ChooseForm, ZonesForm } from "./forms/Picks";
import { Battle } from "./panels/Battle";
import { Report } from "./panels/Report";
import { useTable } from "./table";

function Form({ draft }: { draft: Draft }) {
  const { id, form } = draft.decision;
  switch (form.form) {
    case "choose":
      return <ChooseForm draft={draft} form={form} />;
    case "counts":
      if (id === "editing") return <DialsForm draft={draft} form={form} />;
      if (id === "real-dice") return <DiceForm draft={draft} form={form} />;
      return <CountsForm draft={draft} form={form} />;
    case "move":
      if (draft.mustering.value)
        return <MusterForm mustering={draft.mustering.value} form={form} />;
      return <MoveForm draft={draft} form={form} />;
    case "zones":
      return <ZonesForm draft={draft} form={form} />;
    case "cards":
      return <CardsForm draft={draft} form={form} />;
    case "agree":
      return <Replies decision={draft.decision} />;
  }
}

function DecisionPanel({ draft }: { draft: Draft }) {
  const table = useTable();
  const { id, title, optional, form, routine } = draft.decision;
  const [folded, setFolded] = useState(false);
  const origin = draft.origin.value;
  const mustering = draft.mustering.value;
  useEffect(() => setFolded(false), [id, origin, mustering]);
  const required = table.required.value;
  const source = draft.move && origin && (draft.move.trays?.[origin] ?? table.zoneName(origin));
  const target =
    mustering && `${mustering.attack ? "Attack" : "Send to"} ${table.zoneName(mustering.to)}`;
  const held = draft.move && draft.holding;
  const idle = !optional && draft.move && !origin && !mustering;
  const many =
    form.form === "counts"
      ? id !== "real-dice" && form.items.filter(({ zone }) => !zone).length > 12
      : form.form === "cards" && form.cards.length > 6;
  return (
    <section
      class={`panel paper decision ${many ? "wide" : ""} ${idle ? "idle" : ""} ${mustering ? "mustering" : ""}`}
      aria-label={title}
      data-form={form.form}
    >
      {required.length > 1 && !optional && (
        <Picker
          label="Decisions"
          look="tabs"
          choices={required.map((each) => [each, each.title])}
          picked={required.find((each) => each.id === id)}
          onPick={(each) => each && table.open(each)}
        />
      )}
      <header>
        <h3>{target || source || title}</h3>
        <Fold folded={folded} onChange={setFolded} />
        {(held || optional) && (
          <Tool
            glyph="close"
            label={held ? "Put the pieces down" : "Close"}
            onClick={() => (held ? draft.putDown() : table.closeOrder())}
          />
        )}
      </header>
      {!folded && <Form key={`${id} ${title}`} draft={draft} />}
      {!folded && routine && table.friends.shared.value && <AskedTogether routine={routine} />}
    </section>
  );
}

/** The papers that lie over the map: offers, the battle, and the decision in hand. */
export function Dock() {
  const table = useTable();
  const draft = table.draft.value;
  const { battle } = table.scene;
  const form = draft?.decision.form;
  const things =
    form?.form === "choose"
      ? form.options.filter(({ id }) => id !== form.usual)
      : form?.form === "move"
        ? Object.keys(form.sources)
        : null;
  const bare =
    things?.length === 0 && !draft?.decision.optional && table.required.value.length === 1;
  return (
    <div class="dock">
      <Request />
      <Offers />
      {battle ? <Battle battle={battle} /> : <Report />}
      {draft && !bare && <DecisionPanel draft={draft} />}
      <HintPanel />
    </div>
  );
}
