"""docs/house-rules.md, as a host would follow it."""

import json
import shlex

import pytest

import maproom
from maproom.cli.main import main
from maproom.engine.house_rules import VARIABLE
from maproom.store.savefile import read_save
from maproom.store.verify import verify
from tests.pages import ROOT, blocks, write_files

PAGE = ROOT / "docs/house-rules.md"
SPOILS = """
from maproom import HouseRule
from maproom.games.axis_allies.hooks import Hooks
RULES = Hooks()
HOUSE_RULE = HouseRule("house-rich", "Rich land", "All land is worth 1 more.", RULES)
RULES.zone_value(lambda war, zone, value: value + 1)
"""


@pytest.fixture(autouse=True)
def booty(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv(VARIABLE, "")
    write_files(PAGE, tmp_path)
    return tmp_path / "booty.py"


def test_the_pages_rule_is_short_and_fires_in_the_pages_command(booty, capsys):
    assert len(booty.read_text().splitlines()) < 50
    command = shlex.split(blocks(PAGE, "sh")[0][1].splitlines()[0])
    with pytest.raises(SystemExit) as ending:
        main(command[1:])
    assert not ending.value.code
    assert json.loads(capsys.readouterr().out)["rules"]["house-booty"] > 0


def test_it_pays_is_stored_and_is_asked_for_where_it_is_absent(booty, monkeypatch):
    maproom.add_house_rule(booty)
    assert maproom.rule("house-booty").standing == "house"
    plain = maproom.start("china-1936", seed=1).play(rounds=3)
    game = maproom.start("china-1936", "house-booty", seed=1).play(rounds=3)
    assert not any(event.rule == "house-booty" for event in plain.log)
    assert any("War booty" in event.text for event in game.log)
    game.save("booty.maproom")
    assert maproom.load("booty.maproom").log == game.log
    assert verify(read_save(booty.with_suffix(".maproom"))).replayed

    monkeypatch.setenv(VARIABLE, "")
    with pytest.raises(maproom.InputError, match=r"^This game needs the house rule 'house-booty'"):
        maproom.load("booty.maproom")

    edited = booty.with_name("edited.py")
    edited.write_text(booty.read_text().replace("+ 2", "+ 3"))
    maproom.add_house_rule(edited)
    verdict = verify(read_save(booty.with_suffix(".maproom")))
    assert verdict.ok and not verdict.replayed


def test_a_rule_is_offered_only_in_the_game_of_its_hooks(tmp_path):
    (tmp_path / "rich.py").write_text(SPOILS)
    maproom.add_house_rule("rich.py")
    incomes = [
        maproom.start("europe-1941", on).position.nations["germans"].figures["Income"]
        for on in ((), "house-rich")
    ]
    assert incomes[1] > incomes[0]
    with pytest.raises(maproom.UnknownNameError):
        maproom.start("china-1936", "house-rich")


@pytest.mark.parametrize(
    ("code", "message"),
    [
        (None, "There is no house rule file"),
        ("x = 1", "must name a HouseRule"),
        ("x = (", "SyntaxError"),
        (SPOILS.replace("house-rich", "Rich"), r"house-booty, not 'Rich' \(line 5\)"),
        (SPOILS.replace("house-rich", "house-booty"), "Two files hold"),
    ],
)
def test_a_faulty_file_is_refused_and_not_kept(booty, code, message):
    maproom.add_house_rule(booty)
    if code:
        booty.with_name("bad.py").write_text(code)
    with pytest.raises(maproom.InputError, match=message):
        maproom.add_house_rule("bad.py")
    assert maproom.start("china-1936", "house-booty").round == 1
