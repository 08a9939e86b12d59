"""Flying."""

from collections.abc import Callable, Iterator, Mapping

from maproom.engine.errors import Bar
from maproom.games.axis_allies.deeds import bound_for
from maproom.games.axis_allies.movement.frontiers import (
    attack_bar,
    is_combat_move,
    is_enemy_land,
    moves_left,
)
from maproom.games.axis_allies.movement.sea import anchorage_bar, enemy_ships
from maproom.games.axis_allies.movement.skies import skies_of
from maproom.games.axis_allies.war import War
from maproom.systems.zone_war.plans import ATTACK, HOSTILE, PEACEFUL, Leg, Plans, add_leg, alike
from maproom.systems.zone_war.routes import Path
from maproom.systems.zone_war.units import Unit

RULE = "AA-move-air"


def guns_below(war: War, nation: str, zone: str) -> list[Unit]:
    """The guns that fire at aircraft which only pass over."""
    rules = war.rules
    if not rules.aa_overflight or not (rules.aa_always_on or is_combat_move(war)):
        return []
    return [unit for unit in war.hostile(zone, nation) if war.kind(unit).aa_overflight]


def flights(war: War, nation: str, origin: str, moves: int) -> Mapping[str, Path]:
    """The way to each zone in range. It avoids guns if that is as short."""
    skies = skies_of(war, nation)
    paths = skies.flights(origin, moves)
    if not war.game.overflight_guns:
        return paths
    gunned = frozenset(zone for zone in paths if guns_below(war, nation, zone))
    safe = skies.flights(origin, moves, shunning=gunned)
    return {
        to: safe[to] if len(safe.get(to, ())) == len(path) else path for to, path in paths.items()
    }


def reaches_land(war: War, nation: str, zone: str, moves: int) -> bool:
    return skies_of(war, nation).reach_land(zone, moves)


def sorties(war: War, plane: Unit, origin: str, wanted: Callable[[str], object]) -> Iterator[Leg]:
    """The flights to wanted zones that leave the fuel to reach an airfield, or hope of a deck."""
    moves, skies = moves_left(war, plane, origin), skies_of(war, plane.nation)
    takes_decks = war.kind(plane).deck_size
    for to, path in flights(war, plane.nation, origin, moves).items():
        left = moves - len(path) + 1
        if wanted(to) and (takes_decks or skies.reach_land(to, left)):
            yield Leg([plane], path, left, RULE)


def invaded(war: War, zone: str) -> bool:
    """Whether the active nation's troops are attacking a land zone."""
    if any(war.domain(unit) == "land" and ATTACK in unit.did for unit in war.own(zone)):
        return True
    seas = war.atlas.waters[zone]
    return any(bound_for(unit) == zone for sea in seas for unit in war.landing_from(sea))


def strike_bar(war: War, nation: str, zone: str) -> Bar | None:
    """A sea from which troops may land can be covered, in case the enemy scrambles."""
    if war.is_sea(zone):
        if enemy_ships(war, nation, zone) or any(map(bound_for, war.state.at(zone))):
            return None
        return Bar(f"There is nothing to attack in {war.place(zone)}.", "AA-combat-move")
    if bar := attack_bar(war, nation, zone):
        return bar
    if all(war.kind(unit).captured for unit in war.hostile(zone, nation)):
        reason = f"{war.place(zone)} has no units to attack."
        if is_enemy_land(war, nation, zone) and war.hostile(zone, nation):
            reason += " To bomb its facilities, order a bombing raid."
        return Bar(reason, "AA-combat-move")
    return None


def plan_flights(war: War, origin: str, planes: list[Unit], plans: Plans) -> None:
    """`decks.keep_landable` then takes out those that would find no deck."""
    plan = _plan_strikes if is_combat_move(war) else _plan_landings
    for group in alike(planes):
        plan(war, origin, group, plans)


def _plan_strikes(war: War, origin: str, group: list[Unit], plans: Plans) -> None:
    plane, enemies, units = group[0], war.enemies(group[0].nation), war.state.units

    def may_strike(zone: str) -> bool:
        for unit in units.get(zone, ()):
            if unit.nation in enemies or unit.did:
                return not strike_bar(war, plane.nation, zone)
        return False

    if war.kind(plane).attack:
        for leg in sorties(war, plane, origin, may_strike):
            add_leg(plans, leg._replace(units=group), HOSTILE)


def _plan_landings(war: War, origin: str, group: list[Unit], plans: Plans) -> None:
    plane, nation = group[0], group[0].nation
    airfields, takes_decks = skies_of(war, nation).airfields, war.kind(plane).deck_size
    for to, path in flights(war, nation, origin, moves_left(war, plane, origin)).items():
        afloat = takes_decks and war.is_sea(to) and not anchorage_bar(war, nation, to)
        if to != origin and (afloat or to in airfields):
            add_leg(plans, Leg(group, path, 0, RULE), PEACEFUL)
