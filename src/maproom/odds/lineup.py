"""Sorting a side's units into slots."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import TypeVar

U = TypeVar("U")


def grouped(
    units: Iterable[U], later_forms: Callable[[U], Sequence[U]]
) -> tuple[tuple[U, ...], list[int]]:
    """Each run of like units as one slot, and how many start there.

    Empty slots for what a unit can turn into come just before its own, in the order given.
    """
    slots: list[U] = []
    counts: list[int] = []
    for unit, run in groupby(units):
        for form in later_forms(unit):
            slots.append(form)
            counts.append(0)
        slots.append(unit)
        counts.append(len(list(run)))
    return tuple(slots), counts
