import { useState } from "preact/hooks";
import type { Cards, Choose, Zones } from "../../api/types";
import { CardFace } from "../../ui/CardFace";
import { Counter, Swatch } from "../../ui/Counter";
import { Filter } from "../../ui/Filter";
import { matches } from "../../ui/words";
import type { Draft } from "../draft";
import { Chance, ZoneButton } from "../panels/parts";
import { useTable } from "../table";

export function ChooseForm({ draft, form }: { draft: Draft; form: Choose }) {
  const table = useTable();
  const [query, setQuery] = useState("");
  const clicked = draft.origin.value;
  const options = form.options.filter(
    ({ id, zone, label, detail = "" }) =>
      id !== form.usual && (!clicked || zone === clicked) && matches(`${label} ${detail}`, query),
  );
  return (
    <>
      <Filter among={form.options.length} query={query} onChange={setQuery} />
      <div class="scroller options">
        {options.map((option) => {
          const { id, label, detail, icon, nation, zone = "" } = option;
          const odds = table.scene.battle
            ? undefined
            : table.forecasts.value.find((each) => each.zone === zone);
          return (
            <ZoneButton
              key={id}
              zone={zone}
              kind="option"
              option={id}
              onClick={() => draft.choose(option)}
            >
              {icon ? (
                <Counter icon={icon} {...table.livery(nation || table.scene.active)} />
              ) : (
                nation && <Swatch {...table.livery(nation)} />
              )}
              <span class="wording">
                <b>{label}</b>
                {detail && <small>{detail}</small>}
              </span>
              <Chance odds={odds} />
            </ZoneButton>
          );
        })}
        {clicked && (
          <button type="button" class="link" onClick={() => draft.putDown()}>
            Show every choice
          </button>
        )}
      </div>
    </>
  );
}

function Wanted({ form, picked }: { form: Zones | Cards; picked: number }) {
  const { least = 1, most = 1 } = form;
  if (least === 1 && most === 1) return null;
  const wanted = least === most ? most : least ? `${least} to ${most}` : `up to ${most}`;
  return (
    <p class="shortcuts soft">
      Pick {wanted}. Picked: <b>{picked}</b>
    </p>
  );
}

export function ZonesForm({ draft, form }: { draft: Draft; form: Zones }) {
  const table = useTable();
  const picked = draft.picked.value;
  return (
    <>
      <div class="scroller zone-list">
        {form.zones.map((zone) => (
          <ZoneButton
            key={zone}
            zone={zone}
            pressed={picked.includes(zone)}
            onClick={() => draft.toggle(zone)}
          >
            {table.zoneName(zone)}
          </ZoneButton>
        ))}
      </div>
      <Wanted form={form} picked={picked.length} />
    </>
  );
}

export function CardsForm({ draft, form }: { draft: Draft; form: Cards }) {
  const picked = draft.picked.value;
  return (
    <>
      <div class="scroller cards">
        {form.cards.map((card) => (
          <button
            type="button"
            key={card.id}
            data-card={card.id}
            aria-pressed={picked.includes(card.id)}
            onClick={() => draft.toggle(card.id)}
          >
            <CardFace card={card} />
          </button>
        ))}
      </div>
      <Wanted form={form} picked={picked.length} />
    </>
  );
}
