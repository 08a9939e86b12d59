"""Searching the board."""

from collections.abc import Callable, Iterable, Mapping
from enum import Enum

Path = tuple[str, ...]
Neighbours = Mapping[str, Iterable[str]]


class Gate(Enum):
    SHUT = 0
    HALT = 1
    """It may be entered, and the move ends there."""
    OPEN = 2


def explore(
    origin: str,
    moves: int,
    neighbours: Neighbours,
    gate: Callable[[str, str], Gate],
    hardship: Callable[[str, str], int] | None = None,
) -> dict[str, Path]:
    """A shortest path to each zone in reach: of those, the one whose last border is least hard."""
    paths: dict[str, Path] = {origin: (origin,)}
    passed = {origin}
    front: list[Path] = [(origin,)]
    for _ in range(moves):
        behind, front = front, []
        for path in behind:
            here = path[-1]
            for there in neighbours[here]:
                if there in passed or (way := gate(here, there)) is Gate.SHUT:
                    continue
                known, onward = paths.get(there), (*path, there)
                if known is None or (
                    hardship
                    and len(known) == len(onward)
                    and hardship(here, there) < hardship(known[-2], there)
                ):
                    paths[there] = onward
                if way is Gate.OPEN:
                    passed.add(there)
                    front.append(onward)
    return paths


def distances(
    sources: Iterable[str],
    neighbours: Neighbours,
    allowed: Callable[[str], bool] | None = None,
    most: int = 10_000,
) -> dict[str, int]:
    """How far each zone is from the nearest source, through allowed zones, nearest first."""
    found = dict.fromkeys(sources, 0)
    front = list(found)
    for distance in range(1, most + 1):
        behind, front = front, []
        for here in behind:
            for there in neighbours[here]:
                if there not in found and (allowed is None or allowed(there)):
                    found[there] = distance
                    front.append(there)
        if not front:
            break
    return found
