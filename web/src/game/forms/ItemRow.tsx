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
  onChange(count: number): void;
  /** A click on the item itself. */
  onPress(): void;
}

/** The class of a list of items: tiles, where room is short and their words are few. */
export function listClass(items: Item[], cramped: boolean): string {
  const brief = items.every(
    ({ icon, label, detail = "" }) => icon && label.length + detail.length < 44,
  );
  return brief && (cramped || narrow.matches) ? "items tiles" : "items";
}

export function ItemRow({ item, count, canAdd, price, onChange, onPress }: Props) {
  const table = useTable();
  const { id, label, icon, detail, most } = item;
  const colour = table.colour(item.nation || table.scene.active || table.session.seat || "");
  return (
    <li
      class={`item ${count ? "taken" : canAdd ? "" : "barred"} ${price === undefined ? "" : "priced"}`}
      data-item={id}
    >
      <button type="button" class="thing" title={detail} onClick={onPress}>
        {icon && <Counter icon={icon} colour={colour} />}
        {price !== undefined && <span class="price">{price}</span>}
        <span class="wording">
          <b>{label}</b>
          {detail && <small>{detail}</small>}
        </span>
      </button>
      <Stepper
        label={label}
        value={count}
        most={canAdd ? count + 1 : count}
        of={price === undefined ? most : undefined}
        onChange={onChange}
      />
    </li>
  );
}
