"""Warships: covering transports, keeping together, and closing with a weaker enemy."""

from collections.abc import Iterator

from maproom.bots.zone_war.convoys import THEATRE, Escorts, Squadron
from maproom.bots.zone_war.mind import Mind
from maproom.bots.zone_war.outlook import Outlook
from maproom.engine.decisions import Go
from maproom.systems.zone_war.units import Unit

HARBOUR_SPEED = 1
"""Ships this slow guard their own waters, and hold no fleet back."""


def reach_of(outlook: Outlook, sea: str, ship: Unit) -> list[str]:
    """Where it could end a move without a fight."""
    pilot = outlook.pilot
    return [to for to in pilot.voyages(sea, ship) if to == sea or not pilot.is_blocked(to, ship)]


def escorts_of(mind: Mind, nation: str) -> Escorts:
    """A squadron is the warships in a sea and their aircraft, at the pace of the slowest."""
    outlook = mind.outlook(nation)
    kinds, squadrons = outlook.kinds, []
    awaited = {
        unit.start
        for _, unit in outlook.state.units_of(*outlook.force)
        if unit.start in outlook.map.seas and kinds[unit.kind].realm == "air"
    }
    for sea, units in mind.free_units(nation).items():
        if sea not in outlook.map.seas:
            continue
        fresh = [u for u in units if u.left is None and not outlook.pilot.is_absent(u)]
        ships = [u for u in fresh if kinds[u.kind].group in ("ship", "submarine")]
        ships = [u for u in ships if kinds[u.kind].move > HARBOUR_SPEED]
        if ships and sea not in awaited:
            slowest = min(ships, key=lambda u: (kinds[u.kind].group != "ship", _pace(outlook, u)))
            ships += [unit for unit in fresh if kinds[unit.kind].realm == "air"]
            strength = sum(kinds[unit.kind].defence for unit in ships)
            squadrons.append(Squadron(sea, ships, strength, reach_of(outlook, sea, slowest)))
    return Escorts(squadrons, outlook.defence, outlook.threat)


def _pace(outlook: Outlook, ship: Unit) -> int:
    return outlook.kinds[ship.kind].move - bool(ship.damage)


def sail(mind: Mind, squadron: Squadron, to: str) -> Iterator[Go]:
    if to != squadron.origin:
        yield from mind.go(squadron.origin, to, squadron.units)


def deploy(mind: Mind, nation: str, escorts: Escorts) -> Iterator[Go]:
    outlook = mind.outlook(nation)
    convoys: dict[str, int] = {}
    for sea, unit in mind.state.units_of(*outlook.force):
        if outlook.kinds[unit.kind].group == "transport" or unit.aboard:
            convoys[sea] = convoys.get(sea, 0) + 1
    for sea in sorted(convoys, key=lambda sea: -convoys[sea]):
        if (outlook.at_war and not escorts.danger(sea)) or convoys[sea] > 3:
            for squadron in escorts.call_to(sea, 1.2):
                yield from sail(mind, squadron, sea)
    enemies = _enemy_fleets(outlook)
    rallies: list[str] = []
    while escorts.waiting:
        squadron = escorts.waiting[0]
        goals = _goals(outlook, squadron, enemies, rallies, convoys)
        to = escorts.course(squadron.reach, goals, outlook.seas)
        escorts.waiting.remove(squadron)
        yield from sail(mind, squadron, to)
        rallies.append(to)
        for other in escorts.call_to(to, 1.0):
            yield from sail(mind, other, to)


def _enemy_fleets(outlook: Outlook) -> dict[str, float]:
    seas, ships = outlook.map.seas, ("ship", "transport")
    return {
        sea: outlook.opposition(sea)
        for sea, units in outlook.state.units.items()
        if sea in seas
        and outlook.concerns(sea)
        and any(u.nation in outlook.enemies and outlook.kinds[u.kind].group in ships for u in units)
    }


def _goals(
    outlook: Outlook,
    squadron: Squadron,
    enemies: dict[str, float],
    rallies: list[str],
    convoys: dict[str, int],
) -> list[str]:
    """A weaker enemy nearby, a larger fleet of its own, a large convoy, or else its station."""
    away = outlook.seas.around(squadron.origin)
    stations = [sea for sea in outlook.doctrine.stations if sea in away]
    if not outlook.at_war:
        return [*stations, squadron.origin] if outlook.defence(squadron.origin) > 12 else stations
    choices = (
        [sea for sea, strength in enemies.items() if 1.4 * strength < squadron.strength],
        [sea for sea in rallies if outlook.defence(sea) > squadron.strength],
        [sea for sea, size in convoys.items() if size > 3],
    )
    for seas in choices:
        if near := [sea for sea in seas if away.get(sea, THEATRE) < THEATRE]:
            return near
    return stations or [squadron.origin]
