import { useState } from "preact/hooks";
import { failureOf, request } from "../api/http";
import type { GameSummary, Scenario } from "../api/types";
import { confirmed } from "../ui/confirm";
import { Tool } from "../ui/Glyph";
import { useFetched } from "../ui/useFetched";
import { ago, listed, sideName } from "../ui/words";
import { exportGame } from "./exporting";

const FEW = 3;

function standing({ result, waiting_for }: GameSummary, scenario?: Scenario): string {
  if (result) return result.winner ? `Won by ${sideName(scenario, result.winner)}` : "Drawn";
  const name = (seat: string) => scenario?.seats.find(({ id }) => id === seat)?.name ?? seat;
  return `${listed(waiting_for.map(name))} to move`;
}

export function SavedGames({ scenarios }: { scenarios: Scenario[] }) {
  const [changes, setChanges] = useState(0);
  const [all, setAll] = useState(false);
  const [fault, setFault] = useState("");
  const { value: games = [] } = useFetched(() => request<GameSummary[]>("/api/games"), [changes]);
  const remove = async ({ id, name }: GameSummary) => {
    if (!(await confirmed({ text: `“${name}” will be deleted for good.`, accept: "Delete" })))
      return;
    await request(`/api/games/${id}`, undefined, "DELETE").catch((thrown) =>
      setFault(failureOf(thrown).message),
    );
    setChanges((count) => count + 1);
  };
  if (!games.length) return null;
  return (
    <section aria-label="Your games">
      <h2>Your games</h2>
      {fault && <p class="fault">{fault}</p>}
      <ul class="saved paper">
        {games.slice(0, all ? undefined : FEW).map((game) => (
          <li key={game.id}>
            <a class="wording" href={`#/game/${game.id}`}>
              <h3>{game.name}</h3>
              <small>
                {[
                  game.name !== game.title && game.title,
                  game.shared && "With friends",
                  game.date,
                  standing(
                    game,
                    scenarios.find(({ id }) => id === game.scenario),
                  ),
                  ago(game.updated),
                ]
                  .filter(Boolean)
                  .join(" · ")}
              </small>
            </a>
            {(!game.shared || game.result) && (
              <Tool
                glyph="save"
                label={`Export ${game.name}`}
                onClick={() => exportGame(game.id, !!game.result)}
              />
            )}
            <Tool glyph="bin" label={`Delete ${game.name}`} onClick={() => remove(game)} />
            <a class="button" href={`#/game/${game.id}`}>
              {game.result ? "Review" : "Resume"}
            </a>
          </li>
        ))}
        {!all && games.length > FEW && (
          <li>
            <button type="button" class="link" onClick={() => setAll(true)}>
              Show all {games.length} games
            </button>
          </li>
        )}
      </ul>
    </section>
  );
}
