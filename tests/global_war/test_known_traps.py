"""The kinds of fault that other programs have had in Axis & Allies, looked for in Global War.

Three are elsewhere: a transport that loads after a battle in test_movement, a landing whose sea is
not won in test_battles, and a failed save in tests/store.
"""

import pytest

from maproom.engine.decisions import Action, Go
from maproom.engine.dice import FixedDice
from maproom.engine.state import dump_state
from maproom.engine.table import Table
from maproom.games.global_war.state import NON_COMBAT_MOVEMENT, PRODUCTION
from maproom.systems.zone_war.routes import distances
from tests.global_war.bench import Bench, damaged
from tests.global_war.sea_and_air.test_bombing import aim, damage, raid
from tests.global_war.test_battles import attack, landing

FRANCE = [("germany", "france")]


def test_a_tank_that_took_an_empty_zone_does_not_move_again():
    bench = Bench(
        {"bavaria": {"germany": "medium-armor"}, "berlin": {"germany": "infantry"}}, wars=FRANCE
    )
    bench.move("bavaria", "alsace-lorraine").until(NON_COMBAT_MOVEMENT)
    assert bench.state.owners["alsace-lorraine"] == "germany"
    assert "alsace-lorraine" not in bench.decision.form.sources


def test_no_move_passes_through_a_zone_that_holds_only_a_facility():
    bench = Bench(
        {"bavaria": {"germany": "medium-armor"}},
        wars=FRANCE,
        facilities={"alsace-lorraine": ["airbase"]},
    )
    assert all(
        "alsace-lorraine" not in route.path[1:-1] for route in bench.routes("bavaria").values()
    )


def test_aircraft_must_be_able_to_land_together():
    survey = Bench().war
    start = "p15"
    far = _far_sea(survey, start)
    units = {
        start: {"japan": "3 fighter, heavy-carrier"},
        far: {"japan": "fleet-carrier", "usa": "destroyer"},
    }
    bench = Bench(
        units,
        turn="japan",
        wars=[("japan", "usa")],
        owners=dict.fromkeys(survey.state.zones_of("japan"), "usa"),
    )
    assert bench.routes(start, "3 fighter")[far].pieces == {"japan:fighter": 2}
    bench.move(start, far, "2 fighter")
    assert "deck" in bench.refusal(bench.move, start, far, "fighter").reason


def _far_sea(war, start):
    return next(
        z for z, far in distances([start], war.map.by_air).items() if far == 4 and z in war.map.seas
    )


def test_a_raid_on_a_wrecked_base_stays_a_raid_and_takes_another_target():
    bench = raid("strategic-bomber", prepare=damaged("london", 3, "airbase"))
    assert not any(item.id.startswith("airbase") for item in bench.decision.form.items)
    aim(bench, "major-factory", 12, 6, 6)
    assert damage(bench, "london", "airbase") == 3
    assert not bench.cited("GW-battle")


def test_the_attacker_picks_what_the_aa_gun_hits():
    bench = attack(
        "infantry, 2 fighter, 2 medium-bomber",
        "infantry, aa-gun",
        "smolensk",
        *[12] * 5,
        1,
        1,
        1,
        1,
    )
    bench.until(decision="losses")
    assert bench.decision.seat == "germany"
    assert len(bench.decision.form.items) > 1


def test_a_submarine_against_a_fighter_and_a_transport_comes_to_an_end():
    units = {"a11": {"germany": "submarine"}, "a12": {"britain": "fighter, transport"}}
    bench = Bench(units, wars=[("germany", "britain")], then=1).move("a11", "a12")
    assert len(bench.view().forecasts()) == 1
    assert bench.fight().state.battle is None
    assert "transport" not in bench.count("a12")


def test_each_commonwealth_purse_pays_for_its_own_repairs():
    bench = Bench(
        turn="britain",
        phase=PRODUCTION,
        cash={"britain": 20, "fec": 10},
        prepare=damaged("calcutta", 1, "factory"),
    )
    while not (repairs := [i.id for i in bench.decision.form.items if i.id.startswith("repair:")]):
        bench.share()
    bench.share(repairs[0])
    assert (bench.state.cash["britain"], bench.state.cash["fec"]) == (20, 9)


def test_undo_takes_back_the_war_that_a_move_began():
    bench = Bench({"bavaria": {"germany": "infantry"}})
    before = dump_state(bench.state)
    target = next(
        to for to, route in bench.routes("bavaria").items() if route.attack and route.confirm
    )
    outcome = bench.table.apply(
        Action("germany", "move", Go("bavaria", target, bench.held("bavaria")))
    )
    assert bench.state.politics != outcome.before.politics
    assert dump_state(Table(bench.table.game, FixedDice(), outcome.before).state) == before


def test_the_odds_count_one_bombarding_ship_for_each_unit_that_lands():
    def chance(ships):
        bench = landing("infantry", "infantry", f"transport, {ships} battleship")
        return bench.move("sardinia", "corsica").view().forecasts()[0].attacker_wins

    assert chance(2) == pytest.approx(chance(1))
    assert chance(1) > chance(0)
