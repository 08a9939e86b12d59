"""A programme's place in the turn: the set-up, the shopping list, stocks and captures."""

from collections.abc import Callable, Iterable
from functools import partial

from maproom.engine.prompts import Prompt
from maproom.engine.scene import Link, Marker, Page
from maproom.games.axis_allies.economy.purchase import stock, unit_ware
from maproom.games.axis_allies.economy.sites import NO_LIMIT, settled_zones
from maproom.games.axis_allies.going_nuclear.theatre import (
    B29,
    ICONS,
    AxisTheatre,
    Works,
    works_under_way,
)
from maproom.games.axis_allies.hooks import Hooks, Ware
from maproom.games.axis_allies.reading.source import slug
from maproom.games.axis_allies.war import War
from maproom.systems.going_nuclear import materials, programme, radiation, report, sharing
from maproom.systems.going_nuclear.values import BOMB, MINE, NAMES, PLANT, REACTOR, RESEARCH
from maproom.systems.zone_war.trays import Site
from maproom.systems.zone_war.units import Unit

RULES = Hooks()
SHELF, ROLL = "Atomic programme", "atomic-roll"
AMERICANS, B29_NEEDS = "americans", {"longRangeAir", "heavyBomber"}
MERGED_ZONES = {"yukon-territory": "british-columbia"}
"""The second edition has no Yukon."""
CITATIONS = {RESEARCH: "GN40-6.0a", PLANT: "GN40-6.0b", MINE: "GN40-6.0c"}


@RULES.game_begins
def set_up(war: War) -> None:
    theatre, owners = AxisTheatre(war), war.state.owners
    sites = programme.opening_sites(theatre.values, japanese_bomb=war.game.is_on("japanese-bomb"))
    named = [(site.kind, _zone_called(war, site.zone)) for site in sites]
    fits = all(zone in owners for _, zone in named)
    for kind, zone in named if fits else _sites_for_any_map(theatre):
        war.state.add(zone, kind, owners[zone])
        rule = CITATIONS[kind] if fits else "AA-atomic-sites"
        war.log(f"{war.label(kind)}: {war.place(zone)}.", rule, nation=owners[zone], zone=zone)


def _zone_called(war: War, name: str) -> str:
    zone = slug(name)
    return zone if zone in war.state.owners else MERGED_ZONES.get(zone, zone)


def _sites_for_any_map(theatre: AxisTheatre) -> Iterable[tuple[str, str]]:
    war = theatre.war
    for nation in theatre.majors():
        if capitals := [zone for zone in war.atlas.capitals[nation] if war.owner(zone) == nation]:
            others = [zone for zone in war.state.zones_of(nation) if zone not in capitals]
            plant, mine, *_ = sorted(others, key=lambda zone: -war.value(zone)) + capitals * 2
            yield from ((RESEARCH, capitals[0]), (PLANT, plant), (MINE, mine))


@RULES.wares
def atomic_wares(war: War, nation: str) -> Iterable[Ware]:
    """A second economy pays only for the work in its own territories."""
    theatre = AxisTheatre(war)
    yield from _instalments(theatre, nation)
    if war.leader(nation) in theatre.majors():
        yield from _new_works(theatre, nation)
    if nation in theatre.majors():
        yield from _weapons(theatre, nation)


def _new_works(theatre: AxisTheatre, nation: str) -> Iterable[Ware]:
    war = theatre.war
    waiting = war.state.trays.get(nation, {})
    for kind in RESEARCH, PLANT, REACTOR:
        if programme.may_build(theatre, war.leader(nation), kind) and places(war, nation, kind):
            cost = theatre.values.pieces[kind].cost
            detail = f"The first of {len(cost)} turns of work" if len(cost) > 1 else ""
            ware = unit_ware(war, nation, kind, cost[0])
            yield ware._replace(group=SHELF, most=int(not waiting.get(kind)), detail=detail)


def _weapons(theatre: AxisTheatre, nation: str) -> Iterable[Ware]:
    war, values, research = theatre.war, theatre.values, theatre.values.research
    knows_how = B29_NEEDS.issubset(war.state.techs.get(nation, ()))
    if nation == AMERICANS and knows_how and B29 in war.map.kinds:
        yield unit_ware(war, nation, B29, values.pieces[B29].cost[0])
    if not programme.research_bar(theatre, nation):
        stage = programme.stage_of(theatre, nation) + 1
        detail = f"Stage {stage} of {research.stages}, on a {research.succeeds_on}"
        price, most = programme.roll_price(theatre, nation), research.rolls_a_turn
        roll = partial(programme.pay_for_research, theatre, nation)
        yield Ware(ROLL, "Atomic research roll", "dice", SHELF, price, most, roll, detail)

    def order_bombs(count: int) -> None:
        programme.expend(theatre, nation, count)
        stock(war, nation, BOMB, 1, count)

    most, detail = programme.bombs_possible(theatre, nation), "Uses uranium and heavy water"
    yield Ware(BOMB, war.label(BOMB), BOMB, SHELF, values.bomb_price, most, order_bombs, detail)


def _instalments(theatre: AxisTheatre, nation: str) -> Iterable[Ware]:
    war = theatre.war
    for kind, zone, paid in works_under_way(war.state):
        cost = theatre.values.pieces[kind].cost
        if war.owner(zone) == nation and cost[paid]:
            id, label = f"work:{kind}:{zone}", f"Work on the {NAMES[kind]}, {war.place(zone)}"
            detail, work = f"Turn {paid + 1} of {len(cost)}", partial(war.use, id)
            yield Ware(id, label, ICONS[kind], SHELF, cost[paid], 1, work, detail, zone)


@RULES.sites
def places(war: War, nation: str, kind: str) -> list[Site] | None:
    theatre = AxisTheatre(war)
    if kind == BOMB:
        zones = (site.zone for site in programme.working(theatre, war.leader(nation), REACTOR))
        return [Site(zone, BOMB, NO_LIMIT) for zone in zones if zone not in war.state.taken]
    if kind not in ICONS:
        return None
    built = {site.zone for site in theatre.sites() if site.kind == kind}
    allowed = theatre.home(war.leader(nation)) if kind == RESEARCH else war.state.owners
    return [
        Site(zone, f"{kind}:{zone}", 1)
        for zone in settled_zones(war, nation)
        if zone in allowed and zone not in built and not war.map.zones[zone].impassable
    ]


@RULES.placed
def work_begins(war: War, zone: str, units: list[Unit]) -> None:
    for unit in units:
        if unit.kind in (PLANT, REACTOR):
            war.state.remove(zone, [unit])
            war.state.edit(Works).paid[f"{unit.kind}:{zone}"] = 0
            war.use(f"work:{unit.kind}:{zone}")


@RULES.turn_ends
def work_goes_on(war: War) -> None:
    """What is finished this turn yields from the next."""
    theatre = AxisTheatre(war)
    if war.active in theatre.majors():
        materials.collect(theatre, war.active)
    works = war.state.read(Works).paid
    for kind, zone, paid in works_under_way(war.state):
        key = f"{kind}:{zone}"
        cost, owner = theatre.values.pieces[kind].cost, war.owner(zone)
        if war.leader(owner) == war.active and (war.used(f"work:{key}") or not cost[paid]):
            works[key] += 1
            if works[key] == len(cost):
                del works[key]
                war.state.add(zone, kind, owner)
                text = f"The {NAMES[kind]} in {war.place(zone)} is finished."
                rule = "GN-1.3c" if kind == PLANT else "GN-1.4a"
                war.log(text, rule, kind="place", nation=owner, zone=zone)
    radiation.settle(theatre)


@RULES.orders
def help_a_partner(war: War, nation: str) -> Iterable[Prompt]:
    return sharing.orders(AxisTheatre(war), nation) if war.state.phase == "purchase" else ()


@RULES.captured
def secrets_are_seized(war: War, zone: str, conqueror: str, loser: str) -> None:
    for kind in PLANT, REACTOR:
        if war.state.read(Works).paid.pop(f"{kind}:{zone}", None) is not None:
            text = f"The unfinished {NAMES[kind]} is lost."
            war.log(text, "AA-atomic-sites", kind="loss", zone=zone)
    programme.plunder(AxisTheatre(war), zone, conqueror, war.leader(loser))


@RULES.zone_value
def irradiated(war: War, zone: str, value: int) -> int:
    return value - radiation.markers_in(war.state, zone, war.state.round)


@RULES.points
def a_complete_programme(war: War, nation: str) -> int:
    theatre = AxisTheatre(war)
    return int(nation in theatre.majors() and programme.is_complete(theatre, nation))


@RULES.markers
def works_and_radiation(war: War) -> Iterable[tuple[str, Marker]]:
    for kind, zone, _ in works_under_way(war.state):
        yield zone, Marker("works", f"Unfinished {NAMES[kind]}")
    yield from radiation.markers(AxisTheatre(war))


@RULES.pages
def programmes(war: War) -> Iterable[tuple[Link, Callable[[], Page]]]:
    link, theatre = Link("atomic", "Atomic programmes"), AxisTheatre(war)

    def page() -> Page:
        majors = sorted(theatre.majors(), key=lambda nation: nation != war.active)
        return Page(link.title, tuple(report.section(theatre, n, war.name(n)) for n in majors))

    yield link, page
