"""What the board itself says."""

from collections.abc import Iterable, Mapping

from maproom.engine.scene import Board, Border, ZoneInfo
from maproom.games.global_war.geography import Geography
from maproom.games.global_war.tables import Data, Terrain, Zone


def board_of(data: Data, board: Geography) -> Board:
    zones = {zone: _info(data, board, zone) for zone in board.in_play}
    kinds: dict[str, Mapping[str, Iterable[str]]] = {
        "river": board.rivers,
        "impassable": board.impassable,
        "crossing": board.crossings,
    }
    borders = [
        Border((zone, other), kind)
        for kind, links in kinds.items()
        for zone, near in links.items()
        for other in near
        if zone < other
    ]
    borders += [
        Border(passage.seas, passage.kind)
        for passage in data.passages.values()
        if passage.kind != "route" and all(sea in zones for sea in passage.seas)
    ]
    return Board("world", zones, tuple(borders))


def _info(data: Data, board: Geography, zone_id: str) -> ZoneInfo:
    zone, notes = data.zones[zone_id], tuple(_notes(data, board, zone_id))
    neighbours = *board.by_air[zone_id], *board.crossings[zone_id]
    return ZoneInfo(zone.name, zone.sea, zone.value, zone.terrain, _rank(zone), neighbours, notes)


def _rank(zone: Zone) -> str:
    return "capital" if zone.capital else "victory" if zone.victory else "city" if zone.city else ""


def _notes(data: Data, board: Geography, zone_id: str) -> Iterable[str]:
    zone = data.zones[zone_id]
    if zone.victory:
        yield "Victory city"
    if zone.home:
        yield f"Home country of {data.nations[zone.owner].name}"
    if zone.city:
        yield "City: defending infantry +1, attacking vehicles -2, three exchanges only"
    for name in zone.terrain:
        yield f"{name.capitalize()}: {_effects(data.terrain[name])}"
    if rivers := [data.zones[other].name for other in board.rivers[zone_id]]:
        yield f"River towards {', '.join(rivers)}"
    for other, name in board.crossings[zone_id].items():
        capacity = data.crossings[name].capacity
        yield f"Crossing to {data.zones[other].name}: {capacity} infantry a turn"
    for passage in data.passages.values():
        if zone_id in passage.keys:
            yield f"Commands the {passage.name}"


def _effects(terrain: Terrain) -> str:
    effects = [
        "halts movement" if terrain.halts else "",
        f"attackers -{terrain.attack}" if terrain.attack else "",
        f"vehicles -{terrain.vehicles}" if terrain.vehicles else "",
        "one exchange only" if terrain.exchanges else "",
    ]
    return ", ".join(filter(None, effects))
