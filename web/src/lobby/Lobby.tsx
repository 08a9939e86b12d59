import { useState } from "preact/hooks";
import { request } from "../api/http";
import type { Listing } from "../api/types";
import { Swatch } from "../ui/Counter";
import { groupBy } from "../ui/lists";
import { useFetched } from "../ui/useFetched";
import { listed } from "../ui/words";
import { Picture } from "./Picture";
import { SavedGames } from "./SavedGames";
import { playersFor } from "./Seats";
import { SetUp } from "./SetUp";
import { takeFile, useOpening } from "./useOpening";

function ScenarioCard({ listing }: { listing: Listing }) {
  const { scenario, box, bots } = listing;
  const [setting, setSetting] = useState(false);
  const { busy, fault, open } = useOpening();
  return (
    <article class="scenario paper" data-scenario={scenario.id}>
      <Picture scenario={scenario} />
      <small class="eyebrow box">{box}</small>
      <div class="about">
        <small class="eyebrow">
          {scenario.length} · 1–{scenario.seats.length} players
        </small>
        <h3>{scenario.title}</h3>
        <p class="prose">{scenario.blurb}</p>
        {scenario.provenance && <small class="soft">{scenario.provenance}</small>}
        {fault && <p class="fault">{fault}</p>}
        <small class="eyebrow">Play against bots as</small>
        <div class="row">
          {groupBy(scenario.seats, ({ side }) => side).map(([side, seats]) => (
            <button
              type="button"
              key={side}
              class="button"
              data-side={side}
              title={listed(seats.map(({ name }) => name))}
              disabled={busy}
              onClick={() =>
                open({ scenario: scenario.id, players: playersFor(scenario, side, bots) })
              }
            >
              <Swatch colour={seats[0]?.colour ?? ""} />
              {scenario.sides[side] ?? side}
            </button>
          ))}
        </div>
        <button type="button" class="link" onClick={() => setSetting(true)}>
          Choose seats and rules…
        </button>
      </div>
      {setting && <SetUp listing={listing} onClose={() => setSetting(false)} />}
    </article>
  );
}

export function Lobby() {
  const { value: listings = [], failure } = useFetched(
    () => request<Listing[]>("/api/scenarios"),
    [],
  );
  const { fault, open } = useOpening();
  return (
    <main class="lobby">
      <header>
        <h1>The whole war, on one table that knows the rules.</h1>
        <p class="prose">
          Take a side against the bots, or play friends on one screen or by link. Every move is
          checked, and every game is kept.
        </p>
      </header>
      <SavedGames scenarios={listings.map(({ scenario }) => scenario)} />
      <section aria-label="New game">
        <div class="row">
          <h2>New game</h2>
          <a class="importer" href="#/maps">
            Add a TripleA map
          </a>
          <label class="importer">
            Import a save file
            <input
              type="file"
              class="unseen"
              onChange={({ currentTarget }) => {
                const file = takeFile(currentTarget);
                if (file) open(file);
              }}
            />
          </label>
        </div>
        {(failure || fault) && (
          <p class="fault" role="alert">
            {failure?.message ?? fault}
          </p>
        )}
        <div class="scenarios">
          {listings.map((listing) => (
            <ScenarioCard key={listing.scenario.id} listing={listing} />
          ))}
        </div>
      </section>
      <footer>
        Maproom is unofficial, and holds no publisher's text, map or art. Maps are drawn from
        Natural Earth. <a href="assets/credits.txt">Type and software credits</a>
      </footer>
    </main>
  );
}
