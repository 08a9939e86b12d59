import pytest

from maproom.games.global_war.economy.plants import factory_sites
from maproom.games.global_war.economy.supply import railways, supply_of
from maproom.games.global_war.logistics.rail import rail_allowances, rail_left
from maproom.games.global_war.logistics.railways import damage_railway, damage_room
from maproom.games.global_war.logistics.sealift import sealift_left, sealift_points
from maproom.games.global_war.state import COMBAT_MOVEMENT, NON_COMBAT_MOVEMENT, PRODUCTION
from tests.global_war.bench import Bench

POLAND = ("west-poland", "warsaw", "dolnoslaskie", "lubelskie", "east-poland")
EAST = dict.fromkeys((*POLAND, "western-ukraine", "kiev"), "germany")
BARBAROSSA = [("germany", "ussr")]


def moving(units=None, **named):
    return Bench(units, phase=NON_COMBAT_MOVEMENT, **named)


def perks(nation, **given):
    return lambda war: war.state.perks.update({nation: given})


@pytest.mark.rule("GW-rail")
def test_allowances():
    war = Bench().war
    assert rail_allowances(war, "germany") == {
        "europe": 4,
        "north-america": 4,
        "ussr": 2,
        **dict.fromkeys(("asia", "middle-east", "africa", "south-america", "oceania"), 1),
    }
    war.state.perks["britain"] = {"rail": 1, "african-rail": 1}
    assert [rail_allowances(war, "fec")[region] for region in ("africa", "asia")] == [3, 2]


@pytest.mark.rule("GW-rail")
def test_four_units_ride_in_europe_and_a_march_costs_nothing():
    bench = moving({"berlin": {"germany": "6 infantry"}}, owners=EAST)
    route = bench.routes("berlin")["warsaw"]
    assert (sum(route.pieces.values()), route.note) == (4, "By rail: 4 of your 4 points")
    bench.move("berlin", "eastern-germany", "infantry").move("berlin", "warsaw", "4 infantry")
    assert bench.count("warsaw") == {"infantry": 4}
    assert list(bench.routes("berlin")) == ["eastern-germany"]


@pytest.mark.rule("GW-rail")
def test_in_a_mixed_stack_only_those_who_cannot_march_take_the_train():
    bench = moving({"berlin": {"germany": "2 infantry, light-armor, fighter"}})
    bench.move("berlin", "bavaria")
    assert bench.count("bavaria") == {"infantry": 2, "light-armor": 1, "fighter": 1}
    assert rail_left(bench.war)["europe"] == 2


@pytest.mark.rule("GW-rail")
def test_no_rail_in_combat_movement_or_through_foreign_or_fresh_land():
    army = {"berlin": {"germany": "infantry"}}
    assert "warsaw" not in Bench(army, phase=COMBAT_MOVEMENT, owners=EAST).routes("berlin")
    assert "warsaw" not in moving(army, owners={"warsaw": "germany"}).routes("berlin")
    fresh = dict.fromkeys(("west-poland", "dolnoslaskie"), "poland")
    bench = moving(army, owners=EAST, prepare=lambda war: war.state.taken.update(fresh))
    assert "warsaw" not in bench.routes("berlin")


@pytest.mark.rule("GW-rail")
def test_a_new_gauge_stops_the_train_and_both_regions_pay():
    bench = moving({"berlin": {"germany": "3 infantry"}}, owners=EAST)
    assert "kiev" not in bench.routes("berlin")
    bench.refusal(bench.move, "berlin", "western-ukraine")
    bench.move("berlin", "western-ukraine", "2 infantry")
    assert [rail_left(bench.war)[region] for region in ("europe", "ussr")] == [2, 0]


@pytest.mark.rule("GW-improved-logistics")
def test_improved_logistics():
    army = {"berlin": {"germany": "4 infantry"}}
    bench = moving(army, owners=EAST, technologies={"germany": ["logistics"]})
    assert sum(bench.routes("berlin")["kiev"].pieces.values()) == 3
    assert sealift_points(bench.war, "germany") == 4
    assert "a54" in bench.state.supplied
    assert "a54" not in moving(army).state.supplied
    assert "move-factory" in bench.optional()


@pytest.mark.rule("GW-railways")
def test_a_railway_is_bought_placed_and_carries_supply():
    owners = {"east-poland": "ussr", "slovakia": "ussr"}
    bench = Bench(turn="ussr", phase=PRODUCTION, owners=owners, cash={"ussr": 9})
    prices = bench.decision.form.limits[0].weights
    assert (prices["railway"], prices["rough-railway"]) == (2, 4)
    assert "slovakia" not in supply_of(bench.war, "ussr")
    bench.share("rough-railway").until(decision="place").place("slovakia")
    assert "slovakia" in supply_of(bench.war, "ussr")


@pytest.mark.rule("GW-railways")
def test_a_cut_line_carries_nothing_until_it_is_mended():
    ends = "berlin", "eastern-germany"
    army = {"berlin": {"germany": "infantry"}}
    bench = Bench(army, phase=PRODUCTION, prepare=lambda war: damage_railway(war, *ends, 6))
    assert (railways(bench.war)["berlin"], damage_room(bench.war, *ends)) == ((), 0)
    bench.share("repair:berlin:eastern-germany").until(NON_COMBAT_MOVEMENT)
    assert bench.state.cash["germany"] == 19
    assert "bavaria" not in bench.routes("berlin")
    assert damage_room(bench.until(turn="ccp").war, *ends) == 1
    assert damage_room(bench.war, "bavaria", "austria") == 2


def convoy(extra=None, **named):
    units = {"london": {"britain": "4 infantry"}, "a22": {"britain": "2 transport"}}
    lifeline = perks("britain", sealift=1)
    return moving(units | (extra or {}), turn="britain", prepare=lifeline, **named)


@pytest.mark.rule("GW-sealift")
def test_sealift_points():
    war = Bench().war
    war.state.perks.clear()
    nations = "germany", "ussr", "japan", "fec", "france", "italy", "usa", "kmt"
    assert [sealift_points(war, nation) for nation in nations] == [2, 2, 3, 3, 3, 3, 4, 0]


@pytest.mark.rule("GW-sealift")
def test_the_transport_and_each_unit_cost_a_point():
    bench = convoy()
    assert bench.routes("london")["quebec"].note == "By sealift: 3 of your 4 points"
    bench.move("london", "quebec", "2 infantry")
    assert (bench.count("quebec"), bench.count("a18")) == ({"infantry": 2}, {"transport": 1})
    assert sealift_left(bench.war) == 1
    assert "quebec" not in bench.routes("london")
    assert bench.move("a22", "a18").count("a18") == {"transport": 2}


@pytest.mark.rule("GW-sealift")
@pytest.mark.parametrize("enemy", ["submarine", "destroyer"])
def test_an_enemy_on_the_way_stops_it(enemy):
    bench = convoy({"a18": {"germany": enemy}}, wars=[("germany", "britain")])
    assert "quebec" not in bench.routes("london")


@pytest.mark.rule("GW-move-factory")
def test_the_ussr_at_war_rails_a_factory_east():
    army = {"moscow": {"ussr": "infantry"}}
    assert "move-factory" not in moving(army, turn="ussr").optional()
    bench = moving(army, turn="ussr", wars=BARBAROSSA)
    assert bench.refusal(bench.move, "moscow", "stalingrad", None, "move-factory").rule
    bench.move("moscow", "yaroslavl", None, "move-factory")
    assert [each.kind for each in bench.war.facilities("yaroslavl")] == ["major-factory"]
    assert rail_left(bench.war)["ussr"] == 0
    assert [s.room for s in factory_sites(bench.war, "ussr") if s.zone == "yaroslavl"] == [0]


@pytest.mark.rule("GW-move-factory")
def test_istanbul_lets_a_minor_factory_go_abroad():
    owners = {"east-poland": "ussr", "istanbul": "ussr"}
    army = {"moscow": {"ussr": "infantry"}}
    bench = moving(army, turn="ussr", owners=owners, prepare=perks("ussr", **{"export-factory": 1}))
    assert list(bench.routes("kiev", None, "move-factory")) == ["east-poland"]
    assert "moscow" not in bench.optional()["move-factory"].form.sources
    bench.move("kiev", "east-poland", None, "move-factory")
    assert "move-factory" not in bench.optional()


@pytest.mark.rule("GW-move-factory")
def test_nations_that_share_a_turn_each_have_an_order_of_their_own():
    army = {"london": {"britain": "infantry"}}
    orders = moving(army, turn="britain", technologies={"britain": ["logistics"]}).optional()
    assert "london" in orders["move-factory"].form.sources
    assert list(orders["move-factory:fec"].form.sources) == ["calcutta"]


@pytest.mark.rule("GW-northern-waters")
def test_one_submarine_takes_the_canal_and_one_vessel_the_route():
    bench = moving({"a9": {"ussr": "2 submarine, 2 destroyer"}}, turn="ussr")
    assert "a14" not in bench.routes("a9", "destroyer")
    bench.move("a9", "a14", "submarine").move("a9", "p1", "destroyer")
    assert bench.routes("a9").keys().isdisjoint({"a14", "p1"})


@pytest.mark.rule("GW-northern-waters", "GW-molotov-ribbentrop")
def test_germany_needs_the_pact():
    boat = {"a9": {"germany": "submarine"}}
    assert "p1" not in moving(boat).routes("a9")
    bench = moving(boat, prepare=lambda war: war.set_politics(treaties=("molotov-ribbentrop",)))
    assert {"a14", "p1"} <= bench.routes("a9").keys()


@pytest.mark.rule("GW-supply")
def test_italy_supplies_between_airbases():
    bases = {"rome": ["airbase"], "hungary": ["airbase"]}
    war = Bench(turn="italy", owners={"hungary": "italy"}, facilities=bases).war
    assert "hungary" not in supply_of(war, "italy")
    war.state.perks["italy"] = {"air-supply": 5}
    assert "hungary" in supply_of(war, "italy")


def test_overlays():
    bench = moving({"berlin": {"germany": "infantry"}}, wars=BARBAROSSA)
    supply, rails, wars = (
        bench.table.game.overlay(bench.state, "germany", id)
        for id in ("supply", "railways", "wars")
    )
    assert supply.tints["berlin"] == supply.legend["In supply for Germany"]
    assert rails.tints["berlin"] == rails.legend["Europe: 4 left"]
    assert wars.tints["moscow"] == wars.legend["At war with Germany"]
