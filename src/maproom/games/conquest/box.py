"""The two scenarios of Conquest & Consequence."""

from functools import partial

from maproom.engine.game import Box, Scenario, Seat, Setting, Setup, Tables
from maproom.engine.rules import read_rules
from maproom.engine.tables import read_tables
from maproom.games.conquest.game import Conquest
from maproom.games.conquest.units import DATA

FILES = ("units", "map", "borders", "factions", "cards", "setup")
PROVENANCE = "The map, the cards, where blocks start and some scoring are our own design."
SEATS = (
    Seat("japan", "Japan", "japan", "#d9a81e", "The strongest army and fleet, and few resources."),
    Seat("usa", "USA", "usa", "#624003", "A growing giant, with China and in time the British."),
    Seat("soviets", "Soviet Union", "soviets", "#c44343", "A weak Siberia, and a Red revolution."),
)
ISLAND_POINTS = Setting(
    "island-points",
    "Island points",
    ("on", "off"),
    "Japan scores 1 VP for each islet or base that it captures, up to 4.",
)


def _scenario(
    scenario_id: str, title: str, blurb: str, length: str, seats: tuple[Seat, ...]
) -> Scenario:
    return Scenario(
        scenario_id,
        title,
        blurb,
        length,
        chart="asia-pacific",
        seats=seats,
        sides={seat.side: seat.name for seat in seats},
        settings=(ISLAND_POINTS,),
        provenance=PROVENANCE,
        secrets=True,
    )


def _tables(setup: Setup) -> Tables:
    differences = ("rising-sun",) if setup.scenario == "rising-sun" else ()
    return read_tables(*(DATA / f"{name}.toml" for name in (*FILES, *differences)))


BOX = Box(
    "Conquest & Consequence",
    (
        _scenario(
            "conquest-and-consequence",
            "Conquest & Consequence",
            "Japan, the USA and the Soviets vie for Asia with hidden blocks, 1936 to 1945.",
            "3 to 5 hours",
            SEATS,
        ),
        _scenario(
            "rising-sun",
            "Rising Sun",
            "Conquest & Consequence for two: Japan against the USA and a United China.",
            "2 to 4 hours",
            SEATS[:2],
        ),
    ),
    partial(read_rules, DATA.parent / "rules"),
    _tables,
    Conquest,
)
