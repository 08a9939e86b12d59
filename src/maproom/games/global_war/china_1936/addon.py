"""The scenario, and the parts of Global War that it uses."""

from pathlib import Path

from msgspec.structs import replace

from maproom.engine.game import Scenario
from maproom.games.global_war.addons import Addon
from maproom.games.global_war.seats import seats

BLURBS = {
    "japan": "The strongest army, and the best seat for a first game",
    "kmt": "Most of China to lose, and many poor troops to hold it",
    "ccp": "Small and hidden in the hills, but its land scores double",
}
SCENARIO = Scenario(
    "china-1936",
    "China 1936",
    "Start here. Japan, the Nationalists and the Communists fight for China's provinces.",
    "8 rounds, about half an hour",
    "world",
    tuple(replace(seat, blurb=BLURBS[seat.id]) for seat in seats(*BLURBS)),
    {"axis": "Japan", "allies": "KMT", "comintern": "CCP"},
    provenance="The map, the set-up and the victory conditions are our own design.",
)
ADDON = Addon(
    lambda setup: (Path(__file__).parent / "data" / "china-1936.toml",),
    scenarios=(SCENARIO,),
    introductory=True,
    only=(
        *("china.", "combat.", "economy.", "movement.", "show."),
        *("politics.declarations", "politics.neutrals", "politics.surrender"),
    ),
    without=("china.major",),
)
