import json
import os
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import httpx2
import pytest

from maproom.bots.simulate import seat_bots
from maproom.cli.main import main
from tests.server.playing import Remote
from tests.toy.game import SCENARIO
from tests.toy.shelf import ORDERS

ROOT = Path(__file__).parents[2]
SIMULATE = "simulate", "skirmish", "--bots", "random"


@pytest.fixture
def run(toy, capsys):
    def run(*arguments):
        with pytest.raises(SystemExit) as ending:
            main([str(argument) for argument in arguments])
        return ending.value.code, *capsys.readouterr()

    return run


def lines(run, *arguments):
    code, out, err = run(*arguments, "--json")
    assert (code, err) == (0, "")
    return [json.loads(line) for line in out.splitlines()]


def test_scenarios_and_rules(run):
    [[scenario]] = lines(run, "scenarios")
    assert (scenario["sides"], scenario["seats"]) == (["reds", "blues"], ["red", "blue"])
    assert "war-chest" in run("scenarios")[1]
    for query in ["battle"], ["Fall", "BACK"], ["defenders"]:
        [[rule]] = lines(run, "rules", *query)
        assert (rule["id"], rule["standing"]) == ("BATTLE", "house")
    assert "BATTLE  Battle (house)" in run("rules")[1]
    assert lines(run, "rules", "zeppelin") == [[]]


def test_simulate_repeats_itself_seed_by_seed(run):
    first, second = lines(run, *SIMULATE, "--games", 2, "--seed", 7)
    (again,) = lines(run, *SIMULATE, "--seed", 8)
    assert second | {"seconds": 0} == again | {"seconds": 0}
    assert first["digest"] != second["digest"]
    assert (first["finished"], first["rounds"], first["rules"]["VICTORY"]) == (True, 4, 1)
    assert "2 games: " in run(*SIMULATE, "--games", 2)[1]


def test_simulate_stops_after_the_rounds_asked_for(run):
    (game,) = lines(run, *SIMULATE, "--rounds", 2, "--with", "War Chest", "--option", "rounds=40")
    assert (game["finished"], game["winner"], game["rounds"]) == (False, None, 2)
    assert game["rules"]["RECRUIT"] == 4


def test_the_narrowest_choice_of_bot_wins(monkeypatch):
    monkeypatch.setattr("maproom.bots.simulate.bots_for", lambda _: ("quick", "random"))
    assert seat_bots(SCENARIO) == {"red": "quick", "blue": "quick"}
    assert seat_bots(SCENARIO, ["Blues=Quick", "random"]) == {"red": "random", "blue": "quick"}
    assert seat_bots(SCENARIO, ["red=random, reds=quick"])["red"] == "random"


def test_a_simulated_game_with_an_override_is_saved_and_verifies(run, tmp_path):
    (tmp_path / "mine.toml").write_text("setup.west.red.infantry = 90", encoding="utf-8-sig")
    (game,) = lines(run, *SIMULATE, "--override", tmp_path / "mine.toml", "--save", tmp_path / "s")
    assert game["winner"] == "reds" and game["scores"]["reds"] > 60
    (verdict,) = lines(run, "verify", tmp_path / "s/skirmish-1.maproom")
    assert (verdict["ok"], verdict["actions"]) == (True, game["actions"])


def test_several_overrides_are_compared_with_the_unchanged_game(run, tmp_path):
    files = [tmp_path / name for name in ("a/big.toml", "b/big.toml", "cheap.toml")]
    for size, file in enumerate(files):
        file.parent.mkdir(exist_ok=True)
        file.write_text(f"setup.west.red.infantry = {90 + size}")
    command = *SIMULATE, "--jobs", 1, *(part for file in files for part in ("--override", file))
    names = [game["variant"] for game in lines(run, *command)]
    assert names == ["unchanged", str(files[0]), str(files[1]), "cheap"]
    assert "variant" not in lines(run, *SIMULATE, "--override", files[0])[0]
    code, out, _ = run(*command, "--games", 9, "--report", tmp_path / "new/report.html")
    assert code == 0 and "cheap, seed 9: reds won" in out and "Score of The Reds" in out
    assert "Who holds what" in (tmp_path / "new/report.html").read_text()
    assert run(*command, "--report", files[2])[0] == 2
    assert files[2].read_text().startswith("setup")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["simulate", "skirmsh"], "Did you mean 'skirmish'"),
        ([*SIMULATE, "--bots", "green=random"], "no side or seat"),
        ([*SIMULATE, "--bots", "red=randm"], "Did you mean 'random'"),
        ([*SIMULATE, "--bots", "quick"], "no bot 'quick'"),
        ([*SIMULATE, "--option", "rounds"], "KEY=VALUE"),
        ([*SIMULATE, "--with", "nukes"], "no expansion"),
        ([*SIMULATE, "--compare"], "needs an --override"),
        ([*SIMULATE, "--report", "."], "a file of its own"),
        ([*SIMULATE, "--games", "0"], "--games"),
        ([*SIMULATE, "--override", "missing.toml"], "missing.toml: No such file"),
        ([*SIMULATE, "--override", sys.executable], "not UTF-8"),
        (["verify", __file__], "not a Maproom save file"),
        (["serve", "--port", "0", "--database", "nonsense"], "must be a URL"),
    ],
)
def test_bad_input_exits_2_with_one_message(run, arguments, message):
    code, out, err = run(*arguments)
    assert (code, out, err.count("Error")) == (2, "", 1)
    assert message in err


def python(*arguments):
    environment = os.environ | {"PYTHONPATH": str(ROOT / "src")}
    command = [sys.executable, *arguments]
    return subprocess.Popen(command, cwd=ROOT, env=environment, stdout=subprocess.PIPE, text=True)


def test_the_command_starts_without_its_heavy_libraries():
    loaded = python("-c", "import sys, maproom.cli.main; print(*sys.modules)").communicate()[0]
    assert "typer" in loaded.split()
    heavy = "distributed fastapi jinja2 msgspec numba numpy rapidfuzz rich shapely sqlalchemy"
    assert not set(heavy.split()).intersection(loaded.split())


@contextmanager
def served(database):
    with python("-m", "tests.toy.serve", "--port", "0", "--database", database) as server:
        try:
            address = server.stdout.readline().split()[-1]
            assert address.startswith("http://127.0.0.1:")
            with httpx2.Client(base_url=address, trust_env=False, timeout=30) as client:
                yield client
        finally:
            server.send_signal(signal.SIGKILL)


def test_a_killed_server_comes_back_at_the_same_decision(tmp_path):
    database = f"sqlite:///{tmp_path}/games.sqlite3"
    with served(database) as client:
        game = Remote(client)
        game.act(ORDERS[0])
        view = game.act(ORDERS[1]).json()["view"]
    with served(database) as game.client:
        assert game.view("blue") == view
