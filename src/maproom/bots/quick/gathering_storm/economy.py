"""Cards, factories, research and construction."""

from collections.abc import Callable

from maproom.bots.quick.gathering_storm.mind import Mind
from maproom.engine.decisions import AnyAnswer, Cards, Pick, Select, Share
from maproom.games.gathering_storm import balance, industry
from maproom.games.gathering_storm.drafts import costed
from maproom.games.gathering_storm.research import COUNTER, INFANTRY, research_counter
from maproom.games.gathering_storm.state import total

LAST_TURN_TO_INVEST = 10
LAST_TURN_TO_LAY_DOWN = 14
COMFORTABLE = 9
"""Tile points beyond which it buys research."""


def choose_events(mind: Mind) -> Select:
    form = mind.decision.form
    assert isinstance(form, Cards)

    def worth(card: str) -> float:
        event = mind.europe.happening(mind.power, int(card))
        return -1 if event.kind == "no-builds" else event.amount or 1

    cards = sorted((card.id for card in form.cards), key=worth, reverse=True)
    return Select((cards[0], *(card for card in cards[1:] if worth(card) > 0)))


def choose_industry(mind: Mind) -> Pick:
    investing = mind.turn <= LAST_TURN_TO_INVEST
    if mind.power == "germany":
        # It opens a factory only if that still leaves the price of the next mobilization.
        spare = mind.nation.tiles >= mind.europe.values.industry.conversion + 2
        return mind.prefer("mobilize", "convert" if investing and spare else "nothing", "nothing")
    return mind.prefer("mobilize", "convert" if investing else "nothing", "nothing")


def _arms_by_need(mind: Mind, pipeline: bool) -> list[str]:
    """The types of unit, those that are nearest to changing the balance of power first."""
    europe = mind.europe
    if mind.side == "russia":
        return list(europe.values.units)

    def coming(side: str, unit: str) -> int:
        nations = [europe.powers[power] for power in europe.members(side)]
        return sum(n.reserve[unit] + sum(a.unit == unit for a in n.arriving) for n in nations)

    def gap(unit: str) -> float:
        ours, theirs = (
            balance.strength(europe, side, unit) + pipeline * coming(side, unit)
            for side in (mind.side, "allies" if mind.side == "axis" else "axis")
        )
        lead, leads = ours - theirs, europe.values.balance.leads
        goals = [goal for goal in (*leads, *(1 - each for each in leads)) if goal > lead]
        wait = europe.values.units[unit].delay * mind.turn / 30 if pipeline else 0
        return min(goals, default=lead + 9) - lead + wait + mind.rng.random()

    return sorted(europe.values.units, key=gap)


def choose_mobilization(mind: Mind) -> Share:
    first, *others = _arms_by_need(mind, pipeline=True)
    second = mind.rng.choice([first, *others[:1]])
    counters = [item for item in mind.form.suggested if item.startswith(COUNTER)]
    return mind.fill([first, second, first, *counters])


def _projects_by_worth(mind: Mind) -> list[str]:
    projects, steps = mind.europe.values.projects, mind.europe.state.alliances[mind.side].steps

    def cost(name: str) -> float:
        project, done = projects[name], steps.get(name, 0)
        left = min(result - done for result in project.results if result > done)
        useful = bool(project.counter) + (project.category == "atomic") * 2
        return left - 1.5 * useful + mind.rng.random()

    return sorted((item.id for item in mind.form.items if item.id in projects), key=cost)


def _spare_tiles(mind: Mind) -> int:
    """What is left after the draft so far, and after saving for diplomacy and mobilization."""
    europe, power = mind.europe, mind.power
    saving = 2 if power != "germany" or not industry.is_fully_mobilized(europe, power) else 0
    return mind.nation.tiles - total(costed(europe, power)) - saving


def _spare_points(mind: Mind) -> int:
    """Activity points left once its best counters are kept for diplomacy and its units built."""
    nation, values = mind.nation, mind.europe.values
    builds = sum(map(bool, nation.reserve.values())) * values.construction.unit
    return sum(nation.ready[: -values.diplomacy.counters]) - builds


def choose_research(mind: Mind) -> Share:
    rich, points = _spare_tiles(mind) >= COMFORTABLE, _spare_points(mind)
    counters = [f"{COUNTER}{value}" for value in (2, 1) if rich and value <= points]
    offered = {item.id for item in mind.form.items}
    return mind.fill(
        [*[each for each in counters if each in offered][:1], *_projects_by_worth(mind)]
    )


def finish_projects(mind: Mind) -> Share:
    """Free steps go where they reach a result soonest."""
    projects, steps = mind.europe.values.projects, mind.europe.state.alliances[mind.side].steps
    wishes = []
    for name in _projects_by_worth(mind):
        done = steps.get(name, 0)
        wishes += [name] * min(goal - done for goal in projects[name].results if goal > done)
    return mind.fill([*wishes, INFANTRY])


def choose_construction(mind: Mind) -> Share:
    arms, tiles = _arms_by_need(mind, pipeline=False), _spare_tiles(mind)
    offered = [item.id for item in mind.form.items]
    price = mind.europe.values.construction.unit
    short = mind.side == "russia" and balance.garrison_margin(mind.europe) < 0
    builds = [f"build:{unit}" for unit in arms if f"build:{unit}" in offered]
    builds = builds[: max(short, tiles // price)]
    tiles -= len(builds) * price
    idle = tiles > 2 and _spare_points(mind) > sum(research_counter(mind.nation.orders.research))
    ships = [item for item in offered if item.startswith("hull:") and idle]
    if idle and not mind.nation.hulls and mind.turn <= LAST_TURN_TO_LAY_DOWN:
        ships += mind.rng.choices([item for item in offered if item.startswith("lay:")] or [""])
    return mind.fill([*(f"free:{unit}" for unit in arms), *builds, *ships])


def choose_purged_unit(mind: Mind) -> Pick:
    return mind.best(lambda unit: -mind.nation.reserve[unit])


ANSWERS: dict[str, Callable[[Mind], AnyAnswer]] = {
    "events": choose_events,
    "purge-unit": choose_purged_unit,
    "industry": choose_industry,
    "mobilization": choose_mobilization,
    "research": choose_research,
    "discovery": finish_projects,
    "excess": finish_projects,
    "construction": choose_construction,
    "review": lambda mind: mind.prefer("seal"),
    "closing": finish_projects,
}
