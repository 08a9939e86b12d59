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
  private insisted = false;
  private wake = () => {};

  get skipping(): boolean {
    return this.skipped || this.speed === Infinity || document.hidden;
  }

  /** Jumps to the present, and keeps doing so until `resume`. */
  skip(): void {
    this.skipped = true;
    this.wake();
  }

  resume(): void {
    this.skipped = this.insisted = false;
  }

  /** A replay that was asked for is shown even at the instant pace. */
  insist(): void {
    this.skipped = false;
    this.insisted = true;
  }

  private get speed(): number {
    return Math.min(PACES[pace.value], this.insisted ? PACES.Fast : Infinity);
  }

  wait(steadyMs: number): Promise<void> {
    return new Promise((resolve) => {
      this.wake = resolve;
      setTimeout(resolve, this.skipping ? 0 : steadyMs / this.speed);
    });
  }

  dwellOn(events: Event[]): Promise<void> {
    return this.wait(Math.max(...events.map(({ kind = "" }) => DWELL_MS[kind] ?? USUAL_MS)));
  }
}
