import { computed, effect, signal } from "@preact/signals";
import type { Asking, ChatLine, Log, Room } from "../api/types";
import type { Session } from "../game/session";
import { allStopped } from "../ui/lists";
import { preference } from "../ui/preferences";

export type Paper = "invite" | "orders" | "summary" | "luck";

/** The people around one game: who they are, what they say and ask, and what this one has missed. */
export class Friends {
  readonly room = signal<Room | null>(null);
  readonly shared = computed(() => !!this.room.value?.guests.length);
  readonly paper = signal<Paper | null>(null);
  readonly chat = signal<ChatLine[]>([]);
  readonly read;
  readonly unread = computed(() => Math.max(0, this.chat.value.length - this.read.value));
  /** What has happened since the player last looked, until he replays or dismisses it. */
  readonly missed = signal<{ since: number; lines: number } | null>(null);
  private readonly seen;
  private readonly caughtUp = signal(false);
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly session: Session) {
    this.read = preference(`read.${session.info.id}`, 0);
    this.seen = preference(`seen.${session.info.id}`, 0);
  }

  /** Keeps in step with the server. Returns the way to stop. */
  watch(): () => void {
    const { roomMark, view, browsing, curtain } = this.session;
    const listening = new AbortController();
    const lookBack = () => {
      this.caughtUp.value = false;
      if (!document.hidden) this.inTurn(() => this.findMissed());
    };
    // A request lapses when dice are rolled.
    const mark = computed(
      () => `${roomMark.value} ${this.room.value?.request && view.value.latest}`,
    );
    const stops = [
      mark.subscribe(() => this.refresh()),
      effect(() => {
        if (this.shared.value && this.caughtUp.value && !this.missed.value && !browsing.value)
          this.seen.value = view.value.version;
      }),
      this.session.busy.subscribe((acting) => {
        if (acting) this.missed.value = null;
      }),
      curtain.subscribe(() => {
        if (this.paper.peek() !== "invite") this.paper.value = null;
      }),
      () => listening.abort(),
    ];
    document.addEventListener("visibilitychange", lookBack, { signal: listening.signal });
    lookBack();
    return allStopped(stops);
  }

  /** Asks for the others' consent. With nobody to ask, it is had at once. */
  ask(wish: Asking["wish"], version = 0): Promise<boolean> {
    return this.send("requests", { wish, version });
  }

  /** Says whether it was accepted. A refusal is shown. */
  async send(what: string, body?: unknown, method?: string): Promise<boolean> {
    try {
      await this.session.send(what, body, method);
      return true;
    } catch (thrown) {
      this.session.report(thrown);
      return false;
    } finally {
      await this.refresh();
    }
  }

  refresh(): Promise<unknown> {
    return this.inTurn(async () => {
      const room = await this.session.fetch<Room>("room");
      // With other seats one hears other talk.
      let heard = `${room.seats}` === `${this.room.value?.seats}` ? this.chat.value : [];
      while (heard.length < room.messages) {
        const more = await this.session.fetch<ChatLine[]>("chat", { skip: heard.length });
        if (!more.length) break;
        heard = [...heard, ...more];
      }
      this.chat.value = heard;
      this.room.value = room;
    });
  }

  replayMissed(): void {
    this.session.replayFrom(this.missed.value?.since ?? 0);
    this.missed.value = null;
  }

  private async findMissed(): Promise<void> {
    const since = Math.max(this.seen.value, this.room.value?.acted ?? 0);
    if (this.shared.value) {
      const now = await this.session.fetch<Log>("events", { after: since, limit: 50 });
      const then = await this.session.fetch<Log>("events", { limit: 1, until: since });
      const lines = now.total - then.total;
      // A note that a seat has changed hands has nothing to show on the map.
      const played = now.lines.some(({ event }) => event.rule || event.kind);
      this.missed.value = played ? { since, lines } : null;
    }
    this.caughtUp.value = true;
  }

  /** The socket brings a failed fetch round again. */
  private inTurn(job: () => Promise<void>): Promise<unknown> {
    this.queue = this.queue.then(job).catch(() => {});
    return this.queue;
  }
}
