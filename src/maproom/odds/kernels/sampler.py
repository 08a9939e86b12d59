"""The sampler: it fights whole battles, for those with too many positions to solve."""

import threading
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from maproom.odds.kernels import layout as at
from maproom.odds.kernels.compiling import entry, hot, inlined
from maproom.odds.kernels.layout import Army, Course, Floats, Ints, Tally
from maproom.odds.kernels.units import add_ending, dice_rolled, marks_of, open_loss, strike
from maproom.odds.kernels.volleys import pips_of

HANDFUL = 127
"""The most dice that one random number rolls."""
GUIDES = 128
MOST_FACES = 12
"""Larger dice, which stand for the best of several, have no tables and are rolled one by one."""

Seed = NDArray[np.uint64]


class Cups(NamedTuple):
    """Binomial tables, by scoring faces, faces and dice. They are filled in when first needed."""

    at_most: Floats
    guides: NDArray[np.uint8]
    """For each slice of the unit interval, the fewest hits that it can stand for."""


_SHAPE = (MOST_FACES + 1, MOST_FACES + 1, HANDFUL + 1)
_cups = Cups(np.zeros((*_SHAPE, HANDFUL + 1)), np.zeros((*_SHAPE, GUIDES), np.uint8))
_filled: set[tuple[int, int]] = set()
_filling = threading.Lock()


def cups_for(faces: int, *armies: Army) -> Cups:
    columns = [at.DICE_FACES, at.DICE_SPILL, at.DICE_BOLT_FACES]
    needed = set()
    for army in armies:
        for hit, spill, bolt in army.dice[:, columns].tolist():
            needed |= {(hit, faces), (spill, faces - hit), (bolt, faces - hit - spill)}
    with _filling:
        for scoring, among in needed - _filled:
            if scoring and among <= MOST_FACES:
                _fill(scoring, among)
    return _cups


def _fill(scoring: int, among: int) -> None:
    chances = np.ones(1)
    for dice in range(HANDFUL + 1):
        at_most = _cups.at_most[scoring, among, dice]
        at_most[:dice], at_most[dice] = chances.cumsum()[:dice], 2.0
        slices = np.arange(GUIDES) / GUIDES
        _cups.guides[scoring, among, dice] = at_most[: dice + 1].searchsorted(slices, "right")
        chances = np.convolve(chances, (1 - scoring / among, scoring / among))
    _filled.add((scoring, among))


@inlined
def _uniform(seed: Seed) -> float:
    """SplitMix64."""
    seed[0] += np.uint64(0x9E3779B97F4A7C15)
    bits = (seed[0] ^ seed[0] >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return float(np.int64((bits ^ bits >> np.uint64(31)) >> np.uint64(11))) * 2.0**-53


@inlined
def _roll(cups: Cups, seed: Seed, dice: int, scoring: int, among: int) -> int:
    total = 0
    if among > MOST_FACES:
        for _ in range(dice):
            total += _uniform(seed) * among < scoring
        return total
    while dice > 0:
        handful, draw = min(dice, HANDFUL), _uniform(seed)
        hits = np.int64(cups.guides[scoring, among, handful, int(draw * GUIDES)])
        while cups.at_most[scoring, among, handful, hits] <= draw:
            hits += 1
        total, dice = total + int(hits), dice - handful
    return total


@inlined
def _fire(
    army: Army,
    course: Course,
    volley: int,
    counts: Ints,
    marks: int,
    cups: Cups,
    seed: Seed,
    scored: Ints,
    bolted: Ints,
) -> None:
    """Adds each salvo's hits to `scored`, and to `bolted` those that the firer brings on itself."""
    first, faces = army.volleys[volley, at.VOLLEY_FIRST], course.faces
    for salvo in range(first, army.volleys[volley, at.VOLLEY_END]):
        if course.low_luck:
            sure, rest = divmod(pips_of(army, first, salvo, counts, marks), faces)
            scored[salvo] += sure + (_uniform(seed) * faces < rest)
        for row in range(army.salvos[salvo, at.SALVO_FIRST], army.salvos[salvo, at.SALVO_END]):
            dice = dice_rolled(army.dice, army.groups, row, counts, marks)
            if dice == 0:
                continue
            among = faces
            for column in range(at.DICE_FACES, at.DICE_BOLT_FACES + 1):
                scoring = army.dice[row, column]
                if scoring == 0:
                    continue
                hits = _roll(cups, seed, dice, scoring, among)
                dice, among = dice - hits, among - scoring
                if column == at.DICE_BOLT_FACES:
                    bolted[army.dice[row, at.DICE_BOLT]] += hits
                elif not course.low_luck:
                    spilt = column == at.DICE_SPILL
                    scored[army.salvos[salvo, at.SALVO_SPILL] if spilt else salvo] += hits


@inlined
def _suffer(army: Army, counts: Ints, enemy: Army, volley: int, scored: Ints, bolted: Ints) -> bool:
    """Takes the hits and clears them. Returns whether any found a victim."""
    harmed = False
    for hit in range(len(bolted)):
        if bolted[hit]:
            strike(army, counts, hit, bolted[hit])
            harmed, bolted[hit] = True, 0
    for salvo in range(
        enemy.volleys[volley, at.VOLLEY_FIRST], enemy.volleys[volley, at.VOLLEY_END]
    ):
        if scored[salvo]:
            hit, spill = enemy.salvos[salvo, at.SALVO_HIT], enemy.salvos[salvo, at.SALVO_SPILL]
            harmed = harmed or open_loss(army, counts, hit) >= 0
            over = strike(army, counts, hit, scored[salvo])
            scored[salvo] = 0
            if spill >= 0:
                scored[spill] += over
    return harmed


@hot
def _threatens(
    army: Army, course: Course, counts: Ints, marks: int, enemy: Army, enemy_counts: Ints
) -> bool:
    """Whether any die of the steps that repeat could find a victim."""
    for step in range(course.repeats_from, len(course.steps)):
        volley = army.volleys[course.steps[step, at.STEP_VOLLEY]]
        for salvo in range(volley[at.VOLLEY_FIRST], volley[at.VOLLEY_END]):
            spill = army.salvos[salvo, at.SALVO_SPILL]
            finds = open_loss(enemy, enemy_counts, army.salvos[salvo, at.SALVO_HIT]) >= 0
            if not finds and spill >= 0:
                finds = open_loss(enemy, enemy_counts, army.salvos[spill, at.SALVO_HIT]) >= 0
            for row in range(army.salvos[salvo, at.SALVO_FIRST], army.salvos[salvo, at.SALVO_END]):
                if finds and dice_rolled(army.dice, army.groups, row, counts, marks):
                    return True
    return False


@inlined
def _fight(
    attacker: Army,
    defender: Army,
    course: Course,
    ours: Ints,
    theirs: Ints,
    cups: Cups,
    seed: Seed,
    hits: Ints,
    verdicts: Floats,
) -> None:
    step, fought, harmed = 0, 0, True
    marks, enemy_marks = marks_of(attacker, ours), marks_of(defender, theirs)
    our_bolts, their_bolts = hits[2, : len(attacker.hits)], hits[3, : len(defender.hits)]
    while step < len(course.steps) and enemy_marks & at.STANDS:
        if ~marks & course.steps[step, at.STEP_NEEDS]:
            break
        we_see = marks | enemy_marks << at.ENEMY_SHIFT
        they_see = enemy_marks | marks << at.ENEMY_SHIFT
        volley, fought = course.steps[step, at.STEP_VOLLEY], course.steps[step, at.STEP_ROUND]
        if step == course.repeats_from:
            if not (
                harmed
                or _threatens(attacker, course, ours, we_see, defender, theirs)
                or _threatens(defender, course, theirs, they_see, attacker, ours)
            ):
                break
            harmed = False
        _fire(attacker, course, volley, ours, we_see, cups, seed, hits[0], our_bolts)
        _fire(defender, course, volley, theirs, they_see, cups, seed, hits[1], their_bolts)
        if _suffer(defender, theirs, attacker, volley, hits[0], their_bolts):
            harmed, enemy_marks = True, marks_of(defender, theirs)
        if _suffer(attacker, ours, defender, volley, hits[1], our_bolts):
            harmed, marks = True, marks_of(attacker, ours)
        step = step + 1 if step + 1 < len(course.steps) else course.repeats_from
    verdicts[fought, course.verdicts[marks & at.VERDICT_MARKS, enemy_marks & at.VERDICT_MARKS]] += 1


@entry
def sample(
    attacker: Army,
    defender: Army,
    course: Course,
    our_start: Ints,
    their_ends: Ints,
    cups: Cups,
    seed: Seed,
    verdicts: Floats,
    our_tally: Tally,
    their_tally: Tally,
) -> None:
    """Fights one battle for each row of `their_ends`, which holds the defender's start and end."""
    ours = np.empty(len(our_start), np.int64)
    width = len(attacker.salvos) + len(defender.salvos) + len(attacker.hits) + len(defender.hits)
    hits = np.zeros((4, width), np.int64)
    for battle in range(len(their_ends)):
        for slot in range(len(ours)):
            ours[slot] = our_start[slot]
        _fight(attacker, defender, course, ours, their_ends[battle], cups, seed, hits, verdicts)
        add_ending(our_tally, ours, 1.0)
        add_ending(their_tally, their_ends[battle], 1.0)
