"""A position. What `secrecy.mask` hides from rival alliances is marked secret."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from maproom.engine.decisions import Tally
from maproom.engine.state import State

Names = tuple[str, ...]
Numbers = tuple[int, ...]


class Fact(Struct, frozen=True, omit_defaults=True):
    pass


class Term(Fact, frozen=True):
    """One line of a sum that players are shown."""

    label: str
    value: int
    rule: str
    cause: str = ""
    """The aggressor behind a temporary rise in support."""


Terms = tuple[Term, ...]


def total(terms: Iterable[Term]) -> int:
    return sum([term.value for term in terms])


def nonzero(terms: Iterable[Term]) -> Terms:
    return tuple([term for term in terms if term.value])


class Arrival(Fact, frozen=True):
    unit: str
    turn: int


class Hull(Fact, frozen=True):
    ship: str
    points: int


class Orders(Fact, frozen=True):
    """A draft of a turn's economic orders. Each part lists the ids chosen, once for each."""

    page: int = 0
    sealed: bool = False
    revising: bool = False
    industry: Names = ()
    mobilization: Names = ()
    research: Names = ()
    discovery: Names = ()
    excess: Names = ()
    construction: Names = ()


class Power(Struct, omit_defaults=True):
    civilian: int
    military: int
    idle: int
    active: Tally
    reserve: Tally
    fleet: float
    shipyards: int
    counters: Numbers
    tiles: int
    """Secret."""
    ready: Numbers = ()
    """The activity counters not yet used this turn. Secret."""
    prizes: int = 0
    """Civil war advantages won this turn, each worth a counter and a placement in the next."""
    placements: int = 0
    """Extra diplomatic placements this turn."""
    arriving: tuple[Arrival, ...] = ()
    hulls: tuple[Hull, ...] = ()
    launched: Names = ()
    saved_points: int = 0
    swaps: int = 0
    last_mobilized: int = 0
    support: Terms = ()
    penalties: Terms = ()
    """What crises will cost in next turn's support."""
    unpaid: int = 0
    """Secret until it shows in next turn's support."""
    income: Terms = ()
    """Secret."""
    hand: Numbers = ()
    """Event cards still face down. Secret but for their number."""
    shown: Numbers = ()
    bonus_cards: Numbers = ()
    """The last turn of each extra card earned by an aggression."""
    orders: Orders = Orders()
    """Secret but for whether they are sealed."""
    pointing: str = ""
    """The country picked for a counter not yet chosen. Secret."""
    resting_until: int = 0


class Ring(Fact, frozen=True):
    owner: str
    target: str
    """A minor country, or `alliance:category` for a rival's research."""
    active_in: int


class Alliance(Struct, omit_defaults=True):
    steps: Tally = {}
    """Secret."""
    results: Tally = {}
    spent: Tally = {}
    """Intelligence results that have been used up."""
    glimpses: dict[str, tuple[int, int]] = {}
    """The steps that spies last saw in `alliance:project`, and the turn. Secret."""
    decrypts: tuple[tuple[str, int], ...] = ()
    """Whose cards were read, and the turn. Secret."""
    conceded: bool = False


class Placement(Fact, frozen=True):
    power: str
    target: str
    kind: Literal["diplomatic", "military", "anti-comintern"]
    value: int
    face: Literal["up", "down", "sealed"]
    """Face down hides the value. Sealed hides that the counter is there at all."""
    extra: bool = False


class CivilWar(Fact, frozen=True):
    began: int
    points: Names = ()
    """The power that won each war point."""


class Crisis(Fact, frozen=True):
    aggression: str
    russia_joins: bool = False
    tile: int = 0
    shown: bool = False
    """The Allies have shown their support."""
    story: Names = ()


class Conquest(Fact, frozen=True):
    aggression: str
    left: int


class War(Fact, frozen=True):
    cause: str
    """The aggression that began it, or `declarer-on-victim`."""
    axis: Names
    against: Names


class Storm(State, kw_only=True):
    powers: dict[str, Power]
    alliances: dict[str, Alliance]
    flags: dict[str, Names]
    """The owner of each flag, in minor countries and major powers alike."""
    deck: Numbers
    """The event cards not yet drawn, in no order. Secret."""
    pool: Numbers
    """The face-down tiles. Secret."""
    phase: str = "Events"
    news: int = 0
    climate: int = 0
    index: Terms = ()
    atomic: bool = False
    dispute: str = ""
    purge: str = ""
    purge_events: int = 0
    purge_fee_paid: bool = False
    full_since: int = 0
    excess_steps: Names = ()
    """The projects given steps for excess purge events. Secret."""
    excess_infantry: int = 0
    russia_unlocked: bool = False
    rings: tuple[Ring, ...] = ()
    watched: tuple[Ring, ...] = ()
    """The rings activated in minor countries this turn, even if since eliminated."""
    placements: tuple[Placement, ...] = ()
    civil_wars: dict[str, CivilWar] = {}
    wars_over: Names = ()
    closed: Names = ()
    trade_pacts: dict[str, str] = {}
    """The permanent ones, by country."""
    attacked: Tally = {}
    """The turn in which each aggression got past the Allies."""
    taken: Tally = {}
    attempts: dict[str, bool] = {}
    """For each power that made an aggression this turn, whether it succeeded."""
    crisis: Crisis | None = None
    conquest: Conquest | None = None
    retreats: int = 0
    pact: Literal["unsigned", "holds", "broken"] = "unsigned"
    rumania_to_russia: bool = False
    poland: Literal["free", "conquest", "satellite", "neutral"] = "free"
    war: War | None = None
