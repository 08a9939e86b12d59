"""Paratroops: from air bases in 1940, and aboard bombers in the earlier games."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.errors import Bar
from maproom.engine.prompts import Prompt
from maproom.games.axis_allies.deeds import DROPPED
from maproom.games.axis_allies.movement.air import flights, invaded, reaches_land, sorties
from maproom.games.axis_allies.movement.frontiers import is_enemy_land, march_bar
from maproom.games.axis_allies.movement.planning import move_prompt
from maproom.games.axis_allies.tables import Tech
from maproom.games.axis_allies.war import War
from maproom.systems.zone_war.plans import HOSTILE, Leg, Plans, add_leg
from maproom.systems.zone_war.units import Unit

RULE = "AA-paratroops"


def drop_orders(war: War) -> Iterable[Prompt]:
    tech = next((t for t in war.techs(war.active) if t.drop_bases or t.airlift), None)
    if tech is None:
        return
    ready: dict[str, list[Unit]] = {}
    for zone, unit in war.state.units_of(war.active):
        kind = war.kind(unit)
        able = kind.parachutes or kind.airlifts if tech.airlift else unit.kind in tech.drop_kinds
        if able and unit.left is None and not unit.aboard and _lift(war, tech, zone):
            ready.setdefault(zone, []).append(unit)
    if tech.airlift:
        hint = "Each bomber carries one infantry into the first enemy territory that it enters."
    else:
        hint = "An air base sends its paratroops to one territory, which other troops attack too."
    if ready:
        ask = war.ask(war.active, "paratroops", "Drop paratroops", RULE, hint)
        planner = partial(_plan_airlift, war) if tech.airlift else partial(_plan_jump, war, tech)
        yield move_prompt(war, ask, ready, planner, lambda *_: Bar(hint, RULE))


def _lift(war: War, tech: Tech, zone: str) -> int:
    if tech.airlift:
        return sum(war.kind(unit).airlifts and unit.left is None for unit in war.own(zone))
    bases = (u for u in war.state.at(zone) if u.nation in war.friends(war.active) and war.works(u))
    return sum(tech.drop_bases.get(unit.kind, 0) for unit in bases) - len(_gone_from(war, zone))


def _gone_from(war: War, base: str) -> list[str]:
    """Where each of a base's paratroops has gone."""
    return [z for z, u in war.state.units_of(war.active) if DROPPED in u.did and u.start == base]


def _is_drop_zone(war: War, unit: Unit, zone: str) -> bool:
    return (
        not war.is_sea(zone)
        and is_enemy_land(war, unit.nation, zone)
        and not march_bar(war, unit, zone)
    )


def _plan_jump(war: War, tech: Tech, origin: str, troops: list[Unit]) -> Plans:
    plans: Plans = {}
    chosen, going = _gone_from(war, origin), troops[: _lift(war, tech, origin)]
    for to, path in flights(war, war.active, origin, tech.drop_range).items():
        wanted = to in chosen if chosen else not war.rules.drops_need_battle or invaded(war, to)
        if wanted and to != origin and _is_drop_zone(war, troops[0], to):
            add_leg(plans, Leg(going, path, 0, RULE, (DROPPED,)), HOSTILE)
    return plans


def _plan_airlift(war: War, origin: str, units: list[Unit]) -> Plans:
    plans: Plans = {}
    bombers = [unit for unit in units if war.kind(unit).airlifts]
    troops = [unit for unit in units if war.kind(unit).parachutes][: len(bombers)]
    if not troops:
        return plans
    for leg in sorties(war, bombers[0], origin, partial(_is_drop_zone, war, troops[0])):
        *over, to = leg.path
        first_hostile = all(war.is_sea(z) or not is_enemy_land(war, war.active, z) for z in over)
        if first_hostile and reaches_land(war, war.active, to, leg.left):
            add_leg(plans, leg._replace(units=bombers[: len(troops)], rule=RULE), HOSTILE)
            add_leg(plans, Leg(troops, leg.path, 0, RULE, (DROPPED,)), HOSTILE)
    return plans
