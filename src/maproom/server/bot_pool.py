"""Bots at play in the background. Games take turns, one action at a time."""

import hmac
import logging
import queue
import secrets
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy.exc import SQLAlchemyError

from maproom.bots.autoplay import next_to_act
from maproom.bots.bot import Bot, make_bot
from maproom.engine.dice import SeededDice
from maproom.engine.state import clone
from maproom.engine.table import Table
from maproom.engine.view import View
from maproom.store.library import Library
from maproom.store.players import bot_seats
from maproom.store.shelf import MissingError, StaleError
from maproom.store.stored_game import StoredGame

log = logging.getLogger(__name__)

RANDOM_TRIES = 20
MOST_ACTIONS_IN_A_ROUND = 5000
"""A seat's bot that takes more than this is going round in circles."""


@dataclass
class _Run:
    """What lasts for as long as a game's bots keep playing."""

    stored: StoredGame
    bots: dict[tuple[str, str], Bot] = field(default_factory=dict)
    actions: dict[tuple[str, int], int] = field(default_factory=dict)
    failures: int = 0


class BotPool:
    def __init__(self, library: Library, on_trouble: Callable[[str], None]) -> None:
        self.trouble: dict[str, str] = {}
        """Why a game's bots have stopped. They try again when it is next opened or changed."""
        self._library = library
        self._on_trouble = on_trouble
        self._due: queue.Queue[str | None] = queue.Queue()
        self._queued: set[str] = set()
        self._runs: dict[str, _Run] = {}
        # One thread: under the GIL a second would only take time from requests.
        self._thread = threading.Thread(target=self._work, name="bots", daemon=True)
        library.listeners.append(lambda game_id, _: self.wake(game_id))

    def start(self) -> None:
        for row in self._library.summaries():
            if row.bots_due:
                self.wake(row.id)
        self._thread.start()

    def stop(self) -> None:
        self._due.put(None)
        self._thread.join(timeout=5)

    def wait(self) -> None:
        """Block until no bot has anything to do."""
        self._due.join()

    def wake(self, game_id: str) -> None:
        if game_id not in self._queued:
            self._queued.add(game_id)
            self._due.put(game_id)

    def _work(self) -> None:
        while (game_id := self._due.get()) is not None:
            self._queued.discard(game_id)
            try:
                run = self._runs.pop(game_id, None) or _Run(self._library.open(game_id))
                if self._step(run):
                    self._runs[game_id] = run
                    self.wake(game_id)
                self.trouble.pop(game_id, None)
            except MissingError:
                self.trouble.pop(game_id, None)
            except Exception as error:
                log.exception("The bots of game %s have stopped", game_id)
                self._halt(game_id, error)
            self._due.task_done()

    def _halt(self, game_id: str, error: Exception) -> None:
        stored = isinstance(error, SQLAlchemyError)
        cause = "their move could not be stored" if stored else "they found no legal move"
        self.trouble[game_id] = (
            f"The bots have stopped: {cause}. Nothing is lost. "
            "Reload to try again, or take over the seat."
        )
        self._on_trouble(game_id)

    def _step(self, run: _Run) -> bool:
        """Try one action. False if no bot has anything to do."""
        with run.stored.current() as stored:
            seat = next_to_act(stored.table, bot_seats(stored.players))
            if seat is None:
                return False
            player, version, state = stored.players[seat], stored.version, clone(stored.table.state)
        taken = run.actions[seat, state.round] = run.actions.get((seat, state.round), 0) + 1
        name = "random" if run.failures or taken > MOST_ACTIONS_IN_A_ROUND else player
        try:
            # The bot thinks on a copy with other dice: it holds nobody up, and harms nothing.
            view: View[Any] = View(Table(stored.game, SeededDice.fresh(), state), seat)
            if (seat, name) not in run.bots:
                temper = hmac.digest(stored.header.seed, f"temper:{seat}".encode(), "sha256")
                run.bots[seat, name] = make_bot(name, stored.game, secrets.randbits(64), temper)
            action = run.bots[seat, name].act(view)
            if action.seat != seat:
                raise ValueError(f"It answered for {action.seat}")
            with stored.current():
                if stored.players[seat] != player:
                    raise StaleError
                stored.act(action, version)
            run.failures = 0
        except StaleError:
            run.bots.clear()
        except (MissingError, SQLAlchemyError):
            raise
        except Exception:
            run.bots.pop((seat, name), None)
            run.failures += 1
            if run.failures > RANDOM_TRIES:
                raise
            if run.failures == 1:
                log.exception("Bot %s failed for %s in game %s", name, seat, stored.id)
        return True
