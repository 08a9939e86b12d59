import { useState } from "preact/hooks";
import type { Listing, NewGame } from "../api/types";
import { Dialog } from "../ui/Dialog";
import { FileButton } from "../ui/files";
import { HUMAN, playersFor, Seats } from "./Seats";
import { useOpening } from "./useOpening";

export function SetUp({ listing, onClose }: { listing: Listing; onClose(): void }) {
  const { scenario, bots } = listing;
  const { busy, fault, open } = useOpening();
  const [game, setGame] = useState({
    scenario: scenario.id,
    name: "",
    override: "",
    options: {} as Record<string, string>,
    expansions: scenario.expansions.filter((each) => each.default).map(({ id }) => id),
    players: playersFor(scenario, scenario.seats[0]?.side ?? "", bots),
  });
  const change = (changes: Partial<NewGame>) =>
    setGame((before) => ({ ...before, ...changes }) as typeof game);
  const toggle = (id: string) =>
    game.expansions.includes(id)
      ? game.expansions.filter((each) => each !== id)
      : [...game.expansions, id];
  const everyone = Object.fromEntries(scenario.seats.map(({ id }) => [id, HUMAN]));
  return (
    <Dialog title={scenario.title} kind="wide" onClose={onClose}>
      <div class="row">
        <h3>Players</h3>
        <button type="button" class="button small" onClick={() => change({ players: everyone })}>
          People in every seat
        </button>
      </div>
      <Seats
        scenario={scenario}
        bots={bots}
        players={game.players}
        onChange={(players) => change({ players })}
      />
      {scenario.expansions.length + scenario.settings.length > 0 && <h3>Rules</h3>}
      {scenario.expansions.map(({ id, title, blurb }) => (
        <label key={id} class="seat">
          <input
            type="checkbox"
            checked={game.expansions.includes(id)}
            onChange={() => change({ expansions: toggle(id) })}
          />
          <span class="wording">
            <b>{title}</b>
            <small>{blurb}</small>
          </span>
        </label>
      ))}
      {scenario.settings.map(({ id, title, blurb, choices }) => (
        <label key={id} class="seat">
          <span class="wording">
            <b>{title}</b>
            <small>{blurb}</small>
          </span>
          <select
            onChange={({ currentTarget }) =>
              change({ options: { ...game.options, [id]: currentTarget.value } })
            }
          >
            {choices.map((choice) => (
              <option key={choice}>{choice}</option>
            ))}
          </select>
        </label>
      ))}
      <details class="override">
        <summary>Correct values with an override file{game.override.trim() && " (in use)"}</summary>
        <p class="soft">
          A small TOML file that corrects units, zones, borders or the set-up. It is kept with the
          game.
        </p>
        <FileButton
          look="button small"
          onChoose={async ([file]) => change({ override: await file.text() })}
        >
          Override file
        </FileButton>
        <textarea
          aria-label="Override text"
          rows={5}
          spellcheck={false}
          value={game.override}
          onInput={({ currentTarget }) => change({ override: currentTarget.value })}
        />
      </details>
      {scenario.provenance && <p class="soft">{scenario.provenance}</p>}
      <div class="row closing">
        {fault && (
          <p class="fault" role="alert">
            {fault}
          </p>
        )}
        <input
          aria-label="Name of the game"
          placeholder="Name (optional)"
          value={game.name}
          onInput={({ currentTarget }) => change({ name: currentTarget.value })}
        />
        <button type="button" class="button primary" disabled={busy} onClick={() => open(game)}>
          Start the game
        </button>
      </div>
    </Dialog>
  );
}
