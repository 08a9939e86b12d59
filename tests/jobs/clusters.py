"""A real Dask scheduler and workers, each a process of its own, on loopback."""

import json
import os
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

ROOT = Path(__file__).parents[2]
LOOPBACK = "--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"


@contextmanager
def process(folder, *arguments, **options):
    """Python with a working folder and a data folder of its own. It is killed at the end."""
    folder.mkdir(exist_ok=True)
    paths = os.pathsep.join([str(ROOT / "src"), str(ROOT)])
    environment = os.environ | {"PYTHONPATH": paths, "MAPROOM_HOME": str(folder / "home")}
    command = [sys.executable, *map(str, arguments)]
    with subprocess.Popen(command, cwd=folder, env=environment, text=True, **options) as running:
        try:
            yield running
        finally:
            running.kill()


def until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


@contextmanager
def cluster(folder, workers=2):
    """The scheduler's address, and its process."""
    card, quiet = folder / "scheduler.json", {"stderr": subprocess.DEVNULL}
    with ExitStack() as stack:
        command = "-m", "distributed.cli.dask_scheduler", *LOOPBACK, "--port", 0
        scheduler = stack.enter_context(
            process(folder / "scheduler", *command, "--scheduler-file", card, **quiet)
        )
        until(lambda: card.exists() and card.read_text().endswith("}"))
        address = json.loads(card.read_text())["address"]
        for number in range(workers):
            command = "-m", "distributed.cli.dask_worker", address, *LOOPBACK, "--no-nanny"
            stack.enter_context(process(folder / f"w{number}", *command, "--nthreads", 1, **quiet))
        yield address, scheduler
