"""A hint says what would become of the zone or the pieces that it names."""

from maproom.bots.hints.planning import hint
from tests.axis_allies.bench import Bench


def test_the_next_battle_and_its_losses():
    units = {
        "poland": {"germans": "2 infantry, armour"},
        "baltic": {"germans": "cruiser"},
        "eastern-poland": {"russians": "infantry"},
        "north-sea": {"british": "destroyer"},
    }
    bench = Bench(units, dice=(6, 6, 6, 1)).move("poland", "eastern-poland")
    bench.move("baltic", "north-sea").end()
    assert hint(bench.view(), "quick").summary == "Choose the next battle: eastern-poland"
    losses = hint(bench.pick("eastern-poland").view(), "quick")
    assert losses.summary == "Take 1 hit: 1 \N{MULTIPLICATION SIGN} Infantry"
    assert losses.advice[0].reason == "The usual choice is as good as any"
