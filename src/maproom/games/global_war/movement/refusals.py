"""Saying why a move cannot be made. Whether it can is the planners' business."""

from collections.abc import Callable
from itertools import pairwise

from maproom.engine.errors import Bar
from maproom.engine.wording import counted
from maproom.games.global_war.movement import air, land, sea, shipping
from maproom.games.global_war.movement.legs import fence_for, is_combat_move, moves_left
from maproom.games.global_war.tables import Links
from maproom.games.global_war.war import War
from maproom.systems.zone_war.routes import Gate, Path, explore
from maproom.systems.zone_war.units import Unit

FAR = 12
NO_ATTACK = Bar(
    "That is not an attack. Make such moves after the battles, in non-combat movement.",
    "GW-combat-move",
)


def why_not(war: War, unit: Unit, origin: str, to: str, able: int) -> Bar:
    """`able` is how many like it could have gone."""
    if to not in war.map.in_play:
        return Bar("That zone is not on this board.", "GW-turn")
    if bar := war.hooks.refusal.first(war, unit, origin, to):
        return bar
    if able and to in war.map.crossings[origin]:
        return Bar(f"The crossing takes only {war.count(unit.kind, able)} more.", "GW-crossing")
    if able and war.realm(unit) == "air":
        return Bar(f"There is deck room for only {war.count(unit.kind, able)}.", "GW-air-landing")
    if able:
        return Bar(f"There is room for only {war.count(unit.kind, able)}.", "GW-transport")
    if to == origin:
        return Bar("It is there already.", "GW-turn")
    explain = {"land": _troops, "air": _aircraft, "sea": _ships}[war.realm(unit)]
    return explain(war, unit, origin, to)


def _shortest(origin: str, to: str, links: Links) -> Path | None:
    return explore(origin, FAR, links, lambda here, there: Gate.OPEN).get(to)


def _too_far(
    war: War, unit: Unit, origin: str, to: str, path: Path | None, rule: str
) -> Bar | None:
    moves = moves_left(war, unit, origin)
    if path is not None and len(path) - 1 <= moves:
        return None
    distance = counted(len(path) - 1, "zone") if path else "too far"
    name = war.type(unit).name
    return Bar(f"{war.place(to)} is {distance} away, and your {name} can move {moves}.", rule)


def _first(path: Path, bar: Callable[[str, str], object]) -> Bar | None:
    found = (bar(here, there) for here, there in pairwise(path))
    return next((each for each in found if isinstance(each, Bar)), None)


def _troops(war: War, unit: Unit, origin: str, to: str) -> Bar:
    if to in war.map.seas:
        if unit.aboard:
            return Bar("Troops at sea move with their ship. Pick that up too.", "GW-transport")
        if not shipping.may_board(war, unit):
            return Bar("Militia, and units that have moved, cannot board.", "GW-transport")
        reason = "Troops board a transport with room, in a neighbouring sea free of enemy warships."
        return fence_for(war, unit)(origin, to) or Bar(reason, "GW-transport")
    if to in war.map.impassable[origin]:
        return Bar("Only aircraft can cross that border.", "GW-terrain")
    if to in war.map.crossings[origin] and (bar := land.crossing_bar(war, unit, origin, to)):
        return bar
    path = None if unit.aboard else _shortest(origin, to, war.map.by_land)
    beside = path[-2] if path else origin
    way = shipping.landing_way(war, unit, beside, to)
    if isinstance(way, Bar):
        return way
    if not land.suits_the_phase(war, way):
        return NO_ATTACK
    if path is None:
        reason = "No transport can take it there: it needs room, range and a sea clear of warships."
        return Bar(reason, "GW-transport")
    return (
        _too_far(war, unit, origin, to, path, "GW-move-land")
        or _first(path, land.ways_in(war, unit))
        or Bar(f"It must stop on the way, in {war.place(path[1])}.", "GW-move-land")
    )


def _ships(war: War, ship: Unit, origin: str, to: str) -> Bar:
    if to not in war.map.seas:
        return Bar("Ships stay at sea. To land troops, pick up the troops.", "GW-move-sea")
    path = _shortest(origin, to, war.map.by_sea)
    return (
        _too_far(war, ship, origin, to, path, "GW-move-sea")
        or _first(path or (), sea.sea_fence(war, ship))
        or Bar("Enemy warships block the way. Send warships to fight them.", "GW-blocking")
    )


def _aircraft(war: War, plane: Unit, origin: str, to: str) -> Bar:
    path = _shortest(origin, to, war.map.by_air)
    if bar := _too_far(war, plane, origin, to, path, "GW-move-air"):
        return bar
    if to not in air.flights(war, plane, origin, moves_left(war, plane, origin)):
        closed = Bar("The way there lies over land that you may not overfly.", "GW-move-air")
        return _first(path or (), fence_for(war, plane)) or closed
    if not is_combat_move(war):
        reason = "Aircraft land in friendly zones held since the turn began, or on a free carrier."
        return Bar(reason, "GW-air-landing")
    if air.is_airfield(war, plane.nation, to):
        return NO_ATTACK
    way = air.strike(war, plane, to)
    stranded = Bar(
        "It would have too little movement left to reach land or a free deck.", "GW-air-landing"
    )
    return way if isinstance(way, Bar) else stranded
