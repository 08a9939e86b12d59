"""The points of play at which a rule module or an expansion can act.

A module names one `RULES = Hooks()` and decorates its rules with it. Modules apply in order of
name, and expansions after the base game. A rule that asks a question pushes a step.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from maproom.engine.errors import Bar
from maproom.engine.hooks import Hook, HookSet
from maproom.engine.scene import Link

if TYPE_CHECKING:
    from maproom.engine.prompts import Prompt
    from maproom.engine.scene import Marker, Overlay, Page, Section
    from maproom.games.global_war.air_war.raids import Payload
    from maproom.games.global_war.air_war.targets import Target
    from maproom.games.global_war.combat.profile import Profile, Setting
    from maproom.games.global_war.economy.product import Product
    from maproom.games.global_war.state import Battle, Facility
    from maproom.games.global_war.war import War
    from maproom.odds.global_war.statement import Statement
    from maproom.systems.zone_war.plans import Entry, Leg, Plan, Plans
    from maproom.systems.zone_war.trays import Site
    from maproom.systems.zone_war.units import Unit


class Income(NamedTuple):
    source: str
    amount: int
    rule: str


class Objective(NamedTuple):
    text: str
    points: int
    """What it is worth if met."""
    met: bool
    rule: str
    zone: str = ""


class Project(NamedTuple):
    id: str
    name: str
    target: int
    """The roll, or higher, that succeeds."""
    detail: str
    rule: str
    succeed: Callable[[], object]


T = TypeVar("T")
Linked = Iterable[tuple[Link, Callable[[], T]]]
"""Links, each with the code that makes its page or overlay once it is opened."""
PhaseRule = Callable[["War", str], None]
PhaseDecorator = Callable[[Callable[["War"], None]], PhaseRule]

Fence = Callable[[str, str], Bar | None]
"""What stops a unit from going from one zone to the next."""


class Hooks(HookSet):
    tables_read: Hook[Callable[[War], None]]
    """Refuse a table that names something which does not exist. The position is still blank."""

    # The sequence of play
    game_begins: Hook[Callable[[War], None]]
    turn_begins: Hook[Callable[[War], None]]
    phase_begins: Hook[Callable[[War, str], None]]
    phase_ends: Hook[Callable[[War, str], None]]
    turn_ends: Hook[Callable[[War], None]]
    round_ends: Hook[Callable[[War], None]]
    milestone: Hook[Callable[[War, str], None]]
    """A turning point that an expansion announces to its other modules, by its id."""
    orders: Hook[Callable[[War, str], Iterable[Prompt]]]
    """What a nation may also do in the present phase of its turn. Leave quickly if nothing."""
    anytime: Hook[Callable[[War, str], Iterable[Prompt]]]
    """What a nation may do whenever a phase, anyone's, is waiting outside a battle."""

    # Economy. Strings are a nation, then a kind or a zone.
    products: Hook[Callable[[War, str], Iterable[Product]]]
    on_sale: Hook[Callable[[War, str, str, bool], bool]]
    cost: Hook[Callable[[War, str, str, tuple[int, ...]], tuple[int, ...]]]
    sites: Hook[Callable[[War, str, str, list[Site]], list[Site]]]
    """Where a kind of unit or facility may be placed."""
    output: Hook[Callable[[War, str, Facility, int], int]]
    """The units that a factory, or the slots that a shipyard, in a zone has this turn."""
    may_face: Hook[Callable[[War, str, str, str], bool]]
    """Whether a nation's new fort in a zone may face a neighbour."""
    completed: Hook[Callable[[War, str, str, str], None]]
    """A nation has placed or launched a kind of unit or facility in a zone."""
    zone_value: Hook[Callable[[War, str, int], int]]
    income: Hook[Callable[[War, str], Iterable[Income]]]
    railways: Hook[Callable[[War, dict[str, tuple[str, ...]]], dict[str, tuple[str, ...]]]]
    """The links that carry supply over land. Return a changed copy."""
    cuts_supply: Hook[Callable[[War, str], Iterable[str]]]
    """The zones through which a nation's supply and trains may not pass."""
    supply_reach: Hook[Callable[[War, str, int], int]]
    supply_hosts: Hook[Callable[[War, str], Iterable[str]]]
    """Other nations whose railways and ports it may use."""
    lending_bar: Hook[Callable[[War, str, str], Bar | None]]
    """What forbids lend-lease from one nation to another."""
    research_bar: Hook[Callable[[War, str], Bar | None]]
    projects: Hook[Callable[[War, str], Iterable[Project]]]
    """What a nation may spend a research roll on."""
    researched: Hook[Callable[[War, str, str], None]]
    """A nation has completed a technology."""

    # Movement
    stays: Hook[Callable[[War, Unit], bool]]
    """Whether a unit cannot be picked up now."""
    no_missions: Hook[Callable[[War, Unit], bool]]
    """Whether a unit is kept from raids, patrols, barrages and the like."""
    movement: Hook[Callable[[War, Unit, str, int], int]]
    """How far a unit that starts in a zone may move this turn."""
    fence: Hook[Callable[[War, Unit], Fence | None]]
    may_attack: Hook[Callable[[War, Unit], bool]]
    """Lets a land unit with no attack value attack, or any strategic bomber carpet-bomb."""
    holds: Hook[Callable[[War, Unit, list[Unit]], bool]]
    """Lets a ship carry this cargo."""
    entry: Hook[Callable[[War, str, str], Entry | Bar | None]]
    """A nation's way into a foreign land zone, in place of the usual one."""
    plans: Hook[Callable[[War, str, list[Unit], Plans], None]]
    """Add to, or take from, the moves open to units picked up in a zone."""
    refusal: Hook[Callable[[War, Unit, str, str], Bar | None]]
    """A module's own reason why a unit cannot go from one zone to another, if it has one."""
    moved: Hook[Callable[[War, Leg], None]]
    arrived: Hook[Callable[[War, Plan], None]]
    """A whole move has been made and logged."""
    absent: Hook[Callable[[War, Unit], bool]]
    """Whether a marked unit neither blocks, fights nor needs a place to land: docked, dived."""

    # Combat
    battle_begins: Hook[Callable[[War, Battle], None]]
    profile: Hook[Callable[[War, Setting, Unit, Profile], None]]
    """Change how a unit fights."""
    statement: Hook[Callable[[War, Setting, Statement], Statement]]
    """Change a battle's covering fire or its limit, never its lists of units."""
    volley_begins: Hook[Callable[[War, Battle, bool], None]]
    """Before dice are rolled; the flag is true for the first strike."""
    exchange_ends: Hook[Callable[[War, Battle], None]]
    battle_ends: Hook[Callable[[War, Battle, bool], None]]
    """The flag is true if the attacker has won. A captured zone has already changed hands."""
    units_lost: Hook[Callable[[War, str, list[Unit]], None]]
    no_scramble: Hook[Callable[[War, str, Unit], bool]]
    """Whether a unit may not scramble to a zone."""
    bomb_targets: Hook[Callable[[War, str, str], Iterable[Target]]]
    """What a raid on a zone, by a nation, may aim at."""
    payloads: Hook[Callable[[War, Unit], Payload | None]]
    """What a raiding bomber carries, if not ordinary bombs."""

    # Politics. Strings are the nation that acts, then its target.
    declaration_bar: Hook[Callable[[War, str, str], Bar | None]]
    war_declared: Hook[Callable[[War, str, str], None]]
    signed: Hook[Callable[[War, str], None]]
    """A treaty between majors, by its id."""
    patron: Hook[Callable[[War, str, str, str], str]]
    """Given the attacker, the minor and its usual patron: its patron, or "" for none."""
    may_align: Hook[Callable[[War, str], bool]]
    """Whether a controlled minor joins its patron once they fight the same major."""
    aligned: Hook[Callable[[War, str, str], None]]
    """A major is about to absorb a minor."""
    captor: Hook[Callable[[War, str, str, str], str]]
    """Given the conqueror, the zone and who would get it: who does."""
    captured: Hook[Callable[[War, str, str, str], None]]
    """The conqueror, the zone and its last owner. Its works and forts still stand."""
    surrendered: Hook[Callable[[War, str], None]]
    """Before its units leave."""
    objectives: Hook[Callable[[War, str], Iterable[Objective]]]

    # What players are shown
    markers: Hook[Callable[[War], Iterable[tuple[str, Marker]]]]
    nation_page: Hook[Callable[[War, str], Iterable[Section]]]
    pages: Hook[Callable[[War], Linked[Page]]]
    overlays: Hook[Callable[[War], Linked[Overlay]]]
    forecast_notes: Hook[Callable[[War, str], Iterable[str]]]
    """What the odds of the battle in a zone leave out."""
    goal: Hook[Callable[[War], str]]
    """How the game is won. The last one given stands."""

    def table(self, name: str, shape: type[T]) -> Callable[[War], T]:
        """How a module reads its own TOML table. A bad override of it is refused at the start."""

        def check(war: War) -> None:
            war.table(name, shape)

        self.tables_read(check)
        return lambda war: war.table(name, shape)

    def at_start_of(self, *phases: str) -> PhaseDecorator:
        """Decorate a rule that applies as any of these phases begins."""
        return partial(_only_in, self.phase_begins, phases)

    def at_end_of(self, *phases: str) -> PhaseDecorator:
        """Decorate a rule that applies as any of these phases ends."""
        return partial(_only_in, self.phase_ends, phases)


def _only_in(
    hook: Hook[PhaseRule], phases: tuple[str, ...], rule: Callable[[War], None]
) -> PhaseRule:
    @hook
    def in_its_phase(war: War, phase: str) -> None:
        if phase in phases:
            rule(war)

    return in_its_phase
