"""The Soviet war effort. Factories go east by rail under the rules of logistics."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.decisions import Option, warn
from maproom.engine.errors import Bar
from maproom.engine.prompts import Prompt
from maproom.games.global_war.combat.profile import Profile, Setting
from maproom.games.global_war.economy.product import one_off_each_stage
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.movement.land import way_in
from maproom.games.global_war.movement.legs import moves_left
from maproom.games.global_war.powers.once import is_in_force, is_spent, power_order
from maproom.games.global_war.state import NON_COMBAT_MOVEMENT, PRODUCTION, Facility
from maproom.games.global_war.war import War
from maproom.systems.zone_war.plans import ATTACK, Entry, Plans
from maproom.systems.zone_war.routes import distances
from maproom.systems.zone_war.units import Unit

RULES = Hooks()

MILITIA_ATTACK = 1


def _is_at_war(war: War, nation: str) -> bool:
    return nation == "ussr" and war.relations.fights_a_major(nation)


@RULES.orders
def soviet_orders(war: War, nation: str) -> Iterable[Prompt]:
    if nation != "ussr":
        return
    if war.state.phase == PRODUCTION and _is_at_war(war, nation) and not is_spent(war, "total-war"):
        yield power_order(war, nation, "total-war", "Total war", "Units cost 1 less this turn.")
    if war.state.phase == NON_COMBAT_MOVEMENT and _is_at_war(war, nation):
        yield from _scorched_earth(war)


@RULES.cost
def total_war(war: War, nation: str, kind: str, cost: tuple[int, ...]) -> tuple[int, ...]:
    if nation == "ussr" and kind in war.data.units and is_in_force(war, "total-war"):
        return one_off_each_stage(cost)
    return cost


@RULES.may_attack
def militia_may_attack(war: War, unit: Unit) -> bool:
    return unit.kind == "militia" and _is_at_war(war, unit.nation)


@RULES.plans
def one_militia_for_each_regular(war: War, origin: str, units: list[Unit], plans: Plans) -> None:
    if not any(militia_may_attack(war, unit) for unit in units):
        return
    for to, plan in plans.items():
        if plan.entry.attack:
            force = [*plan.units, *(unit for unit in war.state.at(to) if ATTACK in unit.did)]
            troops = [unit.kind for unit in force if war.realm(unit) == "land"]
            regulars = len(troops) - troops.count("militia")
            if (surplus := troops.count("militia") - regulars) > 0:
                plan.leave_out([unit for unit in plan.units if unit.kind == "militia"][-surplus:])


@RULES.refusal
def too_many_militia(war: War, unit: Unit, origin: str, to: str) -> Bar | None:
    if militia_may_attack(war, unit) and to in war.map.by_land[origin]:
        way = way_in(war, unit, origin, to)
        if isinstance(way, Entry) and way.attack:
            return Bar("One militia may attack for each other land unit.", "GW-total-war")
    return None


@RULES.profile
def militia_attack_value(war: War, setting: Setting, unit: Unit, profile: Profile) -> None:
    if profile.attacking and militia_may_attack(war, unit):
        profile.value = max(profile.value, MILITIA_ATTACK)


def _scorched_earth(war: War) -> Iterable[Prompt]:
    """Offered where it can matter: within two zones of the enemy."""
    enemies = war.relations.enemies("ussr")
    near = distances(war.state.zones_of(*enemies), war.map.by_land, most=2)
    options = [
        _demolition(war, zone, each)
        for zone in war.map.home("ussr")
        if zone in near and war.owner(zone) == "ussr"
        for each in war.facilities(zone)
    ]
    if options:
        ask = war.ask("ussr", "demolish", "Demolish a facility", "GW-scorched-earth")
        yield ask.choose(options, partial(_demolish, war))


def _demolition(war: War, zone: str, facility: Facility) -> Option:
    name = war.data.facilities[facility.kind].name
    label = f"{name.capitalize()} in {war.place(zone)}"
    warning = warn("Giving up your own pieces", f"Destroy the {name}?")
    return Option(f"{zone}:{facility.id}", label, zone=zone, confirm=warning)


def _demolish(war: War, choice: str) -> None:
    zone, number = choice.split(":")
    facility = war.facility(zone, int(number))
    war.refit(zone, facility, None)
    name = war.data.facilities[facility.kind].name
    text = f"The USSR demolishes the {name} in {war.place(zone)}."
    war.log(text, "GW-scorched-earth", nation="ussr", zone=zone)


@RULES.orders
def fly_arms_to_the_ccp(war: War, nation: str) -> Iterable[Prompt]:
    if nation != "ussr" or war.state.phase != NON_COMBAT_MOVEMENT:
        return
    idle = [
        (zone, unit)
        for zone, unit in war.state.units_of("ussr")
        if unit.left is None and "ferry" in war.type(unit).traits
    ]
    if idle:
        base, plane = idle[0]
        reach = distances([base], war.map.by_air, most=moves_left(war, plane, base) // 2)
        options = [
            Option(zone, war.place(zone), zone=zone)
            for zone in war.state.zones_of("ccp")
            if zone in reach and _ccp_militia(war, zone)
        ]
        if options:
            hint = "An idle air transport turns one CCP militia into infantry."
            ask = war.ask("ussr", "arms-flight", "Fly arms to the CCP", "GW-arms-flight", hint)
            yield ask.choose(options, partial(_deliver_arms, war, base, plane))


def _ccp_militia(war: War, zone: str) -> list[Unit]:
    return [u for u in war.state.at(zone) if (u.nation, u.kind) == ("ccp", "militia")]


def _deliver_arms(war: War, base: str, plane: Unit, zone: str) -> None:
    war.state.change(base, [plane], left=0)
    war.state.change(zone, _ccp_militia(war, zone)[:1], kind="infantry")
    text = f"Soviet arms turn a CCP militia in {war.place(zone)} into infantry."
    war.log(text, "GW-arms-flight", nation="ussr", zone=zone, path=(base, zone))
