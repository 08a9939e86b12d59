import { Tool } from "../../ui/Glyph";
import { groupBy } from "../../ui/lists";
import { useTable } from "../table";

const OUTCOMES = ["news", "capture", "battle", "loss"];
const MOST_ZONES = 2;

/** How things ended elsewhere, when the player's own action has gone straight on to a battle. */
export function Aftermath() {
  const table = useTable();
  const { log, actedAt } = table.session;
  const { battle } = table.scene;
  const version = actedAt.value + 1;
  if (!battle || table.reportRead.value >= version) return null;
  const events = log.value
    .filter((line) => line.version === version)
    .map(({ event }) => event)
    .filter(({ zone, kind = "" }) => zone && zone !== battle.zone && OUTCOMES.includes(kind));
  const told = groupBy(events, ({ zone = "" }) => zone)
    .slice(-MOST_ZONES)
    .flatMap(([, own]) => own.filter((event) => event.kind === "news" || event === own.at(-1)));
  if (!told.length) return null;
  return (
    <p class="notice paper aftermath">
      <span>{told.map(({ text }) => text).join(" ")}</span>
      <Tool glyph="close" label="Dismiss" onClick={() => table.closeReport()} />
    </p>
  );
}
