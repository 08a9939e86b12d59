import { Counter, Swatch } from "../../ui/Counter";
import { Tool } from "../../ui/Glyph";
import { groupBy } from "../../ui/lists";
import { narrow } from "../../ui/preferences";
import { capitalised, listed } from "../../ui/words";
import { useTable } from "../table";
import { total } from "../tally";
import { Odds, Piece } from "./parts";

/** How much of the map the card may cover, from its top left corner. */
const CORNER = 340;
const CITIES: Record<string, string> = {
  city: "city",
  victory: "victory city",
  capital: "capital",
};

function RouteNote({ zone }: { zone: string }) {
  const draft = useTable().draft.value;
  const route = draft?.routes.value?.[zone];
  if (draft?.outOfReach.value === zone && !route)
    return <p class="route-note">None of your pieces can go there now.</p>;
  if (!draft || !route) return null;
  const [going, held] = [total(route.pieces), total(draft.counts.value)];
  return (
    <p class={route.attack ? "route-note attack" : "route-note"}>
      <b>
        {route.attack ? "Attack with" : "Send"}{" "}
        {going < held ? `${going} of the ${held} in hand` : going}.
      </b>{" "}
      {route.note}
    </p>
  );
}

/** The way to a zone's card, where a click on the zone has opened a panel instead. */
export function ZoneDetailsLink({ zone }: { zone: string }) {
  const { pinned, cursor } = useTable();
  const shown = pinned.value === zone;
  const toggle = () => {
    cursor.value = "";
    pinned.value = shown ? "" : zone;
  };
  return (
    <button type="button" class="link" aria-expanded={shown} onClick={toggle}>
      Zone details
    </button>
  );
}

/** All about the zone under the mouse, or the one last tapped. */
export function ZoneCard() {
  const table = useTable();
  const zone = table.lookedAt.value;
  const info = table.session.info.board.zones[zone];
  const draft = table.draft.value;
  // The panel already lists the pieces in hand, or those of a target and its attackers.
  const listedInPanel =
    draft?.move &&
    (draft.mustering.value ? draft.glows.value.has(zone) : zone === draft.origin.value);
  const pinned = zone === table.pinned.value;
  if (!info || (listedInPanel && !pinned)) return null;
  const [x, y] = table.map?.pointOf(zone) ?? [0, 0];
  const reach = narrow.matches ? innerWidth / (pinned ? 1 : 2) : CORNER;
  const inTheWay = x < reach && y < CORNER * (narrow.matches ? 0.9 : 1.2);
  const {
    holders = [],
    patron,
    stacks = [],
    markers = [],
    contested,
    value,
  } = table.scene.zones[zone] ?? {};
  const name = (nation: string) => table.nation(nation)?.name ?? nation;
  const facts = [
    listed(holders.map(name)),
    patron && `under the sway of ${name(patron)}`,
    info.sea && "sea",
    CITIES[info.city ?? ""],
    ...(info.terrain ?? []),
    contested && "contested",
    typeof value === "number" && `printed value ${info.value ?? 0}`,
  ].filter(Boolean);
  const legend = Object.entries(table.overlay.value?.legend ?? {});
  const meaning = legend.find(([, colour]) => colour === table.overlay.value?.tints?.[zone]);
  const forecast =
    table.prospects.at(zone) ?? table.forecasts.value.find((each) => each.zone === zone);
  return (
    <section
      class={`zone-card paper ${pinned ? "pinned" : ""} ${inTheWay ? "aside" : ""}`}
      aria-label="Zone"
      aria-live={table.cursor.value ? "polite" : undefined}
      style={{ "--nation": table.colour(holders[0]) }}
    >
      <header>
        <h3>{info.name}</h3>
        {!!info.value && (
          <span class="price" title="Value">
            {value ?? info.value}
          </span>
        )}
        {pinned && <Tool glyph="close" label="Close" onClick={() => (table.pinned.value = "")} />}
      </header>
      <p class="soft">{capitalised(facts.join(" · "))}</p>
      {meaning && <b>{meaning[0]}</b>}
      <RouteNote zone={zone} />
      {forecast && <Odds forecast={forecast} />}
      {groupBy(stacks, ({ nation }) => nation).map(([nation, own], _, nations) => (
        <ul key={nation} class={stacks.length > 8 ? "roster long" : "roster"}>
          {(nations.length > 1 || nation !== holders[0]) && (
            <li class="eyebrow">
              <Swatch {...table.livery(nation)} /> {name(nation)}
            </li>
          )}
          {own.map((stack, place) => (
            <li key={place}>
              <Piece stack={stack} />
              <span>
                {stack.label} <small class="soft">{stack.badges?.join(", ")}</small>
              </span>
            </li>
          ))}
        </ul>
      ))}
      {markers.length > 0 && (
        <ul class="roster long">
          {markers.map(({ icon, label, nation, badge }, place) => (
            <li key={place}>
              <Counter icon={icon} colour={nation ? table.colour(nation) : "#e7dbbc"} />
              <span>
                {label} <small class="soft">{badge}</small>
              </span>
            </li>
          ))}
        </ul>
      )}
      {info.notes && (
        <small class="soft">{info.notes.map((note) => note.replace(/\.$/, "")).join(" · ")}</small>
      )}
    </section>
  );
}
