"""A process that is sent calls, and answers each."""

import faulthandler
import os
import pickle
import signal
import subprocess
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import NoReturn, TypeVar

import cloudpickle

from maproom.engine.errors import InputError

T = TypeVar("T")


class WorkerError(Exception):
    """A call raised, hung or took its process down."""


class Worker:
    """Its process starts when it is needed, and again if it has died.

    Unlike `multiprocessing`, it never runs the caller's script again, and it ends with its caller.
    """

    command = (sys.executable, "-P", "-c", f"from {__name__} import main; main()")

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None

    def run(self, call: Callable[[], T], most_seconds: float | None = None) -> T:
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
                start_new_session=True,  # Ctrl-C is for the caller alone.
            )
        assert process.stdin and process.stdout
        order = pickle.dumps((cloudpickle.dumps(call), most_seconds))
        try:
            process.stdin.write(order)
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


def answer_to(pickled_call: bytes) -> object:
    """What the call returns, or an error that can be sent back."""
    try:
        return pickle.loads(pickled_call)()
    except InputError as error:
        return error
    except Exception:
        return WorkerError(traceback.format_exc())


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    orders: SimpleQueue[tuple[bytes, float | None]] = SimpleQueue()
    Thread(target=_listen, args=(orders,), daemon=True).start()
    with suppress(BrokenPipeError):
        while True:
            call, most_seconds = orders.get()
            if most_seconds:
                # This watchdog needs no GIL, so it ends a hang in compiled code, and says where.
                faulthandler.dump_traceback_later(most_seconds, exit=True)
            answer = answer_to(call)
            faulthandler.cancel_dump_traceback_later()
            answers.write(pickle.dumps(answer))
            answers.flush()
    os._exit(0)  # A usual exit would flush the broken pipe again, and complain.


def _listen(orders: SimpleQueue[tuple[bytes, float | None]]) -> NoReturn:
    """Ends the process, in the middle of a call too, once the caller has gone or been killed."""
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            orders.put(pickle.load(sys.stdin.buffer))
    os._exit(0)
