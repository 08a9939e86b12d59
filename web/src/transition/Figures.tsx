import type { ComponentChildren } from "preact";
import type { Figure } from "../api/types";
import { groupBy } from "../ui/lists";

interface Props {
  figures: Figure[];
  cite(rule: string): void;
  /** What to show under a section's title. */
  lead?(section: string): ComponentChildren;
}

export function Figures({ figures, cite, lead }: Props) {
  return (
    <>
      {groupBy(figures, ({ section }) => section).map(([section, own]) => (
        <section class="figures" key={section} aria-label={section}>
          <h3>{section}</h3>
          {lead?.(section)}
          <table>
            <tbody>
              {own.map(({ who, item, value, working, rule, standing }, at) => {
                const first = who !== own[at - 1]?.who;
                return (
                  <tr key={at} class={first ? "first" : ""}>
                    <th scope="row">
                      <span class={first ? "" : "unseen"}>{who}</span>
                    </th>
                    <td>{item}</td>
                    <td>
                      <b>{value}</b> {working && <small class="soft">{working}</small>}
                    </td>
                    <td>
                      <button type="button" class="link" onClick={() => cite(rule)}>
                        {rule}
                      </button>{" "}
                      <span class={`standing ${standing}`}>{standing}</span>
                    </td>
                  </tr>
                );
              })}
            </tbody>
          </table>
        </section>
      ))}
    </>
  );
}
