"""What a bot is, and where to find one by name."""

import importlib
from random import Random
from typing import Any, Protocol

from maproom.bots.random_bot import RandomBot
from maproom.bots.weights import Weights, weights_for
from maproom.engine.decisions import Action
from maproom.engine.errors import unknown
from maproom.engine.game import Game
from maproom.engine.view import View

BOT_NAMES = ("strong", "quick", "random")


class Bot(Protocol):
    def act(self, view: View[Any]) -> Action:
        """Take any decision open to the seat. Called while it has a required one or an offer."""
        ...


def package_of(game: Game[Any]) -> str:
    """A bot that knows a game lives in bots/<its name>/<this package>."""
    return type(game).__module__.split(".")[2]


def make_bot(
    name: str,
    game: Game[Any],
    seed: int | str,
    temper: bytes = b"",
    *,
    budget: float = 1.0,
    weights: Weights | None = None,
) -> Bot:
    """One of Maproom's own bots, for one seat. The same seed and views give the same actions.

    Bots made with the same `temper` have the same leanings, whatever their seeds, so that one can
    carry on another's game. `budget` multiplies the work that `strong` does, which it counts and
    never times; `weights` replace some of its own.
    """
    rng = Random(seed)
    if name == "random":
        return RandomBot(rng)
    if name not in BOT_NAMES:
        raise unknown("bot", name, BOT_NAMES)
    package = package_of(game)
    rng.seed(temper or seed)
    settings = (budget, weights_for(package, weights)) if name == "strong" else ()
    maker = importlib.import_module(f"maproom.bots.{name}.{package}").make_bot
    bot: Bot = maker(game, rng, *settings)
    if temper:
        rng.seed(seed)
    return bot
