"""Sharing troops among the places that want them."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from maproom.bots.zone_war.chart import Chart
from maproom.systems.zone_war.units import Unit

ROUNDS = (1.0, 2.0, 1000.0)
"""Every post gets its need before any gets double; what is left goes to the most pressing."""
LONG_MARCH = 6
"""Only troops that nothing nearer needs go further: the need would be gone when they came."""


class Post(NamedTuple):
    need: float
    """The strength that it wants."""
    urgency: float


def assign(
    troops: Mapping[str, Sequence[Unit]],
    posts: Mapping[str, Post],
    roads: Chart,
    strength: Callable[[Unit], float],
) -> dict[tuple[str, str], list[Unit]]:
    """The units that go from each zone to each post. A post calls on the nearest first.

    Each zone's troops are listed with those that should stay put first.
    """
    calls = sorted(
        (-post.urgency / (1 + away) ** 1.3, away, origin, zone)
        for origin in troops
        for zone, away in roads.around(origin).items()
        if (post := posts.get(zone))
    )
    waiting = {origin: list(units) for origin, units in troops.items()}
    filled = dict.fromkeys(posts, 0.0)
    sent: dict[tuple[str, str], list[Unit]] = {}
    for share in ROUNDS:
        for _, away, origin, zone in calls:
            units = waiting[origin] if away <= LONG_MARCH or share == ROUNDS[-1] else []
            while units and filled[zone] < posts[zone].need * share:
                unit = units.pop(0 if origin == zone else -1)
                filled[zone] += strength(unit)
                sent.setdefault((origin, zone), []).append(unit)
    return sent
