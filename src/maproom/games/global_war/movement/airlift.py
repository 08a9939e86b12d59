"""Troops that go by air."""

from math import ceil

from maproom.games.global_war.marks import CARRYING, DROPPED
from maproom.games.global_war.movement.land import way_in
from maproom.games.global_war.movement.legs import is_combat_move
from maproom.games.global_war.movement.shipping import may_board
from maproom.games.global_war.war import War
from maproom.systems.zone_war.plans import Entry, Leg, Plans, add_leg
from maproom.systems.zone_war.units import Unit

RULE = "GW-airborne"


def plan_airlift(war: War, leg: Leg, group: list[Unit], troops: list[Unit], plans: Plans) -> bool:
    """Add a flight with troops aboard, if any can go: a drop in combat movement, else a ferry."""
    plane, origin, to = group[0], leg.path[0], leg.path[-1]
    drop = is_combat_move(war)
    seats = war.type(plane).drops if drop else 1
    if not seats or plane.left is not None or to == origin:
        return False
    legs = plans[to].legs if to in plans else []
    seated = [unit for each in legs if each.rule == RULE for unit in each.units]
    force = war.relations.force(plane.nation)
    ways = {
        unit: way
        for unit in troops
        if unit.nation in force and unit not in seated and may_board(war, unit)
        if isinstance(way := way_in(war, unit, leg.path[-2], to), Entry) and way.attack == drop
    }
    if not (riders := list(ways)[: seats * len(group)]):
        return False
    if to in plans:
        plans[to].leave_out(riders)
    carriers, way = group[: ceil(len(riders) / seats)], ways[riders[0]]
    if drop:
        aboard = tuple(carriers[place // seats].id for place in range(len(riders)))
        add_leg(plans, Leg(carriers, leg.path, leg.left, RULE, (CARRYING,)), way)
        add_leg(plans, Leg(riders, leg.path, 0, RULE, (DROPPED,), aboard), way)
    else:
        add_leg(plans, Leg(carriers, leg.path, 0, RULE), way)
        add_leg(plans, Leg(riders, leg.path, 0, RULE), way)
    plans[to].note = "Paratroop drop" if drop else "By air"
    return True
