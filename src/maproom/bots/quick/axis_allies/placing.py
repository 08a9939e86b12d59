"""Placing new units."""

from collections.abc import Iterator

from maproom.bots.quick.axis_allies.mind import Mind
from maproom.bots.zone_war.posts import posts_of
from maproom.bots.zone_war.sites import Sites
from maproom.engine.decisions import Go, Move


def place(mind: Mind, nation: str) -> Iterator[Go]:
    """Ships first, since few factories can launch them; aircraft last, since they travel best."""
    outlook = mind.outlook(nation)
    sites = Sites(outlook, posts_of(outlook))
    while isinstance(form := mind.decision.form, Move):
        waiting = sorted(
            ((tray, item) for tray, items in form.sources.items() for item in items),
            key=lambda each: ("sea", "land", "air").index(mind.kinds[each[1].id].realm),
        )
        for tray, item in waiting:
            if routes := mind.view.routes("place", tray, {item.id: item.most}):
                zone = _best_site(mind, nation, item.id, list(routes), sites)
                yield Go(tray, zone, routes[zone].pieces)
                break
        else:
            return


def _best_site(mind: Mind, nation: str, product: str, zones: list[str], sites: Sites) -> str:
    outlook, kind = mind.outlook(nation), mind.kinds[product]
    seas = [zone for zone in zones if zone in mind.map.seas]
    if seas:
        return max(seas, key=sites.berth)
    if kind.move:
        return max(zones, key=sites.use)
    safest = max(zones, key=lambda z: (outlook.threat(z) <= outlook.defence(z), outlook.worth(z)))
    is_factory = mind.game.map.kinds[product].factory
    return (is_factory and outlook.factory_site(nation, product, zones)) or safest
