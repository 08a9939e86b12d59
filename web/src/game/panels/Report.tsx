import { Tool } from "../../ui/Glyph";
import { useTable } from "../table";
import { MOVING_ON, Story, story } from "./Story";

/** What a report of several battles leaves to the log. */
const DETAILS = ["dice", "loss"];

/** The dice that have just been rolled, which would otherwise pass unseen as their battle ends. */
export function Report() {
  const table = useTable();
  const { log, actedAt } = table.session;
  const last = log.value.findLast(({ event }) => event.rolls?.length);
  if (!last || table.session.view.value.result) return null;
  if (last.version <= Math.max(actedAt.value, table.reportRead.value)) return null;
  const zone = last.event.zone ?? "";
  const after = log.value.filter(({ number }) => number > last.number);
  if (
    after.some(
      ({ event, version }) => version > last.version && MOVING_ON.includes(event.kind ?? ""),
    )
  )
    return null;
  // What another player rolled in an earlier turn is for the log.
  const others = last.version > actedAt.value + 1;
  if (others && after.some(({ event }) => event.kind === "turn")) return null;
  const end = after.findIndex(({ event }) => event.kind === "turn" || (event.zone ?? "") !== zone);
  const upTo = log.value.filter(({ number }) => end < 0 || number <= last.number + end);
  const latest = upTo.filter(
    ({ version, event }) => version === last.version && event.kind !== "turn",
  );
  const battles = new Set(
    latest.flatMap(({ event }) => (event.kind === "dice" && event.zone) || []),
  );
  const [title, lines] =
    battles.size > 1
      ? [
          `Reports from ${battles.size} zones`,
          latest.filter(({ event }) => !DETAILS.includes(event.kind ?? "")),
        ]
      : zone
        ? [`Report from ${table.zoneName(zone)}`, story(upTo, zone)]
        : ["The dice", latest];
  return (
    <section class="panel paper report" aria-label="Report">
      <header>
        <h3>{title}</h3>
        <Tool glyph="close" label="Close the report" onClick={() => table.closeReport()} />
      </header>
      <Story lines={lines} />
    </section>
  );
}
