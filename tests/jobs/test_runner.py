import os
import sqlite3
import time
from functools import partial

import pytest

from maproom.engine.errors import InputError
from maproom.jobs import identity
from maproom.jobs.identity import key_of
from maproom.jobs.runner import Job, Runner
from maproom.jobs.worker import WorkerError


@pytest.fixture(autouse=True)
def _own_home(monkeypatch, tmp_path):
    monkeypatch.setenv("MAPROOM_HOME", str(tmp_path / "home"))


def powers(numbers, ran, power=2):
    def call(number):
        ran.append(number)
        return number**power

    return [Job(key_of("power", power, each), partial(call, each)) for each in numbers]


def test_results_come_in_order_from_several_processes():
    def call(number):
        time.sleep(0.3 if number == 0 else 0)
        return number, os.getpid()

    jobs = [Job(key_of(each), partial(call, each)) for each in range(6)]
    numbers, processes = zip(*Runner(2).run(jobs, tuple[int, int]), strict=True)
    assert numbers == tuple(range(6))
    assert len(set(processes) - {os.getpid()}) == 2


def test_a_stopped_run_is_resumed_and_a_complete_one_is_forgotten():
    ran, seen = [], []
    run = Runner(1).run(powers(range(4), ran), int)
    assert (next(run), next(run)) == (0, 1)
    run.close()
    assert list(Runner(1).run(powers(range(3), [], power=3), int)) == [0, 1, 8]
    assert list(Runner(1, watch=seen.append).run(powers(range(4), ran), int)) == [0, 1, 4, 9]
    assert (ran, seen[-1].done, seen[-1].resumed) == ([0, 1, 2, 3], 4, 2)
    list(Runner(1).run(powers(range(2), ran), int))
    assert ran[4:] == [0, 1]


def test_a_results_file_outlasts_the_run_but_not_a_change_of_code(tmp_path, monkeypatch):
    ran, runner = [], Runner(1, results=tmp_path / "kept")
    list(runner.run(powers(range(2), ran), int))
    assert list(runner.run(powers(range(3), ran), int)) == [0, 1, 4]
    assert ran == [0, 1, 2]
    monkeypatch.setattr(identity, "code_version", lambda: "edited")
    list(runner.run(powers(range(2), ran), int))
    assert ran[3:] == [0, 1]


def test_a_run_needs_no_data_folder(tmp_path):
    (tmp_path / "home").write_text("No folder can be made here.")
    assert list(Runner(1).run(powers([3], []), int)) == [9]


def test_another_file_is_never_taken_for_results(tmp_path):
    (tmp_path / "notes").write_text("My notes on the balance of the game.")
    sqlite3.connect(tmp_path / "games").executescript("CREATE TABLE games (id)").connection.close()
    for name, cause in ("notes", "not a database"), ("games", "something else"):
        before = (tmp_path / name).read_bytes()
        with pytest.raises(InputError, match=cause):
            list(Runner(1, results=tmp_path / name).run(powers([1], []), int))
        assert (tmp_path / name).read_bytes() == before


@pytest.mark.parametrize(
    ("call", "cause"), [(lambda: 1 // 0, "ZeroDivisionError"), (partial(os._exit, 1), "died")]
)
def test_a_failure_ends_the_run_without_waiting_for_the_rest(call, cause):
    jobs = [Job("slow", partial(time.sleep, 3600)), Job("bad", call)]
    with pytest.raises(WorkerError, match=cause):
        list(Runner(2).run(jobs, int))
