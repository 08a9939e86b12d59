import pytest

from maproom.games.global_war.calendar import january, july
from maproom.games.global_war.state import PLACEMENT, PRODUCTION
from tests.global_war.bench import Bench, damaged


def shop(turn="germany", cash=60, **named):
    return Bench(turn=turn, phase=PRODUCTION, cash={turn: cash}, **named).until(decision="buy")


def most_on_sale(bench):
    return {item.id: item.most for item in bench.decision.form.items}


def kinds(bench, zone):
    return [facility.kind for facility in bench.war.facilities(zone)]


def next_production(bench, turn="germany"):
    return bench.until(turn="usa").until(turn=turn, decision="buy")


@pytest.mark.rule("GW-buy", "GW-place", "GW-income")
def test_units_are_paid_for_placed_at_a_factory_and_income_follows():
    bench = shop(cash=20).share("2 infantry, fighter").until(decision="place")
    assert bench.state.cash["germany"] == 4
    assert bench.refusal(bench.place, "austria").rule == "GW-place"
    bench.place("berlin").end()
    assert bench.count("berlin") == {"infantry": 2, "fighter": 1}
    assert bench.state.cash["germany"] == 24


@pytest.mark.rule("GW-buy")
def test_money_and_the_limit_of_two_a_turn_bound_a_purchase():
    bench = shop(cash=20)
    assert "the most is 20" in bench.refusal(bench.share, "2 fighter, infantry").reason
    assert most_on_sale(bench)["marines"] == 2


@pytest.mark.rule("GW-buy")
@pytest.mark.parametrize(
    ("nation", "date", "kind", "sold"),
    [
        ("germany", january(1938), "medium-armor", False),
        ("germany", july(1938), "medium-armor", True),
        ("ussr", july(1939), "medium-armor", False),
        ("ussr", january(1940), "medium-armor", True),
        ("ussr", july(1939), "cavalry", True),
        ("ussr", january(1940), "cavalry", False),
        ("germany", 1, "jet-fighter", False),
        ("germany", 1, "colonial-infantry", False),
        ("italy", 1, "colonial-infantry", True),
        ("italy", 1, "torpedo-boat-destroyer", False),
    ],
)
def test_what_is_on_sale(nation, date, kind, sold):
    assert (kind in most_on_sale(shop(nation, date=date))) == sold


@pytest.mark.rule("GW-place")
def test_a_major_factory_takes_five_units_and_the_rest_wait():
    bench = shop().share("7 infantry").until(decision="place")
    assert bench.routes("new:germany")["berlin"].pieces == {"infantry": 5}
    bench.place("berlin", "5 infantry").end()
    assert bench.state.tray["germany"] == {"infantry": 2}


@pytest.mark.rule("GW-place", "GW-repair")
def test_damage_cuts_a_major_factory_and_repair_comes_too_late_for_this_turn():
    bench = shop(prepare=damaged("berlin", 3, "major-factory"))
    repair = next(id for id in most_on_sale(bench) if id.startswith("repair:"))
    bench.share(f"3 {repair}, 5 infantry").until(decision="place")
    assert bench.routes("new:germany")["berlin"].pieces == {"infantry": 2}
    bench.end()
    assert not any(facility.damage for facility in bench.war.facilities("berlin"))


@pytest.mark.rule("GW-place")
def test_a_captured_major_factory_works_as_a_minor_one():
    owners = dict.fromkeys(["paris", "alsace-lorraine"], "germany")
    bench = shop(owners=owners).share("3 infantry").until(decision="place")
    assert bench.routes("new:germany")["paris"].pieces == {"infantry": 1}


@pytest.mark.rule("GW-raise")
def test_militia_are_limited_by_a_zones_value_and_to_one_in_a_conquest():
    bench = shop(owners={"austria": "germany"}).share("5 militia").until(decision="place")
    routes = bench.routes("new:germany")
    placed = [routes[zone].pieces["militia"] for zone in ("bavaria", "konigsberg", "austria")]
    assert placed == [3, 1, 1]


@pytest.mark.rule("GW-raise")
def test_colonial_infantry_are_raised_only_in_colonies_of_value():
    bench = shop("italy").share("colonial-infantry").until(decision="place")
    assert set(bench.routes("new:italy")) == {
        "sardinia",
        "tripoli",
        "cyrenaica",
        "italian-somaliland",
    }


@pytest.mark.rule("GW-upgrade")
def test_militia_becomes_infantry_for_two():
    bench = shop(cash=2, units={"bavaria": {"germany": "2 militia"}}).share("upgrade-to-infantry")
    bench.until(decision="place").place("bavaria")
    assert bench.count("bavaria") == {"militia": 1, "infantry": 1}


@pytest.mark.rule("GW-stages")
def test_a_heavy_cruiser_takes_two_payments_on_two_turns():
    bench = shop(cash=5).share("heavy-cruiser").until(decision="place").place("a11")
    assert bench.count("a11") == {}
    next_production(bench)
    bench.share(next(id for id in most_on_sale(bench) if id.startswith("continue:")))
    assert "spends 5 IPP" in bench.cited("GW-buy")[-1]
    assert bench.until(turn="ccp").count("a11") == {"heavy-cruiser": 1}


@pytest.mark.rule("GW-place")
def test_a_minor_shipyard_builds_no_capital_ship():
    bench = shop("britain").share("battleship, destroyer").until(decision="place")
    assert bench.routes("new:britain")["p13"].pieces == {"destroyer": 1}


@pytest.mark.rule("GW-facilities")
def test_a_fort_is_turned_to_a_border_and_stands_once_paid_for():
    bench = shop(cash=5).share("fortification").until(decision="place").place("bavaria")
    bench.pick("alsace-lorraine")
    assert "fortification" not in kinds(bench, "bavaria")
    next_production(bench).share(
        next(id for id in most_on_sale(bench) if id.startswith("continue:"))
    )
    fort = bench.until(turn="ccp").war.working("bavaria", "fort")[0]
    assert fort.facing == "alsace-lorraine"


@pytest.mark.rule("GW-facilities")
def test_large_factories_are_for_the_home_country_and_a_new_one_waits_a_turn():
    bench = shop().share("minor-factory, medium-factory, infantry").until(decision="place")
    assert "konigsberg" not in bench.routes("new:germany", "medium-factory")
    bench.place("konigsberg", "minor-factory")
    assert "minor-factory" in kinds(bench, "konigsberg")
    assert "konigsberg" not in bench.routes("new:germany", "infantry")


@pytest.mark.rule("GW-repair")
def test_a_ship_that_rests_by_a_yard_is_mended_and_one_at_sea_is_not():
    def wound(war):
        for sea in "a11", "a39":
            war.state.change(sea, war.state.at(sea), damage=1)

    ships = {sea: {"germany": "battleship"} for sea in ("a11", "a39")}
    bench = Bench(ships, phase=PLACEMENT, prepare=wound).until(turn="ccp")
    assert [bench.state.at(sea)[0].damage for sea in ships] == [0, 1]


@pytest.mark.rule("GW-supply")
def test_supply_follows_railways_and_one_sea_leg_between_ports():
    supplied = shop("britain").state.supplied
    assert {"london", "gibraltar", "malta", "lower-egypt", "ottawa"} <= set(supplied)
    assert "falkland-islands" not in supplied
    assert "konigsberg" in shop().state.supplied
    cut = shop(prepare=damaged("konigsberg", 1, "major-shipyard"))
    assert "konigsberg" not in cut.state.supplied


@pytest.mark.rule("GW-peace-income")
def test_a_nation_at_peace_collects_its_peacetime_income_until_it_is_attacked():
    assert (
        Bench(turn="usa", phase=PLACEMENT, cash={"usa": 0}).until(turn="germany").state.cash["usa"]
        == 6
    )
    bench = shop().pick("usa", "declare:germany")
    assert "usa" not in bench.state.peace_income
    assert bench.until(turn="usa").until(turn="germany").state.cash["usa"] == 6 + 63
