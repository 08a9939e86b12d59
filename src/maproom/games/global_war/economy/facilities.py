"""Building and enlarging facilities."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from maproom.engine.decisions import Option
from maproom.engine.prompts import Prompt
from maproom.engine.state import Step
from maproom.games.global_war.economy.product import (
    MOST_BUILT,
    Product,
    cost_of,
    instalments,
    is_on_sale,
    may_construct,
    open_sites,
)
from maproom.games.global_war.economy.works import finish, lay_down
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.state import Facility, Work
from maproom.games.global_war.tables import FacilityType
from maproom.games.global_war.war import War
from maproom.systems.zone_war.trays import Site

RULES = Hooks()


@RULES.products
def facilities_for_sale(war: War, nation: str) -> Iterable[Product]:
    builds = may_construct(war, nation)
    for kind, facility in war.data.facilities.items():
        if facility.cost:
            cost = cost_of(war, nation, kind, facility.cost)
            yield Product(
                kind,
                facility.name,
                facility.icon,
                "Facilities",
                cost[0],
                MOST_BUILT if is_on_sale(war, nation, kind, builds) else 0,
                "GW-facilities",
                "; ".join(filter(None, [facility.about, instalments(cost)])),
                sites=partial(building_sites, war, nation, kind),
                place=partial(_begin, war, nation, kind, len(cost)),
                nowhere=_where(facility),
            )
        if facility.becomes:
            larger = war.data.facilities[facility.becomes]
            yield Product(
                f"enlarge-{kind}",
                f"{facility.name} enlarged to {larger.name}",
                larger.icon,
                "Upgrades",
                facility.upgrade,
                MOST_BUILT if is_on_sale(war, nation, facility.becomes, builds) else 0,
                "GW-facilities",
                larger.about,
                sites=partial(_enlargeable_sites, war, nation, kind),
                place=partial(_enlarge, war, nation, kind),
                nowhere=f"it needs an undamaged {facility.name} of yours, and {_where(larger)}",
            )


def _where(facility: FacilityType) -> str:
    land = "a coastal zone" if _is_coastal(facility) else "a zone"
    home = " of your home country" if "home-only" in facility.traits else ""
    return f"it goes in {land}{home}, held since the turn began, that has none like it."


def _is_coastal(facility: FacilityType) -> bool:
    return facility.group == "naval" or "coastal" in facility.traits


def built_or_building(war: War, zone: str) -> list[Facility | Work]:
    works = [w for w in war.state.works if w.zone == zone and w.kind in war.data.facilities]
    return [*war.facilities(zone), *works]


def _grounds(war: War, nation: str, facility: FacilityType) -> list[str]:
    home = war.map.home(nation) or war.map.group("china")
    home = home | war.map.group(war.data.nations[nation].workshop)
    return [z for z in war.held(nation) if "home-only" not in facility.traits or z in home]


def building_sites(war: War, nation: str, kind: str) -> list[Site]:
    facility = war.data.facilities[kind]
    plots = {zone: _plot(war, kind, zone) for zone in _grounds(war, nation, facility)}
    sites = [
        Site(zone, plot, 1)
        for zone, plot in plots.items()
        if not war.used(plot) and _fits(war, nation, kind, zone)
    ]
    return open_sites(war, nation, kind, sites)


def _plot(war: War, kind: str, zone: str) -> str:
    """The allowance that it takes, which those that cannot stand together share."""
    facility = war.data.facilities[kind]
    if facility.group == "naval" and war.data.zones[zone].city:
        kind = "major-naval" if "harbour" in facility.traits else "minor-naval"
    return f"build:{'factory' if facility.group == 'factory' else kind}:{zone}"


def _fits(war: War, nation: str, kind: str, zone: str) -> bool:
    types = war.data.facilities
    facility = types[kind]
    if _is_coastal(facility) and not war.map.coast[zone]:
        return False
    if "fort" in facility.traits:
        return bool(_facings(war, nation, zone))
    there = [each.kind for each in built_or_building(war, zone)]
    if facility.group == "factory":
        return not any(types[other].group == "factory" for other in there)
    if facility.group == "naval" and war.data.zones[zone].city:
        major = "harbour" in facility.traits
        naval = [types[other] for other in there if types[other].group == "naval"]
        return not any(("harbour" in other.traits) == major for other in naval)
    return kind not in there


def is_one_fortress(war: War, zone: str) -> bool:
    """Whether one fort or battery covers every border of the zone."""
    return war.data.zones[zone].city or zone in ("panama", "british-malaya", "crimea")


def _facings(war: War, nation: str, zone: str) -> list[str]:
    types = war.data.facilities
    covered = {
        each.facing for each in built_or_building(war, zone) if "fort" in types[each.kind].traits
    }
    if "" in covered:
        return []
    if is_one_fortress(war, zone):
        return [] if covered else [""]
    return [
        border
        for border in (*war.map.by_land[zone], *war.map.coast[zone])
        if border not in covered and all(r(war, nation, zone, border) for r in war.hooks.may_face)
    ]


def _begin(war: War, nation: str, kind: str, stages: int, site: Site) -> None:
    war.then(Orient(nation, kind, site.zone, stages - 1))


class Orient(Step, tag="gw.orient"):
    """Turn a new fort to a border, or a new port to a sea."""

    nation: str
    kind: str
    zone: str
    unpaid: int

    def ask(self, war: War) -> Iterable[Prompt]:
        facility, ways = war.data.facilities[self.kind], [""]
        if "fort" in facility.traits:
            ways = _facings(war, self.nation, self.zone) or ways
        elif _is_coastal(facility) and not (facility.fire and is_one_fortress(war, self.zone)):
            ways = list(war.map.coast[self.zone])
        options = [Option(way, war.place(way) if way else "Every way", zone=way) for way in ways]
        title = f"Which way does the {facility.name} in {war.place(self.zone)} face?"
        ask = war.ask(self.nation, "orient", title, "GW-facilities", zone=self.zone)
        yield ask.choose(options, partial(self._build, war))

    def _build(self, war: War, way: str) -> None:
        war.end(self)
        guards = war.data.facilities[self.kind].group == "defence"
        seas, facing = ((), way) if guards or not way else ((way,), "")
        work = lay_down(war, self.nation, self.kind, self.zone, self.unpaid, seas, facing)
        if not self.unpaid:
            finish(war, work)


def _enlargeable(war: War, nation: str, kind: str, zone: str) -> list[Facility]:
    return [
        each
        for each in war.facilities(zone)
        if each.kind == kind and not each.damage and not war.used(f"enlarged:{each.id}")
        if each.builder in war.relations.force(nation) or war.data.facilities[kind].group == "naval"
    ]


def _enlargeable_sites(war: War, nation: str, kind: str) -> list[Site]:
    becomes = war.data.facilities[kind].becomes
    larger, sites = war.data.facilities[becomes], []
    for zone in _grounds(war, nation, larger):
        room = len(_enlargeable(war, nation, kind, zone))
        if room and larger.group == "naval" and war.data.zones[zone].city:
            free = _fits(war, nation, becomes, zone)
            sites.append(Site(zone, _plot(war, becomes, zone), int(free)))
        elif room:
            sites.append(Site(zone, f"enlarge-{kind}:{zone}", room))
    return open_sites(war, nation, f"enlarge-{kind}", sites)


def _enlarge(war: War, nation: str, kind: str, site: Site) -> None:
    facility = _enlargeable(war, nation, kind, site.zone)[0]
    war.refit(site.zone, facility, replace(facility, kind=war.data.facilities[kind].becomes))
    war.use(f"enlarged:{facility.id}")


@RULES.output
def new_plant_waits_a_turn(war: War, zone: str, facility: Facility, most: int) -> int:
    if war.used(f"enlarged:{facility.id}"):
        smaller = next(f for f in war.data.facilities.values() if f.becomes == facility.kind)
        return min(most, smaller.output[war.has(war.owner(zone), "factories")])
    return 0 if war.used(f"new:{facility.kind}:{zone}") else most


@RULES.completed
def note_new_plant(war: War, nation: str, kind: str, zone: str) -> None:
    if kind in war.data.facilities:
        war.use(f"new:{kind}:{zone}")
