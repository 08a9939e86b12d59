"""A process in which bots think. It is sent a position, and answers with an action."""

import faulthandler
import os
import pickle
import secrets
import signal
import subprocess
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from maproom.bots.bot import Bot, make_bot
from maproom.engine.decisions import Action
from maproom.engine.dice import SeededDice
from maproom.engine.game import Game
from maproom.engine.state import load_state
from maproom.engine.table import Table
from maproom.engine.view import View

MOST_GAMES_KEPT = 4


class BotError(Exception):
    """A bot raised, hung or took its process down."""


@dataclass(frozen=True)
class Job:
    run: str
    """Bots keep their plans for as long as this stays the same."""
    ended: tuple[str, ...]
    """Runs that can be forgotten."""
    game_key: str
    make_game: Callable[[], Game[Any]] | None
    """Left out if the worker has had it for this run."""
    state: bytes
    seat: str
    bot: str
    temper: bytes
    most_seconds: float


class Thinker:
    def __init__(self) -> None:
        self._games: dict[str, Game[Any]] = {}
        self._runs: dict[str, tuple[Game[Any], dict[tuple[str, str], Bot]]] = {}

    def think(self, job: Job) -> Action:
        for run in job.ended:
            self._runs.pop(run, None)
        if job.make_game is not None and job.run not in self._runs:
            game = self._games.get(job.game_key) or job.make_game()
            self._games = dict([*self._games.items(), (job.game_key, game)][-MOST_GAMES_KEPT:])
            self._runs[job.run] = game, {}
        game, bots = self._runs[job.run]
        # The bot has a copy with other dice: it harms nothing, and learns no roll to come.
        table = Table(game, SeededDice.fresh(), load_state(job.state, game.state_type))
        if (job.seat, job.bot) not in bots:
            bots[job.seat, job.bot] = make_bot(job.bot, game, secrets.randbits(64), job.temper)
        return bots[job.seat, job.bot].act(View(table, job.seat))

    def close(self) -> None:
        self._runs.clear()


class Worker:
    """A `Thinker` in a process of its own, which starts when it is needed."""

    command = (sys.executable, "-P", "-m", __name__)

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._runs: set[str] = set()

    def think(self, job: Job) -> Action:
        if self._process is None or self._process.poll() is not None:
            self.close()
            # Bots multiply no large matrices, and each of those threads would cost memory.
            settings = {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"}
            self._process = subprocess.Popen(
                self.command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=os.environ | settings,
            )
        jobs, answers = self._process.stdin, self._process.stdout
        assert jobs and answers
        try:
            jobs.write(pickle.dumps(replace(job, make_game=None) if job.run in self._runs else job))
            jobs.flush()
            answer: Action | str = pickle.load(answers)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            self.close()
            raise BotError("It hung, or its process died.") from None
        self._runs.difference_update(job.ended)
        if isinstance(answer, str):
            raise BotError(answer)
        self._runs.add(job.run)
        return answer

    def close(self) -> None:
        process, self._process, self._runs = self._process, None, set()
        if process is not None:
            with suppress(OSError), process:
                process.kill()


def main() -> None:
    """Ends when the server's end of the pipe closes, even if the server was killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    thinker, answers, sys.stdout = Thinker(), sys.stdout.buffer, sys.stderr
    with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError):
        while True:
            job: Job = pickle.load(sys.stdin.buffer)
            # This watchdog needs no GIL, so it ends a hang in compiled code too, and says where.
            faulthandler.dump_traceback_later(job.most_seconds, exit=True)
            try:
                answer: Action | str = thinker.think(job)
            except Exception:
                answer = traceback.format_exc()
            faulthandler.cancel_dump_traceback_later()
            answers.write(pickle.dumps(answer))
            answers.flush()
    os._exit(0)  # A usual exit would flush the broken pipe again, and complain.


if __name__ == "__main__":
    main()
