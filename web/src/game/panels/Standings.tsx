import { Swatch } from "../../ui/Counter";
import { sideName } from "../../ui/words";
import { useTable } from "../table";
import { Meter } from "./parts";

export function Scores() {
  const table = useTable();
  const { scenario } = table.session.info;
  const scores = Object.entries(table.scene.scores).sort(([, a], [, b]) => b - a);
  const best = Math.max(1, scores[0]?.[1] ?? 1);
  return (
    <>
      <h3 class="score-name">{table.scene.score_name ?? "Victory points"}</h3>
      <div class="scores">
        {scores.map(([side, score]) => (
          <div key={side} class="gauge">
            <span>{sideName(scenario, side)}</span>
            <b>{score}</b>
            <Meter
              share={score / best}
              colour={
                (scenario.seats.find((seat) => seat.side === side) ?? table.seat(side))?.colour
              }
            />
          </div>
        ))}
      </div>
    </>
  );
}

export function Standings() {
  const table = useTable();
  const { nations, pages = [], goal, active } = table.scene;
  const listed = nations.filter(({ figures }) => figures);
  const columns = [...new Set(listed.flatMap(({ figures = {} }) => Object.keys(figures)))];
  const opener = (id: string) => () => (table.sheet.value = { kind: "page", id });
  const pageOf = (id: string) => pages.find(({ nation }) => nation === id);
  const others = pages.filter((page) => !listed.some(({ id }) => pageOf(id) === page));
  return (
    <div class="scroller sections">
      <section>
        <Scores />
        {goal && <p class="prose soft">{goal}</p>}
      </section>
      {listed.length > 0 && (
        <section>
          <h3>Nations</h3>
          <table class="nations">
            <thead>
              <tr>
                <td />
                {columns.map((column) => (
                  <th key={column}>{column}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {listed.map(({ id, name, figures }) => {
                const page = pageOf(id);
                return (
                  <tr key={id} aria-current={id === active || undefined}>
                    <td>
                      <Swatch {...table.livery(id)} />{" "}
                      {page ? (
                        <button type="button" class="link" onClick={opener(page.id)}>
                          {name}
                        </button>
                      ) : (
                        name
                      )}
                    </td>
                    {columns.map((column) => (
                      <td key={column}>{figures?.[column]}</td>
                    ))}
                  </tr>
                );
              })}
            </tbody>
          </table>
        </section>
      )}
      {others.length > 0 && (
        <section>
          <h3>Papers</h3>
          <div class="zone-list">
            {others.map(({ id, title }) => (
              <button type="button" key={id} class="zone-button" onClick={opener(id)}>
                {title}
              </button>
            ))}
          </div>
        </section>
      )}
    </div>
  );
}
