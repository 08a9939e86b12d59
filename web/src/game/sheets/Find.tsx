import { useState } from "preact/hooks";
import { Swatch } from "../../ui/Counter";
import { type Closable, Dialog } from "../../ui/Dialog";
import { matches, plain } from "../../ui/words";
import { useTable } from "../table";

const MOST_FOUND = 9;

export function Find({ onClose }: Closable) {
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
    table.pinned.value = table.cursor.value = zone;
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
              {holder && <Swatch {...table.livery(holder.id)} />}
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
