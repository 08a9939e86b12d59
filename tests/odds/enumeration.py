"""Brute force in fractions: every face of every die, with no table and no pruning."""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache

import pytest

ATTACKER_WINS, DEFENDER_WINS, DRAW = "attacker_wins", "defender_wins", "draw"


def throws(dice, sides):
    """Each die is a function from a face to what it scores, or None. Yields (scores, chance)."""
    outcomes = {frozenset(): Fraction(1)}
    for die in dice:
        faces = Counter(die(face) for face in range(1, sides + 1))
        grown = defaultdict(Fraction)
        for scores, chance in outcomes.items():
            for score, ways in faces.items():
                added = Counter(dict(scores)) + Counter([] if score is None else [score])
                grown[frozenset(added.items())] += chance * Fraction(ways, sides)
        outcomes = grown
    return [(dict(scores), chance) for scores, chance in outcomes.items()]


def endings(start, advance):
    """The chance of each last state. `advance` yields (state, chance) for one whole round.

    A state that it yields nothing for, or only itself, is an ending.
    """

    @cache
    def from_state(state):
        onward = defaultdict(Fraction)
        for after, chance in advance(state):
            onward[after] += chance
        stay = onward.pop(state, 0)
        if not onward:
            return {state: Fraction(1)}
        total = defaultdict(Fraction)
        for after, chance in onward.items():
            for end, share in from_state(after).items():
                total[end] += chance * share / (1 - stay)
        return total

    return from_state(start)


def assert_agrees(odds, ends):
    """`ends` lists (result, attackers' kinds, defenders' kinds, chance)."""
    tolerance = 1e-6 if odds.method == "exact" else 5 * odds.error
    for result in ATTACKER_WINS, DEFENDER_WINS, DRAW:
        expected = sum(end[3] for end in ends if end[0] == result)
        assert getattr(odds, result) == pytest.approx(float(expected), abs=tolerance), result
    for place, remnant in (1, odds.attacker), (2, odds.defender):
        for size, chance in enumerate(remnant.spread):
            expected = sum(end[3] for end in ends if len(end[place]) == size)
            assert chance == pytest.approx(
                float(expected), abs=max(tolerance, 2e-2 * (odds.method != "exact"))
            )
        for kind, mean in remnant.survivors.items():
            expected = sum(end[place].count(kind) * end[3] for end in ends)
            assert mean == pytest.approx(
                float(expected), abs=1e-5 if odds.method == "exact" else 0.06
            ), kind
