import { type Table, useTable } from "../game/table";

export type Wish = "edit" | "dice";

/** Begins to edit, or changes whose dice are used. The server sees to consent. */
export function carryOut({ session }: Table, wish: Wish): void {
  const dice = session.view.value.real_dice ? "seeded-dice" : "real-dice";
  const answer = { answer: "pick", option: wish === "edit" ? "begin" : dice } as const;
  session.act({ seat: session.seat ?? "", decision: "edit", answer });
}

export function wording({ session }: Table, wish: Wish): string {
  if (wish === "edit") return "Edit the board";
  return session.view.value.real_dice ? "Let Maproom roll the dice" : "Use real dice";
}

/** The game menu's entries for play at a real table. */
export function TableMenu() {
  const table = useTable();
  const { friends, session } = table;
  if (!session.seat || session.ended || session.browsing.value) return null;
  const wanted = (wish: Wish) => () =>
    friends.shared.value ? friends.ask(wish) : carryOut(table, wish);
  return (
    <>
      {(["edit", "dice"] as const).map((wish) => (
        <button type="button" key={wish} onClick={wanted(wish)}>
          {wording(table, wish)}
        </button>
      ))}
    </>
  );
}
