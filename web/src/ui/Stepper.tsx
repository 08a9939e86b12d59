import { Tool } from "./Glyph";

interface Props {
  label: string;
  value: number;
  most: number;
  /** Shown after the value, as in "2 of 5". */
  of?: number;
  onChange(value: number): void;
}

export function Stepper({ label, value, most, of, onChange }: Props) {
  return (
    <span class="stepper">
      <Tool
        glyph="minus"
        label={`Fewer ${label}`}
        disabled={value <= 0}
        onClick={() => onChange(value - 1)}
      />
      <span class="figure">
        <b>{value}</b>
        {of !== undefined && <small>/{of}</small>}
      </span>
      <Tool
        glyph="plus"
        label={`More ${label}`}
        disabled={value >= most}
        onClick={() => onChange(value + 1)}
      />
    </span>
  );
}
