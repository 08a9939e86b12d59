"""Sending bombers, escorts and rockets on a raid."""

from collections.abc import Callable, Iterable
from functools import partial

from maproom.engine.prompts import Prompt
from maproom.games.global_war.air_war.raids import is_rocket
from maproom.games.global_war.air_war.targets import RULE, targets_in
from maproom.games.global_war.air_war.values import values
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.marks import RAID
from maproom.games.global_war.movement.air import sorties
from maproom.games.global_war.movement.legs import is_combat_move
from maproom.games.global_war.movement.missions import (
    doing,
    free_for_missions,
    has_in_range,
    join_flight,
    kinds_that,
    may_give_orders,
    mission,
    ready_of,
)
from maproom.games.global_war.movement.planning import move_prompt
from maproom.games.global_war.movement.sea import is_contested
from maproom.games.global_war.war import War
from maproom.systems.zone_war.plans import Leg, Plans, alike, bound_for
from maproom.systems.zone_war.routes import Gate, explore
from maproom.systems.zone_war.units import Unit

RULES = Hooks()


def can_be_bombed(war: War, nation: str, zone: str) -> bool:
    """Like any attack, a raid is the work of one nation."""
    if not war.relations.at_war(nation, war.owner(zone)):
        return False
    force = war.relations.force(nation)
    alone = all(unit.nation in force for unit in doing(war, zone, RAID))
    return alone and bool(targets_in(war, zone, nation))


def is_escort(war: War, plane: Unit) -> bool:
    return "fighter" in war.type(plane).traits


def plan_raids(
    war: War,
    origin: str,
    units: list[Unit],
    *,
    deeds: tuple[str, ...] = (),
    is_target: Callable[[War, str, str], bool] = can_be_bombed,
    rule: str = RULE,
) -> Plans:
    """Raids by the bombers among these units, which get `deeds`. Fighters go only as escorts."""
    units = free_for_missions(war, units)
    bombers = [unit for unit in units if war.type(unit).bombs]
    escorts = [unit for unit in units if is_escort(war, unit)]
    flights: dict[str, list[Leg]] = {}
    for group in (*alike(bombers), *alike(escorts)):
        plane = group[0]
        for to, leg in sorties(war, plane, origin).items():
            if plane in bombers and is_target(war, plane.nation, to):
                join_flight(war, flights, Leg(group, leg.path, leg.left, rule, (RAID, *deeds)))
            elif plane in escorts and (to in flights or _is_raiding(war, plane.nation, to)):
                join_flight(war, flights, Leg(group, leg.path, leg.left, RULE, (RAID,)))
    return {
        to: mission(war, legs[0].path, legs, _note(war, legs), "to raid")
        for to, legs in flights.items()
    }


def _is_raiding(war: War, nation: str, zone: str) -> bool:
    return any(unit.nation in war.relations.force(nation) for unit in doing(war, zone, RAID))


def _note(war: War, legs: list[Leg]) -> str:
    return "Escort the raid" if is_escort(war, legs[0].units[0]) else "Bombing raid"


@RULES.plans
def raid_by_the_ordinary_move(war: War, origin: str, units: list[Unit], plans: Plans) -> None:
    """A flight is a raid where it could be nothing else, or has bombers that can only raid."""
    if not is_combat_move(war):
        return
    _fire_rockets(war, origin, [unit for unit in units if is_rocket(war, unit)], plans)
    escorting = any(is_escort(war, unit) for unit in units) and war.used("raids")
    if not escorting and not any(war.type(unit).bombs for unit in units):
        return
    for to, raid in plan_raids(war, origin, units).items():
        usual = bound_for(plans, to)
        if any(war.realm(unit) != "air" for unit in usual):
            continue
        only_escorts = all(is_escort(war, unit) for unit in raid.units)
        if only_escorts and len(usual) <= len(raid.units):
            better = not is_contested(war, raid.units[0].nation, to)
        else:
            better = any(unit not in usual for unit in raid.units)
        if better:
            plans[to] = raid


@RULES.moved
def count_raids(war: War, leg: Leg) -> None:
    if RAID in leg.deeds:
        war.use("raids")


def _fire_rockets(war: War, origin: str, units: list[Unit], plans: Plans) -> None:
    rockets = [
        unit for unit in free_for_missions(war, units) if unit.left is None and not unit.aboard
    ]
    if not rockets:
        return
    paths = explore(origin, values(war).rocket_range, war.map.by_air, lambda *_: Gate.OPEN)
    for to, path in paths.items():
        if to not in plans and can_be_bombed(war, rockets[0].nation, to):
            leg = Leg(rockets, path, 0, "GW-rockets", (RAID,))
            plans[to] = mission(war, path, [leg], "Rocket attack", "against")


@RULES.orders
def order_a_raid(war: War, nation: str) -> Iterable[Prompt]:
    if not may_give_orders(war, nation):
        return
    ready = ready_of(war, kinds_that(war, lambda kind: kind.bombs or "fighter" in kind.traits))
    if war.used("raids") or any(
        has_in_range(war, zone, unit, partial(can_be_bombed, war, unit.nation))
        for zone, units in ready.items()
        for unit in units
        if war.type(unit).bombs
    ):
        hint = "Bombers hit factories, bases, railways or a city. Fighters go along as escorts."
        ask = war.ask(nation, "raid", "Fly a bombing raid", RULE, hint)
        if ready:
            yield move_prompt(war, ask, ready, partial(plan_raids, war))
