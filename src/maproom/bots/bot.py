"""What a bot is, and where to find one by name."""

import importlib
from random import Random
from typing import Any, Protocol

from maproom.bots.random_bot import RandomBot
from maproom.engine.decisions import Action
from maproom.engine.errors import unknown
from maproom.engine.game import Game
from maproom.engine.view import View

BOT_NAMES = ("quick", "random")


class Bot(Protocol):
    def act(self, view: View[Any]) -> Action:
        """Take any decision open to the seat. Called while it has a required one or an offer."""
        ...


def make_bot(name: str, game: Game[Any], seed: int | str, temper: bytes = b"") -> Bot:
    """A bot for one seat. The same seed and views give the same actions.

    Bots made with the same `temper` have the same leanings, whatever their seeds, so that one can
    carry on another's game.
    """
    rng = Random(seed)
    if name == "random":
        return RandomBot(rng)
    if name not in BOT_NAMES:
        raise unknown("bot", name, BOT_NAMES)
    # A bot that knows a game lives in bots/<name>/<the game's package>.
    package = type(game).__module__.split(".")[2]
    rng.seed(temper or seed)
    bot: Bot = importlib.import_module(f"maproom.bots.{name}.{package}").make_bot(game, rng)
    if temper:
        rng.seed(seed)
    return bot
