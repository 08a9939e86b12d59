"""What factories and shipyards can build in a turn."""

from maproom.games.global_war.economy.product import (
    site,
)
from maproom.games.global_war.state import Facility
from maproom.games.global_war.war import War
from maproom.systems.zone_war.trays import Site


def output(war: War, zone: str, facility: Facility) -> int:
    """A factory's units or a shipyard's slots for this turn."""
    types, owner = war.data.facilities, war.owner(zone)
    kind = types[facility.kind]
    captured = kind.group == "factory" and facility.builder not in war.relations.force(owner)
    most = (types["minor-factory"] if captured else kind).output[war.has(owner, "factories")]
    if facility.damage:
        most = most - facility.damage if "research" in kind.traits else 0
    for rule in war.hooks.output:
        most = rule(war, zone, facility, most)
    return max(0, most)


def _plants(war: War, nation: str, trait: str) -> list[tuple[str, Facility]]:
    """Those that it has held since the turn began, and that are in supply."""
    zones = (zone for zone in war.held(nation) if zone in war.state.supplied)
    return [(zone, plant) for zone in zones for plant in war.fitted(zone, trait)]


def factory_sites(war: War, nation: str) -> list[Site]:
    return [
        site(war, zone, f"factory:{factory.id}", output(war, zone, factory))
        for zone, factory in _plants(war, nation, "factory")
    ]


def shipyard_sites(war: War, nation: str) -> list[tuple[Facility, Site]]:
    """A ship still on the slips from an earlier turn keeps its slot."""
    sites = []
    hulls = [
        w.zone for w in war.state.works if w.kind in war.data.units and not war.used(f"laid:{w.id}")
    ]
    for zone, yard in _plants(war, nation, "shipyard"):
        slots = output(war, zone, yard)
        while slots and zone in hulls:
            hulls.remove(zone)
            slots -= 1
        sites.append((yard, site(war, zone, f"shipyard:{yard.id}", slots)._replace(source=zone)))
    return sites


def major_factories(war: War, nation: str) -> int:
    """The undamaged ones that its force has built and still holds. They give rolls and envoys."""
    force = war.relations.force(nation)
    zones = (zone for zone in war.state.facilities if war.owner(zone) in force)
    return sum(each.builder in force for zone in zones for each in war.working(zone, "research"))
