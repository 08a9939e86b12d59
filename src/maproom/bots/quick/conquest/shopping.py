"""Spending production: each point goes to whatever is worth most at the margin."""

from collections import Counter
from collections.abc import Iterator
from itertools import count
from random import Random

from maproom.bots.quick.conquest.outlook import Outlook
from maproom.engine.decisions import Counts, Item, Tally
from maproom.games.conquest import cards, economy, factories
from maproom.games.conquest.values import JAPAN, SOVIETS

MEAN_FACTORIES = 2.3
INDUSTRY_WORTH = 8.5
STEP_WORTH = {
    "infantry": 5.0,
    "militia": 4.6,
    "fortress": 4.2,
    "marines": 3.6,
    "tank": 3.0,
    "air-force": 2.8,
    "fleet": 2.8,
    "carrier": 2.2,
    "submarine": 1.8,
}
WANTED = {"infantry": 14, "militia": 12, "marines": 6, "air-force": 4, "fleet": 5, "carrier": 2}


def shop(outlook: Outlook, form: Counts, rng: Random) -> Tally:
    owned = Counter((block.power, block.kind) for _, block in outlook.play.army(outlook.faction))
    menaces = {zone: outlook.menace(zone) for zone in {item.zone for item in form.items} if zone}
    bids = [
        (worth * rng.uniform(0.9, 1.1), item.id)
        for item in form.items
        for _, worth in zip(range(item.most), _worths(outlook, item, owned, menaces), strict=False)
    ]
    bought, room = Counter[str](), [limit.most for limit in form.limits]
    for _, item_id in sorted(bids, reverse=True):
        needs = [limit.weights.get(item_id, 0) for limit in form.limits]
        if all(need <= left for need, left in zip(needs, room, strict=True)):
            bought[item_id] += 1
            room = [left - need for need, left in zip(needs, room, strict=True)]
    return dict(bought)


def _worths(
    outlook: Outlook, item: Item, owned: Counter[tuple[str, str]], menaces: dict[str, float]
) -> Iterator[float]:
    """What the first, the second and each further one of an item is worth."""
    if item.id == cards.ACTION:
        return _action_cards(outlook)
    if item.id == cards.INVESTMENT:
        return _investment_cards(outlook)
    zone, power, kind, cv = item.id.split(":")
    play, menace = outlook.play, min(menaces[zone], 3)
    warlike = power == JAPAN or outlook.at_war or outlook.quarry or play.is_proxy(power)
    worth = STEP_WORTH[kind] * (1 if warlike else 0.55)
    if kind == "fortress":
        worth *= min(1.4, menace * (0.5 + outlook.gain(power, zone)) / 9)
    elif kind == "marines" and not play.areas[zone].home:
        worth *= 0.6
    else:
        worth *= 0.9 + 0.1 * menace
    if cv != "0":
        return (worth for _ in count())
    if kind == "fortress":
        return iter([worth * (1.3 if not play.here(zone) else 0.9)])
    if kind == "air-force" and not owned[power, kind] and not play.is_proxy(power):
        worth += 2
    scarcity = 1.35 - 0.5 * owned[power, kind] / WANTED.get(kind, 1)
    inland = 1 if play.atlas.shores[zone] or play.is_proxy(power) else 0.9
    return (worth * scarcity * inland * 0.85**number for number in count())


def _action_cards(outlook: Outlook) -> Iterator[float]:
    actions = outlook.play.values.actions
    held = [actions[card].season for card in outlook.record.hand if card in actions]
    busy = outlook.faction == JAPAN or outlook.at_war or outlook.quarry
    first = (9 if busy else 6) - 1.6 * len(set(held)) - 0.1 * len(held)
    floor = 3.4 if outlook.faction == SOVIETS else 2.6
    return (max(first - 1.2 * number, floor - 0.25 * number) for number in count())


def _investment_cards(outlook: Outlook) -> Iterator[float]:
    play, faction = outlook.play, outlook.faction
    steps = max(
        0, min(play.values.numbers.raises_a_year, outlook.production_cap - outlook.record.ind)
    )
    price = steps * factories.cost(play, faction, factories.INDUSTRY)
    needed = (price - sum(factories.factories(play, faction).values())) / MEAN_FACTORIES
    research = 4.2 + 0.8 * economy.atomic_stage(play, faction) if outlook.years_left else 2
    return (INDUSTRY_WORTH - 0.25 * n if n < needed else research - 0.08 * n for n in count())
