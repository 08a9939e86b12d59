"""The exact solver: probability is pushed forward over pairs of positions.

A step that is fought once moves all the probability from one sheet to another. The steps that
repeat take a single pass, because hits lead only to higher numbers: each pair is settled when all
that can reach it has arrived, and its rounds without a hit are summed as a geometric series.
"""

from typing import NamedTuple

import numpy as np

from maproom.odds.kernels import layout as at
from maproom.odds.kernels.compiling import allocating, entry, hot, inlined
from maproom.odds.kernels.lanes import LANES, add_block
from maproom.odds.kernels.layout import Army, Course, Floats, Ints, Tally
from maproom.odds.kernels.positions import Positions
from maproom.odds.kernels.units import add_ending
from maproom.odds.kernels.volleys import (
    MOST_PICKING_DICE,
    RECORD_HEAD,
    Spread,
    harmless,
    spread_of,
    write_volley,
)


class Side(NamedTuple):
    army: Army
    positions: Positions
    records: Ints
    """By volley and position: its latest record in the pool, or 0."""
    pool: Floats
    """Its first cell holds how much of it is used."""
    scratch: Floats
    spread: Spread
    ends: Floats
    """The chance that the battle ends with this side in each position."""


@allocating
def _side(army: Army, positions: Positions, enemy: Army, units: int) -> Side:
    size, dice, picking = len(positions.marks), 4, 0
    for row in range(len(army.dice)):
        dice += army.dice[row, at.DICE_EACH] * (units if army.dice[row, at.DICE_SLOT] >= 0 else 1)
    for salvo in range(len(army.salvos)):
        picking += army.salvos[salvo, at.SALVO_SPILL] >= 0
    record = dice + (min(dice, MOST_PICKING_DICE) + 3) ** 2 * min(picking, 4)
    pool = np.empty(1 + min(4 * size * len(army.volleys) * (record + 64), 12_000_000))
    pool[0] = 1
    room = 2
    while room < size + 2:
        room *= 2
    for salvo in range(len(enemy.salvos)):
        if enemy.salvos[salvo, at.SALVO_SPILL] >= 0:
            room = max(room, min(size * 256, 1 << 17))
    while room & room - 1:
        room += room & -room
    longest = room + 1024
    return Side(
        army,
        positions,
        np.zeros((len(army.volleys), size), np.int64),
        pool,
        np.empty((2, record + 4)),
        Spread(np.empty((2, longest), np.int64), np.empty((2, longest)), np.empty(room, np.int64)),
        np.zeros(size),
    )


@hot
def _new_record(side: Side, course: Course, volley: int, position: int, seen: int) -> int:
    pool, record = side.pool, int(side.pool[0])
    marks = side.positions.marks[position] | seen << at.ENEMY_SHIFT
    counts, start = side.positions.counts[position], record + RECORD_HEAD
    end = write_volley(side.army, volley, counts, marks, course, pool, start, side.scratch)
    if end < 0 or end + RECORD_HEAD > len(pool):
        return -1
    pool[record], pool[record + 1], pool[record + 2] = seen, side.records[volley, position], end
    pool[0], side.records[volley, position] = end, record
    return record


@inlined
def _known_record(records: Ints, pool: Floats, volley: int, position: int, seen: int) -> int:
    record: int = records[volley, position]
    while record and pool[record] != seen:
        record = int(pool[record + 1])
    return record


@inlined
def _pour(
    sheet: Floats,
    wet: Ints,
    mass: float,
    rows: Ints,
    row_chances: Floats,
    columns: Ints,
    column_chances: Floats,
    dense: Floats,
    blocks: Ints,
) -> int:
    """Adds the product of two spreads to a sheet, and returns the work done.

    `dense` is a row of zeros, and the second row of `blocks` is too. Both are left so.
    """
    used = 0
    for n in range(len(columns)):
        column = np.uint64(columns[n])
        dense[column] += mass * column_chances[n]
        block = column // np.uint64(LANES)
        blocks[0, np.uint64(used)] = block
        used += 1 - blocks[1, block]
        blocks[1, block] = 1
    for n in range(len(rows)):
        wet[np.uint64(rows[n])] = 1
    width = sheet.shape[1]
    for place in range(used):
        start = blocks[0, place] * LANES
        for n in range(len(rows)):
            add_block(sheet, rows[n] * width + start, dense, start, row_chances[n])
        blocks[1, blocks[0, place]] = 0
        for lane in range(LANES):
            dense[np.uint64(start + lane)] = 0.0
    return len(rows) * used + 3 * (len(rows) + len(columns))


@inlined
def _settle(sheets: Floats, a: int, d: int, stays: Floats) -> float:
    """All that will ever start a round at this pair, or -1 if no hit can ever fall here."""
    arriving, stay = 0.0, stays[0]
    for step in range(1, len(stays)):
        arriving = (arriving + sheets[step, a, d]) * stays[step]
        stay *= stays[step]
    total: float = (sheets[0, a, d] + arriving) / (1 - stay) if stay < 1 - 1e-12 else -1.0
    return total


@hot
def _sweep(  # noqa: C901 - split up, it would pass some forty arrays at every pair
    attacker: Side,
    defender: Side,
    course: Course,
    first: int,
    end: int,
    sheets: Floats,
    wet: Ints,
    source: int,
    least: float,
    budget: int,
    verdicts: Floats,
    stays: Floats,
    records: Ints,
    dense: Floats,
    blocks: Ints,
) -> int:
    """Fights one opening step from sheet `source` to the other, or all the steps that repeat.

    With no step, it ends every battle. Returns what is left of the budget.
    """
    ours, theirs, steps = attacker.positions, defender.positions, course.steps
    repeats, count = first >= course.repeats_from and end > first, max(1, end - first)
    for a in range(len(ours.marks)):
        if not wet[source, a]:
            continue
        budget -= 2 * count * len(theirs.marks)
        for d in range(len(theirs.marks)):
            present = sheets[source, a, d]
            for step in range(1, count):
                present += sheets[step, a, d]
            if present == 0.0:
                continue
            marks, enemy_marks = ours.marks[a], theirs.marks[d]
            for step in range(count):
                stays[step], records[step, 0] = 0.0, 0
                if end == first or present < least or not enemy_marks & at.STANDS:
                    continue
                if ~marks & steps[first + step, at.STEP_NEEDS]:
                    continue
                volley = steps[first + step, at.STEP_VOLLEY]
                seen = enemy_marks & attacker.army.volleys[volley, at.VOLLEY_READS]
                out = _known_record(attacker.records, attacker.pool, volley, a, seen)
                if out == 0:
                    out = _new_record(attacker, course, volley, a, seen)
                seen = marks & defender.army.volleys[volley, at.VOLLEY_READS]
                back = _known_record(defender.records, defender.pool, volley, d, seen)
                if back == 0:
                    back = _new_record(defender, course, volley, d, seen)
                if out < 0 or back < 0 or budget < 0:
                    return -1
                records[step, 0], records[step, 1] = out, back
                if repeats:
                    stay = harmless(attacker.army.salvos, attacker.pool, out, theirs.after, d)
                    if stay > 0.0:
                        stay *= harmless(defender.army.salvos, defender.pool, back, ours.after, a)
                    stays[step] = stay
            stuck = False
            if repeats:
                total = _settle(sheets, a, d, stays[:count])
                stuck = total < 0
                if not stuck:
                    sheets[0, a, d] = total
            over = end == first or stuck or not marks & enemy_marks & at.STANDS
            for step in range(count):
                mass, sheets[source + step, a, d] = sheets[source + step, a, d], 0.0
                if over or ~marks & steps[first + step, at.STEP_NEEDS]:
                    latest = first if repeats else first - 1
                    fought = steps[latest, at.STEP_ROUND] if latest >= 0 else 0
                    verdict = course.verdicts[
                        marks & at.VERDICT_MARKS, enemy_marks & at.VERDICT_MARKS
                    ]
                    verdicts[fought, verdict] += mass
                    attacker.ends[a] += mass
                    defender.ends[d] += mass
                    continue
                if mass < least or records[step, 0] == 0:
                    continue
                row, rows, work = spread_of(
                    defender.army.salvos, defender.pool, records[step, 1],
                    ours.after, ours.straight, a, least / mass, attacker.spread,
                )  # fmt: skip
                column, columns, more = spread_of(
                    attacker.army.salvos, attacker.pool, records[step, 0],
                    theirs.after, theirs.straight, d, least / mass, defender.spread,
                )  # fmt: skip
                if rows < 0 or columns < 0:
                    return -1
                budget -= 80 + 3 * (work + more)
                if rows and columns:
                    target = (step + 1) % count if repeats else 1 - source
                    budget -= _pour(
                        sheets[target],
                        wet[0 if repeats else target],
                        mass,
                        attacker.spread.keys[row, :rows],
                        attacker.spread.chances[row, :rows],
                        defender.spread.keys[column, :columns],
                        defender.spread.chances[column, :columns],
                        dense,
                        blocks,
                    )
            if repeats:
                sheets[0, a, d] = 0.0
        wet[source, a] = 0
    return max(budget, 0)


@entry
def solve_exactly(
    attacker: Army,
    defender: Army,
    course: Course,
    ours: Positions,
    theirs: Positions,
    shares: Floats,
    sheets: Floats,
    least: float,
    budget: int,
    verdicts: Floats,
    our_tally: Tally,
    their_tally: Tally,
) -> Floats:
    """Fills in the verdicts by round and both tallies, leaving out outcomes under `least`.

    `sheets` are zeros by both sides' positions: one for each step that repeats, and at least two.
    Returns the chance of each of the defender's last positions, or nothing if it gave up.
    """
    us = _side(attacker, ours, defender, len(our_tally.by_size))
    them = _side(defender, theirs, attacker, len(their_tally.by_size))
    opening, repeated = course.repeats_from, len(course.steps) - course.repeats_from
    wet = np.zeros((2, len(ours.marks)), np.int64)
    stays, records = np.empty(repeated + 1), np.empty((repeated + 1, 2), np.int64)
    dense, blocks = np.zeros(sheets.shape[2]), np.zeros((2, sheets.shape[2]), np.int64)
    # The opening swaps sheets at each step, and must finish on the first.
    wet[opening % 2, ours.starts[0]] = 1
    for start in range(len(shares)):
        sheets[opening % 2, ours.starts[0], theirs.starts[start]] += shares[start]
    for step in range(opening + 1):
        end = step + 1 if step < opening else len(course.steps)
        budget = _sweep(
            us, them, course, step, end, sheets, wet, (opening - step) % 2,
            least, budget, verdicts, stays, records, dense, blocks,
        )  # fmt: skip
        if budget < 0:
            return np.empty(0)
    for a in range(len(ours.marks)):
        add_ending(our_tally, ours.counts[a], us.ends[a])
    for d in range(len(theirs.marks)):
        add_ending(their_tally, theirs.counts[d], them.ends[d])
    return them.ends
