"""Override files on the games that ship."""

from pathlib import Path

import pytest

from maproom.engine.errors import InputError
from maproom.games import catalog
from maproom.games.overrides import new_game
from maproom.games.table_shapes import fit

MANUAL = Path(__file__).parents[2] / "docs/formats.md"


def global_war(text):
    return new_game(catalog.choose_setup("global-war-1936"), text)


def test_the_manuals_example_changes_the_game():
    game = global_war(MANUAL.read_text(encoding="utf-8").split("```toml")[1].split("```")[0])
    zones = game.board().zones
    assert zones["western-germany"].value == 5
    assert "gibraltar" in zones["m1"].neighbours
    stacks = game.scene(game.start(), None).zones["berlin"].stacks
    assert {"infantry": 5, "heavy-armor": 1}.items() <= {s.icon: s.count for s in stacks}.items()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("zones.berlin.terrain = [swamp]", "at zones.berlin.terrain: .*marsh"),
        ("zones.berlin.owner = Germny", "Did you mean 'germany'"),
        ("nations.poland.colour = red", "not a colour"),
        ("setup.units.berlin.germany.battleships = 1", "cannot start in berlin"),
    ],
)
def test_a_mistake_is_named(text, message):
    with pytest.raises(InputError, match=message):
        global_war(text)


@pytest.mark.parametrize("box", catalog.boxes(), ids=lambda box: box.title)
def test_every_shipped_value_is_one_that_an_override_may_give(box):
    tables = box.tables(catalog.choose_setup(box.scenarios[0].id))
    assert fit(tables, tables) == tables


@pytest.mark.parametrize("scenario", ["china-1936", "global-war-1936", "global-war-1939"])
def test_a_set_up_takes_keys_that_its_scenario_leaves_out(scenario):
    setup = catalog.choose_setup(scenario)
    text = "[setup]\nowners.Hunan = CCP\ncash.kmt = 17\nresearch.japan.radar = 2"
    state, usual = new_game(setup, text).start(), new_game(setup).start()
    assert state.owners == usual.owners | {"hunan": "ccp"}
    assert (state.cash["kmt"], state.research["japan"]["radar"]) == (17, 2)
    with pytest.raises(InputError, match="Did you mean 'hunan'"):
        new_game(setup, "setup.owners.hunnan = ccp")
