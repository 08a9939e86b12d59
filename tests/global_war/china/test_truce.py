import pytest

from maproom.games.global_war.china.truce import is_at_truce
from maproom.games.global_war.state import COMBAT_MOVEMENT, NON_COMBAT_MOVEMENT
from tests.global_war.bench import Bench

pytestmark = pytest.mark.rule("GW-china-truce")

ARMIES = {
    "shensi": {"ccp": "infantry"},
    "szechwan": {"kmt": "infantry"},
    "rehe": {"japan": "2 infantry"},
}


def invaded():
    return Bench(ARMIES, turn="japan").move("rehe", "beiping").fight()


def at_truce(units, **more):
    return Bench(units, scenario="global-war-1939", **more)


def test_a_truce_needs_an_invasion_and_both_parties():
    assert "offer-truce" not in Bench(ARMIES).optional("kmt")
    refused = invaded().pick("offer", "offer-truce", "kmt").reply("ccp", accept=False)
    assert refused.war.relations.at_war("kmt", "ccp")
    assert "offer-truce" not in refused.optional("kmt")
    agreed = invaded().pick("offer", "offer-truce", "kmt").reply("ccp")
    assert not agreed.war.relations.at_war("kmt", "ccp")


def test_the_chance_passes_with_the_next_round():
    bench = invaded().until(turn="germany")
    assert "offer-truce" in bench.optional("ccp")
    assert "offer-truce" not in bench.until(turn="usa").until(turn="germany").optional("ccp")


def test_a_truce_accepted_during_a_battle_waits_for_its_end():
    bench = invaded().until(turn="kmt", phase=COMBAT_MOVEMENT)
    bench.pick("offer", "offer-truce", "kmt").roll(9, 9).move("szechwan", "shensi")
    bench.until(decision="press-on")
    assert not is_at_truce(bench.reply("ccp").war)
    assert is_at_truce(bench.fight().war)


def test_1939_starts_at_truce_with_shared_zones():
    bench = at_truce(ARMIES, turn="kmt", phase=NON_COMBAT_MOVEMENT).move("szechwan", "shensi")
    assert bench.count("shensi") == {"infantry": 2}
    assert bench.war.owner("shensi") == "ccp"


def test_they_defend_together():
    units = {"shensi": {"ccp": "infantry", "kmt": "infantry"}, "hopeh": {"japan": "infantry"}}
    bench = at_truce(units, turn="japan").roll(12, 1, 1).move("hopeh", "shensi").fight()
    assert bench.fired("ccp") == bench.fired("kmt") == [("Infantry", 4, 1)]


def test_whoever_retakes_a_zone_keeps_it():
    units = {"hopeh": {"ccp": "infantry"}}
    bench = at_truce(units, turn="ccp", owners={"hopeh": "ccp"}).move("hopeh", "shantung")
    assert bench.fight().war.owner("shantung") == "ccp"


def test_once_it_is_broken_mixed_zones_fight_and_there_is_no_second():
    bench = at_truce({"hunan": {"ccp": "infantry", "kmt": "infantry"}}, turn="ccp")
    bench.pick("break", "break-truce").roll(1, 12).fight()
    assert bench.war.owner("hunan") == "ccp"
    assert bench.count("hunan", "kmt") == {}
    assert "offer-truce" not in bench.optional("kmt")


def test_it_lapses_when_one_turns_major():
    owners = dict.fromkeys(["beiping", "hopeh", "nanking"], "kmt")
    bench = at_truce({"hunan": {"kmt": "mountain-infantry"}}, turn="kmt", owners=owners, date=8)
    bench.move("hunan", "shantung").until(decision="china-capital").pick("nanking")
    assert bench.war.relations.at_war("kmt", "ccp")
