"""The solvers' script for an Axis & Allies battle, drawn from its statement."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TypeVar

from msgspec.structs import replace

from maproom.odds.axis_allies import statement
from maproom.odds.axis_allies.statement import HIT_ORDER, SIDES, Aim, Flak, Opening, Unit
from maproom.odds.lineup import grouped
from maproom.odds.options import FULL, TO_THE_END, Effort, Tactics
from maproom.odds.packing import Packed, pack
from maproom.odds.results import Odds
from maproom.odds.script import (
    NOWHERE,
    Dice,
    Hit,
    Loss,
    Ranks,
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

T = TypeVar("T")

SURFACED, GROUNDED = 1, 2
"""Traits: it is no submarine, and it is no aircraft."""


def battle_of(
    attackers: Sequence[Unit],
    defenders: Sequence[Unit],
    bombarding: Sequence[Unit] = (),
    tactics: Tactics = TO_THE_END,
    opening: Opening | None = None,
) -> Battle:
    """Each side is given in its order of loss. With no `opening`, it is that of 1940."""
    ours, our_counts = grouped(attackers, _damaged)
    theirs, their_counts = grouped(defenders, _damaged)
    if opening is not None:
        shells = tuple(Counter(opening.shells).items())
        stated = packed(ours, theirs, shells, 0, tactics, opening.flak, opening.shells_first)
        return Battle(stated, our_counts, their_counts)
    landing = sum(n for unit, n in zip(ours, our_counts, strict=True) if unit.domain == "land")
    aircraft = sum(n for unit, n in zip(ours, our_counts, strict=True) if unit.domain == "air")
    shore = tuple(Counter(statement.bombardment(bombarding, landing)).items())
    targets = aircraft if any(unit.antiaircraft for unit in theirs) else 0
    return Battle(packed(ours, theirs, shore, targets, tactics), our_counts, their_counts)


def odds_of(
    attackers: Sequence[Unit],
    defenders: Sequence[Unit],
    bombarding: Sequence[Unit] = (),
    tactics: Tactics = TO_THE_END,
    effort: Effort = FULL,
) -> Odds:
    return solve(battle_of(attackers, defenders, bombarding, tactics), effort)


def _damaged(unit: Unit) -> list[Unit]:
    return [replace(unit, damage=damage) for damage in range(unit.lives - 1, unit.damage, -1)]


class _Side:
    def __init__(
        self, units: tuple[Unit, ...], *, attacking: bool, keep_land: bool, scale: int
    ) -> None:
        self.units, self.attacking, self.scale = units, attacking, scale
        self.destroyers = self.where(lambda unit: unit.destroyer)
        self.armed = self.where(lambda unit: statement.hits_at(unit, attacking=attacking) > 0)
        self.keep = self.where(_holds) if keep_land else ()
        self.hits = {aim: self.hit(aim) for aim in HIT_ORDER}

    def where(self, wanted: Callable[[Unit], bool]) -> Slots:
        return tuple(slot for slot, unit in enumerate(self.units) if wanted(unit))

    def slots(self) -> tuple[Slot, ...]:
        return tuple(
            Slot(
                unit.kind,
                unit.cost,
                holds=_holds(unit),
                traits=SURFACED * (not unit.submarine) | GROUNDED * (unit.domain != "air"),
            )
            for unit in self.units
        )

    def hit(self, aim: Aim) -> Hit:
        """Every ship that can takes damage before anything is lost."""
        ranked = sorted(
            (unit.damage + 1 == unit.lives, unit.last, slot)
            for slot, unit in enumerate(self.units)
            if statement.may_hit(aim, unit)
        )
        losses = (Loss(slot, NOWHERE if dies else slot - 1) for dies, _, slot in ranked)
        return Hit(tuple(losses), self.keep)

    def dice(self, slot: int, tests: tuple[Test, ...]) -> list[Dice]:
        unit = self.units[slot]
        plain = statement.hits_at(unit, attacking=self.attacking)
        kinds = unit.supported_by if self.attacking else ()
        givers = tuple(
            s for kind in kinds for s, other in enumerate(self.units) if other.kind == kind
        )
        if not givers:
            return [self.roll(slot, plain, None, tests)]
        rivals = self.where(lambda other: other.supported_by == unit.supported_by)
        ahead = rivals[: rivals.index(slot)]
        lifted = statement.hits_at(unit, attacking=True, supported=True)
        return [
            self.roll(slot, lifted, Ranks(ahead, stop=givers), tests),
            self.roll(slot, plain, Ranks(ahead, start=givers), tests),
        ]

    def roll(self, slot: int, at: int, ranks: Ranks | None, tests: tuple[Test, ...]) -> Dice:
        """The best of several dice is one die with more faces."""
        unit, faces = self.units[slot], at * self.scale
        each = unit.dice if self.attacking else 1
        if unit.best_die and each > 1:
            missing = (SIDES - at) ** each * self.scale // SIDES ** (each - 1)
            faces, each = SIDES * self.scale - missing, 1
        return Dice(slot, faces, each, ranks=ranks, tests=tests)

    def volley(
        self, enemy: "_Side", *, first: bool, shore: Sequence[Dice] = ()
    ) -> tuple[Salvo, ...]:
        dice: dict[Aim, list[Dice]] = {"torpedo": [], "air": [], "any": [*shore]}
        for slot in self.armed:
            when = _cases(statement.strikes_first, self.units[slot], enemy.destroyers, enemy=True)
            aims = _cases(statement.aim_of, self.units[slot], self.destroyers, enemy=False)
            if first in when:
                for aim, tests in aims.items():
                    dice[aim] += self.dice(slot, when[first] + tests)
        return tuple(Salvo(enemy.hits[aim], tuple(dice[aim])) for aim in HIT_ORDER)

    def mopping_up(self, enemy: "_Side") -> tuple[Salvo, ...]:
        """Units that cannot fire die at the end of a round, if they are all that is left."""
        if len(enemy.armed) == len(enemy.units):
            return ()
        tests = Test(self.armed), Test(enemy.armed, enemy=True, expected=False)
        return (order(*map(Loss, range(len(enemy.units))), faces=SIDES * self.scale, tests=tests),)


def _cases(
    rule: Callable[[Unit, bool], T], unit: Unit, destroyers: Slots, *, enemy: bool
) -> dict[T, tuple[Test, ...]]:
    """What a rule says with and without these destroyers, and the test for each answer."""
    if not destroyers or rule(unit, True) == rule(unit, False):
        return {rule(unit, False): ()}
    return {rule(unit, met): (Test(destroyers, 1, enemy, met),) for met in (False, True)}


def _holds(unit: Unit) -> bool:
    return unit.domain == "land" and not unit.antiaircraft


def _antiaircraft(defender: _Side, attacker: _Side, aircraft: int) -> Step:
    """Each gun has three shots, and no aircraft is shot at twice."""
    guns, shots = defender.where(lambda unit: unit.antiaircraft), statement.AA_SHOTS
    dice = tuple(
        Dice(
            gun,
            statement.AA_AT * attacker.scale,
            ranks=Ranks(guns[:place], stop=len(range(shot, aircraft, shots))),
        )
        for place, gun in enumerate(guns)
        for shot in range(shots)
    )
    hit = Hit(tuple(map(Loss, attacker.where(lambda unit: unit.domain == "air"))))
    return Step(defender=(Salvo(hit, dice),))


def _barrage(attacker: _Side, flak: Flak) -> Salvo:
    hit = Hit(tuple(map(Loss, attacker.where(lambda unit: unit.kind in flak.targets))))
    return Salvo(hit, (Dice(NOWHERE, flak.at * attacker.scale, flak.dice),))


def _standoff(attacker: int, defender: int) -> Verdict:
    """Submarines that face only aircraft submerge, and leave them the sea."""
    winners = {(SURFACED, GROUNDED): Verdict.CLEARED, (GROUNDED, SURFACED): Verdict.HELD}
    return winners.get((attacker, defender), Verdict.UNDECIDED)


@lru_cache(maxsize=1024)
def packed(
    ours: tuple[Unit, ...],
    theirs: tuple[Unit, ...],
    shore: tuple[tuple[int, int], ...],
    aircraft_under_fire: int,
    tactics: Tactics,
    barrage: tuple[Flak, ...] = (),
    shells_first: bool = False,
) -> Packed:
    scale = SIDES ** max((unit.dice - 1 for unit in ours if unit.best_die), default=0)
    attacker = _Side(ours, attacking=True, keep_land=tactics.keep_land, scale=scale)
    defender = _Side(theirs, attacking=False, keep_land=False, scale=scale)
    before: tuple[Step, ...] = ()
    if any(unit.submarine for unit in ours + theirs):
        before = (
            Step(attacker.volley(defender, first=True), defender.volley(attacker, first=True)),
        )
    main = Step(attacker.volley(defender, first=False), defender.volley(attacker, first=False))
    after: tuple[Step, ...] = ()
    # Fighting on comes to the same, so this step is needed only where rounds are counted.
    if tactics.retreat_after or tactics.retreat_at or tactics.by_round:
        after = (Step(attacker.mopping_up(defender), defender.mopping_up(attacker)),)
    opening = []
    if shore or aircraft_under_fire or barrage:
        dice = [Dice(NOWHERE, at * scale, ships) for at, ships in shore]
        first = [Step(defender=(_barrage(attacker, flak),)) for flak in barrage]
        if aircraft_under_fire:
            first.append(_antiaircraft(defender, attacker, aircraft_under_fire))
        covered = main
        if shore and shells_first:
            first.append(Step(attacker=(Salvo(defender.hits["any"], tuple(dice)),)))
        elif shore:
            covered = main._replace(attacker=attacker.volley(defender, first=False, shore=dice))
        opening = [(*first, *before, covered, *after)]
    repeated = (*before, main, *after)
    script = Script(
        attacker.slots(),
        defender.slots(),
        SIDES * scale,
        tuple(opening),
        repeated,
        standoff=_standoff,
    )
    return pack(script, tactics)
