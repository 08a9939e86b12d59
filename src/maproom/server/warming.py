"""Making the kernels ready as the server starts, so that a move does not wait for Numba."""

import logging
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import closing
from threading import Thread

from maproom.jobs.worker import Worker, WorkerError
from maproom.server.bot_pool import BotPool

log = logging.getLogger(__name__)

WarmUp = Callable[[], None]


def warm_odds() -> None:
    from maproom.games import calculators  # noqa: PLC0415 - the server never loads Numba

    calculators.warm_up()


def warm_planner() -> None:
    from maproom.bots.strong import warming  # noqa: PLC0415

    warming.warm_up()


def load_kernels() -> list[WarmUp]:
    """Load all that is on disk, and return the warm-ups that would have to compile."""
    from maproom.odds.kernels.compiling import done_without_compiling  # noqa: PLC0415

    return [each for each in (warm_odds, warm_planner) if not done_without_compiling(each)]


class Warming:
    """What must be compiled is, side by side, in processes that then end and free their memory."""

    def __init__(self, bots: BotPool) -> None:
        self._bots = bots
        self._compilers: list[Thread] = []
        self.known = Future[None]()
        """Done once `compiling` can be believed."""
        self.known.set_result(None)

    @property
    def compiling(self) -> bool:
        return any(thread.is_alive() for thread in self._compilers)

    def start(self) -> None:
        self.known = Future()
        self.known.set_running_or_notify_cancel()
        self._bots.send(load_kernels).add_done_callback(self._compile_all)

    def _compile_all(self, lacking: Future[list[WarmUp]]) -> None:
        for warm_up in [] if lacking.exception() else lacking.result():
            self._compilers.append(Thread(target=self._compile, args=[warm_up], daemon=True))
            self._compilers[-1].start()
        self.known.set_result(None)

    def _compile(self, warm_up: WarmUp) -> None:
        try:
            with closing(Worker()) as worker:
                worker.run(warm_up)
        except WorkerError as error:
            log.warning("Compiling failed, and is tried again when it is needed. %s", error)
        else:
            self._bots.send(warm_up)
