import { useState } from "preact/hooks";
import { failureOf } from "../api/http";
import type { Guest, Key, NewLink, Room } from "../api/types";
import { useTable } from "../game/table";
import { HUMAN } from "../lobby/Seats";
import { Swatch } from "../ui/Counter";
import { confirmed } from "../ui/confirm";
import { listed } from "../ui/words";
import { Copyable } from "./Copyable";

const isThisMachine = () => /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

function NewGuest({ room, issue }: { room: Room; issue(link: NewLink): Promise<void> }) {
  const { session } = useTable();
  const [name, setName] = useState("");
  const [seats, setSeats] = useState<string[]>([]);
  const taken = room.guests.flatMap((guest) => guest.seats);
  const submit = async (event: Event) => {
    event.preventDefault();
    await issue({ name, seats });
    setName("");
    setSeats([]);
  };
  return (
    <form class="stacked" onSubmit={submit}>
      <h3>A new link</h3>
      <div class="seats">
        {session.info.scenario.seats
          .filter(({ id }) => !taken.includes(id))
          .map(({ id, name, colour }) => (
            <label key={id} class="seat">
              <input
                type="checkbox"
                checked={seats.includes(id)}
                onChange={({ currentTarget: { checked } }) =>
                  setSeats(checked ? [...seats, id] : seats.filter((each) => each !== id))
                }
              />
              <Swatch colour={colour} />
              <b>{name}</b>
              <small class="soft">
                {session.players.value[id] === HUMAN ? "yours" : "a bot's"}
              </small>
            </label>
          ))}
      </div>
      <div class="row">
        <input
          aria-label="Your friend's name"
          placeholder="Your friend's name"
          maxLength={40}
          value={name}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
        />
        <button type="submit" class="button">
          {seats.length ? "Make a player's link" : "Make a spectator's link"}
        </button>
      </div>
    </form>
  );
}

export function Invite() {
  const table = useTable();
  const { session, friends } = table;
  const room = friends.room.value;
  const [made, setMade] = useState({ name: "", link: "" });
  const [fault, setFault] = useState("");
  if (!room) return null;
  const site = isThisMachine() && room.address ? room.address : `${location.origin}/`;
  const attempt = async (job: () => Promise<void>) => {
    setFault("");
    await job().catch((thrown) => setFault(failureOf(thrown).message));
    await friends.refresh();
  };
  const issue = ({ name = "", seats = [] }: NewLink) =>
    attempt(async () => {
      const { key } = await session.send<Key>("links", { name, seats });
      setMade({ name, link: `${site}#/key/${key}` });
      if (seats.length)
        await session.setPlayers(Object.fromEntries(seats.map((seat) => [seat, HUMAN])));
    });
  const renew = async ({ id, name, seats }: Guest) => {
    if (!(await confirmed({ text: `The link of ${name} will stop working.`, accept: "Renew" })))
      return;
    if (!seats.length) await attempt(() => session.send(`links/${id}`, undefined, "DELETE"));
    await issue({ name, seats });
  };
  const revoke = async ({ id, name, seats }: Guest) => {
    const loss = seats.length ? " Its seats come to you, and its what-ifs are deleted." : "";
    const text = `The link of ${name} will stop working.${loss}`;
    if (!(await confirmed({ text, accept: "Revoke" }))) return;
    setMade({ name: "", link: "" });
    await attempt(() => session.send(`links/${id}`, undefined, "DELETE"));
  };
  return (
    <>
      {!room.address && (
        <p class="fault">
          Only this machine can reach the server. For friends to join, start it with{" "}
          <code>maproom serve --host 0.0.0.0</code>
        </p>
      )}
      <p class="soft">
        Whoever has a link can play its seats, so send it in private. You keep the seats that have
        no link.
      </p>
      {room.guests.length > 0 && (
        <ul class="guests">
          {room.guests.map((guest) => (
            <li key={guest.id} class="row">
              <span class="wording">
                <b>{guest.name}</b>
                <small>{listed(guest.seats.map((id) => table.seatName(id))) || "Watches"}</small>
              </span>
              <button type="button" class="button small" onClick={() => renew(guest)}>
                New link
              </button>
              <button type="button" class="button small" onClick={() => revoke(guest)}>
                Revoke
              </button>
            </li>
          ))}
        </ul>
      )}
      {made.link && (
        <div class="stacked">
          <b>Send this to {made.name || "your friend"}. It is shown only now.</b>
          <Copyable label="The link" text={made.link} rows={2} />
        </div>
      )}
      {fault && <p class="fault">{fault}</p>}
      <NewGuest room={room} issue={issue} />
    </>
  );
}
