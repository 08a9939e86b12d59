"""The game on one page, for someone who has never played it."""

from collections.abc import Iterator

from maproom.engine.scene import Row, Section
from maproom.games.gathering_storm.europe import Europe

TURN = (
    ("Events", "Cards are drawn and tile points (TP), your money, come in.", "GS-income"),
    ("Orders", "Everyone drafts industry, research and construction in secret.", "GS-orders"),
    ("Diplomacy", "Counters go face down into minor countries to win flags.", "GS-diplomacy"),
    ("Crises", "Italy and Germany may each grab something, and dare the Allies.", "GS-crises"),
)
UNITS = (
    ("Mobilize", "A factory turns military, and two units start on their way.", "GS-mobilization"),
    ("Wait", "After some turns they reach Reserve. They still count for nothing.", "GS-units"),
    ("Build", "Pay to make them active. Now they weigh in every crisis.", "GS-balance"),
)
ADVICE = {
    "germany": "Mobilize whenever you can: each aggression needs more military factories. Build "
    "units and clear Allied flags out of your next target. Start the war while you lead.",
    "italy": "Attack Ethiopia at once: it costs nothing. Open idle factories for income, build "
    "your units, and use your flags in Albania before anyone removes them.",
    "britain": "Open idle factories early, then mobilize as fast as Germany's lead allows. Put "
    "flags where Germany must come, and issue an ultimatum only when you would win the war.",
    "france": "Build every unit that reaches Reserve, and keep flags and military counters in "
    "Austria, Czechoslovakia and Poland: each adds to Allied readiness there.",
    "russia": "Rebuild what the purges take, and plant flags along your border. Time is on your "
    "side, since cohesion and factories both score.",
}


def primer(play: Europe, seat: str | None) -> Iterator[Section]:
    yield Section(
        "The aim",
        "No battles are fought. The game ends when war breaks out, and the alliance with the "
        "most victory points wins: for aggressions won or prevented, forces, military factories, "
        "trade pacts and research. So the question is always when to let war come.",
        rule="GS-victory",
    )
    if seat:
        yield Section(f"Playing {play.name(seat)}", ADVICE[seat])
    for title, steps in ("A turn", TURN), ("From factory to front", UNITS):
        yield Section(title, rows=tuple(Row((step, text), rule=rule) for step, text, rule in steps))
    yield Section(
        "Money and attention",
        "Tile points are money, and activity counters are how much you can do. To build, buy "
        "research or court a country you use a counter and pay its value in TP. Counters come "
        "back each turn; TP do not.",
        rule="GS-glossary-activity",
    )
    yield Section(
        "An example crisis",
        "Germany moves against the Sudetenland. Britain has support 3, the index is 2 and the "
        "resistance is 3, with 2 more for French flags; the Axis has 1 advantage. Readiness is "
        "9, and an ultimatum needs 11. The Allies threaten war and draw a tile of 1. Germany sees "
        "10 and goes on. Britain turns up a secret card of +1, and issues an ultimatum. Germany "
        "must retreat or fight.",
        rule="GS-readiness",
    )
    yield Section("A reconstruction", play.game.scenario.provenance)
