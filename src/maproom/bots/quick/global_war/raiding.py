"""The war on trade: submarines go to the enemy's convoy lines, escorts and patrols to its own."""

from collections.abc import Iterator

from maproom.bots.quick.global_war.bombing import sorties_of
from maproom.bots.quick.global_war.habits import Habits
from maproom.bots.quick.global_war.mind import Mind
from maproom.bots.zone_war.fleets import reach_of
from maproom.engine.decisions import AnyAnswer, Decision, Go
from maproom.games.global_war.geography import within
from maproom.games.global_war.marks import PATROL
from maproom.games.global_war.movement.landing import way_down
from maproom.games.global_war.movement.legs import moves_left
from maproom.games.global_war.movement.missions import ready_of
from maproom.games.global_war.movement.sea import voyages
from maproom.games.global_war.sea_war.convoys import escorts_in, is_open, patrols_in, protection
from maproom.games.global_war.state import COMBAT_MOVEMENT, NON_COMBAT_MOVEMENT
from maproom.games.global_war.war import War
from maproom.systems.zone_war.units import Unit

HABITS = Habits()

BOATS = ("submarine", "advanced-submarine")
CRUISE = 9
"""The most seas that a submarine will cross to reach a line."""
PER_SEA, PER_ESCORT, PER_PATROL = 0.25, 2.0, 3.0
"""What each takes from a station's worth, in IPP a turn."""
A_BOAT_SINKS = 2.0
SAFE_FOR_ONE = 8
"""The threat under which a lone destroyer will sail."""


def _stations(war: War, nation: str) -> dict[str, tuple[str, int]]:
    """The seas on open enemy lines, each with an owner and all that can be sunk there."""
    found: dict[str, tuple[str, int]] = {}
    for line in war.data.convoys.values():
        if war.relations.at_war(nation, line.nation) and is_open(war, line):
            for sea in line.seas:
                found[sea] = line.nation, line.cap + found.get(sea, ("", 0))[1]
    return found


def _has_enemy_boats(war: War, sea: str, nation: str) -> bool:
    return any(war.type(unit).group == "submarine" for unit in war.hostile(sea, nation))


def _raided_seas(war: War, nation: str) -> list[str]:
    friends = war.relations.friends(nation)
    lines = [line for line in war.data.convoys.values() if line.nation in friends]
    seas = dict.fromkeys(sea for line in lines if is_open(war, line) for sea in line.seas)
    return [sea for sea in seas if _has_enemy_boats(war, sea, nation)]


@HABITS.reserved
def on_trade_duty(mind: Mind, zone: str, unit: Unit) -> bool:
    """Submarines may join an attack, but do not follow the fleet."""
    war = mind.war
    if war.state.phase != NON_COMBAT_MOVEMENT or zone not in war.map.seas:
        return False
    if unit.kind in BOATS:
        away = mind.outlook(unit.nation).seas.around(zone)
        return any(away.get(sea, CRUISE + 1) <= CRUISE for sea in _stations(war, unit.nation))
    return (
        unit.kind == "destroyer"
        and _has_enemy_boats(war, zone, unit.nation)
        and zone in _raided_seas(war, unit.nation)
        and escorts_in(war, zone, unit.nation) == [unit]
    )


@HABITS.moves
def hunt_and_escort(mind: Mind, nation: str) -> Iterator[Go]:
    war = mind.war
    if war.state.phase == NON_COMBAT_MOVEMENT and war.relations.fights_a_major(nation):
        yield from _take_stations(mind, nation)
        yield from _send_escorts(mind, nation)
        yield from _recall_patrols(mind, nation)


def _own(mind: Mind, nation: str, kinds: tuple[str, ...]) -> list[tuple[str, Unit]]:
    force = mind.war.relations.force(nation)
    ready = ready_of(mind.war, kinds).items()
    return [(z, u) for z, units in ready for u in units if u.nation in force and u.left is None]


def _take_stations(mind: Mind, nation: str) -> Iterator[Go]:
    stations, seas = _stations(mind.war, nation), mind.outlook(nation).seas
    claimed: dict[str, float] = {}
    for origin, boat in _own(mind, nation, BOATS) if stations else ():
        war, away = mind.war, seas.around(origin)
        worth = {
            sea: min(A_BOAT_SINKS, cap - claimed.get(sea, 0))
            - 0.5 * protection(war, sea, owner)
            - PER_ESCORT * len(escorts_in(war, sea, owner))
            - PER_PATROL * len(patrols_in(war, sea, owner))
            - PER_SEA * max(0, away[sea] - 3)
            + 0.01 * cap
            for sea, (owner, cap) in stations.items()
            if away.get(sea, CRUISE + 1) <= CRUISE
        }
        if not worth:
            continue
        goal = max(worth, key=lambda sea: (worth[sea], -away[sea]))
        for line in war.data.convoys.values():
            for sea in line.seas if goal in line.seas else ():
                claimed[sea] = claimed.get(sea, 0) + A_BOAT_SINKS
        reach = voyages(war, boat, origin, moves_left(war, boat, origin))
        safe = [sea for sea in reach if sea == goal or worth.get(sea, 0) >= 0] or list(reach)
        to = min(safe, key=lambda sea: seas.around(goal).get(sea, CRUISE + 1))
        if to != origin:
            yield from mind.go(origin, to, [boat])


def _send_escorts(mind: Mind, nation: str) -> Iterator[Go]:
    """The nearest destroyer, to each raided sea that has none and is out of a fleet's reach."""
    outlook = mind.outlook(nation)
    for sea in _raided_seas(mind.war, nation):
        war = mind.war
        if escorts_in(war, sea, nation) or outlook.threat(sea) > SAFE_FOR_ONE:
            continue
        away = outlook.seas.around(sea)
        free = [
            (zone, ship)
            for zone, ship in _own(mind, nation, ("destroyer",))
            if away.get(zone, CRUISE) <= 4 and not on_trade_duty(mind, zone, ship)
        ]
        for zone, ship in sorted(free, key=lambda each: away[each[0]]):
            if sea in reach_of(outlook, zone, ship):
                yield from mind.go(zone, sea, [ship])
                break


def _recall_patrols(mind: Mind, nation: str) -> Iterator[Go]:
    """All but seaplanes have better things to do once the submarines are gone."""
    for sea, plane in _own(mind, nation, ("fighter", "tactical-bomber", "medium-bomber")):
        war = mind.war
        if PATROL in plane.marks and not _has_enemy_boats(war, sea, nation):
            home = way_down(war, plane, sea, moves_left(war, plane, sea))
            yield from mind.go(sea, home[-1], [plane]) if home else ()


@HABITS.order("patrol", COMBAT_MOVEMENT, last=True)
def idle_aircraft_hunt_submarines(mind: Mind, decision: Decision) -> AnyAnswer | None:
    war, nation = mind.war, mind.nation
    seas = [
        sea
        for sea in war.state.units
        if sea in war.map.seas and _has_enemy_boats(war, sea, nation)
        if not war.blocked(sea, nation) and len(patrols_in(war, sea, nation)) < 2
    ]
    near = {zone for sea in seas for zone in within(war.map, sea, 2)}
    idle = {
        zone: sorted((u for u in units if war.type(u).patrol), key=lambda u: -war.type(u).patrol)[
            :1
        ]
        for zone, units in (mind.free_units(nation) if seas else {}).items()
        if zone in near and zone not in war.map.seas
    }
    return next((go for go, _ in sorties_of(mind, decision, idle) if go.to in seas), None)
