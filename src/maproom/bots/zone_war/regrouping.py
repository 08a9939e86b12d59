"""Non-combat movement."""

from collections.abc import Callable, Iterable, Iterator

from maproom.bots.zone_war.chart import FAR
from maproom.bots.zone_war.fleets import deploy, escorts_of
from maproom.bots.zone_war.flying import rebase
from maproom.bots.zone_war.marching import Post, assign
from maproom.bots.zone_war.mind import Mind
from maproom.bots.zone_war.shipping import Shipping
from maproom.engine.decisions import Go
from maproom.systems.zone_war.plans import alike
from maproom.systems.zone_war.units import Unit

Sent = dict[tuple[str, str], list[Unit]]
"""The troops that go from each zone to each post."""


def regroup(
    mind: Mind,
    nation: str,
    posts: dict[str, Post],
    hasten: Callable[[Sent], Iterable[Go]] = lambda _: (),
) -> Iterator[Go]:
    """`hasten` sends some of the troops by a faster way than marching, and strikes them off."""
    outlook = mind.outlook(nation)
    escorts = escorts_of(mind, nation)
    shipping = Shipping(mind, nation, posts, escorts)
    yield from shipping.fetch()
    sent = _orders(mind, nation, posts, shipping.quays)
    for (zone, post), troops in sent.items():
        if post in shipping.quays:
            need = posts[zone].need if post == zone and zone in posts else 0
            yield from shipping.board(zone, post, _beyond_need(mind, troops, need))
    yield from hasten(sent)
    yield from _march(mind, nation, sent)
    yield from shipping.deliver()
    if outlook.pull:
        yield from deploy(mind, nation, escorts)
    wanted = {zone: post.urgency for zone, post in posts.items()}
    wanted |= {beach.zone: beach.worth for beach in shipping.beaches if beach.least}
    yield from rebase(mind, nation, wanted)


def _orders(mind: Mind, nation: str, posts: dict[str, Post], quays: dict[str, Post]) -> Sent:
    outlook = mind.outlook(nation)
    kinds, wanted = outlook.kinds, dict(posts)
    for zone, quay in quays.items():
        post = posts.get(zone, Post(0, 0))
        wanted[zone] = Post(post.need + quay.need, max(post.urgency, quay.urgency))
    troops = {
        zone: sorted(marching, key=lambda u: (kinds[u.kind].move, kinds[u.kind].attack))
        for zone, units in mind.free_units(nation).items()
        if zone in outlook.land
        and (marching := [u for u in units if kinds[u.kind].marches and u.left is None])
    }
    return assign(troops, wanted, outlook.roads, lambda unit: kinds[unit.kind].defence)


def _beyond_need(mind: Mind, troops: list[Unit], need: float) -> list[Unit]:
    spare = list(troops)
    while spare and need > 1:
        need -= mind.kinds[spare.pop(0).kind].defence
    return spare


def _march(mind: Mind, nation: str, sent: Sent) -> Iterator[Go]:
    outlook = mind.outlook(nation)
    moves: dict[tuple[str, str], list[Unit]] = {}
    for (origin, post), units in sent.items():
        away = outlook.roads.around(post)
        for group in alike(units) if origin != post else ():
            ways = outlook.pilot.ways(origin, group[0])
            to = min([origin, *ways], key=lambda z: (away.get(z, FAR), outlook.threat(z)))
            if to != origin:
                moves.setdefault((origin, to), []).extend(group)
    for (origin, to), units in moves.items():
        yield from mind.go(origin, to, units)
