"""Every position that hits can bring one side to, numbered so that a hit never leads back."""

from typing import NamedTuple

import numpy as np

from maproom.odds.kernels import layout as at
from maproom.odds.kernels.compiling import entry, hot
from maproom.odds.kernels.layout import Army, Ints
from maproom.odds.kernels.units import marks_of, strike


class Positions(NamedTuple):
    counts: Ints
    marks: Ints
    after: Ints
    """By hit and position: where the hit leads. One that finds no victim leads nowhere new."""
    straight: Ints
    """By hit and position: how many such hits running each lead to the very next number."""
    starts: Ints


def positions_from(army: Army, starts: Ints, most: int) -> Positions | None:
    """None if there are more than `most`."""
    room = 256
    while True:
        room = min(room, most)
        found = Positions(*_positions(army, starts, room))
        if len(found.marks):
            return found
        if room == most:
            return None
        room *= 12


@hot
def _find_or_add(index: Ints, counts: Ints, size: int) -> int:
    """The number of the position in row `size`: that of its earlier twin, or else `size`."""
    code = 0
    for slot in range(counts.shape[1]):
        code = (code * 1_000_003 + counts[size, slot]) & 0xFF_FFFF_FFFF
    place = (code * 40_503 >> 7) % len(index)
    while index[place]:
        same = True
        for slot in range(counts.shape[1]):
            same &= counts[index[place] - 1, slot] == counts[size, slot]
        if same:
            return int(index[place] - 1)
        place = (place + 1) % len(index)
    index[place] = size + 1
    return size


@hot
def _explore(army: Army, starts: Ints, counts: Ints, after: Ints, index: Ints, roots: Ints) -> int:
    """Fills in `counts`, `after` and `roots`. Returns how many there are, or 0 if out of room."""
    size, one = 0, np.int64(1)
    for start in range(len(starts)):
        for slot in range(counts.shape[1]):
            counts[size, slot] = starts[start, slot]
        roots[start] = _find_or_add(index, counts, np.int64(size))  # type: ignore[arg-type]
        size += roots[start] == size
        if size == len(counts):
            return 0
    position = 0
    while position < size:
        for hit in range(len(army.hits)):
            after[hit, position] = position
            if not army.hits[hit, at.HIT_FIRED]:
                continue
            for slot in range(counts.shape[1]):
                counts[size, slot] = counts[position, slot]
            strike(army, counts[size], hit, one)  # type: ignore[arg-type]
            after[hit, position] = _find_or_add(index, counts, np.int64(size))  # type: ignore[arg-type]
            size += after[hit, position] == size
            if size == len(counts):
                return 0
        position += 1
    return size


@hot
def _number(army: Army, after: Ints, numbers: Ints, stack: Ints) -> None:
    """Reverse postorder. The commonest hit is followed last, so that its chains run straight."""
    unused = len(numbers)
    for root in range(len(numbers)):
        if numbers[root] >= 0:
            continue
        depth, stack[0] = 0, root
        while depth >= 0:
            position, child, rank = stack[depth], -1, 1 << 40
            for hit in range(len(army.hits)):
                reached = after[hit, position]
                fresh = reached != position and numbers[reached] < 0
                if fresh and army.hits[hit, at.HIT_FIRED] < rank:
                    child, rank = reached, army.hits[hit, at.HIT_FIRED]
            if child >= 0:
                depth += 1
                stack[depth] = child
            else:
                unused -= 1
                numbers[position] = unused
                depth -= 1


@entry
def _positions(army: Army, starts: Ints, room: int) -> tuple[Ints, Ints, Ints, Ints, Ints]:
    slots, hits = starts.shape[1], len(army.hits)
    found = np.empty((room + 1, slots), np.int64)
    leads = np.empty((hits, room + 1), np.int64)
    roots = np.empty(len(starts), np.int64)
    size = _explore(army, starts, found, leads, np.zeros(3 * room + 1, np.int64), roots)
    numbers, marks = np.empty(size, np.int64), np.empty(size, np.int64)
    counts = np.empty((size, slots), np.int64)
    after, straight = np.empty((hits, size), np.int64), np.empty((hits, size), np.int64)
    if size == 0:
        return counts, marks, after, straight, roots
    numbers[:] = -1
    _number(army, leads, numbers, marks)
    for old in range(size):
        marks[numbers[old]] = marks_of(army, found[old])
        for slot in range(slots):
            counts[numbers[old], slot] = found[old, slot]
        for hit in range(hits):
            after[hit, numbers[old]] = numbers[leads[hit, old]]
    for hit in range(hits):
        run = 0
        for position in range(size - 1, -1, -1):
            run = run + 1 if after[hit, position] == position + 1 else 0
            straight[hit, position] = run
    for start in range(len(roots)):
        roots[start] = numbers[roots[start]]
    return counts, marks, after, straight, roots
