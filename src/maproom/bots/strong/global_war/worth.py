"""What land is worth: income while the war has long to run, and points as its end nears."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cached_property

from maproom.bots.strong.zone_war.staff import Weights
from maproom.games.global_war.china.factions import china_values
from maproom.games.global_war.china_1936.short_game import short_game
from maproom.games.global_war.east_vs_west.terms import terms
from maproom.games.global_war.economy.plants import output
from maproom.games.global_war.politics.victory import ending_of, victory_cities
from maproom.games.global_war.politics.victory_objectives import Goal, goals, national_objectives
from maproom.games.global_war.war import War

ANY_ZONE = 0.5
PARIS = "paris"
EARLY_RING = 0.12
"""The share of the worth of Paris that a zone beside it has, until the ring can be closed."""
USUAL_OVERTIME = 2
"""The rounds that a war usually lasts once the rolls for its end have begun."""
HALF_WORTH_AT = 5
"""The rounds before the end at which a point is worth half as much, as it may yet change hands."""
EACH_FURTHER_ZONE = 0.75
"""How much less likely an objective is for each more zone that it lacks."""
CAPE_TO_CAIRO = (
    "lower-egypt", "upper-egypt", "nubia", "sudan", "tanganyika", "rhodesia", "bechuanaland",
    "cape-town",
)  # fmt: skip


class Worths(Weights, frozen=True):
    income: float
    point: float
    spoil: float
    capital: float
    factory: float
    aims: float
    beyond: float


def rounds_left(war: War) -> int:
    """After this one, as far as it can tell."""
    if "short_game" in war.game.tables:
        last = short_game(war).last_date
    elif "east_vs_west" in war.game.tables:
        last = terms(war).last_date
    else:
        last = ending_of(war).first_roll + USUAL_OVERTIME
    return max(0, last - war.state.date)


def scores_cities(war: War) -> bool:
    return victory_cities in war.hooks.objectives


def goals_in_play(war: War) -> list[Goal]:
    return list(goals(war).values()) if national_objectives in war.hooks.objectives else []


def factory_output(war: War, zone: str) -> int:
    return sum(output(war, zone, factory) for factory in war.fitted(zone, "factory"))


class Valuer:
    """One nation's worths, in IPP. `aims` are what its plans and other habits add."""

    def __init__(self, war: War, nation: str, weights: Worths, aims: Mapping[str, float]) -> None:
        self._war, self._nation, self._weights, self._aims = war, nation, weights, aims
        left = rounds_left(war)
        self.point = weights.point / (1 + left / HALF_WORTH_AT)
        self._turns = min(weights.income, 1 + left / 2)
        self._stakes: dict[str, float] = {}

    def prize(self, zone: str) -> float:
        return self._war.value(zone) + self._treasury(zone) + self._encirclement(zone)

    def stake(self, zone: str) -> float:
        if zone not in self._stakes:
            war, weights = self._war, self._weights
            self._stakes[zone] = (
                ANY_ZONE
                + self._turns * war.value(zone)
                + self.point * self.points.get(zone, 0)
                + weights.factory * factory_output(war, zone)
                + weights.capital * (zone in self._capitals)
                + weights.aims * self._aims.get(zone, 0)
            )
        return self._stakes[zone]

    def _encirclement(self, zone: str) -> float:
        """France falls without a battle for Paris once its enemies own every zone around it."""
        war = self._war
        ring = war.map.by_land.get(PARIS, ())
        if zone not in ring or "france" not in war.majors or "france-fell" in war.state.happened:
            return 0.0
        lacking = sum(war.owns("france", each) for each in ring)
        share = war.owns("france", zone) * (1 / max(1, lacking) if lacking <= 2 else EARLY_RING)
        return share * (self.prize(PARIS) + self.stake(PARIS))

    @cached_property
    def _capitals(self) -> dict[str, str]:
        war = self._war
        return {war.state.capitals.get(nation, ""): nation for nation in war.majors}

    def _treasury(self, zone: str) -> float:
        """A major that loses its capital loses its cash, and its next income."""
        owner = self._war.owner(zone)
        return 2.0 * self._war.state.cash.get(owner, 0) * (self._capitals.get(zone) == owner)

    @cached_property
    def points(self) -> dict[str, float]:
        """The victory points that hang on each zone, its side's and those that it would spoil."""
        war, found = self._war, defaultdict[str, float](float)
        for zone in war.state.owners if scores_cities(war) else ():
            if war.data.zones[zone].victory and f"ruined:{zone}" not in war.state.happened:
                found[zone] += 1 + self._weights.spoil
        side = war.relations.side
        for goal in goals_in_play(war):
            if goal.nation not in war.relations.gone:
                for zone, points in self._hanging_on(goal):
                    if side(goal.nation) != side(self._nation):
                        found[zone] += self._weights.spoil * points
                    else:
                        found[zone] += points * self._would_serve(goal, zone)
        return found

    def _would_serve(self, goal: Goal, zone: str) -> float:
        """A zone that it took from a partner's list would be no use to either."""
        war = self._war
        theirs = goal.nation in (war.owner(zone), war.data.zones[zone].owner)
        return 1.0 if theirs or goal.nation in war.relations.force(self._nation) else 0.0

    def _hanging_on(self, goal: Goal) -> Iterator[tuple[str, float]]:
        war = self._war
        zones, needed = _zones_of(war, goal)
        missing = max(0, needed - sum(war.owns(goal.nation, zone) for zone in zones))
        for zone in zones:
            lacking = missing + war.owns(goal.nation, zone)
            if lacking:
                yield zone, goal.points * EACH_FURTHER_ZONE ** (lacking - 1) / lacking**0.5


def _zones_of(war: War, goal: Goal) -> tuple[tuple[str, ...], int]:
    """The zones that count towards an objective, and how many of them it needs."""
    match goal.test:
        case "three-cities":
            return goal.where, 3
        case "garrisoned" | "spain":
            zones = goal.where
        case "cape-to-cairo":
            zones = CAPE_TO_CAIRO
        case "major-against-the-axis":
            zones = (war.data.nations[goal.nation].capital,)
        case "major" if goal.nation not in war.relations.majors:
            zones = tuple(zone for zone in war.map.group("china") if war.value(zone))
            return zones, china_values(war).major_income * 2 // 3
        case _:
            zones = goal.own
    return zones, len(zones)
