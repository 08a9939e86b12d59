"""The chances of each number of hits in a volley, and of each position that they lead to.

A volley's chances are written once into a pool, as a record:

    the enemy's marks, the previous record of this position, the end of this one, and then
    for each salvo: its row, P(no hit at all), P(only lesser hits), its number of lines, and
    for each line, that is each number of lesser hits: the fewest hits, a length, the chances.
"""

from typing import NamedTuple

from maproom.odds.kernels import layout as at
from maproom.odds.kernels.compiling import hot, inlined
from maproom.odds.kernels.layout import Army, Floats, Ints
from maproom.odds.kernels.units import dice_rolled

NEGLIGIBLE = 1e-15
RECORD_HEAD, SALVO_HEAD, LINE_HEAD = 3, 4, 2
MOST_PICKING_DICE = 60
"""A salvo with lesser hits needs a square table, so only this many of its dice are followed."""
POSITION_MASK = (1 << at.POSITION_BITS) - 1
FIELD_MASK = (1 << at.FIELD_BITS) - 1


class Spread(NamedTuple):
    """Two rows that are written by turns, each a list of positions and their chances."""

    keys: Ints
    chances: Floats
    places: Ints
    """Where a key was last put. It is checked before it is trusted, so it is never cleared."""


@hot
def _roll_plain(army: Army, salvo: int, counts: Ints, marks: int, faces: int, out: Floats) -> int:
    """Leaves P(n hits) in out[0, n + 1], and returns the most hits worth counting."""
    old, new = out[0], out[1]
    low, high, flipped = 1, 1, False
    old[1] = 1.0
    for row in range(army.salvos[salvo, at.SALVO_FIRST], army.salvos[salvo, at.SALVO_END]):
        hit = army.dice[row, at.DICE_FACES] / faces
        for _ in range(dice_rolled(army.dice, army.groups, row, counts, marks)):
            old[low - 1] = old[high + 1] = 0.0
            high += 1
            same, fewer, result = old[low : high + 1], old[low - 1 : high], new[low : high + 1]
            for n in range(len(result)):
                result[n] = same[n] * (1 - hit) + fewer[n] * hit
            old, new, flipped = new, old, not flipped
            low += old[low] < NEGLIGIBLE
            high -= old[high] < NEGLIGIBLE
    for n in range(1, high + 1):
        out[0, n] = old[n] if n >= low else 0.0
    return high - 1


@hot
def _roll_picking(
    army: Army, salvo: int, counts: Ints, marks: int, faces: int, width: int, out: Floats
) -> None:
    """Leaves P(n hits and m lesser hits) in out[0, m * width + n + 1]."""
    table = out[0, 1:]
    for cell in range(width * width):
        table[cell] = cell == 0
    rolled = 0
    for row in range(army.salvos[salvo, at.SALVO_FIRST], army.salvos[salvo, at.SALVO_END]):
        hit, spill = army.dice[row, at.DICE_FACES] / faces, army.dice[row, at.DICE_SPILL] / faces
        for _ in range(dice_rolled(army.dice, army.groups, row, counts, marks)):
            for lesser in range(rolled, -1, -1):
                for cell in range(lesser * width + rolled - lesser, lesser * width - 1, -1):
                    table[cell + 1] += table[cell] * hit
                    table[cell + width] += table[cell] * spill
                    table[cell] *= max(0.0, 1 - hit - spill)
            rolled += 1


@hot
def pips_of(army: Army, first: int, salvo: int, counts: Ints, marks: int) -> int:
    """For low luck: the hit numbers of a salvo, and of what earlier ones spill on it, summed."""
    pips = 0
    for source in range(first, salvo + 1):
        if source == salvo or army.salvos[source, at.SALVO_SPILL] == salvo:
            column = at.DICE_FACES if source == salvo else at.DICE_SPILL
            end = army.salvos[source, at.SALVO_END]
            for row in range(army.salvos[source, at.SALVO_FIRST], end):
                rolled = dice_rolled(army.dice, army.groups, row, counts, marks)
                pips += rolled * army.dice[row, column]
    return pips


@hot
def _write_salvo(pool: Floats, end: int, salvo: int, table: Floats, lines: int, width: int) -> int:
    head = end
    pool[head], pool[head + 1], pool[head + 2], pool[head + 3] = salvo, table[0], 0.0, lines
    end += SALVO_HEAD
    for line in range(lines):
        first = line * width
        pool[head + 2] += table[first]
        low, high = first, first + width
        while low < high and table[low] < NEGLIGIBLE:
            low += 1
        while low < high and table[high - 1] < NEGLIGIBLE:
            high -= 1
        pool[end], pool[end + 1] = low - first, high - low
        for cell in range(low, high):
            pool[end + LINE_HEAD + cell - low] = table[cell]
        end += LINE_HEAD + high - low
    return end


@hot
def write_volley(
    army: Army,
    volley: int,
    counts: Ints,
    marks: int,
    course: at.Course,
    pool: Floats,
    end: int,
    scratch: Floats,
) -> int:
    """Writes the salvos of a record at `end`. Returns the new end, or -1 if they are too large."""
    first = army.volleys[volley, at.VOLLEY_FIRST]
    table = scratch[0, 1:]
    awaited = 0
    for salvo in range(first, army.volleys[volley, at.VOLLEY_END]):
        rolled, spill = 0, army.salvos[salvo, at.SALVO_SPILL]
        for row in range(army.salvos[salvo, at.SALVO_FIRST], army.salvos[salvo, at.SALVO_END]):
            rolled += dice_rolled(army.dice, army.groups, row, counts, marks)
        field = army.salvos[salvo, at.SALVO_FIELD]
        if rolled == 0 and (field < 0 or not awaited >> field & 1):
            continue
        if spill >= 0:
            awaited |= 1 << army.salvos[spill, at.SALVO_FIELD]
            if rolled > MOST_PICKING_DICE or army.salvos[spill, at.SALVO_FIELD] >= at.FIELDS:
                return -1
        lines = 1
        if course.low_luck:
            sure, rest = divmod(pips_of(army, first, salvo, counts, marks), course.faces)
            width = sure + 2
            for hits in range(sure):
                table[hits] = 0.0
            table[sure], table[sure + 1] = 1 - rest / course.faces, rest / course.faces
        elif spill >= 0:
            lines = width = rolled + 1
            _roll_picking(army, salvo, counts, marks, course.faces, width, scratch)
        else:
            width = 1 + _roll_plain(army, salvo, counts, marks, course.faces, scratch)
        if end + SALVO_HEAD + lines * (LINE_HEAD + width) + RECORD_HEAD > len(pool):
            return -1
        end = _write_salvo(pool, end, salvo, table, lines, width)
    return end


@inlined
def harmless(salvos: Ints, pool: Floats, record: int, after: Ints, position: int) -> float:
    """The chance that a volley leaves its target as it was."""
    chance, cursor = 1.0, record + RECORD_HEAD
    while cursor < int(pool[record + 2]):
        salvo = int(pool[cursor])
        spill = salvos[salvo, at.SALVO_SPILL]
        if spill >= 0 and after[salvos[spill, at.SALVO_HIT], position] != position:
            chance *= pool[cursor + 1]
        elif after[salvos[salvo, at.SALVO_HIT], position] != position:
            chance *= pool[cursor + 2]
        lines = int(pool[cursor + 3])
        cursor += SALVO_HEAD
        for _ in range(lines):
            cursor += LINE_HEAD + int(pool[cursor + 1])
    return chance


@inlined
def _follow(after: Ints, straight: Ints, position: int, hits: int) -> tuple[int, int]:
    """Where so many hits lead, and how many of them are left over."""
    while hits > straight[position]:
        hits -= straight[position]
        position += straight[position]
        if after[position] == position:
            return position, hits
        position, hits = after[position], hits - 1
    return position + hits, hits - hits


@inlined
def _take_line(
    after: Ints,
    straight: Ints,
    key: int,
    chance: float,
    fewest: int,
    line: Floats,
    spill_unit: int,
    keys: Ints,
    chances: Floats,
    index: Ints,
    size: int,
) -> int:
    """Adds to a list the outcomes of one line of hits on one position. Returns its new size."""
    waiting = key & ~POSITION_MASK
    position, over = _follow(after, straight, key & POSITION_MASK, fewest)
    mask = len(index) - 1
    for n in range(len(line)):
        key = waiting + over * spill_unit + position
        place = (position + (key >> at.POSITION_BITS) * 0x9E37_79B1 // 64) & mask
        known = index[place]
        if 0 <= known < size and keys[known] == key:
            chances[known] += chance * line[n]
        else:
            index[place], keys[size], chances[size] = size, key, chance * line[n]
            size += 1
        over += after[position] == position
        position = after[position]
    return size


@inlined
def _trimmed(pool: Floats, line: int, least: float) -> tuple[int, Floats]:
    """The fewest hits of a line, and its chances, without the tails that are under `least`."""
    low = line + LINE_HEAD
    high = low + int(pool[line + 1])
    while low < high and pool[low] < least:
        low += 1
    while low < high and pool[high - 1] < least:
        high -= 1
    return int(pool[line]) + low - line - LINE_HEAD, pool[low:high]


@inlined
def _take_only_line(
    after: Ints, straight: Ints, position: int, fewest: int, line: Floats, spread: Spread
) -> int:
    """The usual case, in which one line of hits walks down one chain."""
    keys, chances = spread.keys[0], spread.chances[0]
    position, _ = _follow(after, straight, position, fewest)
    if straight[position] >= len(line) - 1:
        for n in range(len(line)):
            keys[n], chances[n] = position + n, line[n]
        return len(line)
    size = 0
    for n in range(len(line)):
        if size and keys[size - 1] == position:
            chances[size - 1] += line[n]
        else:
            keys[size], chances[size] = position, line[n]
            size += 1
        position = after[position]
    return size


@inlined
def spread_of(
    salvos: Ints,
    pool: Floats,
    record: int,
    after: Ints,
    straight: Ints,
    position: int,
    least: float,
    spread: Spread,
) -> tuple[int, int, int]:
    """Lists where a volley leaves its target, but for outcomes under `least`.

    Returns the row of `spread` that holds the list, its size (-1 if out of room) and the work done.
    """
    row, size, work = 0, 1, 0
    spread.keys[0, 0], spread.chances[0, 0] = position, 1.0
    cursor = record + RECORD_HEAD
    while cursor < int(pool[record + 2]):
        salvo, lines, first_line = int(pool[cursor]), int(pool[cursor + 3]), cursor + SALVO_HEAD
        hit, spill = salvos[salvo, at.SALVO_HIT], salvos[salvo, at.SALVO_SPILL]
        leads, runs = after[hit], straight[hit]
        if cursor == record + RECORD_HEAD and spill < 0:
            fewest, line = _trimmed(pool, first_line, least)
            size = _take_only_line(leads, runs, position, fewest, line, spread)
            cursor = first_line + LINE_HEAD + int(pool[first_line + 1])
            continue
        unit, field, grown = 0, salvos[salvo, at.SALVO_FIELD], size - size
        if spill >= 0:
            unit = 1 << at.POSITION_BITS + at.FIELD_BITS * salvos[spill, at.SALVO_FIELD]
        keys, chances = spread.keys[1 - row], spread.chances[1 - row]
        for entry in range(size):
            key, chance, waiting = spread.keys[row, entry], spread.chances[row, entry], 0
            if field >= 0:
                waiting = key >> at.POSITION_BITS + at.FIELD_BITS * field & FIELD_MASK
                key -= waiting << at.POSITION_BITS + at.FIELD_BITS * field
            cursor = first_line
            for lesser in range(lines):
                fewest, line = _trimmed(pool, cursor, least / chance)
                cursor += LINE_HEAD + int(pool[cursor + 1])
                if grown + len(line) > len(keys):
                    return row, -1, work
                work += len(line) + 3
                if len(line):
                    grown = _take_line(
                        leads, runs, key + lesser * unit, chance, fewest + waiting, line, unit,
                        keys, chances, spread.places, grown,
                    )  # fmt: skip
        if size == 0:
            break
        row, size = 1 - row, grown
    return row, size, work
