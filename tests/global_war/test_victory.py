from collections import Counter

import pytest

from maproom.games.global_war.calendar import january, july
from maproom.games.global_war.politics.victory_objectives import goals
from maproom.games.global_war.state import PLACEMENT, PRODUCTION
from tests.global_war.bench import Bench

WORLD_WAR = [("germany", "britain"), ("germany", "ussr"), ("japan", "usa")]


def scores(units=None, wars=WORLD_WAR, **named):
    bench = Bench(units, phase=PRODUCTION, wars=wars, **named)
    return tuple(bench.table.game.scores(bench.state).values())


def end_of_round(date, *dice, **named):
    return Bench(turn="usa", phase=PLACEMENT, date=date, dice=dice, **named)


@pytest.mark.rule("GW-victory")
def test_only_nations_at_war_with_a_major_score():
    assert scores(wars=[]) == (0, 0, 0)
    # Berlin; London, Calcutta, Sydney and two for the imperial lifeline.
    assert scores(wars=[("germany", "britain")]) == (1, 5, 0)


@pytest.mark.rule("GW-objectives")
def test_each_side_has_ten_points_in_objectives():
    war, points = Bench(phase=PRODUCTION).war, Counter()
    for goal in goals(war).values():
        points[war.relations.side(goal.nation)] += goal.points
    assert points == {"axis": 10, "allies": 10, "comintern": 10}


@pytest.mark.rule("GW-objectives")
@pytest.mark.parametrize(
    ("change", "gain"),
    [
        ({"owners": {"helsinki": "ussr"}}, (0, 0, 1)),
        ({"owners": {"warsaw": "ussr", "central-romania": "ussr"}}, (0, 0, 2)),
        ({"owners": dict.fromkeys(["kiev", "leningrad", "novosibirsk"], "germany")}, (2, 0, -1)),
        ({"owners": dict.fromkeys(["borneo", "java", "sumatra"], "japan")}, (1, 0, 0)),
        ({"owners": {"malta": "germany"}}, (0, -2, 0)),
        ({"units": {"p15": {"japan": "battleship"}}}, (1, 0, 0)),
        ({"units": {"p15": {"japan": "battleship"}, "p29": {"usa": "heavy-carrier"}}}, (0, 1, 0)),
        ({"technologies": {"ussr": ["jets", "rockets"]}}, (0, 0, 1)),
    ],
)
def test_objectives_score(change, gain):
    assert tuple(a - b for a, b in zip(scores(**change), scores(), strict=True)) == gain


@pytest.mark.rule("GW-objectives")
def test_a_reward_is_placed_free_and_a_lasting_point_is_kept():
    owners = {"warsaw": "ussr", "central-romania": "ussr"}
    bench = Bench(turn="ussr", phase=PLACEMENT, wars=WORLD_WAR, owners=owners).until(
        decision="place"
    )
    assert sorted((i.label, i.most) for i in bench.decision.form.sources["new:ussr"]) == [
        ("Free fortification", 1),
        ("Free infantry", 2),
    ]
    bench.state.owners["warsaw"] = "poland"
    assert bench.table.game.scores(bench.state)["comintern"] == scores()[2] + 1


@pytest.mark.rule("GW-end")
@pytest.mark.parametrize(
    ("date", "ends_at"),
    [(july(1944), 1), (january(1945), 2), (july(1945), 3), (january(1946), 5), (july(1948), 6)],
)
def test_the_end_roll(date, ends_at):
    assert end_of_round(date, ends_at, wars=WORLD_WAR).state.result.winner == "allies"
    assert end_of_round(date, ends_at + 1, wars=WORLD_WAR).state.result is None


@pytest.mark.rule("GW-end")
def test_fallen_capitals_hasten_the_end_and_there_is_no_roll_before_july_1944():
    assert end_of_round(july(1944), 2, wars=WORLD_WAR, owners={"paris": "germany"}).state.result
    assert end_of_round(january(1944), 1, wars=WORLD_WAR).state.result is None


@pytest.mark.rule("GW-end", "GW-last-round")
def test_a_tie_plays_on_until_one_side_leads_or_july_1950_ends():
    bench = end_of_round(july(1944), 1, then=1)
    assert bench.state.result is None
    assert (
        bench.until(decision="buy")
        .pick("britain", "declare:germany")
        .until(turn="ccp")
        .state.result.winner
        == "allies"
    )
    assert end_of_round(july(1950)).state.result.winner is None
