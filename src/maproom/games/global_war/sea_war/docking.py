"""Ships in harbour and submarines in their base: going in, the sailors ashore, and capture."""

from msgspec.structs import replace

from maproom.engine.state import Record
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.marks import DOCKED, DONE, IDLE, RAIDING, SCRAMBLED
from maproom.games.global_war.movement.legs import moves_left
from maproom.games.global_war.movement.missions import mission
from maproom.games.global_war.sea_war.berths import Berths, berth_of, dock, docked_in, undock
from maproom.games.global_war.sea_war.values import values
from maproom.games.global_war.state import COMBAT, NON_COMBAT_MOVEMENT
from maproom.games.global_war.war import War
from maproom.systems.zone_war.plans import ATTACK, Leg, Plans, alike
from maproom.systems.zone_war.units import Unit

RULES = Hooks()

RULE = "GW-docking"
SAILORS = "sailors"
DOCK = "dock:"
"""With the harbour's zone, the deed of a ship that goes into dock."""


class Crews(Record, tag="gw.crews-ashore"):
    lent: dict[str, int] = {}
    """The ship of each militia that is sailors, by the militia's id."""


@RULES.absent
def is_in_dock(war: War, unit: Unit) -> bool:
    return DOCKED in unit.marks and SCRAMBLED not in unit.did


@RULES.stays
def has_no_crew(war: War, unit: Unit) -> bool:
    return IDLE in unit.marks


def _shelter(war: War, ship: Unit) -> str:
    return "submarine-base" if war.type(ship).group == "submarine" else "harbour"


def has_berth(war: War, ship: Unit, sea: str, zone: str) -> bool:
    friendly = war.owner(zone) in war.relations.friends(ship.nation) and zone not in war.state.taken
    return friendly and war.opens_on(zone, _shelter(war, ship), sea)


def _is_empty(war: War, ship: Unit, origin: str, sea: str) -> bool:
    if war.type(ship).deck:
        force, near = war.relations.force(ship.nation), {*war.state.at(origin), *war.state.at(sea)}
        return not any(u.nation in force and war.realm(u) == "air" and not u.marks for u in near)
    return RAIDING not in ship.marks and not war.state.cargo(origin, ship)


@RULES.plans
def dock_or_put_to_sea(war: War, origin: str, units: list[Unit], plans: Plans) -> None:
    """A harbour's land zone is a destination for ships, and their own sea for those in dock."""
    if origin not in war.map.seas:
        return
    ships = [unit for unit in units if war.realm(unit) == "sea"]
    if (docked := [ship for ship in ships if DOCKED in ship.marks]) and origin not in plans:
        legs = [
            Leg(group, (origin,), moves_left(war, group[0], origin), RULE)
            for group in alike(docked)
        ]
        plans[origin] = mission(war, (origin,), legs, "Put to sea", "out into", attack=False)
    if war.state.phase != NON_COMBAT_MOVEMENT or not ships:
        return
    voyages = {origin: [Leg([s for s in ships if s not in docked], (origin,), 0, RULE)]}
    voyages |= {to: plan.legs for to, plan in plans.items() if to in war.map.seas and to != origin}
    for sea, legs in voyages.items():
        for zone in war.map.coast[sea]:
            if zone in plans or not war.facilities(zone):
                continue
            going = [
                Leg(able, leg.path, 0, RULE, (DONE, DOCK + zone))
                for leg in legs
                if (able := _able_to_dock(war, leg, zone))
            ]
            if going:
                path = (*going[0].path, zone)
                plans[zone] = mission(war, path, going, "Dock", "into dock in", attack=False)


def _able_to_dock(war: War, leg: Leg, zone: str) -> list[Unit]:
    origin, sea = leg.path[0], leg.path[-1]
    return [
        ship
        for ship in leg.units
        if war.realm(ship) == "sea" and has_berth(war, ship, sea, zone)
        if _is_empty(war, ship, origin, sea)
    ]


@RULES.moved
def tie_up_or_cast_off(war: War, leg: Leg) -> None:
    sea = leg.path[-1]
    if zone := next((deed.removeprefix(DOCK) for deed in leg.deeds if deed.startswith(DOCK)), ""):
        dock(war, sea, zone, leg.units)
    elif leg.aboard or any(DOCKED in unit.marks for unit in leg.units):
        stirred = {*leg.aboard, *(unit.id for unit in leg.units)}
        undock(war, sea, [u for u in war.state.at(sea) if u.id in stirred and DOCKED in u.marks])


@RULES.moved
def sailors_come_ashore(war: War, leg: Leg) -> None:
    """As soon as the attack is declared, so that its odds count them."""
    zone = leg.path[-1]
    if ATTACK not in leg.deeds or zone in war.map.seas:
        return
    foes, lenders = war.foes(zone, leg.units[0].nation), values(war).lend_militia
    for _, ship in docked_in(war, zone):
        crewed = IDLE not in ship.marks and ship.id not in war.state.read(Crews).lent.values()
        if ship.kind in lenders and ship.nation in foes and crewed:
            (militia,) = war.state.add(zone, "militia", ship.nation)
            war.state.put(zone, [militia.marked(SAILORS)])
            war.state.edit(Crews).lent[str(militia.id)] = ship.id
            text = f"A docked {war.type(ship).name} lends a militia to {war.place(zone)}."
            war.log(text, RULE, nation=ship.nation, zone=zone)


@RULES.units_lost
def a_ship_without_its_sailors_lies_idle(war: War, zone: str, lost: list[Unit]) -> None:
    for militia in (unit for unit in lost if SAILORS in unit.marks):
        lender = war.state.edit(Crews).lent.pop(str(militia.id), 0)
        for sea, ship in docked_in(war, zone):
            if ship.id == lender:
                war.state.put(sea, [ship.marked(IDLE)])


@RULES.at_end_of(COMBAT)
def sailors_go_back(war: War) -> None:
    if war.state.read(Crews).lent:
        war.state.edit(Crews).lent.clear()
        for zone, units in list(war.state.units.items()):
            war.state.remove(zone, [unit for unit in units if SAILORS in unit.marks])


@RULES.captured
def seize_the_harbour(war: War, conqueror: str, zone: str, loser: str) -> None:
    for sea, ship in docked_in(war, zone):
        if ship.nation not in war.foes(zone, conqueror):
            continue
        roll = war.roll(12, at=values(war).seizure, high=True, label="Seizure", nation=conqueror)
        fate = "seized" if roll.hits else "scuttled"
        text = f"The {war.type(ship).name} docked in {war.place(zone)} is {fate}."
        war.log(text, RULE, kind="dice", nation=conqueror, zone=zone, rolls=(roll,))
        if roll.hits:
            prize = replace(ship, nation=conqueror, lender="", marks=(DOCKED,), did=(DONE,))
            war.state.put(sea, [prize])
        else:
            war.destroy(sea, [ship], RULE)


@RULES.turn_ends
def muster_the_harbours(war: War) -> None:
    """Idle ships have their crews again, and a harbour that is no longer friendly is left."""
    if not war.state.read(Berths).harbours:
        return
    kept, movers = {}, war.movers
    for sea, units in list(war.state.units.items()):
        for ship in (unit for unit in units if DOCKED in unit.marks):
            zone = berth_of(war, ship)
            welcome = war.owner(zone) in war.relations.hosts(ship.nation)
            idle = IDLE in ship.marks and welcome and ship.nation not in movers
            war.state.put(sea, [ship.marked(IDLE, idle).marked(DOCKED, welcome)])
            if welcome:
                kept[str(ship.id)] = zone
    war.state.edit(Berths).harbours = kept
