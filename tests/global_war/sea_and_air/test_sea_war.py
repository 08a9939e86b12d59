import pytest

from maproom.engine.decisions import Share
from maproom.games.global_war.economy.plants import output
from maproom.games.global_war.economy.supply import supply_of
from maproom.games.global_war.sea_war.berths import dock
from maproom.games.global_war.state import NON_COMBAT_MOVEMENT
from tests.cautions import said
from tests.global_war.bench import Bench

WARS = [("germany", "britain")]


def at_sea(units, phase=NON_COMBAT_MOVEMENT, marks=(), docked=(), prepare=None, **named):
    """`marks` is (zone, kind, mark); `docked` is (sea, harbour) for every ship in that sea."""

    def set_out(war):
        for zone, kind, mark in marks:
            war.state.put(zone, [u.marked(mark) for u in war.state.at(zone) if u.kind == kind])
        for sea, harbour in docked:
            dock(war, sea, harbour, list(war.state.at(sea)))
        if prepare:
            prepare(war)

    # A soldier with nothing to do keeps the movement phases open.
    idle = {"bavaria": {"germany": "infantry"}, "scotland": {"britain": "infantry"}}
    named = {"wars": WARS, "cash": {"britain": 20}} | named
    return Bench(idle | units, phase=phase, prepare=set_out, **named)


def attacking(units, **named):
    return at_sea(units, "Combat movement", **named)


def marks_in(bench, zone):
    return [unit.marks for unit in bench.state.at(zone)]


@pytest.mark.rule("GW-convoy-raiding")
@pytest.mark.parametrize(
    ("kind", "mark", "loss"),
    [
        ("coastal-submarine", "", 1),
        ("submarine", "", 2),
        ("advanced-submarine", "", 4),
        ("battlecruiser", "raiding", 2),
        ("battlecruiser", "", 0),
        ("seaplane", "patrol", 1),
        ("fighter", "patrol", 0),
    ],
)
def test_a_raider_left_on_a_line_raids_by_itself(kind, mark, loss):
    marks = [("a21", kind, mark)] if mark else []
    bench = at_sea({"a21": {"germany": kind}}, marks=marks, owners={"normandy": "germany"})
    assert bench.roll(3, 3).end().state.cash["britain"] == 20 - loss


@pytest.mark.rule("GW-convoy-raiding")
def test_a_line_loses_no_more_than_its_cap_until_its_owner_places():
    bench = at_sea({"a19": {"germany": "3 submarine"}}).roll(6, 1).end()
    assert (bench.state.cash["britain"], len(bench.cited("GW-convoy-raiding"))) == (15, 1)
    assert "5 of 5 IPP lost" in str(bench.table.game.overlay(bench.state, None, "convoys"))
    bench.until(turn="france")
    assert "0 of 5 IPP lost" in str(bench.table.game.page(bench.state, None, "britain"))


@pytest.mark.rule("GW-convoy-raiding")
def test_a_line_is_closed_while_the_enemy_holds_an_end():
    bench = at_sea({"a19": {"germany": "submarine"}}, owners={"nova-scotia": "germany"})
    assert not bench.end().cited("GW-convoy-raiding")


@pytest.mark.rule("GW-convoy-raiding", "GW-escorts")
def test_every_modifier_counts_and_escorts_fire_back():
    bench = at_sea(
        {"a19": {"germany": "2 submarine", "britain": "destroyer, battleship, seaplane"}},
        marks=[("a19", "seaplane", "patrol")],
        technologies={
            "germany": ["submarines", "radar"],
            "britain": ["asw", "radar", "long-range"],
        },
    )
    bench.roll(6, 1, 1, 6, 4, 3, 2).end()
    assert bench.fired("germany") == [("Raider +4", None, 1)] * 2
    assert bench.fired("britain")[1:] == [
        ("Convoy +6", None, 1),
        ("Destroyer", 4, 1),
        ("ASW", 2, 2),
    ]
    assert (bench.state.cash["britain"], bench.count("a19", "germany")) == (17, {})


@pytest.mark.rule("GW-patrol")
@pytest.mark.parametrize(
    ("plane", "known", "reach"),
    [("fighter", "long-range", 1), ("medium-bomber", "long-range", 2), ("seaplane", "asw", 2)],
)
def test_a_patrol_keeps_within_its_range_and_stays(plane, known, reach):
    bench = attacking({"western-germany": {"germany": plane}}, technologies={"germany": [known]})
    routes = bench.routes("western-germany", decision="patrol")
    assert max(len(route.path) - 1 for route in routes.values()) == reach
    bench.move("western-germany", "a11").until(turn="britain").until(NON_COMBAT_MOVEMENT, "germany")
    assert marks_in(bench, "a11") == [("patrol",)]
    assert marks_in(bench.move("a11", "western-germany"), "western-germany") == [()]


@pytest.mark.rule("GW-patrol")
def test_a_patrol_hunts_submarines_better_with_asw():
    units = {"western-germany": {"germany": "seaplane"}, "a11": {"britain": "submarine"}}
    bench = attacking(units, technologies={"germany": ["asw"]})
    bench.move("western-germany", "a11").roll(5).fight().until(turn="britain")
    assert (bench.fired("germany"), bench.count("a11")) == ([("Seaplane", 5, 1)], {"seaplane": 1})


@pytest.mark.rule("GW-patrol")
def test_with_asw_a_transport_fires_at_submarines():
    units = {"a11": {"germany": "submarine"}, "a23": {"britain": "transport"}}
    bench = attacking(units, technologies={"britain": ["asw"]})
    bench.move("a11", "a23").roll(12, 1).fight()
    assert (bench.fired("britain"), bench.count("a23")) == ([("Transport", 1, 1)], {"transport": 1})


@pytest.mark.rule("GW-patrol")
def test_ships_cannot_attack_a_patrol_and_one_without_a_base_is_lost():
    units = {"a20": {"germany": "destroyer"}, "a19": {"britain": "fighter"}}
    bench = attacking(units, marks=[("a19", "fighter", "patrol")], owners={"ireland": "germany"})
    assert not bench.routes("a20")["a19"].attack
    assert bench.until(turn="france").count("a19") == {}


@pytest.mark.rule("GW-passing")
def test_submarines_sink_a_passing_transport_with_the_troops_that_it_was_to_land():
    units = {"western-germany": {"germany": "infantry"}, "a11": {"germany": "transport"}}
    bench = at_sea(units | {"a23": {"britain": "submarine"}}, owners={"picardy": "germany"})
    assert bench.routes("western-germany")["picardy"].note == "By sea, past enemy submarines in A23"
    bench.roll(3).move("western-germany", "picardy")
    assert (bench.count("picardy"), bench.count("a23")) == ({}, {"submarine": 1})


@pytest.mark.rule("GW-passing", "GW-standing-orders")
def test_submarines_let_a_strong_escort_pass():
    units = {"a11": {"germany": "2 destroyer, transport"}, "a23": {"britain": "submarine"}}
    assert not at_sea(units).move("a11", "a22").cited("GW-passing")


@pytest.mark.rule("GW-passing")
def test_a_patrol_gets_one_shot_at_a_passing_submarine():
    units = {"a11": {"germany": "2 submarine"}, "a23": {"britain": "seaplane"}}
    bench = at_sea(units, marks=[("a23", "seaplane", "patrol")]).roll(3).move("a11", "a22")
    assert (bench.fired("britain"), bench.count("a22")) == ([("Seaplane", 3, 1)], {"submarine": 1})


@pytest.mark.rule("GW-screening")
@pytest.mark.parametrize(("dice", "ends_in"), [((1, 12), "a22"), ((12, 1), "a11")])
def test_ships_pass_only_if_their_screen_wins(dice, ends_in):
    units = {"a11": {"germany": "destroyer, heavy-cruiser"}, "a23": {"britain": "destroyer"}}
    bench = attacking(units).move("a11", "a23", "destroyer").move("a11", "a23", decision="screen")
    if bench.roll(*dice).end().decision.id == "pass-on":
        bench.move("a23", "a22")
    assert bench.count(ends_in) == {"heavy-cruiser": 1}


@pytest.mark.rule("GW-screening")
def test_bombers_cross_hostile_fighters_only_behind_a_screen():
    units = {"a22": {"britain": "fighter"}, "a23": {"britain": "fighter"}}
    units["belgium"] = {"germany": "fighter, medium-bomber"}
    patrols = [("a22", "fighter", "patrol"), ("a23", "fighter", "patrol")]
    bench = attacking(units, marks=patrols, owners={"belgium": "germany"})
    assert bench.refusal(bench.move, "belgium", "london", "medium-bomber").rule == "GW-screening"
    bench.move("belgium", "a23", "fighter").move("belgium", "a23", decision="screen")
    assert bench.roll(1, 12).end().move("a23", "london").decision.id == "bomb"


@pytest.mark.rule("GW-forcing", "GW-narrows")
def test_forcing_gibraltar_draws_its_forts_and_its_battery():
    bench = attacking({"a44": {"germany": "4 destroyer"}})
    assert "forces the Strait of Gibraltar" in said(bench.routes("a44")["m2"])
    bench.roll(3, 4, 4, 4, 4, 3, 4).move("a44", "m2")
    assert bench.fired("britain") == [("Guns", 3, 4), ("Guns", 3, 3)]
    assert bench.count("m2") == {"destroyer": 2}


@pytest.mark.rule("GW-forcing")
def test_forcing_a_neutral_strait_is_an_act_of_war():
    bench = attacking(
        {"a10": {"britain": "destroyer"}, "a11": {"germany": "destroyer"}},
        turn="britain",
        prepare=lambda war: war.state.peace_income.clear(),
    )
    assert bench.move("a10", "a12").war.relations.at_war("britain", "denmark")


@pytest.mark.rule("GW-blockade")
@pytest.mark.parametrize(
    ("ships", "shut"),
    [
        ({"britain": "3 destroyer"}, True),
        ({"britain": "2 destroyer, submarine"}, False),
        ({"britain": "3 destroyer", "germany": "destroyer"}, False),
    ],
)
def test_three_unopposed_warships_blockade(ships, shut):
    war = at_sea({"a11": ships}).war
    yard = next(each for each in war.working("western-germany", "shipyard") if "a11" in each.seas)
    assert ("a11" not in supply_of(war, "germany")) == shut
    assert output(war, "western-germany", yard) == (0 if shut else 5)


@pytest.mark.rule("GW-docking")
def test_ships_dock_out_of_reach_and_leave_freely():
    bench = at_sea({"a10": {"germany": "battleship, submarine"}, "a23": {"britain": "destroyer"}})
    bench.move("a10", "western-germany").until("Combat movement", "britain")
    assert not bench.routes("a23")["a11"].attack
    bench.until(NON_COMBAT_MOVEMENT, "germany").move("a11", "a11", "submarine")
    assert marks_in(bench.move("a11", "a10", "battleship"), "a10") == marks_in(bench, "a11") == [()]


def harbour_assault():
    units = {
        "northern-england": {"germany": "2 infantry"},
        "a21": {"britain": "battleship, destroyer"},
    }
    bench = attacking(
        units, owners={"northern-england": "germany"}, docked=[("a21", "southern-england")]
    )
    return bench.move("northern-england", "southern-england")


@pytest.mark.rule("GW-docking")
def test_a_ship_lends_a_militia_and_is_seized_on_ten():
    bench = harbour_assault()
    assert bench.count("southern-england", "britain") == {"militia": 1}
    bench.roll(1, 12, 12, 10, 9).fight()
    assert [(u.kind, u.nation) for u in bench.state.at("a21")] == [("battleship", "germany")]


@pytest.mark.rule("GW-docking")
def test_a_ship_that_loses_its_militia_lies_idle_for_a_turn():
    bench = harbour_assault()
    bench.state.add("southern-england", "infantry", "britain")
    bench.roll(1, 12, 1, 1).fight().until(NON_COMBAT_MOVEMENT, "britain")
    assert list(bench.held("a21")) == ["britain:destroyer:docked"]
    assert marks_in(bench.until(turn="france"), "a21") == [("docked",)] * 2


@pytest.mark.rule("GW-scramble")
def test_docked_warships_scramble_into_their_sea():
    def sortie(war):
        war.state.add("a21", "transport", "britain")

    units = {"a20": {"germany": "destroyer"}, "a21": {"britain": "4 destroyer"}}
    bench = attacking(units, docked=[("a21", "southern-england")], prepare=sortie)
    bench.move("a20", "a21").end().roll(12, 1).answer(Share(bench.decision.form.suggested))
    assert bench.fired("britain") == [("Destroyer", 4, 3)]
    assert len(bench.war.hostile("a21", "germany")) == 1


@pytest.mark.rule("GW-harbour-raid")
@pytest.mark.parametrize("surprised", [0, 1])
def test_a_harbour_raid_is_one_exchange_and_then_flak(surprised):
    units = {"belgium": {"germany": "2 tactical-bomber"}, "a22": {"britain": "2 heavy-cruiser"}}
    bench = attacking(
        units,
        owners={"belgium": "germany"},
        docked=[("a22", "london")],
        prepare=lambda war: war.use("surprised:london", surprised),
    )
    bench.move("belgium", "london").roll(7, 8, 3, 4).end()
    assert bench.fired("britain") == ([] if surprised else [("Flak", 3, 2)])
    assert bench.count("a22") == {"heavy-cruiser": 1}
    assert bench.count("london") == {"tactical-bomber": 1 + surprised}


@pytest.mark.rule("GW-harbour-raid")
def test_britain_raids_vichy_without_war():
    units = {"gibraltar": {"britain": "medium-bomber"}, "m1": {"vichy": "destroyer"}}
    bench = attacking(
        units,
        turn="britain",
        owners={"southern-france": "vichy", "corsica": "britain"},
        docked=[("m1", "southern-france")],
    )
    bench.move("gibraltar", "southern-france").roll(1).end()
    assert (bench.count("m1"), bench.war.relations.at_war("britain", "vichy")) == ({}, False)


@pytest.mark.rule("GW-raiders")
@pytest.mark.parametrize(("dice", "left"), [((1, 4), 3), ((1, 5, 1, 6, 12, 12, 7), 2)])
def test_a_raider_evades_or_is_caught_and_picks_its_victim(dice, left):
    hunters = {"britain": "light-cruiser, destroyer, transport"}
    bench = at_sea({"a11": {"germany": "battlecruiser"}, "a23": hunters})
    bench.pick("raid:a11", "cruise").roll(*dice).move("a11", "a22")
    assert bench.count("a22") == {"battlecruiser": 1}
    assert list(bench.count("a23")) == ["light-cruiser", "destroyer", "transport"][-left:]


@pytest.mark.rule("GW-raiders")
def test_a_raider_blocks_nobody_but_is_hunted():
    units = {"a20": {"germany": "battlecruiser"}, "a21": {"britain": "2 battleship"}}
    bench = attacking(units, turn="britain", marks=[("a20", "battlecruiser", "raiding")])
    assert bench.move("a21", "a20").roll(1, 12, 8).end().count("a20") == {"battleship": 2}


def pacific(units, turn, awake=True):
    def wake(war):
        war.state.peace_income["usa"] = 63 if awake else 62

    return attacking(units, turn=turn, wars=[("japan", "usa")], prepare=wake)


@pytest.mark.rule("GW-kamikaze")
def test_two_kamikaze_a_round_strike_ships_near_home():
    units = {"p16": {"usa": "destroyer, light-carrier, submarine"}, "p25": {"usa": "destroyer"}}
    units["tokyo"] = {"japan": "infantry"}
    assert "send-kamikaze" not in pacific(units, "japan", awake=False).optional()
    bench = pacific(units, "japan")
    assert [o.id for o in bench.optional()["send-kamikaze"].form.options] == ["p16:2", "p16:1"]
    bench.roll(3, 8).pick("p16:2", "send-kamikaze")
    assert bench.count("p16") == {"destroyer": 1, "submarine": 1}
    assert "send-kamikaze" not in bench.optional()


@pytest.mark.rule("GW-kamikaze")
def test_kamikaze_join_the_first_strike_of_a_sea_battle():
    bench = pacific({"p17": {"usa": "destroyer"}, "p16": {"japan": "destroyer"}}, "usa")
    bench.move("p17", "p16").end().roll(7).pick("p16:1")
    assert (bench.fired("japan"), bench.fired("usa")) == ([("Kamikaze", 7, 1)], [])
    assert bench.count("p16") == {"destroyer": 1}
