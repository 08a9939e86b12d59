"""Declaring battles, leaving them and how they end; kamikaze, bombing and the Sneak Attack."""

import pytest

from tests.conquest.bench import Bench, duel, engage, refused, rule

WAR = "japan usa"
NORTH = "japan soviets"


@rule("CNC-combat-1")
def test_new_attacks_must_be_fought_and_all_are_revealed_first():
    areas = {
        "hailar": "japan tank 1",
        "chita": "russia tank 1",
        "korea": "japan tank 1, russia tank 2",
    }
    bench = Bench(war=NORTH, **areas).turn("japan").move("hailar", "chita").end()
    assert bench.asked.form.zones == ("korea",)
    assert bench.view("japan").state.blocks["chita"][1].kind == ""
    bench.pick("all")
    assert [bench.view("japan").state.blocks[zone][1].cv for zone in ("chita", "korea")] == [1, 2]
    skipping = Bench(war=NORTH, **areas).turn("japan").move("hailar", "chita").end().pick("none")
    assert skipping.state.battle.zone == "chita"


@rule("CNC-combat-2")
def test_raids_come_first():
    enemies = dict.fromkeys(("chita", "khabarovsk", "vladivostok"), "russia tank 3")
    bench = Bench(
        war=NORTH,
        harbin="japan air-force 1",
        korea="japan air-force 1",
        hailar="japan tank 1",
        **enemies,
    )
    bench.turn("japan").move("hailar", "chita").move("harbin", "khabarovsk").move(
        "korea", "vladivostok"
    ).end()
    with refused("CNC-combat-2"):
        bench.pick("chita:soviets")
    bench.pick("vladivostok:soviets").fight().fight()
    assert bench.state.battle.zone == "chita"
    assert bench.fight().state.turn is None


@rule("CNC-combat-6")
def test_a_retreat_is_to_a_quiet_friendly_neighbour():
    areas = {
        "hailar": "japan infantry 1",
        "chita": "russia infantry 2",
        "yakutsk": "russia tank 1, japan tank 1",
    }
    bench = Bench(war=NORTH, **areas).turn("japan").move("hailar", "chita").end().pick("none")
    bench.fight(defender="lead").pick("leave")
    assert set(bench.options()) == {"irkutsk", "khabarovsk"}
    assert bench.pick("irkutsk").at("irkutsk") == "russia infantry 2"
    assert bench.rolls() == []


@rule("CNC-ans-5")
def test_raiders_block_no_retreat():
    areas = {
        "hailar": "japan air-force 1",
        "harbin": "japan air-force 1",
        "chita": "russia infantry 2",
        "irkutsk": "russia tank 1",
    }
    bench = (
        Bench(war=NORTH, **areas)
        .turn("japan")
        .move("hailar", "irkutsk")
        .move("harbin", "chita")
        .end()
    )
    bench.pick("chita:soviets").fight(defender="lead").pick("leave")
    assert "russia infantry 2" in bench.pick("irkutsk").at("irkutsk")


@rule("CNC-combat-7", "CNC-air-force-4")
def test_rebasing_is_for_air_and_naval_blocks():
    def exits(kind):
        bench = (
            Bench(war=WAR, formosa=f"japan {kind} 1, us fortress 1")
            .turn("usa")
            .fight(defender="lead")
        )
        return bench.pick("leave").options() if "leave" in bench.options() else []

    assert {"tokyo", "kyushu", "east-china-sea"} <= set(exits("fleet"))
    assert "kyushu" in exits("air-force")
    assert not {"tokyo", "east-china-sea"} & set(exits("air-force"))
    assert exits("infantry") == []


@rule("CNC-combat-8", "CNC-marines-2", "CNC-tech-2")
@pytest.mark.parametrize("amphtracks", [False, True])
def test_who_acts_in_a_landing(amphtracks):
    bench = Bench(
        war=WAR,
        philippine_sea="us infantry 2",
        east_china_sea="us marines 2",
        okinawa="japan fortress 1",
    )
    bench.learn("usa", *["amphtracks"] * amphtracks).turn("usa")
    bench.move("philippine-sea", "okinawa").move("east-china-sea", "okinawa").fight()
    assert bench.firers() == ["japan Fortress", *["us Infantry"] * amphtracks, "us Marines"]


@rule("CNC-land-battle-1")
def test_land_battles_last_one_round():
    bench = engage(duel("us infantry 2", "japan infantry 2")).fight()
    assert (len(bench.rolls()), bench.state.holder["saigon"]) == (2, "japan")
    assert [b.kind for b in bench.view("soviets").state.blocks["saigon"]] == ["", "infantry"]
    won = engage(duel("us infantry 2", "japan infantry 1")).fight(6, 1)
    assert [b.kind for b in won.view("japan").state.blocks["saigon"]] == [""]


@rule("CNC-land-battle-2")
def test_air_and_naval_blocks_need_ground_support():
    bench = engage(duel("us infantry 1, air-force 2", "japan fortress 1")).fight(1)
    assert (bench.at("saigon"), bench.at("siam")) == (
        "japan fortress 1",
        "us air-force 2",
    )
    trapped = Bench(war=NORTH, irkutsk="russia infantry 1", kazakhstan="japan air-force 1")
    trapped.give("japan", "kazakhstan").turn("soviets").move("irkutsk", "kazakhstan").fight()
    assert trapped.at("kazakhstan") == "russia infantry 1"


@rule("CNC-land-battle-3")
@pytest.mark.parametrize(("choice", "home"), [("stay", ""), ("home", "us air-force 1")])
def test_only_the_attacker_may_rebase_after_a_land_battle(choice, home):
    bench = engage(duel("us infantry 1, air-force 1", "japan infantry 1, air-force 1")).fight()
    assert bench.pick(choice).at("siam") == home
    assert bench.state.turn is None
    assert "japan air-force 1" in bench.at("saigon")


@rule("CNC-sea-battle-1")
def test_air_forces_fight_one_round_at_sea():
    bench = Bench(war=WAR, guam="us air-force 1, fleet 1", mariana_sea="japan submarine 2").turn(
        "usa"
    )
    bench.move("guam", "mariana-sea").fight(6, 6, 6, 1, 6, 1)
    assert bench.firers() == [
        "us Air Force",
        "japan Submarine",
        "us Fleet",
        "japan Submarine",
        "us Fleet",
    ]
    assert bench.at("guam") == "us air-force 1"


@rule("CNC-sea-battle-2", "CNC-submarine-3")
def test_an_escaped_submarine_is_out_of_the_battle():
    bench = engage(duel("us carrier 1, fleet 3", "japan submarine 1, fleet 1", sea=True)).fight(
        defender="lead"
    )
    assert bench.decision("escape") is None
    bench.pick("fire:naval").pick("fire:naval")
    bench.share({"japan:submarine:1": 1}, dice=(1,))
    assert bench.firers()[-1] == "us Carrier"
    assert bench.state.battle is None
    [sub] = [b for b in bench.view("usa").state.blocks["mariana-sea"] if b.power == "japan"]
    assert (sub.escaped, sub.cv) == (True, 0)


@rule("CNC-sea-battle-3")
def test_only_a_winning_attacker_may_rebase():
    bench = engage(duel("us fleet 1", "japan submarine 1", sea=True)).fight(6, 1)
    assert {"guam", "midway", "hawaii"} <= set(bench.reach("mariana-sea"))
    assert "samoa" in bench.reach("mariana-sea")
    assert "los-angeles" not in bench.reach("mariana-sea")
    assert bench.move("mariana-sea", "hawaii").view("japan").state.blocks["hawaii"][0].kind == ""
    lost = engage(duel("us fleet 1", "japan submarine 1", sea=True)).fight(1)
    assert (lost.state.turn, lost.at("mariana-sea")) == (None, "japan submarine 1")


@rule("CNC-ans-3")
def test_one_battlegroup_joins_each_round():
    bench = Bench(
        war=WAR, guam="us fleet 1", midway_sea="us carrier 2", mariana_sea="japan submarine 1"
    ).turn("usa")
    bench.move("guam", "mariana-sea").move("midway-sea", "mariana-sea").fight(attacker="lead")
    assert [option.label for option in bench.asked.form.options] == ["From Midway Sea", "From Guam"]
    bench.pick("1").pick("auto", dice=(6, 1))
    assert bench.firers() == ["japan Submarine", "us Fleet", "us Carrier"]


@rule("CNC-carrier-2", "CNC-convoy-7")
@pytest.mark.parametrize(
    ("block", "left"), [("carrier 3", "carrier 1"), ("infantry 4", "infantry 2")]
)
def test_double_hits(block, left):
    bench = Bench(war=WAR, saipan="japan air-force 1", mariana_sea=f"us {block}").turn("japan")
    assert bench.move("saipan", "mariana-sea").fight(1).at("mariana-sea") == f"us {left}"


@rule("CNC-carrier-3")
def test_a_carrier_strikes_and_withdraws():
    bench = engage(duel("us carrier 2", "japan fleet 3", sea=True)).fight(attacker="lead")
    bench.pick("strike:naval", dice=(1, 2)).pick("guam")
    assert (bench.at("mariana-sea"), bench.at("guam")) == ("japan fleet 2", "us carrier 2")


@rule("CNC-convoy-1", "CNC-convoy-5", "CNC-convoy-6")
def test_convoys_are_a_target_of_their_own_and_have_no_action():
    bench = engage(duel("us fleet 1", "japan infantry 2, carrier 1", sea=True))
    bench.fight(attacker="lead", defender="lead").share({})
    assert bench.asked.title == "Orders for Japanese Carrier 1"
    bench.pick("fire:naval").pick("fire:convoy", dice=(3,))
    assert bench.at("mariana-sea") == "japan carrier 1, us fleet 1"
    assert bench.firers() == ["japan Carrier", "us Fleet"]


@rule("CNC-japan-3")
def test_kamikaze():
    def raid():
        bench = Bench(war=WAR, saipan="japan air-force 2", mariana_sea="us fleet 3").turn("japan")
        return bench.move("saipan", "mariana-sea").fight(attacker="lead")

    bench = raid().share({"japan:air-force:2": 1}).pick("fire:naval", dice=(4, 6))
    assert (bench.at("mariana-sea"), bench.at("saipan")) == ("us fleet 2", "")
    late = raid().share({}).pick("fire:naval", dice=(4, 6))
    assert late.decision("kamikaze") is None
    assert "us fleet 3" in late.at("mariana-sea")


@rule("CNC-tech-8")
def test_incendiaries():
    def bombers(*known, **areas):
        bench = Bench(war=NORTH, vladivostok="russia air-force 3", **areas)
        return bench.learn("soviets", *known).turn("soviets")

    bench = bombers("incendiaries").move("vladivostok", "tokyo").end(dice=(1, 2, 5))
    assert (bench.faction("japan").ind, bench.at("vladivostok")) == (10, "russia air-force 3")
    with refused("CNC-ans-4"):
        bombers().move("vladivostok", "tokyo")
    guarded = bombers("incendiaries", tokyo="japan tank 1").move("vladivostok", "tokyo")
    assert guarded.fight(attacker="lead").pick("bomb", dice=(1, 1, 5)).faction("japan").ind == 9
    with refused():
        bombers(tokyo="japan tank 1").move("vladivostok", "tokyo").fight(attacker="lead").pick(
            "bomb"
        )


def pearl_harbor():
    areas = {
        "marshalls": "japan carrier 2, fleet 1",
        "marshall_sea": "us fleet 1",
        "hawaii": "us fleet 3",
    }
    return Bench(**areas).turn("japan").pick("usa", "sneak-attack").move("marshalls", "hawaii")


@rule("CNC-sneak-attack-1")
def test_one_sneak_attack_a_game():
    later = Bench(war=WAR)
    later.state.sneak_used = pearl_harbor().state.sneak_used
    with refused():
        later.turn("japan").pick("soviets", "sneak-attack")
    assert later.options("declare-war") == ["soviets"]


@rule("CNC-sneak-attack-2")
def test_sneak_movement_passes_rival_fleets():
    assert pearl_harbor().state.blocks["hawaii"][0].route[1] == "marshall-sea"
    open_war = Bench(marshalls="japan carrier 2", marshall_sea="us fleet 1", hawaii="us fleet 3")
    with refused():
        open_war.turn("japan").pick("usa", "declare-war").move("marshalls", "hawaii")


@rule("CNC-sneak-attack-3", "CNC-sneak-attack-4", "CNC-sneak-attack-5")
def test_the_course_of_a_sneak_attack():
    bench = pearl_harbor().end()
    assert not bench.play.at_war("japan", "usa")
    bench.fight(1, 6)
    assert (bench.firers(), bench.play.at_war("japan", "usa")) == (["japan Carrier"], True)
    assert "us fleet 2" in bench.at("hawaii")
    assert bench.view("usa").scene().battle.notes[-1].startswith("Surprise")
    bench.fight()
    assert bench.firers()[1:] == ["japan Carrier", "japan Fleet", "us Fleet"]
    assert bench.at("marshalls") == "japan carrier 2, japan fleet 1"


def test_with_two_enemies_in_an_area_the_attacker_picks_one():
    bench = Bench(honan="reds militia 2, nationalists militia 2", shantung="japan infantry 3")
    bench.give("reds", "honan").give("japan", "shantung").turn("japan").move(
        "shantung", "honan"
    ).end()
    assert bench.options() == ["honan:usa", "honan:soviets"]
    assert bench.pick("honan:soviets").fight().firers() == ["reds Militia", "japan Infantry"]


def test_all_battles_are_fought_out_by_one_answer():
    bench = Bench(mukden="japan infantry 2", formosa="japan marines 2")
    bench.turn("japan").move("mukden", "peking").move("formosa", "canton").end().pick("auto")
    fought = [event.zone for event in bench.events if event.text.startswith("Battle in")]
    assert fought == ["canton", "peking"]
    assert bench.state.turn is None
