"""Factory cards: raising industry, or the loyalty of a proxy."""

from itertools import combinations

from maproom.engine.decisions import Counts, Item, Limit, Option
from maproom.games.conquest.cards import discard, face
from maproom.games.conquest.economy import tracks
from maproom.games.conquest.theatre import Theatre
from maproom.games.conquest.values import USA

INDUSTRY, LOYALTY = "industry", "loyalty"
RULES = {INDUSTRY: "CNC-government-2", LOYALTY: "CNC-government-3"}


def loyalty_name(faction: str) -> str:
    return "KMT" if faction == USA else "CPC"


def cost(play: Theatre, faction: str, goal: str) -> int:
    record, values = play.state.factions[faction], play.values.government[faction]
    if goal == LOYALTY:
        reformed = "land-reform" in record.technologies
        return play.values.numbers.reformed_loyalty_cost if reformed else values.loyalty_cost
    return max(1, values.industry_cost - len(record.attacked_by))


def factories(play: Theatre, faction: str) -> dict[str, int]:
    """The factory value of each Investment card in a faction's hand."""
    investments, hand = play.values.investments, play.state.factions[faction].hand
    return {card: investments[card].factories for card in hand if card in investments}


def affordable(play: Theatre, faction: str) -> list[str]:
    record, numbers = play.state.factions[faction], play.values.numbers
    goals = [INDUSTRY]
    if play.values.factions[faction].proxy and record.loyalty < numbers.most_loyalty:
        goals.append(LOYALTY)
    total = sum(factories(play, faction).values())
    return [
        goal
        for goal in goals
        if record.raised.count(goal) < numbers.raises_a_year and total >= cost(play, faction, goal)
    ]


def offer(play: Theatre, faction: str, goal: str) -> Option:
    track = "IND" if goal == INDUSTRY else loyalty_name(faction)
    detail = f"+1 for {cost(play, faction, goal)} factories; twice a year at most."
    ind, pop, _, _ = tracks(play, faction)
    if goal == INDUSTRY and ind >= pop:
        detail += f" For now your POP of {pop} limits production."
    return Option(goal, f"Raise {track}", detail)


def payment(play: Theatre, faction: str, goal: str, first: str) -> Counts:
    """It suggests the fewest cards, with any `first` among them, and then the least waste."""
    worth, price = factories(play, faction), cost(play, faction, goal)
    others = [card for card in worth if card != first]
    suggested: tuple[str, ...] = ()
    for size in range(len(others) + 1):
        sets = ((first, *some) if first else some for some in combinations(others, size))
        totals = ((sum(worth[card] for card in some), some) for some in sets)
        enough = [(total, some) for total, some in totals if total >= price]
        if enough:
            suggested = min(enough)[1]
            break
    items = tuple(Item(card, face(play, card).title, 1) for card in worth)
    limit = Limit("Factories", worth, most=sum(worth.values()), least=price)
    return Counts(items, (limit,), dict.fromkeys(suggested, 1), "Spend these cards")


def invest(play: Theatre, faction: str, goal: str, cards: list[str]) -> None:
    record = play.state.factions[faction]
    discard(play, faction, *cards)
    record.raised += (goal,)
    if goal == INDUSTRY:
        record.ind += 1
        deed = f"raises its IND to {record.ind}"
    else:
        record.loyalty += 1
        deed = f"raises {loyalty_name(faction)} loyalty to {record.loyalty}"
    play.announce(faction, deed, RULES[goal], "buy")
