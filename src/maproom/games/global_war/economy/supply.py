"""Supply paths: from home by rail and river, with at most one leg by sea."""

from collections.abc import Iterable

from maproom.games.global_war.movement.straits import passage_bar
from maproom.games.global_war.tables import Links
from maproom.games.global_war.war import War
from maproom.systems.zone_war.routes import Path

Trail = dict[str, str]
"""Each zone reached, with the one before it; a source has ""."""


def supply_of(war: War, nation: str) -> Trail:
    """The land and sea zones to which a nation can trace supply."""
    return trace_supply(war, nation, sources_of(war, nation))


def sources_of(war: War, nation: str) -> list[str]:
    """Its force's home country. A nation that has none left draws on its capital."""
    force = war.relations.force(nation)
    homes = [zone for member in force for zone in war.map.home(member)]
    capitals = [war.state.capitals.get(member, "") for member in force]
    zones = [*homes, *capitals] if homes else war.state.zones_of(nation)
    return [zone for zone in zones if war.owner(zone) in force and zone not in war.state.taken]


def trace_supply(
    war: War,
    nation: str,
    sources: Iterable[str],
    also: Iterable[str] = (),
    reach: int = 0,
    avoid: Iterable[str] = (),
) -> Trail:
    """Where paths from `sources` lead. They may use the land of `also`, and go `reach` further."""
    guests = war.hooks.supply_hosts.gather(war, nation)
    hosts = war.relations.hosts(nation).union(also, guests)
    cut = {*war.hooks.cuts_supply.gather(war, nation), *avoid}
    land = {z for z, owner in war.state.owners.items() if owner in hosts}
    land.difference_update(cut, war.state.taken)
    for rule in war.hooks.supply_reach:
        reach = rule(war, nation, reach)
    lines = supply_lines(war)
    trail = dict.fromkeys(sources, "")
    _overland(trail, list(trail), lines, land)
    _overland(trail, _by_sea(war, nation, trail, land, cut, reach), lines, land)
    return trail


def path_to(trail: Trail, zone: str) -> Path:
    path = [zone]
    while trail[path[-1]]:
        path.append(trail[path[-1]])
    return tuple(reversed(path))


def railways(war: War) -> Links:
    links = war.map.railways
    for rule in war.hooks.railways:
        links = rule(war, links)
    return links


def supply_lines(war: War) -> Links:
    rivers = war.map.waterways
    return {zone: near + rivers[zone] for zone, near in railways(war).items()}


def _overland(trail: Trail, front: list[str], lines: Links, land: set[str]) -> None:
    for zone in front:
        for onward in lines[zone]:
            if onward in land and onward not in trail:
                trail[onward] = zone
                front.append(onward)


def _by_sea(
    war: War, nation: str, trail: Trail, land: set[str], cut: set[str], extra: int
) -> list[str]:
    """Hop from port to port, and return the ports reached."""
    quays: dict[str, dict[str, int]] = {}
    for zone in war.state.facilities:
        if zone in land:
            for port in war.working(zone, "port"):
                reach = war.data.facilities[port.kind].reach + extra
                for sea in port.seas:
                    ports = quays.setdefault(sea, {})
                    ports[zone] = max(ports.get(zone, 0), reach)
    landed: list[str] = []
    best: dict[str, int] = {}
    # Each sea that is entered, with the zone before it and the seas that may still be crossed.
    front = [
        (sea, zone, reach)
        for sea, ports in quays.items()
        for zone, reach in ports.items()
        if zone in trail
    ]
    for sea, before, left in front:
        if sea in cut or best.get(sea, -1) >= left or sea not in war.map.in_play:
            continue
        best[sea] = left
        trail.setdefault(sea, before)
        for zone in quays.get(sea, ()):
            if zone not in trail:
                trail[zone] = sea
                landed.append(zone)
                seas = (s for port in war.working(zone, "port") for s in port.seas)
                front += [(s, zone, quays[s][zone]) for s in seas]
        if left:
            onward = (s for s in war.map.by_sea[sea] if not passage_bar(war, nation, None, sea, s))
            front += [(s, sea, left - 1) for s in onward]
    return landed
