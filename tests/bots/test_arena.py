import json
from random import Random

import pytest

from maproom.bots.arena.bouts import Bout, Ending, Ring
from maproom.bots.arena.ladder import climb, games_in, pairs_of, plan_ladder, rung_of
from maproom.bots.random_bot import RandomBot
from maproom.bots.simulate import simulate
from maproom.cli.main import main
from maproom.games import catalog
from maproom.jobs.runner import Runner
from tests.toy.shelf import toy_game

OTHER = f"{__file__}:Other"


class Other(RandomBot):
    def __init__(self, rng):
        super().__init__(Random(rng.random()))


@pytest.fixture
def arena(capsys):
    def run(*words):
        with pytest.raises(SystemExit) as ended:
            main(["arena", *words, "--jobs", "1"])
        return ended.value.code, *capsys.readouterr()

    return run


def storm():
    return Ring(catalog.open_game(catalog.choose_setup("gathering-storm")))


def test_a_seeds_pairs_share_one_baseline():
    ring = storm()
    assert len(ring.sides) == 3
    assert games_in(plan_ladder(ring, ["a", "b"], range(5))) == 5 * (3 + 1)
    assert games_in(plan_ladder(ring, ["a", "b"], range(5), rotate=True)) == 5 * 2
    assert games_in(plan_ladder(ring, ["a", "b", "c"], range(5), against="c")) == 5 * (3 + 3 + 1)


def test_sides_rotate_across_seeds():
    ring = storm()
    pairs = pairs_of(ring, "a", "b", range(3, 9), None, rotate=True)
    assert [pair.trial.side for pair in pairs] == ring.sides * 2
    assert all(usual == trial._replace(bot="b") for trial, usual in pairs)


def test_ties_are_apart_and_the_lead_is_over_the_best_other_side():
    ring = storm()
    x, y, z = ring.sides
    pairs = pairs_of(ring, "a", "b", [1], None, rotate=False)
    ended = {usual: Ending(y, {x: 4, y: 6, z: 5}) for _, usual in pairs}
    ended[Bout(1, x, "a", "b")] = Ending(x, {x: 9, y: 3, z: 5})
    ended[Bout(1, y, "a", "b")] = Ending(z, {x: 0, y: 6, z: 7})
    ended[Bout(1, z, "a", "b")] = Ending(None, {x: 4, y: 4, z: 4})
    rung = rung_of("storm", pairs, ended)
    assert (rung.total.better, rung.total.tied, rung.total.worse) == (1, 1, 1)
    assert (rung.total.wins, rung.total.rival_wins, rung.sides[y].tied) == (1, 1, 1)
    assert rung.gain.value == pytest.approx(((4 + 2) + (-1 - 1) + (0 + 1)) / 3)


@pytest.mark.parametrize(
    ("winner", "round", "ahead"), [("reds", 4, "reds"), ("reds", 6, "blues"), (None, 5, "blues")]
)
def test_a_sooner_win_or_a_later_loss_is_still_a_tie(winner, round, ahead):
    pairs, scores = pairs_of(Ring(toy_game()), "a", "b", [1], None, False), {"reds": 9, "blues": 4}
    ended = {trial: Ending(winner, scores, round) for trial, _ in pairs}
    rung = rung_of("toy", pairs, ended | {usual: Ending("reds", scores, 5) for _, usual in pairs})
    assert (rung.total.better, rung.total.tied) == (0, 2)
    assert (rung.total.tied_ahead, rung.sides[ahead].tied_ahead) == (1, 1)


def test_an_interval_counts_seeds():
    pairs = pairs_of(Ring(toy_game()), "a", "b", range(20), None, rotate=False)
    ended = {usual: Ending(None, {"reds": 1, "blues": 1}) for _, usual in pairs}
    for trial, _ in pairs:
        ended[trial] = Ending(None, dict.fromkeys(("reds", "blues"), trial.seed % 2 * 2))
    wilson_for_10_of_20 = 0.5, 0.299, 0.701
    assert rung_of("toy", pairs, ended).better == pytest.approx(wilson_for_10_of_20, abs=0.001)


@pytest.mark.usefixtures("toy")
def test_a_bout_is_the_game_that_simulate_plays():
    bout = Bout(3, "blues", OTHER, "random")
    ending = Ring(toy_game(), rounds=3).play([bout], Runner(1))[bout]
    report = simulate(toy_game(), ["random", f"blues={OTHER}"], seed=3, rounds=3)
    assert (ending.winner, ending.scores) == (report.winner, report.scores)


@pytest.mark.usefixtures("toy")
def test_more_seeds_reuse_the_games_already_played(tmp_path):
    ring, seen = Ring(toy_game()), []
    runner = Runner(1, results=tmp_path / "kept", watch=seen.append)
    for seeds in range(2), range(3):
        climb(ring, plan_ladder(ring, [OTHER, "random"], seeds), runner)
    assert (seen[-1].resumed, seen[-1].done) == (6, 9)


@pytest.mark.usefixtures("toy")
def test_the_command_prints_a_ladder_or_json(arena):
    words = "skirmish", "--bots", f"{OTHER}, Random", "--seeds", "4"
    status, out, _ = arena(*words, "--json")
    rung = json.loads(out)
    assert (status, rung["pairs"], rung["rival"]) == (0, 8, "random")
    assert sum(rung["total"][each] for each in ("better", "tied", "worse")) == 8
    assert f"`random` | 8 | {rung['better'][0]:.0%} (" in arena(*words)[1]


@pytest.mark.usefixtures("toy")
@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--bots", "random"], "two bots or more"),
        (["--bots", "random,RANDOM"], "named twice"),
        (["--bots", "quick,random"], "no bot 'quick'"),
        (["--bots", f"{OTHER},random", "--against", "randm"], "Did you mean 'random'"),
    ],
)
def test_bad_input_is_explained(arena, words, message):
    status, out, errors = arena("skirmish", *words)
    assert (status, out) == (2, "")
    assert message in errors
