"""The solvers' script for a block battle, found by putting questions to its statement."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from msgspec.structs import replace

from maproom.odds.conquest import statement
from maproom.odds.conquest.statement import AIR, ATTACKER, GROUND, SIDES, Engagement, Fighter
from maproom.odds.kernels.layout import NO_END
from maproom.odds.options import FULL, TO_THE_END, Effort, Tactics
from maproom.odds.packing import pack
from maproom.odds.results import Odds
from maproom.odds.script import (
    NOWHERE,
    Dice,
    Hit,
    Loss,
    Ranks,
    Round,
    Salvo,
    Script,
    Slot,
    Slots,
    Step,
    Test,
    Verdict,
    order,
)
from maproom.odds.solver import Battle, solve

MOST_ONE_BY_ONE = 40
"""On a side with more blocks than this, those of one type name their target together."""
ON_THE_GROUND = 1


class Run(NamedTuple):
    """Neighbouring blocks that start alike."""

    name: str
    fighter: Fighter
    blocks: int


def odds_of(battle: Engagement, tactics: Tactics = TO_THE_END, effort: Effort = FULL) -> Odds:
    """Costs are in CV."""
    return solve(battle_of(battle, tactics), effort)


def battle_of(
    battle: Engagement,
    tactics: Tactics = TO_THE_END,
    names: tuple[Sequence[str], Sequence[str]] | None = None,
) -> Battle:
    """`names` label each side's blocks in the results."""
    ours, theirs = (
        tuple(Run(*block, len(list(run))) for block, run in groupby(zip(labels, side, strict=True)))
        for labels, side in zip(
            names or [["block"] * len(side) for side in battle.sides], battle.sides, strict=True
        )
    )
    return packed(ours, theirs, battle.sea, battle.surprise, tactics)


class _Side:
    """Each run has a slot for each CV. At sea it may have more: to wait in, and to fly home to."""

    def __init__(self, runs: tuple[Run, ...], *, sea: bool, attacking: bool) -> None:
        self.runs = runs
        self.crowded = sum(run.blocks for run in runs) > MOST_ONE_BY_ONE
        self.slots: list[Slot] = []
        self.counts: list[int] = []
        self.by_cv: list[dict[int, int]] = []
        self.fighters: dict[int, Fighter] = {}
        self.arrivals: dict[int, list[Loss]] = {}
        self.departures: list[Loss] = []
        for name, fighter, blocks in runs:
            ground = fighter.hit_as == GROUND
            self.by_cv.append({})
            for cv in range(fighter.cv, 0, -fighter.loss)[::-1]:
                slot = self.by_cv[-1][cv] = self.add(Slot(name, cv, ground, False, ground))
                self.fighters[slot] = replace(fighter, cv=cv)
                if sea and fighter.hit_as == AIR:
                    self.departures.append(Loss(slot, self.add(Slot(name, cv, away=True))))
            start = self.by_cv[-1][fighter.cv]
            if sea and attacking and fighter.group:
                arrival = Loss(self.add(Slot(name, fighter.cv)), start)
                self.arrivals.setdefault(fighter.group, []).append(arrival)
                start = arrival.slot
            self.counts[start] = blocks
        self.classes: dict[int, Slots] = {}
        for slot, fighter in self.fighters.items():
            self.classes[fighter.hit_as] = (*self.classes.get(fighter.hit_as, ()), slot)
        self.hits = {target: Hit(tuple(self.losses(target))) for target in self.classes}

    def add(self, slot: Slot) -> int:
        self.slots.append(slot)
        self.counts.append(0)
        return len(self.slots) - 1

    def losses(self, target: int) -> Iterator[Loss]:
        slots = self.classes[target]
        fighters = [self.fighters[slot] for slot in slots]
        cvs = [fighter.cv for fighter in fighters]
        weaker = {
            slot: run.get(cv - self.fighters[slot].loss, NOWHERE)
            for run in self.by_cv
            for cv, slot in run.items()
        }
        while tied := statement.victims(fighters, cvs, target):
            for place in tied:
                cvs[place] = 0
                yield Loss(slots[place], weaker[slots[place]])

    def turns(self, run: int, enemy: "_Side") -> Iterator[tuple[Salvo, ...]]:
        """Blocks fire one by one, the most hurt first, where an earlier one may clear a class."""
        _, fighter, blocks = self.runs[run]
        targets: list[int] = []
        while (best := statement.best_target(fighter, enemy.classes.keys() - targets)) is not None:
            targets.append(best)
        singly = len(targets) > 1 and not self.crowded
        for start, stop in [(n, n + 1) for n in range(blocks)] if singly else [(0, NO_END)]:
            yield tuple(
                self.salvo(run, enemy, targets[: n + 1], start, stop) for n in range(len(targets))
            )

    def salvo(self, run: int, enemy: "_Side", targets: list[int], start: int, stop: int) -> Salvo:
        """Fire at the last of `targets`, once the others are gone."""
        fighter, slots, target = (
            self.runs[run].fighter,
            tuple(self.by_cv[run].values()),
            targets[-1],
        )
        gone = tuple(Test(enemy.classes[t], enemy=True, expected=False) for t in targets[:-1])
        dice = tuple(
            Dice(
                slot,
                fighter.firepower[target],
                cv * statement.dice_per_cv(fighter, target),
                ranks=Ranks(slots[:place], start, stop),
                tests=gone,
            )
            for place, (cv, slot) in enumerate(self.by_cv[run].items())
        )
        return Salvo(enemy.hits[target], dice)


def _fire(battle: Engagement, sides: tuple[_Side, _Side], *, with_aircraft: bool) -> Round:
    volleys: list[tuple[int, tuple[Salvo, ...]]] = []
    previous = None
    for side, run in statement.firing_order(battle):
        fighter = battle.sides[side][run]
        if fighter.hit_as == AIR and not with_aircraft:
            continue
        together = sides[side].crowded and previous == (side, fighter.priority)
        previous = side, fighter.priority
        for salvos in filter(None, sides[side].turns(run, sides[1 - side])):
            # Fire that has no second target need not wait to see how the fire before it went.
            if (together or len(salvos) == 1) and volleys and volleys[-1][0] == side:
                volleys[-1] = side, volleys[-1][1] + salvos
            else:
                volleys.append((side, salvos))
    return tuple(Step(fire) if side == ATTACKER else Step((), fire) for side, fire in volleys)


def _after_one_round(attacker: int, defender: int) -> Verdict:
    """Blocks without ground support must leave, the attacker's first."""
    if not attacker & ON_THE_GROUND:
        return Verdict.HELD
    return Verdict.UNDECIDED if defender & ON_THE_GROUND else Verdict.CAPTURED


def _at_sea(battle: Engagement, attacker: _Side, defender: _Side) -> Script:
    fire = _fire(battle, (attacker, defender), with_aircraft=True)
    opening: list[Round] = []
    if attacker.departures or defender.departures:
        leaving = (order(*side.departures, faces=SIDES) for side in (defender, attacker))
        fire += (Step(*((salvo,) for salvo in leaving)),)
    if attacker.departures or defender.departures or attacker.arrivals:
        opening.append(fire)
    for group in range(1, max(attacker.arrivals, default=0) + 1):
        joining = Step(defender=(order(*attacker.arrivals.get(group, ()), faces=SIDES),))
        opening.append((joining, *fire))
    later = _fire(battle, (attacker, defender), with_aircraft=False) if opening else fire
    return Script(tuple(attacker.slots), tuple(defender.slots), SIDES, tuple(opening), later)


@lru_cache(maxsize=2048)
def packed(
    ours: tuple[Run, ...], theirs: tuple[Run, ...], sea: bool, surprise: bool, tactics: Tactics
) -> Battle:
    attacker = _Side(ours, sea=sea, attacking=True)
    defender = _Side(theirs, sea=sea, attacking=False)
    leaders = (tuple(run.fighter for run in runs) for runs in (ours, theirs))
    battle = Engagement(next(leaders), next(leaders), sea, surprise)
    if sea:
        script = _at_sea(battle, attacker, defender)
    else:
        fire = _fire(battle, (attacker, defender), with_aircraft=True)
        slots = tuple(attacker.slots), tuple(defender.slots)
        script = Script(*slots, SIDES, (fire,), (), limit=1, standoff=_after_one_round)

    return Battle(pack(script, tactics), attacker.counts, defender.counts)
