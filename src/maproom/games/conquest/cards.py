"""The two decks: shuffling, drawing, and how a card reads."""

from collections.abc import Iterable

from maproom.engine.decisions import Card
from maproom.engine.wording import counted, listed
from maproom.games.conquest.theatre import Theatre
from maproom.games.conquest.values import FIRST_YEAR

ACTION, INVESTMENT = "action", "investment"
SEASON_COLOURS = {"Spring": "#3f8f4f", "Summer": "#c58a12", "Fall": "#a8502a"}
INVESTMENT_COLOUR = "#4a6283"
SPECIALS = {
    "intimidation": ("Intimidation", "Sway a neutral that borders your land"),
    "guarantee": ("Guarantee", "Sway a neutral that borders a rival's land"),
    "foreign-aid": ("Foreign Aid", "Sway any neutral, for 1 IND"),
    "isolationism": ("Isolationism", "Remove a rival's influence from any neutral"),
    "affinity": ("Affinity", "Sway one of your faction's natural friends"),
    "spy-ring": ("Spy Ring", "Take a card from a rival at random"),
    "code-break": ("Code Break", "See a rival's hand"),
    "agent": ("Agent", "See a rival's blocks in one area"),
    "sabotage": ("Sabotage", "A rival loses 1 IND"),
    "coup": ("Coup", "Clear a rival's influence from one minor"),
    "mole": ("Mole", "See a rival's Vault, and pair with a card to copy from it"),
    "double-agent": ("Double Agent", "Turn an intelligence card on the rival who plays it"),
    "espionage": ("Industrial Espionage", "Half a pair for any revealed technology"),
    "science": ("Science", "Half a pair for any technology that is not atomic"),
}


def reshuffle(play: Theatre) -> None:
    state = play.state
    out = set(state.kept)
    for faction in state.factions.values():
        out.update(faction.hand, *(secret.cards for secret in faction.vault))
    state.decks = {
        ACTION: tuple(card for card in play.values.actions if card not in out),
        INVESTMENT: tuple(card for card in play.values.investments if card not in out),
    }


def turn_up(play: Theatre, deck: str, count: int) -> list[str]:
    """Cards from a deck, for as long as it lasts."""
    left, cards = list(play.state.decks[deck]), list[str]()
    while left and len(cards) < count:
        cards.append(play.draw(left))
        left.remove(cards[-1])
    play.state.decks[deck] = tuple(left)
    return cards


def draw(play: Theatre, faction: str, deck: str, count: int, rule: str) -> None:
    """When a deck runs out, the other makes up the number."""
    cards = turn_up(play, deck, count)
    cards += turn_up(play, INVESTMENT if deck == ACTION else ACTION, count - len(cards))
    if cards:
        give(play, faction, cards)
        play.confide(faction, f"draws {titles(play, cards)}", rule)


def give(play: Theatre, faction: str, cards: Iterable[str]) -> None:
    record = play.state.factions[faction]
    record.hand = tuple(sorted((*record.hand, *cards)))


def discard(play: Theatre, faction: str, *cards: str) -> None:
    record = play.state.factions[faction]
    record.hand = tuple(card for card in record.hand if card not in cards)


def titles(play: Theatre, cards: Iterable[str]) -> str:
    return listed(face(play, card).title for card in cards)


def faces(play: Theatre, cards: Iterable[str]) -> tuple[Card, ...]:
    """In the order of the seasons, and then the Investment cards."""
    suits = [*SEASON_COLOURS, "Investment"]
    found = (face(play, card) for card in cards)
    return tuple(sorted(found, key=lambda card: (suits.index(card.suit), card.corner)))


def face(play: Theatre, card: str) -> Card:
    known = play.game.faces
    if card not in known:
        drawn = _action_face if card in play.values.actions else _investment_face
        known[card] = drawn(play, card)
    return known[card]


def _action_face(play: Theatre, card_id: str) -> Card:
    card = play.values.actions[card_id]
    targets = " / ".join(map(play.name, card.targets))
    title, effect, more = targets, "Court a neutral", []
    if card.wild:
        title, effect = SPECIALS[card.wild]
        more = [f"Partisans: {targets}"]
    lines = (effect, f"Or {card.moves} moves in {card.season}", *more)
    corner = f"{card.letter} · {card.moves}"
    return Card(card_id, title, lines, card.season, corner, SEASON_COLOURS[card.season])


def _investment_face(play: Theatre, card_id: str) -> Card:
    card = play.values.investments[card_id]
    technologies = [play.values.technologies[each] for each in card.technologies]
    title = " / ".join(each.name for each in technologies)
    lines = [each.effect for each in technologies]
    if card.special:
        title, effect = SPECIALS[card.special]
        lines = [effect, *(f"Or for {each.name}" for each in technologies)]
    if card.year > FIRST_YEAR:
        title = f"{title} (from {card.year})"
    lines.insert(0, counted(card.factories, "factory", "factories"))
    return Card(card_id, title, tuple(lines), "Investment", str(card.factories), INVESTMENT_COLOUR)
