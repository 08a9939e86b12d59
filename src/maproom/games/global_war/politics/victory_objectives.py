"""National objectives: their points, and the rewards that begin as soon as they are met."""

from collections.abc import Callable, Iterable
from functools import partial

from msgspec import Struct

from maproom.engine.decisions import Option
from maproom.engine.prompts import Prompt
from maproom.engine.state import Step
from maproom.engine.wording import capitalised
from maproom.games.global_war.economy.gifts import gift_sites, give
from maproom.games.global_war.economy.income import west_doubles_the_ussr
from maproom.games.global_war.economy.product import one_off_each_stage
from maproom.games.global_war.economy.supply import railways
from maproom.games.global_war.hooks import Hooks, Objective
from maproom.games.global_war.politics.victory import is_scoring
from maproom.games.global_war.references import check_names
from maproom.games.global_war.research.breakthroughs import Breakthrough
from maproom.games.global_war.research.stages import technologies
from maproom.games.global_war.state import PLACEMENT, PRODUCTION
from maproom.games.global_war.tables import Count
from maproom.games.global_war.war import War
from maproom.systems.zone_war.routes import distances


class Goal(Struct, frozen=True, forbid_unknown_fields=True):
    nation: str
    text: str
    points: Count = 1
    own: tuple[str, ...] = ()
    technologies: tuple[str, ...] = ()
    test: str = ""
    """The name of a further condition, from `TESTS`."""
    lasting: bool = False
    """One of its points is kept for good."""
    reward: str = ""
    once: dict[str, Count] = {}
    each_turn: dict[str, Count] = {}
    one_of: tuple[str, ...] = ()
    """Facilities, of which it chooses one each turn."""
    where: tuple[str, ...] = ()
    perks: dict[str, Count] = {}
    breakthrough: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if self.test and self.test not in TESTS:
            raise ValueError(f"test must be one of {', '.join(TESTS)}")


RULES = Hooks()
goals = RULES.table("objectives", dict[str, Goal])


def is_met(war: War, goal: Goal) -> bool:
    return (
        all(war.owns(goal.nation, zone) for zone in goal.own)
        and all(war.has(goal.nation, technology) for technology in goal.technologies)
        and (not goal.test or TESTS[goal.test](war, goal))
    )


@RULES.objectives
def national_objectives(war: War, nation: str) -> Iterable[Objective]:
    scoring = is_scoring(war, nation)
    for name, goal in goals(war).items():
        if goal.nation == nation:
            met = scoring and is_met(war, goal)
            text = goal.text + (f". Reward: {goal.reward}" if goal.reward else "")
            zone = next(iter(goal.own + goal.where), "")
            yield Objective(text, goal.points - goal.lasting, met, "GW-objectives", zone)
            if goal.lasting:
                kept = scoring and (met or _is_kept(war, name))
                yield Objective(f"{goal.text}: kept once won", 1, kept, "GW-objectives", zone)


def _is_kept(war: War, name: str) -> bool:
    """France keeps its point only once Paris has been liberated."""
    return ("paris-liberated" if name == "france" else f"objective:{name}") in war.state.happened


@RULES.at_start_of(PRODUCTION, PLACEMENT)
def pay_rewards(war: War) -> None:
    perks: dict[str, int] = {}
    for name, goal in goals(war).items():
        if goal.nation == war.leader and is_met(war, goal):
            for perk, amount in goal.perks.items():
                perks[perk] = perks.get(perk, 0) + amount
            if war.state.phase == PLACEMENT:
                _reward(war, name, goal)
    war.state.perks[war.leader] = perks


def _reward(war: War, name: str, goal: Goal) -> None:
    gifts = dict(goal.each_turn)
    if war.first_time(f"objective:{name}"):
        gifts |= goal.once
        text = f"{war.name(goal.nation)} meets an objective: {goal.text}."
        war.log(text, "GW-objectives", nation=goal.nation)
        if goal.breakthrough:
            war.then(Breakthrough(goal.nation, goal.breakthrough, "GW-objectives"))
    where = goal.where
    if goal.test == "spain":
        where = (*where, war.state.capitals[goal.nation])
    for kind, count in gifts.items():
        give(war, goal.nation, kind, count, where)
    if goal.one_of:
        war.then(ChooseReward(name))


class ChooseReward(Step, tag="gw.choose-reward"):
    objective: str

    def ask(self, war: War) -> Iterable[Prompt]:
        goal, types = goals(war)[self.objective], war.data.facilities
        options = [
            Option(kind, capitalised(types[kind].name), types[kind].about, icon=kind)
            for kind in goal.one_of
            if gift_sites(war, goal.nation, kind, goal.where)
        ]
        if options:
            hint = f"You have met an objective: “{goal.text}”."
            ask = war.ask(goal.nation, "reward", "Choose your reward", "GW-objectives", hint)
            yield ask.choose(options, partial(self._take, war, goal))

    def _take(self, war: War, goal: Goal, kind: str) -> None:
        war.end(self)
        give(war, goal.nation, kind, 1, goal.where)


@RULES.cost
def capital_ship_discount(
    war: War, nation: str, kind: str, cost: tuple[int, ...]
) -> tuple[int, ...]:
    unit = war.data.units.get(kind)
    if unit and "capital" in unit.traits and war.perk(nation, "capital-ships"):
        return one_off_each_stage(cost)
    return cost


def _garrisoned(war: War, goal: Goal) -> bool:
    return all(
        any(unit.nation == goal.nation and war.realm(unit) == "land" for unit in war.state.at(zone))
        for zone in goal.where
    )


def _three_cities(war: War, goal: Goal) -> bool:
    return sum(war.owns(goal.nation, zone) for zone in goal.where) >= 3


def _spain(war: War, goal: Goal) -> bool:
    happened = war.state.happened
    return f"spain-won:{goal.nation}" in happened and "madrid-fell" not in happened


def pacific_capital_ships(war: War, nations: Iterable[str]) -> int:
    """Undamaged ones, with heavy ships counted twice."""
    owners, types = set(nations), war.data.units
    return sum(
        1 + ("heavy" in types[unit.kind].traits)
        for sea in war.map.seas
        if sea.startswith("p")
        for unit in war.state.at(sea)
        if unit.nation in owners and not unit.damage and "capital" in types[unit.kind].traits
    )


def _outguns_the_allies(war: War, goal: Goal) -> bool:
    relations = war.relations
    allies = [n for n in war.majors if relations.side(n) == "allies"]
    at_war = any(relations.at_war(goal.nation, ally) for ally in allies)
    return at_war and pacific_capital_ships(war, [goal.nation]) > pacific_capital_ships(war, allies)


def _twice_japan(war: War, goal: Goal) -> bool:
    own = pacific_capital_ships(war, [goal.nation])
    return own > 0 and own >= 2 * pacific_capital_ships(war, ["japan"])


def _cape_to_cairo(war: War, goal: Goal) -> bool:
    reached = distances(["lower-egypt"], railways(war), lambda zone: war.owns(goal.nation, zone))
    return "cape-town" in reached


def _major_against_the_axis(war: War, goal: Goal) -> bool:
    relations = war.relations
    return goal.nation in relations.majors and relations.fights_a_major_of(goal.nation, "axis")


def _outproduces_the_ussr(war: War, goal: Goal) -> bool:
    return war.relations.fights_a_major(goal.nation) and west_doubles_the_ussr(war)


def _kmt_off_the_mainland(war: War, goal: Goal) -> bool:
    return all(war.owner(zone) != "kmt" or zone == "hainan" for zone in war.map.group("china"))


TESTS: dict[str, Callable[[War, Goal], bool]] = {
    "garrisoned": _garrisoned,
    "three-cities": _three_cities,
    "spain": _spain,
    "outguns-the-allies": _outguns_the_allies,
    "twice-japan": _twice_japan,
    "cape-to-cairo": _cape_to_cairo,
    "major-against-the-axis": _major_against_the_axis,
    "major": lambda war, goal: goal.nation in war.relations.majors,
    "outproduces-the-ussr": _outproduces_the_ussr,
    "kmt-off-the-mainland": _kmt_off_the_mainland,
}


@RULES.tables_read
def names_exist(war: War) -> None:
    data = war.data
    for name, goal in goals(war).items():
        key, gifts = f"objectives.{name}", [*goal.once, *goal.each_turn]
        check_names(f"{key}.nation", "nation", [goal.nation], data.nations)
        check_names(key, "zone", [*goal.own, *goal.where], data.zones)
        check_names(key, "unit or facility", gifts, [*data.units, *data.facilities])
        check_names(f"{key}.one_of", "facility", goal.one_of, data.facilities)
        sciences = [*goal.technologies, *goal.breakthrough]
        check_names(key, "technology", sciences, technologies(war))
