"""What this game offers the catalog: its teaching map, and the maps that users add."""

from pathlib import Path

from msgspec.structs import replace

from maproom.engine.game import Box, Setup, Tables
from maproom.games.axis_allies.game import AxisAllies
from maproom.games.axis_allies.maps import installed
from maproom.games.axis_allies.maps.offering import game_tables, read_coloured
from maproom.games.axis_allies.reading import read_game
from maproom.games.axis_allies.scenario import rules, scenario_of, tables_for

TEACHING_MAP = Path(__file__).with_name("data") / "europe-1941"


def _teaching_tables() -> Tables:
    return read_game((TEACHING_MAP / "games/europe-1941.xml").read_bytes())[0]


EUROPE = replace(
    scenario_of("europe-1941", _teaching_tables()),
    chart="europe-1941",
    blurb="A small map on which to learn the 1940 rules. Germany is about to turn east, and "
    "Britain holds the seas. Gain three victory cities, or race for the bomb.",
    length="1 to 2 hours",
    provenance="The map and its set-up are our own design. Add the full-size games under Maps.",
)


def _tables(setup: Setup) -> Tables:
    if setup.scenario == EUROPE.id:
        return tables_for(_teaching_tables(), setup)
    added = installed.load(setup.scenario)
    read = read_coloured(added.game, added.colours)
    return game_tables(added.scenario, setup, read, added.drawing)


BOX = Box("Axis & Allies", (EUROPE,), rules, _tables, AxisAllies, added=installed)
