"""Moving by rail and river: further destinations of the non-combat move."""

from collections.abc import Callable, Iterable

from maproom.engine.errors import Bar
from maproom.engine.wording import counted
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.logistics.railways import running
from maproom.games.global_war.logistics.values import values
from maproom.games.global_war.movement.land import ways_in
from maproom.games.global_war.movement.legs import moves_left
from maproom.games.global_war.state import NON_COMBAT_MOVEMENT
from maproom.games.global_war.war import War
from maproom.systems.zone_war.plans import PEACEFUL, Leg, Plan, Plans, alike
from maproom.systems.zone_war.routes import Gate, Path, explore
from maproom.systems.zone_war.units import Unit

RULES = Hooks()

RULE = "GW-rail"
ANY_DISTANCE = 99


def rail_allowances(war: War, nation: str) -> dict[str, int]:
    """The units that it may rail in each region in a turn."""
    extra = war.perk(nation, "rail") + war.has(nation, "logistics")
    african = war.perk(nation, "african-rail")
    return {
        region: points + extra + african * (region == "africa")
        for region, points in values(war).rail.items()
    }


def rail_left(war: War) -> dict[str, int]:
    allowances = rail_allowances(war, war.leader)
    return {region: points - war.used(f"rail:{region}") for region, points in allowances.items()}


def regions_on(war: War, path: Path) -> Iterable[str]:
    return dict.fromkeys(war.data.zones[zone].region for zone in path)


def spend_rail(war: War, path: Path, points: int) -> None:
    for region in regions_on(war, path):
        war.use(f"rail:{region}", points)


def journeys(
    war: War, origin: str, admits: Callable[[str, str], bool], points: int = 1
) -> dict[str, Path]:
    """Where a load can be taken with the allowances that are left."""
    zones, rivers, left = war.data.zones, war.map.waterways, rail_left(war)
    if left.get(zones[origin].region, 0) < points or origin in war.state.taken:
        return {}
    tracks, any_gauge = running(war, war.map.railways), war.has(war.leader, "logistics")
    cut = set(war.hooks.cuts_supply.gather(war, war.leader))

    def gate(here: str, there: str) -> Gate:
        if left.get(zones[there].region, 0) < points or not admits(here, there):
            return Gate.SHUT
        if there in cut:
            return Gate.HALT
        same = zones[here].broad_gauge == zones[there].broad_gauge
        return Gate.OPEN if same or any_gauge or there in rivers[here] else Gate.HALT

    lines = {zone: tracks[zone] + rivers[zone] for zone in war.state.owners}
    paths = explore(origin, ANY_DISTANCE, lines, gate)
    del paths[origin]
    return paths


def _admits(war: War, unit: Unit) -> Callable[[str, str], bool]:
    way = ways_in(war, unit)
    return lambda here, there: way(here, there) is PEACEFUL


@RULES.plans
def by_rail(war: War, origin: str, units: list[Unit], plans: Plans) -> None:
    if war.state.phase != NON_COMBAT_MOVEMENT or origin in war.map.seas:
        return
    troops = [unit for unit in units if unit.left is None and war.realm(unit) == "land"]
    left, trains = rail_left(war), Plans()
    for group in sorted(alike(troops), key=lambda group: -war.type(group[0]).price):
        for to, path in journeys(war, origin, _admits(war, group[0])).items():
            marching = plans[to].units if to in plans and not _sails(plans[to]) else []
            train = trains.setdefault(to, Plan(PEACEFUL, path))
            room = min(left[region] for region in regions_on(war, path))
            waiting = [unit for unit in group if unit not in marching]
            if going := waiting[: max(0, room - len(train.units))]:
                train.legs.append(Leg(going, path, 0, RULE))
                train.note = f"By rail: {len(train.units)} of your {counted(room, 'point')}"
    for to, train in trains.items():
        if train.legs:
            plans[to] = _combined(war, train, plans[to]) if to in plans else train


@RULES.refusal
def no_train(war: War, unit: Unit, origin: str, to: str) -> Bar | None:
    """Where a line runs to a zone that is too far to march, it is the train that is lacking."""
    if war.state.phase != NON_COMBAT_MOVEMENT or war.realm(unit) != "land" or unit.aboard:
        return None
    path = journeys(war, origin, _admits(war, unit), points=0).get(to)
    if path is None or len(path) - 1 <= moves_left(war, unit, origin):
        return None
    if unit.left is not None:
        return Bar("Only units that have not moved can go by rail.", RULE)
    left = rail_left(war)
    region = min(regions_on(war, path), key=lambda each: left.get(each, 0))
    points = counted(left[region], "rail point") if left.get(region) else "no rail points"
    far = f"{war.place(to)} is {len(path) - 1} zones away by rail"
    return Bar(f"{far}, and you have {points} left in {region_name(region)}.", RULE)


def region_name(region: str) -> str:
    return "USSR" if region == "ussr" else region.replace("-", " ").title()


def _sails(plan: Plan) -> bool:
    return any(leg.rule == "GW-transport" for leg in plan.legs)


def _combined(war: War, train: Plan, usual: Plan) -> Plan:
    """The train takes those who cannot march there, or replaces a ship that takes no more."""
    if not _sails(usual):
        return Plan(usual.entry, usual.path, usual.legs + train.legs, train.note)
    realms = {unit.id: war.realm(unit) for unit in usual.units}
    troops = sum(realm == "land" for realm in realms.values())
    return train if len(train.units) >= troops and "air" not in realms.values() else usual


@RULES.moved
def pay_the_fare(war: War, leg: Leg) -> None:
    if leg.rule == RULE:
        spend_rail(war, leg.path, len(leg.units))


@RULES.supply_reach
def improved_supply(war: War, nation: str, reach: int) -> int:
    return reach + war.has(nation, "logistics")
