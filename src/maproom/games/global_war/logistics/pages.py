"""Supply, railways and wars on the map, and each nation's allowances on its page."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.scene import Line, Link, Overlay, Row, Section
from maproom.engine.tints import ALL, AMBER, BLUE, GREEN, GREY, RED
from maproom.games.global_war.economy.supply import supply_of
from maproom.games.global_war.hooks import Hooks, Linked
from maproom.games.global_war.logistics.burma_road import YUNNAN, road_heads
from maproom.games.global_war.logistics.rail import rail_allowances, region_name
from maproom.games.global_war.logistics.railways import running
from maproom.games.global_war.logistics.sealift import sealift_points, sealift_range
from maproom.games.global_war.tables import Links
from maproom.games.global_war.war import War

RULES = Hooks()


@RULES.overlays
def map_overlays(war: War) -> Linked[Overlay]:
    yield Link("supply", "Supply"), partial(_supply, war, war.leader)
    yield Link("railways", "Railways"), partial(_railways, war)
    yield Link("wars", "Who is at war"), partial(_wars, war, war.leader)


def _supply(war: War, nation: str) -> Overlay:
    trail = supply_of(war, nation)
    tints = dict.fromkeys(war.state.zones_of(*war.relations.force(nation)), RED)
    tints |= {zone: BLUE if zone in war.map.seas else GREEN for zone in trail}
    lines = tuple(Line((before, zone), "supply") for zone, before in trail.items() if before)
    legend = {f"In supply for {war.name(nation)}": GREEN, "Supplied sea": BLUE, "Cut off": RED}
    return Overlay(tints, lines, legend)


def _lines(links: Links, kind: str) -> list[Line]:
    return [Line((a, b), kind) for a, near in links.items() for b in near if a < b]


def _railways(war: War) -> Overlay:
    allowances = rail_allowances(war, war.leader)
    colours = dict(zip(allowances, ALL, strict=False))
    tracks, rivers = running(war, war.map.railways), war.map.waterways
    tints = {
        id: colours[zone.region]
        for id, zone in war.data.zones.items()
        if zone.region in colours and (tracks[id] or rivers[id])
    }
    roads = [Line((head, YUNNAN), "supply", label="Burma Road") for head in road_heads(war)]
    legend = {
        f"{region_name(region)}: {allowances[region] - war.used(f'rail:{region}')} left": colour
        for region, colour in colours.items()
    }
    return Overlay(tints, (*_lines(rivers, "supply"), *_lines(tracks, "railway"), *roads), legend)


def _wars(war: War, nation: str) -> Overlay:
    relations, capitals, name = war.relations, war.state.capitals, war.name(nation)

    def colour(owner: str) -> str:
        if owner in relations.hosts(nation):
            return GREEN
        return (
            RED if relations.at_war(nation, owner) else AMBER if relations.enemies(owner) else GREY
        )

    lines = tuple(
        Line((capitals[one], capitals[other]), "war", one)
        for one, other in war.state.politics.wars
        if capitals.get(one) and capitals.get(other) and relations.at_war(one, other)
        if relations.is_head(one) and relations.is_head(other)
    )
    legend = {
        f"{name} and its friends": GREEN,
        f"At war with {name}": RED,
        "In another war": AMBER,
        "At peace": GREY,
    }
    return Overlay({zone: colour(owner) for zone, owner in war.state.owners.items()}, lines, legend)


@RULES.nation_page
def allowances(war: War, nation: str) -> Iterable[Section]:
    def row(label: str, key: str, most: int, rule: str) -> Row:
        spent = war.used(key) if nation in war.state.active else 0
        return Row((label, f"{most - spent} of {most}"), rule=rule)

    present = {war.data.zones[zone].region for zone, _ in war.state.units_of(nation)}
    rows = [
        row(f"Rail: {region_name(region)}", f"rail:{region}", most, "GW-rail")
        for region, most in rail_allowances(war, nation).items()
        if region in present
    ]
    if points := sealift_points(war, nation):
        label = f"Sealift, up to {sealift_range(war, nation)} seas"
        rows.append(row(label, "sealift", points, "GW-sealift"))
    yield Section("Transport", columns=("", "Left"), rows=tuple(rows), rule="GW-rail")
