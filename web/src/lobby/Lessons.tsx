import type { Listing } from "../api/types";
import { setCoach } from "../teaching/coach";
import { HUMAN } from "./Seats";
import { useOpening } from "./useOpening";

/** It answers at once, and does not punish a first mistake. */
const SPARRING_BOT = "quick";

/** A ticket for each guided first turn. */
export function Lessons({ listings }: { listings: Listing[] }) {
  const { busy, fault, open } = useOpening();
  const taught = listings.flatMap(({ lesson, ...rest }) => (lesson ? { lesson, ...rest } : []));
  if (!taught.length) return null;
  return (
    <section aria-label="Learn by playing">
      <div class="row">
        <h2>Learn by playing</h2>
        <span>A first turn with a coach, in ten minutes or less.</span>
      </div>
      {fault && (
        <p class="fault" role="alert">
          {fault}
        </p>
      )}
      <div class="lessons">
        {taught.map(({ scenario: { id, title, seats }, box, lesson }) => {
          const players = Object.fromEntries(
            seats.map((seat) => [seat.id, seat.id === lesson.seat ? HUMAN : SPARRING_BOT]),
          );
          const own = seats.find((seat) => seat.id === lesson.seat);
          return (
            <button
              type="button"
              key={id}
              class="lesson"
              style={{ "--nation": own?.colour }}
              data-lesson={id}
              disabled={busy}
              onClick={() => open({ scenario: id, players }, (game) => setCoach(game, true))}
            >
              <b>
                {title.includes(box) || taught.filter((each) => each.box === box).length > 1
                  ? title
                  : box}
              </b>
              <span>{lesson.blurb}</span>
              <small>Begin →</small>
            </button>
          );
        })}
      </div>
    </section>
  );
}
