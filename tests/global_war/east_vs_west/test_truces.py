"""The three truces and the Axis split."""

import pytest

from maproom.games.global_war.calendar import january, july
from maproom.games.global_war.politics.neutrals import control
from maproom.games.global_war.politics.surrender import surrender
from maproom.games.global_war.state import COMBAT_MOVEMENT, NON_COMBAT_MOVEMENT, PRODUCTION
from tests.global_war.east_vs_west.plain import WORLD_WAR, barred, continued, declare, held

EAST, WEST, PACIFIC = "german-soviet-truce", "german-western-truce", "japanese-western-truce"
SPLIT = "axis-split"
FRANCE = "paris alsace-lorraine picardy normandy aquitaine southern-france"
BRITAIN = "london southern-england northern-england scotland northern-ireland"
TRUCE = "EVW-1.2.1a"


def sign_the_pact(war):
    war.set_politics(treaties=("japanese-soviet",))


def refused(name, nation, origin, to, kind="infantry", **setting):
    bench = continued(name, {origin: {nation: kind}}, turn=nation, **setting)
    return bench.refusal(bench.move, origin, to).rule


def attacks(name, nation, origin, to, **setting):
    bench = continued(name, {origin: {nation: "infantry"}}, turn=nation, **setting)
    return bench.move(origin, to).fight().war.owner(to) == nation


@pytest.mark.rule("EVW-1.2.1a")
def test_a_truce_cannot_be_broken_and_earlier_captures_do_not_count():
    owners = held(germany="paris moscow")
    assert refused(WEST, "britain", "normandy", "paris", owners=owners) == TRUCE
    assert barred(continued(WEST, owners=owners), "germany", "britain") == TRUCE


@pytest.mark.rule("EVW-1.2.1b")
def test_a_captured_capital_frees_both_parties_though_the_loser_moves_it():
    units = {"smolensk": {"germany": "infantry"}}
    bench = (
        continued(WEST, units, owners=held(germany="smolensk")).move("smolensk", "moscow").fight()
    )
    bench.until(turn="ussr", decision="capital").select("novosibirsk")
    assert not bench.war.relations.at_war("usa", "germany")
    assert declare(bench, "usa", "germany").war.relations.at_war("usa", "germany")


@pytest.mark.rule("EVW-1.2.2a")
@pytest.mark.rule("EVW-5.0b")
def test_the_western_truce_covers_colonies_minors_and_china_but_not_japan():
    assert refused(WEST, "italy", "tobruk", "western-egypt") == TRUCE
    belgium = {
        "before": lambda war: control(war, "belgium", "britain"),
        "wars": [*WORLD_WAR, ("germany", "belgium"), ("germany", "kmt")],
    }
    assert refused(WEST, "germany", "western-germany", "belgium", **belgium) == TRUCE
    assert not continued(WEST, **belgium).war.relations.at_war("germany", "kmt")
    owners = held(japan="dutch-new-guinea")
    assert attacks(WEST, "japan", "dutch-new-guinea", "new-guinea", owners=owners)


@pytest.mark.rule("EVW-1.2.2b")
def test_nobody_crosses_or_overflies_the_other_partys_land():
    units = {"london": {"usa": "medium-bomber"}, "normandy": {"usa": "motorized"}}
    owners = held(germany="paris picardy belgium aquitaine netherlands western-germany")
    setting = {"turn": "usa", "phase": NON_COMBAT_MOVEMENT, "owners": owners}
    assert "alsace-lorraine" in continued("fight-on", units, **setting).routes("london")
    bench = continued(WEST, units, **setting)
    assert "alsace-lorraine" not in bench.routes("london")
    assert bench.refusal(bench.move, "normandy", "paris").rule == "GW-non-combat"


@pytest.mark.rule("EVW-4.1.1")
@pytest.mark.rule("EVW-5.1.1")
@pytest.mark.rule("EVW-6.1.2")
@pytest.mark.parametrize(
    ("name", "target"), [(EAST, "britain"), (WEST, "usa"), (PACIFIC, "britain")]
)
def test_the_ussr_may_turn_on_the_west_but_need_not(name, target):
    assert declare(continued(name, turn="ussr"), "ussr", target).war.relations.at_war(
        "ussr", target
    )
    assert not continued(name, turn="ussr").until(turn="japan").war.relations.at_war("ussr", target)


@pytest.mark.rule("EVW-4.1.2")
@pytest.mark.rule("EVW-5.1.2")
@pytest.mark.parametrize(
    ("name", "one", "other"), [(EAST, "japan", "ussr"), (WEST, "ussr", "japan")]
)
def test_the_pact_costs_nothing_to_leave(name, one, other):
    bench = declare(continued(name, before=sign_the_pact, cash={one: 9}), one, other)
    assert (bench.war.relations.at_war(one, other), bench.state.cash[one]) == (True, 9)


@pytest.mark.rule("EVW-4.1.3")
def test_italy_shares_the_soviet_truce_and_the_soviet_sphere_is_no_way_round_it():
    owners = held(italy="bessarabia")
    assert refused(EAST, "italy", "bessarabia", "western-ukraine", owners=owners) == TRUCE
    assert refused(EAST, "ussr", "western-ukraine", "bessarabia", owners=owners) == TRUCE


@pytest.mark.rule("EVW-4.1.4")
def test_the_soviet_truce_ends_once_germany_has_france_and_britain():
    owners = held(germany=f"{FRANCE} {BRITAIN}")
    bench = declare(continued(EAST, owners=owners), "ussr", "germany")
    assert bench.war.relations.at_war("ussr", "germany")
    assert barred(continued(EAST, owners=owners | held(usa="rome")), "germany", "ussr") == TRUCE
    bench = continued(EAST, owners=owners | held(britain="scotland"))
    assert barred(bench, "germany", "ussr") == TRUCE


@pytest.mark.rule("EVW-4.1.5")
@pytest.mark.rule("EVW-5.1.6")
@pytest.mark.rule("EVW-6.1.3")
@pytest.mark.parametrize(
    ("name", "sender", "recipient", "kind"),
    [
        (EAST, "italy", "japan", "infantry"),
        (WEST, "germany", "japan", "artillery"),
        (PACIFIC, "japan", "italy", "infantry"),
    ],
)
def test_the_axis_still_lends_to_each_other(name, sender, recipient, kind):
    def open_the_way(war):
        way = war.state.zones_of("ussr", "poland", "austria", "czechoslovakia")
        war.state.owners |= dict.fromkeys(way, sender)

    bench = continued(name, turn=sender, phase=PRODUCTION, prepare=open_the_way)
    bench.pick(recipient, "lend-lease").pick(kind).until(
        turn="france" if sender != "italy" else "kmt"
    )
    assert kind in [unit.kind for _, unit in bench.state.units_of(recipient)]
    assert not bench.war.relations.at_war(sender, "ussr" if name == EAST else "usa")


@pytest.mark.rule("EVW-5.1.3")
def test_a_surrendered_italy_stays_occupied():
    owners = held(usa="rome")
    bench = continued(WEST, owners=owners, before=lambda war: surrender(war, "italy", "usa"))
    assert (bench.war.owner("rome"), "italy" in bench.war.powers) == ("usa", False)
    assert not continued(WEST).war.relations.at_war("italy", "usa")


@pytest.mark.rule("EVW-5.1.4")
@pytest.mark.parametrize("accept", [True, False])
def test_a_new_pact_takes_effect_whole_or_not_at_all(accept):
    units = {"northern-manchuria": {"japan": "2 infantry"}}
    wars = [*WORLD_WAR, ("japan", "ussr")]
    bench = continued(WEST, units, turn="japan", phase=PRODUCTION, wars=wars)
    bench.share("ussr:northern-manchuria, spare-the-ccp, fight-the-west", "new-pact")
    war = bench.reply("ussr", accept).war
    effects = {
        "japanese-soviet" in war.state.politics.treaties,
        war.owner("northern-manchuria") == "ussr",
        not war.state.at("northern-manchuria"),
        not war.relations.at_war("japan", "ussr"),
        not war.relations.at_war("japan", "ccp"),
        war.relations.at_war("ussr", "usa"),
    }
    assert effects == {accept}
    assert len(list(war.state.units_of("japan"))) == 2


@pytest.mark.rule("EVW-5.1.5")
@pytest.mark.parametrize("beaten", ["japan", "ussr"])
def test_a_surrender_ends_the_western_truce(beaten):
    bench = continued(WEST, prepare=lambda war: surrender(war, beaten, "usa"))
    assert declare(bench, "usa", "germany").war.relations.at_war("usa", "germany")


@pytest.mark.rule("EVW-5.1.7")
@pytest.mark.rule("EVW-6.1.4")
@pytest.mark.parametrize(
    ("name", "nation", "origin", "to", "rule"),
    [
        (WEST, "germany", "suriname", "amazonas", "EVW-5.1.7"),
        (PACIFIC, "japan", "central-america", "eastern-mexico", "EVW-6.1.4"),
    ],
)
def test_the_monroe_doctrine_binds_those_at_truce(name, nation, origin, to, rule):
    assert refused(name, nation, origin, to, owners={origin: nation}) == rule


@pytest.mark.rule("EVW-5.1.7")
def test_a_fleet_cannot_break_the_truce_by_entering_american_waters():
    bench = continued(WEST, {"a32": {"germany": "destroyer"}}, phase=NON_COMBAT_MOVEMENT)
    routes = bench.routes("a32")
    assert routes
    assert "a31" not in routes
    assert not any(route.confirm for route in routes.values())


@pytest.mark.rule("EVW-6.0b")
def test_japans_truce_leaves_out_china_and_europe():
    assert refused(PACIFIC, "japan", "siam", "burma", owners=held(japan="siam")) == TRUCE
    assert attacks(PACIFIC, "japan", "hopeh", "shantung", owners=held(japan="hopeh"))
    assert continued(PACIFIC).war.relations.at_war("germany", "britain")


@pytest.mark.rule("EVW-6.1.1")
@pytest.mark.rule("EVW-7.1.2")
@pytest.mark.parametrize(
    ("name", "date", "at_war"),
    [(PACIFIC, july(1945), True), (SPLIT, july(1945), False), (SPLIT, january(1946), True)],
)
def test_japan_must_fight_the_ussr_and_pays_nothing(name, date, at_war):
    bench = continued(name, turn="japan", phase=PRODUCTION, date=date, before=sign_the_pact)
    cash = bench.state.cash["japan"]
    bench.share().until(turn="britain")
    assert bench.war.relations.at_war("japan", "ussr") == at_war
    income = sum(
        int(text.split()[2]) for text in bench.cited("GW-income") if text.startswith("Japan")
    )
    assert bench.state.cash["japan"] == cash + income


@pytest.mark.rule("EVW-7.1.1")
def test_the_axis_is_at_war_with_itself():
    bench = continued(SPLIT, {"chita": {"germany": "infantry"}}, owners=held(germany="chita"))
    assert bench.state.phase == COMBAT_MOVEMENT
    assert not bench.routes("chita")["western-manchuria"].confirm
    assert (
        bench.move("chita", "western-manchuria").fight().war.owner("western-manchuria") == "germany"
    )
    assert bench.war.relations.at_war("italy", "japan")


@pytest.mark.rule("EVW-7.1.3")
@pytest.mark.parametrize(("one", "other"), [("usa", "ussr"), ("ussr", "usa")])
def test_after_the_split_east_and_west_may_fight(one, other):
    assert declare(continued(SPLIT), one, other).war.relations.at_war(one, other)
    assert barred(continued(WEST), "usa", "ussr") == "GW-cause"
