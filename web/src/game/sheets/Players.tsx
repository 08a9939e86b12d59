import { useState } from "preact/hooks";
import { request } from "../../api/http";
import type { Listing } from "../../api/types";
import { Seats } from "../../lobby/Seats";
import { type Closable, Dialog } from "../../ui/Dialog";
import { useFetched } from "../../ui/useFetched";
import { useTable } from "../table";

export function Players({ onClose }: Closable) {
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
