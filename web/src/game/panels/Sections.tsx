import type { Row, Section, Track } from "../../api/types";
import { CardFace } from "../../ui/CardFace";
import { Swatch } from "../../ui/Counter";
import { useTable } from "../table";
import { Cite, Meter, Piece } from "./parts";

function TableRow({ row, cited }: { row: Row; cited: boolean }) {
  const table = useTable();
  const { cells, nation, zone, rule, done } = row;
  const [first, ...rest] = cells;
  return (
    <tr>
      <td>
        {done != null && (
          <span class="tick" role="img" aria-label={done ? "Done" : "Not done"}>
            {done && "✓"}
          </span>
        )}
        {nation && <Swatch {...table.livery(nation)} />}{" "}
        {zone ? (
          <button type="button" class="link" onClick={() => table.point([zone])}>
            {first}
          </button>
        ) : (
          first
        )}
      </td>
      {rest.map((cell, column) => (
        <td key={column}>{cell}</td>
      ))}
      {cited && (
        <td class="cited-by">
          <Cite rule={rule} />
        </td>
      )}
    </tr>
  );
}

function TrackBar({ track: { label, value, least = 0, most, nation, note } }: { track: Track }) {
  const table = useTable();
  return (
    <div class="gauge">
      <span>{label}</span>
      <span>
        <b>{value}</b> <small class="soft">{least ? `(${least} to ${most})` : `of ${most}`}</small>
      </span>
      <Meter
        share={(value - least) / (most - least || 1)}
        colour={nation && table.colour(nation)}
      />
      {note && <small class="soft">{note}</small>}
    </div>
  );
}

export function Sections({ sections }: { sections: Section[] }) {
  return (
    <div class="sections">
      {sections.map(({ title, text, columns, rows, tracks, cards, stacks, rule }, place) => (
        <section key={place}>
          <h3>
            {title} <Cite rule={rule} />
          </h3>
          {text && <p class="prose">{text}</p>}
          {rows && (
            <table>
              {columns && (
                <thead>
                  <tr>
                    {columns.map((column, at) => (
                      <th key={at}>{column}</th>
                    ))}
                  </tr>
                </thead>
              )}
              <tbody>
                {rows.map((row, at) => (
                  <TableRow key={at} row={row} cited={rows.some((each) => each.rule)} />
                ))}
              </tbody>
            </table>
          )}
          {tracks?.map((track, at) => (
            <TrackBar key={at} track={track} />
          ))}
          {cards && (
            <div class="cards">
              {cards.map((card, at) => (
                <CardFace key={at} card={card} />
              ))}
            </div>
          )}
          {stacks && (
            <div class="row">
              {stacks.map((stack, at) => (
                <Piece key={at} stack={stack} />
              ))}
            </div>
          )}
        </section>
      ))}
    </div>
  );
}
