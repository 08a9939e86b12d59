"""The tables that kernels read, and the meaning of their columns."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]

# A side's marks: one bit for each test of its units. The first five decide the verdict.
STANDS, STAYS, HOLDS, FIRST_TRAIT = 1, 2, 4, 8
VERDICT_MARKS = 31
ENEMY_SHIFT = 31
NO_END = 1 << 30

# A tally is a number, or if negative the complement of a row of `Army.groups`, to be counted.
MARK_TALLY, MARK_LEAST = 0, 1
HIT_FIRST, HIT_END, HIT_KEEP, HIT_SWEEPS, HIT_FIRED = range(5)
LOSS_SLOT, LOSS_BECOMES, LOSS_SHIELDS, LOSS_THEN, LOSS_TIMES, LOSS_SINGLY, LOSS_KEPT = range(7)
SALVO_FIRST, SALVO_END, SALVO_HIT, SALVO_SPILL, SALVO_FIELD = range(5)
DICE_SLOT, DICE_EACH, DICE_FACES, DICE_SPILL, DICE_BOLT_FACES, DICE_BOLT = range(6)
DICE_AHEAD, DICE_START, DICE_STOP, DICE_NEEDS, DICE_BARS = range(6, 11)
VOLLEY_FIRST, VOLLEY_END, VOLLEY_READS = range(3)
STEP_VOLLEY, STEP_ROUND, STEP_NEEDS = range(3)
HIT_WIDTH, LOSS_WIDTH, SALVO_WIDTH, DICE_WIDTH, VOLLEY_WIDTH, STEP_WIDTH = 5, 7, 5, 11, 3, 3

# While losses are worked out, spilt hits wait in fields above the number of a side's position.
POSITION_BITS = 20
FIELD_BITS = 10
FIELDS = 4


class Army(NamedTuple):
    """One side's part of a script. Its salvos name rows of the enemy's `hits`."""

    groups: Ints
    """Each row is a length, then that many slots."""
    marks: Ints
    hits: Ints
    losses: Ints
    volleys: Ints
    salvos: Ints
    dice: Ints


class Course(NamedTuple):
    steps: Ints
    repeats_from: int
    """The steps from this one on are fought over and over."""
    rounds: int
    """How many rounds are told apart in the results."""
    faces: int
    low_luck: bool
    verdicts: Ints
    """By the attacker's marks and the defender's."""


class Tally(NamedTuple):
    """What is left of one side, summed over all endings."""

    by_slot: Floats
    by_size: Floats
