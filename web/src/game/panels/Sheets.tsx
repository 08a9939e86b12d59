import { useState } from "preact/hooks";
import { request } from "../../api/http";
import type { Listing, Page } from "../../api/types";
import { Seats } from "../../lobby/Seats";
import { RuleBook } from "../../rules/RuleBook";
import { Swatch } from "../../ui/Counter";
import { WarningSettings } from "../../ui/confirm";
import { Dialog } from "../../ui/Dialog";
import { useFetched } from "../../ui/useFetched";
import { matches, plain } from "../../ui/words";
import { PaceChoice } from "../CommandBar";
import { KEYS } from "../keys";
import { useTable } from "../table";
import { Sections } from "./Sections";

const MOST_FOUND = 9;

interface Closable {
  onClose(): void;
}

function Find({ onClose }: Closable) {
  const table = useTable();
  const [query, setQuery] = useState("");
  const wanted = plain(query);
  const rank = (name: string) => (plain(name).startsWith(wanted) ? 0 : 1000) + name.length;
  const found = Object.entries(table.session.info.board.zones)
    .filter(([id, { name }]) => wanted && matches(`${name} ${id}`, query))
    .sort(([, a], [, b]) => rank(a.name) - rank(b.name))
    .slice(0, MOST_FOUND);
  const show = (zone: string | undefined) => {
    if (!zone) return;
    table.point([zone]);
    table.pinned.value = zone;
  };
  return (
    <Dialog title="Find a zone" kind="find" onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          show(found[0]?.[0]);
        }}
      >
        <input
          aria-label="Name of the zone"
          placeholder="Type a name"
          data-first
          value={query}
          onInput={({ currentTarget }) => setQuery(currentTarget.value)}
        />
      </form>
      <div class="options">
        {found.map(([zone, { name, sea }]) => {
          const holder = table.nation(table.scene.zones[zone]?.holders?.[0]);
          return (
            <button type="button" key={zone} class="zone-button option" onClick={() => show(zone)}>
              <Swatch colour={holder?.colour ?? "transparent"} />
              <b class="wording">{name}</b>
              <small class="soft">{sea ? "Sea" : holder?.name}</small>
            </button>
          );
        })}
        {wanted && !found.length && <p class="soft">No zone on this board has that name.</p>}
      </div>
    </Dialog>
  );
}

function PageSheet({ id, onClose }: Closable & { id: string }) {
  const { session, scene, sheet } = useTable();
  const { version } = session.view.value;
  const { value: page, failure } = useFetched(
    () => session.fetch<Page>(`pages/${encodeURIComponent(id)}`, { version }),
    [id, version],
  );
  const links = scene.pages ?? [];
  return (
    <Dialog
      title={page?.title ?? links.find((link) => link.id === id)?.title ?? ""}
      kind="wide tall"
      onClose={onClose}
    >
      <div class="zone-list">
        {links.map((link) => (
          <button
            type="button"
            key={link.id}
            class="zone-button"
            aria-pressed={link.id === id}
            onClick={() => (sheet.value = { kind: "page", id: link.id })}
          >
            {link.title}
          </button>
        ))}
      </div>
      {failure && <p class="fault">{failure.message}</p>}
      <Sections sections={page?.sections ?? []} />
    </Dialog>
  );
}

function Players({ onClose }: Closable) {
  const { session, friends } = useTable();
  const { scenario } = session.info;
  const { host, seats = [], guests = [] } = friends.room.value ?? {};
  const names = Object.fromEntries(
    guests.flatMap(({ name, seats }) => seats.map((seat) => [seat, name])),
  );
  const [players, setPlayers] = useState(session.players.value);
  const { value: listings = [] } = useFetched(() => request<Listing[]>("/api/scenarios"), []);
  const bots = listings.find((listing) => listing.scenario.id === scenario.id)?.bots ?? [];
  return (
    <Dialog title="Players and bots" kind="wide" onClose={onClose}>
      <p class="soft">
        Hand a seat to a bot, or take one back. A bot plays on at once when its turn comes.
      </p>
      <Seats
        scenario={scenario}
        bots={bots}
        players={players}
        names={names}
        open={host ? undefined : seats}
        onChange={setPlayers}
      />
      <div class="row closing">
        <button
          type="button"
          class="button primary"
          onClick={() => session.setPlayers(players).then(onClose)}
        >
          Change seats
        </button>
      </div>
    </Dialog>
  );
}

function Help({ onClose }: Closable) {
  const { session, scene } = useTable();
  return (
    <Dialog title="Help and settings" kind="wide" onClose={onClose}>
      <p class="prose">{scene.goal}</p>
      <p class="prose">
        The bar at the foot says what to do next. To move, choose a zone whose pieces are edged in
        gold, then a lit zone: red means battle, and a faint light means that only some of the
        pieces can get there. A rounded counter is a nation's total; zoom in to see each kind. The
        mark § opens the rule behind a line.
      </p>
      <div class="row">
        <b>Bots' moves</b>
        <PaceChoice />
      </div>
      <WarningSettings />
      <table>
        <tbody>
          {Object.entries(KEYS).map(([key, meaning]) => (
            <tr key={key}>
              <th>{key}</th>
              <td>{meaning}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <small class="soft">{session.info.scenario.provenance}</small>
    </Dialog>
  );
}

/** Whichever paper the player has picked up to read. */
export function Sheets() {
  const { sheet, session } = useTable();
  const shown = sheet.value;
  const close = () => {
    if (sheet.value?.kind === shown?.kind) sheet.value = null;
  };
  switch (shown?.kind) {
    case "find":
      return <Find onClose={close} />;
    case "page":
      return <PageSheet id={shown.id} onClose={close} />;
    case "seats":
      return <Players onClose={close} />;
    case "help":
      return <Help onClose={close} />;
    case "rules":
      return (
        <Dialog title="Rules" kind="wide tall" onClose={close}>
          <RuleBook scenario={session.info.scenario.id} cited={shown.id} />
        </Dialog>
      );
    default:
      return null;
  }
}
