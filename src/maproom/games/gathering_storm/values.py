"""The shape of the game's tables. Every number comes from `data/`, so an override reaches it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from maproom.engine.decisions import Tally

Count = Annotated[int, Meta(ge=0, le=1000)]
Positive = Annotated[int, Meta(ge=1, le=1000)]
Names = tuple[str, ...]
Titles = Annotated[Names, Meta(min_length=1)]


class Table(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Points(Table, frozen=True):
    general: Count
    intelligence: Count
    advanced: Count


class AllianceValues(Table, frozen=True):
    name: str
    adjective: str
    powers: Names


class PowerValues(Table, frozen=True):
    name: str
    adjective: str
    colour: str
    civilian: Count
    military: Count
    idle: Count
    active: dict[str, Count]
    reserve: dict[str, Count]
    counters: tuple[Positive, ...]
    tiles: Count
    fleet: float
    shipyards: Count
    military_counters: Count
    support: int
    research: Points


class Calendar(Table, frozen=True):
    first_year: int
    turns: Positive


class Tiles(Table, frozen=True):
    values: Annotated[tuple[Count, ...], Meta(min_length=1)]
    pool: Positive
    refill_below: Positive
    refill: Positive
    savings: Count


class Income(Table, frozen=True):
    civilian_factory: int
    trade_pact: int
    upkeep: int
    climate: Annotated[tuple[int, ...], Meta(min_length=2)]

    @property
    def extreme_climate(self) -> int:
        return len(self.climate) - 1


class Support(Table, frozen=True):
    factories_per_point: Positive
    aggressions_per_point: Positive
    foreign_flag: int
    conquest: int
    axis_shipyard: int
    second_aggression: int
    czechoslovakia_falls: int
    pact_broken: int
    rise_lasts: Count


class Industry(Table, frozen=True):
    conversion: Count
    mobilization: Count
    cheapest_mobilization: Count
    units: Positive
    hurry_at: int
    german_lead: Count
    shipyard_swaps: Count
    best_counter: Positive


class Unit(Table, frozen=True):
    name: str
    icon: str
    delay: Positive


class Construction(Table, frozen=True):
    unit: Positive
    saved_points: Count


class Ship(Table, frozen=True):
    name: str
    icon: str
    points: Positive
    fleet: float


class Balance(Table, frozen=True):
    leads: tuple[Positive, ...]
    research_counters: Count


class Research(Table, frozen=True):
    event_steps: Count
    unrest_loss: Count
    closing_per_project: Count
    closing_per_french_project: Count


class Project(Table, frozen=True):
    name: str
    category: str
    results: Annotated[tuple[Positive, ...], Meta(min_length=1)]
    counter: str = ""
    effect: str = ""
    points: Literal["general", "intelligence", "advanced"] = "general"
    who: Names = ("axis", "allies", "russia")
    after: str = ""
    french: bool = False

    def results_at(self, steps: int) -> int:
        return sum(steps >= needed for needed in self.results)

    def next_result(self, steps: int) -> int:
        """The step at which it comes."""
        return next(needed for needed in self.results if needed > steps)


class Cohesion(Table, frozen=True):
    names: tuple[str, str, str, str]
    purge_events: tuple[Count, Count, Count, Count]
    intervals: tuple[Positive, Positive, Positive, Positive]

    def level(self, purge_events: int) -> int:
        return sum([purge_events >= least for least in self.purge_events[1:]])

    def excess(self, purge_events: int) -> int:
        """Those past full cohesion."""
        return max(0, purge_events - self.purge_events[-1])


class Excess(Table, frozen=True):
    steps_per_project: Count
    events_per_infantry: Positive
    infantry: Count


class Purge(Table, frozen=True):
    title: str
    events: Count
    unit: bool = False
    research: bool = False
    diplomacy: Literal["free", "fee", "barred"] = "free"
    fee: Count = 0
    great: bool = False


class Garrison(Table, frozen=True):
    manchuria: int
    research_counters: Count
    rival_flags: Positive
    occupation: Annotated[tuple[int, ...], Meta(min_length=1)]
    satellite: Tally
    least_support: int
    most_support: int


class Pact(Table, frozen=True):
    purge_events: Count
    extra_cards: Count
    flags_for_rumania: Count


class Diplomacy(Table, frozen=True):
    counters: Count
    first_axis_counters: Count
    military_cost: Count
    military_strength: Count
    anti_comintern_strength: Count
    anti_comintern_disputes: Names
    event_strength: Count
    double_shift_lead: Positive
    most_flags: Positive
    trade_pact_flags: Positive
    oppose_subversion: Count
    expelling_counter: Count


class Minor(Table, frozen=True):
    name: str
    flags: Names
    military: Names
    russia: Literal["always", "full", "never"] = "never"
    borders_russia: bool = False


class CivilWars(Table, frozen=True):
    points: Tally
    turns: Positive
    victor_flags: Count
    leader_flags: Count
    prize_counter: Positive


class Index(Table, frozen=True):
    pact: int
    civil_war: int
    extreme_climate: int


class Aggression(Table, frozen=True):
    name: str
    by: Literal["germany", "italy"]
    needs: Count
    resistance: int
    points: Count
    rise: Count
    after: Names = ()
    country: str = ""
    index: int = 0
    factory: Literal["", "civilian", "military"] = ""
    units: Names = ()
    tiles: Count = 0
    trade_pact: bool = False
    turns: Count = 0
    opening: bool = False
    allied_points: bool = False
    russia_may_join: bool = False


class Crises(Table, frozen=True):
    ultimatum_above: int
    russian_help: int
    russian_help_cohesion: int
    least_support: int
    withdrawal: int
    backing_down: int
    retreat: int
    conquest_cost: Positive
    croatian_flags: Count

    @property
    def ultimatum_needs(self) -> int:
        return self.ultimatum_above + 1


class Declarations(Table, frozen=True):
    germany_on_allies: int
    germany_on_russia: int
    allies: int
    russia: int
    concession: Count


class Victory(Table, frozen=True):
    handicap: Tally
    factories_per_point: dict[str, Positive]
    results_per_point: Positive
    atomic_weight: Count
    retreats: Count
    pact: int
    garrison_margin: Count
    clear: int
    decisive: int


class Deck(Table, frozen=True):
    cards: Annotated[int, Meta(ge=60, le=1000)]
    order: int
    atomic: tuple[int, ...]
    atomic_title: str


class Trend(Table, frozen=True):
    amount: int
    cards: Count


class Entry(Table, frozen=True):
    kind: str
    cards: Count
    titles: Titles
    amount: int = 0
    targets: Names = ("",)
    purge: Count = 0
    purge_title: str = ""


class Values(Struct, frozen=True):
    alliances: dict[str, AllianceValues]
    powers: dict[str, PowerValues]
    calendar: Calendar
    tiles: Tiles
    income: Income
    support: Support
    industry: Industry
    units: dict[str, Unit]
    construction: Construction
    ships: dict[str, Ship]
    balance: Balance
    research: Research
    closing: dict[str, Points]
    projects: dict[str, Project]
    cohesion: Cohesion
    excess: Excess
    purges: dict[str, Purge]
    garrison: Garrison
    pact: Pact
    diplomacy: Diplomacy
    minors: dict[str, Minor]
    civil_wars: CivilWars
    index: Index
    aggressions: dict[str, Aggression]
    crises: Crises
    declarations: Declarations
    victory: Victory
    deck: Deck
    trends: dict[str, Trend]
    general: dict[str, Entry]
    national: dict[str, Entry]
    borders: dict[str, Names]
