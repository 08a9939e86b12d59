"""The quick bot builds a bomb and drops it, under each set of rules."""

from random import Random

from maproom.bots.quick.global_war import make_bot
from maproom.games.global_war.state import PRODUCTION
from tests.global_war.atomic.benches import next_turn, shop
from tests.global_war.east_vs_west.sequels import continued

WAR = [("germany", "britain")]
TARGET = {"london": {"britain": "6 infantry, 2 artillery"}}


def play_turns(bench, count):
    bot = make_bot(bench.table.game, Random(1))
    for _ in range(count):
        bench.last_round = bench.state.date
        while "germany" in bench.state.active:
            if bench.decision.seat == "germany":
                bench.events += bench.table.apply(bot.act(bench.view())).events
            else:
                bench.go_on()
        next_turn(bench, "germany")
    return bench


def test_under_going_nuclear():
    bench = shop(
        "germany",
        units=TARGET,
        wars=WAR,
        stages={"germany": 4},
        stocks={"germany": (3, 3)},
        facilities={"bavaria": ["reactor"]},
    )
    assert "drops an atomic bomb" in " ".join(play_turns(bench, 4).cited("GN-3.1a"))


def test_under_east_vs_west():
    bench = continued(
        "fight-on",
        TARGET,
        phase=PRODUCTION,
        wars=WAR,
        cash={"germany": 90},
        owners=dict.fromkeys(
            [
                "slovakia",
                "southern-norway",
                "paris",
                "warsaw",
                "central-romania",
                "austria",
                "picardy",
                "belgium",
            ],
            "germany",
        ),
    )
    assert play_turns(bench, 4).cited("EVW-9.1.5c")
