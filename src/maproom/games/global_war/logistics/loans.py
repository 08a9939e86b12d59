"""What can be lent, where it can go, and what its arrival does."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from maproom.games.global_war.economy.facilities import building_sites
from maproom.games.global_war.economy.product import cost_of, products
from maproom.games.global_war.economy.works import complete_unit
from maproom.games.global_war.logistics.delivery import delivery_paths
from maproom.games.global_war.logistics.lenders import is_non_intervention
from maproom.games.global_war.state import Facility
from maproom.games.global_war.war import War
from maproom.systems.zone_war.routes import Path
from maproom.systems.zone_war.units import Unit

UPGRADE, REPAIR = "upgrade-to-infantry", "repair:"


class Loan(Struct, frozen=True):
    sender: str
    recipient: str
    item: str
    """A kind of unit or base, the militia upgrade, or "repair:" and a facility's id."""
    ready: int = 0
    """The date from which it can travel."""


class Goods(NamedTuple):
    item: str
    icon: str
    cost: tuple[int, ...]
    allowance: str = ""
    """The factory output or shipyard slot that it takes."""


def goods_for(war: War, sender: str, recipient: str) -> Iterable[Goods]:
    """All that the sender can make for the recipient this turn, money aside."""
    on_sale = products(war, sender)
    if UPGRADE in on_sale and _militia(war, recipient):
        yield Goods(UPGRADE, "infantry", (on_sale[UPGRADE].price,))
    if is_non_intervention(war, sender, recipient):
        return
    for kind, unit in war.data.units.items():
        special = unit.needs or unit.raised or (unit.buyers and "marker" not in unit.traits)
        product = None if special else on_sale.get(kind)
        if product and product.most and (sites := product.sites()):
            plant = max(sites, key=lambda site: site.room)
            yield Goods(kind, product.icon, cost_of(war, sender, kind, unit.cost), plant.allowance)
    for kind, base in war.data.facilities.items():
        if base.group == "base" and base.cost and building_sites(war, recipient, kind):
            yield Goods(kind, base.icon, cost_of(war, sender, kind, base.cost))
    for item, (_, facility) in _damaged(war, recipient).items():
        yield Goods(item, facility.kind, (facility.damage,))


def _militia(war: War, nation: str) -> dict[str, Unit]:
    return {zone: unit for zone, unit in war.state.units_of(nation) if unit.kind == "militia"}


def _damaged(war: War, nation: str) -> dict[str, tuple[str, Facility]]:
    return {
        f"{REPAIR}{each.id}": (zone, each)
        for zone in war.held(nation)
        for each in war.facilities(zone)
        if each.damage
    }


def name_of(war: War, loan: Loan) -> str:
    if loan.item == UPGRADE:
        return "militia upgrade"
    if not loan.item.startswith(REPAIR):
        return (war.data.units.get(loan.item) or war.data.facilities[loan.item]).name
    if loan.item not in (damaged := _damaged(war, loan.recipient)):
        return "repair"
    zone, facility = damaged[loan.item]
    return f"repair of the {war.data.facilities[facility.kind].name} in {war.place(zone)}"


def is_wanted(war: War, loan: Loan) -> bool:
    if loan.item.startswith(REPAIR):
        return loan.item in _damaged(war, loan.recipient)
    return loan.recipient not in war.relations.gone


def ways_for(war: War, loan: Loan) -> dict[str, Path]:
    """The zones in which it could arrive now, the safest first."""
    sender, recipient, item = loan.sender, loan.recipient, loan.item
    goals: Iterable[str] | None = None
    if item == UPGRADE:
        goals = list(_militia(war, recipient))
    elif item.startswith(REPAIR):
        goals = [_damaged(war, recipient)[item][0]]
    elif item in war.data.facilities:
        goals = [site.zone for site in building_sites(war, recipient, item)]
    paths = delivery_paths(war, sender, recipient, goals)
    if war.game.realms.get(item) == "sea":
        return {zone: path for zone, path in paths.items() if _waters(war, path)}
    return paths


def _waters(war: War, path: Path) -> tuple[str, ...]:
    """The sea by which a delivery came, or else that of a port where it ends."""
    by_sea = [zone for zone in path[-2:] if zone in war.map.seas]
    return (*by_sea, *(sea for port in war.working(path[-1], "port") for sea in port.seas))[:1]


def deliver(war: War, loan: Loan, path: Path) -> None:
    recipient, item, zone = loan.recipient, loan.item, path[-1]
    if item == UPGRADE:
        war.state.change(zone, [_militia(war, recipient)[zone]], kind="infantry")
    elif item.startswith(REPAIR):
        facility = _damaged(war, recipient)[item][1]
        war.refit(zone, facility, replace(facility, damage=0))
    elif item in war.data.facilities:
        coastal = "coastal" in war.data.facilities[item].traits
        seas = (_waters(war, path) or war.map.coast[zone][:1]) if coastal else ()
        war.refit(zone, None, Facility(war.state.new_id(), item, recipient, seas))
    else:
        afloat = war.game.realms[item] == "sea"
        complete_unit(war, recipient, item, _waters(war, path)[0] if afloat else zone)
