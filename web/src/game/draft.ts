import { batch, computed, type Signal, signal } from "@preact/signals";
import type { Action, Decision, Move, Option, Route } from "../api/types";
import type { Glow } from "../map/marks";
import { heeded } from "../ui/confirm";
import { sortedBy } from "../ui/lists";
import { preference } from "../ui/preferences";
import { Mustering } from "./mustering";
import type { Session } from "./session";
import {
  allOf,
  budgetOf,
  exceeded,
  leftovers,
  type Tally,
  total,
  unmet,
  withoutZeros,
} from "./tally";

type Routes = Record<string, Route>;

/** An answer to one decision, while the player is still making it up. */
export class Draft {
  /** What is counted out, or the pieces in hand. */
  readonly counts = signal<Tally>({});
  /** What has been typed cannot be read as counts. */
  readonly barred = signal(false);
  readonly picked = signal<string[]>([]);
  /** Where the pieces in hand come from; in other forms, the zone that was last clicked. */
  readonly origin = signal("");
  readonly routes = signal<Routes | null>(null);
  /** The force that is being gathered, when the target was chosen first. */
  readonly mustering = signal<Mustering | null>(null);
  /** The last target that was tried, if nothing can get there. */
  readonly outOfReach = signal("");
  private aimedAt = "";
  private routing: Promise<Routes> = Promise.resolve({});
  private refusedAt = "";
  private readonly begunAfter: number;
  /** What was last bought from the same price list. */
  readonly lastTime: Signal<Tally> | null = null;
  /** The version at which it was sent. */
  sentAt = Infinity;

  constructor(
    readonly decision: Decision,
    private readonly session: Session,
  ) {
    const { form } = decision;
    this.begunAfter = session.actedAt.value;
    if (form.form === "counts") this.counts.value = form.suggested ?? {};
    if (form.form === "counts" && budgetOf(form)) {
      const buyer = form.items[0]?.nation || decision.seat;
      this.lastTime = preference(`bought.${session.info.id}.${buyer}.${decision.id}`, {});
    }
  }

  /** A half-made answer outlives other actions, unless they change the question or the routes. */
  stillFits(decision: Decision, actedAt: number): boolean {
    const usedUp = this.move ? actedAt !== this.begunAfter : actedAt >= this.sentAt;
    return !usedUp && JSON.stringify(decision) === JSON.stringify(this.decision);
  }

  /** Takes up a tray, since it cannot be clicked on the map. */
  begin(): void {
    const sources = this.move?.sources ?? {};
    const tray = Object.keys(this.move?.trays ?? {}).find((id) => sources[id]?.length);
    const named = this.decision.zone && this.decision.zone in sources ? this.decision.zone : "";
    if ((tray ?? named) && !this.origin.value) this.pickUp(tray ?? named);
  }

  get move(): Move | null {
    return this.decision.form.form === "move" ? this.decision.form : null;
  }

  readonly glows = computed(() => {
    const { form, zone } = this.decision;
    const glows = new Map<string, Glow>(this.mustering.value?.glows);
    const light = (zones: (string | undefined)[], glow: Glow) => {
      for (const each of zones) if (each) glows.set(each, glow);
    };
    if (form.form !== "move")
      light([zone], this.session.view.peek().scene.battle ? "fought" : "subject");
    if (form.form === "choose")
      light(
        form.options.map((option) => option.zone),
        "target",
      );
    if (form.form === "counts" && form.items.every((item) => item.zone && item.zone !== zone))
      light(
        form.items.map((item) => item.zone),
        "partial",
      );
    if (form.form === "zones") light(form.zones, "target");
    for (const [to, route] of Object.entries(this.routes.value ?? {}))
      glows.set(to, this.glowOf(route));
    light([...this.picked.value, this.origin.value], "held");
    return glows;
  });

  private glowOf({ attack, pieces, confirm }: Route): Glow {
    if (total(pieces) >= total(this.counts.value)) return attack ? "attack" : "target";
    return attack ? (confirm?.length ? "remote" : "partial-attack") : "partial";
  }

  /** Where the pieces in hand can go: attacks first, and then those that most can reach soonest. */
  get destinations(): [string, Route][] {
    const rank = (route: Route) => [
      this.glowOf(route) === "remote" ? 1 : 0,
      route.attack ? 0 : 1,
      -total(route.pieces),
      route.path.length,
    ];
    return sortedBy(Object.entries(this.routes.value ?? {}), ([, route]) => rank(route));
  }

  /** For pieces that wait beside the board, the zone that takes most of them. */
  get berth(): string | undefined {
    const waiting = this.origin.value in (this.move?.trays ?? {});
    return waiting && !this.decision.optional ? this.destinations[0]?.[0] : undefined;
  }

  /** The zones in which a click would mean something. The largest forces come first. */
  get clickable(): string[] {
    if (!this.move)
      return [...this.glows.value].flatMap(([id, glow]) =>
        glow === "fought" || glow === "subject" ? [] : id,
      );
    if (this.mustering.value) return Object.keys(this.mustering.value.ways);
    if (this.routes.value) return this.destinations.map(([zone]) => zone);
    const sources = Object.entries(this.move.sources);
    return sortedBy(sources, ([, items]) => [-total(allOf(items))]).map(([zone]) => zone);
  }

  /** The answer as it stands, for a form that is sent with a button; null while it is not legal. */
  get submission(): { label: string; answer: Action["answer"] | null } | null {
    const { form } = this.decision;
    if (form.form === "counts") {
      const counts = withoutZeros(this.counts.value);
      const legal = !this.barred.value && !exceeded(form, counts) && !unmet(form, counts);
      return {
        label: form.submit ?? "Confirm",
        answer: legal ? { answer: "share", counts } : null,
      };
    }
    if ((form.form !== "zones" && form.form !== "cards") || this.singlePick) return null;
    const ids = this.picked.value;
    const saidByButton = !ids.length && this.decision.buttons?.some(({ id }) => id === "none");
    const legal = ids.length >= (form.least ?? 1) && !saidByButton;
    return {
      label: legal ? `Confirm ${ids.length || "none"}` : "Confirm",
      answer: legal ? { answer: "select", ids } : null,
    };
  }

  async answer(answer: Action["answer"]): Promise<boolean> {
    const { session, decision } = this;
    if (session.busy.value) return false;
    this.sentAt = session.view.value.version;
    const accepted = await session.act({ seat: decision.seat, decision: decision.id, answer });
    if (!accepted) this.sentAt = Infinity;
    return accepted;
  }

  async submit(): Promise<boolean> {
    const { form } = this.decision;
    const answer = this.submission?.answer;
    const wasted = form.form === "counts" ? leftovers(form, this.counts.value) : [];
    if (!answer || !(await heeded(wasted, "Go on"))) return false;
    if (answer.answer === "share" && this.lastTime && total(answer.counts))
      this.lastTime.value = answer.counts;
    return this.answer(answer);
  }

  async choose({ id, label, confirm = [] }: Option): Promise<boolean> {
    return (await heeded(confirm, label)) && this.answer({ answer: "pick", option: id });
  }

  /** Picks a card or a zone, or puts it back. Where only one is wanted, that is the answer. */
  toggle(id: string): void {
    const { form } = this.decision;
    if (form.form !== "zones" && form.form !== "cards") return;
    const picked = this.picked.value;
    if (this.singlePick) this.answer({ answer: "select", ids: [id] });
    else if (picked.includes(id)) this.picked.value = picked.filter((each) => each !== id);
    else this.picked.value = [...picked, id].slice(-(form.most ?? 1));
  }

  /** Takes a click on the map, and says whether it meant anything here. */
  click(zone: string): boolean {
    const { form } = this.decision;
    if (form.form === "move") return this.clickToMove(form, zone);
    if (form.form === "zones" && form.zones.includes(zone)) {
      this.toggle(zone);
      return true;
    }
    const things = form.form === "choose" ? form.options : form.form === "counts" ? form.items : [];
    const here = things.filter((thing) => thing.zone === zone);
    if (form.form === "choose" && here.length === 1) this.choose(here[0] as Option);
    else this.origin.value = here.length && zone !== this.origin.value ? zone : "";
    return here.length > 0;
  }

  pickUp(origin: string): void {
    const items = this.move?.sources[origin] ?? [];
    const usual = items.filter(({ aside }) => !aside);
    this.aimedAt = "";
    batch(() => {
      this.mustering.value = null;
      this.origin.value = origin;
      this.routes.value = null;
      this.hold(allOf(usual.length ? usual : items));
    });
  }

  /** Whether a move may begin with its target. */
  get canAim(): boolean {
    const trays = Object.keys(this.move?.trays ?? {});
    return !!this.move && !trays.length && !this.session.info.scenario.secrets;
  }

  /** Begins a move with its target. Says false if nothing can get there, and nothing else was done. */
  async aim(to: string): Promise<boolean> {
    this.aimedAt = to;
    const found = await Mustering.at(to, this.decision, this.session).catch((thrown) =>
      this.session.report(thrown),
    );
    if (this.aimedAt !== to) return true;
    if (found === null) this.outOfReach.value = to;
    if (found)
      batch(() => {
        this.putDown();
        this.mustering.value = found;
      });
    return !!found;
  }

  /** Whether there are pieces or a target that can be put down. */
  get holding(): boolean {
    const origin = this.origin.value;
    return !!this.mustering.value || (!!origin && !this.move?.trays?.[origin]);
  }

  putDown(): void {
    this.pickUp("");
  }

  /** Changes the pieces in hand, and asks where they can go. */
  hold(counts: Tally): void {
    const { seat, id: decision } = this.decision;
    const pieces = withoutZeros(counts);
    const query = { seat, decision, origin: this.origin.value, pieces };
    this.counts.value = pieces;
    this.refusedAt = "";
    const routing = total(pieces)
      ? this.session.send<Routes>("routes", query)
      : Promise.resolve({});
    const settled = routing.catch((thrown): Routes => {
      if (this.routing === settled && !this.session.busy.value) this.session.report(thrown);
      return {};
    });
    this.routing = settled;
    settled.then((routes) => {
      if (this.routing === settled) this.routes.value = routes;
    });
  }

  /** Sends those of the pieces in hand that can get there. With no route, the refusal says why. */
  async go(to: string): Promise<void> {
    const origin = this.origin.value;
    const route = (await this.routing)[to];
    if (!(await heeded(route?.confirm ?? [], route?.attack ? "Attack" : "Move"))) return;
    const moved = await this.answer({
      answer: "go",
      origin,
      to,
      pieces: route?.pieces ?? this.counts.value,
    });
    if (!moved) this.refusedAt = to;
  }

  private get singlePick(): boolean {
    const { form } = this.decision;
    const picks = form.form === "zones" || form.form === "cards";
    return picks && (form.least ?? 1) === 1 && (form.most ?? 1) === 1;
  }

  private clickToMove({ sources, trays = {} }: Move, zone: string): boolean {
    const [origin, mustering] = [this.origin.value, this.mustering.value];
    if (mustering && (zone in mustering.ways || zone === mustering.to)) {
      if (zone === mustering.to) this.putDown();
      else mustering.toggle(zone);
      return true;
    }
    if (!total(this.counts.value) && zone !== origin) {
      if (zone in sources) this.pickUp(zone);
      return zone in sources;
    }
    const beside =
      origin in trays || this.session.info.board.zones[origin]?.neighbours?.includes(zone);
    this.routing.then((routes) => {
      if (zone === origin && !routes[zone]) this.putDown();
      else if (!routes[zone] && zone in sources && (!beside || this.refusedAt === zone))
        this.pickUp(zone);
      else this.go(zone);
    });
    return true;
  }
}
