"""Production: the planner spends what the standing wishes leave."""

from collections.abc import Iterator

from msgspec.structs import replace

from maproom.bots.quick.global_war.buying import Basket, go_shopping
from maproom.bots.quick.global_war.habits import Habits, Wish
from maproom.bots.quick.global_war.mind import Mind
from maproom.bots.quick.global_war.wishes import SLOT_TAKES
from maproom.bots.strong.global_war.mind import StrongMind
from maproom.bots.strong.global_war.staff import GlobalWarStaff
from maproom.bots.strong.global_war.worth import CAPE_TO_CAIRO, rounds_left
from maproom.bots.strong.zone_war.production import Shop
from maproom.bots.strong.zone_war.staff import Ware
from maproom.engine.decisions import AnyAnswer, Counts, Decision, Item
from maproom.games.global_war.economy.plants import output
from maproom.games.global_war.economy.product import products
from maproom.games.global_war.war import War
from maproom.systems.going_nuclear.values import RESEARCH

HABITS = Habits()

ROUNDS_TO_PAY = {RESEARCH: 8, "minor-factory": 3, "enlarge-minor-factory": 1}
SEA_POWER = 0.15
"""The share of its money that the plans of a sea power give to warships."""
LEFT_OVERS = 0.1
A_SLOT_IS_WORTH = 3
"""The most IPP that it pays to have one unit of a factory's output again."""


@HABITS.answer("buy")
def buy_for_the_plan(mind: Mind, decision: Decision) -> AnyAnswer:
    return go_shopping(mind, decision, _raise_army)


def _raise_army(mind: Mind, nation: str, basket: Basket) -> None:
    assert isinstance(mind, StrongMind)
    mind.only = nation
    staff, known = GlobalWarStaff(mind, nation), products(mind.war, nation)
    wares = [
        ware._replace(price=price)
        for id, price in basket.prices.items()
        if 0 < price <= basket.cash and (ware := staff.ware(known[id]))
    ]
    wares = [ware for ware in wares if not any(_outdoes(other, ware) for other in wares)]
    try:
        for product in mind.general.buy(staff, Shop(basket.cash, wares)) if wares else ():
            basket.add(product)
    finally:
        mind.only = ""


def _outdoes(one: Ware, other: Ware) -> bool:
    """Whether there is never a reason to buy the other, which then need not be weighed."""
    if one.most or not set(one.sites) >= set(other.sites):
        return False
    figures = [(w.arm.attack, w.arm.defence, w.arm.move, -w.price) for w in (one, other)]
    roles = [w.arm._replace(attack=0, defence=0, move=0, cost=0) for w in (one, other)]
    better = all(a >= b for a, b in zip(*figures, strict=True)) and figures[0] != figures[1]
    return better and roles[0] == roles[1]


@HABITS.wishes
def finish_and_mend(mind: Mind, nation: str, form: Counts) -> Iterator[Wish]:
    """Warships only if it is a sea power, and only the factories and ports that it needs."""
    war, basket = mind.war, Basket(form)
    for item in form.items:
        if item.group == "Under way":
            work = next(each for each in war.state.works if item.id == f"continue:{each.id}")
            needless = work.kind in war.data.units and mind.doctrine(nation).navy < SEA_POWER
            yield Wish(item.id, 1, LEFT_OVERS if needless else 2)
        elif item.group == "Repairs":
            yield Wish(item.id, item.most * _pays_to_mend(war, item, basket), 2)


def _pays_to_mend(war: War, item: Item, basket: Basket) -> bool:
    broken = next((f for f in war.facilities(item.zone) if item.id == f"repair:{f.id}"), None)
    if broken is None:
        return item.icon != "railway" or item.zone in CAPE_TO_CAIRO
    if war.data.facilities[broken.kind].group != "factory":
        return True
    restored = output(war, item.zone, replace(broken, damage=0)) - output(war, item.zone, broken)
    needed = basket.cash > SLOT_TAKES * basket.slots or restored > 1
    return needed and broken.damage <= A_SLOT_IS_WORTH * restored


@HABITS.shelves
def no_time_to_pay(mind: Mind, form: Counts) -> Counts:
    """What would not be ready, or not repay its price, before the war is likely to end."""
    left = rounds_left(mind.war)
    return replace(form, items=tuple(i for i in form.items if ROUNDS_TO_PAY.get(i.id, 0) <= left))
