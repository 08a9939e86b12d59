"""Commands, and how each type of block moves."""

import pytest

from maproom.games.conquest.routes import Survey
from tests.conquest.bench import Bench, action, duel, investments, refused, rule

WAR = "japan usa"
NORTH = "japan soviets"


def commit(bench, faction, card, season):
    return bench.deal(faction, card).season(season).select(card)


@rule("CNC-winter-1", "CNC-winter-2")
def test_winter_redeployment():
    bench = Bench(
        war=WAR,
        tokyo="japan fleet 3",
        osaka="japan fleet 3",
        bonin_sea="japan tank 1",
        guam="us fortress 1",
    )
    card = action(season="Summer")
    commit(bench, "japan", card, "Winter")
    assert bench.state.turn.commands == bench.game.values.actions[card].moves
    assert bench.move("tokyo", "truk").at("truk") == "japan fleet 3"
    for to in "guam", "saipan", "bonin-sea":
        with refused("CNC-winter-2"):
            bench.move("osaka", to)


@rule("CNC-winter-3")
def test_the_soviets_fight_in_winter_inside_russia():
    bench = Bench(war=NORTH, vladivostok="russia infantry 3", khabarovsk="japan infantry 1")
    commit(bench.give("japan", "khabarovsk"), "soviets", action(season="Fall"), "Winter")
    with refused("CNC-winter-3"):
        bench.move("vladivostok", "harbin")
    assert (
        bench.move("vladivostok", "khabarovsk").fight(6, 1).state.holder["khabarovsk"] == "russia"
    )


@rule("CNC-winter-4")
@pytest.mark.parametrize(("plays", "cv"), [(True, 2), (False, 3)])
def test_winter_supply_needs_a_soviet_turn_and_is_only_in_russia(plays, cv):
    bench = Bench(war=NORTH, irkutsk="japan infantry 3", kansu="japan infantry 3")
    bench.give("japan", "irkutsk", "kansu").deal("soviets", "a01").season("Winter")
    bench.select("a01").end() if plays else bench.pick("pass")
    assert (bench.at("irkutsk"), bench.at("kansu")) == (f"japan infantry {cv}", "japan infantry 3")


@rule("CNC-emergency-1")
@pytest.mark.parametrize(
    ("faction", "power", "start", "to", "moves"),
    [
        ("japan", "japan", "tokyo", "osaka", 2),
        ("soviets", "russia", "chita", "irkutsk", 2),
        ("usa", "us", "texas", "chicago", 4),
    ],
)
def test_emergency_moves(faction, power, start, to, moves):
    bench = Bench(**{start: ", ".join([f"{power} infantry 1"] * moves + ["tank 1"])})
    commit(bench, faction, action(season="Fall"), "Spring")
    with refused("CNC-emergency-1"):
        bench.move(start, to)
    bench.move(start, to, "infantry")
    with refused():
        bench.move(start, to, "tank")


def test_an_emergency_allows_no_attack_and_a_bluff_no_turn():
    bench = commit(Bench(jehol="japan infantry 3"), "japan", action(season="Fall"), "Spring")
    with refused("CC-emergency"):
        bench.move("jehol", "peking")
    assert commit(Bench(), "japan", investments()[0], "Spring").state.turn is None


@rule("CNC-fortress-1")
def test_a_fort_never_moves():
    with refused():
        Bench(tokyo="japan fortress 3").turn("japan").move("tokyo", "osaka")


@rule("CNC-tank-1", "CNC-infantry-1", "CNC-marines-1")
@pytest.mark.parametrize(
    ("kind", "drives"), [("tank", True), ("infantry", False), ("marines", False)]
)
def test_land_ranges(kind, drives):
    reach = Bench(war=NORTH, hailar=f"japan {kind} 2").turn("japan").reach("hailar")
    assert "irkutsk" in reach
    assert ("novosibirsk" in reach) == drives
    assert "kazakhstan" not in reach


@rule("CNC-militia-1")
def test_militia_march_two_and_never_sail():
    bench = Bench(war="japan nationalists", shanghai="nationalists militia 1")
    bench.give("japan", "shantung", "peking").turn("usa")
    assert "peking" in bench.reach("shanghai")
    assert "mukden" not in bench.reach("shanghai")
    with refused():
        bench.move("shanghai", "yellow-sea")


@rule("CNC-carrier-1", "CNC-fleet-1", "CNC-submarine-1")
@pytest.mark.parametrize(
    ("kind", "far"), [("carrier", True), ("fleet", True), ("submarine", False)]
)
def test_sea_ranges(kind, far):
    enemies = dict.fromkeys(("philippine_sea", "caroline_sea", "bismarck_sea"), "us fleet 1")
    reach = Bench(war=WAR, tokyo=f"japan {kind} 2", **enemies).turn("japan").reach("tokyo")
    assert "philippine-sea" in reach
    assert ("caroline-sea" in reach) == far
    assert "bismarck-sea" not in reach


@rule("CNC-carrier-1", "CNC-fleet-1", "CNC-submarine-1")
@pytest.mark.parametrize("kind", ["carrier", "fleet", "submarine"])
def test_ships_move_one_along_a_coast(kind):
    areas = {
        "yellow_sea": "us fleet 1, fleet 1",
        "peking": "us tank 1",
        "shantung": "us tank 1",
        "jehol": "us tank 1",
    }
    bench = Bench(war=WAR, mukden=f"japan {kind} 2", **areas).give(
        "us", "peking", "shantung", "jehol"
    )
    reach = bench.turn("japan").reach("mukden")
    assert reach["peking"].path == ("mukden", "peking")
    assert "jehol" not in reach
    assert "shantung" not in reach or "yellow-sea" in reach["shantung"].path


@rule("CNC-air-force-1", "CNC-air-force-2", "CNC-tech-6")
@pytest.mark.parametrize("heavy", [False, True])
def test_air_forces_fly_over_enemies(heavy):
    enemies = dict.fromkeys(("chita", "irkutsk", "novosibirsk"), "russia infantry 1")
    bench = Bench(war=NORTH, hailar="japan air-force 2", tokyo="japan air-force 1", **enemies)
    bench.learn("japan", *["heavy-bombers"] * heavy).give("japan", "samoa").turn("japan")
    assert bench.reach("hailar")["irkutsk"].path == ("hailar", "chita", "irkutsk")
    assert ("novosibirsk" in bench.reach("hailar")) == heavy
    assert "marshalls" in bench.reach("tokyo")
    assert ("samoa" in bench.reach("tokyo")) == heavy


@rule("CNC-air-force-3")
def test_an_air_force_at_sea_must_land():
    bench = Bench(war=WAR, mariana_sea="japan air-force 2", guam="us fortress 1").turn("japan")
    for to in "bonin-sea", "guam":
        with refused("CNC-air-force-3"):
            bench.move("mariana-sea", to)
    assert bench.move("mariana-sea", "saipan").at("saipan") == "japan air-force 2"


@rule("CNC-submarine-2")
@pytest.mark.parametrize("kind", ["submarine", "fleet"])
def test_only_submarines_pass_enemy_fleets(kind):
    bench = Bench(war=WAR, saipan=f"japan {kind} 2", mariana_sea="us fleet 3").turn("japan")
    assert ("midway-sea" in bench.reach("saipan")) == (kind == "submarine")


@rule("CNC-marines-4")
def test_one_snlf_to_an_island():
    bench = Bench(okinawa="japan marines 1", osaka="japan marines 1", tokyo="japan marines 1").turn(
        "japan"
    )
    with refused("CNC-marines-4"):
        bench.move("tokyo", "okinawa")
    assert len(bench.move("tokyo", "osaka").state.blocks["osaka"]) == 2


@rule("CNC-convoy-1", "CNC-convoy-3")
def test_a_convoy_sails_two_and_may_invade():
    bench = Bench(war=WAR, bonin_sea="japan tank 2").turn("japan")
    assert "wake" not in bench.reach("bonin-sea")
    assert bench.move("bonin-sea", "guam").end().state.holder["guam"] == "japan"


@rule("CNC-convoy-2")
def test_landfall_ends_a_sea_move_but_at_straits_and_islets():
    reach = Bench(war=NORTH, yellow_sea="japan infantry 2").turn("japan").reach("yellow-sea")
    assert "mukden" in reach
    assert "harbin" not in reach
    shut = dict.fromkeys(("east_china_sea", "philippine_sea"), "russia fleet 1")
    reach = Bench(war=NORTH, bonin_sea="japan infantry 2", **shut).turn("japan").reach("bonin-sea")
    assert reach["sea-of-japan"].path[1] in ("kyushu", "hokkaido")


@rule("CNC-convoy-4")
def test_a_convoy_neither_engages_nor_disengages():
    with refused("CNC-convoy-4"):
        Bench(war=WAR, tokyo="japan tank 2", bonin_sea="us fleet 1").turn("japan").move(
            "tokyo", "bonin-sea"
        )
    with refused("CNC-convoy-4"):
        Bench(war=WAR, bonin_sea="japan tank 2, us fleet 1").turn("japan").move(
            "bonin-sea", "tokyo"
        )


@rule("CNC-border-1", "CNC-ans-1")
def test_border_limits():
    bench = duel("us infantry 1, infantry 1, tank 1", "japan fortress 1").turn("usa")
    assert sum(bench.reach("siam")["saigon"].pieces.values()) == 3  # and 1 by sea
    force = "japan infantry 1, tank 1, air-force 1, air-force 1, air-force 1"
    bench = Bench(war=NORTH, hailar=force, chita="russia fortress 1", sea_of_japan="russia fleet 1")
    bench.give("russia", "harbin").play.put("harbin", *bench.state.blocks["chita"])
    bench.turn("japan").move("hailar", "chita", "infantry air-force")
    with refused("CNC-border-1"):
        bench.move("hailar", "chita", "tank")
    bench = Bench(
        war=NORTH, irkutsk="japan infantry 1, infantry 1, tank 1", novosibirsk="russia tank 1"
    )
    bench.give("japan", "irkutsk").turn("japan").move("irkutsk", "novosibirsk", "infantry")
    with refused("CNC-border-1"):
        bench.move("irkutsk", "novosibirsk", "tank")
    with refused("CNC-border-1"):
        Bench(sinkiang="japan infantry 1").give("japan", "sinkiang").turn("japan").move(
            "sinkiang", "punjab"
        )


@rule("CNC-ans-4")
def test_no_raid_on_empty_land():
    bench = Bench(war=NORTH, hailar="japan air-force 2, infantry 1").turn("japan")
    with refused("CNC-ans-4"):
        bench.move("hailar", "chita", "air-force")
    assert len(bench.move("hailar", "chita").state.blocks["chita"]) == 2


@rule("CNC-strategic-1")
def test_strategic_moves_double_the_range_through_friendly_areas():
    bench = Bench(
        novosibirsk="russia infantry 1", tashkent="russia infantry 1", vladivostok="russia fleet 1"
    )
    bench.give("russia", "punjab").turn("soviets")
    assert len(bench.reach("novosibirsk")["vladivostok"].path) == 5
    assert "vladivostok" not in bench.reach("tashkent")
    assert "punjab" not in bench.reach("tashkent")
    assert len(bench.reach("vladivostok")["coral-sea"].path) == 7
    assert "tasman-sea" not in bench.reach("vladivostok")


@rule("CNC-strategic-2")
def test_strategic_moves_keep_clear_of_battles():
    areas = {
        "novosibirsk": "russia infantry 1",
        "khabarovsk": "russia infantry 1, japan infantry 1",
    }
    bench = Bench(war=NORTH, **areas).turn("soviets")
    with refused():
        bench.move("novosibirsk", "khabarovsk")
    with refused():
        bench.move("khabarovsk", "novosibirsk")
    assert "irkutsk" in bench.reach("khabarovsk")


@rule("CNC-strategic-3")
def test_a_strategic_flight_is_from_land_to_land():
    bench = Bench(tokyo="japan air-force 1", bonin_sea="japan air-force 1").turn("japan")
    assert len(bench.reach("tokyo")["marshalls"].path) == 5
    assert "marshall-sea" not in bench.reach("tokyo")
    assert "marshalls" not in bench.reach("bonin-sea")


@rule("CNC-islet-1")
def test_a_single_islet_holds_one_block_of_a_faction():
    bench = Bench(
        iwo_jima="japan fortress 1", tokyo="japan fleet 1", mariana_sea="japan tank 1"
    ).turn("japan")
    with refused("CNC-islet-1"):
        bench.move("tokyo", "iwo-jima")
    bench = Bench(war=WAR, iwo_jima="japan fortress 1", mariana_sea="us marines 1").turn("usa")
    assert len(bench.move("mariana-sea", "iwo-jima").state.blocks["iwo-jima"]) == 2
    shut = {"iwo_jima": "japan fortress 1", "bonin_sea": "japan fleet 1"}
    survey = Survey(Bench(**shut).turn("japan").play, "japan")
    assert ("bonin-sea", "iwo-jima", "mariana-sea") in survey.ordinary("fleet", "bonin-sea")[
        "mariana-sea"
    ]


def test_rival_land_needs_a_declaration_and_an_ocean_costs_two():
    bench = Bench(
        harbin="japan infantry 1",
        tokyo="japan submarine 1",
        north_pacific_ocean="us fleet 1",
        war=WAR,
    )
    with refused("CC-war"):
        bench.turn("japan").move("harbin", "chita")
    assert "north-pacific-ocean" not in bench.reach("tokyo")


def test_land_left_empty_reverts_or_follows_its_capital():
    bench = Bench(war=NORTH, chita="japan tank 1", borneo="japan tank 1", hailar="japan tank 1")
    bench.state.armed["indies"] = "japan"
    bench.give("japan", "chita", "borneo", "kansu").turn("japan")
    bench.move("chita", "hailar").move("borneo", "sulu-sea").end()
    assert [bench.state.holder[zone] for zone in ("chita", "borneo", "kansu")] == [
        "russia",
        "neutral",
        "japan",
    ]
