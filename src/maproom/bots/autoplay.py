"""Letting bots play their seats."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from maproom.bots.bot import Bot
from maproom.engine.decisions import Action, Pick, Share
from maproom.engine.editing import FINISH
from maproom.engine.errors import MalformedError
from maproom.engine.real_dice import THROW
from maproom.engine.table import Outcome, Table
from maproom.engine.view import View


def next_to_act(table: Table[Any], seats: Collection[str]) -> str | None:
    """The first of these seats with something to answer. Offers come first, as they can lapse."""
    offers = () if table.in_interlude else table.state.offers
    asked = [offer.to for offer in offers] + [each.seat for each in table.waiting]
    return next((seat for seat in asked if seat in seats), None)


def through_interlude(table: Table[Any], seat: str) -> Action | None:
    """A bot has no real dice, so the seed rolls for it; and it edits nothing."""
    if not table.in_interlude:
        return None
    decision = table.waiting[0].id
    return Action(seat, decision, Share({}) if decision == THROW else Pick(FINISH))


def next_action(table: Table[Any], seat: str, bot: Bot) -> Action:
    action = through_interlude(table, seat) or bot.act(View(table, seat))
    if not isinstance(action, Action) or action.seat != seat:
        raise MalformedError(f"The bot of {seat} must return its Action, not {action!r}.")
    return action


def autoplay(table: Table[Any], bots: Mapping[str, Bot]) -> Iterator[tuple[Action, Outcome[Any]]]:
    """Play until the game ends or waits only for seats that have no bot."""
    while (seat := next_to_act(table, bots)) is not None:
        action = next_action(table, seat, bots[seat])
        yield action, table.apply(action)
