"""The quick bot in set positions, through the real engine."""

from random import Random

import pytest

from maproom.bots.autoplay import next_to_act
from maproom.bots.bot import make_bot
from maproom.bots.quick.global_war import QuickBot
from maproom.bots.quick.global_war.habits import Habits, Wish, all_habits
from maproom.bots.quick.global_war.mind import Mind
from maproom.bots.zone_war.attacks import Assault, Contingent, Verdict
from maproom.bots.zone_war.fleets import escorts_of
from maproom.bots.zone_war.landings import land
from maproom.engine.decisions import Choose, Decision, Option, Pick, warn
from maproom.engine.view import View
from maproom.games.global_war.calendar import january, july
from maproom.games.global_war.state import (
    COMBAT,
    COMBAT_MOVEMENT,
    NON_COMBAT_MOVEMENT,
    PRODUCTION,
)
from tests.global_war.bench import Bench

WEST = [("germany", "france")]
EAST = [("germany", "ussr")]
PACIFIC = [("japan", "usa")]


def play(bench, *phases, habits=None):
    """Let bots answer for as long as the same turn is in one of these phases."""
    game, turn = bench.table.game, bench.state.active
    bots = {seat: make_bot("quick", game, seat) for seat in game.seats}
    if habits:
        bots[turn[0]] = QuickBot(Mind(game, Random(1), habits))
    while bench.state.active == turn and bench.state.phase in phases:
        seat = next_to_act(bench.table, bots)
        bench.events += bench.table.apply(bots[seat].act(View(bench.table, seat))).events
    return bench


def attacked(bench):
    return {
        event.zone for event in bench.events if event.kind == "move" and "attacks" in event.text
    }


def test_attacks_where_the_odds_are_good_and_not_where_they_are_bad():
    units = {
        "warsaw": {"germany": "6 infantry, 2 artillery, 6 medium-armor"},
        "podlachia": {"ussr": "infantry"},
        "lubelskie": {"ussr": "24 infantry"},
    }
    owners = {"warsaw": "germany", "podlachia": "ussr", "lubelskie": "ussr"}
    bench = play(Bench(units, wars=EAST, owners=owners), COMBAT_MOVEMENT)
    assert "lubelskie" not in attacked(bench)
    units["lubelskie"]["ussr"] = "2 infantry"
    bench = play(Bench(units, wars=EAST, owners=owners), COMBAT_MOVEMENT)
    assert {"podlachia", "lubelskie"} <= attacked(bench)


def test_keeps_its_capital_guarded_rather_than_take_an_empty_province():
    units = {"paris": {"france": "5 infantry"}, "picardy": {"germany": "9 infantry"}}
    owners = {"picardy": "germany", "normandy": "germany"}
    bench = Bench(units, turn="france", wars=WEST, owners=owners)
    play(bench, COMBAT_MOVEMENT, COMBAT, NON_COMBAT_MOVEMENT)
    assert bench.count("paris") == {"infantry": 5}


def test_brings_troops_back_to_a_threatened_capital():
    units = {"aquitaine": {"france": "4 infantry"}, "picardy": {"germany": "8 infantry"}}
    bench = Bench(
        units, turn="france", phase=NON_COMBAT_MOVEMENT, wars=WEST, owners={"picardy": "germany"}
    )
    assert play(bench, NON_COMBAT_MOVEMENT).count("paris") == {"infantry": 4}


def test_moves_reserves_towards_the_front():
    units = {"berlin": {"germany": "4 infantry"}, "belgium": {"france": "3 infantry"}}
    bench = Bench(units, phase=NON_COMBAT_MOVEMENT, wars=WEST, owners={"belgium": "france"})
    play(bench, NON_COMBAT_MOVEMENT)
    assert sum(len(bench.state.at(zone)) for zone in ("western-germany", "bavaria")) == 4


def test_withdraws_from_a_lost_fight():
    units = {"bavaria": {"germany": "3 infantry"}, "belgium": {"france": "9 infantry"}}
    bench = Bench(units, wars=WEST, owners={"belgium": "france"})
    play(bench.move("bavaria", "belgium"), COMBAT_MOVEMENT, COMBAT)
    assert bench.count("bavaria") == {"infantry": 3}
    assert bench.cited("GW-withdraw")


def test_blitzes_on_into_an_empty_capital():
    bench = Bench(
        {"belgium": {"germany": "3 medium-armor"}}, wars=WEST, owners={"belgium": "germany"}
    )
    play(bench.move("belgium", "picardy"), COMBAT_MOVEMENT, COMBAT)
    assert bench.state.owners["paris"] == "germany"


def test_lands_from_the_sea():
    units = {"formosa": {"japan": "2 infantry"}, "p32": {"japan": "transport, destroyer"}}
    bench = play(Bench(units, turn="japan", wars=PACIFIC), COMBAT_MOVEMENT, COMBAT)
    assert bench.cited("GW-landing")
    assert list(bench.state.taken.values()) == ["usa"]


def test_ferries_idle_troops_to_a_front_over_the_sea():
    units = {
        "honshu": {"japan": "4 infantry"},
        "p15": {"japan": "2 transport"},
        "beiping": {"kmt": "6 infantry"},
        "shantung": {"kmt": "6 infantry"},
        "nanking": {"kmt": "9 infantry"},
    }
    bench = Bench(
        units,
        turn="japan",
        phase=NON_COMBAT_MOVEMENT,
        wars=[("japan", "kmt")],
        owners={"beiping": "kmt"},
    )
    play(bench, NON_COMBAT_MOVEMENT)
    assert not bench.count("honshu")
    assert bench.cited("GW-transport")


def test_sinks_a_weaker_fleet_and_shuns_a_stronger():
    ours = {"p15": {"japan": "2 heavy-cruiser, 2 destroyer"}}
    weak = Bench(ours | {"p16": {"usa": "destroyer, transport"}}, turn="japan", wars=PACIFIC)
    strong = Bench(ours | {"p16": {"usa": "5 battleship"}}, turn="japan", wars=PACIFIC)
    assert attacked(play(weak, COMBAT_MOVEMENT)) == {"p16"}
    assert attacked(play(strong, COMBAT_MOVEMENT)) == set()


def test_buys_a_mix_and_spends_its_money():
    bench = Bench(phase=PRODUCTION, wars=EAST, cash={"germany": 60}, date=january(1941))
    play(bench, PRODUCTION)
    kinds = bench.table.game.data.units
    groups = {kinds[kind].group for kind in bench.state.tray["germany"] if kind in kinds}
    assert groups >= {"infantry", "artillery", "vehicle", "air"}
    assert bench.state.cash["germany"] < 3


@pytest.mark.parametrize(("date", "at_war"), [(july(1938), False), (july(1940), True)])
def test_starts_its_wars_when_its_plans_say(date, at_war):
    bench = play(Bench({"eastern-germany": {"germany": "6 infantry"}}, date=date), COMBAT_MOVEMENT)
    assert bench.war.relations.at_war("germany", "poland") == at_war


def test_follows_the_habits_that_it_is_given():
    habits = Habits()
    habits.order("declare", PRODUCTION)(
        lambda mind, decision: None if mind.outlook().enemies else Pick("ussr")
    )
    habits.wishes(lambda mind, nation, form: [Wish("submarine", 2)])
    habits.answers["buy"] = all_habits().answers["buy"]
    bench = play(Bench(phase=PRODUCTION), PRODUCTION, habits=habits)
    assert bench.war.relations.at_war("germany", "ussr")
    assert bench.state.tray["germany"]["submarine"] == 2


def test_an_unknown_decision_gets_the_first_option_without_a_warning():
    options = (Option("burn", "Burn it", confirm=warn("Fire", "Sure?")), Option("keep", "Keep it"))
    bot = make_bot("quick", Bench().table.game, 1)
    assert bot.answer(Decision("new-rule", "germany", "?", Choose(options), "")) == Pick("keep")


def test_goes_on_when_a_transport_is_sunk_in_the_middle_of_its_plan():
    units = {
        "kyushu": {"japan": "2 infantry"},
        "p15": {"japan": "transport"},
        "rehe": {"japan": "2 infantry"},
    }
    bench = Bench(units, turn="japan", wars=[("japan", "kmt")], owners={"beiping": "kmt"})
    bot = make_bot("quick", bench.table.game, 1)
    bot.mind.look(bench.view())
    ship = bench.state.at("p15")[0]
    party = Contingent("kyushu", bench.state.at("kyushu"), 2, 13, True, {"nanking": "p32"}, ship)
    escorts = escorts_of(bot.mind, "japan")
    assault = Assault("nanking", Verdict(1, 20), [party])
    assert next(land(bot.mind, assault, escorts)).origin == "kyushu"
    bench.state.remove("p15", [ship])
    assert list(land(bot.mind, assault, escorts)) == []
