"""Placing new pieces from a tray beside the board."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple

from maproom.engine.decisions import Route, Tally

NO_LIMIT = 99


class Site(NamedTuple):
    """A place where a new piece may go."""

    zone: str
    """The zone that the player picks."""
    allowance: str
    """Sites in one zone with the same allowance share their room."""
    room: int
    source: str = ""
    """The zone that builds it, if that is another: a ship's yard."""


Allotment = dict[str, list[tuple[str, Site]]]
"""For each zone, the pieces that go there, each with the site that takes it."""


def allot(sites: Callable[[str], Iterable[Site]], pieces: Tally) -> Allotment:
    """For each zone, as many of the pieces as it has room for."""
    allotted: Allotment = {}
    taken: Counter[tuple[str, str]] = Counter()
    for id, count in pieces.items():
        placed: Counter[str] = Counter()
        for site in sites(id):
            fit = min(count - placed[site.zone], site.room - taken[site.zone, site.allowance])
            if fit > 0:
                placed[site.zone] += fit
                taken[site.zone, site.allowance] += fit
                allotted.setdefault(site.zone, []).extend([(id, site)] * fit)
    return allotted


def tray_routes(allotted: Allotment) -> dict[str, Route]:
    return {
        zone: Route((zone,), dict(Counter(id for id, _ in allotment)))
        for zone, allotment in allotted.items()
    }
