import type { ComponentChildren } from "preact";
import { request } from "../api/http";
import type { Guide, Part, Scenario } from "../api/types";
import { Cite } from "../game/panels/parts";
import { useTable } from "../game/table";
import { Swatch } from "../ui/Counter";
import { type Closable, Dialog } from "../ui/Dialog";
import { useFetched } from "../ui/useFetched";
import "./teaching.css";

interface Props extends Closable {
  scenario: Scenario;
  /** In a game: the expansions that are on, the reader's seats, and the goal as it stands. */
  game?: { expansions: string[]; yours: string[]; goal?: string };
  children?: ComponentChildren;
}

function Entries({ part, scenario, game }: { part: Part } & Pick<Props, "scenario" | "game">) {
  const { points, advice } = part;
  if (!points && !advice) return null;
  return (
    <dl>
      {Object.entries(points ?? {}).map(([head, text]) => (
        <div key={head}>
          <dt>{head}</dt>
          <dd>{text}</dd>
        </div>
      ))}
      {scenario.seats
        .filter(({ id }) => advice?.[id])
        .map(({ id, name, colour }) => (
          <div key={id} class={game?.yours.includes(id) ? "yours" : ""}>
            <dt>
              <Swatch colour={colour} /> {name}
            </dt>
            <dd>{advice?.[id]}</dd>
          </div>
        ))}
    </dl>
  );
}

export function HowToWin({ scenario, game, onClose, children }: Props) {
  const { value: guide, failure } = useFetched(
    () => request<Guide>(`/api/scenarios/${scenario.id}/guide`),
    [scenario.id],
  );
  const parts = (guide?.parts ?? []).filter(
    ({ expansion }) => !expansion || (game?.expansions.includes(expansion) ?? true),
  );
  return (
    <Dialog title={`How to win ${scenario.title}`} kind="how-to-win" onClose={onClose}>
      {failure && <p class="fault">{failure.message}</p>}
      <div class="guide">
        {parts.map((part, place) => (
          <section key={part.title}>
            <h3>
              {part.title} {game && <Cite rule={part.rule} />}
            </h3>
            {part.text && <p class="prose">{part.text}</p>}
            {!place && game?.goal && (
              <p>
                <b>In this game.</b> {game.goal}
              </p>
            )}
            <Entries part={part} scenario={scenario} game={game} />
          </section>
        ))}
      </div>
      {children}
    </Dialog>
  );
}

export function HowToWinThisGame({ onClose }: Closable) {
  const { session, scene } = useTable();
  const { scenario, setup } = session.info;
  const game = { expansions: setup.expansions, yours: session.people.value, goal: scene.goal };
  return <HowToWin scenario={scenario} game={game} onClose={onClose} />;
}
