"""Units for sale, and where they enter."""

from collections.abc import Iterable
from functools import cache, partial

from maproom.games.global_war.calendar import january, july
from maproom.games.global_war.economy.plants import factory_sites, shipyard_sites
from maproom.games.global_war.economy.product import (
    FACTORIES,
    SHIPYARDS,
    Product,
    cost_of,
    instalments,
    is_on_sale,
    open_sites,
    site,
)
from maproom.games.global_war.economy.works import complete_unit, lay_down
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.references import check_names
from maproom.games.global_war.state import Facility
from maproom.games.global_war.tables import UnitType
from maproom.games.global_war.war import War
from maproom.systems.zone_war.trays import NO_LIMIT, Site

RULES = Hooks()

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

    def sites(kind: str, unit: UnitType) -> list[Site]:
        if unit.realm == "sea":
            usual = _slips(war, unit, shipyards())
        elif unit.raised:
            usual = list(_recruiting_grounds(war, nation, kind))
        elif "home-built" in unit.traits:
            usual = [each for each in factories() if each.zone in war.map.home(nation)]
        else:
            usual = factories()
        return open_sites(war, nation, kind, usual)

    for kind, unit in war.data.units.items():
        for_sale = is_on_sale(war, nation, kind, bool(unit.cost) and may_buy(war, nation, kind))
        if not unit.cost or not (for_sale or kind in war.state.tray.get(nation, ())):
            continue
        cost, at_sea = cost_of(war, nation, kind, unit.cost), unit.realm == "sea"
        figures = _figures(unit, nation in war.relations.majors)
        yield Product(
            kind,
            unit.name,
            unit.icon,
            unit.realm.capitalize(),
            cost[0],
            (unit.limit or NO_LIMIT) if for_sale else 0,
            "GW-raise" if unit.raised else "GW-place",
            ", ".join(filter(None, [figures, instalments(cost)])),
            pool=SHIPYARDS if at_sea else "" if unit.raised else FACTORIES,
            sites=partial(sites, kind, unit),
            place=partial(_enter, war, nation, kind, len(cost)),
            plural=unit.plural or f"{unit.name}s",
            nowhere=NOWHERE[unit.raised or ("sea" if at_sea else "land")],
        )


def _figures(unit: UnitType, major: bool) -> str:
    move = f"move {unit.move}"
    if "militia" in unit.traits:
        move = f"{move} at home" if major else "never moves"
    return f"attack {unit.attack or 0}, defence {unit.defence or 0}, {move}"


def may_buy(war: War, nation: str, kind: str) -> bool:
    unit, date = war.data.units[kind], war.state.date
    major = nation in war.relations.majors
    builds = war.data.nations[nation].builds
    if builds and not major:
        return kind in builds
    if unit.buyers and nation not in unit.buyers:
        return False
    if not all(war.has(nation, technology) for technology in unit.needs):
        return False
    if "1940" in unit.traits:
        return date >= (july(1938) if nation == "germany" else january(1940))
    if "cavalry" in unit.traits:
        return not major or date <= july(1939)
    if unit.raised == "himalayas":
        return war.owns(nation, "nepal") or war.relations.is_neutral(war.owner("nepal"))
    return True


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


@RULES.tables_read
def names_exist(war: War) -> None:
    for kind, unit in war.data.units.items():
        check_names(f"units.{kind}.raised", "place", filter(None, [unit.raised]), RAISED)
