"""`maproom simulate` as a process of its own: stopped, killed, on a terminal and on a cluster."""

import json
import os
import pty
import signal
import subprocess
from contextlib import suppress

import psutil
import pytest

from tests.axis_allies.maps.samples import ADDED, sample, unpacked
from tests.jobs.clusters import cluster, process, until

PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
BOT = """
import os, pathlib, random, time
from maproom.bots.random_bot import RandomBot

class Slow(RandomBot):
    "Notes each game that it begins. On seeds 3 and 4, it waits for as long as it is held."
    def __init__(self, rng):
        super().__init__(rng)
        with open("begun", "a") as begun:
            print(os.getpid(), file=begun)
        held = rng.getstate() in [random.Random(f"{seed}:germany").getstate() for seed in (3, 4)]
        while held and pathlib.Path("hold").exists():
            time.sleep(0.05)
"""
SIMULATE = "simulate", "gathering-storm", "--rounds", 1, "--games", 4, "--json"
SLOW = "--bots", "random,germany=slow.py:Slow"


def maproom(folder, *arguments):
    with process(folder, "-m", "maproom", *arguments, **PIPES) as running:
        out, err = running.communicate()
    assert running.returncode == 0, err
    return [json.loads(line) for line in out.splitlines()], err


def digests(games):
    return [(game.get("variant"), game["seed"], game["digest"]) for game in games]


def has_ended(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    return True


@pytest.fixture(scope="module")
def unbroken(tmp_path_factory):
    folder = tmp_path_factory.mktemp("unbroken")
    return digests(maproom(folder, *SIMULATE, "--bots", "random", "--jobs", 1)[0])


@pytest.mark.parametrize(("stop", "jobs"), [(signal.SIGINT, 1), (signal.SIGKILL, 2)])
def test_a_stopped_run_leaves_no_process_and_resumes(tmp_path, unbroken, stop, jobs):
    (tmp_path / "slow.py").write_text(BOT)
    (tmp_path / "hold").touch()
    (begun := tmp_path / "begun").touch()
    command = "-m", "maproom", *SIMULATE, *SLOW, "--jobs", jobs
    with process(tmp_path, *command, **PIPES) as running:
        assert json.loads(running.stdout.readline())["seed"] == 1
        until(lambda: len(begun.read_text().split()) == 2 + jobs)
        running.send_signal(stop)
        err = running.communicate()[1]
    if stop == signal.SIGINT:
        assert running.returncode == 130
        assert err == "Stopped after 2 of 4 games. Run this again to resume.\n"
    until(lambda: all(has_ended(int(pid)) for pid in begun.read_text().split()))
    (tmp_path / "hold").unlink()
    begun.write_text("")
    games, err = maproom(tmp_path, *SIMULATE, *SLOW, "--jobs", 1)
    assert digests(games) == unbroken
    assert "Resuming" in err and len(begun.read_text().split()) < 4


def test_a_terminal_shows_a_bar_beside_clean_json(tmp_path, unbroken, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    screen, terminal = pty.openpty()
    command = "-m", "maproom", *SIMULATE, "--bots", "random", "--jobs", 1
    with process(tmp_path, *command, stdout=subprocess.PIPE, stderr=terminal) as running:
        os.close(terminal)
        shown = b""
        with suppress(OSError), os.fdopen(screen, "rb", buffering=0) as display:
            while more := display.read(4096):
                shown += more
        assert digests(map(json.loads, running.stdout)) == unbroken
    assert b"Playing" in shown and b"3/4" in shown


def test_a_cluster_needs_none_of_the_callers_files(tmp_path):
    mine = tmp_path / "mine"
    maproom(mine, "maps", "add", unpacked(sample(), tmp_path / "map"), "--json")
    (mine / "slow.py").write_text(BOT)
    (mine / "rich.toml").write_text("nations.germans.cash = 5")
    command = "simulate", ADDED, "--override", "rich.toml", "--compare", "--rounds", 1, "--json"
    command += "--games", 2, "--bots", "random,germans=slow.py:Slow"
    with cluster(tmp_path) as (address, _):
        there, _ = maproom(mine, *command, "--scheduler", address, "--save", "s", "--report", "r")
    assert not (mine / "begun").exists() and list(tmp_path.glob("w*/begun"))
    assert digests(there) == digests(maproom(mine, *command, "--jobs", 1)[0])
    assert [game["variant"] for game in there] == ["unchanged", "rich"] * 2
    assert maproom(mine, "verify", f"s/{ADDED}-rich-2.maproom", "--json")[0][0]["ok"]
    assert "Germany: Germans 100%" in (mine / "r").read_text()
