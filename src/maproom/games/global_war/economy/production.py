"""The Production phase: one shopping list for each purse."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.decisions import Counts, Item, Limit, Tally
from maproom.engine.prompts import Prompt
from maproom.engine.wording import capitalised, listed
from maproom.games.global_war.economy.product import Product, products
from maproom.games.global_war.phase_step import PhaseStep
from maproom.games.global_war.war import War
from maproom.systems.zone_war.cautions import SMALL_CHANGE, unspent

UNSPENT = unspent("IPP")
GROUPS = ("Under way", "Repairs", "Land", "Air", "Sea", "Upgrades", "Facilities")
PLENTY = 50
"""A pool with this much room is not worth showing."""


class Buy(PhaseStep, tag="gw.buy"):
    nation: str

    def nations(self, war: War) -> Iterable[str]:
        return (self.nation,)

    def ask(self, war: War) -> Iterable[Prompt]:
        cash = war.state.cash.get(self.nation, 0)
        known, waiting = products(war, self.nation), war.state.tray.get(self.nation, {})
        offered = {id: each for id, each in known.items() if each.most}
        sites = {id: _sites(each) for id, each in known.items() if each.most or id in waiting}
        rooms = {id: each.most if each.pay else _room(sites[id]) for id, each in offered.items()}
        on_sale = sorted((each for each in offered.values() if rooms[each.id]), key=_shelf)
        items = tuple(
            Item(
                each.id,
                capitalised(each.label),
                min(each.most, rooms[each.id], cash // each.price if each.price else each.most),
                each.icon,
                self.nation,
                each.detail,
                each.group,
                each.zone,
            )
            for each in on_sale
        )
        money = Limit(
            "IPP",
            {each.id: each.price for each in on_sale},
            cash,
            if_left=UNSPENT,
            slack=SMALL_CHANGE,
        )
        form = Counts(items, (money, *_capacities(on_sale, items, sites, waiting)), submit="Buy")
        title = f"{war.name(self.nation)}: spend up to {cash} IPP"
        hint = "What you buy is placed at the end of this turn. Money that you keep carries over."
        ask = war.ask(self.nation, "buy", title, "GW-buy", hint)
        yield ask.counts(form, partial(self._buy, war, offered))

    def _buy(self, war: War, offered: dict[str, Product], counts: Tally) -> None:
        war.end(self)
        if not counts:
            return
        spent = sum(offered[id].price * count for id, count in counts.items())
        war.state.cash[self.nation] -= spent
        bought = listed(offered[id].counted(count) for id, count in counts.items())
        text = f"{war.name(self.nation)} spends {spent} IPP: {bought}."
        war.log(text, "GW-buy", kind="buy", nation=self.nation)
        for id, count in counts.items():
            if pay := offered[id].pay:
                pay(count)
            else:
                war.state.add_to_tray(self.nation, id, count)


def _sites(product: Product) -> Tally:
    """The room of each allowance on which it can draw."""
    if product.pay:
        return {product.pool: product.most} if product.pool else {}
    return {site.allowance: site.room for site in product.sites()}


def _room(sites: Tally) -> int:
    return sum(sites.values())


def _capacities(
    on_sale: list[Product], items: tuple[Item, ...], sites: dict[str, Tally], waiting: Tally
) -> Iterable[Limit]:
    """Products that draw only on the same sites share the room that the tray leaves there."""

    def limit(label: str, rooms: Tally, *, shown: bool) -> Limit:
        within = [id for id, own in sites.items() if own and own.keys() <= rooms.keys()]
        free = max(0, _room(rooms) - sum(waiting.get(id, 0) for id in within))
        members = {id: 1 for id in within if id in most}
        return Limit(label, members, free, shown=shown and free < PLENTY)

    most, pools, seen = {item.id: item.most for item in items}, dict[str, Tally](), set()
    for each in on_sale:
        if each.pool:
            pools.setdefault(each.pool, {}).update(sites[each.id])
    for pool, rooms in pools.items():
        seen.add(frozenset(rooms))
        yield limit(pool, rooms, shown=True)
    for each in on_sale:
        if sites[each.id] and (key := frozenset(sites[each.id])) not in seen:
            seen.add(key)
            narrower = limit(f"Room for {each.plural or each.label}", sites[each.id], shown=False)
            if narrower.used(most) > narrower.most:
                yield narrower


def _shelf(product: Product) -> int:
    return GROUPS.index(product.group) if product.group in GROUPS else len(GROUPS)
