import type { FormField } from "../api/types";
import type { Values } from "./useHandover";

interface Props<T> {
  field: FormField;
  value: T;
  onChange(value: T): void;
}

/** A row of a list as it starts: each field's default, or its first choice. */
export function blankRow({ fields = [] }: FormField): Values {
  const first = ({ choices = {}, least = 0, kind, default: given }: FormField) =>
    kind === "number" ? Math.max(least, Number(given)) : (given ?? Object.keys(choices)[0]);
  return Object.fromEntries(fields.map((field) => [field.key, first(field)]));
}

function Control({ field, value = field.default, onChange }: Props<unknown>) {
  const { key, kind, label, least = 0, most, choices = {} } = field;
  if (kind === "tick")
    return (
      <label class="entry ticked">
        <input type="checkbox" name={key} checked={!!value} onChange={() => onChange(!value)} />
        {label}
      </label>
    );
  if (kind === "number")
    return (
      <label class="entry">
        {label}
        <input
          type="number"
          name={key}
          min={least}
          max={most}
          value={`${value}`}
          onChange={({ currentTarget }) => onChange(Number(currentTarget.value))}
        />
      </label>
    );
  return (
    <label class="entry">
      {label}
      <select
        name={key}
        value={`${value}`}
        onChange={(event) => onChange(event.currentTarget.value)}
      >
        {Object.entries(choices).map(([id, name]) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

function Rows({ field, value, onChange }: Props<Values[]>) {
  const [row] = field.fields ?? [];
  if (!row) return null;
  const without = (at: number) => value.filter((_, other) => other !== at);
  return (
    <fieldset>
      <legend>{field.label}</legend>
      {value.map((each, at) => (
        <div class="row listed" key={at}>
          <Group
            field={row}
            value={each}
            onChange={(next) => onChange(value.map((old, other) => (other === at ? next : old)))}
          />
          <button type="button" class="link" onClick={() => onChange(without(at))}>
            Remove
          </button>
        </div>
      ))}
      <button
        type="button"
        class="button small"
        onClick={() => onChange([...value, blankRow(row)])}
      >
        Add {row.label.toLowerCase()}
      </button>
    </fieldset>
  );
}

/** A group's own fields, then its lists and groups. With `folded`, each group starts closed. */
export function Group({ field, value, onChange, folded }: Props<Values> & { folded?: boolean }) {
  const { fields = [] } = field;
  const set = (key: string) => (next: unknown) => onChange({ ...value, [key]: next });
  const nested = (part: FormField) => {
    const { key, kind, label } = part;
    if (kind === "list")
      return (
        <Rows key={key} field={part} value={(value[key] ?? []) as Values[]} onChange={set(key)} />
      );
    const inner = <Group field={part} value={(value[key] ?? {}) as Values} onChange={set(key)} />;
    return folded && part.fields?.some((each) => each.fields) ? (
      <details key={key} data-part={key}>
        <summary>{label}</summary>
        {inner}
      </details>
    ) : (
      <fieldset key={key} data-part={key}>
        <legend>{label}</legend>
        {inner}
      </fieldset>
    );
  };
  return (
    <>
      <div class="entries">
        {fields
          .filter((each) => !each.fields)
          .map((each) => (
            <Control key={each.key} field={each} value={value[each.key]} onChange={set(each.key)} />
          ))}
      </div>
      {fields.filter((each) => each.fields).map(nested)}
    </>
  );
}
