"""Odds and hints, for a worker process. Numba is large, so the server itself never loads it."""

import pickle
from functools import lru_cache
from typing import Any

from maproom.bots.hints import planning
from maproom.bots.hints.hint import Hint
from maproom.engine.decisions import Action
from maproom.engine.dice import SeededDice
from maproom.engine.game import Game
from maproom.engine.scene import Forecast
from maproom.engine.state import load_state
from maproom.engine.table import Table
from maproom.engine.view import View
from maproom.odds.questions import Question, Report, System

MOST_GAMES_KEPT = 4


@lru_cache(maxsize=32)
def recipe(game: Game[Any]) -> bytes:
    """What another process needs to make this game."""
    return pickle.dumps(game)


@lru_cache(maxsize=MOST_GAMES_KEPT)
def game_from(recipe: bytes) -> Game[Any]:
    game: Game[Any] = pickle.loads(recipe)
    return game


def table_from(game: Game[Any], state: bytes) -> Table[Any]:
    """A copy with other dice: play on it harms nothing, and learns no roll to come."""
    return Table(game, SeededDice.fresh(), load_state(state, game.state_type))


def forecasts(recipe: bytes, seen: bytes, seat: str | None) -> list[Forecast]:
    game = game_from(recipe)
    return game.forecasts(load_state(seen, game.state_type), seat)


def forecasts_after(recipe: bytes, seen: bytes, moves: list[Action]) -> list[Forecast]:
    """The odds that moves would bring about. There are none where dice or secrets come first."""
    game = game_from(recipe)
    if game.scenario.secrets:
        return []
    table = table_from(game, seen)
    sealed = any(table.apply(move).sealed for move in moves)
    return [] if sealed else View(table, moves[0].seat).forecasts()


def hint(recipe: bytes, state: bytes, seat: str, bot: str) -> Hint:
    return planning.hint(View(table_from(game_from(recipe), state), seat), bot)


def systems() -> list[System]:
    from maproom.games.calculators import SYSTEMS, calculator  # noqa: PLC0415

    return [calculator(system).system for system in SYSTEMS]


def answer(question: Question) -> Report:
    from maproom.games.calculators import calculator  # noqa: PLC0415

    return calculator(question.system).answer(question)
