"""The game's tables as typed values, and what follows from the map alone."""

from collections.abc import Callable
from typing import Literal

import msgspec
from msgspec import Struct

from maproom.engine.game import Tables
from maproom.games.conquest.units import Arsenal

JAPAN, USA, SOVIETS = "japan", "usa", "soviets"
BRITAIN, NATIONALISTS, RUSSIA, REDS, NEUTRAL = (
    "britain",
    "nationalists",
    "russia",
    "reds",
    "neutral",
)
FIRST_YEAR = 1936
OCEAN_COST = 2

Links = dict[str, tuple[tuple[str, int], ...]]
"""The areas one step from each area, with what it costs to enter them."""


class Value(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Area(Value, frozen=True):
    name: str
    nation: str = ""
    """The power or minor that holds it in 1936."""
    site: str = ""
    res: int = 0
    home: bool = False
    china: bool = False
    manchuria: bool = False
    straits: bool = False
    base: bool = False
    island: bool = False
    islet: Literal["", "single", "group", "base"] = ""
    sea: bool = False
    ocean: bool = False
    terrain: dict[str, str] = {}

    @property
    def passage(self) -> bool:
        """Ships and aircraft may pass it as they would a sea."""
        return self.straits or bool(self.islet)

    @property
    def insular(self) -> bool:
        return self.island or self.passage

    @property
    def great_capital(self) -> bool:
        return self.site in ("main-capital", "sub-capital")


class Site(Value, frozen=True):
    name: str
    pop: int
    muster: int


class Minor(Value, frozen=True):
    name: str
    capital: str


class FactionValues(Value, frozen=True):
    name: str
    power: str
    capital: str
    ind: int
    cards: int
    emergency: int
    war_penalty: int
    proxy: str = ""
    loyalty: int = 0
    ports: tuple[str, ...] = ()


class GovernmentValues(Value, frozen=True):
    hand_size: int
    industry_cost: int
    loyalty_cost: int = 0


class Power(Value, frozen=True):
    name: str
    adjective: str
    colour: str
    faction: str
    cap: int
    pool: dict[str, int]
    caps: dict[str, int] = {}
    proxy: bool = False
    focus: str = ""

    def top_cv(self, kind: str) -> int:
        return self.caps.get(kind, self.cap)


class Numbers(Value, frozen=True):
    last_year: int
    economic_victory: int
    capital_points: int
    most_island_points: int
    raises_a_year: int
    most_loyalty: int
    reformed_loyalty_cost: int
    dividends: tuple[int, ...]
    british_years: tuple[int, ...]


class Series(Value, frozen=True):
    name: str
    rule: str
    power: str
    after: tuple[str, ...]
    waves: tuple[int, ...]
    blocks: tuple[str, ...]
    areas: tuple[str, ...]
    year: int | None = None


class ActionCard(Value, frozen=True):
    targets: tuple[str, ...]
    season: str
    letter: str
    moves: int
    wild: str = ""


class InvestmentCard(Value, frozen=True):
    factories: int
    technologies: tuple[str, ...] = ()
    special: str = ""
    year: int = 0


class Values(Arsenal, frozen=True):
    areas: dict[str, Area]
    borders: dict[str, tuple[str, ...]]
    sites: dict[str, Site]
    border_limits: dict[str, int]
    minors: dict[str, Minor]
    factions: dict[str, FactionValues]
    government: dict[str, GovernmentValues]
    powers: dict[str, Power]
    numbers: Numbers
    arrivals: dict[str, Series]
    actions: dict[str, ActionCard]
    investments: dict[str, InvestmentCard]
    affinities: dict[str, tuple[str, ...]]
    cadres: dict[str, tuple[str, ...]]
    forces: dict[str, dict[str, int]]
    united_china: bool = False
    absent: tuple[str, ...] = ()
    permanent_forts: tuple[str, ...] = ()


def read_values(tables: Tables) -> Values:
    return msgspec.convert(tables, Values)


def _terrain(values: Values, one: str, other: str) -> str:
    first, second = values.areas[one], values.areas[other]
    if first.sea or second.sea:
        return "" if first.sea and second.sea else "coast"
    return first.terrain.get(other) or second.terrain[one]


class Atlas:
    """The areas in play and the ways between them."""

    def __init__(self, values: Values) -> None:
        gone = {name for name, power in values.powers.items() if power.faction in values.absent}
        self.areas = {zone: area for zone, area in values.areas.items() if area.nation not in gone}
        self.land = [zone for zone, area in self.areas.items() if not area.sea]
        self.provinces = [zone for zone in self.land if self.areas[zone].china]
        self.capitals = [zone for zone in self.land if self.areas[zone].great_capital]
        sites = {zone: values.sites.get(area.site) for zone, area in self.areas.items()}
        self.pop = {zone: site.pop if site else 0 for zone, site in sites.items()}
        self.muster = {zone: site.muster if site else 0 for zone, site in sites.items()}
        self.sources = [zone for zone in self.land if self.pop[zone] or self.areas[zone].res]
        self.territory: dict[str, list[str]] = {}
        for zone in self.land:
            self.territory.setdefault(self.areas[zone].nation, []).append(zone)

        self.borders = {
            zone: {other: _terrain(values, zone, other) for other in values.borders[zone]}
            for zone in values.areas
        }
        """The terrain of each border; between two seas it is empty. Absent areas are here too."""
        self.shores = {
            zone: {other for other in self.borders[zone] if values.areas[other].sea}
            for zone in self.areas
        }
        self._limits = values.border_limits

        self.by_air = self._links(lambda a, b: True)
        self.by_sea = self._links(lambda a, b: self.areas[a].sea or self.areas[b].sea)
        self.by_land = self._links(self._marchable)
        self.by_coast = self._links(
            lambda a, b: self._marchable(a, b) and bool(self.shores[a] & self.shores[b])
        )

    def limit(self, start: str, end: str) -> int:
        """How many ground blocks may cross a border into or out of a battle."""
        return self._limits[self.borders[start][end]]

    def _marchable(self, start: str, end: str) -> bool:
        return not (self.areas[start].sea or self.areas[end].sea) and self.limit(start, end) > 0

    def _links(self, joined: Callable[[str, str], bool]) -> Links:
        return {
            zone: tuple(
                (other, OCEAN_COST if self.areas[other].ocean else 1)
                for other in self.borders[zone]
                if other in self.areas and joined(zone, other)
            )
            for zone in self.areas
        }
