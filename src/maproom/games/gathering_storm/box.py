"""What this game offers the catalog."""

from maproom.engine.game import Box, Scenario, Seat, Setting
from maproom.games.gathering_storm.game import GatheringStorm
from maproom.games.gathering_storm.tables import rules, shipped_tables

SEATS = (
    Seat("germany", "Germany", "axis", "#52575e", "Rearm, take what you can, and pick your war."),
    Seat("italy", "Italy", "axis", "#547b4a", "Win an empire on a thin purse."),
    Seat("britain", "Britain", "allies", "#cf9f48", "Buy time, and judge when to say no."),
    Seat("france", "France", "allies", "#376bb8", "Ring Germany with friends, and match its army."),
    Seat("russia", "Russia", "russia", "#8c170c", "Outlast the purges, and keep the border safe."),
)

SCENARIO = Scenario(
    id="gathering-storm",
    title="Gathering Storm",
    blurb="Europe from 1935: rearm in secret, court the small countries, and face down crises "
    "until one of them is war. It ends with a start sheet for A World at War.",
    length="1 to 3 hours",
    chart="europe",
    seats=SEATS,
    sides={"axis": "Axis", "allies": "Allies", "russia": "Russia"},
    settings=(
        Setting(
            "players",
            "Players",
            ("three-to-five", "two"),
            "With two, the Allied player also takes Russia's seat, and Russia cannot win.",
        ),
        Setting(
            "tiles",
            "Random tiles",
            ("pool", "dice"),
            "Drawn from the face-down pool, or rolled if all players agree.",
        ),
    ),
    provenance="A reconstruction: the errata and public reports give its shape, and most of its "
    "numbers, the event cards and the scoring are our own design.",
    secrets=True,
)

BOX = Box("Gathering Storm", (SCENARIO,), rules, lambda _: shipped_tables(), GatheringStorm)
