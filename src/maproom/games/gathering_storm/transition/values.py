"""The shape of `data/transition.toml`, and the names that the hand-over uses."""

from functools import cached_property

from msgspec import Struct

from maproom.engine.errors import unknown
from maproom.engine.game import Tables
from maproom.games.gathering_storm.seasons import SEASONS, date_of
from maproom.games.gathering_storm.tables import read_values, typed
from maproom.games.gathering_storm.values import Count, Names, Positive, Table

YEARS = 12
OTHER_POWERS = {"japan": "Japan", "usa": "United States", "china": "China"}
DOMINIONS = {
    "canada": "Canada",
    "south-africa": "South Africa",
    "australia": "Australia",
    "india": "India",
}
OTHER_MINORS = {
    "croatia": "Croatia",
    "denmark": "Denmark",
    "ethiopia": "Ethiopia",
    "iraq": "Iraq",
    "ireland": "Ireland",
    "netherlands": "Netherlands",
    "norway": "Norway",
    "persia": "Persia",
    "portugal": "Portugal",
    "spanish-morocco": "Spanish Morocco",
}
FACTIONS = {"japan": "axis", "usa": "allies", "china": "allies"}
CARDS = {
    "submarine": "submarine",
    "asw": "ASW",
    "tactical": "tactical",
    "strategic": "strategic",
    "wild": "wild",
    "blank": "blank",
}


class WarPower(Table, frozen=True):
    mobilization: Count
    base: Count
    research: Count
    naval_air: Count
    prepares: bool


class Pools(Table, frozen=True):
    danzig: Count
    danzig_units: str
    italian_squadrons: Count
    counted_airborne: Count


class Economy(Table, frozen=True):
    military_factory: Count
    civilian_factory: Count
    support: Count
    trade_pact: Count
    base_per_limit: Positive


class Limits(Table, frozen=True):
    steps_per_level: Positive
    normal_levels: Count
    granted_per_point: Positive


class Research(Table, frozen=True):
    steps_per_modifier: Positive
    codebreaking_card: str


class CardPool(Table, frozen=True):
    name: str
    cards: dict[str, Count]
    barred: Names


class Diplomacy(Table, frozen=True):
    flags_per_modifier: Positive
    danzig: int
    partner_joins_after: Count


class Russia(Table, frozen=True):
    pact_tension: int
    pact_gaps: tuple[Positive, ...]
    slow_mobilizations: Count
    centre_growth: Count


class Japan(Table, frozen=True):
    first: str
    tensions: tuple[int, ...]
    deadlines: Names
    naval_air: Count


class America(Table, frozen=True):
    index_offset: int
    tensions: tuple[int, ...]
    die: tuple[int, int, int, int, int, int]
    naval_air: Count


class Gain(Table, frozen=True):
    what: str
    delay: Count


class Czech(Table, frozen=True):
    base: Count
    armor: Gain
    air: Gain
    infantry: Gain


class WarValues(Struct, frozen=True, rename=lambda name: f"war_{name}"):
    powers: dict[str, WarPower]
    counters: dict[str, Positive]
    pools: Pools
    economy: Economy
    limits: Limits
    research: Research
    codebreaking: dict[str, CardPool]
    diplomacy: Diplomacy
    russia: Russia
    japan: Japan
    usa: America
    czech: Czech


class Book:
    """Both games' values, and the names of all that a form can mention."""

    def __init__(self, tables: Tables) -> None:
        self.storm = read_values(tables)
        self.war = typed(tables, WarValues)
        self.dates = [self.date(turn) for turn in range(1, YEARS * len(SEASONS) + 1)]
        sides = {p: side for side, each in self.storm.alliances.items() for p in each.powers}
        self.side = sides | FACTIONS

    def date(self, turn: int) -> str:
        return date_of(turn, self.storm.calendar.first_year)

    def turn(self, date: str) -> int:
        if date not in self.dates:
            raise unknown("turn", date, self.dates)
        return self.dates.index(date) + 1

    def name(self, thing: str) -> str:
        return self._names[thing]

    @cached_property
    def _names(self) -> dict[str, str]:
        return self.choices["alliances"] | self.choices["receivers"] | self.choices["countries"]

    @cached_property
    def choices(self) -> dict[str, dict[str, str]]:
        """For each kind of thing, its ids and their names."""
        storm = self.storm
        powers = {name: each.name for name, each in storm.powers.items()} | OTHER_POWERS
        minors = {name: each.name for name, each in storm.minors.items()}
        aggressions = {
            name: each.name.removeprefix("the ") for name, each in storm.aggressions.items()
        }
        declarations = ["germany-on-allies", "germany-on-russia", "russia-on-germany"]
        declarations += [f"{a}-on-{b}" for a in ("britain", "france") for b in ("germany", "italy")]
        return {
            "dates": {date: date for date in self.dates},
            "alliances": {name: each.name for name, each in storm.alliances.items()},
            "powers": powers,
            "receivers": powers | DOMINIONS,
            "minors": minors | {"croatia": "Croatia"},
            "countries": dict(sorted((minors | OTHER_MINORS).items())),
            "aggressions": aggressions,
            "causes": {"none": "No war"}
            | {name: f"Crisis over {each.name}" for name, each in storm.aggressions.items()}
            | {each: each.title().replace("-On-", " declared on ") for each in declarations},
            "units": {name: each.name.capitalize() for name, each in storm.units.items()},
            "ships": {name: each.name.capitalize() for name, each in storm.ships.items()},
            "pools": {name: each.name for name, each in self.war.codebreaking.items()},
            "cards": CARDS,
            **{
                f"{side}-projects": {n: p.name for n, p in storm.projects.items() if side in p.who}
                for side in storm.alliances
            },
        }
