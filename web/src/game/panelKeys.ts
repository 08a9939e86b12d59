/** The keys that work the rows of the decision's panel. They press the same buttons as a click. */

const ROWS = ".decision :is(.thing:enabled, .option, [data-card], .zone-button[aria-pressed])";
const NOTES = ".decision :is(summary, .zone-button)";

const shown = (selector: string) =>
  [...document.querySelectorAll<HTMLElement>(selector)].filter((each) => each.checkVisibility());

export const press = (selector: string): void => shown(selector)[0]?.click();

/** The row that the keys are on. One that was clicked is not. */
export const focusedRow = (): HTMLElement | undefined =>
  shown(`${ROWS}, ${NOTES}`).find((row) => row === reached && row === document.activeElement);

let reached: HTMLElement | undefined;

function reach(row?: HTMLElement): void {
  reached = row;
  row?.focus();
}

/** Presses a row by its number, from 1. */
export function reachRow(number: number): void {
  const row = shown(ROWS)[number - 1];
  reach(row);
  row?.click();
}

export function stepRow(by: number): void {
  const rows = shown(`${ROWS}, ${NOTES}`);
  const from = focusedRow();
  reach(rows.at(from ? (rows.indexOf(from) + by) % rows.length : 0));
}

export function changeRow(more: boolean): void {
  const item = focusedRow()?.closest(".item");
  const tools = item?.querySelectorAll<HTMLElement>(".stepper .tool");
  if (tools?.length) tools[more ? 1 : 0]?.click();
  else if (item && item.matches(".taken") !== more) focusedRow()?.click();
}
