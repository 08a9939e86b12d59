"""The ways by which uranium and heavy water travel."""

from collections.abc import Collection, Iterable
from heapq import heappop, heappush

from maproom.games.global_war.logistics.interdiction import open_fire, threats_along, threats_in
from maproom.games.global_war.movement.straits import passage_bar
from maproom.games.global_war.war import War
from maproom.systems.zone_war.routes import Path, distances


def shortest_way(war: War, origin: str, sender: str, home: Collection[str]) -> Path | None:
    """Over the alliance's land, then by the fewest seas; of equal ways, the least watched."""
    queue: list[tuple[int, int, int, Path]] = [(0, 0, 0, (origin,))]
    passed: set[str] = set()
    while queue:
        seas, watched, length, path = heappop(queue)
        if path[-1] in home:
            return path
        if path[-1] in passed:
            continue
        passed.add(path[-1])
        for there in _onward(war, path[-1], sender, home):
            if there not in passed:
                at_sea = there in war.map.seas
                danger = at_sea and _is_watched(war, there, sender)
                heappush(queue, (seas + at_sea, watched + danger, length + 1, (*path, there)))
    return None


def _onward(war: War, here: str, sender: str, home: Collection[str]) -> Iterable[str]:
    board, side = war.map, war.relations.side
    if here in board.seas:
        yield from (s for s in board.by_sea[here] if not passage_bar(war, sender, None, here, s))
        for shore in board.coast[here]:
            if shore in home and war.opens_on(shore, "harbour", here):
                yield shore
    else:
        yield from (z for z in board.by_land[here] if side(war.owner(z)) == side(sender))
        yield from board.coast[here]


def _is_watched(war: War, sea: str, sender: str) -> bool:
    threats = threats_in(war, sea, sender, sender)
    return any(war.relations.at_war(each.nation, sender) for each in threats)


def clear_way(war: War, origin: str, sender: str, home: Collection[str]) -> Path | None:
    """Global 1939's: any path without an enemy unit. Nothing can fire on it, so none is kept."""
    board = war.map
    links = {
        zone: board.by_land[zone] + board.by_sea[zone] + board.coast[zone] for zone in board.coast
    }
    reached = distances([origin], links, lambda zone: not war.hostile(zone, sender))
    return (origin,) if any(zone in reached for zone in home) else None


def is_sunk(war: War, path: Path, sender: str, recipient: str, cargo: str) -> bool:
    """Only the sender's enemies fire, one nation after another."""
    threats = threats_along(war, path, sender, recipient)
    return any(
        open_fire(war, [each for each in threats if each.nation == nation], sender, cargo)
        for nation in dict.fromkeys(each.nation for each in threats)
        if war.relations.at_war(nation, sender)
    )
