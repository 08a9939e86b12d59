"""Units for sale, and where they enter."""

from collections.abc import Iterable
from functools import cache, partial
from typing import TYPE_CHECKING

from maproom.games.global_war.calendar import january, july
from maproom.games.global_war.economy.product import (
    FACTORIES,
    SHIPYARDS,
    Product,
    Site,
    cost_of,
    instalments,
    is_on_sale,
    open_sites,
    site,
)
from maproom.games.global_war.economy.works import complete_unit, lay_down, output
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.references import check_known
from maproom.games.global_war.state import Facility
from maproom.games.global_war.tables import UnitType
from maproom.games.global_war.war import War

if TYPE_CHECKING:
    from maproom.games.global_war.game import GlobalWar

RULES = Hooks()

NO_LIMIT = 99
UPGRADES_A_TURN = 2
UPGRADES = (("infantry", ("militia",), 2), ("motorized", ("infantry", "colonial-infantry"), 1))
RAISED = ("anywhere", "colonies", "valued", "himalayas")
NOWHERE = {
    "land": "it needs a factory with output left, in supply and held since the turn began.",
    "sea": "it needs a shipyard with a free slot, in supply and held since the turn began.",
    "anywhere": "a zone raises as many as its value, and at least one.",
    "colonies": "it is raised in original colonies, as many as the zone's value.",
    "valued": "it is raised in zones worth 1 or more.",
    "himalayas": "they are raised beside the Himalayas.",
}


@RULES.products
def units_for_sale(war: War, nation: str) -> Iterable[Product]:
    factories = cache(partial(factory_sites, war, nation))
    shipyards = cache(partial(shipyard_sites, war, nation))
    for kind, unit in war.data.units.items():
        for_sale = is_on_sale(war, nation, kind, bool(unit.cost) and _may_buy(war, nation, kind))
        if not unit.cost or not (for_sale or kind in war.state.tray.get(nation, ())):
            continue
        cost = cost_of(war, nation, kind, unit.cost)
        at_sea = unit.realm == "sea"

        def sites(kind: str = kind, unit: UnitType = unit) -> list[Site]:
            if unit.realm == "sea":
                usual = _slips(war, unit, shipyards())
            elif unit.raised:
                usual = list(_recruiting_grounds(war, nation, kind))
            else:
                home = war.map.home(nation)
                usual = [
                    s for s in factories() if "home-built" not in unit.traits or s.zone in home
                ]
            return open_sites(war, nation, kind, usual)

        yield Product(
            kind,
            unit.name,
            unit.icon or kind,
            unit.realm.capitalize(),
            cost[0],
            (unit.limit or NO_LIMIT) if for_sale else 0,
            "GW-raise" if unit.raised else "GW-place",
            ", ".join(
                filter(None, [_figures(unit, nation in war.relations.majors), instalments(cost)])
            ),
            pool=SHIPYARDS if at_sea else "" if unit.raised else FACTORIES,
            sites=sites,
            place=partial(_enter, war, nation, kind, len(cost)),
            plural=unit.plural or f"{unit.name}s",
            nowhere=NOWHERE[unit.raised or ("sea" if at_sea else "land")],
        )


def _figures(unit: UnitType, major: bool) -> str:
    move = f"move {unit.move}"
    if "militia" in unit.traits:
        move = f"{move} at home" if major else "never moves"
    return f"attack {unit.attack or '-'}, defence {unit.defence or '-'}, {move}"


def _may_buy(war: War, nation: str, kind: str) -> bool:
    unit, date = war.data.units[kind], war.state.date
    major = nation in war.relations.majors
    builds = war.data.nations[nation].builds
    if builds and not major:
        return kind in builds
    if (unit.buyers and nation not in unit.buyers) or (
        unit.needs and not _knows(war, nation, unit)
    ):
        return False
    if "1940" in unit.traits:
        return date >= (july(1938) if nation == "germany" else january(1940))
    if "cavalry" in unit.traits:
        return not major or date <= july(1939)
    if unit.raised == "himalayas":
        return war.owns(nation, "nepal") or war.relations.is_neutral(war.owner("nepal"))
    return True


def _knows(war: War, nation: str, unit: UnitType) -> bool:
    return all(war.has(nation, technology) for technology in unit.needs)


def _plants(war: War, nation: str, trait: str) -> Iterable[tuple[str, Facility]]:
    for zone in war.held(nation):
        for facility in war.facilities(zone):
            if trait in war.data.facilities[facility.kind].traits and zone in war.state.supplied:
                yield zone, facility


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


def _slips(war: War, unit: UnitType, yards: list[tuple[Facility, Site]]) -> list[Site]:
    return [
        slip._replace(zone=sea)
        for yard, slip in yards
        if "capital" not in unit.traits or "harbour" in war.data.facilities[yard.kind].traits
        for sea in yard.seas
        if sea in war.map.in_play
    ]


def _recruiting_grounds(war: War, nation: str, kind: str) -> Iterable[Site]:
    raised, home = war.data.units[kind].raised, war.map.home(nation)
    for zone in war.held(nation):
        printed = war.data.zones[zone]
        if raised == "anywhere":
            allowed = max(1, printed.value)
            recruits = site(war, zone, kind, allowed if printed.owner == nation else 1)
            if nation in war.relations.majors and zone not in home:
                stock = sum(u.kind == kind and u.nation == nation for u in war.state.at(zone))
                recruits = recruits._replace(room=min(recruits.room, allowed - stock))
            yield recruits
        elif raised == "colonies" and printed.owner == nation and zone not in home:
            yield site(war, zone, kind, printed.value)
        elif (raised == "valued" and printed.value) or (
            raised == "himalayas" and _touches_the_himalayas(war, zone)
        ):
            yield site(war, zone, kind, NO_LIMIT)


def _touches_the_himalayas(war: War, zone: str) -> bool:
    beyond = {"nepal", "tibet", "sikang", "yunnan"}
    return "nepal" in war.map.by_air[zone] or not beyond.isdisjoint(war.map.impassable[zone])


def _enter(war: War, nation: str, kind: str, stages: int, where: Site) -> None:
    if stages > 1:
        work = lay_down(war, nation, kind, where.source, stages - 1, seas=(where.zone,))
        war.use(f"laid:{work.id}")
    else:
        complete_unit(war, nation, kind, where.zone)


@RULES.products
def upgrades_for_sale(war: War, nation: str) -> Iterable[Product]:
    for kind, bases, price in UPGRADES:
        yield Product(
            f"upgrade-to-{kind}",
            f"{bases[0]} upgraded to {war.data.units[kind].name}",
            kind,
            "Upgrades",
            price,
            UPGRADES_A_TURN if is_on_sale(war, nation, kind, _may_buy(war, nation, kind)) else 0,
            "GW-upgrade",
            "Needs no factory",
            sites=partial(_upgradable, war, nation, kind, bases),
            place=partial(_upgrade, war, nation, kind, bases),
            nowhere=f"it needs your {bases[0]} in a zone that is in supply.",
        )


def _upgradable(war: War, nation: str, kind: str, bases: tuple[str, ...]) -> list[Site]:
    sites = [
        Site(zone, f"upgrade-to-{kind}:{zone}", count)
        for zone in war.state.supplied
        if zone not in war.map.seas
        and (count := sum(u.nation == nation and u.kind in bases for u in war.state.at(zone)))
    ]
    return open_sites(war, nation, f"upgrade-to-{kind}", sites)


def _upgrade(war: War, nation: str, kind: str, bases: tuple[str, ...], where: Site) -> None:
    units = [u for u in war.state.at(where.zone) if u.nation == nation and u.kind in bases]
    war.state.change(where.zone, [min(units, key=lambda unit: len(unit.marks))], kind=kind)


@RULES.tables_read
def names_exist(game: "GlobalWar") -> None:
    for kind, unit in game.data.units.items():
        check_known(f"units.{kind}.raised", "place", filter(None, [unit.raised]), RAISED)
