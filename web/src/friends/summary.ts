import type { Event, Roll } from "../api/types";

interface Markup {
  plain(text: string): string;
  heading(text: string): string;
  list(items: string[]): string;
}

export const MARKUPS = {
  Markdown: {
    plain: (text) => text.replace(/[\\`*_[\]<>#|~&@]/g, "\\$&"),
    heading: (text) => `**${text}**\n`,
    list: (items) => items.map((item) => `- ${item}`).join("\n"),
  },
  BBCode: {
    // Forums share no way to escape a bracket.
    plain: (text) => text.replaceAll("[", "(").replaceAll("]", ")"),
    heading: (text) => `[b]${text}[/b]`,
    list: (items) => ["[list]", ...items.map((item) => `[*]${item}`), "[/list]"].join("\n"),
  },
} satisfies Record<string, Markup>;

const thrown = ({ label = "", at, high, faces }: Roll) =>
  `${[label, at != null && `at ${at}${high ? "+" : ""}`].filter(Boolean).join(" ") || "Dice"}: ${faces.join(" ")}`;

const told = ({ text, rolls }: Event) =>
  rolls?.length ? `${text} (${rolls.map(thrown).join("; ")})` : text;

export function summary(title: string, turns: Event[][], { plain, heading, list }: Markup): string {
  const line = (text: string) => plain(text.replace(/\s+/g, " "));
  const parts = turns.flatMap((turn) => {
    const headed = turn[0]?.kind === "turn" ? 1 : 0;
    const items = turn.slice(headed).map((event) => line(told(event)));
    return [
      ...turn.slice(0, headed).map(({ text }) => heading(line(text))),
      ...(items.length ? [`${list(items)}\n`] : []),
    ];
  });
  return [heading(line(title)), ...parts].join("\n");
}
