"""New partisans appear by themselves as a nation's turn ends. Its player may say where."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from maproom.engine.decisions import Counts, Item, Limit, Tally
from maproom.engine.events import Roll
from maproom.engine.prompts import Prompt
from maproom.engine.wording import counted, listed
from maproom.games.global_war.china.factions import CCP, JAPAN, KMT
from maproom.games.global_war.china_at_war.elites import ELITE
from maproom.games.global_war.east_vs_west.far_east.civil_war import china, mainland
from maproom.games.global_war.east_vs_west.partisans.bands import (
    PARTISAN,
    Partisans,
    bands_of,
    garrison,
    opposes,
    partisans_are_on,
    recruit,
)
from maproom.games.global_war.east_vs_west.partisans.values import values
from maproom.games.global_war.east_vs_west.sequel import Sequel
from maproom.games.global_war.east_vs_west.terms import start_of
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.state import PLACEMENT
from maproom.games.global_war.war import War

RULES = Hooks()


class Levy(NamedTuple):
    """Partisans that come without a roll, each in a different one of some zones."""

    id: str
    name: str
    zones: list[str]
    size: int
    rule: str


@RULES.game_begins
def old_allies_are_remembered(war: War) -> None:
    if start_of(war).opens:
        majors = {minor: major for major, minors in values(war).wards.items() for minor in minors}
        wards = {id: majors[z.owner] for id, z in war.data.zones.items() if z.owner in majors}
        war.state.edit(Partisans).wards.update(wards)


@RULES.aligned
def aligned_land_is_remembered(war: War, major: str, minor: str) -> None:
    war.state.edit(Partisans).wards.update(dict.fromkeys(war.state.zones_of(minor), major))


@RULES.captured
def controlled_land_is_remembered(war: War, conqueror: str, zone: str, loser: str) -> None:
    if patron := war.relations.patrons.get(loser):
        war.state.edit(Partisans).wards[zone] = patron


def _is_occupied(war: War, nation: str, zone: str) -> bool:
    owner, relations = war.owner(zone), war.relations
    if nation in relations.gone:
        return owner != nation and bool(relations.side(owner)) and opposes(war, nation, owner)
    return relations.at_war(nation, owner)


def _has_won_china(war: War, nation: str) -> bool:
    return nation == CCP == war.state.read(Sequel).china


def _is_restive(war: War, nation: str, zone: str) -> bool:
    """The Soviet list counts against anyone; the Western ones only against a rival alliance."""
    owner = war.owner(zone)
    return opposes(war, nation, owner) and (nation == "ussr" or bool(war.relations.side(owner)))


def rolled_zones(war: War, nation: str) -> list[str]:
    if _has_won_china(war, nation):
        return []
    table, wards, zones = values(war), war.state.read(Partisans).wards, war.data.zones
    home = war.map.home(nation) if nation in table.home_fronts else {}
    lost = [
        zone
        for zone in war.state.owners
        if nation in (zones[zone].owner, wards.get(zone)) and _is_occupied(war, nation, zone)
        if zone not in home and zone not in china(war) and zone not in table.indochina
    ]
    restive = [zone for zone in table.unrest.get(nation, ()) if _is_restive(war, nation, zone)]
    return list(dict.fromkeys([*lost, *restive]))


def levies(war: War, nation: str) -> list[Levy]:
    table, found = values(war), []
    if nation in table.home_fronts:
        zones = [zone for zone in war.map.home(nation) if _is_occupied(war, nation, zone)]
        rule = "EVW-10.7-table-2" if nation == "ussr" else "EVW-10.7-table-1"
        found.append(Levy("home", "At home", zones, len(zones) // table.home_zones_each, rule))
    if nation == CCP and not _has_won_china(war, nation):
        for name, region, rule in (
            ("China", mainland(war), "EVW-10.7-table-3"),
            ("Indochina", table.indochina, "EVW-10.7-table-4"),
        ):
            zones = [zone for zone in region if _is_anticommunist(war, war.owner(zone))]
            size = len(zones) // table.asian_zones_each
            found.append(Levy(name.lower(), f"In {name}", zones, size, rule))
        found += _elite_cadres(war)
    return [levy._replace(size=max(1, levy.size)) for levy in found if levy.zones]


def _is_anticommunist(war: War, nation: str) -> bool:
    master = war.relations.master(nation)
    return master in (JAPAN, KMT) or war.relations.side(nation) == "allies"


def _elite_cadres(war: War) -> Iterable[Levy]:
    for zone, unit in war.state.units_of(CCP):
        if unit.kind == ELITE:
            near = [each for each in war.map.by_land[zone] if opposes(war, CCP, war.owner(each))]
            yield Levy(
                f"elite-{unit.id}", f"Beside the elite in {war.place(zone)}", near, 1, "CAW-A-2"
            )


@RULES.captured
def communists_stay_behind(war: War, conqueror: str, zone: str, loser: str) -> None:
    with_china_at_war = "china-at-war" in war.game.setup.expansions
    if (
        loser == CCP
        and with_china_at_war
        and partisans_are_on(war)
        and not _has_won_china(war, CCP)
    ):
        recruit(war, CCP, [zone])
        text = f"A CCP partisan stays behind in {war.place(zone)}."
        war.log(text, "CAW-A-1", kind="place", nation=CCP, zone=zone)


def _sites(war: War, nation: str, levy: Levy) -> list[str]:
    """Those that the player chose, or else the least guarded, to make pairs where it can."""
    own = bands_of(war, nation)

    def appeal(zone: str) -> tuple[int, int, int, int]:
        chosen = war.used(f"partisans:{nation}:{levy.id}:{zone}")
        guards = garrison(war, zone, [nation])
        return -chosen, len(guards), -(own.get(zone, 0) % 2), -war.value(zone)

    return sorted(levy.zones, key=appeal)[: levy.size]


@RULES.orders
def choose_where(war: War, nation: str) -> Iterable[Prompt]:
    if war.state.phase != PLACEMENT or not partisans_are_on(war):
        return
    items, limits = [], []
    suggested: Tally = {}
    own = bands_of(war, nation)
    for levy in (each for each in levies(war, nation) if each.size < len(each.zones)):
        ids = {zone: f"{levy.id}:{zone}" for zone in levy.zones}
        for zone, id in ids.items():
            troops = garrison(war, zone, [nation])
            guards = war.describe(troops) if troops else "no garrison"
            detail = (
                f"{war.count(PARTISAN, own[zone])} of yours; {guards}" if zone in own else guards
            )
            items.append(Item(id, war.place(zone), 1, PARTISAN, nation, detail, levy.name, zone))
        limits.append(Limit(levy.name, dict.fromkeys(ids.values(), 1), levy.size, levy.size))
        suggested |= {ids[zone]: 1 for zone in _sites(war, nation, levy)}
    if items:
        title = f"{war.name(nation)}: choose where partisans appear"
        hint = (
            "They appear as your turn ends. If you do not choose, the least guarded zones get them."
        )
        ask = war.ask(nation, f"partisan-sites:{nation}", title, "EVW-10.2", hint)
        form = Counts(tuple(items), tuple(limits), suggested)
        yield ask.counts(form, partial(_choose, war, nation, [item.id for item in items]))


def _choose(war: War, nation: str, offered: list[str], chosen: Tally) -> None:
    war.state.used.update({f"partisans:{nation}:{id}": chosen.get(id, 0) for id in offered})


@RULES.at_end_of(PLACEMENT)
def partisans_appear(war: War) -> None:
    if partisans_are_on(war):
        for nation in war.state.active:
            _generate(war, nation)


@RULES.round_ends
def the_beaten_resist(war: War) -> None:
    for nation in (nation for turn in war.state.order for nation in turn):
        if nation in war.relations.gone and partisans_are_on(war):
            _generate(war, nation)


def _generate(war: War, nation: str) -> None:
    risen: list[str] = []
    rule, target = "EVW-10.1a", values(war).rise_on
    for levy in reversed(levies(war, nation)):
        sites, rule = _sites(war, nation, levy), levy.rule
        recruit(war, nation, sites)
        risen += sites
    rolls: tuple[Roll, ...] = ()
    if zones := rolled_zones(war, nation):
        rolls = (war.roll(12, len(zones), at=target, high=True, label="Partisans", nation=nation),)
        lucky = [zone for zone, face in zip(zones, rolls[0].faces, strict=True) if face >= target]
        recruit(war, nation, lucky)
        risen += lucky
    if risen:
        where = listed(war.place(zone) for zone in dict.fromkeys(risen))
        text = f"{war.name(nation)} gains {war.count(PARTISAN, len(risen))}, in {where}."
        war.log(text, rule, kind="place", nation=nation, zone=risen[0], rolls=rolls)
    elif rolls:
        text = f"{war.name(nation)} rolls for partisans in {counted(len(zones), 'zone')}: none."
        war.log(text, rule, kind="dice", nation=nation, rolls=rolls)
