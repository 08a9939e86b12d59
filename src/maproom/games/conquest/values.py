"""The game's tables as typed values."""

from collections.abc import Collection, Iterable, Iterator
from itertools import chain
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from maproom.engine.errors import check_known
from maproom.engine.game import Tables
from maproom.games.conquest.units import Arsenal, Count, Positive

JAPAN, USA, SOVIETS = "japan", "usa", "soviets"
BRITAIN, NATIONALISTS, RUSSIA, REDS = "britain", "nationalists", "russia", "reds"
NEUTRAL = "neutral"
FIRST_YEAR = 1936
Year = Annotated[int, Meta(ge=FIRST_YEAR, le=1999)]

Wildcard = Literal["", "intimidation", "guarantee", "foreign-aid", "isolationism", "affinity"]
Intelligence = Literal[
    "spy-ring", "code-break", "agent", "sabotage", "coup", "mole", "double-agent"
]
Special = Literal["", "espionage", "science", Intelligence]


class Value(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Area(Value, frozen=True):
    name: str
    nation: str = ""
    """The power or minor that holds it in 1936."""
    site: str = ""
    res: Count = 0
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
    pop: Count
    muster: Count


class Minor(Value, frozen=True):
    name: str
    capital: str


class FactionValues(Value, frozen=True):
    name: str
    power: str
    capital: str
    ind: Count
    cards: Count
    emergency: Count
    war_penalty: Count
    proxy: str = ""
    loyalty: Count = 0
    ports: tuple[str, ...] = ()


class GovernmentValues(Value, frozen=True):
    hand_size: Count
    industry_cost: Positive
    loyalty_cost: Count = 0


class Power(Value, frozen=True):
    name: str
    adjective: str
    colour: str
    faction: str
    cap: Positive
    pool: dict[str, Count]
    caps: dict[str, Positive] = {}
    proxy: bool = False
    focus: str = ""

    def top_cv(self, kind: str) -> int:
        return self.caps.get(kind, self.cap)


class Numbers(Value, frozen=True):
    last_year: Year
    economic_victory: Count
    capital_points: Count
    most_island_points: Count
    raises_a_year: Count
    most_loyalty: Count
    reformed_loyalty_cost: Count
    dividends: tuple[Count, ...]
    british_years: tuple[Year, ...]


class Series(Value, frozen=True):
    name: str
    rule: str
    power: str
    after: tuple[str, ...]
    waves: tuple[Count, ...]
    blocks: tuple[str, ...]
    areas: tuple[str, ...]
    year: Year | None = None


class ActionCard(Value, frozen=True):
    targets: tuple[str, ...]
    season: Literal["Spring", "Summer", "Fall"]
    letter: str
    moves: Count
    wild: Wildcard = ""


class InvestmentCard(Value, frozen=True):
    factories: Positive
    technologies: tuple[str, ...] = ()
    special: Special = ""
    year: Year = FIRST_YEAR


class Values(Arsenal, frozen=True):
    areas: dict[str, Area]
    borders: dict[str, tuple[str, ...]]
    sites: dict[str, Site]
    border_limits: dict[str, Count]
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
    forces: dict[str, dict[str, Count]]
    united_china: bool = False
    absent: tuple[str, ...] = ()
    permanent_forts: tuple[str, ...] = ()


def read_values(tables: Tables) -> Values:
    values = msgspec.convert(tables, Values)
    for what, names, known in _references(values):
        check_known(what, names, known)
    return values


def _references(values: Values) -> Iterator[tuple[str, Iterable[str], Collection[str]]]:
    """The names that tables use for each other's entries, so that a slip is caught at once."""
    land = [zone for zone, area in values.areas.items() if not area.sea]
    for zone in land:
        area = values.areas[zone]
        yield "nation", [area.nation], values.minors | values.powers
        yield "site", filter(None, [area.site]), values.sites
        yield "terrain", area.terrain.values(), values.border_limits
        yield f"neighbour of {zone} called", area.terrain, values.borders[zone]
    for zone, near in values.borders.items():
        for other in near:
            yield f"border from {other} back to", [zone], values.borders.get(other, ())
    for zone, kinds in chain(values.cadres.items(), values.forces.items()):
        yield "land area", [zone], land
        yield "power", [values.areas[zone].nation], values.powers
        yield f"unit for {zone} called", kinds, values.powers[values.areas[zone].nation].pool
    for power in values.powers.values():
        yield "unit", [*power.pool, *power.caps], values.units
    for series in values.arrivals.values():
        yield "power", [series.power], values.powers
        yield "unit", series.blocks, values.units
        yield "land area", series.areas, land
    for action in values.actions.values():
        yield "diplomatic target", action.targets, [BRITAIN, *values.minors, *land]
    for investment in values.investments.values():
        yield "technology", investment.technologies, values.technologies
