"""What the commands that play many games share: where they run, and a progress bar."""

import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from maproom.cli.printing import progress

if TYPE_CHECKING:
    from maproom.jobs.runner import Runner

Jobs = Annotated[
    int | None, Option(min=1, max=256, metavar="N", help="How many processes. Default: all cores.")
]
Scheduler = Annotated[str | None, Option(metavar="ADDRESS", help="Play on a Dask cluster.")]
Results = Annotated[
    Path | None, Option(metavar="FILE", help="Keep every game's result here, and reuse it.")
]
Aside = Callable[[], AbstractContextManager[None]]


@contextmanager
def running(
    games: int, jobs: int | None, scheduler: str | None, results: Path | None
) -> Iterator[tuple["Runner", Aside]]:
    """A runner that shows its progress, and a way to put the bar aside while printing."""
    from maproom.jobs.runner import Progress, Runner
    from maproom.jobs.worker import WorkerError

    bars, done, told = progress(counted=True), 0, set[str]()
    task = bars.add_task("Playing", total=games)

    @contextmanager
    def aside() -> Iterator[None]:
        bars.stop()
        yield
        bars.start()

    def say_once(news: str) -> None:
        if news not in told:
            told.add(news)
            with aside():
                print(news, file=sys.stderr)

    def watch(now: Progress) -> None:
        nonlocal done
        if now.resumed:
            say_once("Resuming: games that were played before are not played again.")
        if now.stalled:
            say_once("The cluster has no workers. Waiting for one.")
        if now.done > done and now.last_resumed:
            bars.reset(task, completed=now.done)  # Their speed says nothing of the time to come.
        done = now.done
        label = f"Playing {now.note}" if now.note else "Playing"
        bars.update(task, completed=done, description=label)

    try:
        with bars:
            yield Runner(jobs, scheduler, results, watch), aside
    except (KeyboardInterrupt, WorkerError) as error:
        stopped = isinstance(error, KeyboardInterrupt)
        cause = "Stopped" if stopped else f"Error: a worker failed. {error}\nStopped"
        print(f"{cause} after {done} of {games} games. Run this again to resume.", file=sys.stderr)
        raise typer.Exit(130 if stopped else 1) from None
