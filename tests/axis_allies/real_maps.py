"""TripleA's own maps, where they are at hand."""

from functools import cache
from pathlib import Path

import pytest

from maproom.games.axis_allies.reading import read_game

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
