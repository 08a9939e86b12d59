import sys
from random import Random
from types import SimpleNamespace

import pytest

from maproom.bots import weights
from maproom.bots.random_bot import RandomBot
from maproom.engine.decisions import Action, Share
from maproom.engine.errors import InputError
from tests.toy.shelf import toy_game
from tools import tune

WEIGHTS = "# How it plays\nspending = 0.2  # the chance that it recruits\nspending-more = 7\n"


class Miser(RandomBot):
    def __init__(self, game, rng, budget, weights):
        super().__init__(rng)
        self.draw, self.spending = Random(rng.random()).random, weights["spending"]

    def act(self, view):
        decision = (view.offers or view.required)[0]
        if decision.id != "recruit":
            return super().act(view)
        count = min(9, view.state.coins[view.seat]) * (self.draw() < self.spending)
        return Action(view.seat, decision.id, Share({"infantry": count} if count else {}))


@pytest.fixture
def file(toy, tmp_path, monkeypatch):
    """The weights of a `strong` that plays the toy game."""
    path = tmp_path / "weights.toml"
    path.write_text(WEIGHTS)
    monkeypatch.setitem(sys.modules, "maproom.bots.strong.game", SimpleNamespace(make_bot=Miser))
    monkeypatch.setattr(weights, "_shipped", lambda _: weights.read_weights(path))
    monkeypatch.setattr(tune, "weights_file", lambda _: path)
    monkeypatch.setattr(tune, "bots_for", lambda _: ("strong", "random"))
    return path


def run(folder, *words):
    tune.tune(toy_game(3), tune.arguments(["skirmish", str(folder), "--jobs", "1", *words]))


def test_the_search_climbs_through_noise():
    noise, peak = Random(1), [0.8, -0.6, 0]

    def height(point):
        return -sum((a - b) ** 2 for a, b in zip(point, peak, strict=True)) + noise.gauss(0, 0.5)

    def duels(pairs):
        return [height(first) - height(second) for first, second in pairs]

    *_, best = tune.search(3, duels, 40, 4, 0.35, 0.06, Random(2))
    assert best == pytest.approx(peak, abs=0.2)


def test_better_weights_are_written_back_with_their_comments(file, tmp_path):
    run(tmp_path / "run", "--only", "spending=0:1", "--steps", "6", "--rate", "0.3")
    tuned = weights.read_weights(file)["spending"]
    assert 0.4 < tuned <= 1
    assert file.read_text() == WEIGHTS.replace("0.2", str(tuned))


def test_weights_that_change_nothing_stay_and_a_second_run_plays_no_game(
    file, tmp_path, monkeypatch, capsys
):
    words = tmp_path / "run", "--only", "*-more", "--steps", "2", "--check", "4"
    run(*words)
    first = capsys.readouterr().out
    monkeypatch.setattr("maproom.bots.arena.bouts.Match", None)
    run(*words)
    assert capsys.readouterr().out == first
    assert "stay as they are" in first
    assert file.read_text() == WEIGHTS


@pytest.mark.parametrize(("only", "message"), [("spendng", "Did you mean"), ("*=1", "LOW:HIGH")])
def test_a_bad_subset_is_explained(file, tmp_path, only, message):
    with pytest.raises(InputError, match=message):
        run(tmp_path, "--only", only)
