"""From a game file to a scenario on the start page, and to the tables of a new game."""

import msgspec
from msgspec.structs import replace

from maproom.engine.game import OWN_MAP, OwnMap, Scenario, Setup, Tables
from maproom.games.axis_allies.reading import read_game
from maproom.games.axis_allies.scenario import scenario_of, tables_for


def read_coloured(data: bytes, colours: dict[str, str]) -> Tables:
    """Nations that have no colour of ours take the map's."""
    tables, _ = read_game(data)
    for id, nation in tables["nations"].items():
        if id in colours:
            nation.setdefault("colour", colours[id])
    return tables


def describe(scenario_id: str, chart_id: str, tables: Tables) -> Scenario:
    scenario, zones = scenario_of(scenario_id, tables), tables["zones"].values()
    seas = sum(zone.get("sea", False) for zone in zones)
    gaps = len(tables.get("unsupported", ()))
    blurb = (
        f"A TripleA map that you added: {len(scenario.seats)} powers, "
        f"{len(zones) - seas} territories and {seas} sea zones. "
    )
    blurb += f"Rules not enforced: {gaps}." if gaps else "All its rules are enforced."
    return replace(scenario, chart=chart_id, blurb=blurb)


def game_tables(scenario: Scenario, setup: Setup, read: Tables, drawing: str) -> Tables:
    kept = msgspec.json.decode(msgspec.json.encode(OwnMap(scenario, drawing)))
    return tables_for(read, setup) | {OWN_MAP: kept}
