"""Japan's surrender and the Chinese civil war."""

import pytest

from maproom.games.global_war.china.truce import is_at_truce
from maproom.games.global_war.east_vs_west.far_east.civil_war import mainland
from maproom.games.global_war.east_vs_west.sequel import Sequel
from maproom.games.global_war.economy.income import income_of, land_value
from maproom.games.global_war.logistics.lenders import lending_bar, recipients
from maproom.games.global_war.politics.declarations import begin_war
from maproom.games.global_war.politics.surrender import surrender
from maproom.games.global_war.research.rolls import research_bar
from maproom.games.global_war.state import (
    COMBAT_MOVEMENT,
    NON_COMBAT_MOVEMENT,
    PLACEMENT,
    PRODUCTION,
    Facility,
)
from tests.global_war.bench import on_sale, price
from tests.global_war.east_vs_west.plain import barred, continued, declare, held, pluto, unthinkable


def tokyo_falls(units=None, owners=None, turn="usa", **setting):
    """The captor has just collected its income."""
    owners = {"tokyo": turn} | (owners or {})
    return unthinkable(units, turn=turn, phase=PLACEMENT, owners=owners, **setting)


def surrendered(units=None, owners=None, **setting):
    bench = tokyo_falls(units, owners, **setting)
    while bench.decision.id == "take-over":
        bench.share()
    return bench


def last_zone(winner, loser, units=None, **setting):
    """Pluto, with only Tibet left to take."""

    def overrun(war):
        war.state.owners |= dict.fromkeys(mainland(war), winner)
        war.state.owners |= {"tibet": loser, "formosa": loser, "hainan": loser}

    units = {"sikang": {winner: "mountain-infantry"}} | (units or {})
    return pluto(units, turn=winner, prepare=overrun, **setting)


def won(winner, loser, units=None):
    return last_zone(winner, loser, units).move("sikang", "tibet").fight()


@pytest.mark.rule("EVW-8.1a")
@pytest.mark.parametrize("captor", ["anzac", "ussr"])
def test_japan_surrenders_in_the_captors_turn_and_the_usa_occupies_it(captor):
    bench = surrendered({"tokyo": {captor: "infantry"}}, turn=captor)
    war = bench.war
    assert "japan" in war.relations.gone
    assert war.owns("usa", "tokyo", "honshu", "kyushu", "hokkaido", "korea", "caroline-islands")
    assert (war.owner("british-malaya"), war.owner("cochinchina")) == ("fec", "france")
    assert not war.hostile("tokyo", "usa")
    assert len(list(war.state.units_of(captor))) == 1


@pytest.mark.rule("EVW-8.1a")
def test_a_surrender_before_1945_is_settled_when_the_continuation_opens():
    bench = continued("fight-on", before=lambda war: surrender(war, "japan", "usa"))
    assert (bench.war.owner("tokyo"), bench.war.owner("eastern-manchuria")) == ("usa", "ccp")
    assert bench.war.relations.at_war("kmt", "ccp")


@pytest.mark.rule("EVW-8.1b")
@pytest.mark.rule("EVW-8.1.6a")
@pytest.mark.rule("EVW-8.1.7")
def test_the_usa_buys_what_it_likes_at_home_out_of_its_new_income_and_the_rest_go():
    units = {"honshu": {"japan": "4 infantry, 10 artillery"}, "p15": {"japan": "battleship"}}
    units["p50"] = {"japan": "5 destroyer"}
    bench = tokyo_falls(units, cash={"usa": 0})
    income = bench.state.cash["usa"]
    assert income == income_of(bench.war, "usa")
    assert on_sale(bench) == {"honshu:infantry", "honshu:artillery", "p15:battleship"}
    bench.share("4 honshu:infantry, p15:battleship")
    assert bench.state.cash["usa"] == income - 12 - sum(bench.war.data.units["battleship"].cost)
    assert (bench.count("honshu", "usa"), bench.count("p15")) == (
        {"infantry": 4},
        {"battleship": 1},
    )
    assert (bench.decision.id, bench.state.active) == ("buy", ("britain",))
    assert not list(bench.state.units_of("japan"))


@pytest.mark.rule("EVW-8.1.5")
def test_half_the_troops_abroad_are_sold_in_order_from_one_pool():
    units = {"java": {"japan": "5 infantry, artillery"}, "siam": {"japan": "3 infantry"}}
    bench = tokyo_falls(units | {"nanking": {"japan": "6 infantry"}})
    assert on_sale(bench) == {"java:infantry", "siam:infantry"}
    assert bench.refusal(bench.share, "5 java:infantry")
    assert bench.share("3 java:infantry").decision.title.startswith("FEC")
    assert bench.refusal(bench.share, "2 siam:infantry")
    assert bench.share().decision.title.startswith("France")
    assert bench.share("siam:infantry").decision.id == "buy"
    assert (bench.count("siam", "france"), bench.war.owner("siam")) == ({"infantry": 1}, "france")


@pytest.mark.rule("EVW-8.1.1a")
@pytest.mark.rule("EVW-8.1.2")
@pytest.mark.rule("EVW-8.1.3")
@pytest.mark.rule("EVW-8.1.4")
def test_china_is_handed_back_with_half_japans_arms():
    units = {
        "eastern-manchuria": {"japan": "5 infantry, 3 artillery"},
        "formosa": {"japan": "infantry, 2 artillery"},
        "nanking": {"japan": "6 infantry"},
    }
    bench = surrendered(units, held(japan="shensi"))
    assert bench.count("eastern-manchuria", "ccp") == {"infantry": 2, "artillery": 1}
    assert bench.count("western-manchuria", "ccp") == {"infantry": 1}
    assert bench.count("formosa", "kmt") == {"infantry": 1, "artillery": 1}
    assert bench.count("rehe", "kmt") == bench.count("korea", "usa") == {"infantry": 1}
    assert (bench.war.owner("nanking"), bench.count("nanking")) == ("kmt", {})
    assert bench.war.owns("ccp", "shensi", "eastern-manchuria")


@pytest.mark.rule("EVW-8.1.1b")
@pytest.mark.rule("EVW-8.1.1c")
@pytest.mark.rule("EVW-8.1.3")
def test_the_ussr_arms_the_ccp_shares_korea_and_must_leave_manchuria():
    units = {"eastern-manchuria": {"ussr": "2 infantry"}, "korea": {"ussr": "infantry"}}
    bench = surrendered(units, held(ussr="northern-manchuria korea", ccp="eastern-manchuria"))
    for zone in "northern-manchuria", "eastern-manchuria":
        assert (bench.war.owner(zone), bench.count(zone, "ccp")) == ("ccp", {"infantry": 3})
    assert (bench.state.coholders, bench.count("korea")) == ({"korea": ("usa",)}, {"infantry": 2})
    bench.until(NON_COMBAT_MOVEMENT, "ussr").move("eastern-manchuria", "amur", "infantry")
    assert barred(bench, "ussr", "kmt") == "EVW-8.1.1c"
    assert bench.until(turn="fec").count("eastern-manchuria", "ussr") == {}
    assert bench.count("amur") == {"infantry": 1}


@pytest.mark.rule("EVW-8.1.6b")
def test_facilities_keep_their_damage():
    factory = Facility(9999, "medium-factory", "japan", damage=7)
    bench = surrendered(prepare=lambda war: war.refit("honshu", None, factory))
    assert factory in bench.war.facilities("honshu")


@pytest.mark.rule("EVW-8.1.8")
def test_those_who_are_not_shipped_out_in_their_next_turn_are_removed():
    units = {"formosa": {"usa": "3 infantry"}, "p32": {"usa": "transport"}}
    bench = surrendered(units, held(usa="formosa"))
    bench.until(NON_COMBAT_MOVEMENT, "usa").move("formosa", "p32", "2 infantry")
    assert bench.count("formosa", "usa") == {"infantry": 1}
    assert bench.until(turn="britain").count("formosa", "usa") == {}
    assert bench.count("p32")["infantry"] == 2


@pytest.mark.rule("EVW-3.2.4")
def test_the_ccp_may_attack_allies_who_are_still_in_china():
    units = {"yunnan": {"usa": "fighter"}, "kweichow": {"ccp": "infantry"}}
    bench = surrendered(units, held(ccp="kweichow")).until(COMBAT_MOVEMENT, "ccp")
    bench.move("kweichow", "yunnan", "infantry").roll(1, 12).fight()
    assert bench.count("yunnan") == {"infantry": 1}
    assert not bench.war.relations.at_war("ccp", "usa")


@pytest.mark.rule("EVW-8.2a")
def test_the_surrender_ends_the_chinese_truce():
    assert is_at_truce(unthinkable().war)
    assert surrendered().war.relations.at_war("kmt", "ccp")


@pytest.mark.rule("EVW-8.2.1")
@pytest.mark.rule("EVW-8.2.5")
def test_china_and_the_world_leave_each_other_alone():
    bench = pluto({"kwangtung": {"ccp": "infantry"}}, turn="ccp", owners=held(ccp="kwangtung"))
    assert bench.refusal(bench.move, "kwangtung", "hong-kong").rule == "EVW-8.2.1"
    assert barred(bench, "ccp", "france") == "EVW-8.2.1"
    bench = pluto({"hong-kong": {"fec": "infantry"}}, turn="fec", owners=held(ccp="kwangtung"))
    assert bench.refusal(bench.move, "hong-kong", "kwangtung").rule == "EVW-8.2.5"
    bench = pluto({"burma": {"fec": "fighter"}}, turn="fec", phase=NON_COMBAT_MOVEMENT)
    assert bench.refusal(bench.move, "burma", "kweichow").rule == "EVW-8.2.5"


@pytest.mark.rule("EVW-8.2.3")
@pytest.mark.parametrize(("sender", "faction"), [("usa", "kmt"), ("ussr", "ccp")])
def test_no_patron_helps_once_japan_has_surrendered(sender, faction):
    assert faction in recipients(unthinkable().war, sender)
    units = {"chita": {"ussr": "air-transport"}, "western-manchuria": {"ccp": "militia"}}
    bench = pluto(units, turn=sender, phase=PRODUCTION)
    assert bench.refusal(bench.pick, faction, "lend-lease")
    begin_war(bench.war, faction, "italy" if faction == "ccp" else "ussr")
    assert lending_bar(bench.war, sender, faction).rule == "EVW-8.2.3"
    assert "arms-flight" not in pluto(units, phase=NON_COMBAT_MOVEMENT).optional()


@pytest.mark.rule("EVW-8.2.2")
@pytest.mark.rule("EVW-8.2.9")
def test_the_whole_mainland_wins_china_and_lifts_the_ban_on_research():
    bench = last_zone("ccp", "kmt")
    assert research_bar(bench.war, "ccp").rule == "EVW-8.2.9"
    assert bench.end().until(turn="fec").state.read(Sequel).china == ""
    bench = won("ccp", "kmt", {"formosa": {"kmt": "4 infantry"}})
    assert (bench.state.read(Sequel).china, research_bar(bench.war, "ccp")) == ("ccp", None)


@pytest.mark.rule("EVW-2.3")
def test_even_a_major_kmt_is_asked_for_no_research_in_pluto():
    def promote(war):
        war.set_politics(majors=(*war.state.politics.majors, "kmt"))

    setting = {"facilities": {"nanking": ["major-factory"]}, "prepare": promote}
    assert pluto(turn="kmt", phase=PRODUCTION, research=True, **setting).decision.id == "buy"


@pytest.mark.rule("EVW-2.2.4b")
def test_north_korea_passes_to_a_victorious_ccp():
    before = land_value(last_zone("ccp", "kmt").war, "ccp")
    bench = won("ccp", "kmt", {"korea": {"ussr": "2 infantry", "usa": "infantry"}})
    assert bench.count("korea", "ccp") == {"infantry": 2}
    assert land_value(bench.war, "ccp") == before + 1
    bench = last_zone("ccp", "kmt")
    bench.state.tray["ccp"] = {"infantry": 1}
    bench.move("sikang", "tibet").until(decision="place").place("korea", "infantry")
    assert bench.count("korea", "ccp") == {"infantry": 1}


@pytest.mark.rule("EVW-8.2.8")
@pytest.mark.parametrize(
    ("winner", "loser", "foe", "friend"),
    [("kmt", "ccp", "ussr", "britain"), ("ccp", "kmt", "usa", "ussr")],
)
def test_the_winner_may_join_the_world_war(winner, loser, foe, friend):
    bench = won(winner, loser).until(decision="buy")
    assert barred(bench, winner, friend) == "GW-aligned"
    assert barred(bench, loser, "ussr" if loser == "kmt" else "usa") == "EVW-8.2.1"
    assert declare(bench, winner, foe).war.relations.at_war(winner, foe)


@pytest.mark.rule("EVW-2.6.2")
@pytest.mark.rule("EVW-8.2.4a")
@pytest.mark.parametrize("major", [False, True])
def test_no_factory_is_built_or_enlarged_but_one_can_be_captured(major):
    def promote(war):
        war.set_politics(majors=(*war.state.politics.majors, *["kmt"] * major))

    bench = pluto(turn="kmt", phase=PRODUCTION, prepare=promote)
    assert "infantry" in on_sale(bench)
    assert not any("factory" in product for product in on_sale(bench))
    bench = pluto({"eastern-manchuria": {"ccp": "infantry"}}, turn="ccp")
    bench.move("eastern-manchuria", "rehe").until(turn="fec")
    assert bench.war.owner("rehe") == "ccp"
    assert bench.war.working("rehe", "factory")


@pytest.mark.rule("EVW-8.2.4b")
def test_a_factory_opens_the_patrons_list():
    setting = {"turn": "ccp", "phase": PRODUCTION, "cash": {"ccp": 10}}
    assert on_sale(pluto(**setting)).isdisjoint({"fighter", "artillery"})
    bench = pluto(owners=held(ccp="rehe"), **setting)
    assert price(bench, "fighter") == price(pluto(phase=PRODUCTION), "fighter")
    assert bench.share("fighter").until(decision="place").place("rehe").count("rehe") == {
        "fighter": 1
    }


@pytest.mark.rule("EVW-8.2.6")
@pytest.mark.parametrize(
    ("captor", "origin", "to", "heir"),
    [("fec", "suiyuan", "hopeh", "kmt"), ("ussr", "amur", "northern-manchuria", "ccp")],
)
def test_china_taken_from_japan_goes_to_the_captors_protege(captor, origin, to, heir):
    units = {origin: {captor: "infantry"}}
    bench = unthinkable(units, turn=captor, prepare=lambda war: begin_war(war, "ussr", "japan"))
    before = [land_value(bench.war, nation) for nation in (captor, heir)]
    war = bench.move(origin, to).fight().war
    assert [land_value(war, captor), land_value(war, heir) - 1] == before
