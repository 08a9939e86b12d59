"""Production."""

from collections import Counter
from collections.abc import Callable

from maproom.bots.quick.global_war.habits import Habits, Wish
from maproom.bots.quick.global_war.mind import Mind
from maproom.engine.answers import counts_fault
from maproom.engine.decisions import AnyAnswer, Counts, Decision, Share
from maproom.games.global_war.economy.product import FACTORIES
from maproom.games.global_war.economy.production import Buy
from maproom.games.global_war.tables import UnitType

HABITS = Habits()

ROLES = {"infantry": "infantry", "artillery": "artillery", "vehicle": "mobile", "air": "air"}
PLAIN_PRICE = 3


class Basket:
    def __init__(self, form: Counts) -> None:
        self.form = form
        self.prices = form.limits[0].weights
        self.counts: dict[str, int] = {}

    @property
    def cash(self) -> int:
        return self.form.limits[0].most - self.form.limits[0].used(self.counts)

    @property
    def slots(self) -> int:
        """How many more units its factories can make."""
        pools = (limit for limit in self.form.limits if limit.label == FACTORIES)
        return sum(limit.most - limit.used(self.counts) for limit in pools)

    def add(self, product: str, count: int = 1) -> bool:
        """Add as many as are allowed, and say whether that was all of them."""
        for _ in range(count):
            more = self.counts | {product: self.counts.get(product, 0) + 1}
            if counts_fault(self.form, more):
                return False
            self.counts = more
        return True


@HABITS.answer("buy")
def buy_by_the_national_mix(mind: Mind, decision: Decision) -> AnyAnswer:
    return go_shopping(mind, decision, _raise_army)


def go_shopping(
    mind: Mind, decision: Decision, raise_army: Callable[[Mind, str, Basket], None]
) -> AnyAnswer:
    step, form = mind.war.state.steps[-1], decision.form
    assert isinstance(step, Buy) and isinstance(form, Counts)
    for rule in mind.habits.shelves:
        form = rule(mind, form)
    basket = Basket(form)
    wishes = [wish for rule in mind.habits.wishes for wish in rule(mind, step.nation, form)]
    wishes.sort(key=lambda wish: -wish.worth)
    _grant(basket, [wish for wish in wishes if wish.worth >= 1])
    raise_army(mind, step.nation, basket)
    _grant(basket, [wish for wish in wishes if wish.worth < 1])
    return Share(basket.counts)


def _grant(basket: Basket, wishes: list[Wish]) -> None:
    for wish in wishes:
        basket.add(wish.product, wish.most)


def _role(unit: UnitType) -> str:
    plain = not unit.traits & {"militia", "airborne", "seaplane", "strategic", "ferry"}
    if "tank" in unit.traits:
        return "armour" if unit.defence > 1 else ""
    return ROLES.get(unit.group, "") if plain else ""


def _raise_army(mind: Mind, nation: str, basket: Basket) -> None:
    """Buy for the arm that is furthest below its share, leaving enough to fill the factories."""
    types, kinds, mix = mind.war.data.units, mind.atlas.kinds, mind.doctrine(nation).mix
    outlook, lift = mind.outlook(nation), mind.doctrine(nation).transports
    if lift and outlook.pull and outlook.idle_troops > 3 * lift + 6:
        # More troops would only wait on the quay.
        mix = mix | {"air": 2.5 * mix.get("air", 0)}
    owned: Counter[str] = Counter()
    for _, unit in mind.war.state.units_of(nation):
        owned[_role(types[unit.kind])] += kinds[unit.kind].cost
    shelves: dict[str, list[str]] = {}
    for product, price in basket.prices.items():
        if price and product in types and mix.get(_role(types[product])):
            shelves.setdefault(_role(types[product]), []).append(product)

    def merit(product: str) -> float:
        kind = kinds[product]
        bargain: float = (kind.attack + kind.defence) ** 1.5 / basket.prices[product]
        return bargain * mind.rng.uniform(0.9, 1.1) * (0.85 if product == "cavalry" else 1)

    while shelves:
        rich = basket.cash >= 7 * basket.slots > 0
        role = min(
            shelves, key=lambda r: owned[r] / mix[r] * (3 if rich and r == "infantry" else 1)
        )
        spare = basket.cash - PLAIN_PRICE * min(basket.slots - 1, basket.cash // 8)
        choices = sorted(shelves[role], key=merit, reverse=True)
        bought = next((p for p in choices if basket.prices[p] <= spare and basket.add(p)), None)
        if bought:
            owned[role] += basket.prices[bought]
        else:
            del shelves[role]
