"""Why a move that was not offered is refused."""

from itertools import pairwise

from maproom.engine.errors import Bar
from maproom.games.axis_allies.deeds import DONE, bound_for
from maproom.games.axis_allies.movement.air import flights, strike_bar
from maproom.games.axis_allies.movement.frontiers import (
    attack_bar,
    is_airfield,
    is_combat_move,
    march_bar,
    moves_left,
    out_of_bounds,
)
from maproom.games.axis_allies.movement.sea import anchorage_bar, halts, passage_bar, voyages
from maproom.games.axis_allies.war import War
from maproom.systems.zone_war.routes import Gate, Neighbours, Path, explore
from maproom.systems.zone_war.units import Unit

NO_LANDING = Bar("That would leave an aircraft with nowhere to land.", "AA-air-landing")


def why_not(war: War, unit: Unit, origin: str, to: str) -> Bar:
    if to not in war.map.zones:
        return Bar("There is no such zone.", "AA-turn")
    if war.map.zones[to].impassable:
        return Bar(f"{war.place(to)} is impassable.", "AA-move-land")
    why = {"land": _troops, "sea": _ship, "air": _plane}[war.domain(unit)]
    return out_of_bounds(war, unit.nation, to) or why(war, unit, origin, to)


def _too_far(war: War, unit: Unit, origin: str, to: str, rule: str) -> Bar:
    moves = moves_left(war, unit, origin)
    return Bar(f"{war.label(unit.kind)}: no open way leads to {war.place(to)} in {moves}.", rule)


def _shortest_way(war: War, unit: Unit, origin: str, to: str, links: Neighbours) -> Path:
    """If nothing stood in it. Empty if it is too long."""
    return explore(origin, moves_left(war, unit, origin), links, lambda *_: Gate.OPEN).get(to, ())


def _troops(war: War, unit: Unit, origin: str, to: str) -> Bar:
    bar = None if war.is_sea(to) else _overland(war, unit, origin, to)
    return bar or _by_sea(war, unit, origin, to)


def _overland(war: War, unit: Unit, origin: str, to: str) -> Bar | None:
    if bar := march_bar(war, unit, to):
        return bar
    way = () if unit.aboard else _shortest_way(war, unit, origin, to, war.atlas.lands)
    for zone in way[1:-1]:
        if war.hostile(zone, unit.nation):
            reason = f"Any enemy unit or facility in {war.place(zone)} stops you there."
            return Bar(reason, "AA-blitz")
    return attack_bar(war, unit.nation, to) if is_combat_move(war) else None


def _by_sea(war: War, unit: Unit, origin: str, to: str) -> Bar:
    seas = (origin,) if unit.aboard else war.atlas.waters[origin]
    ships = [u for sea in seas for u in war.state.at(sea) if war.kind(u).hold]
    ships = [u for u in ships if u.nation in war.friends(unit.nation) and unit.aboard in (0, u.id)]
    if not (war.is_sea(to) or unit.aboard or (ships and war.atlas.waters[to])):
        return _too_far(war, unit, origin, to, "AA-move-land")
    reason = "No transport with room can make that trip, or its sea is hostile."
    if ships and all(DONE in ship.did for ship in ships):
        reason = "A transport that has fought, or has made a combat move, does no more this turn."
    elif ships and all(map(bound_for, ships)):
        reason = "A transport unloads on one coast in a turn, and then stays where it is."
    elif unit.aboard and ships[0].nation != unit.nation:
        reason = "Troops leave an ally's transport on a later turn, from where it lies."
    return Bar(reason, "AA-transport")


def _ship(war: War, ship: Unit, origin: str, to: str) -> Bar:
    if not war.is_sea(to):
        return Bar("Ships stay at sea. To land troops, pick up the troops.", "AA-move-sea")
    if to != origin and to in voyages(war, ship, origin, combat=is_combat_move(war)):
        if war.kind(ship).deck and not is_combat_move(war):
            return NO_LANDING
        reason = "Ships move now only to attack, to flee or to support a landing"
        ending = ", and strand no aircraft." if war.kind(ship).deck else "."
        return Bar(reason + ending, "AA-combat-move")
    for here, there in pairwise(_shortest_way(war, ship, origin, to, war.atlas.waters)):
        if bar := passage_bar(war, ship, here, there):
            return bar
        if halts(war, ship, there):
            return Bar(f"Enemy ships in {war.place(there)} bar the way.", "AA-move-sea")
    return anchorage_bar(war, ship.nation, to) or _too_far(war, ship, origin, to, "AA-move-sea")


def _plane(war: War, plane: Unit, origin: str, to: str) -> Bar:
    if is_combat_move(war):
        if bar := strike_bar(war, plane.nation, to):
            return bar
    elif not war.is_sea(to) and not is_airfield(war, plane.nation, to):
        reason = "Aircraft land only where it was friendly when the turn began."
        return Bar(reason, "AA-air-landing")
    if to not in flights(war, plane.nation, origin, moves_left(war, plane, origin)):
        return _too_far(war, plane, origin, to, "AA-move-air")
    return NO_LANDING
