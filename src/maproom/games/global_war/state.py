"""A Global War position. What only one rule module needs is in that module's own record."""

from msgspec import Struct

from maproom.systems.zone_war.tracks import Track
from maproom.systems.zone_war.units import Unit, WarState

Pairs = tuple[tuple[str, str], ...]

PRODUCTION = "Production"
COMBAT_MOVEMENT = "Combat movement"
COMBAT = "Combat"
NON_COMBAT_MOVEMENT = "Non-combat movement"
PLACEMENT = "Placement"
PHASES = (PRODUCTION, COMBAT_MOVEMENT, COMBAT, NON_COMBAT_MOVEMENT, PLACEMENT)


def pair(one: str, other: str) -> tuple[str, str]:
    """Two nations as `Politics` lists them."""
    return (one, other) if one < other else (other, one)


class Politics(Struct, frozen=True, omit_defaults=True):
    """Replaced whole at each change, so that `Relations` can be worked out once for each."""

    wars: Pairs = ()
    sides: Pairs = ()
    patrons: Pairs = ()
    """Each controlled minor, with the major that moves its units."""
    truces: Pairs = ()
    """Nations at war that hold their fire."""
    pacts: Pairs = ()
    """Nations that share their land although they are not aligned."""
    forces: tuple[tuple[str, ...], ...] = ()
    """Nations that fight as one and share their wars. The first leads."""
    majors: tuple[str, ...] = ()
    gone: tuple[str, ...] = ()
    """Surrendered, or absorbed by another."""
    treaties: tuple[str, ...] = ()


class Facility(Struct, frozen=True, omit_defaults=True):
    id: int
    kind: str
    builder: str
    seas: tuple[str, ...] = ()
    facing: str = ""
    """The border that a fort covers. Without one, it covers all."""
    damage: int = 0


class Work(Struct, frozen=True, omit_defaults=True):
    """A ship on the slips or an unfinished facility. It is finished in the turn it is paid up."""

    id: int
    kind: str
    nation: str
    zone: str
    unpaid: int
    seas: tuple[str, ...] = ()
    facing: str = ""
    damage: int = 0


class Battle(Struct, omit_defaults=True):
    zone: str
    attacker: str
    exchange: int = 1
    automatic: tuple[str, ...] = ()
    """The seats that chose to fight to the end."""
    fired: tuple[int, ...] = ()
    """The units that have rolled in this exchange."""
    fought: bool = False
    defenders: tuple[str, ...] = ()
    """The nations that defended at the start."""
    fallen: tuple[Unit, ...] = ()
    shore_fire: tuple[tuple[str, str], ...] = ()
    """The sea and kind of each ship that bombards, if coastal guns have since sunk any ship."""


class Position(WarState, kw_only=True):
    date: int = 1
    order: tuple[tuple[str, ...], ...] = ()
    """The turns of a round. Nations listed together share a turn."""
    active: tuple[str, ...] = ()
    phase: str = PRODUCTION
    politics: Politics = Politics()
    coholders: dict[str, tuple[str, ...]] = {}
    """Nations that share a zone, and its value, with its owner."""
    capitals: dict[str, str] = {}
    facilities: dict[str, tuple[Facility, ...]] = {}
    works: list[Work] = []
    tray: dict[str, dict[str, int]] = {}
    """What each nation has bought and not yet placed, by product id."""
    peace_income: dict[str, int] = {}
    """The income of each nation that has not yet reached its full one."""
    research: dict[str, dict[str, int]] = {}
    happened: dict[str, int] = {}
    """The date of each thing that happens once in a game."""
    titles: dict[str, str] = {}
    """Nations that go by another name for now."""
    perks: dict[str, dict[str, int]] = {}
    """What each nation's objectives and treaties give it, for other rules to apply."""
    battle: Battle | None = None

    # The rest lasts for one turn.
    taken: dict[str, str] = {}
    """The zones that have changed hands, with their owners at the start of the turn."""
    supplied: tuple[str, ...] = ()
    """The land and sea zones on a supply path of the nations whose turn it is."""
    used: dict[str, int] = {}
    """How much of each allowance has been spent."""
    incidents: dict[str, tuple[str, ...]] = {}
    """For a zone, the nations that may be attacked there without a war."""
    tracks: list[Track] = []

    def add_to_tray(self, nation: str, product: str, count: int) -> None:
        tray = self.tray.setdefault(nation, {})
        tray[product] = tray.get(product, 0) + count
