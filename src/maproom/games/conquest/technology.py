"""Technologies: achieving them, the Secret Vault, and the atomic bomb."""

from collections.abc import Iterator
from functools import partial

from maproom.engine.decisions import Option
from maproom.engine.prompts import Ask, Prompt
from maproom.games.conquest.cards import discard, face
from maproom.games.conquest.economy import achieved, atomic_stage
from maproom.games.conquest.position import Secret
from maproom.games.conquest.routes import Survey
from maproom.games.conquest.theatre import Theatre
from maproom.games.conquest.uses import Use
from maproom.games.conquest.values import SOVIETS

LAST_ATOMIC_STAGE = 4


def attainable(play: Theatre, faction: str) -> list[str]:
    """What a faction may yet achieve. Atomic stages come in order, one a year."""
    known = achieved(play, faction)
    rested = play.state.factions[faction].atomic_year != play.state.year
    next_stage = atomic_stage(play, faction) + 1 if rested else 0
    return [
        name
        for name, technology in play.values.technologies.items()
        if name not in known
        and technology.stage in (0, next_stage)
        and (faction == SOVIETS or not technology.partisan)
    ]


def stands_for(play: Theatre, card_id: str, technology: str) -> bool:
    card = play.values.investments.get(card_id)
    if card is None or card.year > play.state.year:
        return False
    if card.special == "espionage":
        return any(technology in each.technologies for each in play.state.factions.values())
    any_plain = card.special == "science" and not play.values.technologies[technology].stage
    return any_plain or technology in card.technologies


def technology_uses(play: Theatre, faction: str, card: str) -> Iterator[Use]:
    hand = play.state.factions[faction].hand
    for technology in attainable(play, faction):
        if stands_for(play, card, technology):
            for other in hand:
                if other != card and stands_for(play, other, technology):
                    yield from ways_to_achieve(play, faction, technology, (other, card))


def ways_to_achieve(
    play: Theatre, faction: str, technology: str, cards: tuple[str, ...]
) -> Iterator[Use]:
    values = play.values.technologies[technology]
    partner = f"With the card {face(play, cards[0]).title}."
    yield Use(
        Option(f"achieve:{technology}:{cards[0]}", values.name, f"{values.effect}. {partner}"),
        partial(_achieve, play, faction, Secret(technology, cards), secretly=False),
    )
    detail = f"It works once you reveal it; until then you hold one card fewer. {partner}"
    yield Use(
        Option(f"vault:{technology}:{cards[0]}", f"{values.name}, in secret", detail),
        partial(_achieve, play, faction, Secret(technology, cards), secretly=True),
    )


def _achieve(play: Theatre, faction: str, secret: Secret, secretly: bool) -> None:
    if play.values.technologies[secret.subject].stage:
        play.state.factions[faction].atomic_year = play.state.year
    if secretly:
        lock_away(play, faction, secret, play.name(secret.subject))
    else:
        discard(play, faction, *secret.cards)
        _publish(play, faction, secret, "achieves")


def lock_away(play: Theatre, faction: str, secret: Secret, what: str) -> None:
    discard(play, faction, *secret.cards)
    play.state.factions[faction].vault += (secret,)
    play.announce(faction, "puts a pair of cards in its Secret Vault", "CNC-government-4")
    play.confide(faction, f"now has {what} in its Vault", "CNC-government-4")


def unlock(play: Theatre, faction: str, subject: str) -> Secret:
    record = play.state.factions[faction]
    secret = next(each for each in record.vault if each.subject == subject)
    record.vault = tuple(each for each in record.vault if each is not secret)
    play.reveal()
    return secret


def _publish(play: Theatre, faction: str, secret: Secret, verb: str) -> None:
    values = play.values.technologies[secret.subject]
    play.state.factions[faction].technologies += (secret.subject,)
    play.state.kept += secret.cards[:1]
    play.announce(faction, f"{verb} {values.name}: {values.effect}", values.rule, "news")


def revealing(play: Theatre, faction: str) -> Iterator[Prompt]:
    def reveal(technology: str) -> None:
        _publish(play, faction, unlock(play, faction, technology), "reveals")

    known = play.values.technologies
    options = [
        Option(secret.subject, known[secret.subject].name, known[secret.subject].effect)
        for secret in play.state.factions[faction].vault
        if secret.subject in known
    ]
    if options:
        hint = "It starts to work at once, even in mid-battle, and frees a place in your hand."
        ask = Ask(faction, "reveal", "Reveal a technology", "CC-vault", hint)
        yield ask.choose(options, reveal)


def atomic_strike(play: Theatre, faction: str) -> Iterator[Prompt]:
    if play.turn.emergency or atomic_stage(play, faction) < LAST_ATOMIC_STAGE:
        return
    in_range = {
        to
        for zone, block in play.army(faction)
        if block.kind == "air-force"
        and not play.is_proxy(block.power)
        and zone in play.state.holder
        for to in Survey(play, block.power).ordinary(block.kind, zone)
    }
    capitals = [play.values.factions[rival].capital for rival in play.rivals(faction)]
    options = [Option(zone, play.name(zone), zone=zone) for zone in capitals if zone in in_range]

    def strike(zone: str) -> None:
        reason = f"{play.name(faction)} wins an atomic victory, with {play.name(zone)} in range."
        play.finish(faction, reason, "CC-atomic-victory")

    if options:
        hint = "You have the bomb, and an Air Force in range of a rival's Main Capital. This wins."
        title = "Claim an atomic victory"
        yield Ask(faction, "atomic", title, "CC-atomic-victory", hint).choose(options, strike)
