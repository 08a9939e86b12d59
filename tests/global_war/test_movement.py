from functools import partial

import pytest

from maproom.games.global_war.politics.neutrals import control
from maproom.games.global_war.state import NON_COMBAT_MOVEMENT
from tests.global_war.bench import Bench

FRANCE, BRITAIN = [("germany", "france")], [("germany", "britain")]


def moving(units, **named):
    """With Europe's trains already full, so that troops must march."""
    bench = Bench(units, phase=NON_COMBAT_MOVEMENT, **named)
    bench.state.used["rail:europe"] = 4
    return bench


@pytest.mark.rule("GW-combat-move")
def test_combat_movement_is_for_attacks_and_a_refusal_says_so():
    bench = Bench({"bavaria": {"germany": "infantry"}}, wars=FRANCE)
    assert bench.routes("bavaria")["alsace-lorraine"].attack
    assert "not an attack" in bench.refusal(bench.move, "bavaria", "western-germany").reason


@pytest.mark.rule("GW-move-land")
def test_a_stack_offers_far_zones_to_the_part_that_can_reach_them():
    bench = moving({"berlin": {"germany": "infantry, light-armor"}})
    routes = bench.routes("berlin")
    assert sum(routes["eastern-germany"].pieces.values()) == 2
    assert routes["bavaria"].pieces == {"germany:light-armor": 1}
    assert routes["bavaria"].path == ("berlin", "eastern-germany", "bavaria")
    assert "2 zones away" in bench.refusal(bench.move, "berlin", "bavaria").reason


@pytest.mark.rule("GW-terrain")
def test_mountains_halt_all_but_cavalry():
    bench = moving({"northern-italy": {"italy": "light-armor, cavalry"}}, turn="italy")
    assert bench.routes("northern-italy")["lazio"].pieces == {"italy:cavalry": 1}


@pytest.mark.rule("GW-terrain")
def test_only_aircraft_cross_the_himalayas():
    bench = moving(
        {"burma": {"fec": "infantry, fighter"}}, turn="britain", owners={"yunnan": "fec"}
    )
    assert bench.routes("burma")["yunnan"].pieces == {"fec:fighter": 1}


@pytest.mark.rule("GW-tow")
def test_each_motorized_tows_one_gun():
    bench = moving({"berlin": {"germany": "motorized, 2 artillery"}})
    assert bench.routes("berlin")["bavaria"].pieces == {
        "germany:motorized": 1,
        "germany:artillery": 1,
    }


@pytest.mark.rule("GW-militia")
def test_militia_stay_in_the_home_country():
    bench = moving({"bavaria": {"germany": "militia"}}, owners={"austria": "germany"})
    assert "western-germany" in bench.routes("bavaria")
    assert bench.refusal(bench.move, "bavaria", "austria").rule == "GW-militia"


@pytest.mark.rule("GW-non-combat")
def test_what_has_fought_does_not_move_again_and_nothing_enters_a_fresh_conquest():
    bench = Bench(
        {"western-germany": {"germany": "cavalry, infantry"}}, wars=[("germany", "belgium")]
    )
    bench.move("western-germany", "belgium", "cavalry").fight()
    assert bench.state.owners["belgium"] == "germany"
    assert "belgium" not in bench.decision.form.sources
    assert "taken this turn" in bench.refusal(bench.move, "western-germany", "belgium").reason


@pytest.mark.rule("GW-crossing")
def test_a_narrow_crossing_has_a_capacity_and_warships_close_it():
    army = {"southern-italy": {"italy": "3 infantry, artillery"}}
    assert moving(army, turn="italy").routes("southern-italy")["sicily"].pieces == {
        "italy:infantry": 2
    }
    sea = (
        moving(army)
        .war.data.crossings[moving(army).war.map.crossings["southern-italy"]["sicily"]]
        .sea
    )
    bench = moving(army | {sea: {"france": "destroyer"}}, turn="italy", wars=[("italy", "france")])
    assert bench.refusal(bench.move, "southern-italy", "sicily", "infantry").rule == "GW-crossing"


def longest(routes):
    return max(len(route.path) - 1 for route in routes.values() if not route.note)


@pytest.mark.rule("GW-move-sea", "GW-supply")
def test_a_harbour_adds_a_move_and_lack_of_supply_takes_one():
    bench = moving({"a11": {"germany": "destroyer"}, "i9": {"germany": "destroyer"}})
    assert [longest(bench.routes(sea)) for sea in ("a11", "i9")] == [4, 2]


@pytest.mark.rule("GW-blocking")
def test_warships_block_surface_ships_but_not_submarines():
    units = {"m5": {"italy": "destroyer, submarine"}, "m6": {"france": "destroyer"}}
    bench = moving(units, turn="italy", wars=[("italy", "france")])
    assert bench.routes("m5")["m7"].pieces == {"italy:submarine": 1}
    assert bench.refusal(bench.move, "m5", "m7", "destroyer").rule == "GW-blocking"


@pytest.mark.rule("GW-passages")
def test_submarines_slip_through_a_shut_strait_but_not_a_canal():
    fleet = {sea: {"italy": "destroyer, submarine"} for sea in ("m2", "m8")}
    bench = moving(fleet, turn="italy", wars=[("italy", "britain")])
    assert bench.routes("m2")["a44"].pieces == {"italy:submarine": 1}
    assert "Suez" in bench.refusal(bench.move, "m8", "i5", "submarine").reason
    assert "i5" in moving(fleet, turn="italy").routes("m8")


@pytest.mark.rule("GW-passages")
def test_the_danish_and_turkish_straits_have_their_own_limits():
    assert "a12" not in moving({"a10": {"britain": "destroyer"}}, turn="britain").routes("a10")
    bench = moving({"m10": {"ussr": "destroyer, battleship"}}, turn="ussr")
    assert bench.routes("m10")["m7"].pieces == {"ussr:destroyer": 1}


@pytest.mark.rule("GW-transport")
def test_a_transport_takes_two_units_of_which_one_may_be_heavy():
    units = {
        "western-germany": {"germany": "2 infantry, 2 artillery"},
        "a11": {"germany": "transport"},
    }
    route = moving(units).routes("western-germany")["a11"]
    assert route.pieces == {"germany:infantry": 1, "germany:artillery": 1}


@pytest.mark.rule("GW-transport")
def test_one_move_boards_sails_and_unloads_and_the_transport_then_stops():
    units = {"western-germany": {"germany": "2 infantry"}, "a11": {"germany": "transport"}}
    bench = moving(units | {"berlin": {"germany": "infantry"}}).move(
        "western-germany", "konigsberg"
    )
    assert bench.count("konigsberg") == {"infantry": 2}
    assert bench.count("a12") == {"transport": 1}
    assert "a12" not in bench.decision.form.sources


@pytest.mark.rule("GW-transport")
def test_a_transport_that_was_in_a_battle_loads_nothing_afterwards():
    units = {
        "m5": {"italy": "heavy-cruiser, transport"},
        "m6": {"france": "destroyer"},
        "peloponnese": {"italy": "infantry"},
    }
    bench = Bench(units, turn="italy", wars=[("italy", "france")], owners={"peloponnese": "italy"})
    bench.move("m5", "m6").roll(1, 12).fight()
    assert bench.count("m6") == {"heavy-cruiser": 1, "transport": 1}
    assert bench.refusal(bench.move, "peloponnese", "m6").rule == "GW-transport"


@pytest.mark.rule("GW-move-air")
def test_aircraft_do_not_cross_neutral_land():
    bench = moving({"bavaria": {"germany": "fighter"}}, owners={"hungary": "germany"})
    assert bench.refusal(bench.move, "bavaria", "hungary").rule == "GW-move-air"
    opened = moving(
        {"bavaria": {"germany": "fighter"}}, owners={"hungary": "germany", "austria": "germany"}
    )
    assert "hungary" in opened.routes("bavaria")


@pytest.mark.rule("GW-air-landing")
def test_an_aircraft_attacks_only_where_it_can_return_from_and_flies_home_by_itself():
    units = {
        "konigsberg": {"germany": "fighter"},
        "a12": {"britain": "transport"},
        "a6": {"britain": "transport"},
    }
    bench = Bench(units, wars=BRITAIN)
    assert "too little movement" in bench.refusal(bench.move, "konigsberg", "a6").reason
    bench.move("konigsberg", "a12").roll(1).until(turn="ccp")
    assert (bench.count("a12"), bench.count("konigsberg")) == ({}, {"fighter": 1})


@pytest.mark.rule("GW-air-landing")
def test_a_carrier_takes_only_as_many_aircraft_as_it_has_room_for():
    bench = moving(
        {"western-germany": {"germany": "3 fighter"}, "a11": {"germany": "fleet-carrier"}}
    )
    assert bench.routes("western-germany")["a11"].pieces == {"germany:fighter": 2}


@pytest.mark.rule("GW-air-landing")
def test_aircraft_follow_their_carrier_if_the_player_forgets_them():
    bench = moving({"a39": {"britain": "light-carrier, fighter"}}, turn="britain")
    to = bench.war.map.by_sea["a39"][0]
    bench.move("a39", to, "light-carrier").until(turn="france")
    assert bench.count(to) == {"light-carrier": 1, "fighter": 1}


@pytest.mark.rule("GW-airborne")
def test_an_air_transport_ferries_one_infantry():
    bench = moving({"berlin": {"germany": "air-transport, 2 infantry"}})
    bench.move("berlin", "konigsberg", "air-transport, infantry")
    assert bench.count("konigsberg") == {"air-transport": 1, "infantry": 1}


@pytest.mark.rule("GW-aligned")
def test_partners_share_land_only_once_they_fight_the_same_major():
    units, owners = {"austria": {"germany": "infantry"}}, {"austria": "germany"}
    bench = moving(units, owners=owners, wars=FRANCE)
    assert bench.refusal(bench.move, "austria", "northern-italy").rule == "GW-aligned"
    aligned = moving(units, owners=owners, wars=[*FRANCE, ("italy", "france")])
    assert "northern-italy" in aligned.routes("austria")


@pytest.mark.rule("GW-airborne")
def test_paratroops_fly_while_the_rest_of_their_stack_sails():
    units = {
        "london": {"britain": "airborne, infantry, air-transport"},
        "a23": {"britain": "transport"},
    }
    bench = Bench(
        units, turn="britain", wars=[("britain", "germany")], owners={"belgium": "germany"}
    )
    bench.move("london", "belgium")
    assert bench.count("belgium") == {"airborne": 1, "infantry": 1, "air-transport": 1}


@pytest.mark.rule("GW-joint", "GW-monroe")
def test_a_major_and_its_minor_picked_up_together_keep_their_own_rights():
    def fleets(sea, **named):
        units = {sea: {"italy": "destroyer", "turkey": "destroyer"}} | named.pop("units", {})
        prepare = partial(control, minor="turkey", patron="italy")
        return Bench(units, turn="italy", prepare=prepare, **named).routes(sea)

    wars = [("italy", "france"), ("turkey", "greece")]
    enemies = {"m6": {"france": "transport", "greece": "transport"}}
    routes = fleets("m5", units=enemies, wars=wars)
    assert routes["m6"].pieces == {"italy:destroyer": 1}
    assert fleets("m5")["m6"].pieces == {"italy:destroyer": 1, "turkey:destroyer": 1}
    assert fleets("a30")["a25"].pieces == {"italy:destroyer": 1}
