"""Where new units may be placed."""

from maproom.games.axis_allies.deeds import NEW
from maproom.games.axis_allies.movement.frontiers import out_of_bounds
from maproom.games.axis_allies.movement.sea import blockers
from maproom.games.axis_allies.tables import Kind
from maproom.games.axis_allies.war import War
from maproom.systems.zone_war.trays import Site
from maproom.systems.zone_war.units import Unit

NO_LIMIT = 999
"""More than any map's money could buy."""
FACTORY = "factory:"
"""With a zone, the allowance on which all that its factory places draws."""


def settled_zones(war: War, nation: str) -> list[str]:
    """Those that it has held since the turn began."""
    return [zone for zone in war.state.zones_of(nation) if zone not in war.state.taken]


def output_of(war: War, zone: str, factory: Unit) -> int:
    row = war.map.zones[zone]
    bonus = sum(
        tech.output.get(factory.kind, 0)
        for tech in war.techs(factory.nation)
        if row.value >= tech.output_least_value
    )
    usual = war.kind(factory).output or max(0, row.output - row.value + war.value(zone))
    return max(0, usual + bonus - factory.damage)


def factories(war: War, nation: str) -> dict[str, int]:
    """What each can still place this turn. One that was upgraded works as it did before."""
    rooms, kinds = {}, war.map.kinds
    for zone in settled_zones(war, nation):
        old = [u for u in war.state.at(zone) if kinds[u.kind].factory and NEW not in u.did]
        outputs = (output_of(war, zone, factory) for factory in old)
        output = max(outputs, default=war.used(f"old-output:{zone}"))
        if (room := output - war.used(FACTORY + zone)) > 0:
            rooms[zone] = room
    return rooms


def slipways(war: War, nation: str) -> list[Site]:
    leader = war.leader(nation)
    sites = [
        Site(sea, FACTORY + zone, room, source=zone)
        for zone, room in factories(war, nation).items()
        for sea in war.atlas.waters[zone]
        if war.rules.build_in_hostile_seas or not blockers(war, leader, sea)
    ]
    return sorted(sites, key=lambda site: -site.room)


def launching_seas(war: War, nation: str) -> list[str]:
    return list(dict.fromkeys(site.zone for site in slipways(war, nation)))


def building_sites(war: War, nation: str, id: str, kind: Kind) -> list[Site]:
    sites = []
    for zone in settled_zones(war, nation):
        row = war.map.zones[zone]
        there = [unit for unit in war.state.at(zone) if war.map.kinds[unit.kind].site == kind.site]
        if kind.replaces:
            free = any(unit.kind == kind.replaces and NEW not in unit.did for unit in there)
        else:
            free = not there
        least = max(kind.least_value, kind.factory and not kind.output)
        coastal = bool(war.atlas.waters[zone]) or not kind.repairs
        allowed = zone not in kind.barred and not (kind.homeland_only and row.homeland != nation)
        if free and coastal and allowed and row.value >= least and not row.impassable:
            sites.append(Site(zone, f"build:{kind.site}:{zone}", 1))
    return sites


def on_land(war: War, nation: str) -> list[Site]:
    row = war.map.nations[nation]
    if not row.places_anywhere:
        return [Site(zone, FACTORY + zone, room) for zone, room in factories(war, nation).items()]
    zones = war.state.zones_of(nation) if row.places_in_conquests else settled_zones(war, nation)
    return [
        Site(zone, "", NO_LIMIT)
        for zone in zones
        if not war.map.zones[zone].impassable and not out_of_bounds(war, nation, zone)
        if not row.crowd or sum(NEW not in unit.did for unit in war.own(zone)) < row.crowd
    ]


def bid_sites(war: War, nation: str, kind: Kind) -> list[Site]:
    """A bid goes where the nation has units already."""
    zones = dict.fromkeys(zone for zone, _ in war.state.units_of(war.leader(nation)))
    return [
        Site(zone, "", NO_LIMIT)
        for zone in zones
        if war.is_sea(zone) == (kind.domain == "sea")
        if war.is_sea(zone) or war.leader(war.owner(zone)) == war.leader(nation)
    ]
