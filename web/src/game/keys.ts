import type { Table } from "./table";

const PAN = 140;

export const KEYS = {
  Enter: "Press the red button",
  Esc: "Put the pieces down, or close a panel (so does a right click)",
  "Ctrl+Z": "Undo",
  "/": "Find a zone",
  Space: "Skip the bots' moves",
  "Arrows, + and −": "Move and zoom the map",
  L: "Show or hide the log",
  "?": "This help",
};

function commandFor(table: Table, event: KeyboardEvent): (() => unknown) | undefined {
  const { session, sheet } = table;
  const camera = table.map?.camera;
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    return key === "z" ? () => table.undo() : undefined;
  }
  // A control that was reached by keyboard keeps its own keys; one that was clicked does not.
  if ((key === "enter" || key === " ") && tabbing && event.target !== document.body)
    return undefined;
  const commands: Record<string, () => unknown> = {
    enter: () =>
      event.repeat || document.querySelector<HTMLElement>(".game .button.primary")?.click(),
    escape: () => table.back(),
    " ": () => session.replaying.value && session.pacer.skip(),
    "/": () => (sheet.value = { kind: "find" }),
    "?": () => (sheet.value = { kind: "help" }),
    l: () => table.toggleSide(),
    "+": () => camera?.zoomBy(1.6),
    "=": () => camera?.zoomBy(1.6),
    "-": () => camera?.zoomBy(1 / 1.6),
    arrowleft: () => camera?.panBy(-PAN, 0),
    arrowright: () => camera?.panBy(PAN, 0),
    arrowup: () => camera?.panBy(0, -PAN),
    arrowdown: () => camera?.panBy(0, PAN),
  };
  return event.altKey ? undefined : commands[key];
}

let tabbing = false;

/** Returns the way to stop. */
export function listenToKeys(table: Table): () => void {
  const listening = new AbortController();
  const onKey = (event: KeyboardEvent) => {
    tabbing ||= event.key === "Tab";
    if (document.querySelector("dialog[open]") || table.session.curtain.value) return;
    if (event.target instanceof Element && event.target.matches("input, select, textarea")) return;
    const command = commandFor(table, event);
    if (command) event.preventDefault();
    command?.();
  };
  addEventListener("keydown", onKey, { signal: listening.signal });
  addEventListener("pointerdown", () => (tabbing = false), { signal: listening.signal });
  return () => listening.abort();
}
