"""A bot's thinking, as a call that a worker process can be sent."""

import secrets
from dataclasses import dataclass
from typing import Any

from maproom.bots.bot import Bot, make_bot
from maproom.engine.decisions import Action
from maproom.engine.game import Game
from maproom.engine.view import View
from maproom.server.errands import game_from, table_from

_runs: dict[str, tuple[Game[Any], dict[tuple[str, str], Bot]]] = {}


@dataclass(frozen=True)
class Thought:
    """A call for a bot's next action."""

    run: str
    """Bots keep their plans for as long as this stays the same."""
    ended: tuple[str, ...]
    """Runs that can be forgotten."""
    recipe: bytes
    state: bytes
    seat: str
    bot: str
    temper: bytes

    def __call__(self) -> Action:
        for run in self.ended:
            _runs.pop(run, None)
        if self.run not in _runs:
            _runs[self.run] = game_from(self.recipe), {}
        game, bots = _runs[self.run]
        if (self.seat, self.bot) not in bots:
            bots[self.seat, self.bot] = make_bot(self.bot, game, secrets.randbits(64), self.temper)
        return bots[self.seat, self.bot].act(View(table_from(game, self.state), self.seat))
