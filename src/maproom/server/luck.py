"""Each side's luck: its hits against what its dice were worth."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from maproom.engine.events import Event, Roll
from maproom.server.room_messages import SideLuck

MOST_SIDES_SHOWN = 20


def luck(events: Iterable[Event], side_of: Mapping[str, str]) -> list[SideLuck]:
    """`side_of` gives each nation's side. Dice that are nobody's are left out."""
    rolls: dict[str, list[Roll]] = defaultdict(list)
    for event in events:
        for roll in event.rolls:
            if side := side_of.get(roll.nation or event.nation):
                rolls[side].append(roll)
    return [_luck_of(side, rolls[side]) for side in sorted(rolls)]


def _luck_of(side: str, rolls: list[Roll]) -> SideLuck:
    chances: Counter[float] = Counter()
    faces: dict[int, Counter[int]] = defaultdict(Counter)
    for roll in rolls:
        if roll.sides <= MOST_SIDES_SHOWN:
            faces[roll.sides].update(roll.faces)
        if roll.at is not None:
            good = roll.sides - roll.at + 1 if roll.high else roll.at
            chances[min(1, max(0, good / roll.sides))] += len(roll.faces)
    hits, spread = sum(roll.hits for roll in rolls), _spread(chances)
    return SideLuck(
        side,
        chances.total(),
        hits,
        sum(chance * count for chance, count in chances.items()),
        min(1.0, max(0.0, float(spread[:hits].sum() + spread[hits : hits + 1].sum() / 2))),
        {str(n): [seen[face + 1] for face in range(n)] for n, seen in sorted(faces.items())},
    )


def _spread(chances: Counter[float]) -> Any:
    """The exact chance of each number of hits: the product of the dice's generating functions."""
    import numpy as np  # noqa: PLC0415 - most servers never need its 15 MB

    size = chances.total() + 1
    roots = np.exp(-2j * np.pi * np.arange(size) / size)
    product = np.ones(size, complex)
    for chance, count in chances.items():
        product *= (1 - chance + chance * roots) ** count
    return np.fft.ifft(product).real
