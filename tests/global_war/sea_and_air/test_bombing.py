import pytest

from maproom.engine.decisions import Share
from maproom.engine.hooks import Hook
from maproom.engine.state import Step
from maproom.games.global_war.air_war.cities import Cities, city_damage
from maproom.games.global_war.air_war.raids import Payload
from maproom.games.global_war.economy.works import lay_down
from maproom.games.global_war.logistics.railways import damaged
from maproom.games.global_war.state import PRODUCTION
from tests.global_war.bench import Bench, game_of

WARS = [("germany", "britain"), ("germany", "france")]
HOME = "belgium"
OWNERS = {HOME: "germany"}


def raid(planes, to="london", defence=None, **named):
    bench = Bench({HOME: {"germany": planes}, **(defence or {})}, wars=WARS, owners=OWNERS, **named)
    return bench.move(HOME, to, decision="raid").end()


def aim(bench, target, *dice):
    item = next(item for item in bench.decision.form.items if item.id.startswith(target))
    return bench.roll(*dice).answer(Share({item.id: item.most}))


def damage(bench, zone, kind):
    return next(each.damage for each in bench.war.facilities(zone) if each.kind == kind)


def technology(**known):
    return {"technologies": {nation: [name] for nation, name in known.items()}}


@pytest.mark.rule("GW-bombing")
@pytest.mark.parametrize(
    ("bomber", "dice"),
    [("medium-bomber", 1), ("strategic-bomber", 2), ("heavy-strategic-bomber", 3)],
)
def test_a_bomber_rolls_its_dice_and_flies_home(bomber, dice):
    bench = aim(raid(bomber), "major-factory", *[4] * dice)
    assert damage(bench, "london", "major-factory") == 4 * dice
    assert bench.until(turn="ussr").count(HOME) == {bomber: 1}


@pytest.mark.rule("GW-bombing")
def test_the_ordinary_move_raids_with_escorts_and_leaves_battles_alone():
    units = {HOME: {"germany": "strategic-bomber, medium-bomber, fighter"}}
    bench = Bench(units | {"london": {"britain": "infantry"}}, wars=WARS, owners=OWNERS)
    route = bench.routes(HOME)["london"]
    assert (route.note, sum(route.pieces.values())) == ("Bombing raid", 3)
    assert bench.routes(HOME, "medium-bomber, fighter")["london"].note == ""
    assert bench.routes(HOME, "medium-bomber")["paris"].note == "Bombing raid"
    bench.move(HOME, "london", "strategic-bomber")
    assert bench.routes(HOME, "fighter")["london"].note == "Escort the raid"
    assert "denmark" not in bench.routes(HOME, "medium-bomber")


@pytest.mark.rule("GW-bombing")
def test_damage_stops_at_the_cap():
    assert damage(aim(raid("strategic-bomber"), "airbase", 6, 6), "london", "airbase") == 3


@pytest.mark.rule("GW-bombing")
@pytest.mark.parametrize(("target", "left"), [("major-factory", 3), ("airbase", 3), ("city", 3)])
def test_improved_construction_shelters_factories_and_cities(target, left):
    bench = aim(raid("strategic-bomber", **technology(britain="construction")), target, 4, 4)
    found = (
        city_damage(bench.war, "london") if target == "city" else damage(bench, "london", target)
    )
    assert found == left


@pytest.mark.rule("GW-bombing")
@pytest.mark.parametrize(("roll", "unpaid"), [(3, 1), (4, 2)])
def test_an_unfinished_work_is_set_back_by_more_than_three(roll, unpaid):
    bench = raid(
        "medium-bomber", prepare=lambda war: lay_down(war, "britain", "major-factory", "london", 1)
    )
    (work,) = aim(bench, "work", roll).state.works
    assert (work.damage, work.unpaid, bench.cited("GW-flak")) == (3, unpaid, [])


@pytest.mark.rule("GW-bombing")
def test_a_railway_is_cut_without_flak():
    bench = aim(raid("medium-bomber", "paris"), "railway:picardy", 5)
    assert (damaged(bench.war), bench.cited("GW-flak")) == ({("paris", "picardy"): 1}, [])


@pytest.mark.rule("GW-flak")
@pytest.mark.parametrize(("known", "left"), [("radar", 0), ("heavy-bombers", 1)])
def test_flak_comes_after_the_bombs(known, left):
    bench = aim(raid("medium-bomber", **technology(germany=known)), "major-factory", 5, 3)
    assert damage(bench, "london", "major-factory") == 5
    assert sum(bench.count("london").values()) == left


@pytest.mark.rule("GW-dogfight")
def test_interceptors_shoot_the_escort_first_and_then_stay_down():
    fighters = {"london": {"britain": "fighter"}, "paris": {"france": "fighter"}}
    bench = raid("strategic-bomber, fighter", defence=fighters, **technology(britain="radar"))
    assert (bench.decision.id, bench.decision.seat) == ("intercept", bench.war.seat("britain"))
    bench.roll(12, 12, 4).answer(Share(bench.decision.form.suggested))
    assert bench.fired("germany") == [("Fighter", 3, 1), ("Strategic bomber", 1, 1)]
    assert bench.fired("britain") == [("Fighter", 4, 1)]
    assert bench.count("london", "germany") == {"strategic-bomber": 1}
    assert [u.did for u in bench.state.at("london") if u.nation == "britain"] == [("grounded",)]


@pytest.mark.rule("GW-city-damage")
def test_a_city_loses_value_for_good_and_can_be_repaired():
    def prepare(war):
        war.state.edit(Cities).damage["london"] = 15

    bench = aim(raid("medium-bomber", prepare=prepare, cash={"britain": 30}), "city", 5)
    assert bench.war.value("london") == 2
    shown = bench.view().scene().zones
    assert (shown["london"].value, shown["berlin"].value) == (2, None)
    bench.until(PRODUCTION, "britain", "buy").share("20 rebuild:london").until(turn="usa")
    assert (city_damage(bench.war, "london"), bench.war.value("london")) == (0, 2)


@pytest.mark.rule("GW-city-damage")
@pytest.mark.parametrize(("roll", "ruined"), [(4, False), (5, True)])
def test_a_capital_is_ruined_at_sixty(roll, ruined):
    def prepare(war):
        war.state.edit(Cities).damage["london"] = 55
        war.state.research["britain"] = {"radar": 4, "jets": 2}

    bench = aim(raid("medium-bomber", prepare=prepare), "city", roll)
    assert ("ruined:london" in bench.state.happened) == ruined
    assert bench.state.research["britain"] == {"radar": 4, "jets": 2 - ruined}


@pytest.mark.rule("GW-rockets")
@pytest.mark.parametrize(("known", "dice", "done"), [("jets", [3], 3), ("radar", [3], 0)])
def test_a_rocket_meets_flak_only_against_radar(known, dice, done):
    units = {HOME: {"germany": "rocket"}, "london": {"britain": "fighter"}}
    bench = Bench(units, wars=WARS, owners=OWNERS, **technology(britain=known))
    assert "ireland" not in bench.routes(HOME)
    aim(bench.move(HOME, "london").end(), "major-factory", *dice)
    assert damage(bench, "london", "major-factory") == done
    assert bench.count("london") == {"fighter": 1}


@pytest.mark.rule("GW-barrage")
@pytest.mark.parametrize(("origin", "at"), [("belgium", 2), ("bavaria", 1)])
def test_a_barrage_is_unanswered(origin, at):
    units = {
        origin: {"germany": "2 advanced-artillery"},
        "alsace-lorraine": {"france": "2 infantry"},
    }
    bench = Bench(units, wars=WARS, owners={origin: "germany"}, **technology(germany="artillery"))
    bench.move(origin, "alsace-lorraine", decision="barrage").roll(1, 3).fight()
    assert (bench.fired("germany"), bench.fired("france")) == ([("Advanced artillery", at, 2)], [])
    assert bench.count("alsace-lorraine") == {"infantry": 1}
    assert bench.count(origin) == {"advanced-artillery": 2}


@pytest.mark.rule("GW-barrage")
def test_guns_shell_a_city():
    bench = Bench(
        {"picardy": {"germany": "2 advanced-artillery"}},
        wars=WARS,
        owners={"picardy": "germany"},
        **technology(germany="artillery"),
    )
    bench.move("picardy", "paris", decision="shell").roll(2, 5).fight()
    assert city_damage(bench.war, "paris") == 7


class Boom(Step, tag="test.boom"):
    def run(self, war):
        war.first_time("boom")


@pytest.mark.parametrize(("must_survive", "delivers"), [("dogfight", True), ("flak", False)])
def test_a_payload_says_whether_a_downed_bomber_delivers(monkeypatch, must_survive, delivers):
    payload = Payload(lambda zone, bomber: Boom(), must_survive)
    monkeypatch.setattr(
        game_of("global-war-1936", (), ()).hooks, "payloads", Hook([lambda *_: payload])
    )
    bench = raid("strategic-bomber", dice=[1])
    assert ("boom" in bench.state.happened, bench.count("london")) == (delivers, {})


def scramble(units, **named):
    attack = {"picardy": {"germany": "2 infantry"}, "normandy": {"france": "infantry"}}
    bench = Bench(attack | units, wars=WARS, owners={"picardy": "germany"}, **named)
    return bench.move("picardy", "normandy")


@pytest.mark.rule("GW-scramble")
@pytest.mark.parametrize(("known", "most"), [("jets", 3), ("radar", 4)])
def test_an_airbase_scrambles_three_fighters_and_they_return(known, most):
    bench = scramble({"paris": {"france": "4 fighter, medium-bomber"}}, **technology(france=known))
    (forecast,) = bench.table.game.forecasts(bench.state, None)
    assert forecast.notes[0] == f"Not counted: {most} fighters that may scramble."
    bench.end().roll(12, 12, 1, 1).answer(Share(bench.decision.form.suggested)).fight()
    assert ("Fighter", 6, most) in bench.fired("france")
    assert bench.count("paris") == {"fighter": 4, "medium-bomber": 1}


@pytest.mark.rule("GW-scramble")
def test_nobody_is_asked_without_a_base_or_when_surprised():
    far = scramble({"aquitaine": {"france": "fighter"}})
    near = {"paris": {"france": "fighter"}}
    surprised = scramble(near, prepare=lambda war: war.use("surprised:normandy"))
    assert "scramble" not in (far.end().decision.id, surprised.end().decision.id)


def test_a_scramble_says_what_a_standing_order_needs_and_where_else_it_is_coming():
    units = {"alsace-lorraine": {"germany": "infantry"}, "aquitaine": {"france": "infantry"}}
    units |= {"picardy": {"germany": "infantry"}, "normandy": {"france": "infantry"}}
    units["paris"] = {"france": "2 fighter"}
    bench = Bench(units, wars=WARS, owners={"picardy": "germany", "alsace-lorraine": "germany"})
    bench.move("picardy", "normandy").move("alsace-lorraine", "aquitaine").end()
    routine = bench.pick("normandy").decision.routine
    fighter = sum(bench.table.game.data.units["fighter"].cost)
    assert (routine.kind, routine.stake, routine.coming) == (
        "scramble",
        2 * fighter,
        ("aquitaine",),
    )
    bench.answer(routine.answers["all"])
    assert bench.cited("GW-scramble") == ["France scrambles 2 fighters to Normandy."]


@pytest.mark.rule("GW-bombing", "GW-air-landing")
def test_raiders_must_find_decks_together():
    start = "a20"  # Three zones from London, which leaves a fighter one move.
    units = {
        start: {"japan": "3 fighter, heavy-carrier"},
        "a22": {"japan": "fleet-carrier"},
        "belgium": {"japan": "strategic-bomber"},
    }
    bench = Bench(units, turn="japan", wars=[("britain", "japan")], owners={"belgium": "japan"})
    bench.move("belgium", "london", decision="raid")
    assert bench.routes(start, "3 fighter", "raid")["london"].pieces == {"japan:fighter": 2}
    bench.move(start, "london", "2 fighter", "raid")
    assert "london" not in bench.routes(start, "fighter", "raid")
    assert "london" not in bench.routes(start, "fighter")


@pytest.mark.rule("GW-bombing", "GW-air-landing")
@pytest.mark.parametrize(("order", "note"), [("raid", "Bombing raid"), (None, "")])
def test_fighters_at_the_target_do_not_bar_the_flight_on_to_another_airfield(order, note):
    def with_five_moves(war):
        war.state.change("western-germany", war.state.at("western-germany"), left=5)

    units = {"western-germany": {"germany": "medium-bomber"}, "london": {"britain": "fighter"}}
    bench = Bench(units, wars=WARS, owners=OWNERS, prepare=with_five_moves)
    assert bench.routes("western-germany", decision=order)["london"].note == note
