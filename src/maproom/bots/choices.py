"""A bot as it is named on the command line or from Python.

`quick`, `strong:200` (per cent of the usual thinking), `strong@weights.toml`, or a user's class:
`path/to/file.py:Class` or `module:Class`. A choice can run code and read files, so the server and
save files never come here: they know only the plain names of `bot.make_bot`.
"""

import importlib
import inspect
import re
from collections.abc import Callable, Collection
from pathlib import Path
from random import Random
from types import ModuleType
from typing import Any, NamedTuple

from maproom.bots.bot import BOT_NAMES, Bot, make_bot
from maproom.bots.weights import read_weights
from maproom.engine.errors import InputError, unknown
from maproom.engine.game import Game
from maproom.engine.user_code import import_file

MOST_PER_CENT = 10_000


class _BuiltIn(NamedTuple):
    name: str
    per_cent: int
    weights: str


def _built_in(choice: str) -> _BuiltIn | None:
    """None for a user's class."""
    head, _, weights = (part.strip() for part in choice.partition("@"))
    name, colon, budget = (part.strip() for part in head.lower().partition(":"))
    if name not in BOT_NAMES and ((colon and not budget.isdecimal()) or ".py" in choice.lower()):
        return None
    if name in BOT_NAMES and name != "strong" and (colon or weights):
        raise InputError(f"Only strong takes a budget or weights, and {name} does not.")
    found = re.fullmatch(r"(\d{1,5}) ?%?", budget if colon else "100")
    if not found or not 1 <= int(found[1]) <= MOST_PER_CENT:
        raise InputError(
            f"A budget is a percentage from 1 to {MOST_PER_CENT}, as in strong:200, not {budget!r}."
        )
    return _BuiltIn(name, int(found[1]), weights)


def checked_choice(choice: str, able: Collection[str]) -> str:
    """The choice in its one spelling. `able` are the built-in bots that play the game."""
    built_in = _built_in(choice)
    if built_in is None:
        _own_class(choice.strip())
        return choice.strip()
    name, per_cent, weights = built_in
    if name not in able:
        raise unknown("bot", name, able)
    if weights:
        read_weights(Path(weights).expanduser())
    return name + (f":{per_cent}" if per_cent != 100 else "") + (f"@{weights}" if weights else "")


def plain_name(choice: str) -> str | None:
    """The name that a stored game may hold for this choice. None for a user's class."""
    built_in = _built_in(choice)
    return built_in.name if built_in else None


def chosen_bot(choice: str, game: Game[Any], seed: int | str) -> Bot:
    """A user's class is given `game` and a seeded `rng`, if it has parameters of those names."""
    if built_in := _built_in(choice):
        name, per_cent, path = built_in
        weights = read_weights(Path(path).expanduser()) if path else None
        return make_bot(name, game, seed, budget=per_cent / 100, weights=weights)
    own = _own_class(choice)
    asked = inspect.signature(own).parameters
    offered = {"game": game, "rng": Random(seed)}
    return own(**{name: value for name, value in offered.items() if name in asked})


def _own_class(choice: str) -> Callable[..., Bot]:
    source, _, name = (part.strip() for part in choice.rpartition(":"))
    if not source or not name.isidentifier():
        raise InputError(f"Name your bot as FILE.py:CLASS or MODULE:CLASS, not {choice!r}.")
    classes: dict[str, Any] = dict(inspect.getmembers(_module(source), inspect.isclass))
    if name not in classes:
        bots = [key for key, each in classes.items() if hasattr(each, "act")]
        raise unknown(f"class in {source} called", name, bots)
    own: Callable[..., Bot] = classes[name]
    if not callable(getattr(own, "act", None)):
        raise InputError(f"{name} in {source} is no bot: it needs a method act(self, view).")
    signature = inspect.signature(own)
    try:
        signature.bind(**{key: None for key in ("game", "rng") if key in signature.parameters})
    except TypeError:
        raise InputError(f"{name}.__init__ can ask for game and rng, and for no more.") from None
    return own


def _module(source: str) -> ModuleType:
    if source.endswith(".py"):
        return import_file(Path(source).expanduser(), "bot")
    try:
        return importlib.import_module(source)
    except Exception as error:
        raise InputError(f"{source} cannot be loaded: {type(error).__name__}: {error}") from error
