"""The map, decks and pools keep the totals that the sources give."""

import json
from collections import Counter

from maproom.bots.simulate import simulate
from maproom.games.conquest.units import DATA
from tests.conquest.bench import TWO, game_of

GAME = game_of()


def test_every_table_has_a_standing():
    for tables in GAME.tables, game_of(TWO).tables:
        assert tables.keys() - {"standings"} == tables["standings"].keys()


def test_the_chart_draws_every_area():
    chart = json.loads((DATA / "asia-pacific.chart.json").read_text())
    assert {z: shape["sea"] for z, shape in chart["zones"].items()} == {
        zone: area.sea for zone, area in GAME.values.areas.items()
    }


def test_terrain_is_given_only_for_borders_that_exist():
    for zone, area in GAME.values.areas.items():
        assert area.terrain.keys() <= set(GAME.values.borders[zone])


def test_the_decks():
    actions, investments = GAME.values.actions.values(), GAME.values.investments.values()
    assert Counter(card.season for card in actions) == {"Spring": 15, "Summer": 25, "Fall": 15}
    assert len({(card.season, card.letter) for card in actions}) == 55
    assert Counter(card.factories for card in investments) == {1: 10, 2: 16, 3: 22, 4: 7}
    printed = Counter(name for card in investments for name in card.technologies)
    assert all(printed[name] >= 2 for name in GAME.values.technologies)


def test_quick_bots_fight_and_finish():
    for game in GAME, game_of(TWO):
        report = simulate(game, ["quick"], seed=1)
        assert report.finished
        assert report.rules["CNC-combat-5"] > 20
        assert report.rules["CNC-convoy-3"] > 0
