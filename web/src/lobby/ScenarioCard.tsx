import { useState } from "preact/hooks";
import type { Listing } from "../api/types";
import { HowToWin } from "../teaching/HowToWin";
import { Swatch } from "../ui/Counter";
import { groupBy } from "../ui/lists";
import { listed } from "../ui/words";
import { Picture } from "./Picture";
import { playersFor } from "./Seats";
import { SetUp } from "./SetUp";
import { useOpening } from "./useOpening";

/** A button for each side, which starts a game against bots. */
function Sides({ listing: { scenario, bots } }: { listing: Listing }) {
  const { busy, fault, open } = useOpening();
  return (
    <fieldset class="row sides">
      <legend class="eyebrow">Play against bots as</legend>
      {groupBy(scenario.seats, ({ side }) => side).map(([side, seats]) => (
        <button
          type="button"
          key={side}
          class="button"
          data-side={side}
          title={listed(seats.map(({ name }) => name))}
          disabled={busy}
          onClick={() => open({ scenario: scenario.id, players: playersFor(scenario, side, bots) })}
        >
          <Swatch colour={seats[0]?.colour ?? ""} />
          {scenario.sides[side] ?? side}
        </button>
      ))}
      {fault && <p class="fault">{fault}</p>}
    </fieldset>
  );
}

export function ScenarioCard({ listing }: { listing: Listing }) {
  const { scenario, box } = listing;
  const [paper, setPaper] = useState<"set-up" | "guide" | null>(null);
  const close = () => setPaper(null);
  return (
    <article class="scenario paper" data-scenario={scenario.id}>
      <Picture scenario={scenario} />
      <div class="about">
        <h3>{scenario.title}</h3>
        <ul class="facts">
          {!scenario.title.startsWith(box) && <li>{box}</li>}
          <li>{scenario.length}</li>
          <li>1–{scenario.seats.length} players</li>
        </ul>
        <p class="prose">{scenario.blurb}</p>
        {scenario.provenance && <small class="soft">{scenario.provenance}</small>}
        <Sides listing={listing} />
        <div class="row more">
          <button type="button" class="link" onClick={() => setPaper("guide")}>
            How to win
          </button>
          <button type="button" class="link" onClick={() => setPaper("set-up")}>
            Choose seats and rules…
          </button>
        </div>
      </div>
      {paper === "set-up" && <SetUp listing={listing} onClose={close} />}
      {paper === "guide" && (
        <HowToWin scenario={scenario} onClose={close}>
          <div class="closing">
            <Sides listing={listing} />
          </div>
        </HowToWin>
      )}
    </article>
  );
}
