"""Research: each step goes where it brings the most, soonest."""

from collections.abc import Callable

from maproom.bots.strong.gathering_storm.arms import Race
from maproom.bots.strong.gathering_storm.economy import budget
from maproom.bots.strong.gathering_storm.outlook import Outlook
from maproom.bots.strong.reasoned import Reasoned
from maproom.engine.decisions import Share
from maproom.engine.wording import counted
from maproom.games.gathering_storm import balance
from maproom.games.gathering_storm.intelligence import COVERT
from maproom.games.gathering_storm.research import COUNTER, INFANTRY

TOO_LATE = 0.2
"""The share of its worth left to a result that will probably not come before war."""


def _steps_left(outlook: Outlook, name: str) -> int:
    done = outlook.state.alliances[outlook.side].steps.get(name, 0)
    return min(goal - done for goal in outlook.values.projects[name].results if goal > done)


def _result_worth(outlook: Outlook, race: Race, name: str) -> float:
    europe, values, side = outlook.europe, outlook.values, outlook.side
    project, table = values.projects[name], values.victory
    worth = (table.atomic_weight if project.category == "atomic" else 1) / table.results_per_point
    if project.counter:
        arms = list(values.units) if side == "russia" else [project.counter]
        most = (values.garrison if side == "russia" else values.balance).research_counters
        if sum(balance.research_counters(europe, side, arm) for arm in arms) < most:
            worth += race.point(project.counter)
    elif name in ("espionage", COVERT) and outlook.decision.id != "closing":
        worth += outlook.weights["spying"]
    elif name == "occupation-policies":
        worth -= outlook.stakes["russia"] * outlook.garrison_point
    return worth


def _step_worths(outlook: Outlook) -> dict[str, float]:
    """What a step of each project on offer is worth, the best first."""
    race, worths = Race(outlook), {}
    in_time = outlook.turns_left + outlook.values.research.closing_per_project
    for name in (item.id for item in outlook.form.items if item.id in outlook.values.projects):
        left = _steps_left(outlook, name)
        worths[name] = (
            _result_worth(outlook, race, name) / left * (TOO_LATE if left > in_time else 1)
        )
    return dict(sorted(worths.items(), key=lambda each: -each[1]))


def _reasoned(outlook: Outlook, share: Share, worths: dict[str, float]) -> Reasoned:
    best = next((name for name in worths if name in share.counts), None)
    if best is None:
        return Reasoned(share, "No step here is worth its cost")
    left = counted(_steps_left(outlook, best), "step")
    project = outlook.values.projects[best].name
    return Reasoned(share, f"Results that are near and count most: {project} is {left} off")


def choose_research(outlook: Outlook) -> Reasoned:
    worths = _step_worths(outlook)
    share = outlook.fill(worths)
    further = [worth for name, worth in worths.items() if name not in share.counts]
    _, spare, tiles = budget(outlook)

    def profit(value: int) -> float:
        return sum(further[:value]) - value * outlook.tile_price

    value = max((value for value in spare if value <= tiles), key=profit, default=0)
    if profit(value) > 0:
        share = outlook.fill([f"{COUNTER}{value}", *worths])
    return _reasoned(outlook, share, worths)


def finish_projects(outlook: Outlook) -> Reasoned:
    """Free steps go first to the results that they can reach."""
    worths, wishes = _step_worths(outlook), list[str]()
    for name in worths:
        more = [*wishes, *[name] * _steps_left(outlook, name)]
        if sum(outlook.fill(more).counts.get(each, 0) for each in set(more)) == len(more):
            wishes = more
    rest = [name for name in worths for _ in range(_steps_left(outlook, name))]
    return _reasoned(outlook, outlook.fill([*wishes, *rest, INFANTRY]), worths)


ANSWERS: dict[str, Callable[[Outlook], Reasoned]] = {
    "research": choose_research,
    "discovery": finish_projects,
    "excess": finish_projects,
    "closing": finish_projects,
}
