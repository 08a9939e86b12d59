import type { Event } from "../api/types";
import { PACES, pace } from "../ui/preferences";

/** How long each kind of event stays on show at a steady pace. */
const DWELL_MS: Record<string, number> = {
  news: 1500,
  capture: 800,
  battle: 700,
  dice: 900,
  buy: 700,
  turn: 500,
};
const USUAL_MS = 160;

/** The tempo at which others' moves are played back. */
export class Pacer {
  private skipped = false;
  private wake = () => {};

  get skipping(): boolean {
    return this.skipped || PACES[pace.value] === Infinity || document.hidden;
  }

  /** Jumps to the present, and keeps doing so until `resume`. */
  skip(): void {
    this.skipped = true;
    this.wake();
  }

  resume(): void {
    this.skipped = false;
  }

  wait(steadyMs: number): Promise<void> {
    return new Promise((resolve) => {
      this.wake = resolve;
      setTimeout(resolve, this.skipping ? 0 : steadyMs / PACES[pace.value]);
    });
  }

  dwellOn(events: Event[]): Promise<void> {
    return this.wait(Math.max(...events.map(({ kind = "" }) => DWELL_MS[kind] ?? USUAL_MS)));
  }
}
