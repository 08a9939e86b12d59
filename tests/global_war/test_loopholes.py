"""Places where two rules meet, and where a player could gain what he should not."""

import pytest

from maproom.engine.errors import InputError
from maproom.engine.tables import merge
from maproom.games import catalog
from maproom.games.global_war.calendar import july
from maproom.games.global_war.china.dadao import found_dadao
from maproom.games.global_war.politics.neutrals import control
from maproom.games.global_war.research.stages import gain_stage
from maproom.games.global_war.state import NON_COMBAT_MOVEMENT, PLACEMENT, PRODUCTION, Work
from tests.cautions import on_ending
from tests.global_war.bench import Bench, game_of, on_sale
from tests.global_war.test_statecraft import mobilized, production, rises, under

WALL = ("denmark", "western-germany", "netherlands", "belgium", "picardy", "normandy", "aquitaine")


@pytest.mark.rule("GW-rises")
def test_the_allies_roll_for_poland_only_once_every_attack_is_declared():
    bench = Bench({"konigsberg": {"germany": "infantry"}}, then=2).move("konigsberg", "west-poland")
    assert (bench.table.dice.rolled, rises(bench)) == (0, {})
    assert rises(bench.end()) == {"britain": 4, "france": 4}


@pytest.mark.rule("GW-border-clash")
def test_a_border_clash_lets_nobody_in_from_further_off():
    units = {
        "eastern-manchuria": {"japan": "infantry"},
        "rehe": {"japan": "light-armor, fighter, airborne, air-transport"},
        "amur": {"ussr": "infantry"},
    }
    bench = Bench(units, turn="japan").move("eastern-manchuria", "amur", decision="border-clash")
    assert "amur" not in bench.routes("rehe")
    assert bench.refusal(bench.move, "rehe", "amur", "light-armor").rule == "GW-border-clash"


@pytest.mark.rule("GW-border-clash")
def test_there_is_no_clash_with_what_would_not_fight_and_so_no_conquest():
    units = {"eastern-manchuria": {"japan": "infantry"}, "amur": {"ussr": "seaplane"}}
    assert "border-clash" not in Bench(units, turn="japan").optional()


@pytest.mark.rule("GW-aggression")
def test_an_ally_with_an_empty_purse_still_pays_for_attacking_a_neutral():
    units = {"northern-ireland": {"britain": "infantry"}}
    bench = Bench(units, turn="britain", cash={"britain": 4}, prepare=mobilized("britain"))
    bench.move("northern-ireland", "ireland").until(turn="france")
    land = sum(map(bench.war.value, bench.state.zones_of("britain")))
    assert bench.state.cash["britain"] == 4 + land - 10


@pytest.mark.rule("GW-guests")
def test_an_attack_is_called_off_when_its_target_joins_a_major_that_is_no_enemy():
    def prepare(war):
        control(war, "switzerland", "britain")

    units = {"northern-italy": {"italy": "light-armor"}, "switzerland": {"switzerland": "infantry"}}
    bench = Bench(units, turn="italy", wars=[("germany", "switzerland")], prepare=prepare)
    bench.move("northern-italy", "switzerland").pick("britain", "declare:germany", seat="germany")
    bench.fight()
    assert bench.war.owner("switzerland") == "britain"
    assert bench.count("northern-italy") == {"light-armor": 1}
    assert bench.count("switzerland") == {"infantry": 1}


@pytest.mark.rule("GW-guests", "GW-vichy")
def test_germans_who_were_attacking_what_becomes_vichy_leave_it():
    units = {
        "picardy": {"germany": "infantry"},
        "aquitaine": {"germany": "artillery"},
        "southern-france": {"france": "infantry"},
    }
    owners = {"picardy": "germany", "aquitaine": "germany"}
    bench = Bench(units, wars=[("germany", "france")], owners=owners)
    bench.move("picardy", "paris").move("aquitaine", "southern-france").until(turn="ccp")
    assert bench.war.owner("southern-france") == "vichy"
    assert bench.count("southern-france", "germany") == {}
    assert len(list(bench.state.units_of("germany"))) >= 2


@pytest.mark.rule("GW-air-landing")
def test_a_carrier_that_sails_off_from_its_aircraft_is_warned_of_before_the_dice():
    units = {"p40": {"japan": "light-carrier, fighter"}, "p39": {"usa": "destroyer"}}
    bench = Bench(units, turn="japan", wars=[("japan", "usa")])
    bench.state.owners.update(dict.fromkeys(bench.state.zones_of("japan"), "usa"))
    bench.move("p40", "p39", "fighter")
    assert not on_ending(bench.table)
    bench.state.remove("p40", bench.state.at("p40"))
    bench.pick("ussr", "declare:germany", seat="germany")
    assert "1 fighter will have nowhere to land" in str(on_ending(bench.table))


@pytest.mark.rule("GW-air-landing")
def test_two_aircraft_cannot_both_count_on_one_place():
    units = {"p40": {"japan": "light-carrier"}, "p39": {"japan": "2 fighter"}}

    def low_on_fuel(war):
        war.state.change("p39", war.state.at("p39"), left=1)

    bench = Bench(units, turn="japan", phase=NON_COMBAT_MOVEMENT, prepare=low_on_fuel)
    assert "1 fighter will have nowhere" in str(on_ending(bench.table))


@pytest.mark.rule("GW-narrows")
def test_a_ship_cannot_slip_past_the_guns_of_narrows_by_making_two_moves():
    bench = Bench(
        {"a21": {"germany": "destroyer"}},
        phase=NON_COMBAT_MOVEMENT,
        wars=[("germany", "britain")],
        facilities={"london": ["coastal-artillery"]},
    )
    assert not bench.move("a21", "a22").cited("GW-narrows")
    assert len(bench.move("a22", "a23").cited("GW-narrows")) == 1


@pytest.mark.rule("GW-rail")
def test_a_train_that_is_full_is_not_called_too_far():
    bench = Bench({"berlin": {"germany": "5 infantry"}}, phase=NON_COMBAT_MOVEMENT)
    refusal = bench.refusal(bench.move, "berlin", "bavaria")
    assert refusal.rule == "GW-rail"
    assert "4 rail points left in Europe" in refusal.reason


@pytest.mark.rule("GW-blitz")
def test_a_refused_blitz_cites_the_rule_of_the_blitz():
    bench = Bench({"western-germany": {"germany": "light-armor"}}, wars=[("germany", "belgium")])
    bench.move("western-germany", "belgium").until(decision="blitz")
    assert bench.refusal(bench.move, "belgium", "bavaria").rule == "GW-blitz"


@pytest.mark.rule("GW-total-war")
def test_militia_without_regulars_are_told_why_they_stay():
    bench = Bench(
        {"leningrad": {"ussr": "militia"}},
        turn="ussr",
        wars=[("germany", "ussr")],
        owners={"karelia": "germany"},
    )
    assert bench.refusal(bench.move, "leningrad", "karelia").rule == "GW-total-war"


@pytest.mark.rule("GW-blitzkrieg")
def test_aircraft_grounded_in_the_first_impulse_defend_in_the_second():
    def grounded(war):
        war.state.note("picardy", war.state.at("picardy"), "grounded")

    units = {"picardy": {"france": "fighter"}, "belgium": {"germany": "infantry"}}
    bench = Bench(
        units,
        phase=NON_COMBAT_MOVEMENT,
        wars=[("germany", "france")],
        owners={"belgium": "germany"},
        prepare=grounded,
    )
    bench.pick("use", "blitzkrieg").end().move("belgium", "picardy").roll(12, 1).fight()
    assert bench.count("picardy") == {"fighter": 1}


@pytest.mark.rule("GW-technologies")
def test_airborne_doctrine_makes_all_airborne_elite():
    def complete(war):
        war.state.research["germany"] = {"airborne": 3}
        gain_stage(war, "germany", "airborne")

    bench = production(units={"berlin": {"germany": "2 airborne"}}, prepare=complete)
    assert bench.count("berlin") == {"elite-airborne": 2}
    assert on_sale(bench) & {"airborne", "elite-airborne"} == {"elite-airborne"}


@pytest.mark.rule("GW-draft")
def test_the_draft_serves_the_production_in_which_war_comes():
    bench = production("usa").pick("usa", "declare:germany", seat="germany")
    assert bench.decision.form.limits[0].weights["infantry"] == 2


@pytest.mark.rule("GW-overlord")
def test_aircraft_lent_for_overlord_attack_nothing_inland():
    units = {
        "london": {"britain": "fighter"},
        "picardy": {"germany": "infantry"},
        "paris": {"germany": "infantry"},
    }
    wars = [("germany", "britain"), ("germany", "usa")]
    owners = {"picardy": "germany", "paris": "germany"}
    bench = Bench(units, turn="usa", wars=wars, date=july(1943), owners=owners)
    assert "picardy" in bench.pick("london", "overlord").routes("london")
    assert bench.refusal(bench.move, "london", "paris").rule == "GW-overlord"


@pytest.mark.rule("GW-overlord")
def test_aircraft_lent_for_overlord_fly_no_raids_or_patrols():
    units = {"london": {"britain": "medium-bomber, fighter", "usa": "medium-bomber"}}
    wars = [("germany", "britain"), ("germany", "usa")]
    owners = {"picardy": "germany", "paris": "germany"}
    works = {"picardy": ["airbase"]}
    bench = Bench(units, turn="usa", wars=wars, date=july(1943), owners=owners, facilities=works)
    bench.pick("london", "overlord")
    for order in None, "raid", "patrol":
        routes = bench.routes("london", decision=order)
        assert {sum(route.pieces.values()) for route in routes.values()} == {1}
    bench.move("london", "paris", decision="raid")
    assert [unit.lender for unit in bench.state.at("paris")] == [""]
    assert bench.refusal(bench.move, "london", "paris").rule == "GW-overlord"


@pytest.mark.rule("GW-japanese-soviet", "GW-dadao")
def test_war_by_way_of_the_dadao_tears_up_the_pact_at_its_price():
    def prepare(war):
        found_dadao(war)
        mobilized("ussr")(war)
        under("japanese-soviet")(war)

    units, owners = {"turkestan": {"ussr": "infantry"}}, {"sinkiang": "dadao"}
    bench = Bench(units, turn="ussr", owners=owners, cash={"ussr": 8}, prepare=prepare)
    bench.move("turkestan", "sinkiang")
    assert bench.war.relations.at_war("ussr", "japan")
    assert (bench.state.politics.treaties, bench.state.cash["ussr"]) == ((), 3)


@pytest.mark.rule("GW-objectives")
def test_the_atlantic_wall_gives_a_fort_or_a_coastal_gun():
    units = {zone: {"germany": "infantry"} for zone in WALL}
    bench = Bench(units, phase=PLACEMENT, owners=dict.fromkeys(WALL, "germany"))
    bench.pick("coastal-artillery").place("belgium")
    assert bench.war.working("belgium", "coastal-guns")


@pytest.mark.rule("GW-buy", "GW-place")
def test_capital_ships_together_cannot_outnumber_the_slots_of_major_shipyards():
    bench = production("ussr", cash={"ussr": 200})
    slots = next(item.most for item in bench.decision.form.items if item.id == "battleship")
    bench.refusal(bench.share, f"{slots} battleship, fleet-carrier")
    bench.share(f"{slots} battleship, submarine")
    assert bench.state.tray["ussr"] == {"battleship": slots, "submarine": 1}


@pytest.mark.rule("GW-buy", "GW-raise")
def test_what_waits_in_the_tray_takes_up_the_room_for_more():
    def waiting(war):
        war.state.tray["ccp"] = {"militia": 50}

    bench = production("ccp", cash={"ccp": 10}, prepare=waiting)
    assert "militia" in bench.refusal(bench.share, "militia").reason


@pytest.mark.rule("GW-facilities")
def test_a_city_gets_no_second_major_naval_facility_by_enlarging():
    def bought(war):
        war.state.tray["britain"] = {"enlarge-minor-port": 1}

    ports = {"london": ["minor-port"], "scotland": ["minor-port"]}
    bench = Bench(turn="britain", phase=PLACEMENT, facilities=ports, prepare=bought)
    assert {"london", "scotland"} & set(bench.routes("new:britain")) == {"scotland"}


@pytest.mark.rule("GW-facilities")
def test_a_city_gets_no_two_minor_naval_facilities_in_one_click():
    def bought(war):
        war.state.tray["britain"] = {"minor-port": 1, "minor-dockyard": 1}

    bench = Bench(turn="britain", phase=PLACEMENT, prepare=bought)
    assert sum(bench.routes("new:britain")["london"].pieces.values()) == 1


@pytest.mark.rule("GW-stages", "GW-blockade")
@pytest.mark.parametrize(("warships", "goes_on"), [(2, True), (3, False)])
def test_no_work_is_done_on_a_ship_in_a_shut_yard(warships, goes_on):
    def laid_down(war):
        war.state.works.append(Work(9000, "battleship", "japan", "tokyo", 1, ("p16",)))

    units = {"p16": {"usa": f"{warships} destroyer"}}
    bench = production("japan", units, wars=[("japan", "usa")], prepare=laid_down)
    assert ("continue:9000" in on_sale(bench)) == goes_on


@pytest.mark.rule("GW-blitzkrieg", "GW-annexation")
def test_a_nations_page_says_what_it_may_do():
    bench = Bench(phase=PRODUCTION, date=july(1939)).until(decision="buy")
    page = bench.table.game.page(bench.state, "germany", "germany")
    rows = {section.title: [row.cells[0] for row in section.rows] for section in page.sections}
    assert {"Treaties", "Declare war", "The Condor Legion"} <= set(rows["What it may do now"])
    assert rows["It may annex"] == ["Austria", "Bohemia", "Slovakia"]
    assert "Blitzkrieg" in rows["Once in a game"]


@pytest.mark.parametrize(
    "override",
    [
        {"objectives": {"straits": {"own": ["typo"]}}},
        {"objectives": {"buffer": {"once": {"typo": 1}}}},
        {"objectives": {"finland": {"breakthrough": ["typo"]}}},
        {"surrender": {"italy": {"keys": ["typo"]}}},
        {"mobilization": {"events": {"london": {"rises": {"typo": "3"}}}}},
        {"china": {"japanese_bonus": ["typo"]}},
        {"sea_war": {"escorts": ["typo"]}},
        {"logistics": {"rail": {"typo": 2}}},
        {"units": {"militia": {"raised": "typo"}}},
        {"units": {"t-34": {"buyers": ["typo"]}}},
        {"nations": {"italy": {"side": "typo"}}},
    ],
)
def test_a_misspelt_name_in_an_override_is_refused_at_the_start(override):
    game = game_of()
    with pytest.raises(InputError, match="typo"):
        catalog.open_game(game.setup, merge(game.tables, override))
