const GLYPHS = {
  close: "M5 5l14 14M19 5L5 19",
  menu: "M4 6h16M4 12h16M4 18h16",
  find: "M16 16l5 5M3 10.5a7.5 7.5 0 1 0 15 0a7.5 7.5 0 1 0-15 0",
  layers: "M12 3l10 5-10 5L2 8zM2 12.5l10 5 10-5M2 17l10 5 10-5",
  book: "M12 6C9 4 5 4 2 5v14c3-1 7-1 10 1c3-2 7-2 10-1V5c-3-1-7-1-10 1v14",
  log: "M5 3h14v18H5zM9 8h6M9 12h6M9 16h3",
  undo: "M8 4L3 9l5 5M3 9h11a6 6 0 0 1 0 12h-4",
  orders: "M5 21V3h14l-3 5 3 5H5",
  hint: "M9 17c0-3-3.5-4-3.5-8a6.5 6.5 0 0 1 13 0c0 4-3.5 5-3.5 8zM10 21h4",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  whole: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  down: "M5 9l7 7 7-7",
  up: "M5 15l7-7 7 7",
  skip: "M4 5l10 7-10 7zM19 5v14",
  rewind: "M20 5l-10 7 10 7zM5 5v14",
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  save: "M12 3v12M7 10l5 5 5-5M4 20h16",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14",
  settings:
    "M3 7h10M19 7h2M3 17h2M11 17h10M13 7a3 3 0 1 0 6 0a3 3 0 1 0-6 0M5 17a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
};

export type GlyphName = keyof typeof GLYPHS;

export function Glyph({ name }: { name: GlyphName }) {
  return (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={GLYPHS[name]} />
    </svg>
  );
}

interface ToolProps {
  glyph: GlyphName;
  label: string;
  onClick(): void;
  disabled?: boolean;
  pressed?: boolean;
}

/** A button that shows only a picture. */
export function Tool({ glyph, label, pressed, ...rest }: ToolProps) {
  return (
    <button
      type="button"
      class="tool"
      title={label}
      aria-label={label}
      aria-pressed={pressed}
      {...rest}
    >
      <Glyph name={glyph} />
    </button>
  );
}

/** The tool that folds a panel down to its title, and opens it again. */
export function Fold({ folded, onChange }: { folded: boolean; onChange(folded: boolean): void }) {
  return (
    <Tool
      glyph={folded ? "up" : "down"}
      label={folded ? "Show the panel" : "Fold the panel"}
      onClick={() => onChange(!folded)}
    />
  );
}
