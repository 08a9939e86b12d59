import type { Scenario } from "../api/types";
import { Swatch } from "../ui/Counter";
import { groupBy } from "../ui/lists";
import { preference } from "../ui/preferences";
import { capitalised } from "../ui/words";

export const HUMAN = "human";
export type Players = Record<string, string>;

export const opponent = preference("opponent", "");

/** The one that the player has asked for, or else the best. */
export const usualBot = (bots: string[]): string =>
  bots.includes(opponent.value) ? opponent.value : (bots[0] ?? HUMAN);

/** People take one side, and bots the rest. */
export const playersFor = ({ seats }: Scenario, side: string, bots: string[]): Players =>
  Object.fromEntries(seats.map((seat) => [seat.id, seat.side === side ? HUMAN : usualBot(bots)]));

interface Props {
  scenario: Scenario;
  bots: string[];
  players: Players;
  /** The friend who has each seat's link. */
  names?: Record<string, string>;
  /** The seats that may be changed, if not all. */
  open?: string[];
  onChange(players: Players): void;
}

/** Who holds each seat: a person or a bot. */
export function Seats({ scenario, bots, players, names, open, onChange }: Props) {
  return (
    <div class="seats">
      {groupBy(scenario.seats, ({ side }) => side).map(([side, seats]) => (
        <fieldset key={side}>
          <legend>{scenario.sides[side] ?? side}</legend>
          {seats.map(({ id, name, colour, blurb }) => (
            <label key={id} class="seat">
              <Swatch colour={colour} />
              <span class="wording">
                <b>{name}</b>
                {blurb && <small>{blurb}</small>}
              </span>
              <select
                aria-label={name}
                disabled={open && !open.includes(id)}
                value={players[id]}
                onChange={({ currentTarget }) =>
                  onChange({ ...players, [id]: currentTarget.value })
                }
              >
                <option value={HUMAN}>{names?.[id] ?? "Person"}</option>
                {bots.map((bot) => (
                  <option key={bot} value={bot}>
                    {capitalised(bot)} bot
                  </option>
                ))}
              </select>
            </label>
          ))}
        </fieldset>
      ))}
    </div>
  );
}
