"""What each game warns of before a phase ends, and when it holds its tongue."""

import pytest

from maproom.games.gathering_storm.placing import PlaceCounters
from maproom.games.global_war.movement import phase
from maproom.games.global_war.state import NON_COMBAT_MOVEMENT, PRODUCTION
from tests.axis_allies.bench import Bench as AxisAllies
from tests.cautions import on_ending
from tests.conquest.bench import Bench as Conquest
from tests.conquest.bench import investments
from tests.gathering_storm.sitting import Sitting
from tests.global_war.bench import Bench as GlobalWar

EMPTY = "Empty capital"


def test_a_capital_that_is_emptied_is_warned_of_until_it_is_filled():
    bench = GlobalWar(
        {"berlin": {"germany": "infantry"}, "eastern-germany": {"germany": "2 artillery"}},
        phase=NON_COMBAT_MOVEMENT,
    )
    assert not on_ending(bench.table)
    bench.move("berlin", "eastern-germany")
    assert on_ending(bench.table) == {EMPTY: "No troops are left to hold Berlin, your capital."}
    bench.move("eastern-germany", "berlin", "artillery")
    assert not on_ending(bench.table)


@pytest.mark.parametrize(
    ("units", "warned"),
    [
        ({"poland": {"germans": "infantry"}, "eastern-poland": {"russians": "armour"}}, True),
        ({"poland": {"germans": "infantry"}, "russia": {"russians": "armour"}}, False),
        ({"norway": {"germans": "fighter"}, "eastern-poland": {"russians": "armour"}}, False),
        ({"poland": {"germans": "infantry"}, "north-sea": {"british": "transport"}}, True),
        ({"poland": {"germans": "infantry"}, "north-sea": {"british": "cruiser"}}, False),
        ({"poland": {"germans": "infantry"}, "ocean-5": {"british": "transport"}}, False),
    ],
    ids=["threatened", "no enemy is near", "no troops could get there", "by sea", "warship", "far"],
)
def test_a_capital_that_was_empty_already(units, warned):
    assert (EMPTY in on_ending(AxisAllies(units, phase="noncombat-move").table)) == warned


@pytest.mark.parametrize(("ship", "warned"), [("transport", True), ("destroyer", False)])
def test_a_global_war_capital_is_at_risk_from_the_sea(ship, warned):
    board = GlobalWar().war.map
    sea, beside = board.coast["london"][0], board.by_land["london"][0]
    units = {beside: {"britain": "infantry"}, sea: {"germany": ship}}
    bench = GlobalWar(
        units, turn="britain", phase=NON_COMBAT_MOVEMENT, wars=[("britain", "germany")]
    )
    assert (EMPTY in on_ending(bench.table)) == warned


def test_the_warning_waits_for_new_troops_that_could_fill_the_capital():
    def bought(war):
        war.state.trays["germans"] = {"infantry": 1}

    units = {
        "germany": {"germans": "infantry, factory-major"},
        "poland": {"germans": "artillery, factory-minor"},
    }
    bench = AxisAllies(units, phase="noncombat-move", prepare=bought)
    bench.move("germany", "poland", "infantry")
    assert not on_ending(bench.table)
    bench.end().place("poland")
    assert list(on_ending(bench.table)) == [EMPTY]


def test_global_war_too_waits_for_new_troops():
    def bought(war):
        war.state.tray["germany"] = {"infantry": 1}

    units = {"berlin": {"germany": "infantry"}, "bavaria": {"germany": "infantry"}}
    bench = GlobalWar(units, phase=NON_COMBAT_MOVEMENT, prepare=bought)
    bench.move("berlin", "eastern-germany")
    assert not on_ending(bench.table)
    bench.end()
    assert list(on_ending(bench.table)) == ["Unplaced units", EMPTY]
    bench.place("berlin")
    assert not on_ending(bench.table)


def test_an_attack_that_empties_the_capital_for_good():
    units = {"germany": {"germans": "armour"}, "eastern-poland": {"russians": "infantry"}}
    assert EMPTY in on_ending(AxisAllies(units).move("germany", "eastern-poland").table)
    units["italy"] = {"germans": "infantry"}
    assert not on_ending(AxisAllies(units).move("germany", "eastern-poland").table)


def test_bots_pay_nothing_for_warnings(monkeypatch):
    monkeypatch.setattr(phase, "empty_capitals", lambda *_: pytest.fail("It was worked out."))
    bench = GlobalWar({"berlin": {"germany": "2 infantry"}}, phase=NON_COMBAT_MOVEMENT)
    bench.move("berlin", "eastern-germany", "infantry")
    assert bench.view().required[0].buttons[0].confirm == ()


def test_every_budget_warns_of_what_is_left():
    forms = {
        "Unspent money": GlobalWar(phase=PRODUCTION, cash={"germany": 20}).decision.form,
        "Unspent production": Conquest().production("japan").decision("produce").form,
    }
    for topic, form in forms.items():
        assert form.limits[0].if_left.topic == topic
    purchase = AxisAllies(phase="purchase", cash={"germans": 20}).decision.form
    assert "{left} IPC" in purchase.limits[0].if_left.text


def test_most_commands_unused_and_a_capital_left():
    bench = Conquest(tokyo="japan infantry 2", korea="japan infantry 1").turn("japan", commands=2)
    assert on_ending(bench.table) == {
        "Unused commands": "You have 2 commands left, which cannot be saved."
    }
    bench.move("tokyo", "osaka")
    assert list(on_ending(bench.table)) == [EMPTY]
    assert not on_ending(Conquest().turn("japan").table)


def test_cards_that_would_be_discarded():
    cards = investments()
    full = Conquest().deal("japan", *cards[:12]).government()
    assert "discard 5 cards" in on_ending(full.table)["Cards over the limit"]
    assert not on_ending(Conquest().deal("japan", *cards[:7]).government().table)


@pytest.mark.parametrize(("tiles", "warned"), [(25, True), (21, False)])
def test_tile_points_that_cannot_be_saved(tiles, warned):
    sitting = Sitting(quiet=True)
    sitting["britain"].tiles, sitting["britain"].ready = tiles, (1, 2)
    sitting.run(PlaceCounters(["britain"], "first"))
    assert ("Unspent money" in on_ending(sitting.table)) == warned
