"""A playable position made from what one seat sees, with every secret invented."""

from collections.abc import Callable
from random import Random

from msgspec.structs import replace

from maproom.games.conquest import cards
from maproom.games.conquest.opening import ChooseCadres
from maproom.games.conquest.position import HIDDEN, Block, Secret
from maproom.games.conquest.seasons import SEASONS, in_season
from maproom.games.conquest.technology import attainable, stands_for
from maproom.games.conquest.theatre import Theatre

INFANTRY_AMONG_INVADERS = 0.6


def invent(play: Theatre, seat: str | None, rng: Random) -> None:
    """Fill in the blanks of a masked position."""
    rivals = [faction for faction in play.state.factions if faction != seat]
    _blocks(play, rng)
    _cards(play, rivals, rng)
    _dividends(play, seat, rivals, rng)


def _blocks(play: Theatre, rng: Random) -> None:
    """Where a block stood in 1936, it is taken to be there still."""
    opening = {zone: list(blocks) for zone, blocks in play.game.start().blocks.items()}
    backs = [(zone, b) for zone in play.areas for b in play.here(zone) if not b.cv]
    rng.shuffle(backs)
    matched = []
    for zone, back in backs:
        old = next((b for b in opening.get(zone, ()) if b.power == back.power), None)
        if old:
            opening[zone].remove(old)
        matched.append((zone, back, old))
    # Blocks at sea have the first pick of the ships.
    matched.sort(key=lambda each: (not play.areas[each[0]].sea, each[2] is None))
    choosing = [
        f for step in play.state.steps if isinstance(step, ChooseCadres) for f in step.factions
    ]
    for zone, back, old in matched:
        if old and play.values.powers[back.power].faction in choosing:
            # Until its faction has set up, the suggested block stands there, as everyone knows.
            play.swap(zone, back, old)
            continue
        kind = back.kind or _kind(play, zone, back, old, rng)
        least = old.cv if old and old.kind == kind else 1
        cv = min(
            least + _growth(play, zone, back, kind, rng),
            play.values.powers[back.power].top_cv(kind),
        )
        play.swap(zone, back, replace(back, kind=kind, cv=cv))


def _is_invader(play: Theatre, zone: str, back: Block) -> bool:
    area = play.areas[zone]
    return area.china and area.nation != back.power and not play.is_proxy(back.power)


def _growth(play: Theatre, zone: str, back: Block, kind: str, rng: Random) -> int:
    """A block gains at most 1 CV a year. Invaders are picked troops, and Militia is often new."""
    draws = [rng.randrange(play.state.round) for _ in range(2)]
    if kind == "militia":
        return min(draws)
    return max(draws) if _is_invader(play, zone, back) else draws[0]


def _kind(play: Theatre, zone: str, back: Block, old: Block | None, rng: Random) -> str:
    side, area = play.sides[back.power], play.areas[zone]
    insecure = area.china or area.great_capital or play.disputed(zone) or not play.holds(side, zone)
    needs_troops = insecure and not play.has_ground(side, zone)
    marched = _is_invader(play, zone, back) and rng.random() < INFANTRY_AMONG_INVADERS
    no_fort = bool(back.route) or any(block.kind == "fortress" for block in play.here(zone))

    def fit(kind: str) -> tuple[bool, bool, bool]:
        """Whether it can be there, is likely to be, and was there at the start."""
        unit = play.values.units[kind]
        if area.sea:
            return unit.branch != "air" and kind != "fortress", unit.floats, False
        can = play.fits_ashore(kind, zone) and not (no_fort and kind == "fortress")
        likely = kind == "infantry" if marched else unit.branch == "ground" or not needs_troops
        return can, likely, old is not None and old.kind == kind

    kinds = list(play.spares(back.power).elements()) or list(play.values.powers[back.power].pool)
    rng.shuffle(kinds)
    return max(kinds, key=fit)


def _cards(play: Theatre, rivals: list[str], rng: Random) -> None:
    state, values = play.state, play.values
    seen: set[str | None] = set()
    for record in state.factions.values():
        seen.update(record.hand, [record.command], *(secret.cards for secret in record.vault))
    unseen = [card for card in (*values.actions, *values.investments) if card not in seen]
    rng.shuffle(unseen)

    def take(fits: Callable[[str], bool]) -> str:
        card = next(filter(fits, unseen), unseen[0])
        unseen.remove(card)
        return card

    def take_for(technology: str) -> str:
        return take(lambda card: stands_for(play, card, technology))

    def cards_for(technology: str) -> int:
        return min(2, sum(stands_for(play, card, technology) for card in unseen))

    state.kept = tuple(
        take_for(name) for record in state.factions.values() for name in record.technologies
    )
    for faction in rivals:
        record = state.factions[faction]
        pairs, record.vault = len(record.vault), ()
        for _ in range(pairs):
            open_to_it = attainable(play, faction) or list(values.technologies)
            subject = max(rng.sample(open_to_it, len(open_to_it)), key=cards_for)
            record.vault += (Secret(subject, (take_for(subject), take_for(subject))),)
        if record.command == HIDDEN and state.phase in SEASONS:
            record.command = take(lambda card: card in values.actions and in_season(play, card))
    # Those choices have passed over some kinds of card, which now lie on top.
    rng.shuffle(unseen)
    opening = state.round == 1 and state.phase == "New Year"
    for faction in rivals:
        record = state.factions[faction]
        hand = [take(lambda card: card in values.actions or not opening) for _ in record.hand]
        record.hand = tuple(sorted(hand))
    state.decks = {
        cards.ACTION: tuple(card for card in values.actions if card in unseen),
        cards.INVESTMENT: tuple(card for card in values.investments if card in unseen),
    }


def _dividends(play: Theatre, seat: str | None, rivals: list[str], rng: Random) -> None:
    state, chits = play.state, list(play.game.start().chits)
    for chit in state.factions[seat].dividends if seat else ():
        chits.remove(chit)
    rng.shuffle(chits)
    for faction in rivals:
        record = state.factions[faction]
        record.dividends = tuple(chits.pop() for _ in record.dividends)
    state.chits = tuple(sorted(chits))
