import sys
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from maproom.bots.bot import BOT_NAMES, make_bot
from maproom.bots.choices import checked_choice, chosen_bot, plain_name
from maproom.bots.simulate import seat_bots, simulate
from maproom.engine.errors import InputError
from maproom.store.players import seat_players
from tests.toy.game import SCENARIO
from tests.toy.shelf import toy_game

OWN = """
from dataclasses import dataclass
from maproom.bots.random_bot import RandomBot

@dataclass
class MyBot:
    rng: "object"

    def act(self, view):
        return RandomBot(self.rng).act(view)

class Idle: ...

class Needy:
    def __init__(self, depth): ...
    def act(self, view): ...
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / "Mine.py").write_text(OWN)
    (tmp_path / "broken.py").write_text("def (")
    (tmp_path / "Bold.toml").write_text("\ufeffdaring = 3\r\n")
    (tmp_path / "words.toml").write_text('daring = "much"')
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize(
    ("typed", "spelled"),
    [
        (" Strong ", "strong"),
        ("strong:100", "strong"),
        ("STRONG: 50 %", "strong:50"),
        ("Strong:200 @ Bold.toml", "strong:200@Bold.toml"),
        ("Mine.py:MyBot", "Mine.py:MyBot"),
    ],
)
def test_a_choice_has_one_spelling(folder, typed, spelled):
    assert checked_choice(typed, BOT_NAMES) == spelled


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("strng:200", "Did you mean 'strong'"),
        ("strong:0", "percentage from 1"),
        ("strong:lots", "percentage from 1"),
        ("quick:200", "Only strong"),
        ("strong@absent.toml", "cannot be read"),
        ("strong@Mine.py", "not TOML"),
        ("strong@words.toml", "daring must be a number"),
        ("Mine.py", "FILE.py:CLASS"),
        ("absent.py:Bot", "no bot file"),
        ("no_such_module:Bot", "No module named"),
        ("broken.py:Bot", "SyntaxError"),
        ("Mine.py:mybot", "Did you mean 'MyBot'"),
        ("Mine.py:Idle", "needs a method act"),
        ("Mine.py:Needy", "game and rng"),
    ],
)
def test_a_bad_choice_is_explained(folder, typed, message):
    with pytest.raises(InputError, match=message):
        checked_choice(typed, BOT_NAMES)


def test_strong_is_given_its_budget_and_all_its_weights(folder, monkeypatch):
    stand_in = SimpleNamespace(make_bot=lambda game, rng, *settings: settings)
    monkeypatch.setitem(sys.modules, "maproom.bots.strong.game", stand_in)
    monkeypatch.setattr("maproom.bots.weights._shipped", lambda _: {"daring": 1.0, "care": 2.0})
    assert chosen_bot("strong:50@Bold.toml", toy_game(), 1) == (0.5, {"daring": 3, "care": 2})
    with pytest.raises(InputError, match="Did you mean 'daring'"):
        make_bot("strong", toy_game(), 1, weights={"darng": 1})


@pytest.mark.usefixtures("toy")
def test_a_users_class_plays_from_a_file_or_a_module(folder):
    usual = simulate(toy_game(), ["random"]).digest
    assert simulate(toy_game(), [f"Reds={folder}/Mine.py:MyBot"]).digest == usual
    assert simulate(toy_game(), ["maproom.bots.random_bot:RandomBot"]).digest == usual
    assert seat_bots(SCENARIO, ["RED=Mine.py:MyBot"])["red"] == "Mine.py:MyBot"


def test_an_edited_bot_is_loaded_again(folder):
    for mood in "calm", "wild":
        (folder / "moody.py").write_text(f"class Bot:\n    mood = {mood!r}\n    act = print")
        assert chosen_bot("moody.py:Bot", toy_game(), 1).mood == mood


@pytest.mark.usefixtures("toy")
@pytest.mark.parametrize("answer", ["None", "Action('nobody', 'move', Pick('end'))"])
def test_a_bot_must_answer_for_its_own_seat(folder, answer):
    source = f"from maproom import Action, Pick\nclass Bot:\n    act = lambda *_: {answer}"
    (folder / "stray.py").write_text(source)
    with pytest.raises(InputError, match="must return its Action"):
        simulate(toy_game(), ["stray.py:Bot"])


@pytest.mark.usefixtures("toy")
def test_a_stored_game_cannot_name_a_users_class(folder):
    assert (plain_name("Mine.py:MyBot"), plain_name("strong:200")) == (None, "strong")
    with pytest.raises(InputError, match="no player"):
        seat_players(SCENARIO, {"red": "Mine.py:MyBot"})
    with pytest.raises(InputError, match="no bot"):
        make_bot("Mine.py:MyBot", toy_game(), 1)


PIECES = ["strong", "Random", "red", "nofile", ".py", "200", "\u0663", *"=,:@%. 0-"]


@given(st.lists(st.sampled_from(PIECES), max_size=7).map("".join))
def test_any_choice_is_refused_or_reads_back_the_same(typed):
    try:
        choice = checked_choice(typed, BOT_NAMES)
    except InputError:
        return
    assert checked_choice(choice, BOT_NAMES) == choice
