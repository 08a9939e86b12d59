"""TripleA's own maps, where they are at hand."""

from functools import cache
from pathlib import Path

import pytest

from maproom.engine.game import Setup
from maproom.games.axis_allies.game import AxisAllies
from maproom.games.axis_allies.reading import read_game
from maproom.games.axis_allies.scenario import scenario_of, tables_for

SHARED = Path(__file__).parents[3] / "shared"
GLOBAL = "ww2global40_2nd_edition"
NAMES = (GLOBAL, "WW2v5_1942_2nd", "WW2v3-1941", "WW2v3-1942", "ww2v2")


def game_file(name):
    for path in SHARED.glob(f"triplea-maps/*/map/games/{name}.xml"):
        return path.read_bytes()
    pytest.skip("TripleA's maps have no licence, and ../shared/triplea-maps is absent")


@cache
def real_tables(name):
    return read_game(game_file(name))[0]


def game_from(tables, expansions=(), options=None):
    scenario = scenario_of("test-map", tables)
    chosen = {setting.id: setting.choices[0] for setting in scenario.settings} | dict(options or ())
    setup = Setup(scenario.id, tuple(expansions), chosen)
    return AxisAllies(scenario, setup, tables_for(tables, setup))
