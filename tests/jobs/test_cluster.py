import os
import socket
import sys
import time

import pytest

from maproom.engine.errors import InputError
from maproom.jobs import cluster as on_dask
from maproom.jobs.runner import Job, Runner
from maproom.jobs.worker import WorkerError
from tests.jobs.clusters import cluster, until


def test_jobs_on_a_scheduler_with_two_workers(tmp_path, monkeypatch):
    def where():
        time.sleep(0.05)
        return os.getpid()

    with cluster(tmp_path) as (address, scheduler):
        runner = Runner(scheduler=address)
        jobs = [Job(str(number), where) for number in range(8)]
        until(lambda: len(set(runner.run(jobs, int)) - {os.getpid()}) == 2)

        with pytest.raises(WorkerError, match="ZeroDivisionError"):
            list(runner.run([Job("bad", lambda: 1 // 0)], int))

        with monkeypatch.context() as patch:
            patch.setattr(on_dask, "code_version", lambda: "edited")
            with pytest.raises(InputError, match="another version of Maproom"):
                list(runner.run(jobs, int))

        monkeypatch.setattr(on_dask, "SECONDS_TO_CONNECT", 2)
        run = runner.run([Job("first", where), Job("endless", lambda: time.sleep(3600))], int)
        next(run)
        scheduler.kill()
        with pytest.raises(InputError, match="Run this again to resume"):
            next(run)


def test_an_address_with_no_scheduler_is_named(monkeypatch):
    monkeypatch.setattr(on_dask, "SECONDS_TO_CONNECT", 0.2)
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{unheard.getsockname()[1]}"
        for typed, cause in (address, "No Dask scheduler"), (" ", "empty"), ("x://", "not an addr"):
            with pytest.raises(InputError, match=cause):
                list(Runner(scheduler=typed).run([], int))


def test_the_extra_is_named_where_dask_is_missing(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(InputError, match="its `cluster` extra"):
        list(Runner(scheduler="unused").run([], int))
