import { carryOut, wording } from "../editing/Switches";
import { useTable } from "../game/table";
import { Tool } from "../ui/Glyph";
import { listed } from "../ui/words";

/** A request for consent lies on the map, and never holds up play. */
export function Request() {
  const table = useTable();
  const { friends, session } = table;
  const { request, seats = [] } = friends.room.value ?? {};
  if (!request) return null;
  const { id, wish, text, own, waiting_for: waited, version, ended } = request;
  const due = !own && waited.some((seat) => seats.includes(seat));
  const reply = (agree: boolean) => () => friends.send(`requests/${id}`, { agree }, "PUT");
  const names = listed(waited.map((seat) => table.seatName(seat)));
  if (!own && !waited.length) return null;
  return (
    <section class="panel paper offer request" aria-label="Request">
      <header>
        <h3>{due ? "Do you agree?" : ended || (names ? `Waiting for ${names}` : "All agree")}</h3>
        {own && <Tool glyph="close" label="Withdraw the request" onClick={reply(false)} />}
      </header>
      <p class="telegram">{text}</p>
      <div class="row closing shortcuts">
        {wish === "roll-back" && (
          <button type="button" class="link" onClick={() => session.lookBack(version)}>
            Show that point
          </button>
        )}
        {due &&
          [false, true].map((agree) => (
            <button type="button" key={agree} class="button" onClick={reply(agree)}>
              {agree ? "Agree" : "Decline"}
            </button>
          ))}
        {own && (wish === "edit" || wish === "dice") && !ended && !names && (
          <button type="button" class="button" onClick={() => carryOut(table, wish)}>
            {wording(table, wish)}
          </button>
        )}
        {own && wish === "export" && !ended && !names && (
          <a class="button" href={`/api/games/${session.info.id}/export`} download>
            Save the file
          </a>
        )}
      </div>
    </section>
  );
}

export function Missed() {
  const { friends, session } = useTable();
  const missed = friends.missed.value;
  if (!missed || session.browsing.value) return null;
  return (
    <p class="notice paper briefing">
      <span>
        <b>Since you last looked:</b> {missed.lines} new {missed.lines > 1 ? "lines" : "line"} in
        the log.
      </span>
      <button type="button" class="button small" onClick={() => friends.replayMissed()}>
        Replay
      </button>
      <Tool glyph="close" label="Dismiss" onClick={() => (friends.missed.value = null)} />
    </p>
  );
}
