import type { Move } from "../../api/types";
import { groupBy } from "../../ui/lists";
import type { Draft } from "../draft";
import { Chance, ZoneButton } from "../panels/parts";
import { ZoneDetailsLink } from "../panels/ZoneCard";
import { useTable } from "../table";
import { allOf, total } from "../tally";
import { ItemRow, listClass } from "./ItemRow";

function Sources({ draft, form }: { draft: Draft; form: Move }) {
  const table = useTable();
  const name = (id: string) => form.trays?.[id] ?? table.zoneName(id);
  const sources = Object.entries(form.sources).sort(([a], [b]) => name(a).localeCompare(name(b)));

  const take = (id: string) => {
    draft.pickUp(id);
    table.map?.camera.reveal([id], true);
  };
  return (
    <details class="scroller">
      <summary>
        Ready to move <small class="badge">{sources.length}</small>
      </summary>
      <div class="zone-list">
        {sources.map(([id, items]) => (
          <ZoneButton key={id} zone={id} onClick={() => take(id)}>
            {name(id)} <small>{total(allOf(items))}</small>
          </ZoneButton>
        ))}
      </div>
    </details>
  );
}

function Destinations({ draft, open }: { draft: Draft; open: boolean }) {
  const table = useTable();
  const held = total(draft.counts.value);
  const routes = draft.destinations;
  return (
    <details open={open} data-routed={draft.routes.value ? "" : undefined}>
      <summary>
        Can go to <small class="badge">{routes.length}</small>
      </summary>
      <div class="zone-list">
        {routes.map(([zone, { attack, pieces }]) => (
          <ZoneButton
            key={zone}
            zone={zone}
            kind={attack ? "attack" : ""}
            onClick={() => draft.go(zone)}
          >
            {table.zoneName(zone)}{" "}
            {total(pieces) < held && (
              <small>
                {total(pieces)} of {held}
              </small>
            )}{" "}
            <Chance odds={table.prospects.at(zone)} />
          </ZoneButton>
        ))}
      </div>
    </details>
  );
}

export function AllOrNone(props: { any: boolean; onAll(): void; onNone(): void }) {
  const { any, onAll, onNone } = props;
  return (
    <>
      <button type="button" class="link" data-all={any ? undefined : ""} onClick={onAll}>
        Take all
      </button>
      <button type="button" class="link" data-all={any ? "" : undefined} onClick={onNone}>
        Take none
      </button>
    </>
  );
}

export function MoveForm({ draft, form }: { draft: Draft; form: Move }) {
  const table = useTable();
  const origin = draft.origin.value;
  const items = form.sources[origin];
  if (!items) return <Sources draft={draft} form={form} />;
  const counts = draft.counts.value;
  const trays = Object.entries(form.trays ?? {}).filter(
    ([id]) => id !== origin && form.sources[id],
  );
  const bringOthers = async () => {
    const message = `No other pieces can reach ${table.zoneName(origin)} now.`;
    if (!(await draft.aim(origin))) table.session.problem.value = { message, rule: "" };
  };
  return (
    <>
      <div class="scroller">
        {groupBy(items, ({ group = "" }) => group).map(([group, own]) => (
          <ul
            key={group}
            class={listClass(items, items.length > 8)}
            aria-label={group || undefined}
          >
            {group && <li class="eyebrow">{group}</li>}
            {own.map((item) => {
              const count = counts[item.id] ?? 0;
              const change = (to: number) => draft.hold({ ...counts, [item.id]: to });
              return (
                <ItemRow
                  key={item.id}
                  item={item}
                  count={count}
                  canAdd={count < item.most}
                  onChange={change}
                  onPress={(shifted) =>
                    shifted ? draft.hold(allOf([item])) : change(count ? 0 : item.most)
                  }
                />
              );
            })}
          </ul>
        ))}
        <Destinations draft={draft} open={origin in (form.trays ?? {})} />
      </div>
      <div class="row shortcuts">
        <AllOrNone
          any={total(counts) > 0}
          onAll={() => draft.hold(allOf(items))}
          onNone={() => draft.hold({})}
        />
        {draft.canAim && (
          <button type="button" class="link" onClick={bringOthers}>
            Bring others here
          </button>
        )}
        {draft.holding && <ZoneDetailsLink zone={origin} />}
        {trays.map(([id, name]) => (
          <button type="button" key={id} class="link" onClick={() => draft.pickUp(id)}>
            {name}
          </button>
        ))}
      </div>
    </>
  );
}
