"""The odds of a battle, from what a seat knows and what it guesses of the hidden blocks."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from maproom.engine.decisions import Counts, Item, Limit, Tally
from maproom.engine.prompts import Ask, Prompt
from maproom.engine.scene import Forecast
from maproom.engine.wording import counted
from maproom.games.conquest.combat.lineup import combatants, engagement
from maproom.games.conquest.position import Block, Guess
from maproom.games.conquest.theatre import Theatre
from maproom.games.conquest.values import FIRST_YEAR, NEUTRAL

YEARS_A_STEP, MOST_USUAL_CV = 3, 3


def usual_cv(play: Theatre, power: str, kind: str) -> int:
    """Blocks tend to grow as the years pass."""
    grown = 1 + (play.state.year - FIRST_YEAR + 2) // YEARS_A_STEP
    return min(grown, play.values.powers[power].top_cv(kind), MOST_USUAL_CV)


def _is_hidden(block: Block) -> bool:
    return not block.exposed and block.power != NEUTRAL


def suppose(play: Theatre, seat: str, zone: str, blocks: list[Block]) -> list[Block]:
    """Rival blocks as the seat sees them, with its own guess or else the usual for the hidden."""
    guesses = [guess for guess in play.state.factions[seat].guesses if guess.zone == zone]
    supposed = [block for block in blocks if not _is_hidden(block)]
    for block in filter(_is_hidden, blocks):
        if guesses:
            guess = guesses.pop(0)
            supposed.append(Block(block.power, guess.kind, guess.cv))
            continue
        fortified = any(other.kind == "fortress" for other in supposed)
        kind = "militia" if play.is_proxy(block.power) else "infantry"
        if play.areas[zone].sea:
            kind = "submarine" if block.escaped else "fleet"
        elif play.holds(play.sides[block.power], zone) and not fortified:
            kind = "fortress"
        supposed.append(Block(block.power, kind, usual_cv(play, block.power, kind)))
    return supposed


def _confronted(play: Theatre, seat: str) -> Iterator[tuple[str, list[Block]]]:
    """Each area that a seat's blocks share with an enemy, and the enemy's blocks there."""
    turn = play.state.turn
    for zone in dict.fromkeys(zone for zone, _ in play.army(seat)):
        foes = play.foes_in(seat, zone)
        sneaked = turn.sneak if turn and turn.faction == seat else ""
        enemies = [b for b in play.here(zone) if b.power in foes or play.sides[b.power] == sneaked]
        if enemies:
            side = play.sides[enemies[0].power]
            # The hidden ones must not come in the order of their types.
            known = [b for b in play.force(side, zone) if not _is_hidden(b)]
            backs = (
                Block(b.power, "", 0, escaped=b.escaped)
                for b in play.force(side, zone)
                if _is_hidden(b)
            )
            yield zone, known + sorted(backs)


def guessing(play: Theatre, seat: str) -> Iterator[Prompt]:
    """A private note of what the hidden blocks in each coming battle may be."""
    items, limits, suggested = [], [], Counter[str]()
    for zone, blocks in _confronted(play, seat):
        hidden = list(filter(_is_hidden, blocks))
        if not hidden:
            continue
        powers = [play.values.powers[block.power] for block in hidden]
        power, name, weights = hidden[0].power, play.name(zone), {}
        for kind in (k for k in play.values.units if any(k in each.pool for each in powers)):
            for cv in range(1, max(each.top_cv(kind) for each in powers) + 1):
                key, label = f"{zone}:{kind}:{cv}", f"{play.type_name(power, kind)} {cv}"
                items.append(Item(key, label, len(hidden), kind, power, group=name, zone=zone))
                weights[key] = 1
        limits.append(Limit(f"Hidden in {name}", weights, len(hidden)))
        guessed = suppose(play, seat, zone, blocks)[-len(hidden) :]
        suggested.update(key for b in guessed if (key := f"{zone}:{b.kind}:{b.cv}") in weights)
    if items:
        hint = "Say what you think the hidden blocks are, and the odds follow. No one else sees it."
        form = Counts(tuple(items), tuple(limits), dict(suggested), "Use this guess")
        ask = Ask(seat, "guess", "Edit the guess behind the odds", "CC-odds", hint)
        yield ask.counts(form, partial(_note, play, seat))


def _note(play: Theatre, seat: str, counts: Tally) -> None:
    parts = (key.split(":") for key, count in counts.items() for _ in range(count))
    play.state.factions[seat].guesses = tuple(
        Guess(zone, kind, int(cv)) for zone, kind, cv in parts
    )


def forecasts(play: Theatre, seat: str | None) -> list[Forecast]:
    battle, turn = play.state.battle, play.state.turn
    if battle is not None:
        attackers, defenders = (combatants(play, side) for side in battle.sides)
        unfought = attackers and defenders and not battle.round and not battle.sneak
        return [_forecast(play, battle.zone, attackers, defenders, [])] if unfought else []
    if seat is None or turn is None or turn.faction != seat:
        return []
    found = []
    for zone, blocks in _confronted(play, seat):
        supposed, notes = suppose(play, seat, zone, blocks), []
        if hidden := sum(map(_is_hidden, blocks)):
            guess = play.describe(supposed[-hidden:])
            notes.append(f"A guess at {counted(hidden, 'hidden block')}: {guess}.")
        if turn.sneak:
            notes.append("The sneak raid's free shots come on top of this.")
        found.append(_forecast(play, zone, play.force(seat, zone), supposed, notes))
    return found


def _forecast(
    play: Theatre, zone: str, attackers: list[Block], defenders: list[Block], notes: list[str]
) -> Forecast:
    from maproom.odds.conquest.script import odds_of  # noqa: PLC0415 - Numba is slow to import

    odds = odds_of(engagement(play, zone, attackers, defenders, grouped=True))
    notes.append(
        f"CV lost on average: attacker {odds.attacker.cost:.1f}, defender {odds.defender.cost:.1f}."
    )
    if not play.areas[zone].sea:
        notes.append("One round is fought on land. In a draw, both sides stay.")
    return Forecast(
        zone, odds.attacker_wins, odds.defender_wins, odds.draw, odds.method, tuple(notes)
    )
