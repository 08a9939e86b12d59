"""The race in capital ships, which scores for the USA or for Japan."""

from collections.abc import Iterator

from maproom.bots.quick.global_war.habits import Habits, Wish
from maproom.bots.quick.global_war.mind import Mind
from maproom.bots.strong.global_war.worth import goals_in_play, rounds_left
from maproom.engine.decisions import Counts
from maproom.games.global_war.economy.income import income_of
from maproom.games.global_war.politics.victory_objectives import Goal, pacific_capital_ships
from maproom.games.global_war.war import War

HABITS = Habits()

PACIFIC = "p"
"""How the id of each of its seas begins."""
CARRIER = "fleet-carrier"
"""The cheapest capital ship."""
PURSE_SHARE = 0.4
"""The most of its income that goes on the race."""
BEGINS_AT = 8
"""Rounds before the likely end."""


def fleet_goal(war: War, nation: str) -> Goal | None:
    tests = ("outguns-the-allies", "twice-japan")
    return next((g for g in goals_in_play(war) if g.nation == nation and g.test in tests), None)


def _fleet(war: War, nations: list[str]) -> int:
    """In the Pacific, or on its slips."""
    types = war.data.units
    building = sum(
        "capital" in types[work.kind].traits and work.seas[0].startswith(PACIFIC)
        for work in war.state.works
        if work.nation in nations and work.kind in types
    )
    return pacific_capital_ships(war, nations) + building


@HABITS.wishes
def win_the_race(mind: Mind, nation: str, form: Counts) -> Iterator[Wish]:
    """Only if it can afford all the ships that it lacks, in the time that is left."""
    war, left = mind.war, rounds_left(mind.war)
    goal = fleet_goal(war, nation) if left <= BEGINS_AT else None
    if goal is None:
        return
    if goal.test == "twice-japan":
        needed = max(1, 2 * _fleet(war, ["japan"]))
    else:
        needed = 1 + _fleet(war, [n for n in war.majors if war.relations.side(n) == "allies"])
    lacking, cost = needed - _fleet(war, [nation]), war.data.units[CARRIER].cost
    budget = PURSE_SHARE * income_of(war, nation)
    building = sum(work.nation == nation and work.kind == CARRIER for work in war.state.works)
    if 0 < lacking * sum(cost) <= budget * max(left + 1, len(cost)):
        yield Wish(CARRIER, min(lacking, int(budget // cost[0]) - building), 1.6)


@HABITS.place(CARRIER)
def on_the_pacific(mind: Mind, nation: str, zones: list[str]) -> str | None:
    seas = [sea for sea in zones if sea.startswith(PACIFIC)]
    return min(seas, key=mind.outlook(nation).threat, default=None)
