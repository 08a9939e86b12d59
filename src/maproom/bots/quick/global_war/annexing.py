"""Taking zones without a fight."""

from collections.abc import Iterator
from itertools import islice

from maproom.bots.quick.global_war.mind import Mind
from maproom.bots.zone_war.attacking import spare_troops, unmoved
from maproom.engine.decisions import Go
from maproom.games.global_war.movement.frontiers import entry
from maproom.systems.zone_war.plans import Entry, alike


def annex(mind: Mind, nation: str) -> Iterator[Go]:
    """Walk into whatever the rules hand over without a fight."""
    outlook = mind.outlook(nation)
    for zone in outlook.doctrine.annexes:
        war = mind.war
        way = entry(war, nation, zone) if zone in war.map.in_play else None
        if not isinstance(way, Entry) or way.attack or not way.on_enter:
            continue
        free = unmoved(mind, nation)
        moves = (
            go
            for origin in mind.atlas.air.within(zone, 4)
            for group in alike(spare_troops(outlook, origin, free.get(origin, [])))
            for go in mind.go(origin, zone, group[:1])
        )
        yield from islice(moves, 1)
