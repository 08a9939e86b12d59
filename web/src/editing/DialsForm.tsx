import { useState } from "preact/hooks";
import type { Counts, Item } from "../api/types";
import type { Draft } from "../game/draft";
import { useTable } from "../game/table";
import { Counter, Swatch } from "../ui/Counter";
import { Filter } from "../ui/Filter";
import { Tool } from "../ui/Glyph";
import { groupBy } from "../ui/lists";
import { matches } from "../ui/words";

function Dial({ draft, item, was }: { draft: Draft; item: Item; was: number }) {
  const table = useTable();
  const { id, label, icon, nation, most } = item;
  const value = draft.counts.value[id] ?? 0;
  const set = (to: number) => {
    const within = Math.max(0, Math.min(most, Math.trunc(to) || 0));
    draft.counts.value = { ...draft.counts.value, [id]: within };
  };
  const livery = table.livery(nation);
  return (
    <li class={value === was ? "item" : "item taken"} data-item={id}>
      <span class="thing">
        {icon ? <Counter icon={icon} {...livery} /> : nation && <Swatch {...livery} />}
        <span class="wording">
          <b>{label}</b>
          {value !== was && <small>was {was}</small>}
        </span>
      </span>
      <span class="stepper">
        <Tool
          glyph="minus"
          label={`Fewer ${label}`}
          disabled={!value}
          onClick={() => set(value - 1)}
        />
        <input
          class="dial"
          inputMode="numeric"
          aria-label={label}
          value={value}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget }) => set(Number(currentTarget.value))}
          onKeyDown={({ key }) => key === "Enter" && draft.submit()}
        />
        <Tool
          glyph="plus"
          label={`More ${label}`}
          disabled={value >= most}
          onClick={() => set(value + 1)}
        />
      </span>
    </li>
  );
}

/** The editor's numbers, which can be typed as well as stepped. */
export function DialsForm({ draft, form }: { draft: Draft; form: Counts }) {
  const [query, setQuery] = useState("");
  const items = form.items.filter(({ label }) => matches(label, query));
  return (
    <>
      <Filter among={form.items.length} query={query} onChange={setQuery} />
      <div class="scroller">
        {groupBy(items, ({ group = "" }) => group).map(([group, own]) => (
          <details key={group} open>
            <summary hidden={!group}>{group}</summary>
            <ul class="items">
              {own.map((item) => (
                <Dial
                  key={item.id}
                  draft={draft}
                  item={item}
                  was={form.suggested?.[item.id] ?? 0}
                />
              ))}
            </ul>
          </details>
        ))}
      </div>
    </>
  );
}
