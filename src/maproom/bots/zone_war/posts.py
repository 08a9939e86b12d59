"""Where a nation wants its troops."""

from maproom.bots.zone_war.marching import Post
from maproom.bots.zone_war.outlook import Outlook

MARGIN = 1.7
"""An attack wants this many times the defenders' strength."""
GARRISON = 12.0
PORT = 2.0
"""The urgency of a port: enough to draw troops that nothing else calls."""
LAST_DITCH = 15
"""A zone worth this much is not given up."""


def posts_of(outlook: Outlook) -> dict[str, Post]:
    """Threatened zones, and one jumping-off place for each zone that it wants."""
    posts: dict[str, Post] = {}

    def post(zone: str, need: float, urgency: float) -> None:
        known = posts.get(zone, Post(0, 0))
        if need > 0:
            posts[zone] = Post(max(known.need, need), max(known.urgency, urgency))

    lost = {zone: None for zone in outlook.land if _is_untenable(outlook, zone)}
    for zone in outlook.land:
        if zone in lost:
            for behind in outlook.roads.links[zone]:
                if behind not in lost:
                    post(behind, outlook.threat(zone) / 2, outlook.worth(behind))
        elif threat := outlook.threat(zone):
            own = outlook.state.owners.get(zone) in outlook.force
            post(zone, threat - _standing(outlook, zone), outlook.worth(zone) * (1 if own else 0.6))
    for target, pull in outlook.pull.items():
        bases = [
            zone
            for zone in outlook.map.by_land[target]
            if zone in outlook.land and zone not in lost and outlook.pilot.may_march(zone, target)
        ]
        if bases:
            base = max(bases, key=lambda zone: _fitness(outlook, zone, target))
            need = MARGIN * outlook.opposition(target) + 2
            post(base, max(need, 0.8 * outlook.threat(target)), pull)
    for zone in outlook.doctrine.garrisons:
        if zone in outlook.land and not _standing(outlook, zone):
            post(zone, 1, GARRISON)
    for port in outlook.doctrine.ports:
        if port in outlook.land and outlook.pull:
            post(port, 1, PORT)
    return posts


def _standing(outlook: Outlook, zone: str) -> float:
    """The defence that is there whatever its own army does."""
    return outlook.defence(zone) - _mobile(outlook, zone)


def _mobile(outlook: Outlook, zone: str) -> float:
    own = (u for u in outlook.state.at(zone) if u.nation in outlook.force)
    return sum(kind.defence for u in own if (kind := outlook.kinds[u.kind]).marches and not u.did)


def _is_untenable(outlook: Outlook, zone: str) -> bool:
    threat = outlook.threat(zone)
    if not threat or outlook.worth(zone) >= LAST_DITCH or not outlook.roads.links[zone]:
        return False
    help_ = sum(_mobile(outlook, near) for near in outlook.roads.links[zone])
    return threat > 1.4 * (outlook.defence(zone) + 0.7 * help_) + 2


def _fitness(outlook: Outlook, base: str, target: str) -> float:
    fronts = sum(outlook.pull.get(near, 0) for near in outlook.map.by_land[base])
    return (1 + outlook.defence(base) + fronts / 10) / (1 + 9 * outlook.forts(target, base))
