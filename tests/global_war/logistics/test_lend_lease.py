import pytest

from maproom.games.global_war.economy.income import income_of
from maproom.games.global_war.logistics.delivery import delivery_paths
from maproom.games.global_war.logistics.lend_lease import Loans
from maproom.games.global_war.logistics.lenders import recipients
from maproom.games.global_war.state import PLACEMENT, PRODUCTION, Facility
from tests.global_war.bench import Bench

NATIONALISTS, REPUBLICANS, GALICIA = "nationalist-spain", "republican-spain", "galicia-and-leon"
EUROPE_AT_WAR = [("germany", "britain")]


def income(**levels):
    return lambda war: war.state.peace_income.update(levels)


def lend(bench, recipient, item):
    return bench.pick(recipient, "lend-lease").pick(item)


def to_spain(units=None, item="infantry", **named):
    return lend(Bench(units, phase=PRODUCTION, **named), NATIONALISTS, item)


def american(units=None, level=20, wars=EUROPE_AT_WAR, **named):
    named.setdefault("prepare", income(usa=level))
    return Bench(units, turn="usa", phase=PRODUCTION, wars=wars, cash={"usa": 30}, **named)


def offered(bench):
    return {option.id for option in bench.decision.form.options}


def room(bench):
    return next(x.most for x in bench.decision.form.limits if x.label == "Factory output")


@pytest.mark.rule("GW-lend-lease")
def test_a_unit_is_paid_for_takes_output_and_arrives_in_placement():
    bench = to_spain()
    assert bench.state.cash["germany"] == 17
    assert room(bench) == room(Bench(phase=PRODUCTION)) - 1
    assert "lend-lease" not in bench.optional()
    assert bench.count(GALICIA) == {}
    assert bench.until(turn="ccp").count(GALICIA, NATIONALISTS)["infantry"] == 1


@pytest.mark.rule("GW-lend-lease")
def test_technology_units_are_not_lent_and_cancelling_is_free():
    bench = Bench(phase=PRODUCTION, technologies={"germany": ["jets"]})
    bench.pick(NATIONALISTS, "lend-lease")
    assert {"fighter", "airbase", "submarine"} <= offered(bench)
    assert offered(bench).isdisjoint({"jet-fighter", "minor-factory", "militia"})
    assert bench.pick("cancel").state.cash["germany"] == 20
    assert "lend-lease" in bench.optional()


@pytest.mark.rule("GW-lend-lease")
def test_ships_bases_upgrades_and_repairs():
    assert to_spain(item="submarine").until(turn="ccp").count("a28") == {"submarine": 1}
    bench = to_spain(item="submarine-base").until(turn="ccp")
    assert bench.war.working(GALICIA, "submarine-base")[0].seas == ("a28",)
    bench = to_spain({GALICIA: {NATIONALISTS: "2 militia"}}, "upgrade-to-infantry")
    assert bench.until(turn="ccp").count(GALICIA) == {"militia": 1, "infantry": 1}

    def bomb(war):
        war.state.peace_income["usa"] = 20
        war.refit("london", None, Facility(9999, "major-factory", "britain", damage=7))

    bench = lend(american(prepare=bomb), "britain", "repair:9999")
    assert bench.state.cash["usa"] == 23
    assert not any(each.damage for each in bench.until(turn="germany").war.facilities("london"))


@pytest.mark.rule("GW-lend-lease")
def test_without_a_path_or_before_it_is_built_it_waits():
    bench = Bench(turn="ussr", phase=PRODUCTION)
    lend(bench, "ccp", "infantry").until(turn="japan")
    assert [loan.item for loan in bench.state.read(Loans).waiting] == ["infantry"]
    assert "waits" in bench.cited("GW-lend-lease")[-1]
    bench = to_spain(item="airbase")
    assert bench.state.cash["germany"] == 14
    assert bench.until(turn="ccp").state.read(Loans).waiting[0].ready == 2


@pytest.mark.rule("GW-lend-lease")
def test_american_aid_stops_in_canada_or_on_the_british_coast():
    bench = lend(american(), "britain", "fighter").until(decision="deliver")
    assert {"ottawa", "southern-england"} <= offered(bench)
    assert bench.pick("southern-england").count("southern-england", "britain") == {"fighter": 1}


@pytest.mark.rule("GW-lenders")
def test_who_may_lend_in_1936():
    war = Bench().war
    assert {nation: set(recipients(war, nation)) for nation in war.powers} == {
        "germany": {NATIONALISTS},
        "italy": {NATIONALISTS},
        "ussr": {REPUBLICANS, "ccp"},
        "france": {NATIONALISTS, REPUBLICANS, "abyssinia"},
        **{nation: {NATIONALISTS, REPUBLICANS} for nation in ("britain", "fec", "anzac")},
        **{nation: set() for nation in ("japan", "usa", "kmt", "ccp")},
    }


@pytest.mark.rule("GW-lenders")
def test_who_may_lend_in_the_war():
    war = Bench(wars=[*EUROPE_AT_WAR, ("germany", "ussr")], prepare=income(usa=15)).war
    assert {"britain", "ussr"} <= set(recipients(war, "usa"))
    assert "germany" not in recipients(war, "usa")
    assert "fec" not in recipients(war, "britain")
    assert "britain" not in recipients(war, "ussr")
    assert "germany" in recipients(war, "italy")
    war.state.happened["interdicted:ussr:allies"] = 1
    assert "ussr" not in recipients(war, "usa")


@pytest.mark.rule("GW-lenders")
def test_the_usa_needs_15_except_to_answer_soviet_aid_to_the_ccp():
    war = american(level=14, wars=[("japan", "kmt")]).war
    assert recipients(war, "usa") == []
    war.state.happened["lent:ussr:ccp"] = war.state.date
    assert recipients(war, "usa") == ["kmt"]


@pytest.mark.rule("GW-lenders")
def test_one_ally_a_round_upgrades_a_spanish_militia():
    bench = Bench({GALICIA: {NATIONALISTS: "2 militia"}}, turn="britain", phase=PRODUCTION)
    bench.pick(NATIONALISTS, "lend-lease")
    assert offered(bench) == {"upgrade-to-infantry"}
    bench.pick("upgrade-to-infantry").until(turn="france")
    assert [each.id for each in bench.optional()["lend-lease"].form.options] == ["abyssinia"]


@pytest.mark.rule("GW-japanese-soviet")
def test_the_pact_stops_soviet_aid_to_japans_enemies():
    war = Bench(wars=[("japan", "ccp")]).war
    assert "ccp" in recipients(war, "ussr")
    war.set_politics(treaties=("japanese-soviet",))
    assert "ccp" not in recipients(war, "ussr")


@pytest.mark.rule("GW-lenders")
def test_arming_an_allys_enemy_gives_cause():
    bench = Bench(turn="italy", phase=PRODUCTION, wars=EUROPE_AT_WAR, owners={"austria": "germany"})
    assert "declared:italy" not in bench.state.happened
    assert "declared:italy" in lend(bench, "germany", "infantry").until(turn="kmt").state.happened


@pytest.mark.rule("GW-interdiction")
@pytest.mark.parametrize(
    ("known", "die", "arrives"), [([], 3, 0), ([], 4, 1), (["submarines"], 6, 0)]
)
def test_an_enemy_submarine_fires_unasked(known, die, arrives):
    bench = to_spain(
        {"a28": {"britain": "submarine"}}, wars=EUROPE_AT_WAR, technologies={"britain": known}
    )
    bench.until(decision="deliver").roll(die).pick(GALICIA)
    assert bench.count(GALICIA).get("infantry", 0) == arrives
    assert not bench.state.read(Loans).waiting


@pytest.mark.rule("GW-interdiction")
def test_escorts_fire_back():
    bench = to_spain({"a28": {"britain": "submarine", "germany": "destroyer"}}, wars=EUROPE_AT_WAR)
    bench.until(decision="deliver").roll(4, 4).pick(GALICIA)
    assert bench.count("a28") == {"destroyer": 1}


@pytest.mark.rule("GW-interdiction")
def test_a_nation_at_peace_is_asked_and_a_sinking_wakes_the_sender():
    bench = american({"p32": {"japan": "submarine"}}, wars=[("japan", "kmt")])
    lend(bench, "kmt", "infantry").until(decision="deliver").pick("nanking")
    assert (bench.decision.seat, bench.decision.id) == ("japan", "interdict")
    before = bench.state.peace_income["usa"]
    bench.roll(1, 5).pick("fire")
    assert f"rises to {before + 5} of 63" in bench.cited("GW-interdiction")[-1]
    assert bench.count("nanking") == {}


@pytest.mark.rule("GW-interdiction")
def test_below_full_income_a_nation_at_peace_cannot_try():
    bench = to_spain({"a28": {"britain": "submarine"}}, then=1).until(turn="ccp")
    assert bench.cited("GW-interdiction") == []
    assert any("reaches Nationalist" in line for line in bench.cited("GW-lend-lease"))


def burma(date=5, **owners):
    owners = {"yunnan": "kmt", **owners}
    return Bench(turn="kmt", phase=PRODUCTION, wars=[("japan", "kmt")], owners=owners, date=date)


@pytest.mark.rule("GW-burma-road")
def test_the_road_opens_in_july_1938_pays_2_and_brings_guns():
    shut = income_of(burma(date=4).war, "kmt")
    assert income_of(burma(burma="japan").war, "kmt") == shut
    bench = burma()
    assert income_of(bench.war, "kmt") == shut + 2
    bench.share("artillery").until(PLACEMENT).place("yunnan")
    assert bench.count("yunnan") == {"artillery": 1}


@pytest.mark.rule("GW-burma-road")
def test_aid_crosses_the_himalayas():
    def paths(bench):
        return delivery_paths(bench.war, "britain", "kmt", ["yunnan"])

    assert paths(burma())["yunnan"] == ("calcutta", "bengal", "yunnan")
    assert paths(burma(date=4)) == {}
