"""The hand-over from the command line and over HTTP."""

import csv
import io
import json
from contextlib import suppress

import pytest
from fastapi.testclient import TestClient
from hypothesis import given, settings
from hypothesis import strategies as st

from maproom.cli.main import main
from maproom.engine.errors import InputError
from maproom.games.gathering_storm.transition import files, handover
from maproom.games.gathering_storm.transition.figures import Line
from maproom.server.app import create_app
from maproom.store.database import open_database
from maproom.store.library import Library
from tests.gathering_storm.forms import BOOK
from tests.gathering_storm.sitting import storm

CLEAN = """last_turn = "Fall 1938"
cause = "sudetenland"
britain_at_war = true
[germany]
military_factories = 10
[germany.active]
armor = 2
[[events]]
event = "grant"
turn = "Spring 1939"
giver = "usa"
receiver = "britain"
brps = 9
"""
AS_TYPED = (
    "\ufeffLast Turn = autumn 1938\r\nCause = Sudetenland \r\nBritain at war = Yes\r\n"
    "[ Germany ]\r\nmilitary-factories = '10'\r\n[Germany.Active Units]\r\nArmor = 2.0\r\n"
    "[[Events]]\r\nEvent = Grant\r\nTurn = SPRING 1939\r\nFrom = United States\r\n"
    "To = Britain\r\nBRP = 9"
)
BLANK = files.form_text(BOOK, handover.blank_form(storm()))


@pytest.fixture
def run(capsys):
    def run(*arguments):
        with pytest.raises(SystemExit) as ended:
            main(list(map(str, arguments)))
        printed = capsys.readouterr()
        return ended.value.code, printed.out + printed.err

    return run


def test_a_form_reads_the_same_however_it_is_typed():
    assert files.parse_form(BOOK, AS_TYPED) == files.parse_form(BOOK, CLEAN)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            "armor = 2",
            "armour = 2",
            "at germany.active: There is no field 'armour'. Did you mean 'armor'",
        ),
        (
            "= 10",
            "= 2.5",
            "at germany.military_factories: '2.5' is not a whole number from 0 to 30",
        ),
        ("brps = 9", "", "at events 1: brps is missing"),
        ('"Fall 1938"', '"Fall 1983"', "at last_turn"),
        ("[germany]", "[germany", "not valid TOML"),
    ],
)
def test_a_bad_form_is_told_where(run, tmp_path, old, new, message):
    (tmp_path / "form.toml").write_text(CLEAN.replace(old, new))
    code, printed = run("transition", tmp_path / "form.toml")
    assert code == 2
    assert message in printed


@settings(max_examples=60)
@given(st.integers(0, len(BLANK)), st.integers(0, 30), st.text('[]{}=."\n-9ae', max_size=6))
def test_a_damaged_form_gives_a_sheet_or_a_clear_error(at, cut, patch):
    with suppress(InputError):
        form = files.parse_form(BOOK, BLANK[:at] + patch + BLANK[at + cut :])
        assert handover.sheets(BOOK, form).start_sheet


def test_the_command_prints_a_table_json_and_csv(run, tmp_path):
    form = tmp_path / "form.toml"
    form.write_text(run("transition", "--form")[1])
    assert "Mobilization timetable" in run("transition", form)[1]
    form.write_text(CLEAN)
    sheets = json.loads(run("transition", form, "--json")[1])
    rows = list(csv.DictReader(io.StringIO(run("transition", form, "--csv")[1])))
    figures = sheets["start_sheet"] + sheets["worksheet"]
    assert rows == [figure | {"value": str(figure["value"])} for figure in figures]
    assert rows[0]["value"] == "Winter 1938"


def test_the_command_reads_a_saved_game_once_it_is_over(run, tmp_path):
    run("simulate", "gathering-storm", "--save", tmp_path / "over")
    run("simulate", "gathering-storm", "--rounds", 1, "--save", tmp_path / "begun")
    (over,), (begun,) = (tmp_path / "over").iterdir(), (tmp_path / "begun").iterdir()
    (tmp_path / "form.toml").write_text(run("transition", over, "--form")[1])
    assert run("transition", over, "--csv") == run("transition", tmp_path / "form.toml", "--csv")
    code, printed = run("transition", begun)
    assert (code, "not over" in printed) == (2, True)


def test_csv_text_is_never_a_formula():
    figures = [Line("=1+1", "@x", -2, "GST-start", "+3").figure("-s")]
    assert files.csv_text(figures).splitlines()[1].startswith("'-s,'=1+1,'@x,-2,'+3,")


def test_the_routes(tmp_path):
    library = Library(open_database(f"sqlite:///{tmp_path}/games.sqlite3"))
    with TestClient(create_app(library), base_url="http://localhost") as client:
        answer = client.post("/api/transition", json={"text": CLEAN}).json()
        assert client.post("/api/transition", json={"form": answer["form"]}).json() == answer
        refused = client.post("/api/transition", json={"form": answer["form"] | {"pact": 3}})
        assert (refused.status_code, "at pact" in refused.json()["message"]) == (422, True)
        players = dict.fromkeys(storm().side, "human")
        game = client.post("/api/games", json={"scenario": "gathering-storm", "players": players})
        secret = client.post(f"/api/games/{game.json()['id']}/transition", json={})
        assert (secret.status_code, "not over" in secret.json()["message"]) == (422, True)
