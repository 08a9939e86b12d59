"""Flying, and carrying troops by air."""

from maproom.engine.errors import Bar
from maproom.engine.wording import capitalised
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.marks import PATROL
from maproom.games.global_war.movement.airlift import plan_airlift
from maproom.games.global_war.movement.frontiers import entry, rival_attack
from maproom.games.global_war.movement.legs import fence_for, is_combat_move, moves_left
from maproom.games.global_war.movement.sea import has_targets
from maproom.games.global_war.war import War
from maproom.systems.zone_war.decks import Deck, Flyer, match
from maproom.systems.zone_war.plans import (
    HOSTILE,
    PEACEFUL,
    Entry,
    Leg,
    Plans,
    add_leg,
    alike,
    bound_for,
)
from maproom.systems.zone_war.routes import Gate, Path, distances, explore
from maproom.systems.zone_war.units import Unit

RULES = Hooks()

HOMEWARD = "homeward"
"""The deed of an aircraft whose flight back, after the battles, is being thought through."""


@RULES.movement
def airbase_range(war: War, unit: Unit, zone: str, moves: int) -> int:
    if war.realm(unit) != "air" or zone in war.map.seas or zone not in war.state.supplied:
        return moves
    seaplane = "seaplane" in war.type(unit).traits
    bases = war.working(zone, "airbase") or (seaplane and war.working(zone, "seaplane-base"))
    return moves + bool(bases)


def open_skies(war: War, nation: str) -> frozenset[str]:
    """The nations whose land it may fly over. The seas belong to ""."""
    relations = war.relations
    return relations.hosts(nation).union(relations.enemies(nation), relations.gone, [""])


def flights(war: War, plane: Unit, origin: str, moves: int) -> dict[str, Path]:
    """Where an aircraft can get to. It may come to the edge of closed skies, to attack."""
    skies, owners, fence = open_skies(war, plane.nation), war.state.owners, fence_for(war, plane)

    def gate(here: str, there: str) -> Gate:
        if fence(here, there):
            return Gate.SHUT
        return Gate.OPEN if owners.get(there, "") in skies else Gate.HALT

    return explore(origin, moves, war.map.by_air, gate)


def is_airfield(war: War, nation: str, zone: str) -> bool:
    friendly = war.owner(zone) in war.relations.friends(nation)
    return (friendly or nation in war.state.coholders.get(zone, ())) and zone not in war.state.taken


def decks(war: War, plane: Unit, sea: str) -> int:
    """The places that carriers there have for such an aircraft. A medium bomber needs two."""
    traits, force = war.type(plane).traits, war.relations.force(plane.nation)
    carriers = [
        war.type(u) for u in war.state.at(sea) if u.nation in force and not war.is_absent(u)
    ]
    if "carrier-borne" in traits:
        return sum(carrier.deck for carrier in carriers)
    return sum(c.deck for c in carriers if "heavy" in c.traits) if "medium" in traits else 0


def deck_size(war: War, plane: Unit) -> int:
    return 2 if "medium" in war.type(plane).traits else 1


def deck_room(war: War, plane: Unit, sea: str, ignoring: list[Unit]) -> int:
    """How many such aircraft could still land there."""
    if not (places := decks(war, plane, sea)):
        return 0
    force = war.relations.force(plane.nation)
    parked = sum(
        deck_size(war, unit)
        for unit in war.state.at(sea)
        if unit.nation in force and war.realm(unit) == "air" and unit not in ignoring
        if decks(war, unit, sea) and not war.is_absent(unit) and PATROL not in unit.marks
    )
    return max(0, places - parked) // deck_size(war, plane)


def sorties(war: War, plane: Unit, origin: str) -> dict[str, Leg]:
    """The flights that leave enough movement to reach an airfield or a carrier afterwards."""
    moves = moves_left(war, plane, origin)
    paths = flights(war, plane, origin, moves)
    skies, seas = open_skies(war, plane.nation), war.map.seas
    homes = [
        zone
        for zone in paths
        if (decks(war, plane, zone) if zone in seas else is_airfield(war, plane.nation, zone))
    ]
    home = distances(homes, war.map.by_air, lambda z: z in paths and war.owner(z) in skies, moves)
    legs = {}
    for to, path in paths.items():
        left = moves - len(path) + 1
        back = home.get(to)
        if back is None:
            back = 1 + min((home.get(near, moves) for near in war.map.by_air[to]), default=moves)
        if back <= left:
            legs[to] = Leg([plane], path, left, "GW-move-air")
    return legs


def strike(war: War, plane: Unit, zone: str) -> Entry | Bar:
    """How an aircraft may join a battle in a zone."""
    kind, nation = war.type(plane), plane.nation
    if not kind.attack:
        return Bar(f"The {kind.name} cannot attack. Pick it up with paratroops.", "GW-airborne")
    if "strategic" in kind.traits and (zone in war.map.seas or not _may_carpet_bomb(war, plane)):
        return Bar("Strategic bombers attack only land units, with Heavy Bombers.", "GW-carpet")
    if zone in war.map.seas:
        if not has_targets(war, nation, zone, by_air=True):
            return Bar(f"There is nothing to attack in {war.place(zone)}.", "GW-combat-move")
        return rival_attack(war, nation, zone) or HOSTILE
    if "seaplane" in kind.traits:
        return Bar(f"{capitalised(kind.name)}s take no part in land battles.", "GW-units")
    owner = war.owner(zone)
    if not war.hostile(zone, nation) and (
        owner in war.relations.friends(nation) or all(u.nation != owner for u in war.state.at(zone))
    ):
        return Bar(f"There is nothing to attack in {war.place(zone)}.", "GW-combat-move")
    way = entry(war, nation, zone)
    if isinstance(way, Entry) and not way.attack:
        return Bar("That takes a land unit.", "GW-combat-move")
    return way


def _may_carpet_bomb(war: War, plane: Unit) -> bool:
    return war.has(plane.nation, "heavy-bombers") or bool(war.hooks.may_attack.first(war, plane))


def plan_flights(
    war: War, origin: str, planes: list[Unit], troops: list[Unit], plans: Plans
) -> None:
    if not planes:
        return
    overland = {to for to, plan in plans.items() if any(u in troops for u in plan.units)}
    for group in alike(planes):
        if is_combat_move(war):
            _plan_strikes(war, origin, group, troops, plans)
        else:
            _plan_transfers(war, origin, group, troops, overland, plans)


def _plan_strikes(
    war: War, origin: str, group: list[Unit], troops: list[Unit], plans: Plans
) -> None:
    plane = group[0]
    paratroops = [unit for unit in troops if "airborne" in war.type(unit).traits]
    for to, leg in sorties(war, plane, origin).items():
        if (
            paratroops
            and to not in war.map.seas
            and plan_airlift(war, leg, group, paratroops, plans)
        ):
            continue
        if to in war.state.units and isinstance(way := strike(war, plane, to), Entry):
            going = [unit for unit in bound_for(plans, to) if war.realm(unit) == "air"]
            add_leg(plans, leg._replace(units=landable(war, group, leg, going)), way)


def landable(war: War, group: list[Unit], leg: Leg, going: list[Unit]) -> list[Unit]:
    """As many of a group as could find a deck afterwards, along with all others that need one.

    `going` are the other aircraft that are about to make the same flight.
    """
    plane, origin, to, flown = group[0], leg.path[0], leg.path[-1], len(leg.path) - 1
    if is_airfield(war, plane.nation, origin) and leg.left >= flown:
        return group
    if (newcomer := _flyer(war, plane, to, leg.left)) is None:
        return group
    flyers, carriers = [], []
    for zone, unit in war.state.units_of(*war.relations.force(plane.nation)):
        if war.is_absent(unit) or PATROL in unit.marks or unit in group:
            continue
        if places := war.type(unit).deck:
            carriers.append(Deck(unit, places, {zone: (zone,)}))
        elif war.realm(unit) == "air" and unit in going:
            flyers.append(_flyer(war, unit, to, moves_left(war, unit, zone) - flown))
        elif war.realm(unit) == "air" and (unit.left is not None or zone in war.map.seas):
            flyers.append(_flyer(war, unit, zone, moves_left(war, unit, zone)))
    others = [flyer for flyer in flyers if flyer]
    without = len(match(others, carriers))
    with_group = len(match(others + [newcomer] * len(group), carriers))
    return group[: max(0, with_group - without)]


def _flyer(war: War, plane: Unit, zone: str, moves: int) -> Flyer | None:
    """None if it can reach an airfield."""
    paths = flights(war, plane.having(HOMEWARD), zone, moves)
    if any(is_airfield(war, plane.nation, to) for to in paths):
        return None
    seas = {to: path for to, path in paths.items() if to in war.map.seas and decks(war, plane, to)}
    return Flyer(plane, deck_size(war, plane), seas)


def _plan_transfers(
    war: War, origin: str, group: list[Unit], troops: list[Unit], overland: set[str], plans: Plans
) -> None:
    plane = group[0]
    traits, moves = war.type(plane).traits, moves_left(war, plane, origin)
    groups = ("infantry", "artillery", "aa") if "heavy-lift" in traits else ("infantry",)
    passengers = [u for u in troops if "ferry" in traits and war.type(u).group in groups]
    for to, path in flights(war, plane, origin, moves).items():
        leg = Leg(group, path, moves - len(path) + 1, "GW-move-air")
        if to == origin:
            continue
        if to in war.map.seas:
            coming = [unit for unit in bound_for(plans, to) if war.realm(unit) == "air"]
            places = deck_room(war, plane, to, []) - sum(deck_size(war, u) for u in coming)
            if "carrier-borne" in traits:
                places += sum(war.type(ship).deck for ship in bound_for(plans, to))
            add_leg(plans, leg._replace(units=group[: max(0, places)]), PEACEFUL)
        elif is_airfield(war, plane.nation, to) and not war.hostile(to, plane.nation):
            if passengers and to not in overland:
                plan_airlift(war, leg, group, passengers, plans)
            flying = bound_for(plans, to)
            add_leg(plans, leg._replace(units=[u for u in group if u not in flying]), PEACEFUL)
