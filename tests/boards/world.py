"""The committed Global War board, as the tests read it."""

import json
import tomllib
from pathlib import Path

DATA = Path(__file__).parents[2] / "src/maproom/games/global_war/data"


def read(name):
    return tomllib.loads((DATA / f"{name}.toml").read_text(encoding="utf-8"))


CHART = json.loads((DATA / "world.chart.json").read_bytes())
LINKS = read("borders")
BORDERS = {zone: set(others) for zone, others in LINKS["borders"].items()}
LAND = read("zones")["zones"]
SEAS = read("seas")["zones"]
WATER = read("passages")


def pairs(table):
    return {frozenset((zone, other)) for zone, others in table.items() for other in others}


def reach(start, links):
    """Every zone joined to `start` by a chain of the given pairs."""
    found = {start}
    while more := {zone for pair in links if pair & found for zone in pair} - found:
        found |= more
    return found
