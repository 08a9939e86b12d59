"""Assaults from the sea."""

from collections.abc import Iterator

from maproom.bots.zone_war.attacks import Assault, Contingent
from maproom.bots.zone_war.convoys import Escorts
from maproom.bots.zone_war.fleets import sail
from maproom.bots.zone_war.mind import Mind
from maproom.bots.zone_war.outlook import Outlook
from maproom.bots.zone_war.shipping import carry
from maproom.engine.decisions import Go
from maproom.systems.zone_war.units import Unit

ON_THE_BEACH = 0.8
"""The share of its strength that a landing unit brings to bear."""
WORTH_A_SHIP = 18
"""For a zone worth this much, transports go where they cannot be covered."""


def landing_parties(
    outlook: Outlook, free: dict[str, list[Unit]], ashore: dict[str, list[Unit]], escorts: Escorts
) -> Iterator[Contingent]:
    """Each transport with its cargo, or if it is empty with troops from a shore beside it."""
    kinds = outlook.kinds
    waiting = {zone: list(units) for zone, units in ashore.items()}
    for sea, units in free.items():
        ships = [unit for unit in units if kinds[unit.kind].group == "transport"]
        ways = _shores(outlook, sea, ships[0], escorts) if ships else {}
        for ship in ships if ways else ():
            origin, troops = sea, outlook.state.cargo(sea, ship)
            if not troops and outlook.map.coast[sea] and not outlook.pilot.is_blocked(sea, ship):
                origin = max(outlook.map.coast[sea], key=lambda zone: len(waiting.get(zone, ())))
                troops = _one_load(outlook, waiting.get(origin, []))
            if troops:
                strength = ON_THE_BEACH * sum(kinds[unit.kind].attack for unit in troops)
                cost = kinds[ship.kind].cost + sum(kinds[unit.kind].cost for unit in troops)
                yield Contingent(origin, tuple(troops), strength, cost, True, ways, ship)


def _one_load(outlook: Outlook, waiting: list[Unit]) -> list[Unit]:
    """An infantryman and the best of the rest, taken from those waiting."""
    waiting.sort(key=lambda unit: outlook.kinds[unit.kind].attack)
    foot = [unit for unit in waiting if outlook.kinds[unit.kind].group == "infantry"][:1]
    load = foot + [unit for unit in waiting if unit not in foot][-1:]
    waiting[:] = [unit for unit in waiting if unit not in load]
    return load


def _shores(outlook: Outlook, origin: str, ship: Unit, escorts: Escorts) -> dict[str, str]:
    """Each target in reach, with the safest sea from which to land."""
    pilot, ways = outlook.pilot, dict[str, str]()
    seas = [
        sea
        for sea in pilot.voyages(origin, ship)
        if any(shore in outlook.targets for shore in outlook.map.coast[sea])
        if not pilot.is_blocked(sea, ship) or pilot.is_contested(sea, ship)
    ]
    for sea in sorted(seas, key=lambda sea: (escorts.danger(sea), outlook.threat(sea))):
        for shore in outlook.map.coast[sea]:
            if shore not in outlook.targets or shore in ways:
                continue
            worth_it = escorts.is_covered(sea) or outlook.worth(shore) >= WORTH_A_SHIP
            if worth_it and pilot.may_assault(sea, shore, ship):
                ways[shore] = sea
    return ways


def land(mind: Mind, assault: Assault, escorts: Escorts) -> Iterator[Go]:
    """Load, sail and land an assault's parties, with warships to cover and shell for them."""
    where = {unit.id: sea for sea, units in mind.state.units.items() for unit in units}
    convoys: dict[tuple[str, str], list[Contingent]] = {}
    for party in assault.force:
        # A ship may have been sunk on the way to an earlier landing.
        if party.ship and party.ship.id in where:
            convoys.setdefault((where[party.ship.id], party.ways[assault.target]), []).append(party)
    for (sea, offshore), parties in convoys.items():
        for shore in dict.fromkeys(party.origin for party in parties):
            troops = [unit for party in parties if party.origin == shore for unit in party.units]
            if shore in mind.map.coast[sea]:
                yield from mind.go(shore, sea, troops)
        ships = [party.ship for party in parties if party.ship]
        yield from carry(mind, sea, ships, offshore, assault.target)
        for squadron in escorts.call_to(offshore, 1.2):
            yield from sail(mind, squadron, offshore)
