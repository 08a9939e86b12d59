"""Assaults from the sea."""

from collections.abc import Iterator

from maproom.bots.quick.global_war.fleets import sail
from maproom.bots.quick.global_war.mind import Mind
from maproom.bots.quick.global_war.outlook import Outlook
from maproom.bots.quick.global_war.shipping import carry
from maproom.bots.zone_war.attacks import Assault, Contingent
from maproom.bots.zone_war.convoys import Escorts
from maproom.engine.decisions import Go
from maproom.games.global_war.movement.legs import Entry, moves_left
from maproom.games.global_war.movement.sea import is_contested, voyages
from maproom.games.global_war.movement.shipping import landing_way
from maproom.systems.zone_war.units import Unit

ON_THE_BEACH = 0.8
"""The share of its strength that a landing unit brings to bear."""
WORTH_A_SHIP = 18
"""For a zone worth this much, transports go where they cannot be covered."""


def landing_parties(
    outlook: Outlook, free: dict[str, list[Unit]], ashore: dict[str, list[Unit]], escorts: Escorts
) -> Iterator[Contingent]:
    """Each transport with its cargo, or if it is empty with troops from a shore beside it."""
    war, kinds = outlook.war, outlook.kinds
    waiting = {zone: list(units) for zone, units in ashore.items()}
    for sea, units in free.items():
        ships = [unit for unit in units if kinds[unit.kind].group == "transport"]
        ways = _shores(outlook, sea, ships[0], escorts) if ships else {}
        for ship in ships if ways else ():
            origin, troops = sea, war.state.cargo(sea, ship)
            if not troops and war.map.coast[sea] and not war.blocked(sea, ship.nation):
                origin = max(war.map.coast[sea], key=lambda zone: len(waiting.get(zone, ())))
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
    war, ways = outlook.war, dict[str, str]()
    soldier = Unit(0, "infantry", ship.nation)
    seas = [
        sea
        for sea in voyages(war, ship, origin, moves_left(war, ship, origin))
        if any(shore in outlook.targets for shore in war.map.coast[sea])
        if not war.blocked(sea, ship.nation) or is_contested(war, ship.nation, sea)
    ]
    for sea in sorted(seas, key=lambda sea: (escorts.danger(sea), outlook.threat(sea))):
        for shore in war.map.coast[sea]:
            if shore not in outlook.targets or shore in ways:
                continue
            if escorts.is_covered(sea) or outlook.worth(shore) >= WORTH_A_SHIP:
                way = landing_way(war, soldier, sea, shore)
                if isinstance(way, Entry) and way.attack:
                    ways[shore] = sea
    return ways


def land(mind: Mind, assault: Assault, escorts: Escorts) -> Iterator[Go]:
    """Load, sail and land an assault's parties, with warships to cover and shell for them."""
    where = {unit.id: sea for sea, units in mind.war.state.units.items() for unit in units}
    convoys: dict[tuple[str, str], list[Contingent]] = {}
    for party in assault.force:
        # A ship may have been sunk on the way to an earlier landing.
        if party.ship and party.ship.id in where:
            convoys.setdefault((where[party.ship.id], party.ways[assault.target]), []).append(party)
    for (sea, offshore), parties in convoys.items():
        for shore in dict.fromkeys(party.origin for party in parties):
            troops = [unit for party in parties if party.origin == shore for unit in party.units]
            if shore in mind.war.map.coast[sea]:
                yield from mind.go(shore, sea, troops)
        ships = [party.ship for party in parties if party.ship]
        yield from carry(mind, sea, ships, offshore, assault.target)
        for squadron in escorts.call_to(offshore, 1.2):
            yield from sail(mind, squadron, offshore)
