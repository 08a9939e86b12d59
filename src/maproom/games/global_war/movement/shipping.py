"""Troops at sea: boarding, landing, and whole ferry trips in one move."""

from collections.abc import Iterable

from maproom.engine.errors import Bar
from maproom.games.global_war.marks import ASSAULT, DONE, LANDING, UNLOADED
from maproom.games.global_war.movement.land import suits_the_phase, way_in, ways_in
from maproom.games.global_war.movement.legs import fence_for, is_combat_move, moves_left
from maproom.games.global_war.movement.sea import is_contested, voyages
from maproom.games.global_war.war import War
from maproom.systems.zone_war.plans import ATTACK, PEACEFUL, Entry, Leg, Plan, Plans, alike
from maproom.systems.zone_war.routes import Path
from maproom.systems.zone_war.units import Unit

TRANSPORT_ROOM = 2
Load = tuple[Unit, list[Unit]]
"""A ship, and troops that it carries."""


def holds(war: War, ship: Unit, cargo: list[Unit]) -> bool:
    if war.type(ship).group != "transport":
        return bool(war.hooks.holds.first(war, ship, cargo))
    heavy = sum(war.type(unit).group != "infantry" for unit in cargo)
    return len(cargo) <= TRANSPORT_ROOM and heavy <= 1


def may_board(war: War, unit: Unit) -> bool:
    return unit.left is None and "militia" not in war.type(unit).traits


def stow(war: War, sea: str, troops: Iterable[Unit], ships: Iterable[Unit]) -> list[Load]:
    """Fill the ships in turn, heavy equipment first."""
    waiting = sorted(troops, key=lambda unit: war.type(unit).group == "infantry")
    loads = []
    for ship in ships:
        aboard, force = war.state.cargo(sea, ship), war.relations.force(ship.nation)
        taken: list[Unit] = []
        no_room_for = set()
        for unit in waiting:
            if unit.nation in force and unit.kind not in no_room_for:
                if holds(war, ship, [*aboard, *taken, unit]):
                    taken.append(unit)
                else:
                    no_room_for.add(unit.kind)
        if taken:
            loads.append((ship, taken))
            gone = {unit.id for unit in taken}
            waiting = [unit for unit in waiting if unit.id not in gone]
    return loads


def ships_for_hire(war: War, sea: str, nation: str) -> list[Unit]:
    """Those that may still take on troops, transports first."""
    if war.blocked(sea, nation):
        return []
    force = war.relations.force(nation)
    ships = [
        unit
        for unit in war.state.at(sea)
        if unit.nation in force and war.realm(unit) == "sea"
        if {DONE, ATTACK, UNLOADED}.isdisjoint(unit.did)
    ]
    return sorted(ships, key=lambda ship: war.type(ship).group != "transport")


def _boarding(origin: str, sea: str, loads: list[Load], quiet: bool) -> list[Leg]:
    return [
        Leg(troops, (origin, sea), 0, "GW-transport", aboard=(ship.id,) * len(troops), quiet=quiet)
        for ship, troops in loads
    ]


def plan_embarking(war: War, origin: str, units: list[Unit], plans: Plans) -> None:
    """Board ships next door, or ride them to any shore that cannot be reached overland."""
    troops = [unit for unit in units if may_board(war, unit)]
    if not troops:
        return
    overland = set(plans)
    for sea in war.map.coast[origin]:
        free = [unit for unit in troops if not fence_for(war, unit)(origin, sea)]
        ships = ships_for_hire(war, sea, troops[0].nation)
        ships = [ship for ship in ships if stow(war, sea, free, [ship])]
        if not ships:
            continue
        boarding = _boarding(origin, sea, stow(war, sea, free, ships), quiet=False)
        plans[sea] = Plan(PEACEFUL, (origin, sea), boarding, "Board")
        reach = {ship.id: _reach(war, sea, ship, free) for ship in ships}
        for shore, offshore, way, admitted in _shores(war, free, reach.values()):
            if shore == origin or shore in overland:
                continue
            able = [ship for ship in ships if offshore in reach[ship.id]]
            loads = stow(war, sea, admitted, able)
            if sum(len(load) for _, load in loads) > _carried(war, plans.get(shore)):
                paths = {ship.id: reach[ship.id][offshore] for ship, _ in loads}
                legs = _boarding(origin, sea, loads, quiet=True)
                legs += _landing(war, loads, paths, shore, way)
                path = (origin, *paths[loads[0][0].id], shore)
                plans[shore] = Plan(way, path, legs, _note(war, loads, way))


def plan_landings(war: War, sea: str, units: list[Unit], plans: Plans) -> None:
    """Put cargo ashore, sailing first if need be. Other ships picked up with it go along."""
    cargo = [unit for unit in units if unit.aboard]
    carriers = [ship for ship in war.state.at(sea) if any(u.aboard == ship.id for u in cargo)]
    carriers = [ship for ship in carriers if DONE not in ship.did]
    if not carriers:
        return
    reach = {ship.id: _reach(war, sea, ship, []) for ship in carriers}
    for shore, offshore, way, admitted in _shores(war, cargo, reach.values()):
        loads = [
            (ship, load)
            for ship in carriers
            if offshore in reach[ship.id] and (load := [u for u in admitted if u.aboard == ship.id])
        ]
        if sum(len(load) for _, load in loads) > _carried(war, plans.get(shore)):
            paths = {ship.id: reach[ship.id][offshore] for ship, _ in loads}
            legs = _landing(war, loads, paths, shore, way)
            if offshore != sea and offshore in plans:
                legs += _escort(plans[offshore], paths)
            plans[shore] = Plan(way, (*paths[loads[0][0].id], shore), legs, _note(war, loads, way))


def _escort(voyage: Plan, carriers: Iterable[int]) -> list[Leg]:
    gone = set(carriers)
    legs = (leg._replace(units=[u for u in leg.units if u.id not in gone]) for leg in voyage.legs)
    return [leg for leg in legs if leg.units]


def _carried(war: War, plan: Plan | None) -> int:
    return len({unit.id for unit in plan.units if war.realm(unit) == "land"}) if plan else 0


def _reach(war: War, sea: str, ship: Unit, boarding: list[Unit]) -> dict[str, Path]:
    """The seas from which a ship could unload. A blocked one will do if it is being fought for."""
    moves = 0 if ATTACK in ship.did else moves_left(war, ship, sea)
    if boarding and war.type(ship).group != "transport":
        moves -= 1
    return {
        to: path
        for to, path in voyages(war, ship, sea, moves).items()
        if not war.blocked(to, ship.nation)
        or (is_combat_move(war) and is_contested(war, ship.nation, to))
    }


def _shores(
    war: War, troops: list[Unit], reaches: Iterable[dict[str, Path]]
) -> Iterable[tuple[str, str, Entry, list[Unit]]]:
    """Each shore open to the first of the troops, its sea, the way in, and all who may land."""
    groups = alike(troops)
    ways = [ways_in(war, group[0]) for group in groups]

    for sea in dict.fromkeys(sea for reach in reaches for sea in reach):
        for shore in war.map.coast[sea]:
            landings = (_past_the_reef(war, each(sea, shore), sea, shore) for each in ways)
            if isinstance(way := next(landings), Entry) and suits_the_phase(war, way):
                others = zip(groups[1:], landings, strict=True)
                barred = {u.id for group, own in others if isinstance(own, Bar) for u in group}
                yield shore, sea, way, [unit for unit in troops if unit.id not in barred]


def landing_way(war: War, unit: Unit, sea: str, shore: str) -> Entry | Bar:
    return _past_the_reef(war, way_in(war, unit, sea, shore), sea, shore)


def _past_the_reef(war: War, way: Entry | Bar, sea: str, shore: str) -> Entry | Bar:
    if isinstance(way, Entry) and way.attack and sea in war.data.reefs.get(shore, ()):
        return Bar(f"The reef forbids a landing from {war.place(sea)}.", "GW-landing")
    return way


def _landing(
    war: War, loads: list[Load], paths: dict[int, Path], shore: str, way: Entry
) -> list[Leg]:
    legs = []
    for ship, troops in loads:
        path = paths[ship.id]
        fights = war.blocked(path[-1], ship.nation) and len(path) > 1
        deeds: tuple[str, ...] = (UNLOADED, ATTACK) if fights else (UNLOADED,)
        legs.append(Leg([ship], path, 0, "GW-transport", deeds, quiet=len(path) == 1))
        if way.attack:
            # Landing troops stay aboard, and share their ship's fate, until the battle begins.
            deeds, aboard = (ATTACK, LANDING), (ship.id,) * len(troops)
            if "assault" in war.type(ship).traits:
                deeds += (ASSAULT,)
            legs.append(Leg(troops, (path[-1], shore), 0, "GW-landing", deeds, aboard))
        else:
            legs.append(Leg(troops, (path[-1], shore), 0, "GW-transport"))
    return legs


def _note(war: War, loads: list[Load], way: Entry) -> str:
    if not way.attack:
        return "By sea"
    infantry = any(war.type(unit).group == "infantry" for _, load in loads for unit in load)
    return "Landing" if infantry else "Landing: against defenders, infantry must lead the way"
