"""Sharing units among attacks, by the odds."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple, Protocol

from maproom.systems.zone_war.units import Unit

OPENING_BID = 1.25
"""The first force tried has this many times the defenders' strength."""
HOPELESS = 0.85
STEP = 1.25
SURE = 0.9
RENT = 0.06
"""The share of its cost that a unit could earn elsewhere this turn."""


@dataclass(frozen=True, slots=True, eq=False)
class Contingent:
    """Units that attack together or not at all: one piece, or a ship's load."""

    origin: str
    units: tuple[Unit, ...]
    strength: float
    cost: int
    takes: bool
    """It can take the zone, as aircraft cannot."""
    ways: Mapping[str, str]
    """Each target in reach, with the zone from which it would be entered."""
    ship: Unit | None = None

    @property
    def ids(self) -> list[int]:
        return [unit.id for unit in (*self.units, self.ship) if unit]


class Verdict(NamedTuple):
    chance: float
    gain: float
    """What the attack is expected to win, in money: the zone and the losses of both sides."""
    exposed: bool = False
    """The victors would be too few to hold it."""


class Judge(Protocol):
    """What a game must say of an attack."""

    def defence(self, target: str) -> float: ...

    def prize(self, target: str) -> float: ...

    def needs_troops(self, target: str) -> bool: ...

    def verdict(self, target: str, force: Sequence[Contingent]) -> Verdict: ...


@dataclass
class Assault:
    target: str
    verdict: Verdict
    force: list[Contingent] = field(default_factory=list)


def share_out(contingents: Sequence[Contingent], judge: Judge, nerve: float) -> list[Assault]:
    """Attacks that pay and have a chance of at least `nerve`, or pay well.

    Two plans are weighed: the best bargains first, and the greatest prizes first. Each attack gets
    what it needs; `reinforce` then hands out what is left.
    """
    able: dict[str, list[Contingent]] = {}
    for contingent in contingents:
        for target in contingent.ways:
            able.setdefault(target, []).append(contingent)

    @cache
    def muster(target: str, free: tuple[Contingent, ...]) -> Assault | None:
        return _muster(target, list(free), judge)

    def plan(appeal: Callable[[str], float]) -> list[Assault]:
        used: set[int] = set()
        assaults = []
        for target in sorted(able, key=appeal, reverse=True):
            assault = muster(target, tuple(_free(able[target], used)))
            if assault and _is_worth_making(assault, judge, nerve):
                assaults.append(assault)
                used.update(id for contingent in assault.force for id in contingent.ids)
        return assaults

    plans = (
        plan(lambda zone: judge.prize(zone) / (6 + judge.defence(zone))),
        plan(lambda zone: judge.prize(zone) + judge.defence(zone)),
    )
    return max(plans, key=lambda assaults: sum(each.verdict.gain for each in assaults))


def _is_worth_making(assault: Assault, judge: Judge, nerve: float) -> bool:
    """A force that can withdraw may attack only to wear a strong place down."""
    chance, gain, _ = assault.verdict
    can_withdraw = not any(each.ship for each in assault.force)
    return chance >= nerve or (can_withdraw and gain > 6 + 0.25 * judge.defence(assault.target))


def unused(contingents: Sequence[Contingent], assaults: Sequence[Assault]) -> list[Contingent]:
    used = {id for assault in assaults for each in assault.force for id in each.ids}
    return _free(contingents, used)


def reinforce(
    assaults: Sequence[Assault], spare: Sequence[Contingent], judge: Judge, enough: float
) -> None:
    """Add each spare contingent to the closest battle in its reach, up to a ratio of strength."""
    ratio = {
        assault.target: sum(each.strength for each in assault.force) / defence
        for assault in assaults
        if (defence := judge.defence(assault.target))
    }
    by_target = {assault.target: assault for assault in assaults}
    for contingent in spare:
        if open_to_it := [
            target for target in contingent.ways if ratio.get(target, enough) < enough
        ]:
            target = min(open_to_it, key=ratio.__getitem__)
            by_target[target].force.append(contingent)
            ratio[target] += contingent.strength / judge.defence(target)


def _free(contingents: Sequence[Contingent], used: set[int]) -> list[Contingent]:
    """Those that share no unit with what is used, nor with each other."""
    taken, free = set(used), []
    for contingent in contingents:
        if taken.isdisjoint(contingent.ids):
            taken.update(contingent.ids)
            free.append(contingent)
    return free


def _muster(target: str, free: list[Contingent], judge: Judge) -> Assault | None:
    """The smallest force that is nearly sure to win and hold, or else the most gainful."""
    defence = judge.defence(target)
    # Those with nowhere else to go come first, and aircraft, which fit anywhere, last.
    queue = sorted(free, key=lambda each: (not each.takes, len(each.ways), each.cost))
    if not queue or (judge.needs_troops(target) and not queue[0].takes):
        return None
    if sum(each.strength for each in queue) < HOPELESS * defence:
        return None
    force: list[Contingent] = []
    best, most, bid, strength = None, 0.0, OPENING_BID * defence, 0.0
    while queue:
        while queue and (not force or strength < bid):
            force.append(queue.pop(0))
            strength += force[-1].strength
        verdict = judge.verdict(target, force)
        net = verdict.gain - RENT * sum(each.cost for each in force if each.takes)
        if verdict.gain > 0 and (best is None or net > most):
            best, most = Assault(target, verdict, list(force)), net
        if verdict.chance >= SURE and verdict.gain > 0 and not verdict.exposed:
            break
        bid = strength * (STEP if verdict.chance < SURE else 2 * STEP) + 0.1
    return best
