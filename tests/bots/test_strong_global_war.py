"""The strong bot in set positions and short games of Global War, through the real engine."""

import tomllib

import pytest
from msgspec.structs import replace

from maproom.bots.autoplay import next_to_act
from maproom.bots.bot import make_bot
from maproom.bots.quick.global_war.doctrine import doctrine_of
from maproom.bots.simulate import simulate
from maproom.bots.strong.global_war.mind import StrongMind
from maproom.engine.view import View
from maproom.games.global_war.calendar import january, july
from maproom.games.global_war.politics.scoring import objectives
from maproom.games.global_war.research.rolls import Programmes
from maproom.games.global_war.state import (
    COMBAT,
    COMBAT_MOVEMENT,
    NON_COMBAT_MOVEMENT,
    PHASES,
    PRODUCTION,
)
from maproom.games.global_war.statecraft.monroe import security_zone
from tests.bots.relay import finishes_in_relay
from tests.global_war.bench import Bench, game_of

WEST = [("germany", "france")]
EAST = [("germany", "ussr")]
BUDGET = 0.3


def play(bench, *phases):
    """Play while the same turn is in one of these phases, and return the reasons given."""
    game, turn, reasons = bench.table.game, bench.state.active, []
    bots = {seat: make_bot("strong", game, seat, budget=BUDGET) for seat in game.seats}
    while bench.state.active == turn and bench.state.phase in phases:
        view = View(bench.table, next_to_act(bench.table, bots))
        action = bots[view.seat].act(view)
        reasons.append(bots[view.seat].explain(view, action))
        bench.events += bench.table.apply(action).events
    return reasons


def attacked(bench):
    return {e.zone for e in bench.events if e.kind == "move" and " attacks " in e.text}


def bought(bench):
    return " ".join(event.text for event in bench.events if event.kind == "buy")


def met(bench, nation):
    return " ".join(each.text for each in objectives(bench.war, nation) if each.met)


def test_it_attacks_where_the_odds_are_good_and_says_why():
    units = {
        "warsaw": {"germany": "6 infantry, 2 artillery, 6 medium-armor"},
        "podlachia": {"ussr": "infantry"},
        "lubelskie": {"ussr": "24 militia"},
    }
    owners = {"warsaw": "germany", "podlachia": "ussr", "lubelskie": "ussr"}
    bench = Bench(units, wars=EAST, owners=owners)
    reasons = play(bench, COMBAT_MOVEMENT)
    assert "podlachia" in attacked(bench)
    assert "lubelskie" not in attacked(bench)
    assert any(reason.startswith("Take Podlachia: ") for reason in reasons)


def test_it_surrounds_a_paris_that_it_cannot_storm():
    units = {
        "alsace-lorraine": {"germany": "5 infantry"},
        "picardy": {"germany": "5 infantry"},
        "paris": {"france": "20 infantry"},
    }
    owners = {"alsace-lorraine": "germany", "picardy": "germany"}
    bench = Bench(units, wars=WEST, owners=owners)
    play(bench, COMBAT_MOVEMENT, COMBAT)
    assert "france-fell" in bench.state.happened


def test_it_attacks_a_fleet_that_shares_its_sea():
    units = {"a11": {"germany": "3 heavy-cruiser", "france": "2 transport"}}
    bench = Bench(units, wars=WEST)
    play(bench, COMBAT_MOVEMENT)
    assert "a11" in attacked(bench)


def test_it_rails_as_many_troops_to_the_front_as_the_rules_allow():
    units = {"novosibirsk": {"ussr": "6 infantry"}, "east-poland": {"germany": "8 infantry"}}
    owners = {"east-poland": "germany"}
    bench = Bench(units, turn="ussr", phase=NON_COMBAT_MOVEMENT, wars=EAST, owners=owners)
    play(bench, NON_COMBAT_MOVEMENT)
    railed = [event.text for event in bench.events if event.rule == "GW-rail"]
    assert sum(int(text.split()[2]) for text in railed) == 2


def test_axis_ships_keep_out_of_american_waters():
    bench = Bench({"a20": {"germany": "heavy-cruiser"}}, wars=[("germany", "britain")])
    forbidden = security_zone(bench.war)
    offshore = next(
        sea
        for near in forbidden
        for sea in bench.war.map.by_sea[near]
        if sea not in forbidden and sea.startswith("a")
    )
    prey = next(sea for sea in bench.war.map.by_sea[offshore] if sea in forbidden)
    units = {offshore: {"germany": "2 heavy-cruiser"}, prey: {"britain": "3 transport"}}
    bench = Bench(units, wars=[("germany", "britain")])
    play(bench, COMBAT_MOVEMENT, COMBAT, NON_COMBAT_MOVEMENT)
    assert not bench.war.relations.at_war("germany", "usa")


def test_it_lays_the_railway_from_the_cape_to_cairo():
    bench = Bench(
        turn="britain",
        phase=PRODUCTION,
        wars=[("britain", "germany")],
        cash={"britain": 20},
        date=january(1944),
    )
    play(bench, *PHASES)
    assert "a railway from Lower Egypt" in met(bench, "britain")


def test_it_mans_the_atlantic_wall():
    coast = ["denmark", "netherlands", "belgium", "picardy", "normandy", "aquitaine"]
    bench = Bench(
        {zone: {"germany": "infantry"} for zone in coast[2:]} | {"kiev": {"ussr": "9 infantry"}},
        phase=PRODUCTION,
        wars=EAST,
        owners=dict.fromkeys(coast, "germany"),
        cash={"germany": 30},
    )
    play(bench, *PHASES)
    assert "all seven coastal zones" in met(bench, "germany")


def test_it_does_not_mend_a_captured_factory_that_would_build_one_unit():
    def wreck(war):
        factory = war.fitted("paris", "factory")[0]
        war.refit("paris", factory, replace(factory, damage=9))

    bench = Bench(
        phase=PRODUCTION,
        wars=EAST,
        owners={"paris": "germany"},
        cash={"germany": 40},
        prepare=wreck,
    )
    play(bench, PRODUCTION)
    assert "spends" in bought(bench)
    assert "repair" not in bought(bench)


@pytest.mark.parametrize(("japanese", "builds"), [(2, True), (12, False)])
def test_the_usa_builds_capital_ships_only_for_a_race_that_it_can_win(japanese, builds):
    units = {"p25": {"usa": "2 battleship"}, "p15": {"japan": f"{japanese} battleship"}}
    bench = Bench(
        units,
        turn="usa",
        phase=PRODUCTION,
        wars=[("japan", "usa")],
        cash={"usa": 60},
        date=january(1943),
        prepare=lambda war: war.state.peace_income.clear(),
    )
    play(bench, *PHASES)
    slips = [work.seas[0] for work in bench.state.works if work.kind == "fleet-carrier"]
    assert [sea[0] for sea in slips] == ["p", "p"] * builds


def test_it_researches_what_an_objective_needs():
    bench = Bench(
        turn="ussr",
        phase=PRODUCTION,
        research=True,
        date=july(1939),
        prepare=lambda war: war.state.peace_income.clear(),
    )
    play(bench, PRODUCTION)
    assert {"jets", "rockets"} <= set(bench.state.read(Programmes).chosen["ussr"])


@pytest.mark.parametrize(("income", "strikes"), [(30, False), (58, True)])
def test_japan_strikes_only_when_the_usa_is_nearly_ready(income, strikes):
    bench = Bench(
        {"tokyo": {"japan": "infantry"}},
        turn="japan",
        date=july(1941),
        prepare=lambda war: war.state.peace_income.update(usa=income),
    )
    play(bench, COMBAT_MOVEMENT)
    assert bench.war.relations.at_war("japan", "usa") == strikes


def test_strong_outscores_quick_as_japan_in_china():
    game = game_of("china-1936")
    strong, quick = (
        sum(simulate(game, [f"axis={bot}"], seed).scores["axis"] for seed in (1, 2, 3))
        for bot in ("strong:30", "quick")
    )
    assert strong > quick


def test_the_same_seed_gives_the_same_game():
    game = game_of("china-1936")
    assert len({simulate(game, ["strong:10"], 5, rounds=3).digest for _ in range(2)}) == 1


def test_a_new_bot_can_take_over_at_every_decision():
    assert finishes_in_relay(game_of("china-1936"), "strong", rounds=2, budget=0.1)


@pytest.mark.parametrize(
    ("scenario", "expansions"),
    [("global-war-1939", ("going-nuclear",)), ("operation-unthinkable", ())],
)
def test_it_plays_every_seat_of_the_full_board(scenario, expansions):
    report = simulate(game_of(scenario, expansions), ["strong:5"], seed=2, rounds=1)
    assert report.rules["GW-place"]
    assert report.rules["GW-battle"]


def test_its_plans_name_only_what_exists():
    data, path = game_of().data, StrongMind.plans[0]
    for nation in tomllib.loads(path.read_text(encoding="utf-8")):
        plan = doctrine_of(nation, path)
        zones = {*plan.aims, *(z for each in plan.campaigns for z in each.holding + each.lost)}
        nations = {*plan.fears, *(n for each in plan.campaigns for n in each.against)}
        assert zones <= data.zones.keys()
        assert {nation, *nations, *plan.proteges} <= data.nations.keys()
