"""Set-up, elite armies, the Long March, the warlords and opium."""

from functools import partial

import pytest

from maproom.engine.errors import InputError
from maproom.games import catalog
from maproom.games.global_war.calendar import january, july
from maproom.games.global_war.china.dadao import found_dadao
from maproom.games.global_war.china.factions import warlords
from maproom.games.global_war.china_at_war.elites import Promotions
from maproom.games.global_war.economy.income import income_lines
from maproom.games.global_war.politics.neutrals import align
from maproom.games.global_war.state import PLACEMENT, PRODUCTION
from tests.global_war import bench as base

Bench = partial(base.Bench, expansions=["china-at-war"])
rule = pytest.mark.rule
OTHER = {"kmt": "ccp", "ccp": "kmt"}


@rule("CAW-0")
def test_it_goes_only_with_a_1936_start():
    assert catalog.choose_setup("global-war-1936", ["china-at-war"]).expansions == ("china-at-war",)
    assert catalog.choose_setup("china-1936").expansions == ("china-at-war",)
    with pytest.raises(InputError, match="china-at-war"):
        catalog.choose_setup("global-war-1939", ["china-at-war"])


@rule("CAW-1.0")
def test_sinkiang_gets_a_militia():
    assert base.Bench(keep_units=True).count("sinkiang") == {"infantry": 2}
    assert Bench(keep_units=True).count("sinkiang") == {"infantry": 2, "militia": 1}


def civil_battle(attacker, attack, defence, dice, promoted=None, **more):
    """An attack from Szechwan on Shensi."""
    units = {"szechwan": {attacker: attack}, "shensi": {OTHER[attacker]: defence}}
    owners = {"szechwan": attacker, "shensi": OTHER[attacker]} | more.pop("owners", {})
    bench = Bench(
        units,
        turn=attacker,
        owners=owners,
        dice=dice,
        prepare=lambda war: war.state.edit(Promotions).made.update(promoted or {}),
        **more,
    )
    return bench.move("szechwan", "shensi").end()


@rule("CAW-2.1a")
def test_a_kmt_conquest_makes_one_elite_even_unopposed():
    bench = civil_battle("kmt", "3 infantry", "", [1, 1, 1]).until(decision="elite")
    assert bench.state.cash["kmt"] == 6
    assert bench.pick("promote").count("shensi") == {"infantry": 2, "elite-infantry": 1}
    declined = civil_battle("kmt", "3 infantry", "", [1, 1, 1]).until(decision="elite").pick("wait")
    assert declined.count("shensi") == {"infantry": 3}


@rule("CAW-2.1a")
def test_a_kmt_defence_makes_none():
    bench = civil_battle("ccp", "infantry", "infantry", [12, 1]).fight()
    assert bench.count("shensi") == {"infantry": 1}


@rule("CAW-3.1a")
def test_the_ccp_needs_a_fought_win_in_attack_or_defence():
    held = civil_battle("kmt", "infantry", "2 infantry", [9, 1, 1]).fight()
    assert held.count("shensi") == {"infantry": 1, "elite-infantry": 1}
    taken = civil_battle("ccp", "infantry", "militia", [1, 12]).fight()
    assert taken.count("shensi") == {"elite-infantry": 1}
    assert civil_battle("ccp", "infantry", "", []).fight().count("shensi") == {"infantry": 1}


@rule("CAW-2.1b", "CAW-3.1c")
@pytest.mark.parametrize(("nation", "limit"), [("kmt", 5), ("ccp", 2)])
def test_markers_run_out_although_no_elite_is_left(nation, limit):
    for promoted, kind in (limit - 1, "elite-infantry"), (limit, "infantry"):
        bench = civil_battle(nation, "infantry", "militia", [1, 12], {nation: promoted}).fight()
        assert bench.count("shensi") == {kind: 1}
        assert bench.state.read(Promotions).made == {nation: limit}


@rule("CAW-2.1c", "CAW-3.1d")
@pytest.mark.parametrize("nation", ["kmt", "ccp"])
def test_elites_attack_at_3_defend_at_5_move_1_and_are_not_sold(nation):
    units = {"beiping": {nation: "elite-infantry"}, "hopeh": {OTHER[nation]: "elite-infantry"}}
    owners = {"beiping": nation, "hopeh": OTHER[nation]}
    bench = Bench(units, turn=nation, phase=PRODUCTION, owners=owners, cash={nation: 9})
    bench.refusal(bench.share, "elite-infantry")
    assert all(len(route.path) == 2 for route in bench.share().routes("beiping").values())
    bench.roll(4, 6, 3, 5).move("beiping", "hopeh").fight()
    assert bench.fired(nation)[:2] == [("Elite infantry", 3, 1)] * 2
    assert bench.fired(OTHER[nation]) == [("Elite infantry", 5, 1)] * 2
    assert bench.count("hopeh") == {}


@rule("CAW-3.1b")
@pytest.mark.parametrize(("units", "extra"), [("infantry", 0), ("2 elite-infantry", 1)])
def test_any_elite_gives_one_more_recruitment_roll(units, extra):
    bench = Bench({"shensi": {"ccp": units}}, turn="ccp", phase=PLACEMENT)
    assert len(bench.cited("GW-china-recruit")) == 1
    assert len(bench.cited("CAW-3.1b")) == extra


def march_is_open(dice):
    return civil_battle("kmt", "2 infantry", "3 infantry", dice, owners={"hopeh": "ccp"})


@rule("CAW-3.2a")
def test_survivors_march_away_without_firing():
    bench = march_is_open([1, 9]).until(decision="long-march").pick("hopeh")
    bench.refusal(bench.share, "3 ccp:infantry")
    bench.go_on().fight()
    assert bench.count("hopeh") == {"infantry": 2}
    assert bench.fired("ccp") == [("Infantry", 4, 1)], "only the casualty fires"
    assert bench.war.owner("shensi") == "kmt"


@rule("CAW-3.2a")
def test_those_who_stay_fire_and_get_no_second_chance():
    bench = march_is_open([9, 9]).until(decision="long-march").pick("hopeh").share("ccp:infantry")
    assert bench.fired("ccp") == [("Infantry", 4, 2)]
    assert bench.fired("kmt") == [("Infantry", 1, 2)], "one volley, into mountains"
    assert bench.roll(9, 9).pick("fight").decision.id == "press-on"


@rule("CAW-3.2b")
def test_no_march_without_a_ccp_neighbour():
    assert civil_battle("kmt", "infantry", "infantry", [9, 9]).decision.id == "press-on"


@rule("CAW-3.2c")
def test_no_march_from_japan():
    units = {"hopeh": {"japan": "infantry"}, "shensi": {"ccp": "infantry"}}
    owners = {"hopeh": "japan", "szechwan": "ccp"}
    bench = Bench(units, turn="japan", owners=owners, wars=[("japan", "ccp")])
    assert bench.move("hopeh", "shensi").end().decision.id == "press-on"


def intervention(date=None, dice=(), **more):
    units = {"turkestan": {"ussr": "infantry"}, "sinkiang": {"sinkiang": "militia"}}
    return Bench(units, turn="ussr", date=date or july(1937), dice=dice, **more)


@rule("CAW-4.4a")
def test_the_ussr_may_intervene_from_july_1937():
    early = intervention(january(1937))
    assert early.refusal(early.move, "turkestan", "sinkiang").rule == "CAW-4.4a"
    assert intervention().routes("turkestan")["sinkiang"].attack


@rule("CAW-4.4b")
def test_a_soviet_win_makes_sinkiang_a_controlled_minor_and_stirs_nobody_else():
    war = intervention(dice=[1, 12]).move("turkestan", "sinkiang").until(turn="japan").war
    assert (war.owner("sinkiang"), war.relations.patrons["sinkiang"]) == ("sinkiang", "ussr")
    assert not war.relations.enemies("ussr")
    assert len(warlords(war)) == 7


@rule("CAW-4.4c")
@pytest.mark.parametrize("dice", [[12, 12], [12, 1]])
def test_a_soviet_retreat_or_defeat_gives_the_kmt_both(dice):
    bench = intervention(dice=dice).move("turkestan", "sinkiang").end()
    if bench.decision.id == "press-on":
        bench.pick("turkestan")
    assert bench.war.owns("kmt", "sinkiang", "tsinghai")
    assert not bench.war.relations.enemies("ussr")


@rule("CAW-4.4d")
def test_no_intervention_once_sinkiang_is_with_the_kmt():
    bench = intervention(january(1938), prepare=lambda war: align(war, "sinkiang", "kmt"))
    assert bench.refusal(bench.move, "turkestan", "sinkiang").rule == "CAW-4.4d"


def invasion(dice, **more):
    bench = Bench({"rehe": {"japan": "infantry"}}, turn="japan", dice=dice, **more)
    return bench.move("rehe", "beiping").fight()


@rule("CAW-5.0a")
def test_only_an_outsider_makes_the_warlords_choose():
    assert not warlords(invasion([]).war)
    assert len(warlords(civil_battle("kmt", "infantry", "militia", [1]).fight().war)) == 8


@rule("CAW-5.0b", "CAW-5.0c")
def test_the_ccps_neighbours_roll_and_the_rest_join_the_kmt():
    bench = invasion([7, 6, 7])
    assert [bench.war.owner(z) for z in ("hopeh", "suiyuan", "tsinghai")] == ["kmt", "ccp", "kmt"]
    assert bench.war.owns("kmt", "kwangtung", "yunnan", "sikang", "sinkiang", "tibet")
    assert not any(event.rolls for event in bench.events if event.rule == "CAW-5.0c")
    assert len(bench.cited("CAW-5.0c")) == 5


@rule("CAW-5.0a")
def test_none_joins_the_dadao():
    def prepare(war):
        found_dadao(war)
        align(war, "yunnan", "dadao")

    assert invasion([], then=1, prepare=prepare).war.owns("kmt", "sikang", "kwangtung")


@rule("CAW-6.0a")
def test_three_zones_have_opium():
    bench = Bench()
    zones = bench.table.game.scene(bench.state, None).zones
    marked = {id for id, zone in zones.items() if any(m.icon == "opium" for m in zone.markers)}
    assert marked == {"afghanistan", "szechwan", "cochinchina"}


@rule("CAW-6.0b")
@pytest.mark.parametrize(("nation", "bonus"), [("kmt", 2), ("ccp", 2), ("ussr", 2), ("japan", 0)])
def test_opium_pays_three_nations_by_the_zone(nation, bonus):
    war = Bench(owners={"szechwan": nation, "cochinchina": nation}).war
    assert (
        sum(each.amount for each in income_lines(war, nation) if each.rule == "CAW-6.0b") == bonus
    )
