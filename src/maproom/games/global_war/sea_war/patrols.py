"""Aircraft that stay over a sea, and what Anti-submarine Warfare adds to a battle."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from maproom.engine.prompts import Prompt
from maproom.games.global_war.combat.profile import Profile, Setting
from maproom.games.global_war.geography import within
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.marks import FOUGHT, PATROL
from maproom.games.global_war.movement.air import deck_room, flights, is_airfield
from maproom.games.global_war.movement.frontiers import rival_attack
from maproom.games.global_war.movement.legs import is_combat_move, moves_left
from maproom.games.global_war.movement.missions import (
    free_for_missions,
    keep_if,
    kinds_that,
    may_give_orders,
    mission,
    ready_of,
)
from maproom.games.global_war.movement.planning import move_prompt
from maproom.games.global_war.movement.sea import is_contested
from maproom.games.global_war.state import NON_COMBAT_MOVEMENT
from maproom.games.global_war.war import War
from maproom.odds.global_war.statement import Aim
from maproom.systems.zone_war.plans import ATTACK, Leg, Plans, alike
from maproom.systems.zone_war.units import Unit

RULES = Hooks()

RULE = "GW-patrol"
SET_OUT = "patrolling"
"""The deed of a patrol that has taken its station this turn."""
ASW_SEAPLANE_BONUS = 2
ASW_TRANSPORT_DEFENCE = 1


def patrol_range(war: War, plane: Unit, base: str) -> int:
    kind = war.type(plane)
    based = "seaplane" in kind.traits and bool(war.working(base, "seaplane-base"))
    longer = (based or "medium" in kind.traits) and war.has(plane.nation, "long-range")
    return kind.patrol + longer


def has_a_landing_place(war: War, plane: Unit, sea: str) -> bool:
    return any(
        deck_room(war, plane, base, [plane]) > 0
        if base in war.map.seas
        else is_airfield(war, plane.nation, base)
        for base, away in within(war.map, sea, war.type(plane).patrol + 1).items()
        if away <= patrol_range(war, plane, base)
    )


def plan_patrols(war: War, origin: str, units: list[Unit]) -> Plans:
    """A patrol attacks submarines, or joins an attack, that it finds on its station."""
    legs: dict[str, list[Leg]] = {}
    for group in alike(unit for unit in free_for_missions(war, units) if war.type(unit).patrol):
        plane = group[0]
        moves = moves_left(war, plane, origin)
        reach = min(moves, patrol_range(war, plane, origin))
        for to, path in flights(war, plane, origin, reach).items():
            on_station = to == origin and PATROL in plane.marks
            if to in war.map.seas and not on_station and has_a_landing_place(war, plane, to):
                deed = ATTACK if _finds_a_fight(war, plane.nation, to) else SET_OUT
                legs.setdefault(to, []).append(Leg(group, path, len(path) - 1, RULE, (deed,)))
    plans = {}
    for to, going in legs.items():
        attack = ATTACK in going[0].deeds
        note = "Patrol, and attack" if attack else "Patrol"
        plans[to] = mission(war, going[0].path, going, note, "to patrol", attack=attack)
    return plans


def _finds_a_fight(war: War, nation: str, sea: str) -> bool:
    groups = {war.type(unit).group for unit in war.hostile(sea, nation)}
    easy_prey = bool(groups) and groups <= {"submarine", "transport"}
    return not rival_attack(war, nation, sea) and (easy_prey or is_contested(war, nation, sea))


@RULES.plans
def patrol_by_the_ordinary_move(war: War, origin: str, units: list[Unit], plans: Plans) -> None:
    """Only for aircraft picked up alone, so that a fleet's move sends none up by mistake."""
    if is_combat_move(war) and all(war.realm(unit) == "air" for unit in units):
        plans |= plan_patrols(war, origin, units) | plans


@RULES.orders
def order_a_patrol(war: War, nation: str) -> Iterable[Prompt]:
    if not may_give_orders(war, nation):
        return
    planes = ready_of(war, kinds_that(war, lambda kind: kind.patrol))
    if ready := keep_if(planes, partial(_is_near_the_sea, war)):
        hint = "A patrol stays over its sea. It finds submarines, and guards or raids convoys."
        ask = war.ask(nation, PATROL, "Send aircraft on patrol", RULE, hint)
        yield move_prompt(war, ask, ready, partial(plan_patrols, war))


def _is_near_the_sea(war: War, zone: str, plane: Unit) -> bool:
    return not war.map.seas.isdisjoint(within(war.map, zone, patrol_range(war, plane, zone)))


@RULES.moved
def take_or_leave_station(war: War, leg: Leg) -> None:
    if leg.rule == RULE:
        war.state.put(leg.path[-1], [plane.marked(PATROL) for plane in leg.units])
    elif len(leg.path) > 1 and PATROL in leg.units[0].marks:
        war.state.put(leg.path[-1], [plane.marked(PATROL, on=False) for plane in leg.units])


@RULES.stays
def keeps_its_station(war: War, unit: Unit) -> bool:
    return PATROL in unit.marks and (SET_OUT in unit.did or FOUGHT in unit.did)


@RULES.movement
def patrol_burns_fuel(war: War, unit: Unit, zone: str, moves: int) -> int:
    return moves - war.type(unit).patrol if PATROL in unit.marks else moves


@RULES.at_start_of(NON_COMBAT_MOVEMENT)
def recall_those_without_a_base(war: War) -> None:
    """They then land like any aircraft, or are lost."""
    for sea, plane in war.state.units_of(*war.movers):
        if PATROL in plane.marks and not has_a_landing_place(war, plane, sea):
            recalled = replace(plane.marked(PATROL, on=False), left=moves_left(war, plane, sea))
            war.state.put(sea, [recalled])
            text = f"The {war.type(plane).name} over {war.place(sea)} has no base, and must land."
            war.log(text, RULE, nation=plane.nation, zone=sea)


@RULES.profile
def anti_submarine_warfare(war: War, setting: Setting, unit: Unit, profile: Profile) -> None:
    if not setting.sea or not war.has(unit.nation, "asw"):
        return
    kind = war.type(unit)
    if kind.group == "transport" and not profile.attacking and not profile.value:
        profile.value, profile.aim = ASW_TRANSPORT_DEFENCE, Aim(only=("submarine",))
    elif "seaplane" in kind.traits and PATROL in unit.marks:
        prey = {war.type(each).group for each in war.hostile(setting.zone, unit.nation)}
        if "submarine" in prey or "transport" not in prey:
            profile.bonuses["ASW"] = ASW_SEAPLANE_BONUS, ASW_SEAPLANE_BONUS
