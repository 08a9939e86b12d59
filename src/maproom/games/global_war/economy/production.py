"""The Production phase: one shopping list for each purse."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.decisions import Counts, Item, Limit, Tally
from maproom.engine.prompts import Prompt
from maproom.engine.wording import listed
from maproom.games.global_war.economy.product import Product, products
from maproom.games.global_war.phase_step import PhaseStep
from maproom.games.global_war.war import War, capitalized

WORTH_A_WARNING = 3
GROUPS = ("Under way", "Repairs", "Land", "Air", "Sea", "Upgrades", "Facilities")
PLENTY = 50
"""A pool with this much room is not worth showing."""


class Buy(PhaseStep, tag="gw.buy"):
    nation: str

    def nations(self, war: War) -> Iterable[str]:
        return (self.nation,)

    def ask(self, war: War) -> Iterable[Prompt]:
        cash = war.state.cash.get(self.nation, 0)
        offered = {id: each for id, each in products(war, self.nation).items() if each.most}
        rooms = {id: _room(each) for id, each in offered.items()}
        on_sale = sorted((each for each in offered.values() if rooms[each.id]), key=_shelf)
        items = tuple(
            Item(
                each.id,
                capitalized(each.label),
                min(each.most, rooms[each.id], cash // each.price if each.price else each.most),
                each.icon,
                self.nation,
                each.detail,
                each.group,
                each.zone,
            )
            for each in on_sale
        )
        money = Limit("IPP", {each.id: each.price for each in on_sale}, cash)
        form = Counts(
            items,
            (money, *self._pools(war, on_sale, rooms)),
            submit="Buy",
            if_empty=f"Buy nothing, and keep all {cash} IPP?" * (cash >= WORTH_A_WARNING),
        )
        title = f"{war.name(self.nation)}: spend up to {cash} IPP"
        hint = "What you buy is placed at the end of this turn. Money that you keep carries over."
        ask = war.ask(self.nation, "buy", title, "GW-buy", hint)
        yield ask.counts(form, partial(self._buy, war, offered))

    def _pools(self, war: War, on_sale: list[Product], rooms: Tally) -> Iterable[Limit]:
        waiting = war.state.tray.get(self.nation, {})
        for pool in dict.fromkeys(each.pool for each in on_sale if each.pool):
            members = {each.id: 1 for each in on_sale if each.pool == pool}
            room = max(rooms[id] for id in members) - sum(waiting.get(id, 0) for id in members)
            yield Limit(pool, members, max(0, room), shown=room < PLENTY)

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
                tray = war.state.tray.setdefault(self.nation, {})
                tray[id] = tray.get(id, 0) + count


def _room(product: Product) -> int:
    if product.pay:
        return product.most
    return sum({site.allowance: site.room for site in product.sites()}.values())


def _shelf(product: Product) -> int:
    return GROUPS.index(product.group) if product.group in GROUPS else len(GROUPS)
