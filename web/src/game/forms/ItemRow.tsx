import type { Item } from "../../api/types";
import { Counter } from "../../ui/Counter";
import { narrow } from "../../ui/preferences";
import { Stepper } from "../../ui/Stepper";
import { useTable } from "../table";

interface Props {
  item: Item;
  count: number;
  canAdd: boolean;
  price?: number;
  /** It is taken or not, and needs no number. */
  tick?: boolean;
  /** What is wrong with this count. It takes the place of the detail. */
  fault?: string;
  onChange(count: number): void;
  /** A click on the item itself. */
  onPress(shifted: boolean): void;
}

/** The class of a list of items: tiles, where room is short and their words are few. */
export function listClass(items: Item[], cramped: boolean): string {
  const brief = items.every(
    ({ icon, label, detail = "" }) => icon && label.length + detail.length < 44,
  );
  return brief && (cramped || narrow.matches) ? "items tiles" : "items";
}

export function ItemRow({ item, count, canAdd, price, tick, fault, onChange, onPress }: Props) {
  const table = useTable();
  const { id, label, icon, detail, most } = item;
  const livery = table.livery(item.nation || table.scene.active || table.session.seat || "");
  return (
    <li
      class={`item ${count ? "taken" : canAdd ? "" : "barred"} ${price === undefined ? "" : "priced"}`}
      data-item={id}
    >
      <button
        type="button"
        class="thing"
        title={detail}
        aria-pressed={tick ? count > 0 : undefined}
        onClick={({ shiftKey }) => onPress(shiftKey)}
      >
        {icon && <Counter icon={icon} {...livery} />}
        {price !== undefined && <span class="price">{price}</span>}
        <span class="wording">
          <b>{label}</b>
          {fault ? <small class="amiss">{fault}</small> : detail && <small>{detail}</small>}
        </span>
        {tick && (
          <span class="tick" aria-hidden="true">
            {count > 0 && "✓"}
          </span>
        )}
      </button>
      {!tick && (
        <Stepper
          label={label}
          value={count}
          most={canAdd ? count + 1 : count}
          of={price === undefined ? most : undefined}
          onChange={onChange}
        />
      )}
    </li>
  );
}
