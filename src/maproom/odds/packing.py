"""Turning a script into the tables that the kernels read."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from maproom.odds.kernels import layout
from maproom.odds.kernels.layout import Army, Course, Ints
from maproom.odds.options import Tactics
from maproom.odds.script import (
    NOWHERE,
    Dice,
    Hit,
    Ranks,
    Round,
    Salvo,
    Script,
    Slot,
    Slots,
    Step,
    Verdict,
)

ROUNDS_TOLD_APART = 12
ALL_RANKS = Ranks()


class Packed(NamedTuple):
    script: Script
    tactics: Tactics
    attacker: Army
    defender: Army
    course: Course
    bolts: bool
    """Some die both fires and removes its own unit, which only the sampler can follow."""
    picks: bool
    """Some die has two kinds of hit."""


def pack(script: Script, tactics: Tactics) -> Packed:
    attacker = _Packer(script.attacker, tactics.retreat_at)
    defender = _Packer(script.defender, 0)
    once, repeated, withdrawal = _rounds(script, tactics)
    volleys: dict[int, int] = {}
    steps: list[int] = []

    def add(fought: Round, number: int, *, may_retreat: bool) -> None:
        for place, step in enumerate(fought):
            if id(step) not in volleys:
                volleys[id(step)] = len(volleys)
                attacker.volley(step.attacker, defender)
                defender.volley(step.defender, attacker)
            needs = layout.STANDS | (layout.STAYS if may_retreat and not place else 0)
            steps.extend((volleys[id(step)], number, needs))

    for number, fought in enumerate(once):
        add(fought, number, may_retreat=number > 0)
    add(withdrawal, len(once) - 1, may_retreat=False)
    repeats_from = len(steps) // layout.STEP_WIDTH
    add(repeated, len(once), may_retreat=True)
    course = Course(
        _table(steps, layout.STEP_WIDTH),
        repeats_from,
        len(once) + bool(repeated),
        script.faces,
        tactics.low_luck,
        _verdicts(script.standoff),
    )
    bolts, picks = attacker.bolts or defender.bolts, attacker.picks or defender.picks
    return Packed(script, tactics, attacker.army(), defender.army(), course, bolts, picks)


def _rounds(script: Script, tactics: Tactics) -> tuple[list[Round], Round, Round]:
    """The rounds that are fought once, the one that then repeats, and what ends a battle early."""
    limit = min(filter(None, (script.limit, tactics.retreat_after)), default=0)
    # No attacker retreats before he has fought, so with a threshold round one stands apart.
    apart = limit or (ROUNDS_TOLD_APART if tactics.by_round else int(tactics.retreat_at > 0))
    once = [*script.opening, *[script.repeated or (Step(),)] * (apart - len(script.opening))]
    if limit:
        return once[:limit], (), script.withdrawal if limit == script.limit else ()
    return once, script.repeated or (Step(),), ()


@cache
def _verdicts(standoff: Callable[[int, int], Verdict]) -> Ints:
    def verdict(attacker: int, defender: int) -> Verdict:
        if attacker & defender & layout.STANDS:
            return standoff(attacker // layout.FIRST_TRAIT, defender // layout.FIRST_TRAIT)
        if attacker & layout.STANDS:
            return Verdict.CAPTURED if attacker & layout.HOLDS else Verdict.CLEARED
        return Verdict.HELD if defender & layout.STANDS else Verdict.BOTH_GONE

    marks = range(layout.VERDICT_MARKS + 1)
    return np.array([[verdict(a, d) for d in marks] for a in marks], np.int64)


def _table(cells: list[int], columns: int) -> Ints:
    return np.array(cells, np.int64).reshape(-1, columns)


def _joined(salvos: Sequence[Salvo]) -> list[Salvo]:
    """Neighbouring salvos with the same hit as one, and none that can do nothing."""
    spilt_on = {salvo.spill for salvo in salvos}
    joined: list[Salvo] = []
    places = {NOWHERE: NOWHERE}
    for place, salvo in enumerate(salvos):
        harmless = not salvo.hit.losses and salvo.spill == NOWHERE
        idle = not salvo.dice or (harmless and not any(dice.bolt for dice in salvo.dice))
        if idle and place not in spilt_on:
            continue
        if joined and joined[-1].hit == salvo.hit and joined[-1].spill == salvo.spill:
            joined[-1] = Salvo(salvo.hit, joined[-1].dice + salvo.dice, salvo.spill)
        else:
            joined.append(salvo)
        places[place] = len(joined) - 1
    return [Salvo(salvo.hit, salvo.dice, places[salvo.spill]) for salvo in joined]


class _Packer:
    """Collects the rows of one side's tables."""

    def __init__(self, slots: Sequence[Slot], retreat_at: int) -> None:
        self.width = len(slots)
        self.groups: dict[Slots, int] = {}
        self.hit_rows: dict[Hit, int] = {}
        self.hits: list[int] = []
        self.losses: list[int] = []
        self.volleys: list[int] = []
        self.salvos: list[int] = []
        self.dice: list[int] = []
        self.fired = 0
        self.bolts = self.picks = False
        present = tuple(place for place, slot in enumerate(slots) if not slot.away)
        self.marks = [
            (self.tally(present), 1),
            (self.tally(present), retreat_at + 1),
            (self.tally(tuple(p for p in present if slots[p].holds)), 1),
            (self.tally(tuple(p for p in present if slots[p].traits & 1)), 1),
            (self.tally(tuple(p for p in present if slots[p].traits & 2)), 1),
        ]

    def tally(self, counted: int | Slots) -> int:
        if isinstance(counted, int):
            return counted
        return ~self.groups.setdefault(counted, len(self.groups)) if counted else 0

    def mark(self, slots: Slots, least: int) -> int:
        mark = self.tally(slots), least
        if mark not in self.marks:
            self.marks.append(mark)
        return 1 << self.marks.index(mark)

    def hit(self, hit: Hit | None) -> int:
        if hit is None:
            return NOWHERE
        row = self.hit_rows.get(hit)
        if row is None:
            further = [self.hit(loss.then) for loss in hit.losses]
            first = len(self.losses) // layout.LOSS_WIDTH
            passed: set[int] = set()
            for loss, then in zip(hit.losses, further, strict=True):
                singly = then != NOWHERE or loss.becomes in passed
                shields, kept = self.tally(loss.shields), loss.slot in hit.keep
                self.losses += loss.slot, loss.becomes, shields, then, loss.times, singly, kept
                passed.add(loss.slot)
                passed.update(loss.shields)
            row = self.hit_rows[hit] = len(self.hit_rows)
            self.hits += (
                first,
                len(self.losses) // layout.LOSS_WIDTH,
                self.tally(hit.keep),
                hit.sweeps,
                0,
            )
        return row

    def struck_by(self, hit: Hit) -> int:
        row = self.hit(hit)
        self.fired += 1
        self.hits[row * layout.HIT_WIDTH + layout.HIT_FIRED] = 1 if hit.sweeps else 1 + self.fired
        return row

    def volley(self, given: Sequence[Salvo], enemy: "_Packer") -> None:
        salvos = _joined(given)
        spilt_on = sorted({salvo.spill for salvo in salvos} - {NOWHERE})
        self.picks |= bool(spilt_on)
        first, reads = len(self.salvos) // layout.SALVO_WIDTH, 0
        for place, salvo in enumerate(salvos):
            first_dice = len(self.dice) // layout.DICE_WIDTH
            for dice in salvo.dice:
                reads |= self.roll(dice, enemy)
            self.salvos += (
                first_dice,
                len(self.dice) // layout.DICE_WIDTH,
                enemy.struck_by(salvo.hit),
                NOWHERE if salvo.spill == NOWHERE else first + salvo.spill,
                spilt_on.index(place) if place in spilt_on else NOWHERE,
            )
        self.volleys += first, len(self.salvos) // layout.SALVO_WIDTH, reads >> layout.ENEMY_SHIFT

    def roll(self, dice: Dice, enemy: "_Packer") -> int:
        """Adds a row of dice, and returns the marks that it reads."""
        needs = bars = 0
        for test in dice.tests:
            mark = (enemy if test.enemy else self).mark(test.slots, test.least)
            mark <<= layout.ENEMY_SHIFT * test.enemy
            needs, bars = (needs | mark, bars) if test.expected else (needs, bars | mark)
        self.bolts |= dice.bolt is not None
        self.dice += dice.slot, dice.each, dice.faces, dice.spill_faces, dice.bolt_faces
        self.dice += self.hit(dice.bolt), *map(self.tally, dice.ranks or ALL_RANKS), needs, bars
        return needs | bars

    def army(self) -> Army:
        groups: list[int] = []
        for group in self.groups:
            groups += len(group), *group, *[0] * (self.width - len(group))
        return Army(
            _table(groups, self.width + 1),
            np.array(self.marks, np.int64),
            _table(self.hits, layout.HIT_WIDTH),
            _table(self.losses, layout.LOSS_WIDTH),
            _table(self.volleys, layout.VOLLEY_WIDTH),
            _table(self.salvos, layout.SALVO_WIDTH),
            _table(self.dice, layout.DICE_WIDTH),
        )
