"""A process in which bots think and odds are worked out. It is sent calls, and answers each."""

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
from dataclasses import dataclass
from typing import Any, TypeVar

from maproom.bots.bot import Bot, make_bot
from maproom.engine.decisions import Action
from maproom.engine.dice import SeededDice
from maproom.engine.errors import InputError
from maproom.engine.game import Game
from maproom.engine.state import load_state
from maproom.engine.table import Table
from maproom.engine.view import View
from maproom.server.errands import game_from

T = TypeVar("T")

_runs: dict[str, tuple[Game[Any], dict[tuple[str, str], Bot]]] = {}


class WorkerError(Exception):
    """A call raised, hung or took its process down."""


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
        # The bot has a copy with other dice: it harms nothing, and learns no roll to come.
        table = Table(game, SeededDice.fresh(), load_state(self.state, game.state_type))
        if (self.seat, self.bot) not in bots:
            bots[self.seat, self.bot] = make_bot(self.bot, game, secrets.randbits(64), self.temper)
        return bots[self.seat, self.bot].act(View(table, self.seat))


class Worker:
    """Its process starts when it is needed, and again if it has died."""

    command = (sys.executable, "-P", "-c", f"from {__name__} import main; main()")

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None

    def run(self, call: Callable[[], T], most_seconds: float) -> T:
        process = self._process
        if process is None or process.poll() is not None:
            self.close()
            # Nothing here multiplies large matrices, and each of those threads would cost memory.
            settings = {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"}
            process = self._process = subprocess.Popen(
                self.command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=os.environ | settings,
            )
        assert process.stdin and process.stdout
        try:
            process.stdin.write(pickle.dumps((call, most_seconds)))
            process.stdin.flush()
            answer: T | Exception = pickle.load(process.stdout)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            self.close()
            raise WorkerError("It hung, or its process died.") from None
        if isinstance(answer, Exception):
            raise answer
        return answer

    def close(self) -> None:
        process, self._process = self._process, None
        if process is not None:
            with suppress(OSError), process:
                process.kill()


def main() -> None:
    """Ends when the server's end of the pipe closes, even if the server was killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError):
        while True:
            call, most_seconds = pickle.load(sys.stdin.buffer)
            # This watchdog needs no GIL, so it ends a hang in compiled code too, and says where.
            faulthandler.dump_traceback_later(most_seconds, exit=True)
            try:
                answer = call()
            except InputError as error:
                answer = error
            except Exception:
                answer = WorkerError(traceback.format_exc())
            faulthandler.cancel_dump_traceback_later()
            answers.write(pickle.dumps(answer))
            answers.flush()
    os._exit(0)  # A usual exit would flush the broken pipe again, and complain.
