"""Running many jobs, so that a run that is stopped can be taken up again."""

import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import AbstractContextManager
from contextvars import ContextVar
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from maproom.jobs.cluster import dask_cluster
from maproom.jobs.pools import Pool, local_processes, this_process, usable_cores
from maproom.jobs.results import Results, open_results

T = TypeVar("T")

SECONDS_BETWEEN_LOOKS = 1
"""Workers may join a cluster at any time."""


@dataclass(frozen=True)
class Job(Generic[T]):
    key: str
    """From `key_of`, given all that the result depends on."""
    call: Callable[[], T]
    """It may run on another machine, so it carries what it needs and writes no file."""


@dataclass
class Progress:
    done: int = 0
    resumed: int = 0
    """How many of those were done by an earlier run."""
    last_resumed: bool = False
    note: str = ""
    """What a job in this process last said of itself."""
    stalled: bool = False
    """The cluster has no workers."""


_listener: ContextVar[Callable[[str], None] | None] = ContextVar("listener", default=None)


def note(text: str) -> None:
    """For a job to say how far it has come. It is heard only if it runs in the caller's process."""
    if listener := _listener.get():
        listener(text)


@dataclass(frozen=True)
class Runner:
    processes: int | None = None
    """None is one for each core. With 1, jobs run in this process."""
    scheduler: str | None = None
    """The address of a Dask scheduler, to use instead."""
    results: Path | None = None
    """A file that keeps results for good. Without one, they are kept until the run is complete."""
    watch: Callable[[Progress], object] = lambda _: None

    def run(self, jobs: Iterable[Job[T]], kind: type[T]) -> Generator[T, None, None]:
        """Each job's result, in order. `kind` is its type, which msgspec must be able to store."""
        jobs = iter(jobs)
        first = list(islice(jobs, 2))
        with open_results(self.results) as results, self._pool(alone=len(first) < 2) as pool:
            run = _Run(chain(first, jobs), pool, results, self.watch)
            yield from (msgspec.msgpack.decode(result, type=kind) for result in run)
            if self.results is None:
                results.forget(run.keys)

    def _pool(self, alone: bool) -> AbstractContextManager[Pool]:
        if self.scheduler is not None:
            return dask_cluster(self.scheduler)
        count = self.processes or usable_cores()
        return this_process() if alone or count == 1 else local_processes(count)


class _Run(Generic[T]):
    """Keeps each result as it comes, and hands them on in order."""

    def __init__(
        self,
        jobs: Iterator[Job[T]],
        pool: Pool,
        results: Results,
        watch: Callable[[Progress], object],
    ) -> None:
        self._jobs, self._pool, self._results, self._watch = jobs, pool, results, watch
        self._progress = Progress()
        self._running: dict[Future[T], tuple[str, Future[bytes]]] = {}
        self._queue: deque[Future[bytes]] = deque()
        self.keys: set[str] = set()

    def __iter__(self) -> Iterator[bytes]:
        room, looked = 0, float("-inf")
        job = next(self._jobs, None)
        while job or self._queue:
            if time.monotonic() - looked > SECONDS_BETWEEN_LOOKS:
                room, looked = self._pool.room(), time.monotonic()
                self._progress.stalled = not room
                self._watch(self._progress)
            if job and len(self._running) < max(room, 1):
                self._start(job)
                job = next(self._jobs, None)
            else:
                self._collect()
            while self._queue and self._queue[0].done():
                yield self._queue.popleft().result()

    def _start(self, job: Job[T]) -> None:
        place: Future[bytes] = Future()
        self._queue.append(place)
        is_new = job.key not in self.keys
        self.keys.add(job.key)
        if (known := self._results.get(job.key)) is not None:
            self._finish(place, known, resumed=is_new)
            return
        listening = _listener.set(self._hear)
        try:
            self._running[self._pool.submit(job.call)] = job.key, place
        finally:
            _listener.reset(listening)

    def _hear(self, text: str) -> None:
        self._progress.note = text
        self._watch(self._progress)

    def _collect(self) -> None:
        done = wait(self._running, SECONDS_BETWEEN_LOOKS, FIRST_COMPLETED).done
        # A failure is raised only after what finished beside it has been kept.
        for future in sorted(done, key=lambda future: future.exception() is not None):
            result = msgspec.msgpack.encode(future.result())
            key, place = self._running.pop(future)
            self._results.put(key, result)
            self._finish(place, result)

    def _finish(self, place: Future[bytes], result: bytes, resumed: bool = False) -> None:
        place.set_result(result)
        self._progress.done += 1
        self._progress.resumed += resumed
        self._progress.last_resumed = resumed
        self._watch(self._progress)
