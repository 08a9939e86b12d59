import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Decision, Event, Forecast, Nation, Overlay } from "../api/types";
import { Friends } from "../friends/friends";
import { Hints } from "../hints/hints";
import { type Livery, liveries } from "../map/livery";
import type { MapView } from "../map/MapView";
import { RED } from "../map/palette";
import { Coach } from "../teaching/coach";
import { allStopped } from "../ui/lists";
import { narrow, PACES, pace } from "../ui/preferences";
import { Draft } from "./draft";
import { Prospects } from "./prospects";
import type { Session } from "./session";

export type Sheet =
  | { kind: "rules" | "page"; id: string }
  | { kind: "find" | "guide" | "seats" | "help" | "settings" };
export type SideTab = "log" | "standings" | "desk" | "chat";

/** How long the map stays where a player has put it, while others move. */
const HANDS_OFF_MS = 4000;
const FIGHTING = ["battle", "dice", "loss"];

/** What is on the table in front of the player: the decision in hand, and what is being looked at. */
export class Table {
  map: MapView | null = null;
  /** The decision that the player has turned to, when it is not the first. */
  readonly opened = signal("");
  readonly sheet = signal<Sheet | null>(null);
  readonly side;
  readonly friends;
  readonly prospects: Prospects = new Prospects(this);
  readonly hints: Hints = new Hints(this);
  readonly coach: Coach = new Coach(this);
  readonly hovered = signal("");
  readonly pinned = signal("");
  /** The zone that the keys are on, in place of a pointer. */
  readonly cursor = signal("");
  readonly lookedAt = computed(() => this.cursor.value || this.hovered.value || this.pinned.value);
  readonly overlayId = signal("");
  readonly overlay = signal<Overlay | null>(null);
  readonly forecasts = signal<Forecast[]>([]);
  /** The version up to which the player has had enough of the dice. */
  readonly reportRead = signal(-1);
  private readonly drafts = new Map<string, Draft>();

  constructor(readonly session: Session) {
    this.friends = new Friends(session);
    this.side = signal<SideTab | null>(null);
    if (innerWidth >= 1200) this.toggleSide();
    session.announce = (events, follow) => this.announce(events, follow);
  }

  get scene() {
    return this.session.view.value.scene;
  }

  readonly decisions = computed(() => {
    const { replaying, curtain, browsing, view } = this.session;
    return replaying.value || browsing.value || curtain.value ? [] : view.value.decisions;
  });

  readonly required = computed(() => this.decisions.value.filter(({ optional }) => !optional));

  readonly draft = computed(() => {
    const decision =
      this.decisions.value.find(({ id }) => id === this.opened.value) ?? this.required.value[0];
    if (!decision) return null;
    const actedAt = this.session.actedAt.value;
    const key = `${decision.seat} ${decision.id}`;
    const kept = this.drafts.get(key);
    const draft = kept?.stillFits(decision, actedAt)
      ? kept
      : untracked(() => new Draft(decision, this.session));
    this.drafts.set(key, draft);
    return draft;
  });

  private readonly nations = computed(
    () => new Map(this.scene.nations.map((nation) => [nation.id, nation])),
  );

  nation(id = ""): Nation | undefined {
    return this.nations.value.get(id);
  }

  /** The nation whose turn it is, or else the first of the seat on screen. */
  get leading(): Nation | undefined {
    return (
      this.nation(this.scene.active) ??
      this.scene.nations.find(({ seat }) => seat === this.session.seat)
    );
  }

  private readonly liveries = computed(() => liveries(this.scene.nations));

  /** That of a nation, or else of a seat. */
  livery(id = ""): Livery {
    const seat = !this.nation(id) && this.seat(id);
    return { ...this.liveries.value(id), ...(seat && { colour: seat.colour }) };
  }

  colour(id = ""): string {
    return this.livery(id).colour;
  }

  seat(id: string | null) {
    return this.session.info.scenario.seats.find((seat) => seat.id === id);
  }

  seatName(id: string | null): string {
    return this.seat(id)?.name ?? id ?? "";
  }

  zoneName(zone: string): string {
    return this.session.info.board.zones[zone]?.name ?? zone;
  }

  /** Keeps the map and what is fetched for it in step with the game. Returns the way to stop. */
  watch(): () => void {
    return allStopped([
      this.friends.watch(),
      this.coach.watch(),
      this.hints.watch(),
      this.prospects.watch(),
      effect(() => {
        const draft = this.draft.value;
        untracked(() => draft?.begin());
        if (!draft?.move) this.cursor.value = "";
      }),
      this.keepFetched(
        this.overlay,
        null,
        () => this.overlayId.value && `overlays/${encodeURIComponent(this.overlayId.value)}`,
      ),
      this.keepFetched(this.forecasts, [], () => (this.required.value.length ? "forecasts" : "")),
      effect(() => {
        if (!this.decisions.value.some(({ id }) => id === this.opened.peek()))
          this.opened.value = "";
      }),
      // What one side had spread out must not greet the next.
      this.session.curtain.subscribe(() => {
        this.overlayId.value = "";
        this.sheet.value = null;
      }),
      // An order that is given in one go closes its panel; moves go on until they are ended.
      this.session.actedAt.subscribe(() => {
        if (!this.draft.peek()?.move) this.opened.value = "";
        this.pinned.value = "";
      }),
    ]);
  }

  async open({ seat, id }: Decision): Promise<void> {
    if (seat !== this.session.seat) await this.session.visit(seat);
    this.opened.value = id;
  }

  /** Steps back from whatever was done last, short of an undo. */
  back(): void {
    const draft = this.draft.value;
    if (this.session.problem.value || this.pinned.value) this.clear();
    else if (draft?.holding) draft.putDown();
    else if (this.hints.hint.value) this.hints.drop();
    else if (this.cursor.value) this.cursor.value = "";
    else this.closeOrder();
  }

  closeOrder(): void {
    if (this.opened.value) this.session.endVisit();
    this.opened.value = "";
  }

  click(zone: string): void {
    this.clear();
    if (this.session.busy.value) return;
    const draft = this.draft.value;
    if (zone && draft?.click(zone)) this.closeReport();
    else if (zone && draft?.canAim) this.aim(draft, zone);
    else this.pinned.value = zone;
  }

  private async aim(draft: Draft, zone: string): Promise<void> {
    if (await draft.aim(zone)) this.closeReport();
    else this.pinned.value = zone;
  }

  closeReport(): void {
    this.reportRead.value = this.session.view.value.version;
  }

  toggleSide(): void {
    if (this.friends.unread.value) this.side.value = "chat";
    else this.side.value = this.side.value ? null : this.scene.desk ? "desk" : "log";
  }

  /** Takes an action back. What was counted out for it is there again, to be changed. */
  undo(): void {
    const { view, replaying } = this.session;
    if (!view.value.can_undo || replaying.value) return;
    for (const draft of this.drafts.values()) draft.sentAt = Infinity;
    this.session.undo();
  }

  cite(rule: string): void {
    this.sheet.value = { kind: "rules", id: rule };
  }

  /** Brings a zone or a path into view, and marks it. */
  point(path: string[], nation = ""): void {
    if (narrow.matches) this.side.value = null;
    this.sheet.value = null;
    requestAnimationFrame(() => {
      this.map?.camera.reveal(path, path.length === 1);
      this.map?.flash(path, path.length > 1 ? this.colour(nation) : RED, 1800);
    });
  }

  private clear(): void {
    batch(() => {
      this.session.problem.value = null;
      this.pinned.value = "";
    });
  }

  private announce(events: Event[], follow: boolean): boolean {
    const { map } = this;
    const placed = events.filter((event) => placeOf(event).length);
    if (!map || !placed.length) return false;
    const speed = follow ? Math.min(2, PACES[pace.value]) : 1;
    for (const event of placed.slice(-12)) {
      const colour = FIGHTING.includes(event.kind ?? "") ? RED : this.colour(event.nation);
      map.flash(placeOf(event), colour, (follow ? 1500 : 700) / speed);
    }
    const free = performance.now() - map.camera.handledAt > HANDS_OFF_MS;
    return follow && free && map.camera.reveal(placeOf(placed.at(-1) as Event));
  }

  /** One request at a time, so that slow odds never take all of the browser's connections. */
  private keepFetched<T>(into: { value: T }, none: T, what: () => string): () => void {
    let queue = Promise.resolve();
    return effect(() => {
      const path = what();
      const { version, seat } = this.session.view.value;
      let wanted = true;
      if (!path) into.value = none;
      queue = queue.then(async () => {
        if (!wanted || !path) return;
        const value = await this.session.fetch<T>(path, { version, seat }).catch(() => none);
        if (wanted) into.value = value;
      });
      return () => {
        wanted = false;
      };
    });
  }
}

export const placeOf = ({ path, zone }: Event): string[] =>
  path?.length ? path : zone ? [zone] : [];

export const TableContext = createContext<Table | null>(null);
export const useTable = (): Table => useContext(TableContext) as Table;
