import pytest

from maproom.games.global_war.china.dadao import found_dadao
from maproom.games.global_war.china.factions import CivilWar, warlords
from maproom.games.global_war.politics.declarations import declare_war
from maproom.games.global_war.politics.neutrals import align
from maproom.games.global_war.state import NON_COMBAT_MOVEMENT, PRODUCTION
from tests.global_war.bench import Bench

ARMIES = {
    "shensi": {"ccp": "infantry"},
    "nanking": {"kmt": "infantry"},
    "rehe": {"japan": "2 infantry"},
    "suiyuan": {"suiyuan": "2 militia"},
}


def courting(units=ARMIES, **more):
    bench = Bench(units, turn="ccp", phase=PRODUCTION, cash={"ccp": 5}, **more)
    return bench.until(decision="influence")


def bids(decision):
    return {option.id: option.detail.split(".")[0] for option in decision.form.options}


def dadao_in(warlord):
    return lambda war: (found_dadao(war), align(war, warlord, "dadao"))


@pytest.mark.rule("GW-china-influence")
def test_the_chance_is_the_zones_adjacent_and_money_may_double_it():
    offered = bids(courting(owners={"hopeh": "ccp"}).decision)
    assert {id: chance for id, chance in offered.items() if id.startswith(("sui", "tsi"))} == {
        "suiyuan:0": "2 in 12",
        "suiyuan:1": "3 in 12",
        "suiyuan:2": "4 in 12",
        "tsinghai:0": "1 in 12",
        "tsinghai:1": "2 in 12",
    }
    assert "zhili:0" not in offered, "Hopeh has no garrison"


@pytest.mark.rule("GW-china-influence")
@pytest.mark.parametrize(("face", "owner"), [(2, "ccp"), (3, "suiyuan"), (12, "kmt")])
def test_influence_takes_a_warlord_whole_or_backfires(face, owner):
    bench = courting().roll(face).pick("suiyuan:1")
    assert bench.war.owner("suiyuan") == owner
    assert bench.count("suiyuan", owner) == {"militia": 2}
    assert bench.decision.id != "influence"
    assert bench.until(turn="ussr").state.cash["ccp"] == 5 - 1 + 2 + (owner == "ccp")


@pytest.mark.rule("GW-china-influence")
def test_a_garrison_that_came_this_turn_lends_no_influence():
    bench = Bench(ARMIES, turn="ccp", phase=PRODUCTION, owners={"szechwan": "ccp"})
    bench.until(phase=NON_COMBAT_MOVEMENT).move("shensi", "szechwan").until(phase="Placement")
    assert bench.decision.id != "influence"


@pytest.mark.rule("GW-dadao")
def test_japan_wins_warlords_for_the_dadao():
    bench = Bench(ARMIES, turn="japan", phase=PRODUCTION).until(decision="place")
    bench.roll(1).pick("suiyuan:0", "influence")
    assert bench.war.owner("suiyuan") == "dadao"
    assert bench.war.relations.patrons["dadao"] == "japan"
    assert "influence" not in bench.optional("japan")


@pytest.mark.rule("GW-dadao", "GW-dadao-passage")
def test_the_dadao_open_their_land_and_then_join_japan():
    def at_war_with(*foes):
        def prepare(war):
            dadao_in("suiyuan")(war)
            for foe in foes:
                declare_war(war, "japan", foe)

        return Bench(ARMIES, turn="japan", phase=NON_COMBAT_MOVEMENT, prepare=prepare)

    assert "suiyuan" not in at_war_with().routes("rehe")
    assert "suiyuan" in at_war_with("kmt").routes("rehe")
    assert at_war_with("france").war.owner("suiyuan") == "dadao"
    assert at_war_with("kmt", "france").war.owner("suiyuan") == "japan"


@pytest.mark.rule("GW-dadao")
def test_an_outsider_drives_the_dadao_into_japan():
    def prepare(war):
        dadao_in("suiyuan")(war)
        war.state.peace_income.pop("ussr")

    units = {"kerulen": {"ussr": "infantry"}, **ARMIES}
    bench = Bench(units, turn="ussr", owners={"kerulen": "ussr"}, prepare=prepare)
    bench.move("kerulen", "suiyuan")
    assert bench.count("suiyuan", "japan") == {"militia": 2}
    assert bench.war.relations.at_war("ussr", "japan")


@pytest.mark.rule("GW-warlords")
def test_a_warlord_attacked_by_the_ccp_joins_the_kmt():
    bench = Bench(ARMIES, turn="ccp").move("shensi", "hopeh")
    assert bench.war.owner("beiping") == "kmt"
    assert bench.fight().war.owner("hopeh") == "ccp"
    assert len(warlords(bench.war)) == 7


@pytest.mark.rule("GW-warlords")
def test_the_kmt_attacks_warlords_only_after_destroying_the_ccp():
    units = {"shantung": {"kmt": "infantry"}, "beiping": {"zhili": "infantry"}}
    bench = Bench(units | ARMIES, turn="kmt")
    assert bench.refusal(bench.move, "shantung", "hopeh").rule == "GW-warlords"
    won = Bench(
        units, turn="kmt", prepare=lambda w: setattr(w.state.edit(CivilWar), "winner", "kmt")
    )
    assert won.move("shantung", "hopeh").count("beiping", "ccp") == {"infantry": 1}
    assert won.fight().cited("GW-china-civil-war") == ["The Chinese civil war flares up again."]


@pytest.mark.rule("GW-warlords")
def test_the_allies_never_attack_a_warlord():
    units = {"hong-kong": {"fec": "infantry"}}
    bench = Bench(units, turn="britain", prepare=lambda war: war.state.peace_income.clear())
    assert bench.refusal(bench.move, "hong-kong", "kwangtung").rule == "GW-warlords"


@pytest.mark.rule("GW-china-invasion")
def test_invasion_is_war_with_all_china_and_every_warlord_takes_a_side():
    bench = Bench(ARMIES, turn="japan", dice=[7, 6, 7]).move("rehe", "beiping", "infantry")
    assert {"kmt", "ccp"} <= bench.war.relations.enemies("japan")
    war = bench.fight().war
    assert not warlords(war)
    assert [war.owner(zone) for zone in ("hopeh", "suiyuan", "tsinghai", "yunnan", "beiping")] == [
        *("kmt", "ccp", "kmt", "kmt", "japan")
    ]
    assert sum("must take a side" in text for text in bench.cited("GW-china-invasion")) == 3


@pytest.mark.rule("GW-china-invasion")
@pytest.mark.parametrize(("face", "side"), [(5, "ccp"), (6, "kmt"), (10, "kmt"), (11, "dadao")])
def test_a_warlord_between_the_ccp_and_the_dadao(face, side):
    bench = Bench(ARMIES, turn="japan", prepare=dadao_in("sinkiang"), dice=[12, 12, face])
    assert bench.move("rehe", "beiping").fight().war.owner("tsinghai") == side


@pytest.mark.rule("GW-warlords")
def test_a_warlord_attacked_by_the_dadao_joins_the_kmt():
    units = {**ARMIES, "suiyuan": {"suiyuan": "infantry"}}
    bench = Bench(units, turn="japan", prepare=dadao_in("suiyuan")).move("suiyuan", "hopeh").fight()
    assert (bench.war.owner("hopeh"), bench.war.owner("beiping")) == ("dadao", "kmt")
    assert not bench.war.relations.enemies("japan")
