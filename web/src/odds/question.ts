import type { Question, Troop } from "../api/types";

export const LISTS = ["attack", "defend", "bombard", "second_wave"] as const;
export type List = (typeof LISTS)[number];
export type Lists = Record<List, Troop[]>;
export const NO_TROOPS: Lists = { attack: [], defend: [], bombard: [], second_wave: [] };

const FLAGS = ["sea", "in_order", "keep_land", "low_luck"] as const;
const NUMBERS = ["retreat_after", "retreat_at"] as const;

/** The part of the address after `?`, which is all that a shared link needs. */
export function queryOf(question: Question): string {
  const query = new URLSearchParams({ system: question.system });
  for (const key of [...LISTS, ...NUMBERS]) if (question[key]) query.set(key, `${question[key]}`);
  for (const key of FLAGS) if (question[key]) query.set(key, "1");
  for (const condition of question.conditions ?? []) query.append("with", condition);
  return query.toString();
}

export function questionInAddress(): Question {
  const query = new URLSearchParams(location.hash.split("?")[1]);
  const question: Question = {
    system: query.get("system") ?? "",
    conditions: query.getAll("with"),
  };
  for (const key of LISTS) question[key] = query.get(key) ?? "";
  for (const key of FLAGS) question[key] = query.get(key) === "1";
  for (const key of NUMBERS) question[key] = Number(query.get(key)) || 0;
  return question;
}

export function written(troops: Troop[]): string {
  const groups = [...new Set(troops.map((troop) => troop.group ?? 0))];
  const entry = ({ count, marks = [], kind, strength }: Troop) =>
    [count, ...marks, strength ? `${kind}:${strength}` : kind].join(" ");
  return groups
    .map((group) =>
      troops
        .filter((troop) => (troop.group ?? 0) === group)
        .map(entry)
        .join(", "),
    )
    .join(" / ");
}

export const countOf = (troops: Troop[], kind: string): number =>
  troops.reduce((sum, troop) => sum + (troop.kind === kind ? troop.count : 0), 0);

/** One more plain unit, in the last group. */
export function withOneMore(troops: Troop[], kind: string, strength?: number): Troop[] {
  const group = troops.at(-1)?.group;
  const like = troops.find(
    (each) =>
      each.kind === kind && each.strength === strength && each.group === group && !each.marks,
  );
  if (!like) return [...troops, { kind, count: 1, strength, group }];
  return troops.map((each) => (each === like ? { ...each, count: each.count + 1 } : each));
}

export const withOneFewer = (troops: Troop[], troop?: Troop): Troop[] =>
  troops
    .map((each) => (each === troop ? { ...each, count: each.count - 1 } : each))
    .filter((each) => each.count > 0);
