"""Troops that go by air."""

from functools import cache

from maproom.games.global_war.marks import CARRYING, DROPPED
from maproom.games.global_war.movement.land import way_in
from maproom.games.global_war.movement.legs import is_combat_move
from maproom.games.global_war.war import War
from maproom.systems.zone_war.plans import Entry, Leg, Plans, add_leg
from maproom.systems.zone_war.units import Unit


def plan_airlift(war: War, leg: Leg, group: list[Unit], troops: list[Unit], plans: Plans) -> bool:
    """Add a flight with troops aboard: a drop in combat movement, or else a ferry flight."""
    plane, (origin, to) = group[0], (leg.path[0], leg.path[-1])
    drop = is_combat_move(war)
    seats = war.type(plane).drops if drop else 1
    if not seats or plane.left is not None or to == origin:
        return False
    way = cache(lambda unit: way_in(war, unit, leg.path[-2], to))
    plan = plans.get(to)
    flown = (
        [u for each in plan.legs if each.rule == "GW-airborne" for u in each.units] if plan else []
    )
    force = war.relations.force(plane.nation)
    riders = [
        unit
        for unit in troops
        if unit.left is None and unit not in flown and unit.nation in force
        if "militia" not in war.type(unit).traits
        if isinstance(found := way(unit), Entry) and found.attack == drop
    ][: seats * len(group)]
    if not riders or not isinstance(entering := way(riders[0]), Entry):
        return False
    if plan:
        others = (each.without(riders) for each in plan.legs)
        plan.legs[:] = [each for each in others if each.units]
    carriers = group[: -(-len(riders) // seats)]
    aboard = tuple(carriers[place // seats].id for place in range(len(riders))) if drop else ()
    deeds = ((CARRYING,), (DROPPED,)) if drop else ((), ())
    add_leg(
        plans, Leg(carriers, leg.path, leg.left if drop else 0, "GW-airborne", deeds[0]), entering
    )
    add_leg(plans, Leg(riders, leg.path, 0, "GW-airborne", deeds[1], aboard), entering)
    plans[to].note = "Paratroop drop" if drop else "By air"
    return True
