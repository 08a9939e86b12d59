"""Flying."""

from maproom.engine.errors import Bar
from maproom.games.axis_allies.movement.frontiers import (
    attack_bar,
    is_airfield,
    is_combat_move,
    is_enemy_land,
    is_open_sky,
    moves_left,
    out_of_bounds,
)
from maproom.games.axis_allies.movement.sea import anchorage_bar, enemy_ships
from maproom.games.axis_allies.state import bound_for
from maproom.games.axis_allies.war import War
from maproom.systems.zone_war.plans import HOSTILE, PEACEFUL, Leg, Plans, add_leg, alike
from maproom.systems.zone_war.routes import Gate, Path, distances, explore
from maproom.systems.zone_war.units import Unit


def guns_below(war: War, nation: str, zone: str) -> list[Unit]:
    """The guns that fire at aircraft which only pass over."""
    rules = war.rules
    if not rules.aa_overflight or not (rules.aa_always_on or is_combat_move(war)):
        return []
    return [unit for unit in war.hostile(zone, nation) if war.kind(unit).aa_overflight]


def flights(war: War, nation: str, origin: str, moves: int) -> dict[str, Path]:
    """It may come to the edge of closed skies, to attack. It avoids guns if that is as short."""
    gates: dict[str, Gate] = {}

    def gate(here: str, there: str) -> Gate:
        if there not in gates:
            way = Gate.OPEN if is_open_sky(war, nation, there) else Gate.HALT
            gates[there] = Gate.SHUT if out_of_bounds(war, nation, there) else way
        return gates[there]

    def wary(here: str, there: str) -> Gate:
        return Gate.SHUT if here != origin and guns_below(war, nation, here) else gate(here, there)

    paths = explore(origin, moves, war.atlas.by_air, gate)
    if war.game.overflight_guns:
        safe = explore(origin, moves, war.atlas.by_air, wary)
        paths |= {to: path for to, path in safe.items() if len(path) == len(paths[to])}
    return paths


def reaches_land(war: War, nation: str, zone: str, moves: int) -> bool:
    if is_airfield(war, nation, zone):
        return True
    if moves and any(is_airfield(war, nation, near) for near in war.atlas.lands[zone]):
        return True
    return moves > 1 and any(
        is_airfield(war, nation, to) for to in flights(war, nation, zone, moves)
    )


def sorties(war: War, plane: Unit, origin: str) -> dict[str, tuple[Leg, bool]]:
    """Each flight in range, and whether it leaves the fuel to reach an airfield."""
    nation, moves = plane.nation, moves_left(war, plane, origin)
    paths = flights(war, nation, origin, moves)
    fields = [zone for zone in paths if is_airfield(war, nation, zone)]
    skies = {zone for zone in paths if is_open_sky(war, nation, zone)}
    home = distances(fields, war.atlas.by_air, skies.__contains__, moves)
    found = {}
    for to, path in paths.items():
        left, back = moves - len(path) + 1, home.get(to)
        if back is None:
            back = 1 + min((home.get(near, moves) for near in war.atlas.by_air[to]), default=moves)
        found[to] = Leg([plane], path, left, "AA-move-air"), back <= left
    return found


def invaded(war: War, zone: str) -> bool:
    """Whether the active nation's troops are attacking a land zone."""
    if any(war.domain(unit) == "land" and "attack" in unit.did for unit in war.own(zone)):
        return True
    seas = war.atlas.waters[zone]
    return any(unit.aboard and bound_for(unit) == zone for sea in seas for unit in war.own(sea))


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
    for group in alike(planes):
        plane, kind = group[0], war.kind(group[0])
        if is_combat_move(war):
            for to, (leg, safe) in sorties(war, plane, origin).items():
                able = to in war.state.units and kind.attack and (safe or kind.deck_size)
                if able and not strike_bar(war, plane.nation, to):
                    add_leg(plans, leg._replace(units=group), HOSTILE)
            continue
        moves = moves_left(war, plane, origin)
        for to, path in flights(war, plane.nation, origin, moves).items():
            if war.is_sea(to):
                able = kind.deck_size and not anchorage_bar(war, plane.nation, to)
            else:
                able = is_airfield(war, plane.nation, to)
            if able and to != origin:
                add_leg(plans, Leg(group, path, 0, "AA-move-air"), PEACEFUL)
