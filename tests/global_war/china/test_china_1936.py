import pytest

from maproom.bots.simulate import simulate
from maproom.games.global_war.state import PLACEMENT, PRODUCTION
from tests.cautions import said
from tests.global_war.bench import Bench, game_of

pytestmark = pytest.mark.rule("GW-china-1936")

NORTH = dict.fromkeys(["beiping", "hopeh", "shantung"], "japan")


def last_turn(owners, date=8):
    bench = Bench(scenario="china-1936", turn="kmt", phase=PLACEMENT, owners=owners, date=date)
    return bench.until(turn="japan")


def test_provinces_score_their_value_and_double_for_the_ccp():
    bench = Bench(scenario="china-1936", turn="japan", owners=NORTH | {"suiyuan": "ccp"})
    assert bench.table.game.scores(bench.state) == {"axis": 5, "allies": 4, "comintern": 6}


@pytest.mark.parametrize(
    ("owners", "winner"),
    [
        (NORTH, "axis"),
        ({}, "allies"),
        (NORTH | {"suiyuan": "ccp"}, "comintern"),
        ({"suiyuan": "ccp"}, "comintern"),
        (NORTH | {"yunnan": "kmt"}, "allies"),
    ],
)
def test_most_points_after_january_1940_wins_and_a_tie_goes_to_the_weaker(owners, winner):
    assert last_turn(owners).state.result.winner == winner


def test_it_ends_sooner_only_if_one_side_alone_has_points():
    assert last_turn(NORTH, date=7).state.result is None
    assert last_turn({"shensi": "kmt"}, date=2).state.result.winner == "allies"


def test_the_shopping_list_is_short():
    bench = Bench(scenario="china-1936", turn="japan", phase=PRODUCTION, keep_units=True)
    assert 4 <= len(bench.decision.form.items) <= 6


def test_an_attack_by_aircraft_alone_carries_a_warning():
    bench = Bench(scenario="china-1936", turn="japan", keep_units=True)
    assert "Only aircraft" in said(bench.routes("rehe", "fighter")["beiping"])
    assert "Only aircraft" not in said(bench.routes("rehe")["beiping"])


def test_quick_plays_it_to_the_end_with_the_expansions_rules():
    report = simulate(game_of("china-1936"), ["quick"], 1, None)
    assert report.winner
    assert {"GW-china-invasion", "GW-china-influence", "CAW-5.0c"} <= report.rules.keys()


def test_japans_turn_opens_on_its_army_and_its_attack_is_war_on_all_china():
    bench = Bench(scenario="china-1936", turn="japan", keep_units=True)
    nations = bench.table.game.scene(bench.state, None).nations
    assert next(each.home for each in nations if each.id == "japan") == "rehe"
    assert bench.move("rehe", "beiping").cited("GW-declare") == ["Japan declares war on all China."]
