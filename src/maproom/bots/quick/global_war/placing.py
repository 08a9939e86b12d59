"""Placement."""

from collections.abc import Iterator

from maproom.bots.quick.global_war.habits import filed_under
from maproom.bots.quick.global_war.mind import Mind
from maproom.bots.zone_war.marching import Post
from maproom.bots.zone_war.posts import posts_of
from maproom.bots.zone_war.sites import Sites
from maproom.engine.decisions import Go, Item, Move
from maproom.games.global_war.economy.placement import TRAY


def place(mind: Mind) -> Iterator[Go]:
    posts: dict[str, dict[str, Post]] = {}
    stuck: list[tuple[str, str]] = []
    while waiting := [each for each in _waiting(mind) if (each[0], each[1].id) not in stuck]:
        tray, item = waiting[0]
        nation = tray.removeprefix(TRAY)
        routes = mind.view.routes("place", tray, {item.id: item.most})
        if not routes:
            stuck.append((tray, item.id))
            continue
        habit = filed_under(mind.habits.places, item.id)
        zone = habit(mind, nation, list(routes)) if habit else None
        if zone is None:
            if nation not in posts:
                posts[nation] = posts_of(mind.outlook(nation))
            zone = _best_site(mind, nation, item.id, list(routes), posts[nation])
        lone = item.id == "militia" and mind.outlook(nation).wants_a_picket(zone)
        yield Go(tray, zone, {item.id: 1} if lone else routes[zone].pieces)


def _waiting(mind: Mind) -> list[tuple[str, Item]]:
    """Those with the fewest places open to them come first."""
    form, types = mind.decision.form, mind.war.data.units
    assert isinstance(form, Move)
    return sorted(
        ((tray, item) for tray, items in form.sources.items() for item in items),
        key=lambda each: (
            each[1].id not in types or "home-built" not in types[each[1].id].traits,
            each[1].id in types and types[each[1].id].move,
        ),
    )


def _best_site(
    mind: Mind, nation: str, product: str, zones: list[str], posts: dict[str, Post]
) -> str:
    outlook, kind = mind.outlook(nation), mind.atlas.kinds.get(product)

    sites = Sites(outlook, posts)
    if zones[0] in mind.war.map.seas:
        return max(zones, key=sites.berth)
    if product == "militia":
        return max(zones, key=lambda z: (outlook.wants_a_picket(z), sites.peril(z), sites.use(z)))
    if kind or product.startswith("upgrade-to-"):
        return max(zones, key=sites.use)
    return max(zones, key=lambda z: (outlook.threat(z) <= outlook.defence(z), outlook.worth(z)))
