"""Something that a nation can pay for in Production."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from maproom.engine.wording import counted
from maproom.games.global_war.war import War
from maproom.systems.zone_war.trays import Site

FACTORIES = "Factory output"
SHIPYARDS = "Shipyard slots"
MOST_BUILT = 5
"""The facilities of one kind that a nation may buy in a turn."""


@dataclass(slots=True)
class Product:
    id: str
    label: str
    icon: str
    group: str
    price: int
    most: int
    """How many may be bought now, money aside. At 0 it is listed only so that it can be placed."""
    rule: str
    detail: str = ""
    zone: str = ""
    pool: str = ""
    """Products of one pool together may not be bought beyond the room there is for them."""
    pay: Callable[[int], object] | None = None
    """What paying does at once, for a product that is not placed."""
    sites: Callable[[], list[Site]] = list
    place: Callable[[Site], object] = field(default=lambda site: None)
    nowhere: str = "There is no room for it there."
    plural: str = ""

    def counted(self, count: int) -> str:
        if self.plural:
            return counted(count, self.label, self.plural)
        return self.label if count == 1 else f"{self.label} \N{MULTIPLICATION SIGN}{count}"


def products(war: War, nation: str) -> dict[str, Product]:
    return {product.id: product for product in war.hooks.products.gather(war, nation)}


def cost_of(war: War, nation: str, kind: str, printed: tuple[int, ...]) -> tuple[int, ...]:
    for rule in war.hooks.cost:
        printed = rule(war, nation, kind, printed)
    return printed


def is_on_sale(war: War, nation: str, kind: str, usually: bool) -> bool:
    for rule in war.hooks.on_sale:
        usually = rule(war, nation, kind, usually)
    return usually


def open_sites(war: War, nation: str, kind: str, usual: list[Site]) -> list[Site]:
    for rule in war.hooks.sites:
        usual = rule(war, nation, kind, usual)
    return [site for site in usual if site.room > 0]


def site(war: War, zone: str, allowance: str, capacity: int) -> Site:
    """A site with an allowance of its own for each zone and turn."""
    key = f"{allowance}:{zone}"
    return Site(zone, key, capacity - war.used(key))


def instalments(cost: tuple[int, ...]) -> str:
    return f"{len(cost)} payments, {sum(cost)} in all" if len(cost) > 1 else ""


def may_construct(war: War, nation: str) -> bool:
    """Whether it builds facilities. A minor with a shopping list of its own does not."""
    return nation in war.relations.majors or not war.data.nations[nation].builds


def one_off_each_stage(cost: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(max(1, stage - 1) for stage in cost)


def repair(
    war: War, id: str, what: str, icon: str, damage: int, rule: str, outlook: str, zone: str
) -> Product:
    """It costs 1 a point. What is paid is kept as the allowance `id`, until Placement ends."""
    label, detail, pay = f"repair of {what}", f"{damage} damage; {outlook}", partial(war.use, id)
    return Product(id, label, icon, "Repairs", 1, damage, rule, detail, zone, pay=pay)
