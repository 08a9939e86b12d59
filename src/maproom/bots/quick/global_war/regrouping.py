"""Non-combat movement."""

from collections.abc import Iterator

from maproom.bots.quick.global_war.mind import Mind
from maproom.bots.quick.global_war.posts import posts_of
from maproom.bots.zone_war.chart import FAR
from maproom.bots.zone_war.marching import Post, assign
from maproom.engine.decisions import Go
from maproom.games.global_war.movement.land import plan_marches
from maproom.games.global_war.movement.legs import Plans, alike
from maproom.systems.zone_war.units import Unit


def regroup(mind: Mind, nation: str) -> Iterator[Go]:
    yield from _march(mind, nation, posts_of(mind.outlook(nation)))


def _march(mind: Mind, nation: str, posts: dict[str, Post]) -> Iterator[Go]:
    outlook = mind.outlook(nation)
    kinds = outlook.kinds
    troops = {
        zone: sorted(marching, key=lambda u: (kinds[u.kind].move, kinds[u.kind].attack))
        for zone, units in mind.free_units(nation).items()
        if zone in outlook.land
        and (marching := [u for u in units if kinds[u.kind].marches and u.left is None])
    }
    sent = assign(troops, posts, outlook.roads, lambda unit: kinds[unit.kind].defence)
    moves: dict[tuple[str, str], list[Unit]] = {}
    for (origin, post), units in sent.items():
        away = outlook.roads.around(post)
        for group in alike(units) if origin != post else ():
            plans: Plans = {}
            plan_marches(mind.war, origin, group[:1], plans)
            to = min([origin, *plans], key=lambda z: (away.get(z, FAR), outlook.threat(z)))
            if to != origin:
                moves.setdefault((origin, to), []).extend(group)
    for (origin, to), units in moves.items():
        yield from mind.go(origin, to, units)
