import pytest

from maproom.games.global_war.economy.income import income_lines
from maproom.games.global_war.politics.declarations import declaration_bar
from maproom.games.global_war.state import COMBAT, NON_COMBAT_MOVEMENT, PLACEMENT, PRODUCTION
from tests.global_war.bench import Bench, on_sale

REDS = {"shensi": {"ccp": "infantry"}}
NATIONALISTS = {"nanking": {"kmt": "infantry"}}
RAILWAY = dict.fromkeys(["western-manchuria", "northern-manchuria"], "ccp")


def bonus(bench, nation):
    lines = income_lines(bench.war, nation)
    return sum(line.amount for line in lines if line.rule == "GW-china-income")


def at_the_border(units, **more):
    units = {"yunnan": {"kmt": "infantry"}, **units}
    wars, owners = [("kmt", "japan")], {"yunnan": "kmt", "annam-tonkin": "japan"}
    return Bench(units, turn="kmt", wars=wars, owners=owners, **more)


@pytest.mark.rule("GW-china-confined")
def test_a_faction_stays_in_china():
    bench = at_the_border(REDS)
    assert bench.refusal(bench.move, "yunnan", "annam-tonkin").rule == "GW-china-confined"


@pytest.mark.rule("GW-china-confined")
def test_manchukuo_is_china_and_korea_is_not():
    units = {"rehe": {"kmt": "infantry"}, **REDS}
    bench = Bench(units, turn="kmt", wars=[("kmt", "japan")], owners={"rehe": "kmt"})
    assert "eastern-manchuria" in bench.routes("rehe")
    assert "korea" not in bench.routes("rehe")


@pytest.mark.rule("GW-china-civil-war")
def test_the_winner_of_the_civil_war_may_leave_china():
    bench = at_the_border({}, phase=COMBAT)
    assert bench.cited("GW-china-civil-war") == ["CCP has no army: KMT wins the civil war."]
    bench.until(phase="Combat movement", turn="kmt")
    assert "annam-tonkin" in bench.routes("yunnan")


@pytest.mark.rule("GW-china-declare")
def test_a_faction_declares_only_on_outsiders_in_china():
    war = Bench().war
    assert declaration_bar(war, "kmt", "japan") is None
    assert declaration_bar(war, "ccp", "britain") is None
    assert declaration_bar(war, "kmt", "germany").rule == "GW-china-declare"


@pytest.mark.rule("GW-china-build")
def test_infantry_and_cavalry_need_no_factory_but_a_held_zone():
    units = {"hunan": {"kmt": "cavalry"}, **REDS}
    bench = Bench(units, turn="kmt", phase=PRODUCTION, cash={"kmt": 12}, owners={"hopeh": "ccp"})
    assert "artillery" not in on_sale(bench)
    bench.share("3 infantry, cavalry").roll(1).move("hunan", "hopeh").until(decision="place")
    assert bench.war.owner("hopeh") == "kmt"
    bench.refusal(bench.place, "hopeh")
    assert bench.place("kweichow").count("kweichow") == {"infantry": 3, "cavalry": 1}


@pytest.mark.rule("GW-china-build")
def test_the_ccp_buys_guns_only_for_a_railway_to_the_ussr():
    cash = {"ccp": 8}
    assert "artillery" not in on_sale(Bench(turn="ccp", phase=PRODUCTION, cash=cash))
    bench = Bench(turn="ccp", phase=PRODUCTION, cash=cash, owners=RAILWAY)
    bench.share("artillery, aa-gun").until(decision="place")
    assert set(bench.routes("new:ccp")) == set(RAILWAY)


@pytest.mark.rule("GW-china-recruit")
@pytest.mark.parametrize(("kind", "count"), [("infantry", 1), ("militia", 2)])
def test_the_ccp_recruits_at_its_number_of_zones(kind, count):
    bench = Bench(turn="ccp", phase=PLACEMENT, owners={"hopeh": "ccp"}, dice=[2])
    assert bench.pick(kind).place("shensi").count("shensi") == {kind: count}
    missed = Bench(turn="ccp", phase=PLACEMENT, owners={"hopeh": "ccp"}, dice=[3])
    assert "finds no recruits" in missed.cited("GW-china-recruit")[0]


@pytest.mark.rule("GW-china-income")
def test_japan_gains_one_for_each_of_six_zones_even_at_peace():
    zones = ["beiping", "hopeh", "shantung", "nanking", "hunan", "kwangtung", "yunnan"]
    assert bonus(Bench(owners=dict.fromkeys(zones, "japan")), "japan") == 6


@pytest.mark.rule("GW-china-income")
def test_the_ccp_gains_two_for_a_railway_while_it_fights_a_major():
    wars = [("ccp", "japan")]
    assert bonus(Bench(owners=RAILWAY, wars=wars), "ccp") == 2
    assert bonus(Bench(owners=RAILWAY), "ccp") == bonus(Bench(wars=wars), "ccp") == 0


@pytest.mark.rule("GW-kmt-morale")
def test_attackers_who_roll_ten_go_back_and_take_no_hit():
    bench = Bench({"szechwan": {"kmt": "2 infantry"}, **REDS}, turn="kmt")
    bench.roll(10, 9, 1).move("szechwan", "shensi").fight()
    assert bench.count("szechwan") == {"infantry": 1}
    assert bench.count("shensi") == {"infantry": 1}
    assert len(bench.cited("GW-kmt-morale")) == 1


@pytest.mark.rule("GW-kmt-morale")
@pytest.mark.parametrize(
    ("kind", "face", "owner"),
    [("infantry", 9, "kmt"), ("cavalry", 10, "ccp"), ("mountain-infantry", 12, "kmt")],
)
def test_morale_is_tested_against_an_empty_zone(kind, face, owner):
    bench = Bench({"szechwan": {"kmt": kind}}, turn="kmt")
    bench.roll(face).move("szechwan", "shensi").fight()
    assert bench.war.owner("shensi") == owner


def conquest(zones, **more):
    """The KMT walks into Shensi, with 6 IPP of its own and these zones."""
    units = {"szechwan": {"kmt": "mountain-infantry"}, "tibet": {"ccp": "infantry"}}
    bench = Bench(units, turn="kmt", owners=dict.fromkeys(zones, "kmt"), **more)
    return bench.move("szechwan", "shensi")


@pytest.mark.rule("GW-china-major")
@pytest.mark.parametrize(
    ("capital", "factory"), [("nanking", "major-factory"), ("hunan", "medium-factory")]
)
def test_thirteen_ipp_of_land_makes_a_major(capital, factory):
    bench = conquest(["beiping", "hopeh", "kwangtung"]).until(decision="china-capital")
    bench.pick(capital)
    assert "kmt" in bench.war.relations.majors
    assert bench.state.capitals["kmt"] == capital
    assert factory in [each.kind for each in bench.war.facilities(capital)]
    bench.until(turn="kmt", decision="buy")
    assert "fighter" in on_sale(bench)
    bench.share("infantry").until(decision="place")
    assert set(bench.routes("new:kmt")) == {capital}


@pytest.mark.rule("GW-china-major")
def test_twelve_does_not():
    assert "kmt" not in conquest(["beiping", "kwangtung"]).until(turn="usa").war.relations.majors


@pytest.mark.rule("GW-china-major")
def test_rallying_warlords_do_not_make_a_major_by_accident():
    bench = Bench(turn="japan", keep_units=True)
    bench.roll(12, 12, 12, 12, 1).move("rehe", "beiping", "infantry").fight()
    bench.until(turn="kmt", phase=NON_COMBAT_MOVEMENT)
    assert income_lines(bench.war, "kmt")[0].amount == 14
    bench.until(turn="usa").until(turn="kmt").until(turn="usa")
    assert "kmt" not in bench.war.relations.majors


@pytest.mark.rule("GW-china-major", "GW-militia")
def test_chinese_militia_move_only_for_a_major():
    def militia_may_move(*majors):
        def prepare(war):
            war.set_politics(majors=(*war.state.politics.majors, *majors))

        units = {"hunan": {"kmt": "militia, infantry"}}
        bench = Bench(units, turn="kmt", phase=NON_COMBAT_MOVEMENT, prepare=prepare)
        return "kmt:militia" in bench.routes("hunan")["kweichow"].pieces

    assert militia_may_move("kmt")
    assert not militia_may_move()
