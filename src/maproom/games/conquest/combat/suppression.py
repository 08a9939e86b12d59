"""Attacking partisans, in the Combat phase of Japan or the USA."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from maproom.engine.decisions import Counts, Option, Tally
from maproom.engine.prompts import Ask, Prompt
from maproom.engine.state import Step
from maproom.engine.wording import counted
from maproom.games.conquest import pieces
from maproom.games.conquest.partisans import add_partisans
from maproom.games.conquest.position import Block
from maproom.games.conquest.theatre import Theatre
from maproom.games.conquest.values import REDS, SOVIETS
from maproom.odds.conquest.statement import GROUND, SIDES

GUERRILLA_FIRE = 1
GOOD_AT_IT = ("infantry", "militia", "marines", "tank")
"""The types that are likelier to remove a partisan than to create one."""


def _firepower(play: Theatre, block: Block) -> int:
    return play.values.units[block.kind].firepower[GROUND]


class Suppression(Step, tag="cnc.suppression"):
    def ask(self, play: Theatre) -> Iterator[Prompt]:
        turn, faction = play.turn, play.turn.faction
        if faction == SOVIETS:
            return
        able = {
            zone: [b for b in blocks if b.kind != "fortress" and _firepower(play, b)]
            for zone in play.state.partisans
            if (blocks := play.force(faction, zone))
            and zone not in turn.battlefields
            and not play.disputed(zone)
        }
        # Asked even where only a fort stands, or the silence would tell what it is.
        if able:
            items = tuple(
                item for z, blocks in able.items() for item in pieces.items(play, blocks, z)
            )
            hint = (
                "Chosen blocks turn face up and fire. Each hit removes a partisan, and then each 6 "
                "adds one. Unless they are Chinese, it forfeits your Peace Dividend."
            )
            title, rule = "Suppress partisans?", "CNC-suppression-1"
            ask = Ask(faction, "suppress", title, rule, hint, always_ask=True)
            free = play.belligerent(faction) or play.state.factions[faction].fought
            suggested = {
                i.id: i.most
                for i in items
                if i.icon in GOOD_AT_IT and (free or play.is_proxy(i.nation))
            }
            form = Counts(items, suggested=suggested, submit="Suppress")
            prompt = ask.counts(form, partial(self._suppress_all, play, able))
            yield prompt.button(Option("skip", "Leave them be"), partial(play.end, self))

    def _suppress_all(self, play: Theatre, able: dict[str, list[Block]], counts: Tally) -> None:
        play.end(self)
        for zone, blocks in able.items():
            if force := pieces.chosen(blocks, counts, zone):
                _suppress(play, zone, force)


def _suppress(play: Theatre, zone: str, force: list[Block]) -> None:
    state, faction = play.state, play.turn.faction
    deed = f"sends {play.describe(force)} against the partisans of {play.name(zone)}"
    play.announce(faction, deed, "CNC-suppression-1", "battle", zone)
    if not all(play.is_proxy(block.power) for block in force):
        state.factions[faction].fought = True
    if "guerrilla-warfare" in state.factions[SOVIETS].technologies:
        force = _ambush(play, zone, force)
    rolls = tuple(
        play.roll(SIDES, b.cv, at=_firepower(play, b), label=play.label(b), nation=b.power)
        for b in force
    )
    removed = min(state.partisans[zone], sum(roll.hits for roll in rolls))
    created = sum(roll.faces.count(SIDES) for roll in rolls)
    add_partisans(play, zone, created - removed)
    text = f"The sweep removes {counted(removed, 'partisan') if removed else 'no partisans'}"
    text += f", and {created} more {'rise' if created > 1 else 'rises'}." if created else "."
    play.log(text, "CNC-suppression-3", kind="dice", zone=zone, rolls=rolls)


def _ambush(play: Theatre, zone: str, force: list[Block]) -> list[Block]:
    """The partisans fire first, at the strongest ground blocks. Returns what is left."""
    count = play.state.partisans[zone]
    roll = play.roll(SIDES, count, at=GUERRILLA_FIRE, label="Partisans", nation=REDS)
    text = f"The partisans fire first: {counted(roll.hits, 'hit')}."
    play.log(text, "CNC-suppression-2", kind="dice", nation=REDS, zone=zone, rolls=(roll,))
    force = list(force)
    for _ in range(roll.hits):
        if struck := max(filter(play.is_ground, force), key=lambda b: b.cv, default=None):
            play.weaken(zone, struck)
            force.remove(struck)
            force += [replace(struck, cv=struck.cv - 1)] if struck.cv > 1 else []
    return force
