"""Global 1940 on its real map, with the rules that its notes leave to the players."""

from maproom.games.axis_allies.politics.triggers import change_stances
from maproom.games.axis_allies.tables import Shift
from tests.axis_allies.bench import game_of, world


def at_war(*pairs):
    return lambda war: change_stances(war, [Shift(*pair, "War") for pair in pairs])


def test_the_first_round_s_income_when_nobody_moves():
    bench = world(phase="purchase")
    before = dict(bench.state.cash)
    bench.until(turn="russians").until(turn="germans")
    gains = {nation: cash - before[nation] for nation, cash in bench.state.cash.items() if cash}
    assert gains == {
        "germans": 30 + 5 + 5,
        "russians": 37,
        "japanese": 26 + 10,
        "americans": 52,
        "chinese": 12 + 6,
        "british": 28 + 5,
        "uk-pacific": 17,
        "italians": 10,
        "anzac": 10,
        "french": 19,
    }


def test_war_is_declared_before_the_attack_and_russia_must_wait():
    bench = world()
    assert bench.refusal(bench.move, "poland", "eastern-poland").rule == "AA-politics"
    bench.declare("On Russians").move("poland", "eastern-poland", "infantry")
    assert "declare" not in bench.optional()
    assert [o.label for o in world(turn="russians").optional()["declare"].form.options] == [
        "On Japanese"
    ]


def test_a_friendly_neutral_joins_after_the_battles_and_is_no_airfield_or_road():
    units = {
        "romania": {"germans": "armour, aa-gun, fighter"},
        "bulgaria": {"neutral-axis": "4 infantry"},
        "yugoslavia": {"neutral-allies": "infantry"},
    }
    bench = world(units)
    assert "bulgaria" not in bench.routes("romania")
    bench.end()
    assert "bulgaria" not in bench.routes("romania", "aa-gun, fighter")
    bench.move("romania", "bulgaria", "armour")
    assert bench.count("bulgaria", "germans") == {"infantry": 4, "armour": 1}
    assert "bulgaria" not in bench.decision.form.sources
    assert "bulgaria" not in bench.routes("romania", "fighter")


def test_a_neutral_is_flown_over_only_once_it_has_been_attacked():
    def paths(bench):
        return bench.routes("romania")["albania"].path

    units = {"romania": {"germans": "bomber"}}
    assert "yugoslavia" not in paths(world(units, phase="noncombat-move"))
    attacked = world(
        units,
        phase="noncombat-move",
        prepare=lambda war: setattr(war.state, "violated", ("yugoslavia",)),
    )
    assert paths(attacked) == ("romania", "yugoslavia", "albania")


def test_mongolia_joins_russia_when_amur_is_attacked():
    bench = world(turn="japanese").declare("On Russians").move("manchuria", "amur", "infantry")
    bench.roll(6, 1).fight()
    assert bench.state.owners["olgiy"] == "russians"
    assert bench.count("olgiy", "russians") == {"infantry": 2}


def test_china_keeps_to_china_and_places_anywhere():
    bench = world(turn="chinese", phase="purchase").share("artillery").end()
    assert bench.refusal(bench.move, "yunnan", "french-indo-china").rule == "AA-bounds"
    assert "kansu" in bench.end().routes("new:chinese")
    closed = world(turn="chinese", phase="purchase", owners={"yunnan": "japanese"})
    assert [item.id for item in closed.decision.form.items] == ["infantry"]


def test_america_chooses_whether_to_enter_the_war_and_its_factories_grow():
    bench = world(
        turn="americans", phase="place", prepare=lambda war: setattr(war.state, "round", 3)
    )
    assert "germans" not in bench.pick("no").war.enemies("americans")
    bench = world(turn="americans", prepare=lambda war: setattr(war.state, "round", 4))
    assert bench.declare("On Germans").count("eastern-united-states")["factory-major"] == 1


def test_american_ships_keep_away_from_japanese_land_while_at_peace_with_japan():
    bench = world(
        {"31-sea-zone": {"americans": "cruiser"}},
        turn="americans",
        prepare=at_war(("americans", "germans")),
    ).end()
    assert bench.refusal(bench.move, "31-sea-zone", "32-sea-zone").rule == "AA-bounds"


def test_dutch_land_goes_to_the_pacific_economy_and_takes_no_facility_that_turn():
    units = {"37-sea-zone": {"british": "transport"}, "malaya": {"british": "infantry"}}
    bench = world(units, turn="british", phase="purchase").share().share("airfield").end()
    bench.move("malaya", "sumatra")
    assert bench.state.owners["sumatra"] == "uk-pacific"
    assert "sumatra" not in bench.until(decision="place").routes("new:uk-pacific")


def test_a_canal_opens_by_leave_of_its_holder():
    bench = world({"89-sea-zone": {"british": "cruiser"}}, turn="british", phase="noncombat-move")
    assert bench.refusal(bench.move, "89-sea-zone", "64-sea-zone").rule == "AA-canals"
    bench.pick("central-america", "passage").reply("americans").move("89-sea-zone", "64-sea-zone")


def test_any_axis_warship_closes_the_arctic_convoy():
    def income(units):
        bench = world(
            units, turn="russians", phase="income", prepare=at_war(("russians", "italians"))
        )
        return bench.state.cash["russians"] - 37

    assert (income({}), income({"125-sea-zone": {"germans": "submarine"}})) == (42, 37)


def test_victory_must_be_held_for_a_round():
    taken = dict.fromkeys(
        ["hawaiian-islands", "philippines", "new-south-wales", "kwangtung"], "japanese"
    )
    bench = world({}, turn="japanese", phase="income", owners=taken).until(turn="japanese")
    assert bench.state.result is None
    assert bench.until(turn="americans").state.result.winner == "axis"


def test_liberated_france_chooses_its_free_units():
    bench = world(
        {"holland-belgium": {"germans": "armour"}, "normandy-bordeaux": {"british": "infantry"}}
    )
    bench.move("holland-belgium", "france").fight()
    bench.state.units.pop("france")
    bench.until("combat-move", "british").move("normandy-bordeaux", "france").end().share(
        "2 armour"
    )
    assert bench.count("france", "french") == {"armour": 2}


def test_an_air_base_drops_on_one_territory_that_others_attack():
    units = {
        "western-germany": {"germans": "airfield, 3 infantry"},
        "holland-belgium": {"germans": "2 infantry"},
    }
    bench = world(units, techs={"germans": ("Airborne_Forces",)})
    assert not bench.routes("western-germany", decision="paratroops")
    bench.move("holland-belgium", "france", "infantry").move("holland-belgium", "normandy-bordeaux")
    bench.move("western-germany", "normandy-bordeaux", "infantry", "paratroops")
    assert list(bench.routes("western-germany", decision="paratroops")) == ["normandy-bordeaux"]


def test_rockets_fire_after_the_scramble():
    units = {
        "western-germany": {"germans": "airfield, fighter"},
        "110-sea-zone": {"british": "destroyer"},
        "united-kingdom": {"british": "airfield, fighter"},
    }
    bench = (
        world(units, techs={"germans": ("rocket",)}).move("western-germany", "110-sea-zone").end()
    )
    assert bench.decision.id == "scramble"
    bench.share().roll(4).pick(bench.decision.form.options[0].id)
    assert bench.state.at("united-kingdom")[0].damage == 4


def test_a_bid_is_spent_and_placed_before_the_first_turn():
    bench = world(turn="germans", phase="bid", options={"bid": "10", "bid-for": "allies"})
    assert bench.decision.seat == "russians"
    bench.share("2 infantry").place("amur").end().until(turn="germans")
    assert bench.count("amur")["infantry"] == 8
    assert sum(bench.state.cash.values()) == sum(world().state.cash.values()) + 4


def test_names_read_well_in_a_sentence():
    names = game_of("WW2v5_1942_2nd").atlas.names
    assert (names["7-sea-zone"], names["karelia-ssr"]) == ("Sea Zone 7", "Karelia SSR")
