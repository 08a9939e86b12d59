"""The map, decks and pools keep the totals that the sources give."""

import json
from collections import Counter

import pytest

from maproom.bots.simulate import simulate
from maproom.engine.errors import InputError
from maproom.games.conquest import factories
from maproom.games.conquest.units import DATA
from maproom.games.overrides import new_game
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


@pytest.mark.parametrize(
    ("override", "complaint"),
    [
        ('[cadres]\ntokyo = ["infantri"]', "Did you mean 'infantry'"),
        ('[actions.a01]\ntargets = ["siam", "atlantis"]', "atlantis"),
        ('[actions.a01]\nseason = "Monsoon"', "actions.a01.season"),
        ("[units.fleet]\nfirepower = [1, 7, 1, 2]", "units.fleet.firepower"),
        ('[areas.korea.terrain]\nmukden = "swamp"', "swamp"),
    ],
)
def test_a_slip_in_an_override_is_named(override, complaint):
    with pytest.raises(InputError, match=complaint):
        new_game(GAME.setup, override)


def test_an_owner_can_correct_the_values():
    game = new_game(GAME.setup, "[government.usa]\nindustry_cost = 5\n[forces.tokyo]\nfleet = 0")
    assert factories.cost(game.survey(game.start()), "usa", factories.INDUSTRY) == 5
    assert "fleet" not in {block.kind for block in game.start().blocks["tokyo"]}
