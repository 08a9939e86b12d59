"""The shapes of the TOML files in data/."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from maproom.engine.game import Tables

Count = Annotated[int, Meta(ge=0, le=999)]
Price = Annotated[int, Meta(ge=1, le=999)]
Face = Annotated[int, Meta(ge=0, le=12)]
Moves = Annotated[int, Meta(ge=0, le=20)]
Links = dict[str, tuple[str, ...]]
Group = Literal[
    "infantry", "vehicle", "artillery", "aa", "rocket", "air", "ship", "submarine", "transport"
]
LAND_GROUPS = frozenset({"infantry", "vehicle", "artillery", "aa", "rocket"})


class Row(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class UnitType(Row, frozen=True):
    name: str
    group: Group
    attack: Face = 0
    defence: Face = 0
    move: Moves = 0
    cost: tuple[Price, ...] = ()
    """One payment a turn. A unit without any is not for sale."""
    plural: str = ""
    icon: str = ""
    traits: frozenset[str] = frozenset()
    dice: Count = 1
    hits: Price = 1
    wound: Count = 0
    select: Face = 0
    select_from: tuple[str, ...] = ()
    shore: Face = 0
    dogfight: Face = 0
    patrol: Count = 0
    bombs: Count = 0
    deck: Count = 0
    drops: Count = 0
    needs: tuple[str, ...] = ()
    buyers: tuple[str, ...] = ()
    limit: Count = 0
    """The most that a nation may buy in a turn, if there is a limit."""
    raised: str = ""
    """Where it enters if it needs no factory: anywhere, colonies, valued or himalayas."""

    @property
    def price(self) -> int:
        return sum(self.cost)

    @property
    def worth(self) -> int:
        """What its loss counts for. One that is not for sale goes by its strength."""
        return self.price or self.attack + self.defence

    @property
    def realm(self) -> str:
        return "land" if self.group in LAND_GROUPS else "air" if self.group == "air" else "sea"


class FacilityType(Row, frozen=True):
    name: str
    group: str
    """Of factory, naval, base and defence."""
    cost: tuple[Price, ...] = ()
    icon: str = ""
    becomes: str = ""
    upgrade: Count = 0
    damage: Count = 0
    output: tuple[Count, Count] = (0, 0)
    """Units a turn, or a shipyard's slots: without and with Improved Factories."""
    mends: tuple[Count, Count] = (0, 0)
    reach: Count = 0
    traits: frozenset[str] = frozenset()
    fire: Face = 0
    shots: Count = 0
    cover: Count = 0
    about: str = ""


class NationType(Row, frozen=True):
    name: str
    colour: str
    capital: str = ""
    side: str = ""
    seat: str = ""
    major: bool = False
    warlord: bool = False
    income: Count = 0
    """At the start of 1936."""
    full_income: Count = 0
    war_income: Count = 0
    """The income at which it may declare war."""
    sealift: Count = 0
    builds: tuple[str, ...] = ()
    """All that it may buy while it is a minor."""
    workshop: str = ""
    """A group of zones that counts as home for heavy building."""


class Installed(Row, frozen=True):
    kind: str
    seas: tuple[str, ...] = ()
    facing: str = ""


class Zone(Row, frozen=True):
    name: str
    sea: bool = False
    owner: str = ""
    value: Count = 0
    terrain: tuple[str, ...] = ()
    home: bool = False
    city: bool = False
    capital: bool = False
    victory: bool = False
    region: str = ""
    broad_gauge: bool = False
    groups: tuple[str, ...] = ()
    facilities: tuple[Installed, ...] = ()


class Terrain(Row, frozen=True):
    halts: bool = True
    attack: Count = 0
    """The penalty on attacking land units."""
    vehicles: Count = 0
    """The penalty on both sides' vehicles."""
    exchanges: Count = 0


class Passage(Row, frozen=True):
    name: str
    kind: Literal["canal", "strait", "route"]
    seas: tuple[str, str]
    keys: tuple[str, ...] = ()


class Crossing(Row, frozen=True):
    zones: tuple[str, str]
    capacity: Count
    sea: str


class Convoy(Row, frozen=True):
    name: str
    nation: str
    seas: tuple[str, ...]
    cap: Count = 0
    ends: tuple[str, ...] = ()


class Laid(Row, frozen=True):
    kind: str
    paid: Count
    zone: str


class Opening(Row, frozen=True):
    date: Price = 1
    order: tuple[tuple[str, ...], ...] = ()
    zones: tuple[str, ...] = ()
    """The zones in play, if not all are."""
    units: dict[str, dict[str, dict[str, Count]]] = {}
    facilities: dict[str, tuple[Installed, ...]] = {}
    building: dict[str, tuple[Laid, ...]] = {}
    owners: dict[str, str] = {}
    cash: dict[str, Count] = {}
    income: dict[str, Count] = {}
    wars: tuple[tuple[str, str], ...] = ()
    treaties: tuple[str, ...] = ()
    gone: tuple[str, ...] = ()
    patrons: dict[str, str] = {}
    sides: dict[str, str] = {}
    research: dict[str, dict[str, Count]] = {}


class Data(Struct, frozen=True):
    """The tables that every part of the game reads. For a module's own, see `Hooks.table`."""

    units: dict[str, UnitType]
    facilities: dict[str, FacilityType]
    nations: dict[str, NationType]
    terrain: dict[str, Terrain]
    zones: dict[str, Zone]
    borders: Links
    setup: Opening
    forces: tuple[tuple[str, ...], ...] = ()
    impassable: Links = {}
    rivers: Links = {}
    waterways: Links = {}
    railways: Links = {}
    approaches: dict[str, dict[str, str]] = {}
    passages: dict[str, Passage] = {}
    crossings: dict[str, Crossing] = {}
    convoys: dict[str, Convoy] = {}
    reefs: Links = {}
    standings: dict[str, str] = {}


def read_data(tables: Tables) -> Data:
    """A piece that names no icon is drawn by its own id."""
    data = msgspec.convert(tables, Data)
    return replace(
        data,
        units={id: replace(each, icon=each.icon or id) for id, each in data.units.items()},
        facilities={
            id: replace(each, icon=each.icon or id) for id, each in data.facilities.items()
        },
    )
