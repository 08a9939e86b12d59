"""Troops that go to the front by rail, or overseas by sealift."""

from collections.abc import Callable, Iterator

from maproom.bots.quick.global_war.mind import Mind
from maproom.bots.zone_war.chart import FAR
from maproom.bots.zone_war.marching import Post
from maproom.engine.decisions import Go
from maproom.games.global_war.logistics import rail, sealift
from maproom.games.global_war.war import War
from maproom.systems.zone_war.plans import Plans
from maproom.systems.zone_war.units import Unit

WORTH_THE_VOYAGE = 1.5
"""How much more pressing than any front within marching reach a front overseas must be."""


def _plans(
    mind: Mind,
    planner: Callable[[War, str, list[Unit], Plans], None],
    origin: str,
    units: list[Unit],
) -> Plans:
    plans: Plans = {}
    planner(mind.war, origin, units, plans)
    return plans


def entrain(mind: Mind, nation: str, sent: dict[tuple[str, str], list[Unit]]) -> Iterator[Go]:
    """Rail those with the longest march before them, and strike them from `sent`."""
    roads = mind.outlook(nation).roads
    marches = {(origin, post): roads.around(post).get(origin, 0) for origin, post in sent}
    for origin, post in sorted(marches, key=lambda march: -marches[march]):
        away, troops = roads.around(post), sent[origin, post]
        slow = [u for u in troops if mind.atlas.kinds[u.kind].move < marches[origin, post]]
        if not slow or rail.rail_left(mind.war).get(mind.war.data.zones[origin].region, 0) < 1:
            continue
        trains = _plans(mind, rail.by_rail, origin, slow)
        to = min([origin, *trains], key=lambda zone: away.get(zone, FAR))
        gain = away[origin] - away.get(to, FAR)
        riders = trains[to].units if to != origin else []
        riders = [unit for unit in riders if mind.atlas.kinds[unit.kind].move < gain]
        for go in mind.go(origin, to, riders):
            troops[:] = [unit for unit in troops if unit not in riders]
            yield go


def lift(mind: Mind, nation: str, posts: dict[str, Post]) -> Iterator[Go]:
    """Sealift troops from a safe harbour to the port nearest a more pressing front."""
    outlook = mind.outlook(nation)

    def call(zone: str) -> float:
        near = outlook.roads.around(zone).items() if zone in outlook.land else ()
        return max((posts[z].urgency / (1 + away) for z, away in near if z in posts), default=0)

    harbours = [zone for zone in outlook.land if mind.war.working(zone, "harbour")]
    free = mind.free_units(nation) if harbours and posts else {}
    for harbour in harbours:
        troops = [unit for unit in free.get(harbour, ()) if mind.atlas.kinds[unit.kind].marches]
        if not troops or outlook.threat(harbour):
            continue
        voyages = _plans(mind, sealift.by_sealift, harbour, troops)
        overseas = [port for port in voyages if port not in outlook.roads.around(harbour)]
        port = max(overseas, key=call, default="")
        if port and call(port) > WORTH_THE_VOYAGE * call(harbour):
            yield from mind.go(harbour, port, [u for u in voyages[port].units if u in troops])
