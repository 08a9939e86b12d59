import type { Point } from "../map/geometry";
import { slideCursor, stepCursor } from "./cursor";
import { changeRow, focusedRow, press, reachRow, stepRow } from "./panelKeys";
import type { Sheet, Table } from "./table";

const PAN = 140;

interface Shortcut {
  /** As `KeyboardEvent.key` has them, in lower case; "ctrl+" covers the Command key too. */
  keys: string[];
  /** The keys as the help sheet shows them. */
  shown: string;
  does: string;
  run(table: Table, key: string, shifted: boolean): unknown;
}

const ARROWS: Record<string, Point> = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, -1],
  arrowdown: [0, 1],
};

const letter = (shown: string, does: string, run: Shortcut["run"]): Shortcut => ({
  keys: [shown.toLowerCase()],
  shown,
  does,
  run,
});
const show = (sheet: Sheet) => (table: Table) => (table.sheet.value = sheet);

function space(table: Table): void {
  if (table.session.replaying.value) table.session.pacer.skip();
  else if (focusedRow()) focusedRow()?.click();
  else if (table.cursor.value) table.click(table.cursor.value);
}

function arrow(table: Table, key: string, shifted: boolean): void {
  const [across, down] = ARROWS[key] ?? [0, 0];
  if (shifted) {
    focusedRow()?.blur();
    slideCursor(table, [across, down]);
  } else if (!focusedRow()) table.map?.camera.panBy(across * PAN, down * PAN);
  else if (down) stepRow(down);
  else changeRow(across > 0);
}

function next(table: Table, _: string, shifted: boolean): void {
  (document.activeElement as HTMLElement | null)?.blur();
  stepCursor(table, shifted ? -1 : 1);
}

export const SHORTCUTS: Shortcut[] = [
  letter("Enter", "Press the red button", () => press(".game .button.primary")),
  letter("F", "Press the button beside it, such as Fight to the end", () =>
    press(".commands [data-option]:not(.primary)"),
  ),
  letter("N", "Go to the next zone that can be clicked; with Shift, the one before", next),
  { keys: [" "], shown: "Space", does: "Click that zone, or skip the bots' moves", run: space },
  {
    keys: [..."123456789"],
    shown: "1–9",
    does: "Press that row of the panel",
    run: (_, key) => reachRow(+key),
  },
  letter("P", "Go to the panel, where ↑ ↓ choose a row and ← → change its number", () =>
    stepRow(1),
  ),
  letter("A", "Take all the pieces or none; buy the same as last time", () =>
    press(".decision [data-all]"),
  ),
  {
    keys: ["escape"],
    shown: "Esc",
    does: "Put the pieces down, or close a panel (so does a right click)",
    run: (table) => {
      focusedRow()?.blur();
      table.back();
    },
  },
  { keys: ["u", "ctrl+z"], shown: "U, Ctrl+Z", does: "Undo", run: (table) => table.undo() },
  letter("O", "Orders", () => press('.commands [aria-label="Orders"]')),
  letter("H", "Show or hide a hint", (table) => table.hints.toggle()),
  letter("/", "Find a zone by name, and go to it", show({ kind: "find" })),
  {
    keys: Object.keys(ARROWS),
    shown: "Arrows",
    does: "Move the map; with Shift, go from zone to zone",
    run: arrow,
  },
  {
    keys: ["+", "=", "-"],
    shown: "+ −",
    does: "Zoom",
    run: ({ map }, key) => map?.camera.zoomIn(key === "-" ? -1 : 1),
  },
  letter("0", "Show the whole map", ({ map }) => map?.camera.showAll()),
  letter("V", "Overlays", () => press('[aria-label="Overlays"]')),
  letter("L", "Show or hide the log", (table) => table.toggleSide()),
  letter("W", "How to win", show({ kind: "guide" })),
  letter("M", "Game menu", () => press('[aria-label="Game menu"]')),
  letter("?", "This help", show({ kind: "help" })),
];

/** Keys that act once, however long they are held. */
const ONCE = ["enter", " ", "f", ..."123456789"];

/** Returns the way to stop. */
export function listenToKeys(table: Table): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const { classList } = document.body;
  let tabbing = false;
  const onKey = (event: KeyboardEvent) => {
    const { target } = event;
    tabbing ||= event.key === "Tab";
    if (event.altKey || document.querySelector("dialog[open], .menu-list, .curtain")) return;
    if (target instanceof HTMLElement && target.matches("input, select, textarea")) {
      if (event.key === "Escape") target.blur();
      return;
    }
    const key = (event.ctrlKey || event.metaKey ? "ctrl+" : "") + event.key.toLowerCase();
    // A control that was reached by Tab keeps its own keys.
    if ((key === "enter" || key === " ") && tabbing && target !== document.body) return;
    const shortcut = SHORTCUTS.find(({ keys }) => keys.includes(key));
    if (!shortcut) return;
    event.preventDefault();
    classList.add("by-keys");
    const focused = document.activeElement;
    if (!event.repeat || !ONCE.includes(key)) shortcut.run(table, key, event.shiftKey);
    if (focused !== document.activeElement) tabbing = false;
  };
  const onPointer = () => {
    tabbing = false;
    classList.remove("by-keys");
    table.cursor.value = "";
  };
  addEventListener("keydown", onKey, { signal });
  addEventListener("pointerdown", onPointer, { signal });
  return () => listening.abort();
}
