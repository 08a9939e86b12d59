import { useState } from "preact/hooks";
import { request } from "../api/http";
import type { Listing } from "../api/types";
import { FileButton } from "../ui/files";
import { named, Picker } from "../ui/Picker";
import { useFetched } from "../ui/useFetched";
import { capitalised } from "../ui/words";
import { Lessons } from "./Lessons";
import { SavedGames } from "./SavedGames";
import { ScenarioCard } from "./ScenarioCard";
import { opponent, usualBot } from "./Seats";
import { useOpening } from "./useOpening";
import "./lobby.css";

const ALL = "All";

function Opponents({ listings }: { listings: Listing[] }) {
  const able = listings.map(({ bots }) => bots.filter((bot) => bot !== "random"));
  const bots = able.toSorted((a, b) => b.length - a.length)[0] ?? [];
  if (bots.length < 2) return null;
  return (
    <Picker
      label="Your opponents"
      choices={bots.map((bot) => [bot, `${capitalised(bot)} bots`] as const)}
      picked={usualBot(bots)}
      onPick={(bot) => (opponent.value = bot)}
    />
  );
}

function Scenarios({ listings }: { listings: Listing[] }) {
  const [shelf, setShelf] = useState(ALL);
  const boxes = [...new Set(listings.map(({ box }) => box))];
  // Those with a lesson come first, so that every game is seen before any is seen twice.
  const shown =
    shelf === ALL
      ? listings.toSorted((a, b) => Number(!a.lesson) - Number(!b.lesson))
      : listings.filter(({ box }) => box === shelf);
  return (
    <section aria-label="New game">
      <div class="row">
        <h2>New game</h2>
        <Picker label="Games" choices={named([ALL, ...boxes])} picked={shelf} onPick={setShelf} />
        <Opponents listings={listings} />
      </div>
      <div class="scenarios">
        {shown.map((listing) => (
          <ScenarioCard key={listing.scenario.id} listing={listing} />
        ))}
      </div>
    </section>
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
          Take a side against the bots, or play friends on one screen or by link. You can also{" "}
          <FileButton look="importer" onChoose={([file]) => open(file)}>
            import a save file
          </FileButton>{" "}
          or{" "}
          <a class="importer" href="#/maps">
            add a TripleA map
          </a>
          .
        </p>
      </header>
      {(failure || fault) && (
        <p class="fault" role="alert">
          {failure?.message ?? fault}
        </p>
      )}
      <SavedGames scenarios={listings.map(({ scenario }) => scenario)} />
      <Lessons listings={listings} />
      <Scenarios listings={listings} />
      <footer>
        Maproom is unofficial, and holds no publisher's text, map or art. Maps are drawn from
        Natural Earth. <a href="assets/credits.txt">Type and software credits</a>
      </footer>
    </main>
  );
}
