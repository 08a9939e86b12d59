import { effect, signal } from "@preact/signals";
import { withQuery } from "../api/http";
import type { Action, Forecast } from "../api/types";
import type { Table } from "./table";
import { total } from "./tally";

/** So many of the nearest attacks get their odds unasked. The rest get them when looked at. */
const UNASKED = 5;

/** The odds of the attacks that the pieces in hand could make, before any is made. */
export class Prospects {
  readonly known = signal<Forecast[]>([]);

  constructor(private readonly table: Table) {}

  at(zone: string): Forecast | undefined {
    return this.known.value.find((each) => each.zone === zone);
  }

  /** Asks for one at a time, and drops what is no longer wanted. Returns the way to stop. */
  watch(): () => void {
    const { session, draft, lookedAt } = this.table;
    let working = false;
    let next = (): Promise<void> | undefined => undefined;
    const work = async () => {
      if (working) return;
      working = true;
      for (let job = next(); job; job = next()) await job;
      working = false;
    };
    return effect(() => {
      const held = draft.value;
      const routes = held?.routes.value;
      this.known.value = [];
      if (!held || !routes || session.info.scenario.secrets) return;
      const { seat, id: decision } = held.decision;
      const attacks = Object.entries(routes).filter(([, { attack }]) => attack);
      const waiting = new Map(attacks);
      const nearest = attacks
        .filter(([, { confirm, path }]) => !confirm || path.length === 2)
        .sort(([, a], [, b]) => total(b.pieces) - total(a.pieces) || a.path.length - b.path.length)
        .slice(0, UNASKED)
        .map(([zone]) => zone);
      let wanted = true;
      const ask = async (to: string, pieces: Record<string, number>) => {
        const answer = { answer: "go", origin: held.origin.peek(), to, pieces } as const;
        const action: Action = { seat, decision, answer };
        const path = withQuery("forecasts", { seat });
        const found = await session.send<Forecast[]>(path, action).catch(() => []);
        if (wanted)
          this.known.value = [...this.known.peek(), ...found.filter(({ zone }) => zone === to)];
      };
      next = () => {
        const to = [lookedAt.peek(), ...nearest].find((zone) => waiting.has(zone)) ?? "";
        const route = waiting.get(to);
        waiting.delete(to);
        return wanted && route ? ask(to, route.pieces) : undefined;
      };
      const stop = lookedAt.subscribe(() => queueMicrotask(work));
      return () => {
        wanted = false;
        stop();
      };
    });
  }
}
