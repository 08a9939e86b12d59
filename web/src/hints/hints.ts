import { computed, signal } from "@preact/signals";
import type { Advice, Hint, Line } from "../api/types";
import type { Table } from "../game/table";
import type { Glow } from "../map/marks";
import { preference } from "../ui/preferences";

/** What comes after the plan that was last accepted, if nothing else is done first. A bot that was
 * asked afresh would plan afresh, so this outlasts a reload. */
const ending = preference<{ game: string; at: string; hint: Hint | null } | null>("ending", null);

/** What a bot would do in this seat. A hint belongs to one position, and goes when that does. */
export class Hints {
  readonly hint = signal<Hint | null>(null);
  readonly thinking = signal(false);
  /** The one piece of advice that the map shows, when it does not show all. */
  readonly singled = signal<Advice | null>(null);
  private asked = 0;
  private askedFor: string | null = null;

  constructor(private readonly table: Table) {}

  /** Whether the seat on screen has something to decide that a bot could. */
  readonly possible = computed(() => {
    const open = this.table.decisions.value;
    const aside = open.some(({ id }) => id === "editing" || id === "real-dice");
    return !aside && open.some(({ optional, form }) => !optional || form.form === "agree");
  });

  private readonly position = computed(() => {
    const { version, seat } = this.table.session.view.value;
    return `${version} ${seat} ${this.possible.value}`;
  });

  private get shown(): Advice[] {
    return this.singled.value ? [this.singled.value] : (this.hint.value?.advice ?? []);
  }

  /** They give way to the routes of pieces that were picked up from the map. */
  get glows(): [string, Glow][] {
    const draft = this.table.draft.value;
    if (draft?.move && draft.holding) return [];
    return this.shown.flatMap(({ zones }) => zones).map((zone) => [zone, "hint"]);
  }

  get lines(): Line[] {
    return this.shown
      .flatMap(({ lines }) => lines)
      .map(({ path, kind }) => ({ path, kind: kind === "attack" ? "hint-attack" : "hint" }));
  }

  /** Returns the way to stop. */
  watch(): () => void {
    const { session } = this.table;
    return this.position.subscribe(() => {
      // Others may act while this seat decides. That renews the hint; its own action ends it.
      const wanted = this.thinking.value || this.hint.value;
      this.drop();
      if (wanted && !session.busy.value && session.seat === this.askedFor) this.ask();
    });
  }

  toggle(): void {
    if (this.hint.value || this.thinking.value) this.drop();
    else this.ask();
  }

  async ask(): Promise<void> {
    const { session } = this.table;
    if (!this.possible.value || session.busy.value) return;
    const turn = ++this.asked;
    this.askedFor = session.seat;
    this.thinking.value = true;
    try {
      const { game, at, hint: next } = ending.value ?? {};
      const known = game === session.info.id && at === this.position.value ? next : null;
      const hint = known ?? (await session.fetch<Hint>("hint"));
      if (turn !== this.asked) return;
      if (this.table.draft.value?.move) this.table.back();
      this.table.closeReport();
      this.hint.value = hint;
      this.look(null);
    } catch (thrown) {
      if (turn === this.asked) session.report(thrown);
    } finally {
      if (turn === this.asked) this.thinking.value = false;
    }
  }

  drop(): void {
    this.asked++;
    this.hint.value = null;
    this.singled.value = null;
    this.thinking.value = false;
  }

  /** Brings one piece of advice into view, or else the weightiest with as much more as fits. */
  look(singled: Advice | null): void {
    this.singled.value = singled;
    const advice = singled ?? this.hint.value?.advice[0];
    const places = [...(advice?.zones ?? []), ...(advice?.lines.flatMap(({ path }) => path) ?? [])];
    // Once the dock has its new size.
    setTimeout(() => this.table.map?.camera.reveal(places), 80);
  }

  /** Takes the hint's actions as the player's own. */
  async accept(): Promise<void> {
    const { session } = this.table;
    const hint = this.hint.value;
    if (!hint) return;
    const version = session.view.value.version + hint.actions.length;
    if (!(await session.actAll(hint.actions))) return;
    const whole = session.view.value.version === version;
    const [game, at] = [session.info.id, this.position.value];
    ending.value = whole ? { game, at, hint: hint.ending } : null;
    this.table.closeOrder();
  }

  /** The way to copy a hint of numbers into its form, to be changed there. */
  get filling(): (() => void) | null {
    const [action, more] = this.hint.value?.actions ?? [];
    const draft = this.table.draft.value;
    if (more || action?.answer.answer !== "share" || draft?.decision.id !== action.decision)
      return null;
    const { counts } = action.answer;
    return () => {
      draft.counts.value = counts;
      this.drop();
    };
  }
}
