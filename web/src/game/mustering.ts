import { computed, signal } from "@preact/signals";
import { withQuery } from "../api/http";
import type { Decision, Forecast, Go, Line, Muster, Route } from "../api/types";
import type { Glow } from "../map/marks";
import { heeded } from "../ui/confirm";
import { sum } from "../ui/lists";
import type { Session } from "./session";
import { type Tally, total, withoutZeros } from "./tally";

/** Pieces by the zone that they come from. */
type Force = Record<string, Tally>;

const sizeOf = (force: Force): number => sum(Object.values(force).map(total));

function forceOf({ actions }: Muster): Force {
  const moves = actions.map(({ answer }) => answer as Go);
  return Object.fromEntries(moves.map(({ origin, pieces }) => [origin, pieces]));
}

/** A move made target first: a force is picked from all that can get there, and sent at once. */
export class Mustering {
  readonly wanted = signal<Force>({});
  /** Those of them that can go together, or null until the server has said. */
  readonly going = signal<Force | null>({});
  /** It lags behind the choice for a moment, rather than flicker. */
  readonly odds = signal<Forecast | undefined>(undefined);
  readonly oddsAreStale = signal(false);
  readonly size = computed(() => sizeOf(this.going.value ?? this.wanted.value));
  readonly attack: boolean;
  private rehearsal: Promise<Muster | undefined> = Promise.resolve(undefined);
  private oddsQueue: Promise<unknown> = Promise.resolve();

  /** Null if nothing can get there. */
  static async at(to: string, decision: Decision, session: Session): Promise<Mustering | null> {
    const query = { seat: decision.seat, decision: decision.id, to };
    const ways = await session.send<Record<string, Route>>("approaches", query);
    return Object.keys(ways).length ? new Mustering(to, ways, decision, session) : null;
  }

  private constructor(
    readonly to: string,
    readonly ways: Record<string, Route>,
    private readonly decision: Decision,
    private readonly session: Session,
  ) {
    this.attack = Object.values(ways).some(({ attack }) => attack);
  }

  get glows(): [string, Glow][] {
    const origins = Object.keys(this.ways);
    return [
      ...origins.map((zone): [string, Glow] => [zone, this.takesFrom(zone) ? "held" : "partial"]),
      [this.to, this.attack ? "attack" : "rally"],
    ];
  }

  get lines(): Line[] {
    return Object.entries(this.ways)
      .filter(([origin]) => this.takesFrom(origin))
      .map(([, { path }]) => ({ path, kind: "plan" }));
  }

  takesFrom(origin: string): boolean {
    return total(this.wanted.value[origin] ?? {}) > 0;
  }

  /** How many of an item are wanted, but cannot go with the rest. */
  leftBehind(origin: string, item: string): number {
    const [wanted, going] = [this.wanted.value, this.going.value ?? this.wanted.value];
    return (wanted[origin]?.[item] ?? 0) - (going[origin]?.[item] ?? 0);
  }

  count(origin: string, item: string, count: number): void {
    const { [origin]: others, ...rest } = this.wanted.value;
    this.want({ ...rest, [origin]: withoutZeros({ ...others, [item]: count }) });
  }

  /** Takes all that can come from a zone, or leaves them all. */
  toggle(origin: string): void {
    const pieces = this.takesFrom(origin) ? {} : (this.ways[origin]?.pieces ?? {});
    this.want({ ...this.wanted.value, [origin]: pieces }, total(pieces) > 0);
  }

  takeAll(): void {
    const ways = Object.entries(this.ways);
    this.want(Object.fromEntries(ways.map(([origin, { pieces }]) => [origin, pieces])), true);
  }

  /** With `trimmed`, pieces that cannot go with the rest are dropped, not pointed out. */
  want(force: Force, trimmed = false): void {
    const { session, decision, to } = this;
    const nearestFirst = Object.keys(this.ways).map((origin) => [origin, force[origin] ?? {}]);
    const wanted: Force = Object.fromEntries(nearestFirst);
    this.wanted.value = wanted;
    this.going.value = null;
    this.oddsAreStale.value = true;
    const query = { seat: decision.seat, decision: decision.id, to, wanted };
    const rehearsal = session.send<Muster>("muster", query).catch((thrown) => {
      if (this.rehearsal === rehearsal) session.report(thrown);
      return undefined;
    });
    this.rehearsal = rehearsal;
    rehearsal.then((muster) => {
      if (!muster || this.rehearsal !== rehearsal) return;
      this.going.value = forceOf(muster);
      if (trimmed) this.wanted.value = forceOf(muster);
      this.forecast(muster, () => this.rehearsal === rehearsal);
    });
  }

  async send(): Promise<void> {
    const { session } = this;
    const muster = await this.rehearsal;
    if (!muster || !(await heeded(muster.confirm, this.attack ? "Attack" : "Move"))) return;
    // The server stops at a move that cannot be undone, such as one that starts a war.
    for (let rest = muster.actions; rest.length; ) {
      const before = session.view.value.version;
      if (!(await session.actAll(rest))) return;
      rest = rest.slice(Math.max(1, session.view.value.version - before));
      if (!session.view.value.decisions.some(({ id }) => id === this.decision.id)) return;
    }
  }

  /** One request at a time, and none for a choice that has since been changed. */
  private forecast({ actions }: Muster, stands: () => boolean): void {
    const path = withQuery("forecasts", { seat: this.decision.seat });
    this.oddsQueue = this.oddsQueue.then(async () => {
      const asked = stands() && this.attack && actions.length > 0;
      const found = asked ? await this.session.send<Forecast[]>(path, actions).catch(() => []) : [];
      if (!stands()) return;
      this.odds.value = found.find(({ zone }) => zone === this.to);
      this.oddsAreStale.value = false;
    });
  }
}
