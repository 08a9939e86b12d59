from collections import Counter

import pytest

from maproom.bots.random_bot import RandomBot
from maproom.bots.simulate import Match, simulate
from maproom.engine.errors import InputError
from maproom.games import catalog
from maproom.jobs.runner import Runner
from maproom.lab.experiment import Experiment
from maproom.lab.report import silence
from tests.toy.shelf import toy_setup

HORDE = "setup.west.red.infantry = 90"
RENAMED = "zones.west.name = Westland"


def plan(overrides=None, **more):
    return Experiment.plan(toy_setup(), overrides, **{"bots": ["random"], "games": 12} | more)


def test_variants_play_the_same_seeds_and_differ_seed_by_seed(toy):
    experiment = plan({"horde": HORDE, "nothing": RENAMED})
    findings = experiment.run(Runner(1))
    for variant in experiment.variants:
        alone = simulate(variant.game, ["random"], seed=5)
        assert findings.series[variant.name].reports[5].digest == alone.digest
    figures = {(each.measure.name, each.variant): each for each in findings.figures()}
    before, after = figures["Won by The Reds", "unchanged"], figures["Won by The Reds", "horde"]
    wins = sum(report.winner == "reds" for report in findings.base.reports.values())
    assert (before.estimate.value, before.change) == (wins / 12, None)
    assert (after.value, after.change.value) == ("100%", pytest.approx(1 - wins / 12))
    assert figures["Score of The Reds", "horde"].change.low > 50
    # Unpaired, the spread of the scores would show here too.
    assert figures["Score of The Reds", "nothing"].change == (0, 0, 0)
    assert "12 of its 12 games ended exactly as they did without it" in findings.html()


def test_holders_are_counted_at_the_start_and_at_the_end(toy):
    experiment = plan()
    start, *_, end = experiment.run(Runner(1)).base.holdings(9)
    assert start == {"west": {"red": 12}, "ford": {"blue": 12}, "east": {"blue": 12}}
    expected = Counter()
    for seed in experiment.seeds:
        match = Match(experiment.variants[0].game, experiment.players.choices, seed)
        list(match.play())
        expected.update((z, n) for z, armies in match.table.state.armies.items() for n in armies)
    assert {(z, n): count for z, held in end.items() for n, count in held.items()} == expected


def test_a_rule_that_no_game_reached_is_listed(toy):
    def silent(rounds):
        (chapter,) = silence.chapters([plan(rounds=rounds).run(Runner(1)).base])
        return {rule.id for rule in chapter.silent}

    assert silent(1) - silent(None) == {"VICTORY"}
    assert not {"ORDERS", "RECRUIT"} & silent(1)


def test_a_failed_game_is_left_out_and_the_rest_go_on(toy, monkeypatch):
    act, made = RandomBot.act, {}

    def flaky(self, view):
        return 1 // 0 if made.setdefault(self, len(made)) == 4 else act(self, view)

    monkeypatch.setattr(RandomBot, "act", flaky)
    findings = plan({"same": RENAMED}, games=3).run(Runner(1))
    assert [list(each.reports) for each in findings.series.values()] == [[1, 3], [1, 2, 3]]
    assert "Seed 2 failed in round 1" in findings.failures[0]
    assert {each.change.value for each in findings.figures() if each.change} == {0}
    assert "ZeroDivisionError" in findings.html()


def test_no_result_is_reused_for_another_set_up(toy, tmp_path):
    def reused(setup=None, overrides=None, **more):
        seen, more = [], {"bots": ["random"], "compare": False} | more
        runner = Runner(1, results=tmp_path / "results", watch=seen.append)
        Experiment.plan(setup or toy_setup(), overrides, **more).run(runner)
        return seen[-1].resumed

    bot = tmp_path / "mine.py"
    bot.write_text("from maproom.bots.random_bot import RandomBot as Mine")
    own = {"bots": [f"{bot}:Mine"]}
    changes = [{}, {"seed": 2}, {"rounds": 2}, {"setup": toy_setup(3)}, {"save": tmp_path}, own]
    changes += [{"overrides": {"mine": HORDE}}, {"overrides": {"mine": HORDE + "0"}}]
    assert [reused(**change) for change in changes] == [0] * len(changes)
    assert [reused(**change) for change in changes] == [1] * len(changes)
    bot.write_text(bot.read_text() + "  # edited")
    assert reused(**own) == 0
    assert reused(overrides={"renamed": HORDE}, compare=True, games=3) == 3


def test_a_bad_override_is_named_before_any_game(toy):
    with pytest.raises(InputError, match=r"Override file typo: .*infantry"):
        plan({"horde": HORDE, "typo": "units.infantyr.cost = 2"})
    with pytest.raises(InputError, match="names that differ"):
        plan({"Unchanged": HORDE})


@pytest.mark.parametrize(
    ("scenario", "nation", "income", "zone"),
    [
        ("china-1936", "japan", 14, "Tokyo: Japan 100%"),
        ("europe-1941", "germans", 26, "Germany: Germans 100%"),
        ("rising-sun", "japan", 10, "Tokyo: Japan 100%"),
        ("gathering-storm", "germany", 10, "Germany: Germany 100%"),
    ],
)
def test_every_game_has_incomes_and_holders(scenario, nation, income, zone):
    setup = catalog.choose_setup(scenario)
    findings = Experiment.plan(setup, bots=["random"], rounds=1).run(Runner(1))
    start, after = findings.base.courses[0]
    assert start.incomes[nation] == income
    assert sum(after.side_incomes.values()) == sum(after.incomes.values()) > 0
    assert zone in findings.html()
