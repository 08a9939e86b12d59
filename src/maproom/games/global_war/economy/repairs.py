"""Mending facilities and ships. Both take effect at the end of Placement."""

from collections.abc import Iterable

from msgspec.structs import replace

from maproom.games.global_war.economy.plants import shipyard_sites
from maproom.games.global_war.economy.product import Product, repair
from maproom.games.global_war.economy.works import revise, type_of
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.marks import FOUGHT
from maproom.games.global_war.state import PLACEMENT, Facility, Work
from maproom.games.global_war.war import War
from maproom.systems.zone_war.units import Unit

RULES = Hooks()


@RULES.products
def repairs_for_sale(war: War, nation: str) -> Iterable[Product]:
    damaged: list[tuple[str, Facility | Work, str]] = [
        (zone, each, war.data.facilities[each.kind].name)
        for zone, facilities in war.state.facilities.items()
        for each in facilities
        if each.damage and war.owner(zone) == nation
    ]
    works = [work for work in war.state.works if work.nation == nation and work.damage]
    damaged += [(work.zone, work, f"unfinished {type_of(war, work).name}") for work in works]
    for zone, each, name in damaged:
        id, what = f"repair:{each.id}", f"the {name} in {war.place(zone)}"
        outlook = "works again next turn"
        yield repair(war, id, what, each.kind, each.damage, "GW-repair", outlook, zone)


@RULES.at_end_of(PLACEMENT)
def finish_repairs(war: War) -> None:
    for zone, facilities in list(war.state.facilities.items()):
        for each in facilities:
            if each.damage and (paid := war.used(f"repair:{each.id}")):
                war.refit(zone, each, replace(each, damage=max(0, each.damage - paid)))
    for work in war.state.works:
        if paid := war.used(f"repair:{work.id}"):
            revise(war, work, replace(work, damage=max(0, work.damage - paid)))
    for sea, ship in war.state.units_of(*war.state.active):
        if ship.damage and ship.left is None and FOUGHT not in ship.did:
            _mend(war, sea, ship)


def _mend(war: War, sea: str, ship: Unit) -> None:
    """A ship that has lain all turn by a friendly yard is mended, a slot for each hit."""
    mended = 0
    for allowance, room in _slots(war, sea, ship.nation):
        hits = max(0, min(room, ship.damage - mended))
        war.use(allowance, hits)
        mended += hits
    if mended:
        war.state.change(sea, [ship], damage=ship.damage - mended)
        text = f"{war.name(ship.nation)} mends its {war.type(ship).name} in {war.place(sea)}."
        war.log(text, "GW-repair", nation=ship.nation, zone=sea)


def _slots(war: War, sea: str, nation: str) -> Iterable[tuple[str, int]]:
    shores = [z for z in war.map.coast[sea] if war.owner(z) in war.relations.friends(nation)]
    for zone in shores:
        improved = war.has(war.owner(zone), "factories")
        for dock in war.working(zone, "port"):
            if sea in dock.seas and zone in war.state.supplied:
                key = f"dockyard:{dock.id}"
                yield key, war.data.facilities[dock.kind].mends[improved] - war.used(key)
    for owner in dict.fromkeys(war.owner(zone) for zone in shores):
        for yard, slip in shipyard_sites(war, owner):
            if sea in yard.seas:
                yield slip.allowance, slip.room
