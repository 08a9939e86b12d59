"""What both solvers do with one side's counts: test them, count dice, and take hits."""

import numpy as np

from maproom.odds.kernels import layout as at
from maproom.odds.kernels.compiling import hot, inlined
from maproom.odds.kernels.layout import Army, Ints, Tally


@inlined
def count(groups: Ints, counts: Ints, tally: int) -> int:
    if tally >= 0:
        return tally
    total = 0
    for column in range(1, groups[~tally, 0] + 1):
        total += counts[groups[~tally, column]]
    return total


@inlined
def marks_of(army: Army, counts: Ints) -> int:
    marks = 0
    for bit in range(len(army.marks)):
        units = count(army.groups, counts, army.marks[bit, at.MARK_TALLY])
        marks |= (units >= army.marks[bit, at.MARK_LEAST]) << bit
    return marks


@inlined
def dice_rolled(dice: Ints, groups: Ints, row: int, counts: Ints, marks: int) -> int:
    """`marks` holds the firer's marks and, shifted, the enemy's."""
    units = counts[dice[row, at.DICE_SLOT]] if dice[row, at.DICE_SLOT] >= 0 else 1
    if units == 0 or ~marks & dice[row, at.DICE_NEEDS] or marks & dice[row, at.DICE_BARS]:
        return 0
    start, stop = dice[row, at.DICE_START], dice[row, at.DICE_STOP]
    if start != 0 or stop != at.NO_END:
        ahead = count(groups, counts, dice[row, at.DICE_AHEAD])
        last = min(ahead + units, count(groups, counts, stop))
        units = max(0, last - max(ahead, count(groups, counts, start)))
    rolled: int = units * dice[row, at.DICE_EACH]
    return rolled


@inlined
def open_loss(army: Army, counts: Ints, hit: int) -> int:
    """The row of the loss that this hit would cause, or -1."""
    spared = -1
    for row in range(army.hits[hit, at.HIT_FIRST], army.hits[hit, at.HIT_END]):
        if counts[army.losses[row, at.LOSS_SLOT]] == 0:
            continue
        if count(army.groups, counts, army.losses[row, at.LOSS_SHIELDS]):
            continue
        if not army.losses[row, at.LOSS_KEPT]:
            return row
        if count(army.groups, counts, army.hits[hit, at.HIT_KEEP]) > 1:
            return row
        spared = row
    return spared


@inlined
def _lose(losses: Ints, row: int, counts: Ints, units: int) -> None:
    counts[losses[row, at.LOSS_SLOT]] -= units
    if losses[row, at.LOSS_BECOMES] >= 0:
        counts[losses[row, at.LOSS_BECOMES]] += units


@inlined
def strike(army: Army, counts: Ints, hit: int, number: int) -> int:
    """Takes `number` hits out of `counts`, and returns how many found no victim."""
    left = at.NO_END if number and army.hits[hit, at.HIT_SWEEPS] else number
    while left:
        row = open_loss(army, counts, hit)
        if row < 0:
            break
        units = 1
        if not army.losses[row, at.LOSS_SINGLY]:
            units = min(left, counts[army.losses[row, at.LOSS_SLOT]])
        if army.losses[row, at.LOSS_KEPT]:
            kept = count(army.groups, counts, army.hits[hit, at.HIT_KEEP])
            units = max(1, min(units, kept - 1))
        _lose(army.losses, row, counts, np.int64(units))  # type: ignore[arg-type]
        left -= units
        if army.losses[row, at.LOSS_THEN] >= 0:
            for _ in range(army.losses[row, at.LOSS_TIMES]):
                further = open_loss(army, counts, army.losses[row, at.LOSS_THEN])
                if further >= 0:
                    _lose(army.losses, further, counts, np.int64(1))  # type: ignore[arg-type]
    return 0 if army.hits[hit, at.HIT_SWEEPS] else left


@hot
def add_ending(tally: Tally, counts: Ints, chance: float) -> None:
    size = 0
    for slot in range(len(counts)):
        tally.by_slot[slot] += chance * counts[slot]
        size += counts[slot]
    tally.by_size[size] += chance
