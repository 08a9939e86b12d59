import { batch, signal } from "@preact/signals";
import { failureOf, request, withQuery } from "../api/http";
import { listen } from "../api/live";
import type {
  Action,
  Event,
  GameInfo,
  Log,
  LogLine,
  Position,
  Problem,
  Update,
} from "../api/types";
import { HUMAN, type Players } from "../lobby/Seats";
import { groupBy } from "../ui/lists";
import { Pacer } from "./pacer";

const LOG_PAGE = 300;
/** At speed, positions are skipped rather than fetched more often than this. */
const LEAST_FRAME_MS = 200;

function needsCurtain({ scenario }: GameInfo, seats: string[]): boolean {
  const sides = scenario.seats.filter(({ id }) => seats.includes(id)).map(({ side }) => side);
  return scenario.secrets && new Set(sides).size > 1;
}

/** One game as this screen follows it: whose eyes it uses, and how far it has been shown. */
export class Session {
  readonly view;
  readonly log = signal<LogLine[]>([]);
  readonly players;
  /** The seats that this screen may play. */
  readonly people;
  readonly busy = signal(false);
  /** While others' moves are played back, the one on show. */
  readonly replaying = signal<Event | null>(null);
  /** The seat that a curtain waits for, before its secrets are fetched. */
  readonly curtain = signal<string | null>(null);
  readonly problem = signal<Problem | null>(null);
  readonly online = signal(true);
  /** It changes when the links, the chat or a request for consent do. */
  readonly roomMark = signal("");
  /** Whether an earlier position is on show, and stays there. */
  readonly browsing = signal(false);
  /** Why the game is closed to this screen: it was deleted, or the link was revoked. */
  readonly shut = signal("");
  /** Whether the game is over, whichever position is on show. */
  ended: boolean;
  private sought = 0;
  /** How many actions each of this screen's latest steps took, while nobody else has acted. */
  private steps = { sizes: [] as number[], endAt: -1 };
  /** The version from which this screen last acted: what came after is news to the player. */
  readonly actedAt;
  readonly pacer = new Pacer();
  /** Shows events on the map, and says whether the map had to move. */
  announce: (events: Event[], follow: boolean) => boolean = () => false;
  private queue: Promise<unknown> = Promise.resolve();
  private checking = false;
  private closed = false;
  /** A seat taken by hand, which is kept although another is waited for. */
  private visiting = false;

  /** Opens a game as it stands, or at its start so that the first moves of the bots are seen. */
  static async open(info: GameInfo, fromStart: boolean): Promise<Session> {
    const path = `/api/games/${info.id}`;
    const people = info.yours;
    const seat = needsCurtain(info, people) ? null : people[0];
    const query = { seat, version: fromStart ? 0 : null };
    const session = new Session(path, info, await request(withQuery(`${path}/view`, query)));
    await session.reseat();
    if (!session.log.value.length) await session.reloadLog();
    return session;
  }

  private constructor(
    private readonly path: string,
    readonly info: GameInfo,
    view: Position,
  ) {
    this.view = signal(view);
    this.players = signal(view.players);
    this.people = signal(view.yours);
    this.ended = view.result !== null;
    this.actedAt = signal(view.version);
  }

  /** Follows the game until the returned function is called. */
  follow(): () => void {
    const hangUp = listen(
      `${this.path}/live`,
      (change) => {
        if (change) this.roomMark.value = change.room;
        this.check();
      },
      (up) => {
        this.online.value = up;
      },
    );
    return () => {
      this.closed = true;
      this.pacer.skip();
      hangUp();
    };
  }

  get seat(): string | null {
    return this.view.value.seat;
  }

  private get curtained(): boolean {
    return needsCurtain(this.info, this.people.value) && !this.view.value.result;
  }

  /** Whether a curtain must come down before the screen turns to a seat. Partners share secrets. */
  hides(seat: string): boolean {
    return this.curtained && (this.seat === null || needsCurtain(this.info, [this.seat, seat]));
  }

  /** Something about this game, as the seat on screen may see it. */
  fetch<T>(what: string, query: Record<string, string | number | null> = {}): Promise<T> {
    return request(withQuery(`${this.path}/${what}`, { seat: this.seat, ...query }));
  }

  send<T>(what: string, body: unknown, method?: string): Promise<T> {
    return request(`${this.path}/${what}`, body, method);
  }

  /** Says whether the action was accepted. */
  act(action: Action): Promise<boolean> {
    return this.actAll([action]);
  }

  /** Takes several actions as one step, which one undo takes back. */
  async actAll(actions: Action[]): Promise<boolean> {
    const { version } = this.view.value;
    const [action, ...more] = actions;
    const sizes = [...this.stepSizes, actions.length];
    const accepted = await this.change("actions", { version, action, more });
    if (accepted) this.steps = { sizes, endAt: version + actions.length };
    return accepted;
  }

  private get stepSizes(): number[] {
    return this.steps.endAt === this.view.value.version ? [...this.steps.sizes] : [];
  }

  async undo(): Promise<void> {
    const { version, seat } = this.view.value;
    const sizes = this.stepSizes;
    const count = sizes.pop() ?? 1;
    if (await this.change("undo", { version, seat, count }))
      this.steps = { sizes, endAt: version + count };
  }

  /** Looks through another person's eyes, behind a curtain if there are secrets. */
  visit(seat: string): Promise<unknown> {
    return this.inTurn(async () => {
      this.visiting = true;
      if (this.hides(seat)) this.curtain.value = seat;
      else await this.sit(seat);
    });
  }

  endVisit(): void {
    this.visiting = false;
    this.check();
  }

  liftCurtain(): Promise<unknown> {
    return this.inTurn(() => this.sit(this.curtain.value));
  }

  setPlayers(players: Players): Promise<unknown> {
    this.pacer.skip();
    return this.inTurn(async () => {
      this.seatAll(await this.send<GameInfo>("players", players, "PUT"));
      await this.reseat();
      this.check();
    });
  }

  /** Shows an earlier position. Of several asked for in haste, only the last is fetched. */
  lookBack(wanted: number): Promise<unknown> {
    const version = Math.max(0, Math.min(wanted, this.view.value.latest));
    this.sought = version;
    this.browsing.value = true;
    this.pacer.skip();
    return this.inTurn(async () => {
      if (version !== this.sought) return;
      const view = await this.fetch<Position>("view", { version });
      const { lines } = await this.fetch<Log>("events", { until: version, limit: LOG_PAGE });
      batch(() => {
        this.view.value = { ...view, decisions: [], can_undo: false };
        this.log.value = lines;
      });
      const fresh = lines.filter((line) => line.version === version).map(({ event }) => event);
      this.announce(fresh, true);
    });
  }

  toPresent(): Promise<unknown> {
    return this.inTurn(async () => {
      await this.sit(this.seat).finally(() => {
        this.browsing.value = false;
        this.check();
      });
    });
  }

  /** Plays the game back on the map, from an earlier position to the present. */
  async replayFrom(version: number): Promise<void> {
    await this.lookBack(version);
    if (this.view.value.version >= this.view.value.latest) return void this.toPresent();
    this.browsing.value = false;
    this.pacer.insist();
    this.check();
  }

  readEarlier(): Promise<unknown> {
    return this.inTurn(async () => {
      const before = this.log.value[0]?.number ?? 1;
      const { lines } = await this.fetch<Log>("events", { before, limit: LOG_PAGE });
      this.log.value = [...lines, ...this.log.value];
    });
  }

  report(thrown: unknown): void {
    this.problem.value = failureOf(thrown);
  }

  /** Runs one job at a time, so that an old answer never lands on a newer one. */
  private inTurn<T>(job: () => Promise<T>): Promise<T | undefined> {
    const done = this.queue.then(job).catch((thrown) => void this.report(thrown));
    this.queue = done;
    return done;
  }

  private async change(what: string, body: unknown): Promise<boolean> {
    if (this.busy.value) return false;
    this.busy.value = true;
    this.problem.value = null;
    const accepted = await this.inTurn(async () => {
      const before = this.view.value.version;
      const { view, log } = await this.send<Update>(what, body);
      batch(() => {
        this.actedAt.value = before;
        this.show(view, log);
      });
      this.announce(
        log.lines.map(({ event }) => event),
        false,
      );
      if (view.result) await this.reloadLog();
      if (!view.decisions.some(({ optional }) => !optional)) this.visiting = false;
      await this.reseat();
      return true;
    });
    this.busy.value = false;
    if (!accepted) this.check();
    return accepted ?? false;
  }

  /** Catches up with the server, once the job in hand is done. */
  private check(): void {
    if (this.checking) return;
    this.checking = true;
    this.inTurn(async () => {
      this.checking = false;
      try {
        await this.catchUp();
      } catch (thrown) {
        const { status, message } = failureOf(thrown);
        // The seat has gone to a bot, or to a friend.
        if (status === 403) await this.sit(null).then(() => this.reseat());
        else if (status === 401 || status === 404) this.shut.value = message;
        else if (status !== 0) throw thrown;
      } finally {
        this.replaying.value = null;
      }
    });
  }

  private async catchUp(): Promise<void> {
    while (!this.closed) {
      if (this.browsing.value) return;
      const shown = this.view.value;
      const head = await this.fetch<Position>("view");
      if (head.version === shown.version) {
        if (head.trouble !== shown.trouble) this.view.value = head;
        this.seatAll(head);
        break;
      }
      const log = await this.fetch<Log>("events", { after: shown.version });
      const lines = log.lines.filter(({ version }) => version <= head.version);
      // Someone with a decision in hand is not interrupted by what others do meanwhile.
      if (!shown.decisions.some(({ optional }) => !optional) && !this.curtain.value)
        await this.replay(lines);
      if (this.browsing.value) return;
      // Lines written since the view was fetched wait for the next pass, and are no gap.
      this.show(head, { lines, total: log.total - (log.lines.length - lines.length) });
      if (head.result) await this.reloadLog();
    }
    const { waiting_for: waited } = this.view.value;
    if (!waited.length || waited.some((seat) => this.players.value[seat] === HUMAN))
      this.pacer.resume();
    await this.reseat();
  }

  private async replay(lines: LogLine[]): Promise<void> {
    let shownAt = 0;
    for (const [version, own] of groupBy(lines, (line) => `${line.version}`)) {
      if (this.pacer.skipping || this.closed) return;
      const events = own.map(({ event }) => event);
      const due = performance.now() - shownAt > LEAST_FRAME_MS;
      const coming = due ? this.fetch<Position>("view", { version }) : null;
      coming?.catch(() => {});
      this.replaying.value =
        events.findLast(({ kind }) => kind !== "dice" && kind !== "turn") ?? (events[0] as Event);
      await this.pacer.wait(this.announce(events, true) ? 450 : 160);
      const view = await coming;
      this.show(view ? { ...view, decisions: [] } : null, { lines: own, total: Infinity });
      if (view) shownAt = performance.now();
      await this.pacer.dwellOn(events);
    }
  }

  private show(view: Position | null, { lines, total }: Log): void {
    const first = lines[0]?.number ?? total + 1;
    const kept = this.log.value.filter(({ number }) => number < first);
    const unbroken = kept.at(-1)?.number === first - 1;
    batch(() => {
      this.log.value = unbroken ? [...kept, ...lines] : lines;
      if (view) this.view.value = view;
      if (view) this.seatAll(view);
      this.ended ||= !!view?.result;
    });
  }

  private seatAll({ players, yours }: GameInfo | Position): void {
    this.players.value = players;
    this.people.value = yours;
  }

  /** Turns to the person who is waited for. */
  private async reseat(): Promise<void> {
    const { seat, waiting_for: waited } = this.view.value;
    const people = this.people.value;
    const seated = seat !== null && people.includes(seat);
    const due = waited.filter((each) => people.includes(each));
    if (this.visiting && (seated || this.curtain.value)) return;
    const stays = seated && (!due.length || due.includes(seat));
    const next = stays ? seat : (due[0] ?? (this.curtained ? null : people[0]) ?? null);
    if (next !== seat && next !== null && this.hides(next)) this.curtain.value = next;
    else if (next !== seat) await this.sit(next);
    else this.curtain.value = null;
  }

  private async sit(seat: string | null): Promise<void> {
    const view = await this.fetch<Position>("view", { seat });
    const { lines } = await this.fetch<Log>("events", { seat, limit: LOG_PAGE });
    batch(() => {
      this.log.value = lines.filter(({ version }) => version <= view.version);
      this.view.value = view;
      this.seatAll(view);
      this.ended ||= !!view.result;
      this.curtain.value = null;
    });
  }

  private async reloadLog(): Promise<void> {
    const { lines } = await this.fetch<Log>("events", { limit: LOG_PAGE });
    this.log.value = lines.filter(({ version }) => version <= this.view.value.version);
  }
}
