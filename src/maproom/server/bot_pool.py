"""Bots at play in the background. Games take turns at a worker, one action at a time.

Errands, such as odds, go first. There is one worker until it is slow while other work waits.
"""

import asyncio
import hmac
import logging
import secrets
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, TypeVar

from sqlalchemy.exc import SQLAlchemyError

from maproom.bots.autoplay import next_to_act, through_interlude
from maproom.engine.house_rules import AbsentRuleError
from maproom.jobs.worker import Worker
from maproom.server.errands import recipe
from maproom.server.thinking import Thought
from maproom.store.database import failure
from maproom.store.library import Library
from maproom.store.peers import Claims
from maproom.store.players import bot_seats
from maproom.store.shelf import MissingError, Shelf, StaleError
from maproom.store.stored_game import StoredGame

log = logging.getLogger(__name__)

T = TypeVar("T")
Errand = tuple[Callable[[], Any], Future[Any]]

RANDOM_TRIES = 20
MOST_ACTIONS_IN_A_ROUND = 5000
"""A seat's bot that takes more than this is going round in circles."""
MOST_WORKERS = 8
SLOW_SECONDS = 3.0
HUNG_SECONDS = 120.0
SPARE_IDLE_SECONDS = 5.0
SWEEP_SECONDS = 5.0
"""How often to look for turns that a dead server or a failed database has left."""


@dataclass(eq=False)
class _Lane:
    """A worker, and the thread that feeds it."""

    worker: Worker
    game_id: str = ""
    errand: Errand | None = None
    since: float = field(default_factory=time.monotonic)
    ended: list[str] = field(default_factory=list)

    @property
    def is_slow(self) -> bool:
        return bool(self.game_id or self.errand) and time.monotonic() - self.since > SLOW_SECONDS


@dataclass
class _Run:
    """What lasts for as long as a game's bots keep playing."""

    stored: StoredGame
    lane: _Lane | None = None
    """The worker that holds its bots' plans, under `token`."""
    token: str = ""
    actions: dict[tuple[str, int], int] = field(default_factory=dict)
    failures: int = 0

    def forget_plans(self) -> None:
        if self.lane is not None:
            self.lane.ended.append(self.token)
        self.lane = None


class BotPool:
    def __init__(self, library: Library, on_trouble: Callable[[str], None]) -> None:
        self.trouble: dict[str, str] = {}
        """Why a game's bots have stopped. They try again when it is next opened or changed."""
        self._library = library
        self._on_trouble = on_trouble
        self._claims = Claims(library.database)
        self._due: dict[str, None] = {}
        self._errands: deque[Errand] = deque()
        self._runs: dict[str, _Run] = {}
        self._beaten: set[str] = set()
        self._lanes: list[_Lane] = []
        self._change = threading.Condition()
        self._stopping = threading.Event()
        library.listeners.append(lambda game_id, _: self.wake(game_id))

    def start(self) -> None:
        self._sweep()
        threading.Thread(target=self._oversee, name="bots", daemon=True).start()

    def stop(self) -> None:
        self._stopping.set()
        with self._change:
            self._change.notify_all()
            for lane in self._lanes:
                lane.worker.close()
            self._change.wait_for(lambda: not self._lanes, timeout=5)
        self._claims.close()

    def wait(self) -> None:
        """Block until no bot has anything to do."""
        with self._change:
            self._change.wait_for(lambda: not self._due and not self._busy())

    def wake(self, game_id: str) -> None:
        with self._change:
            self._due[game_id] = None
            self._hire()
            self._change.notify_all()

    def send(self, call: Callable[[], T]) -> Future[T]:
        """Have a worker make a call, which must be fit to pickle."""
        future = Future[T]()
        with self._change:
            self._errands.append((call, future))
            self._hire()
            self._change.notify_all()
        return future

    async def ask(self, call: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self.send(call))

    def _busy(self) -> set[str]:
        return {lane.game_id for lane in self._lanes if lane.game_id}

    def _hire(self) -> None:
        if (
            all(lane.is_slow for lane in self._lanes)
            and (self._errands or self._due.keys() - self._busy())
            and len(self._lanes) < MOST_WORKERS
            and not self._stopping.is_set()
        ):
            self._lanes.append(lane := _Lane(Worker()))
            threading.Thread(target=self._work, args=[lane], name="bot", daemon=True).start()

    def _oversee(self) -> None:
        swept = time.monotonic()
        while not self._stopping.wait(SLOW_SECONDS / 3):
            with self._change:
                self._hire()
                self._change.notify_all()
            if time.monotonic() - swept > SWEEP_SECONDS:
                swept = time.monotonic()
                self._sweep()

    def _sweep(self) -> None:
        with suppress(SQLAlchemyError):
            for game_id in self._library.bots_due():
                if game_id not in self._beaten:
                    self.wake(game_id)

    def _work(self, lane: _Lane) -> None:
        while self._take(lane):
            if lane.errand:
                _run_errand(lane.worker, *lane.errand)
            else:
                self._serve(lane, lane.game_id)
        lane.worker.close()

    def _take(self, lane: _Lane) -> bool:
        """Wait for work. False once the lane is not needed."""
        with self._change:
            lane.game_id, lane.errand, lane.since = "", None, time.monotonic()
            self._change.notify_all()
            while not self._stopping.is_set():
                if self._errands and self._first(lane) is lane:
                    lane.errand, lane.since = self._errands.popleft(), time.monotonic()
                    return True
                if game_id := self._next_for(lane):
                    del self._due[game_id]
                    lane.game_id, lane.since = game_id, time.monotonic()
                    return True
                idle = time.monotonic() - lane.since
                if self._first(lane) is not lane and idle > SPARE_IDLE_SECONDS:
                    break
                self._change.wait()
            self._lanes.remove(lane)
            self._change.notify_all()
            return False

    def _first(self, idle: _Lane) -> _Lane:
        return next((lane for lane in self._lanes if not lane.is_slow), idle)

    def _next_for(self, lane: _Lane) -> str | None:
        """A game keeps to the worker that has its plans. New work goes to the oldest."""
        busy, first = self._busy(), self._first(lane)
        for game_id in self._due:
            own = run.lane if (run := self._runs.get(game_id)) else None
            fit = own if own is not None and own in self._lanes and not own.is_slow else first
            if game_id not in busy and fit is lane:
                return game_id
        return None

    def _serve(self, lane: _Lane, game_id: str) -> None:
        going_on, trouble = False, ""
        self._beaten.discard(game_id)
        try:
            run = self._runs.get(game_id) or self._begin(game_id)
            going_on = run is not None and self._step(run, lane)
        except MissingError:
            pass
        except AbsentRuleError as error:
            log.warning("Game %s: %s", game_id, error)
            self._beaten.add(game_id)
        except SQLAlchemyError as error:
            trouble = f"The bots are waiting: {failure(error)}. Nothing is lost."
        except Exception:
            log.exception("The bots of game %s have stopped", game_id)
            self._beaten.add(game_id)
            trouble = (
                "The bots have stopped: they found no legal move. Nothing is lost. "
                "Reload to try again, or take over the seat."
            )
        if going_on:
            self.wake(game_id)
        else:
            if run := self._runs.pop(game_id, None):
                run.forget_plans()
            self._claims.drop(game_id)
        if trouble != self.trouble.get(game_id, ""):
            self.trouble[game_id] = trouble
            self._on_trouble(game_id)

    def _begin(self, game_id: str) -> _Run | None:
        if Shelf(self._library.database, game_id).head().bots_due and self._claims.take(game_id):
            self._runs[game_id] = _Run(self._library.open(game_id))
        return self._runs.get(game_id)

    def _step(self, run: _Run, lane: _Lane) -> bool:
        """Try one action. False if no bot has anything to do."""
        with run.stored.current() as stored:
            seat = next_to_act(stored.table, bot_seats(stored.players))
            if seat is None:
                return False
            player, version, state = stored.players[seat], stored.version, stored.data
            turn, plain = (seat, stored.table.state.round), through_interlude(stored.table, seat)
        run.actions[turn] = run.actions.get(turn, 0) + 1
        name = "random" if run.failures or run.actions[turn] > MOST_ACTIONS_IN_A_ROUND else player
        try:
            action = plain or lane.worker.run(_thought(run, lane, state, seat, name), HUNG_SECONDS)
            if action.seat != seat:
                raise ValueError(f"It answered for {action.seat}")
            with stored.current():
                if stored.players[seat] != player:
                    raise StaleError
                stored.act(action, version)
            run.failures = 0
        except StaleError:
            run.forget_plans()
        except (MissingError, SQLAlchemyError):
            raise
        except Exception:
            if self._stopping.is_set():
                return False
            run.forget_plans()
            run.failures += 1
            if run.failures > RANDOM_TRIES:
                raise
            if run.failures == 1:
                log.exception("Bot %s failed for %s in game %s", name, seat, stored.id)
        return True


def _run_errand(worker: Worker, call: Callable[[], T], future: Future[T]) -> None:
    if future.set_running_or_notify_cancel():
        try:
            future.set_result(worker.run(call, HUNG_SECONDS))
        except Exception as error:
            future.set_exception(error)


def _thought(run: _Run, lane: _Lane, state: bytes, seat: str, name: str) -> Thought:
    if run.lane is not lane:
        run.forget_plans()
        run.lane, run.token = lane, secrets.token_hex(8)
    ended, lane.ended = tuple(lane.ended), []
    temper = hmac.digest(run.stored.header.seed, f"temper:{seat}".encode(), "sha256")
    return Thought(run.token, ended, recipe(run.stored.game), state, seat, name, temper)
