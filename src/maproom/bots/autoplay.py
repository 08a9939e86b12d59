"""Letting bots play their seats."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from maproom.bots.bot import Bot
from maproom.engine.decisions import Action
from maproom.engine.table import Outcome, Table
from maproom.engine.view import View


def next_to_act(table: Table[Any], seats: Collection[str]) -> str | None:
    """The first of these seats with something to answer. Offers come first, as they can lapse."""
    asked = [offer.to for offer in table.state.offers] + [each.seat for each in table.waiting]
    return next((seat for seat in asked if seat in seats), None)


def autoplay(table: Table[Any], bots: Mapping[str, Bot]) -> Iterator[tuple[Action, Outcome[Any]]]:
    """Play until the game ends or waits only for seats that have no bot."""
    while (seat := next_to_act(table, bots)) is not None:
        action = bots[seat].act(View(table, seat))
        yield action, table.apply(action)
