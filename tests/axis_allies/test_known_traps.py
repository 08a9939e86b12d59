"""Situations that other programs have got wrong. K12, a failed save, is in tests/store."""

import pytest

from maproom.engine.decisions import Action, Go
from maproom.engine.dice import FixedDice
from maproom.engine.state import dump_state
from maproom.engine.table import Table
from tests.axis_allies.bench import Bench

RESERVE = {"slovakia-hungary": {"germans": "infantry"}}


def test_k1_a_tank_does_not_move_in_both_phases():
    bench = (
        Bench({"poland": {"germans": "armour"}, **RESERVE}).move("poland", "eastern-poland").fight()
    )
    assert bench.state.owners["eastern-poland"] == "germans"
    assert bench.state.phase == "noncombat-move"
    bench.refusal(bench.answer, Go("eastern-poland", "poland", {"germans:armour:left=1": 1}))
    assert "eastern-poland" not in bench.decision.form.sources


@pytest.mark.parametrize("obstacle", ["factory-minor", "airfield", "harbour", "aa-gun", ""])
def test_k2_any_facility_stops_a_blitz(obstacle):
    units = {"ukraine": {"british": "armour"}, "eastern-poland": {"germans": obstacle}}
    bench = Bench(units, turn="british", owners={"eastern-poland": "germans", "poland": "british"})
    if obstacle:
        assert bench.refusal(bench.move, "ukraine", "poland").rule == "AA-blitz"
        bench.move("ukraine", "eastern-poland")
        assert "eastern-poland" not in bench.decision.form.sources
    else:
        bench.move("ukraine", "poland")
        assert bench.state.owners["eastern-poland"] == "russians"
        assert bench.count("poland") == {"armour": 1}


def test_k3_troops_leave_with_a_fleet_that_retreats():
    units = {
        "baltic": {"germans": "destroyer, transport"},
        "germany": {"germans": "2 infantry"},
        "scotland": {"british": "airfield, fighter"},
    }
    bench = Bench(units).move("germany", "scotland").move("baltic", "north-sea").end()
    bench.share(bench.decision.form.items[0].id).pick("retreat:baltic")
    assert bench.count("baltic") == {"destroyer": 1, "transport": 1, "infantry": 2}
    assert bench.state.owners["scotland"] == "british"
    assert bench.count("scotland") == {"airfield": 1, "fighter": 1}


def test_k4_a_transport_loads_nothing_after_a_battle():
    units = {
        "north-sea": {"british": "cruiser, transport"},
        "mediterranean": {"germans": "destroyer"},
        "sicily": {"british": "infantry"},
    }
    bench = Bench(units, turn="british", owners={"sicily": "british"}, dice=[1])
    bench.move("north-sea", "mediterranean").fight()
    assert bench.count("mediterranean") == {"cruiser": 1, "transport": 1}
    assert "has fought" in bench.refusal(bench.move, "sicily", "mediterranean").reason
    assert "mediterranean" not in bench.decision.form.sources


def test_k5_all_aircraft_must_be_able_to_land_together():
    units = {
        "japan": {"japanese": "3 fighter"},
        "ocean-1": {"japanese": "carrier"},
        "ocean-3": {"americans": "destroyer"},
        "pacific": {"americans": "transport"},
    }
    bench = Bench(units, turn="japanese")
    assert bench.refusal(bench.move, "japan", "ocean-3").rule == "AA-air-landing"
    bench.move("japan", "ocean-3", "2 fighter")
    assert bench.refusal(bench.move, "japan", "ocean-3").rule == "AA-air-landing"
    assert "pacific" not in bench.routes("ocean-1"), "the carrier is needed"
    bench.roll(1).fight().end()
    assert bench.count("ocean-3") == {"fighter": 2, "carrier": 1}


def test_k6_a_wrecked_base_can_still_be_raided():
    units = {
        "norway": {"germans": "2 tactical-bomber"},
        "london": {"british": "airfield, harbour, fighter"},
    }
    bench = Bench(units, damage={("london", "airfield"): 6, ("london", "harbour"): 6})
    bench.move("norway", "london", decision="raid").end()
    assert (bench.decision.id, bench.decision.seat) == ("intercept", "british")
    bench.share().share(", ".join(item.id for item in bench.decision.form.items))
    assert bench.fired("british") == [("Antiaircraft", 1, 1)] * 2
    assert [unit.damage for unit in bench.state.at("london")[:2]] == [6, 6]
    assert not bench.cited("AA-battle")


def test_k7_the_attacker_picks_antiaircraft_losses():
    units = {
        "poland": {"germans": "infantry, 2 fighter, 2 bomber"},
        "eastern-poland": {"russians": "infantry, aa-gun"},
    }
    bench = Bench(units, dice=[1, 4, 5]).move("poland", "eastern-poland").end()
    assert (bench.decision.id, bench.decision.seat) == ("losses", "germans")
    bench.share(next(item.id for item in bench.decision.form.items if "bomber" in item.id))
    assert bench.fired("russians")[0] == ("Antiaircraft", 1, 3)
    assert bench.fired("germans") == [("Fighter", 3, 2), ("Bomber", 4, 1), ("Infantry", 1, 1)]


def test_k8_a_submarine_sinks_the_transport_under_a_fighter():
    units = {
        "baltic": {"germans": "submarine"},
        "north-sea": {"british": "transport"},
        "london": {"british": "airfield, fighter"},
    }
    bench = Bench(units).move("baltic", "north-sea").end()
    bench.share(bench.decision.form.items[0].id)
    (forecast,) = bench.view().forecasts()
    assert forecast.notes == ("Expected losses: 0 IPC, against 7.",)
    bench.share()
    assert bench.count("north-sea") == {"submarine": 1}
    assert bench.count("london") == {"airfield": 1, "fighter": 1}


def test_k9_the_pacific_pays_for_its_own_repairs():
    bench = Bench(
        {"india": {"uk-pacific": "harbour"}},
        turn="british",
        phase="purchase",
        cash={"british": 20, "uk-pacific": 10},
        damage={("india", "harbour"): 3},
    )
    assert "Repairs" not in {item.group for item in bench.decision.form.items}
    bench.share()
    bench.share(next(f"3 {i.id}" for i in bench.decision.form.items if i.group == "Repairs"))
    assert bench.state.at("india")[0].damage == 0
    collected = {"british": 12, "uk-pacific": 3}
    assert [bench.state.cash[purse] - collected[purse] for purse in collected] == [20, 7]


def test_k10_undo_takes_the_politics_back_too():
    units = {"manchuria": {"japanese": "armour"}, "mongolia": {"mongolians": "2 infantry"}}
    bench, untouched = Bench(units, turn="japanese"), Bench(units, turn="japanese")
    move = Action("japanese", "move", Go("manchuria", "amur", bench.held("manchuria")))
    outcome = bench.table.apply(move)
    assert not outcome.sealed
    assert bench.fight().count("mongolia", "russians") == {"infantry": 2}

    bench.table = Table(bench.table.game, FixedDice(), outcome.before)
    assert dump_state(bench.fight().state) == dump_state(untouched.fight().state)
    assert bench.state.owners["amur"] == "russians"
    assert bench.count("mongolia", "mongolians") == {"infantry": 2}


def test_k11_one_ship_bombards_for_one_infantry():
    units = {
        "north-sea": {"germans": "2 battleship, transport"},
        "norway": {"germans": "infantry"},
        "scotland": {"british": "infantry"},
    }
    bench = Bench(units).move("norway", "scotland")
    assert bench.view().forecasts()[0].attacker_wins == pytest.approx(19 / 36)
    bench.roll(6, 1, 6).fight()
    assert bench.fired("germans") == [("Infantry", 1, 1), ("Bombardment", 4, 1)]
    assert bench.fired("british") == [("Infantry", 2, 1)]
    assert bench.state.owners["scotland"] == "germans"
