"""Carrying troops by sea. In an assault they stay aboard until the sea is won."""

from maproom.games.axis_allies.deeds import BOARDED, BOUND, DONE, bound_for
from maproom.games.axis_allies.movement.frontiers import (
    is_combat_move,
    is_target,
    march_bar,
    out_of_bounds,
)
from maproom.games.axis_allies.movement.land import peaceful_entry
from maproom.games.axis_allies.movement.sea import blockers, sail, voyages
from maproom.games.axis_allies.war import War
from maproom.systems.zone_war.plans import ATTACK, HOSTILE, PEACEFUL, Leg, Plan, Plans
from maproom.systems.zone_war.routes import Path
from maproom.systems.zone_war.units import Unit

Trip = tuple[Unit, Path]
"""A transport, and its way from where it lies to where it unloads."""


def may_load_in(war: War, nation: str, sea: str) -> bool:
    """Ships that became enemies only this turn do not prevent it."""
    fresh = is_combat_move(war)
    return all(fresh and war.used(f"war:{ship.nation}") for ship in blockers(war, nation, sea))


def transports_beside(war: War, nation: str, coast: str) -> list[tuple[Unit, str]]:
    """One's own come first."""
    found = [
        (ship, sea)
        for sea in war.atlas.waters[coast]
        for ship in war.state.at(sea)
        if war.kind(ship).hold and ship.nation in war.friends(nation)
        if DONE not in ship.did and may_load_in(war, nation, sea)
        if not out_of_bounds(war, nation, sea)
    ]
    return sorted(found, key=lambda each: each[0].nation != nation)


def room_in(war: War, ship: Unit, sea: str) -> int:
    """What it has put ashore in this phase was aboard at the same time."""
    cargo = sum(war.kind(unit).size for unit in war.state.cargo(sea, ship))
    return war.kind(ship).hold - cargo - war.used(f"unloaded:{ship.id}")


def _stow(war: War, troops: list[Unit], trips: list[Trip]) -> list[tuple[Trip, list[Unit]]]:
    waiting, loads = sorted(troops, key=lambda unit: -war.kind(unit).size), []
    for ship, path in trips:
        room, load = room_in(war, ship, path[0]), []
        for unit in list(waiting):
            if war.kind(unit).size <= room:
                room -= war.kind(unit).size
                waiting.remove(unit)
                load.append(unit)
        if load:
            loads.append(((ship, path), load))
    return loads


def _landings(war: War, nation: str, ship: Unit, sea: str) -> dict[str, Path]:
    """The coasts on which a transport could unload, each by the safest and shortest way."""
    if coast := bound_for(ship):
        return {coast: (sea,)}
    combat, paths = is_combat_move(war), {sea: (sea,)}
    fixed = ship.nation != nation or ATTACK in ship.did
    ways = paths if fixed else voyages(war, ship, sea, combat=combat)
    found: dict[str, Path] = {}
    for end in sorted(ways, key=lambda end: bool(blockers(war, nation, end))):
        if combat or not blockers(war, nation, end):
            for coast in war.atlas.lands[end]:
                if not combat or is_target(war, nation, coast):
                    found.setdefault(coast, ways[end])
    return found


def plan_embarking(war: War, origin: str, troops: list[Unit], plans: Plans) -> None:
    """Boarding, and whole trips from coast to coast."""
    troops = [unit for unit in troops if war.kind(unit).size and unit.left is None]
    if not troops:
        return
    nation = troops[0].nation
    berths: dict[str, list[Trip]] = {}
    trips: dict[str, list[Trip]] = {}
    for ship, sea in transports_beside(war, nation, origin):
        own = ship.nation == nation
        landings = _landings(war, nation, ship, sea) if own else {}
        if not bound_for(ship) and (landings or not is_combat_move(war)):
            berths.setdefault(sea, []).append((ship, (sea,)))
        for coast, path in landings.items():
            if coast != origin and coast not in plans:
                trips.setdefault(coast, []).append((ship, path))
    for sea, ships in berths.items():
        legs = [
            Leg(load, (origin, sea), 0, "AA-transport", (BOARDED,), (ship.id,) * len(load))
            for (ship, _), load in _stow(war, troops, ships)
        ]
        if legs:
            plans[sea] = Plan(PEACEFUL, (origin, sea), legs, "Board")
    for coast, ships in trips.items():
        able = [unit for unit in troops if not march_bar(war, unit, coast)]
        ships.sort(key=lambda trip: (not bound_for(trip[0]), len(trip[1])))
        for trip, load in _stow(war, able, ships):
            _add_trip(war, origin, trip, load, coast, plans)


def plan_landings(war: War, sea: str, troops: list[Unit], plans: Plans) -> None:
    for ship in war.state.at(sea) if troops else ():
        cargo = [unit for unit in troops if unit.aboard == ship.id]
        if cargo and DONE not in ship.did:
            for coast, path in _landings(war, cargo[0].nation, ship, sea).items():
                if load := [unit for unit in cargo if may_go_ashore(war, unit, ship, coast)]:
                    _add_trip(war, sea, (ship, path), load, coast, plans)


def may_go_ashore(war: War, unit: Unit, ship: Unit, coast: str) -> bool:
    waits = ship.nation != unit.nation and BOARDED in unit.did
    return not waits and not march_bar(war, unit, coast)


def _add_trip(
    war: War, origin: str, trip: Trip, load: list[Unit], coast: str, plans: Plans
) -> None:
    (ship, path), nation = trip, load[0].nation
    sea, bound = path[-1], BOUND + coast
    boarding = not load[0].aboard
    way: Path = (origin, *path) if boarding else (sea,)
    whole = (origin, *path, coast) if boarding else (*path, coast)
    if is_combat_move(war):
        battle = (ATTACK,) * bool(blockers(war, nation, sea) and ship.nation == nation)
        deeds = (bound, *(BOARDED,) * boarding)
        legs = [
            sail(war, [ship], path, bound, *battle),
            Leg(load, way, 0, "AA-assault", deeds, (ship.id,) * len(load)),
        ]
        plan = plans.setdefault(coast, Plan(HOSTILE, whole, note="Amphibious assault"))
        if battle:
            plan.note = f"Amphibious assault, after a battle in {war.place(sea)}"
    else:
        legs = [
            sail(war, [ship], path, bound),
            Leg(load, (*way, coast), 0, "AA-transport", (DONE,), uses=f"unloaded:{ship.id}"),
        ]
        plan = plans.setdefault(coast, Plan(PEACEFUL, whole, note="By sea"))
        plan.entry = peaceful_entry(war, nation, coast, [*plan.units, *load])
    plan.legs += [legs[0]._replace(left=0, quiet=True), legs[1]]
