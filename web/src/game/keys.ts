import type { Table } from "./table";

const PAN = 140;

interface Shortcut {
  /** As `KeyboardEvent.key` has them, in lower case; "ctrl+" covers the Command key too. */
  keys: string[];
  /** The keys as the help sheet shows them. */
  shown: string;
  does: string;
  run(table: Table, key: string): unknown;
}

const STEPS: Record<string, [number, number]> = {
  arrowleft: [-PAN, 0],
  arrowright: [PAN, 0],
  arrowup: [0, -PAN],
  arrowdown: [0, PAN],
};

export const SHORTCUTS: Shortcut[] = [
  {
    keys: ["enter"],
    shown: "Enter",
    does: "Press the red button",
    run: () => document.querySelector<HTMLElement>(".game .button.primary")?.click(),
  },
  {
    keys: ["escape"],
    shown: "Esc",
    does: "Put the pieces down, or close a panel (so does a right click)",
    run: (table) => table.back(),
  },
  { keys: ["ctrl+z"], shown: "Ctrl+Z", does: "Undo", run: (table) => table.undo() },
  {
    keys: ["/"],
    shown: "/",
    does: "Find a zone",
    run: ({ sheet }) => (sheet.value = { kind: "find" }),
  },
  {
    keys: [" "],
    shown: "Space",
    does: "Skip the bots' moves",
    run: ({ session }) => session.replaying.value && session.pacer.skip(),
  },
  {
    keys: Object.keys(STEPS),
    shown: "Arrows",
    does: "Move the map",
    run: ({ map }, key) => map?.camera.panBy(...(STEPS[key] ?? [0, 0])),
  },
  {
    keys: ["+", "=", "-"],
    shown: "+ −",
    does: "Zoom",
    run: ({ map }, key) => map?.camera.zoomBy(key === "-" ? 1 / 1.6 : 1.6),
  },
  { keys: ["l"], shown: "L", does: "Show or hide the log", run: (table) => table.toggleSide() },
  {
    keys: ["?"],
    shown: "?",
    does: "This help",
    run: ({ sheet }) => (sheet.value = { kind: "help" }),
  },
];

/** Returns the way to stop. */
export function listenToKeys(table: Table): () => void {
  const listening = new AbortController();
  let tabbing = false;
  const onKey = (event: KeyboardEvent) => {
    tabbing ||= event.key === "Tab";
    if (event.altKey || document.querySelector("dialog[open]") || table.session.curtain.value)
      return;
    if (event.target instanceof Element && event.target.matches("input, select, textarea")) return;
    const key = (event.ctrlKey || event.metaKey ? "ctrl+" : "") + event.key.toLowerCase();
    // A control that was reached by keyboard keeps its own keys; one that was clicked does not.
    if ((key === "enter" || key === " ") && tabbing && event.target !== document.body) return;
    const shortcut = SHORTCUTS.find(({ keys }) => keys.includes(key));
    if (shortcut) event.preventDefault();
    if (key !== "enter" || !event.repeat) shortcut?.run(table, key);
  };
  addEventListener("keydown", onKey, { signal: listening.signal });
  addEventListener("pointerdown", () => (tabbing = false), { signal: listening.signal });
  return () => listening.abort();
}
