"""Where jobs run: in this process, or in others on this machine."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import dataclass
from queue import LifoQueue
from typing import Any

from maproom.jobs.worker import Worker

Call = Callable[[], Any]


@dataclass(frozen=True)
class Pool:
    submit: Callable[[Call], Future[Any]]
    room: Callable[[], int]
    """How many calls to keep submitted. It is 0 while there is nothing to run them."""


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def this_process() -> Iterator[Pool]:
    def submit(call: Call) -> Future[Any]:
        future: Future[Any] = Future()
        future.set_result(call())
        return future

    yield Pool(submit, lambda: 1)


@contextmanager
def local_processes(count: int) -> Iterator[Pool]:
    workers = [Worker() for _ in range(count)]
    idle: LifoQueue[Worker] = LifoQueue()
    for worker in workers:
        idle.put(worker)
    running: set[Future[Any]] = set()

    def run(call: Call) -> Any:
        worker = idle.get()
        try:
            return worker.run(call)
        finally:
            idle.put(worker)

    def submit(call: Call) -> Future[Any]:
        future = threads.submit(run, call)
        running.add(future)
        future.add_done_callback(running.discard)
        return future

    threads = ThreadPoolExecutor(count)
    try:
        yield Pool(submit, lambda: 2 * count)
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
        # A thread that has just taken a call may start its process after that was closed.
        while True:
            still_running = running.copy()
            for worker in workers:
                worker.close()
            if not still_running:
                break
            wait(still_running, timeout=0.1)
