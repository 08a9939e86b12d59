"""China at War: the Expeditionary Force, supplies, German arms, volunteers and air bridges."""

from functools import partial

import pytest

from maproom.games.global_war.calendar import january, july
from maproom.games.global_war.china.truce import TRUCE, truce_from_the_start
from maproom.games.global_war.logistics.lend_lease import Loans
from maproom.games.global_war.state import (
    COMBAT_MOVEMENT,
    NON_COMBAT_MOVEMENT,
    PLACEMENT,
    PRODUCTION,
)
from tests.global_war import bench as base
from tests.global_war.bench import choices

Bench = partial(base.Bench, expansions=["china-at-war"])
rule = pytest.mark.rule

INVADED = [("japan", "kmt"), ("japan", "ccp")]
REDS = {"shensi": {"ccp": "infantry"}}


def in_yunnan(date=None, units=None, owners=None):
    return Bench(
        {"yunnan": {"kmt": "4 infantry"}, **REDS, **(units or {})},
        turn="kmt",
        phase=PRODUCTION,
        date=date or july(1941),
        owners={"yunnan": "kmt", "siam": "japan", "annam-tonkin": "japan"} | (owners or {}),
        wars=[*INVADED, ("japan", "fec")],
    )


def in_burma(**more):
    bench = in_yunnan(**more).pick("3", "expedition").until(phase=NON_COMBAT_MOVEMENT)
    going = bench.routes("yunnan")["burma"].pieces
    return bench.answer(base.Go("yunnan", "burma", going))


@rule("CAW-2.2a")
def test_the_expedition_is_three_infantry_for_2_from_july_1941():
    assert "expedition" not in in_yunnan(january(1941)).optional()
    bench = in_yunnan()
    assert choices(bench.optional()["expedition"]) == ["3", "2", "1"]
    bench.pick("3", "expedition")
    assert bench.state.cash["kmt"] == 6 - 2
    assert sum("CEF" in unit.marks for unit in bench.state.at("yunnan")) == 3


@rule("CAW-2.2b")
def test_only_the_expedition_leaves_china():
    bench = in_burma()
    assert (bench.count("burma"), bench.count("yunnan")) == ({"infantry": 3}, {"infantry": 1})


@rule("CAW-2.2b", "CAW-2.2c")
def test_its_first_move_is_into_burma_even_to_attack():
    bench = in_yunnan(owners={"burma": "japan"}).pick("3", "expedition").share()
    force = {id: count for id, count in bench.held("yunnan").items() if "CEF" in id}
    assert bench.refusal(bench.answer, base.Go("yunnan", "annam-tonkin", force)).rule == "CAW-2.2c"
    bench.roll(1, 1, 1).answer(base.Go("yunnan", "burma", force)).fight()
    assert bench.war.owner("burma") == "fec"


@rule("CAW-2.2d")
def test_it_then_fights_with_the_commonwealth():
    bench = in_burma(units={"burma": {"fec": "2 infantry"}, "siam": {"japan": "militia"}})
    bench.until(turn="britain", phase=COMBAT_MOVEMENT).roll(1).move("burma", "siam").fight()
    assert "has 5 infantry" in bench.cited("GW-battle")[0]
    assert "siam" not in bench.until(turn="kmt", phase=NON_COMBAT_MOVEMENT).decision.form.sources


@rule("CAW-2.2e")
def test_it_stays_in_fec_land_siam_and_indochina():
    bench = in_burma().until(turn="britain", phase=COMBAT_MOVEMENT).move("burma", "annam-tonkin")
    bench.until(turn="kmt").until(turn="britain", phase=NON_COMBAT_MOVEMENT)
    assert bench.refusal(bench.move, "annam-tonkin", "yunnan").rule == "CAW-2.2e"


@rule("CAW-2.2f", "CAW-2.2g")
def test_it_is_recalled_in_fec_production_and_never_formed_again():
    bench = in_burma().until(turn="ussr")
    assert "recall-expedition" not in bench.optional("kmt")
    bench.until(turn="fec", decision="buy").pick("recall", "recall-expedition", "kmt")
    assert [(u.nation, u.marks) for u in bench.state.at("yunnan")] == [("kmt", ())] * 4
    assert "expedition" not in bench.until(turn="kmt", decision="buy").optional()


@rule("CAW-2.2f")
def test_notice_of_recall_is_honoured_but_needs_a_supply_path():
    bench = in_burma().until(turn="usa").until(turn="kmt").pick("recall", "recall-expedition")
    assert bench.until(turn="japan").count("burma") == {"infantry": 3}
    assert bench.until(turn="fec").count("burma") == {}
    cut = in_burma().until(turn="britain", phase=COMBAT_MOVEMENT).move("burma", "siam")
    cut.until(turn="japan").state.owners["burma"] = "japan"
    assert "recall-expedition" not in cut.until(turn="fec", decision="buy").optional("kmt")


@rule("CAW-4.0a")
def test_two_supply_markers_cost_2():
    bench = Bench(turn="ussr", phase=PRODUCTION, cash={"ussr": 4})
    bench.until(decision="buy").share("2 supply-marker")
    assert bench.state.cash["ussr"] == 2
    assert bench.until(decision="place").place("moscow").count("moscow") == {"supply-marker": 2}


@rule("CAW-4.0b")
def test_a_marker_turns_one_militia_in_its_zone_into_infantry():
    units = {"hunan": {"kmt": "2 militia, supply-marker"}, "nanking": {"kmt": "supply-marker"}}
    bench = Bench(units, turn="kmt", phase=PLACEMENT).until(turn="usa")
    assert bench.count("hunan") == {"militia": 1, "infantry": 1}
    assert bench.count("nanking") == {"supply-marker": 1}


@rule("CAW-4.0c")
def test_a_marker_goes_by_rail_and_not_on_foot():
    bench = Bench(
        {"hunan": {"kmt": "infantry, supply-marker"}}, turn="kmt", phase=NON_COMBAT_MOVEMENT
    )
    bench.refusal(bench.move, "hunan", "kweichow")
    assert bench.move("hunan", "nanking", "supply-marker").count("nanking") == {"supply-marker": 1}


@rule("CAW-4.0c")
def test_a_marker_goes_by_sealift_and_not_by_an_ordinary_voyage():
    units = {"kyushu": {"japan": "supply-marker"}, "p15": {"japan": "transport"}}
    routes = Bench(units, turn="japan", phase=NON_COMBAT_MOVEMENT).routes("kyushu")
    assert "p15" not in routes
    assert "sealift" in routes["formosa"].note


@rule("CAW-4.0c")
def test_a_marker_goes_by_lend_lease():
    owners = {"western-manchuria": "ccp"}
    bench = Bench(turn="ussr", phase=PRODUCTION, owners=owners).until(decision="buy")
    bench.pick("ccp", "lend-lease").pick("supply-marker").until(turn="japan")
    assert bench.count("western-manchuria", "ccp") == {"supply-marker": 1}


def trading(accept=True):
    bench = Bench(turn="kmt", phase=PRODUCTION, cash={"kmt": 20, "germany": 0})
    return bench.pick("offer", "german-arms").reply("germany", accept)


def german_goods(bench):
    return {item.id for item in bench.decision.form.items if item.id.startswith("german:")}


@rule("CAW-4.1a")
def test_the_arms_trade_needs_consent_and_peace_with_japan():
    assert not german_goods(trading(accept=False))
    bench = trading()
    assert german_goods(bench)
    bench.until(turn="japan")
    assert "german-arms" not in Bench(turn="kmt", phase=PRODUCTION, wars=INVADED).optional("kmt")
    base.begin_war(bench.war, "japan", "kmt")
    assert not german_goods(bench.until(turn="kmt", decision="buy"))


@rule("CAW-4.1b")
def test_one_gun_or_vehicle_a_turn_for_one_more_which_germany_gets():
    bench = trading()
    for wrong in "german:fighter", "2 german:light-armor", "german:light-armor, german:artillery":
        bench.refusal(bench.share, wrong)
    bench.share("german:light-armor")
    assert (bench.state.cash["kmt"], bench.state.cash["germany"]) == (15, 1)
    assert bench.until(decision="place").place("hunan").count("hunan") == {"light-armor": 1}


def agree_a_truce(war):
    war.set_politics(treaties=(TRUCE,))
    truce_from_the_start(war)


def soviets(prepare=agree_a_truce, phase=PLACEMENT):
    units = {"moscow": {"ussr": "2 fighter"}, "rehe": {"kmt": "2 infantry"}, **REDS}
    units["eastern-manchuria"] = {"japan": "militia"}
    owners = dict.fromkeys(["western-manchuria", "rehe"], "kmt")
    return Bench(units, turn="ussr", phase=phase, wars=INVADED, owners=owners, prepare=prepare)


def with_svg():
    return soviets().pick("fighter:moscow", "volunteers").pick("western-manchuria")


@rule("CAW-4.2a")
def test_the_svg_needs_the_truce_and_no_pact():
    def signed(war):
        agree_a_truce(war)
        war.first_time("signed:japanese-soviet")

    assert "volunteers" in soviets().optional("ussr")
    assert "volunteers" not in soviets(prepare=None).optional("ussr")
    assert "volunteers" not in soviets(prepare=signed).optional("ussr")


@rule("CAW-4.2b")
def test_the_svg_travels_a_supply_path_outside_lend_lease():
    bench = soviets(prepare=lambda war: (agree_a_truce(war), war.use("lent:kmt")))
    bench.pick("fighter:moscow", "volunteers")
    assert "szechwan" not in choices(bench.decision)
    bench.pick("western-manchuria")
    assert bench.count("western-manchuria", "kmt") == bench.count("moscow") == {"fighter": 1}
    assert not bench.state.read(Loans).waiting


@rule("CAW-4.2c")
def test_the_svg_fights_with_the_kmt():
    bench = with_svg().until(turn="kmt", phase=COMBAT_MOVEMENT)
    bench.move("western-manchuria", "eastern-manchuria").roll(1, 1, 1)
    bench.move("rehe", "eastern-manchuria").fight()
    assert ("Fighter", 6, 1) in bench.fired("kmt")
    assert set(bench.until(turn="ussr", phase=COMBAT_MOVEMENT).decision.form.sources) == {"moscow"}


@rule("CAW-4.2d")
def test_one_svg_at_a_time():
    bench = with_svg().until(turn="japan").until(turn="ussr", phase=NON_COMBAT_MOVEMENT).end()
    assert "volunteers" not in bench.optional("ussr")
    bench.until(turn="kmt").state.units.pop("western-manchuria")
    assert "volunteers" in bench.until(turn="ussr", phase=PLACEMENT).optional()


@rule("CAW-4.2e")
def test_the_svg_is_recalled_in_the_kmt_turn_and_leaves_in_the_soviet():
    bench = with_svg().until(turn="kmt").pick("recall", "recall-svg", "ussr")
    assert bench.until(turn="germany").count("western-manchuria") == {"fighter": 1}
    assert bench.until(turn="ussr").count("chita", "ussr") == {"fighter": 1}


@rule("CAW-4.2f")
def test_the_pact_sends_the_svg_home_at_once():
    bench = with_svg().until(turn="japan")
    bench.pick("sign:japanese-soviet", "treaties:japan").reply("ussr")
    assert bench.count("chita", "ussr") == {"fighter": 1}


def americans(wars=INVADED):
    units = {"san-francisco": {"usa": "2 fighter, medium-bomber"}, **REDS}
    return Bench(units, turn="usa", phase=PLACEMENT, wars=wars)


def with_avg():
    return americans().pick("fighter:san-francisco", "volunteers").pick("nanking")


@rule("CAW-4.3a")
def test_the_usa_sends_one_fighter_at_any_income_once_japan_attacks():
    assert "volunteers" not in americans(wars=()).optional("usa")
    assert choices(americans().optional()["volunteers"]) == ["fighter:san-francisco"]
    bench = with_avg().until(turn="kmt")
    bench.state.units.pop("nanking")
    bench.until(turn="usa", phase=NON_COMBAT_MOVEMENT).end()
    assert "volunteers" not in bench.optional("usa")


@rule("CAW-4.3b")
def test_the_avg_is_under_kmt_command():
    bench = with_avg()
    assert [(u.nation, u.lender) for u in bench.state.at("nanking")] == [("kmt", "usa")]
    assert "nanking" in bench.until(turn="kmt", phase=NON_COMBAT_MOVEMENT).decision.form.sources
    assert "nanking" not in bench.until(turn="usa", phase=COMBAT_MOVEMENT).decision.form.sources


@rule("CAW-4.3c")
def test_the_avg_comes_home_in_kmt_placement():
    bench = with_avg().until(turn="kmt", decision="buy")
    assert "recall-avg" not in bench.optional("usa")
    bench.share("infantry").until(decision="place").pick("recall", "recall-avg", "usa")
    assert bench.count("nanking") == {}
    assert sum(unit.kind == "fighter" for _, unit in bench.state.units_of("usa")) == 2


def airlift(nation, origin, **more):
    units = {origin: {nation: "air-transport"}}
    return Bench(units, turn=nation, phase=NON_COMBAT_MOVEMENT, cash={nation: 4}, **more)


@rule("CAW-4.2g")
def test_a_soviet_flight_carries_2_ipp_or_a_marker():
    bench = airlift("ussr", "chita").pick("chita:shensi", "air-bridge:ussr")
    assert choices(bench.decision) == ["money", "supply-marker"]
    bench.pick("money").pick("chita")
    assert "flies 2 IPP" in bench.cited("CAW-4.2g")[0]
    assert (bench.state.cash["ccp"], bench.count("shensi")) == (2 + 2, {})
    assert "air-bridge:ussr" not in bench.optional("ussr")


@rule("CAW-4.2h")
def test_it_may_cross_mongolia_and_the_axis():
    bench = airlift("ussr", "chita", owners={"suiyuan": "japan"})
    bench.pick("chita:shensi", "air-bridge:ussr").pick("money").pick("chita")
    flight = next(event for event in bench.events if event.rule == "CAW-4.2g")
    assert [bench.war.owner(zone) for zone in flight.path] == ["ussr", "mongolia", "japan", "ccp"]


@rule("CAW-4.2i")
def test_it_ends_on_soviet_land():
    bench = airlift("ussr", "chita").pick("chita:shensi", "air-bridge:ussr").pick("money")
    assert bench.war.owns("ussr", *choices(bench.decision))
    bench.refusal(bench.pick, "shensi")


@rule("CAW-4.3d")
def test_an_allied_flight_lands_a_marker_at_the_senders_cost():
    bench = airlift("fec", "bengal", owners={"yunnan": "kmt"})
    bench.pick("bengal:yunnan", "air-bridge:fec").pick("supply-marker")
    cash = bench.state.cash["fec"]
    bench.pick("bengal")
    assert bench.count("yunnan", "kmt") == {"supply-marker": 1}
    assert not bench.war.used("lent:kmt")
    assert bench.cited("GW-income")[1].endswith(f"has {cash - 1 + 5}.")


@rule("CAW-4.3e")
def test_it_needs_the_range_to_get_back():
    owners = {"yunnan": "kmt", "hong-kong": "japan", "annam-tonkin": "japan"}
    runs = choices(airlift("fec", "bengal", owners=owners).optional()["air-bridge:fec"])
    assert "bengal:hunan" in runs
    assert "bengal:nanking" not in runs
