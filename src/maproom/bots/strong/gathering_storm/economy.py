"""Factories and construction, with the counters and money that diplomacy will want kept back."""

from collections.abc import Callable
from typing import NamedTuple

from maproom.bots.strong.gathering_storm.arms import Race
from maproom.bots.strong.gathering_storm.courting import coming_bids
from maproom.bots.strong.gathering_storm.outlook import Outlook
from maproom.bots.strong.reasoned import Reasoned
from maproom.engine.wording import listed
from maproom.games.gathering_storm import industry
from maproom.games.gathering_storm.balance import NAVY
from maproom.games.gathering_storm.drafts import costed
from maproom.games.gathering_storm.income import income_terms
from maproom.games.gathering_storm.research import COUNTER, research_counter
from maproom.games.gathering_storm.state import total


class Job(NamedTuple):
    """A use for activity points."""

    gain: float
    """For each point, once it is paid for."""
    item: str
    points: int


def choose_industry(outlook: Outlook) -> Reasoned:
    nation, table = outlook.nation, outlook.values.industry
    if "mobilize" in outlook.options:
        return Reasoned(outlook.prefer("mobilize"), "Military factories score, and raise units")
    early = outlook.turn <= outlook.weights["last_opening"]
    if (
        "convert" in outlook.options
        and early
        and nation.tiles - table.conversion >= _saving(outlook)
    ):
        return Reasoned(outlook.prefer("convert"), "There is time for it to repay its cost")
    return Reasoned(outlook.prefer("nothing"), "Nothing here is open to you, or would pay in time")


def choose_mobilization(outlook: Outlook) -> Reasoned:
    counters = [item for item in outlook.form.suggested if item.startswith(COUNTER)]
    best, raisable = outlook.values.industry.best_counter, outlook.nation.counters[-2:]
    # One counter of the top value wins two flags at once, where two middling ones do not.
    stronger = [f"{COUNTER}{value}" for value in reversed(raisable) if value < best]
    share = outlook.fill([*Race(outlook).to_raise(), *stronger, *counters])
    units = listed(unit for unit in share.counts if unit in outlook.values.units)
    aim = "the garrison" if outlook.side == "russia" else "the balance of power"
    return Reasoned(share, f"More {units} will do most for {aim} by the time war comes")


def _saving(outlook: Outlook) -> int:
    """What must be left over for next turn's income to pay for a mobilization."""
    europe, power = outlook.europe, outlook.power
    if industry.is_fully_mobilized(europe, power):
        return 0
    income = total(income_terms(europe, power)) + min(outlook.values.tiles.values)
    return max(0, industry.mobilization_cost(europe) - income)


def _jobs(outlook: Outlook) -> list[Job]:
    nation, values, race = outlook.nation, outlook.values, Race(outlook)
    price, turns, cost = outlook.tile_price, outlook.turns_left, values.construction.unit
    unkept = sum(nation.active.values()) >= nation.military
    jobs = []
    for unit in (unit for unit, count in nation.reserve.items() if count):
        # A unit that can as well be built later costs its upkeep until then for nothing.
        early = max(0, turns - nation.reserve[unit] - 2) * values.income.upkeep * unkept
        gain = race.point(unit) - price * (cost + early)
        if outlook.side == "russia":
            gain += price * early
        jobs.append(Job(gain / cost, f"build:{unit}", cost))
    if nation.shipyards:
        navy = race.point(NAVY)
        for slip, hull in enumerate(nation.hulls):
            ship = values.ships[hull.ship]
            gain = navy * ship.fleet / (ship.points - hull.points) - price
            jobs.append(Job(gain, f"hull:{slip}", 1))
        timely = [
            Job(navy * ship.fleet / ship.points - price - 0.002 * ship.points, f"lay:{name}", 1)
            for name, ship in values.ships.items()
            if ship.points < turns
        ]
        jobs += sorted(timely)[-1:] * (nation.shipyards - len(nation.hulls))
    return sorted((job for job in jobs if job.gain > 0), reverse=True)


class Budget(NamedTuple):
    jobs: list[Job]
    spare: list[int]
    """The counters that neither those jobs nor diplomacy need."""
    tiles: int


def budget(outlook: Outlook) -> Budget:
    """Share the counters and money left by the draft between bids and jobs, the best first."""
    nation = outlook.nation
    tiles = nation.tiles - total(costed(outlook.europe, outlook.power)) - _saving(outlook)
    counters = list(nation.ready)
    if outlook.decision.id == "construction":
        for value in research_counter(nation.orders.research):
            counters.remove(value)
    jobs, points = _jobs(outlook), 0
    for bid in coming_bids(outlook, tiles):
        wanted = sum(job.points for job in jobs if job.gain > bid.gain / max(1, bid.tiles))
        if not bid.value or (bid.value in counters and sum(counters) - bid.value >= wanted):
            tiles -= bid.tiles
            if bid.value:
                counters.remove(bid.value)
    chosen = []
    for job in jobs:
        if points + job.points <= min(tiles, sum(counters)):
            chosen.append(job)
            points += job.points
    while points > 0:
        value = max((each for each in counters if each <= points), default=counters[0])
        counters.remove(value)
        points, tiles = points - value, tiles - value
    return Budget(chosen, counters, tiles)


def choose_construction(outlook: Outlook) -> Reasoned:
    race = Race(outlook)
    free = [f"free:{unit}" for unit in sorted(outlook.values.units, key=race.point, reverse=True)]
    share = outlook.fill([*free, *(job.item for job in budget(outlook).jobs)])
    if not share.counts:
        return Reasoned(share, "Nothing is worth its cost yet; diplomacy can use the counters")
    aim = "the garrison" if outlook.side == "russia" else "the balance of power"
    return Reasoned(share, f"This does most for {aim}, with enough kept back for diplomacy")


ANSWERS: dict[str, Callable[[Outlook], Reasoned]] = {
    "industry": choose_industry,
    "mobilization": choose_mobilization,
    "construction": choose_construction,
}
