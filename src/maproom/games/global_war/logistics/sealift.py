"""Sealift: a transport's long voyage from a harbour to a friendly port."""

from functools import cache

from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.logistics.interdiction import lies_in_wait
from maproom.games.global_war.logistics.values import values
from maproom.games.global_war.marks import DONE
from maproom.games.global_war.movement.land import way_in
from maproom.games.global_war.movement.legs import fence_for
from maproom.games.global_war.movement.sea import has_base, sea_fence
from maproom.games.global_war.movement.shipping import Load, may_board, stow
from maproom.games.global_war.state import NON_COMBAT_MOVEMENT
from maproom.games.global_war.war import War
from maproom.systems.zone_war.plans import PEACEFUL, Leg, Plan, Plans
from maproom.systems.zone_war.routes import Gate, Path, explore
from maproom.systems.zone_war.units import Unit

RULES = Hooks()

RULE = "GW-sealift"


def sealift_points(war: War, nation: str) -> int:
    lead = war.relations.head(nation)
    printed = war.data.nations[lead].sealift if lead in war.relations.majors else 0
    return printed + war.perk(nation, "sealift") + 2 * war.has(nation, "logistics")


def sealift_range(war: War, nation: str) -> int:
    return values(war).sealift_range + war.has(nation, "logistics")


def sealift_left(war: War) -> int:
    return sealift_points(war, war.leader) - war.used("sealift")


def _idle_transports(war: War, units: list[Unit]) -> list[Unit]:
    return [
        unit
        for unit in units
        if war.type(unit).group == "transport" and unit.nation in war.state.active
        if unit.left is None and not unit.did
    ]


def _is_clear(war: War, nation: str, sea: str) -> bool:
    enemies = war.relations.enemies(nation)
    lurking = any(unit.nation in enemies and lies_in_wait(war, unit) for unit in war.state.at(sea))
    return sea in war.state.supplied and not lurking and not war.blocked(sea, nation)


def _ports(war: War, ship: Unit, origin: str) -> list[tuple[str, Path]]:
    """Each friendly port in range, with the voyage to its sea."""
    clear = cache(lambda sea: _is_clear(war, ship.nation, sea))
    if not clear(origin) or not has_base(war, ship.nation, origin, "harbour"):
        return []
    fence = sea_fence(war, ship)

    def gate(here: str, there: str) -> Gate:
        return Gate.OPEN if clear(there) and not fence(here, there) else Gate.SHUT

    friends = war.relations.friends(ship.nation)
    voyages = explore(origin, sealift_range(war, ship.nation), war.map.by_sea, gate)
    return [
        (shore, path)
        for sea, path in voyages.items()
        for shore in war.map.coast[sea]
        if sea != origin and war.owner(shore) in friends and shore not in war.state.taken
        if war.opens_on(shore, "port", sea)
    ]


def _affordable(war: War, sea: str, loads: list[Load], boarding: bool) -> list[Load]:
    """A transport costs a point, and so does each unit in it."""
    left, afforded = sealift_left(war), []
    for ship, troops in loads:
        spare = left - 1 - len(war.state.cargo(sea, ship))
        going = troops[: max(0, spare)] if boarding else troops
        if spare >= 0 and (going or not boarding):
            afforded.append((ship, going))
            left = spare - len(going) * boarding
    return afforded


def _plan(war: War, origin: str, loads: list[Load], voyage: Path, shore: str = "") -> Plan:
    sea, boarding = voyage[0], origin != voyage[0]
    legs = [
        Leg(troops, (origin, sea), 0, RULE, aboard=(ship.id,) * len(troops), quiet=True)
        for ship, troops in loads
        if boarding
    ]
    ships, troops = [ship for ship, _ in loads], [unit for _, load in loads for unit in load]
    legs.append(Leg(ships, voyage, 0, RULE, (DONE,)))
    if shore:
        legs.append(Leg(troops, (voyage[-1], shore), 0, RULE, (DONE,)))
    aboard = sum(len(war.state.cargo(sea, ship)) for ship in ships)
    points = len(ships) + aboard + len(troops) * boarding
    path = tuple(dict.fromkeys(filter(None, (origin, *voyage, shore))))
    return Plan(PEACEFUL, path, legs, f"By sealift: {points} of your {sealift_left(war)} points")


def _admitted(war: War, troops: list[Unit], voyage: Path, shore: str) -> list[Unit]:
    return [unit for unit in troops if way_in(war, unit, voyage[-1], shore) is PEACEFUL]


@RULES.plans
def by_sealift(war: War, origin: str, units: list[Unit], plans: Plans) -> None:
    if war.state.phase == NON_COMBAT_MOVEMENT and sealift_left(war) > 0:
        plan = _from_the_sea if origin in war.map.seas else _from_the_quay
        plan(war, origin, units, plans)


def _from_the_quay(war: War, origin: str, units: list[Unit], plans: Plans) -> None:
    troops = [unit for unit in units if war.realm(unit) == "land" and may_board(war, unit)]
    for sea in (sea for harbour in war.working(origin, "harbour") for sea in harbour.seas):
        ships = _idle_transports(war, list(war.state.at(sea)))
        free = [unit for unit in troops if not fence_for(war, unit)(origin, sea)]
        if not ships or not free:
            continue
        for shore, voyage in _ports(war, ships[0], sea):
            if shore not in plans and shore != origin:
                stowed = stow(war, sea, _admitted(war, free, voyage, shore), ships)
                if loads := _affordable(war, sea, stowed, boarding=True):
                    plans[shore] = _plan(war, origin, loads, voyage, shore)


def _from_the_sea(war: War, sea: str, units: list[Unit], plans: Plans) -> None:
    picked = {id for unit in units for id in (unit.id, unit.aboard)}
    ships = _idle_transports(war, [unit for unit in war.state.at(sea) if unit.id in picked])
    if not ships:
        return
    for shore, voyage in _ports(war, ships[0], sea):
        landing = _admitted(war, [unit for unit in units if unit.aboard], voyage, shore)
        stowed = [(ship, [unit for unit in landing if unit.aboard == ship.id]) for ship in ships]
        if voyage[-1] not in plans and (loads := _affordable(war, sea, stowed, boarding=False)):
            plans[voyage[-1]] = _plan(war, sea, loads, voyage)
        laden = _affordable(war, sea, [load for load in stowed if load[1]], boarding=False)
        if shore not in plans and laden:
            plans[shore] = _plan(war, sea, laden, voyage, shore)


@RULES.moved
def spend_sealift(war: War, leg: Leg) -> None:
    if leg.rule == RULE and war.realm(leg.units[0]) == "sea":
        war.use("sealift", sum(1 + len(war.state.cargo(leg.path[-1], ship)) for ship in leg.units))
