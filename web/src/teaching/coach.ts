import { computed, effect, signal } from "@preact/signals";
import type { Action, Coaching } from "../api/types";
import type { Table } from "../game/table";
import { allStopped } from "../ui/lists";
import { preference } from "../ui/preferences";
import { nextGesture } from "./gesture";

/** The games that this browser began as lessons, and whether the coach is still wanted in each. */
const lessons = preference<Record<string, boolean>>("lessons", {});

export function setCoach(game: string, on: boolean): void {
  lessons.value = { ...lessons.value, [game]: on };
}

/** The coach of a guided first turn. The server says what to do; this follows it. */
export class Coach {
  /** The last that was heard, with the version that it was for. */
  readonly said = signal<(Coaching & { version: number }) | null>(null);
  readonly begun = signal(false);

  constructor(private readonly table: Table) {}

  private get game(): string {
    return this.table.session.info.id;
  }

  readonly on = computed(() => lessons.value[this.game] === true);

  /** Whether it has been sent away, and could be called back. */
  get dismissed(): boolean {
    return lessons.value[this.game] === false;
  }

  readonly welcoming = computed(() => !!this.said.value?.welcome && !this.begun.value);

  /** What to do in the position on screen. */
  readonly action = computed((): Action | null => {
    const { session, decisions } = this.table;
    const said = this.said.value;
    const fresh = said?.version === session.view.value.version && !session.busy.value;
    const open = decisions.value.some(({ id }) => id === said?.action?.decision);
    return (this.on.value && fresh && open && !this.welcoming.value && said?.action) || null;
  });

  readonly gesture = computed(
    () => this.action.value && nextGesture(this.table, this.action.value),
  );

  turn(on: boolean): void {
    setCoach(this.game, on);
  }

  /** The lesson is over, and the game is like any other. */
  finish(): void {
    const { [this.game]: _, ...others } = lessons.value;
    lessons.value = others;
  }

  /** Returns the way to stop. */
  watch(): () => void {
    const { session } = this.table;
    const stops = [
      effect(() => {
        const { version, seat } = session.view.value;
        const said = this.said.peek();
        const away = session.replaying.value || session.browsing.value || !session.online.value;
        if (!this.on.value || !seat || said?.over || (away && said)) return;
        let wanted = true;
        const asked = session.fetch<Coaching>("coach").catch(() => null);
        asked.then((coaching) => {
          if (wanted) this.said.value = coaching && { ...coaching, version };
        });
        return () => {
          wanted = false;
        };
      }),
      session.busy.subscribe((busy) => busy && this.said.peek()?.over && this.finish()),
    ];
    return allStopped(stops);
  }

  perform(): void {
    const action = this.action.value;
    const draft = this.table.draft.value;
    if (!action) return;
    if (draft?.decision.id === action.decision) draft.answer(action.answer);
    else this.table.session.act(action);
  }
}
