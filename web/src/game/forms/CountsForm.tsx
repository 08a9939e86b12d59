import { useEffect, useRef } from "preact/hooks";
import type { Counts, Item, Limit } from "../../api/types";
import { groupBy, sum } from "../../ui/lists";
import type { Draft } from "../draft";
import { Meter } from "../panels/parts";
import { useTable } from "../table";
import {
  budgetOf,
  displacing,
  exceeded,
  oneMore,
  type Tally,
  toppedUp,
  total,
  used,
} from "../tally";
import { ItemRow, listClass } from "./ItemRow";

/** With more groups than this, each starts folded. */
const MOST_OPEN_GROUPS = 7;

function Gauge({ limit, counts, main }: { limit: Limit; counts: Tally; main: boolean }) {
  const { label, most, least = 0 } = limit;
  const spent = used(limit, counts);
  // Where only a least is asked for, as with a price, what is left over does not matter.
  const goal = least > 0 ? least : most;
  const note =
    spent < least
      ? `${least - spent} more needed`
      : spent > most
        ? `${spent - most} too many`
        : least > 0 || !main
          ? ""
          : `${most - spent} left`;
  return (
    <div class={spent < least || spent > most ? "gauge wrong" : "gauge"}>
      <span>
        {label}: <b>{spent}</b> of {goal}
        {goal < most && " needed"}
      </span>
      <b>{note}</b>
      <Meter share={Math.min(1, spent / (goal || 1))} />
    </div>
  );
}

export function CountsForm({ draft, form }: { draft: Draft; form: Counts }) {
  const table = useTable();
  const { items, limits = [], suggested = {} } = form;
  const counts = draft.counts.value;
  const clicked = draft.origin.value;
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const group = list.current?.querySelector<HTMLDetailsElement>(".clicked");
    if (!group) return;
    group.open = true;
    group.scrollIntoView({ block: "start" });
  }, [clicked]);
  useEffect(() => {
    if (table.scene.battle)
      list.current?.querySelector(".taken")?.scrollIntoView({ block: "center" });
  }, [draft]);
  const shown = limits.filter((limit) => {
    const spent = used(limit, counts);
    return limit.shown !== false || spent > limit.most || spent < (limit.least ?? 0);
  });
  const budget = budgetOf(form);
  const ticks = items.every(({ most }) => most === 1);
  const again = toppedUp(form, {}, draft.lastTime?.value ?? {});
  const groups = groupBy(items, ({ group = "" }) => group);
  const folded = (item?: Item) => groups.length > MOST_OPEN_GROUPS && !!item?.zone;
  // What was only suggested, and is folded away, gives way to what the player asks for.
  const yielding = items.filter((item) => folded(item) && counts[item.id] === suggested[item.id]);
  const set = (next: Tally | null) => {
    table.session.problem.value = null;
    if (next) draft.counts.value = next;
  };
  const explain = (item: Item) => {
    const limit = exceeded(form, { ...counts, [item.id]: (counts[item.id] ?? 0) + 1 });
    const cause = limit
      ? `${limit.label}: ${used(limit, counts)} of ${limit.most} used.`
      : `The most is ${item.most}.`;
    table.session.problem.value = {
      message: `${item.label}: no more. ${cause}`,
      rule: draft.decision.rule,
    };
  };
  const rows = (own: Item[]) => (
    <ul class={budget ? "items" : listClass(items, !!table.scene.battle)}>
      {own.map((item) => {
        const count = counts[item.id] ?? 0;
        const more = oneMore(form, counts, item) ?? displacing(form, counts, item, yielding);
        const change = (to: number) => set(to > count ? more : { ...counts, [item.id]: to });
        return (
          <ItemRow
            key={item.id}
            item={item}
            count={count}
            canAdd={!!more}
            price={budget?.weights[item.id]}
            onChange={change}
            tick={ticks}
            onPress={(shifted) => {
              if (ticks && count) change(0);
              else if (!more) explain(item);
              else set(shifted ? toppedUp(form, counts, { [item.id]: item.most }) : more);
            }}
          />
        );
      })}
    </ul>
  );
  return (
    <>
      <div class="gauges">
        {shown.map((limit) => (
          <Gauge key={limit.label} limit={limit} counts={counts} main={limit === shown[0]} />
        ))}
      </div>
      <div class="scroller" ref={list}>
        {groups.map(([group, own]) => {
          const zone = own[0]?.zone ?? "";
          const chosen = own.filter(({ id }) => counts[id]);
          const taken = sum(chosen.map(({ id }) => counts[id] ?? 0));
          if (!group) return rows(own);
          return (
            <details
              key={group}
              open={!folded(own[0])}
              class={clicked && own.some((item) => item.zone === clicked) ? "clicked" : ""}
            >
              <summary
                onPointerEnter={() => (table.hovered.value = zone)}
                onPointerLeave={() => (table.hovered.value = "")}
              >
                {group} {taken > 0 && <small class="badge">{taken}</small>}
                {folded(own[0]) && (
                  <span class="chosen">{chosen.map(({ label }) => label).join(", ")}</span>
                )}
              </summary>
              {rows(own)}
            </details>
          );
        })}
      </div>
      {!(ticks && items.length === 1) && (
        <div class="row shortcuts">
          <button type="button" class="link" disabled={!total(counts)} onClick={() => set({})}>
            Clear
          </button>
          {total(again) > 0 && (
            <button type="button" class="link" data-all onClick={() => set(again)}>
              The same as last time
            </button>
          )}
          {items.some(({ id }) => (counts[id] ?? 0) !== (suggested[id] ?? 0)) &&
            total(suggested) > 0 && (
              <button type="button" class="link" onClick={() => set(suggested)}>
                Use the suggestion
              </button>
            )}
        </div>
      )}
    </>
  );
}
