import pytest

from maproom.games.global_war.calendar import january, july
from maproom.games.global_war.state import NON_COMBAT_MOVEMENT, PLACEMENT, PRODUCTION
from tests.global_war.bench import Bench, price

HIT, MISS = 1, 12
EAST = [("germany", "ussr")]


@pytest.mark.rule("GW-blitzkrieg")
def test_blitzkrieg_gives_a_second_attack_but_no_road_through_fresh_conquests():
    units = {"western-germany": {"germany": "infantry, cavalry"}}
    bench = Bench(units, wars=[("germany", "belgium"), ("germany", "france")])
    bench.move("western-germany", "belgium", "infantry").fight().pick("use", "blitzkrieg").end()
    assert "picardy" not in bench.routes("western-germany")
    bench.move("belgium", "picardy").fight()
    assert bench.state.owners["picardy"] == "germany"
    assert "blitzkrieg" not in bench.optional()
    assert (
        "blitzkrieg"
        not in Bench(units, phase=NON_COMBAT_MOVEMENT, wars=EAST, date=july(1941)).optional()
    )


@pytest.mark.rule("GW-barbarossa")
def test_barbarossa_shifts_both_sides_dice_and_limits_the_soviet_reply():
    units = {"western-russia": {"germany": "infantry"}, "smolensk": {"ussr": "3 infantry"}}
    bench = Bench(units, owners={"western-russia": "germany", "kaluga-oblast": "germany"})
    bench.pick("ussr", "declare:germany").move("western-russia", "smolensk").end()
    assert (bench.fired("germany"), bench.fired("ussr")) == (
        [("Infantry", 3, 1)],
        [("Infantry", 3, 3)],
    )
    bench.pick("western-russia").until(turn="ussr", decision="move")
    bench.move("smolensk", "western-russia", "infantry")
    assert bench.refusal(bench.move, "smolensk", "kaluga-oblast").rule == "GW-barbarossa"


@pytest.mark.rule("GW-condor-legion")
def test_the_condor_legion_costs_five_and_gives_the_republicans_a_roll():
    bench = Bench({"western-andalucia": {"nationalist-spain": "infantry"}}, phase=PRODUCTION)
    bench.until(decision="buy").roll(1).pick("use", "condor-legion")
    assert (bench.state.cash["germany"], bench.count("western-andalucia")["fighter"]) == (15, 1)
    assert (bench.decision.seat, bench.decision.id) == ("ussr", "recruit")


@pytest.mark.rule("GW-afrika-korps")
def test_the_afrika_korps_is_limited_in_kind_costs_five_at_most_and_ignores_desert():
    units = {"bavaria": {"germany": "4 infantry, 2 medium-armor, 2 artillery"}}
    wars = [("germany", "britain"), ("italy", "britain")]
    bench = Bench(units, phase=NON_COMBAT_MOVEMENT, wars=wars, owners={"austria": "germany"})
    going = bench.routes("bavaria", decision="afrika-korps")["tobruk"].pieces
    assert going == {"germany:artillery": 2, "germany:infantry": 3, "germany:medium-armor": 1}
    bench.move("bavaria", "tobruk", "3 infantry, medium-armor, 2 artillery", "afrika-korps")
    assert bench.state.cash["germany"] == 15
    bench.state.add("western-egypt", "militia", "britain")
    bench.until(turn="usa").until(turn="germany", decision="move")
    assert bench.move("tobruk", "western-egypt", "medium-armor").end().fired("germany")[-1] == (
        "Medium armor",
        6,
        1,
    )


@pytest.mark.rule("GW-total-war")
def test_soviet_units_cost_one_less_for_a_turn():
    bench = Bench(turn="ussr", phase=PRODUCTION, wars=EAST)
    assert price(bench, "infantry") == 3
    assert price(bench.pick("use", "total-war"), "infantry") == 2


@pytest.mark.rule("GW-total-war")
def test_soviet_militia_attack_at_home_one_for_each_regular():
    units = {"smolensk": {"ussr": "3 militia, infantry"}, "western-russia": {"germany": "infantry"}}
    bench = Bench(units, turn="ussr", wars=EAST, owners={"western-russia": "germany"})
    assert bench.routes("smolensk")["western-russia"].pieces == {
        "ussr:infantry": 1,
        "ussr:militia": 1,
    }
    bench.move("smolensk", "western-russia", "militia, infantry").end()
    assert ("Militia", 1, 1) in bench.fired("ussr")


@pytest.mark.rule("GW-scorched-earth", "GW-arms-flight")
def test_the_ussr_demolishes_a_facility_and_flies_arms_to_the_ccp():
    units = {"kerulen": {"ussr": "air-transport"}, "shensi": {"ccp": "militia"}}
    owners = {"estonia": "germany", "kerulen": "ussr"}
    bench = Bench(units, turn="ussr", phase=NON_COMBAT_MOVEMENT, wars=EAST, owners=owners)
    before = len(bench.war.facilities("leningrad"))
    target = next(o.id for o in bench.optional()["demolish"].form.options if o.zone == "leningrad")
    bench.pick(target, "demolish").pick("shensi", "arms-flight")
    assert (len(bench.war.facilities("leningrad")), bench.count("shensi")) == (
        before - 1,
        {"infantry": 1},
    )


@pytest.mark.rule("GW-surprise-attack", "GW-japan")
def test_japans_first_blow_against_the_usa():
    units = {"p43": {"japan": "fleet-carrier, fighter"}, "p42": {"usa": "2 destroyer"}}
    bench = Bench(units, turn="japan").pick("usa", "declare:japan")
    assert sorted(work.unpaid for work in bench.state.works) == [0, 1, 1]
    bench.move("p43", "p42", "fighter").roll(HIT).end().pick("none", "kamikaze")
    assert bench.fired("usa") == [("Destroyer", 3, 1)]


@pytest.mark.rule("GW-japan")
def test_japanese_destroyers_carry_one_marine_and_its_infantry_defend_home_at_plus_one():
    units = {"kyushu": {"japan": "2 marines, infantry"}, "p15": {"japan": "destroyer"}}
    bench = Bench(units, turn="japan", phase=NON_COMBAT_MOVEMENT)
    assert bench.routes("kyushu")["p15"].pieces == {"japan:marines": 1}
    units = {"honshu": {"usa": "infantry"}, "tokyo": {"japan": "infantry"}}
    bench = Bench(units, turn="usa", wars=[("usa", "japan")], owners={"honshu": "usa"})
    assert bench.move("honshu", "tokyo").end().fired("japan") == [("Infantry", 6, 1)]


@pytest.mark.rule("GW-call-up")
def test_britain_calls_up_the_empire_in_its_first_turn_at_war():
    bench = Bench(turn="japan", phase=PLACEMENT, wars=[("germany", "britain")]).until(
        decision="breakthrough"
    )
    bench.share("asw, heavy-bombers")
    assert {"asw": 1, "heavy-bombers": 1}.items() <= bench.state.research["britain"].items()
    assert sorted(bench.state.tray["britain"].values()) == [2, 2]


@pytest.mark.rule("GW-france")
def test_france_waits_a_turn_before_it_attacks_germany():
    bench = Bench(
        {"alsace-lorraine": {"france": "infantry"}}, turn="britain", wars=[("germany", "france")]
    )
    bench.until(turn="france", decision="move")
    assert bench.refusal(bench.move, "alsace-lorraine", "bavaria").rule == "GW-france"
    assert "bavaria" in bench.until(turn="usa").until(turn="france", decision="move").routes(
        "alsace-lorraine"
    )


@pytest.mark.rule("GW-draft")
def test_american_infantry_are_cheaper_in_the_first_turn_of_war_only():
    bench = Bench(turn="kmt", phase=PLACEMENT, wars=[("japan", "usa")]).until(turn="usa")
    assert price(bench, "marines") == 3
    assert price(bench.until(turn="germany").until(turn="usa"), "marines") == 4


@pytest.mark.rule("GW-overlord")
def test_overlord_lends_british_troops_for_one_landing():
    units = {
        "southern-england": {"britain": "infantry", "usa": "infantry"},
        "a21": {"usa": "transport"},
    }
    wars = [("germany", "britain"), ("germany", "usa")]
    bench = Bench(units, turn="usa", wars=wars, date=january(1943), owners={"normandy": "germany"})
    bench.pick("southern-england", "overlord").move("southern-england", "normandy").until(
        turn="germany"
    )
    assert (bench.count("normandy", "britain"), bench.count("normandy", "usa")) == (
        {"infantry": 1},
        {"infantry": 1},
    )


@pytest.mark.rule("GW-japan")
def test_a_destroyer_that_loads_a_marine_under_way_still_moves_one_less():
    def at_kyushu(start):
        units = {"kyushu": {"japan": "marines"}, start: {"japan": "destroyer"}}
        return Bench(units, turn="japan").move(start, "p15")

    def reach(bench):
        return max(len(route.path) - 1 for route in bench.routes("p15", "destroyer").values())

    bench = at_kyushu("p16")
    unladen = reach(bench)
    assert reach(bench.move("kyushu", "p15")) == unladen - 1

    bench = at_kyushu("p16")
    bench.state.change("p15", bench.state.at("p15"), left=0)
    assert "p15" not in bench.routes("kyushu")
