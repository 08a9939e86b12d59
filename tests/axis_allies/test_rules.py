"""The general rules, on the small board where it has what they need."""

import pytest

from tests.axis_allies.bench import Bench, world
from tests.cautions import on_ending

INVASION = {"baltic": {"germans": "transport"}, "germany": {"germans": "infantry, armour"}}


def test_each_tank_takes_one_mechanized_infantry_through_a_blitz():
    bench = Bench(
        {"poland": {"germans": "armour, 2 mech-infantry"}, "ukraine": {"russians": "infantry"}}
    )
    assert bench.routes("poland")["ukraine"].pieces == {
        "germans:armour": 1,
        "germans:mech-infantry": 1,
    }
    assert "ukraine" not in bench.routes("poland", "2 mech-infantry")


def test_a_tank_may_blitz_out_and_back():
    bench = Bench({"poland": {"germans": "armour"}}).move("poland", "eastern-poland")
    bench.move("eastern-poland", "poland")
    assert bench.state.owners["eastern-poland"] == "germans"


def test_a_ferry_trip_is_one_move_and_the_transport_then_stops():
    units = INVASION | {"germany": {"germans": "2 infantry, 2 armour"}}
    bench = Bench(units, phase="noncombat-move")
    assert bench.routes("germany")["norway"].pieces == {"germans:armour": 1, "germans:infantry": 1}
    bench.move("germany", "norway", "infantry, armour")
    assert bench.count("norway") == {"infantry": 1, "armour": 1}
    assert "norway" not in bench.routes("germany")
    assert "baltic" not in bench.decision.form.sources


def test_all_that_boarded_for_an_assault_land():
    bench = Bench(INVASION).move("germany", "baltic").move("baltic", "scotland", "infantry").fight()
    assert bench.count("scotland") == {"infantry": 1, "armour": 1}


@pytest.mark.parametrize("enemy", ["submarine", "destroyer"])
def test_an_unescorted_landing_is_taken_back(enemy):
    bench = Bench(INVASION | {"north-sea": {"british": enemy}}).move("germany", "scotland")
    assert "will go back" in str(on_ending(bench.table))
    bench.fight()
    assert bench.count("germany") == {"infantry": 1, "armour": 1}
    assert "north-sea" not in bench.routes("baltic") or enemy == "submarine"
    assert bench.state.owners["scotland"] == "british"


def test_an_allys_transport_needs_cover_where_the_enemy_could_scramble():
    def embark(war):
        ship, troops = war.state.at("north-sea")
        war.state.change("north-sea", [troops], aboard=ship.id)

    units = {
        "north-sea": {"italians": "transport", "germans": "infantry"},
        "london": {"british": "airfield, fighter"},
    }
    bench = Bench(units, prepare=embark).move("north-sea", "scotland")
    assert "ally's transport" in str(on_ending(bench.table))
    assert bench.fight().state.owners["scotland"] == "british"


def test_raids_come_first_and_then_landings():
    units = INVASION | {
        "poland": {"germans": "infantry, bomber"},
        "eastern-poland": {"russians": "infantry, factory-minor"},
        "scotland": {"british": "infantry"},
    }
    bench = (
        Bench(units, then=2)
        .move("poland", "eastern-poland", "infantry")
        .move("germany", "scotland")
    )
    bench.move("poland", "eastern-poland", decision="raid").fight()
    order = [
        e.zone
        for e in bench.events
        if e.text.startswith("Battle") or (e.rule == "AA-raid" and e.kind == "dice")
    ]
    assert order == ["eastern-poland", "scotland", "eastern-poland"]
    assert [u.damage for u in bench.state.at("eastern-poland") if u.kind == "factory-minor"] == [4]


def test_a_whole_volley_is_shared_out_at_once_and_aircraft_miss_submarines():
    units = {
        "baltic": {"germans": "cruiser"},
        "norway": {"germans": "fighter"},
        "north-sea": {"british": "2 submarine, 2 cruiser"},
    }
    bench = Bench(units, dice=[6, 6, 1, 1]).move("baltic", "north-sea").move("norway", "north-sea")
    bench.end().share()
    assert bench.decision.title == "Take 2 hits"
    bench.refusal(bench.share, "2 british:submarine")
    bench.share("british:submarine, british:cruiser")


def test_kamikaze_damage_a_ship_and_stop_its_bombardment():
    units = {
        "pacific": {"british": "battleship, transport"},
        "india": {"british": "infantry"},
        "japan": {"japanese": "infantry"},
    }
    bench = Bench(
        units,
        turn="british",
        dice=[2, 3, 1],
        prepare=lambda war: setattr(war.state, "kamikaze_zones", ("pacific",)),
    )
    bench.move("india", "japan").end()
    bench.share(f"2 {bench.decision.form.items[0].id}").fight()
    assert (bench.state.kamikaze["japanese"], bench.state.at("pacific")[0].damage) == (4, 1)
    assert bench.fired("british") == [("Infantry", 1, 1)]


def test_an_allys_fighter_is_cargo_and_fighters_leave_a_damaged_carrier():
    units = {
        "baltic": {"germans": "carrier, cruiser", "italians": "fighter"},
        "north-sea": {"british": "carrier, fighter"},
    }
    bench = Bench(units, dice=[1]).move("baltic", "north-sea").end()
    bench.share("british:carrier").pick("retreat:baltic")
    assert bench.fired("germans") == [("Cruiser", 3, 1)]
    assert bench.count("baltic", "italians") == {"fighter": 1}
    assert bench.count("north-sea") == {"carrier": 1}
    assert {**bench.count("london"), **bench.count("scotland")} == {"fighter": 1}


def test_convoy_raiders_take_no_more_than_the_coast_is_worth():
    bench = Bench(
        {"north-sea": {"germans": "2 submarine"}},
        turn="british",
        phase="income",
        cash={"british": 0},
        then=3,
    )
    assert bench.state.cash["british"] == 12 - 6


def test_a_capital_is_plundered_and_its_major_factory_shrinks():
    units = {
        "ukraine": {"germans": "infantry"},
        "russia": {"russians": "factory-major"},
        "poland": {"germans": "infantry"},
    }
    bench = Bench(units, owners={"ukraine": "germans"}, cash={"germans": 1, "russians": 30})
    bench.move("ukraine", "russia").fight()
    assert (bench.state.cash["germans"], bench.state.cash["russians"]) == (31, 0)
    assert bench.count("russia", "germans") == {"infantry": 1, "factory-minor": 1}


def test_what_fits_must_be_placed_and_the_rest_is_refunded():
    bench = Bench({"germany": {"germans": "factory-minor"}}, phase="purchase", cash={"germans": 15})
    bench.share("5 infantry")
    assert not bench.decision.buttons
    bench.refusal(bench.place, "germany", "4 infantry")
    bench.place("germany", "3 infantry").end()
    assert bench.state.cash["germans"] == 6 + 12


def test_a_fighter_may_wait_for_a_new_carrier():
    units = {"japan": {"japanese": "factory-minor"}, "ocean-4": {"japanese": "fighter"}}
    bench = Bench(units, turn="japanese", phase="purchase").share("carrier").end()
    bench.move("ocean-4", "pacific").place("pacific").end()
    assert bench.count("pacific") == {"fighter": 1, "carrier": 1}


def test_low_luck_rolls_only_the_remainder():
    units = {"poland": {"germans": "5 armour"}, "eastern-poland": {"russians": "3 infantry"}}
    bench = (
        Bench(units, options={"low-luck": "on"}, dice=[3]).move("poland", "eastern-poland").fight()
    )
    assert bench.fired("germans") == [("2 sure hits, and the rest", 3, 1)]
    assert bench.count("eastern-poland") == {"armour": 4}


def test_research_is_an_order_and_a_six_is_a_breakthrough():
    bench = Bench(
        {}, phase="purchase", options={"research": "on"}, cash={"germans": 14}, dice=[2, 6, 1]
    )
    bench.share("2 germans", "research").pick("Air and sea")
    assert (bench.state.techs["germans"], bench.state.cash["germans"]) == (("superSub",), 4)
    assert "research" not in bench.optional()


def test_aircraft_do_not_fly_home_to_an_empty_field_beside_the_enemy():
    units = {"poland": {"germans": "fighter"}, "eastern-poland": {"russians": "2 infantry"}}
    bench = Bench(units).move("poland", "eastern-poland").end().pick("break-off").end()
    assert bench.count("germany") == {"fighter": 1}


def test_an_upgraded_factory_places_as_a_minor_one_that_turn():
    units = {"southern-italy": {"italians": "factory-minor"}}
    bench = world(units, turn="italians", phase="purchase", cash={"italians": 40})
    bench.share("factory-upgrade, 5 infantry").end().place("southern-italy", "factory-upgrade")
    assert bench.count("southern-italy") == {"factory-upgrade": 1}
    assert bench.routes("new:italians")["southern-italy"].pieces == {"infantry": 3}


def test_in_revised_guns_fire_at_passing_aircraft_and_raids_take_money():
    units = {
        "eastern-europe": {"germans": "2 bomber"},
        "karelia-ssr": {"russians": "aa-gun"},
        "belorussia": {"russians": "aa-gun"},
        "ukraine-ssr": {"russians": "aa-gun"},
        "russia": {"russians": "factory"},
    }
    bench = Bench(units, board="ww2v2", dice=[1, 2, 5]).move(
        "eastern-europe", "russia", decision="raid"
    )
    assert bench.count("russia", "germans") == {"bomber": 1}
    assert bench.fight().state.cash["russians"] == 24 - 5


def test_in_the_anniversary_game_china_raises_infantry_and_tanks_may_carry_it():
    bench = Bench({}, board="WW2v3-1941", turn="chinese", phase="levy")
    assert bench.state.trays["chinese"] == {"infantry": 3}
    units = {"germany": {"germans": "armour, 2 infantry"}}
    bench = Bench(units, board="WW2v3-1941", techs={"germans": ("mechanizedInfantry",)})
    assert bench.routes("germany")["east-poland"].pieces == {
        "germans:armour": 1,
        "germans:infantry": 1,
    }


def test_in_the_anniversary_game_a_bomber_drops_one_infantry():
    units = {"germany": {"germans": "bomber, 2 infantry"}}
    bench = Bench(units, board="WW2v3-1941", techs={"germans": ("paratroopers",)})
    routes = bench.routes("germany", decision="paratroops")
    assert routes["east-poland"].pieces == {"germans:bomber": 1, "germans:infantry": 1}
    assert "belorussia" not in routes


def test_no_attack_on_a_territory_that_holds_a_power_at_peace():
    units = {"holland-belgium": {"germans": "infantry"}, "france": {"americans": "infantry"}}
    bench = world(units)
    assert bench.refusal(bench.move, "holland-belgium", "france").rule == "AA-politics"


def test_japan_flies_over_french_land_before_they_are_at_war():
    bench = world({"kwangsi": {"japanese": "fighter"}}, turn="japanese", phase="noncombat-move")
    assert bench.routes("kwangsi")["siam"].path == ("kwangsi", "french-indo-china", "siam")


def test_the_pacific_economy_plunders_tokyo_even_without_india():
    units = {"6-sea-zone": {"british": "transport"}, "korea": {"british": "infantry"}}
    bench = world(
        units,
        turn="british",
        owners={"korea": "uk-pacific", "india": "japanese"},
        cash={"uk-pacific": 0, "japanese": 40},
    )
    bench.declare("On Japanese").move("korea", "japan").fight()
    assert (bench.state.owners["japan"], bench.state.cash["uk-pacific"]) == ("uk-pacific", 40)


REVISED_CARRIERS = {"fighters_board_new_carriers": True, "no_waiting_for_carriers": True}


def test_in_revised_fighters_board_a_new_carrier_from_its_factory():
    units = {"germany": {"germans": "factory-major, 3 fighter"}, "poland": {"germans": "fighter"}}
    bench = Bench(units, phase="purchase", cash={"germans": 40}, switches=REVISED_CARRIERS)
    bench.share("carrier").end()
    assert "baltic" not in bench.routes("germany", "fighter")
    bench.end().place("baltic")
    assert [item.most for item in bench.decision.form.items] == [3]
    assert "the most is 2" in bench.refusal(bench.share, "3 germans:fighter").reason
    bench.share("2 germans:fighter")
    assert bench.until(turn="russians").count("baltic") == {"carrier": 1, "fighter": 2}


def test_in_later_editions_fighters_wait_at_sea_for_a_new_carrier():
    units = {"germany": {"germans": "factory-major, 2 fighter"}}
    bench = Bench(units, phase="purchase", cash={"germans": 40})
    bench.share("carrier").end().move("germany", "baltic", "fighter").end().place("baltic")
    assert bench.decision.id == "place"
    assert bench.until(turn="russians").count("baltic") == {"carrier": 1, "fighter": 1}


def test_a_bomber_that_attacks_under_closed_skies_may_fly_out_on_the_far_side():
    def make_amur_neutral(war):
        war.state.owners["amur"] = "mongolians"
        war.state.shifts = (("germans", "mongolians", "default_war"),)

    units = {"ukraine": {"germans": "bomber"}, "amur": {"mongolians": "infantry"}}
    bench = Bench(units, owners={"poland": "russians"}, prepare=make_amur_neutral)
    assert "amur" in bench.routes("ukraine")


def two_attacks():
    units = {
        "poland": {"germans": "3 infantry"},
        "baltic": {"germans": "cruiser, submarine"},
        "eastern-poland": {"russians": "infantry"},
        "north-sea": {"british": "cruiser"},
    }
    bench = Bench(units, dice=[6] * 9, then=1)
    return bench.move("poland", "eastern-poland").move("baltic", "north-sea").end()


def test_all_battles_are_fought_to_the_end_by_one_answer():
    bench = two_attacks().pick("all-to-the-end")
    fought = [event.zone for event in bench.events if event.text.startswith("Battle of")]
    assert sorted(fought) == ["eastern-poland", "north-sea"]
    assert bench.state.phase != "battle"
    assert bench.state.owners["eastern-poland"] == "germans"


def test_an_arrow_goes_when_its_battle_is_over():
    bench = two_attacks()
    assert len(bench.view().scene().lines) == 2
    bench.pick("eastern-poland").pick("to-the-end")
    assert [line.path for line in bench.view().scene().lines] == [("baltic", "north-sea")]


def test_submarines_that_aircraft_cannot_hit_are_not_asked_to_submerge():
    units = {"poland": {"germans": "fighter"}, "baltic": {"british": "submarine, cruiser"}}
    bench = Bench(units, dice=[1]).move("poland", "baltic").end()
    assert bench.count("baltic", "british") == {"submarine": 1}
    assert bench.decision.seat == "germans"
