// Written by `python -m tools.api_types` from the server's structs. Do not edit.

export interface Act {
  version: number;
  action: Action;
  more?: Action[];
}

export interface Action {
  seat: string;
  decision: string;
  answer: Pick | Share | Go | Select | Reply;
}

export interface AddedScenario {
  id: string;
  title: string;
  territories: number;
  connections: number;
  unsupported: string[];
}

export interface Addition {
  scenarios: AddedScenario[];
  passed_over: string[];
}

export interface Advice {
  reason: string;
  deeds: string[];
  zones: string[];
  lines: Line[];
}

export interface Agree {
  form: "agree";
  sender: string;
  topic: string;
}

export interface Armies {
  attack: Troop[];
  defend: Troop[];
  bombard: Troop[];
  second_wave: Troop[];
  sea: boolean;
  conditions: string[];
}

export interface Arrangements {
  orders: StandingOrder[];
  round: number;
  targets: Record<string, boolean>;
  target: string;
  handle: string;
  failed: boolean;
}

export interface Asking {
  wish: "dice" | "edit" | "export" | "roll-back";
  version?: number;
}

export interface BattleScene {
  zone: string;
  title: string;
  stage: string;
  sides: BattleSide[];
  notes?: string[];
}

export interface BattleSide {
  title: string;
  nation: string;
  ranks: Rank[];
}

export interface Board {
  chart: string;
  zones: Record<string, ZoneInfo>;
  borders?: Border[];
}

export interface Border {
  zones: [string, string];
  kind: string;
}

export interface Branching {
  version: number;
}

export interface Card {
  id: string;
  title: string;
  lines?: string[];
  suit?: string;
  corner?: string;
  colour?: string;
}

export interface Cards {
  form: "cards";
  cards: Card[];
  least?: number;
  most?: number;
}

export interface Caution {
  topic: string;
  text: string;
}

export interface Changed {
  version: number;
  room: string;
}

export interface ChatLine {
  seat: string;
  name: string;
  side: string;
  text: string;
  sent: number;
}

export interface Cheapest {
  force: Troop[];
  cost: number;
  chance: number;
  goal: "capture" | "win";
  proven: boolean;
}

export interface Choose {
  form: "choose";
  options: Option[];
  usual?: string;
}

export interface Coaching {
  chapters: string[];
  text?: string;
  chapter?: string;
  action?: Action | null;
  welcome?: string;
  over?: boolean;
}

export interface Condition {
  id: string;
  title: string;
  heading: string;
  on_land?: boolean;
  at_sea?: boolean;
  exclusive?: boolean;
}

export interface Consent {
  agree: boolean;
}

export interface Counts {
  form: "counts";
  items: Item[];
  limits?: Limit[];
  suggested?: Record<string, number>;
  submit?: string;
}

export interface Decision {
  id: string;
  seat: string;
  title: string;
  form: Choose | Counts | Move | Zones | Cards | Agree;
  rule: string;
  hint?: string;
  zone?: string;
  buttons?: Option[];
  optional?: boolean;
  routine?: Routine | null;
}

export interface Event {
  text: string;
  rule: string;
  kind?: string;
  nation?: string;
  zone?: string;
  path?: string[];
  rolls?: Roll[];
  seen_by?: string[] | null;
}

export interface Expansion {
  id: string;
  title: string;
  blurb: string;
  default: boolean;
}

export interface Figure {
  section: string;
  who: string;
  item: string;
  value: number | string;
  working: string;
  rule: string;
  standing: "house" | "published" | "reported";
}

export interface FirstTurn {
  seat: string;
  blurb: string;
}

export interface Forecast {
  zone: string;
  attacker_wins: number;
  defender_wins: number;
  draw: number;
  method: string;
  notes?: string[];
}

export interface FormField {
  key: string;
  label: string;
  kind: "choice" | "group" | "list" | "number" | "tick";
  required?: boolean;
  default?: unknown;
  least?: number;
  most?: number;
  choices?: Record<string, string>;
  fields?: FormField[];
}

export interface GameInfo {
  id: string;
  name: string;
  scenario: Scenario;
  setup: Setup;
  board: Board;
  players: Record<string, string>;
  override: string;
  commitment: string;
  yours: string[];
  routines: RoutineKind[];
  origin: string;
}

export interface GameSummary {
  id: string;
  name: string;
  scenario: string;
  title: string;
  players: Record<string, string>;
  shared: boolean;
  date: string;
  waiting_for: string[];
  result: Result | null;
  created: number;
  updated: number;
}

export interface Go {
  answer: "go";
  origin: string;
  to: string;
  pieces: Record<string, number>;
}

export interface Guest {
  id: string;
  name: string;
  seats: string[];
}

export interface Guide {
  parts: Part[];
  fronts: Record<string, string[]>;
}

export interface Handover {
  fields: FormField;
  form: Record<string, unknown>;
  sheets: Sheets;
  csv: string;
  form_text: string;
}

export interface HandoverQuery {
  form?: Record<string, unknown> | null;
  text?: string | null;
}

export interface Hint {
  bot: string;
  summary: string;
  advice: Advice[];
  actions: Action[];
  warnings: string[];
  partial: boolean;
  ending: Hint | null;
}

export interface Item {
  id: string;
  label: string;
  most: number;
  icon?: string;
  nation?: string;
  detail?: string;
  group?: string;
  zone?: string;
  aside?: boolean;
}

export interface Key {
  key: string;
}

export interface Kind {
  id: string;
  name: string;
  cost: number;
  on_land: boolean;
  at_sea: boolean;
  aliases?: string[];
  icon?: string;
  bombards?: boolean;
  strength?: number;
  common?: boolean;
}

export interface Limit {
  label: string;
  weights: Record<string, number>;
  most: number;
  least?: number;
  shown?: boolean;
  if_left?: Caution | null;
  slack?: number;
}

export interface Line {
  path: string[];
  kind: string;
  nation?: string;
  label?: string;
}

export interface Link {
  id: string;
  title: string;
  nation?: string;
}

export interface Listing {
  scenario: Scenario;
  box: string;
  bots: string[];
  lesson: FirstTurn | null;
}

export interface Log {
  lines: LogLine[];
  total: number;
}

export interface LogLine {
  number: number;
  version: number;
  event: Event;
}

export interface Maps {
  added: AddedScenario[];
  downloaded: string[];
}

export interface Marker {
  icon: string;
  label: string;
  nation?: string;
  badge?: string;
}

export interface Move {
  form: "move";
  sources: Record<string, Item[]>;
  trays?: Record<string, string>;
}

export interface Muster {
  actions: Action[];
  confirm: Caution[];
}

export interface MusterQuery {
  seat: string;
  decision: string;
  to: string;
  wanted: Record<string, Record<string, number>>;
}

export interface Nation {
  id: string;
  name: string;
  colour: string;
  side?: string;
  seat?: string;
  home?: string;
  figures?: Record<string, number | string>;
}

export interface NewGame {
  scenario: string;
  expansions?: string[] | null;
  options?: Record<string, string>;
  players?: Record<string, string>;
  name?: string;
  override?: string;
}

export interface NewLink {
  name?: string;
  seats?: string[];
}

export interface NewOrders {
  seat: string;
  orders: StandingOrder[];
}

export interface NewTarget {
  seat: string;
  target: string;
  handle?: string;
}

export interface Odds {
  attacker_wins: number;
  defender_wins: number;
  draw: number;
  captures: number;
  both_destroyed: number;
  method: "exact" | "sampled";
  error: number;
  attacker: Remnant;
  defender: Remnant;
  rounds: RoundOdds[];
  second_wave: Remnant | null;
}

export interface OpenRequest {
  id: string;
  wish: "dice" | "edit" | "export" | "roll-back";
  text: string;
  own: boolean;
  waiting_for: string[];
  version: number;
  ended: string;
}

export interface Option {
  id: string;
  label: string;
  detail?: string;
  zone?: string;
  icon?: string;
  nation?: string;
  confirm?: Caution[];
}

export interface Overlay {
  tints?: Record<string, string>;
  lines?: Line[];
  legend?: Record<string, string>;
}

export interface Page {
  title: string;
  sections: Section[];
}

export interface Part {
  title: string;
  text?: string;
  points?: Record<string, string>;
  advice?: Record<string, string>;
  rule?: string;
  only_in?: string[];
  not_in?: string[];
  expansion?: string;
}

export interface Pick {
  answer: "pick";
  option: string;
}

export interface Position {
  version: number;
  latest: number;
  seat: string | null;
  scene: Scene;
  decisions: Decision[];
  waiting_for: string[];
  offers_for: string[];
  players: Record<string, string>;
  yours: string[];
  result: Result | null;
  can_undo: boolean;
  seed: string | null;
  real_dice: boolean;
  trouble: string;
}

export interface Preview {
  chart: string;
  tints: Record<string, string>;
}

export interface Problem {
  message: string;
  rule: string;
}

export interface Question {
  system: string;
  attack?: string;
  defend?: string;
  sea?: boolean;
  bombard?: string;
  second_wave?: string;
  conditions?: string[];
  in_order?: boolean;
  keep_land?: boolean;
  retreat_after?: number;
  retreat_at?: number;
  low_luck?: boolean;
  by_round?: boolean;
  at_least?: number;
}

export interface Rank {
  stack: Stack;
  fire?: string;
  note?: string;
  active?: boolean;
}

export interface Remnant {
  cost: number;
  survivors: Record<string, number>;
  spread: number[];
}

export interface Reply {
  answer: "reply";
  accept: boolean;
}

export interface Report {
  armies: Armies;
  odds: Odds | null;
  cheapest: Cheapest | null;
  seconds: number;
}

export interface Result {
  winner: string | null;
  reason: string;
}

export interface Roll {
  faces: number[];
  sides: number;
  at?: number | null;
  high?: boolean;
  label?: string;
  nation?: string;
}

export interface Room {
  host: boolean;
  seats: string[];
  guests: Guest[];
  request: OpenRequest | null;
  messages: number;
  acted: number | null;
  address: string;
  may_invite: boolean;
}

export interface RoundOdds {
  attacker_wins: number;
  defender_wins: number;
  draw: number;
}

export interface Route {
  path: string[];
  pieces: Record<string, number>;
  attack?: boolean;
  note?: string;
  confirm?: Caution[];
}

export interface RouteQuery {
  seat: string;
  decision: string;
  origin: string;
  pieces: Record<string, number>;
}

export interface Routine {
  kind: string;
  stake: number;
  answers: Record<string, Pick | Share | Go | Select | Reply>;
  coming: string[];
}

export interface RoutineKind {
  id: string;
  title: string;
  ways: Record<string, string>;
  stake: string;
}

export interface Row {
  cells: string[];
  nation?: string;
  zone?: string;
  rule?: string;
  done?: boolean | null;
}

export interface Rule {
  id: string;
  title: string;
  text: string;
  standing: "house" | "published" | "reported";
  chapter: string;
}

export interface Saying {
  seat: string;
  text: string;
  to_side?: boolean;
}

export interface Scenario {
  id: string;
  title: string;
  blurb: string;
  length: string;
  chart: string;
  seats: Seat[];
  sides: Record<string, string>;
  expansions: Expansion[];
  settings: Setting[];
  provenance: string;
  secrets: boolean;
}

export interface Scene {
  date: string;
  phase: string;
  nations: Nation[];
  zones: Record<string, ZoneScene>;
  scores: Record<string, number>;
  goal?: string;
  score_name?: string;
  active?: string;
  phases?: string[];
  lines?: Line[];
  battle?: BattleScene | null;
  desk?: Section[];
  pages?: Link[];
  overlays?: Link[];
  sequel?: Link | null;
}

export interface Seat {
  id: string;
  name: string;
  side: string;
  colour: string;
  blurb: string;
}

export interface Section {
  title: string;
  text?: string;
  columns?: string[];
  rows?: Row[];
  tracks?: Track[];
  cards?: Card[];
  stacks?: Stack[];
  rule?: string;
}

export interface Select {
  answer: "select";
  ids: string[];
}

export interface Setting {
  id: string;
  title: string;
  choices: string[];
  blurb: string;
}

export interface Setup {
  scenario: string;
  expansions: string[];
  options: Record<string, string>;
}

export interface Share {
  answer: "share";
  counts: Record<string, number>;
}

export interface Sheets {
  start_sheet: Figure[];
  worksheet: Figure[];
}

export interface SideLuck {
  side: string;
  dice: number;
  hits: number;
  expected: number;
  luckier_than: number;
  faces: Record<string, number[]>;
}

export interface Stack {
  nation: string;
  icon: string;
  label: string;
  count?: number;
  badges?: string[];
  spent?: boolean;
  block?: boolean;
  strength?: number;
}

export interface StandingOrder {
  kind: string;
  way: string;
  zone?: string;
  ask_above?: number | null;
  once_in?: number | null;
}

export interface System {
  id: string;
  title: string;
  money: string;
  kinds: Kind[];
  options: ("bombard" | "in_order" | "keep_land" | "low_luck" | "retreat" | "second_wave")[];
  conditions: Condition[];
  marks: string[];
  groups: boolean;
  hint: string;
}

export interface TargetQuery {
  seat: string;
  decision: string;
  to: string;
}

export interface Track {
  label: string;
  value: number;
  most: number;
  least?: number;
  nation?: string;
  note?: string;
}

export interface Troop {
  kind: string;
  count: number;
  strength?: number;
  marks?: string[];
  group?: number;
}

export interface Undo {
  version: number;
  seat: string;
  count?: number;
}

export interface Update {
  view: Position;
  log: Log;
}

export interface Visitor {
  host: boolean;
  games: GameSummary[];
}

export interface Welcome {
  game: string | null;
}

export interface ZoneInfo {
  name: string;
  sea?: boolean;
  value?: number;
  terrain?: string[];
  city?: string;
  neighbours?: string[];
  notes?: string[];
}

export interface ZoneScene {
  holders?: string[];
  patron?: string;
  stacks?: Stack[];
  markers?: Marker[];
  contested?: boolean;
  value?: number | null;
}

export interface Zones {
  form: "zones";
  zones: string[];
  least?: number;
  most?: number;
}
