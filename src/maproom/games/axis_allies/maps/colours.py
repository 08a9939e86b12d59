"""Colours for a map's powers that colour-blind players can tell apart."""

from collections.abc import Iterable
from functools import cache, lru_cache

import msgspec
from coloraide import Color

from maproom.engine.game import Tables
from maproom.games.axis_allies.atlas import seats_of
from maproom.games.axis_allies.scenario import colour_of
from maproom.games.axis_allies.tables import Map

APART = 10
"""A CIEDE2000 distance that is plain at a glance."""
MOST_POWERS = 24
"""Long before so many, colours run out, and emblems and names must tell powers apart."""


def parted(tables: Tables, ours: Iterable[str]) -> dict[str, str]:
    """The colour of each power: its own, or else the nearest that is unlike those before it."""
    game = msgspec.convert(tables, Map)
    powers = list(seats_of(game))[:MOST_POWERS]
    settled = {id: colour_of(game, id) for id in ours if id in powers}
    for id in powers:
        if id not in settled:
            settled[id] = _unlike(colour_of(game, id), tuple(settled.values()))
    return settled


def _unlike(wanted: str, taken: tuple[str, ...]) -> str:
    def room(colour: str) -> float:
        return min([APART, *(_distance(colour, other) for other in taken)])

    if room(wanted) == APART:
        return wanted
    nearest_first = sorted(_spares(), key=lambda spare: _seen(wanted)[0].distance(_seen(spare)[0]))
    return max(nearest_first, key=room)


@cache
def _spares() -> list[str]:
    return [
        Color("hsl", [hue, saturation / 100, lightness / 100]).convert("srgb").to_string(hex=True)
        for hue in range(0, 360, 30)
        for saturation in (25, 65)
        for lightness in range(20, 95, 12)
    ]


@lru_cache(maxsize=1024)
def _seen(colour: str) -> list[Color]:
    """With full colour vision, and with each kind of colour blindness."""
    blind = (Color(colour).filter(kind).clip() for kind in ("protan", "deutan", "tritan"))
    return [each.convert("lab-d65") for each in (Color(colour), *blind)]


@lru_cache(maxsize=8192)
def _distance(one: str, other: str) -> float:
    return min(a.delta_e(b, method="2000") for a, b in zip(_seen(one), _seen(other), strict=True))
