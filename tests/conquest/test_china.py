"""China: who may enter, violations, partisans and suppression."""

import pytest

from maproom.games.conquest import economy
from maproom.games.conquest.position import Secret
from tests.cautions import said
from tests.conquest.bench import TWO, Bench, action, refused, rule

WAR = "japan usa"
NORTH = "japan soviets"


def hands(bench):
    return [len(record.hand) for record in bench.state.factions.values()]


@rule("CNC-china-1", "CNC-aggression-1")
def test_japan_violates_a_province():
    bench = Bench(jehol="japan infantry 3").turn("japan")
    assert "violates the neutrality of Peking" in said(bench.reach("jehol")["peking"])
    bench.move("jehol", "peking")
    assert (hands(bench), bench.at("peking")) == ([0, 1, 1], "japan infantry 3, neutral fortress 2")
    assert not bench.play.belligerent("japan")


@rule("CNC-aggression-2")
def test_a_proxy_violates_without_world_reaction():
    bench = Bench(nanking="nationalists militia 3").turn("usa").move("nanking", "shantung")
    assert (hands(bench), bench.at("shantung")) == (
        [0, 0, 0],
        "nationalists militia 3, neutral fortress 2",
    )


@rule("CNC-aggression-3", "CNC-aggression-4")
def test_a_proxy_is_violated_once():
    bench = Bench(
        east_china_sea="japan infantry 3",
        yellow_sea="japan tank 1",
        shanghai="nationalists militia 1",
    )
    bench.turn("japan").move("east-china-sea", "shanghai")
    assert (hands(bench), bench.faction("usa").loyalty) == ([0, 2, 0], 2)
    assert "japan" in bench.play.foes("nationalists")
    assert not bench.play.belligerent("usa")
    assert (hands(bench.move("yellow-sea", "shanghai")), bench.faction("usa").loyalty) == (
        [0, 2, 0],
        2,
    )


@rule("CNC-aggression-3")
def test_a_protectorate_or_a_visiting_block_counts_as_the_proxy():
    bench = Bench(jehol="japan infantry 3")
    bench.state.influence["peking"] = "soviets", 2
    bench.turn("japan").move("jehol", "peking")
    assert (bench.state.holder["peking"], bench.faction("soviets").loyalty) == ("reds", 4)
    assert bench.at("peking") == "japan infantry 3, reds fortress 2"
    bench = Bench(jehol="japan air-force 1", peking="nationalists militia 1, neutral fortress 2")
    bench.state.armed["peking"] = "nationalists"
    assert bench.turn("japan").move("jehol", "peking").faction("usa").loyalty == 2


def test_an_armed_neutral_joins_an_enemy_of_its_violator():
    bench = Bench(sian="reds militia 1", honan="nationalists militia 1, neutral fortress 1")
    bench.state.armed["honan"] = "nationalists"
    bench.turn("soviets").move("sian", "honan")
    assert bench.at("honan") == "nationalists militia 1, reds fortress 1, reds militia 1"


def test_a_capital_brings_its_nation():
    bench = Bench(java_sea="japan marines 2").turn("japan").move("java-sea", "java")
    assert (hands(bench), bench.at("sumatra")) == ([0, 3, 3], "neutral fortress 1")
    bench = Bench(java="japan infantry 3, neutral fortress 1", sumatra="neutral fortress 1")
    bench.state.armed["indies"] = "japan"
    bench.turn("japan").fight(6, 1)
    assert (bench.at("sumatra"), bench.state.holder["sumatra"]) == ("", "japan")


def test_the_british_empire_joins_when_the_usa_fights_its_violator():
    bench = Bench(formosa="japan infantry 1").turn("japan").move("formosa", "hong-kong")
    assert (hands(bench), bench.state.britain_joined) == ([0, 2, 2], False)
    later = Bench(war="britain japan")
    later.state.armed["britain"] = "japan"
    assert later.turn("usa").pick("japan", "declare-war").state.britain_joined
    protected = Bench(formosa="japan infantry 1")
    protected.state.influence["britain"] = "usa", 2
    with refused("CC-war"):
        protected.turn("japan").move("formosa", "hong-kong")


@rule("CNC-china-3", "CNC-china-4")
@pytest.mark.parametrize(
    ("start", "to", "points"), [("tashkent", "sinkiang", 3), ("chita", "hailar", 5)]
)
def test_russia_in_china(start, to, points):
    with refused("CNC-china-3"):
        Bench(**{start: "russia infantry 1"}).turn("soviets").move(start, to)
    bench = Bench(war=NORTH, **{start: "russia infantry 1"}).give("reds", "peking", "honan")
    bench.turn("soviets").move(start, to)
    assert economy.points(bench.play, "soviets")["China"] == points


@rule("CNC-china-6")
def test_the_usa_in_china():
    with refused("CNC-china-6"):
        Bench(yellow_sea="us infantry 1").turn("usa").move("yellow-sea", "shanghai")
    bench = Bench(war=WAR, yellow_sea="us infantry 1").give("nationalists", "canton")
    bench.faction("usa").loyalty = 2
    assert economy.points(bench.turn("usa").play, "usa")["China"] == 5
    assert economy.points(bench.move("yellow-sea", "shanghai").play, "usa")["China"] == 2


def restive(partisans, **areas):
    bench = Bench(**areas)
    bench.state.partisans = partisans
    return bench


@rule("CNC-suppression-1")
def test_who_may_suppress():
    areas = {
        "jehol": "japan infantry 1",
        "harbin": "japan fortress 3",
        "hailar": "japan infantry 1, reds militia 1",
    }
    bench = (
        restive(dict.fromkeys(areas, 1), war="japan reds", **areas).turn("japan").end().pick("none")
    )
    assert bench.items() == {"jehol:japan:infantry:1"}
    bench.share({"jehol:japan:infantry:1": 1})
    assert any("Japanese Infantry 1" in e.text for e in bench.view("soviets").events(bench.events))


@rule("CNC-suppression-2", "CNC-suppression-3", "CNC-suppression-4")
@pytest.mark.parametrize(
    ("known", "cv", "partisans", "dice", "after"),
    [
        ((), 3, 3, (2, 3, 5), (3, 1)),
        ((), 2, 1, (1, 6), (2, 1)),
        ((), 2, 1, (1, 1), (2, 0)),
        (("guerrilla-warfare",), 3, 2, (1, 4, 3, 4), (2, 1)),
    ],
)
def test_suppression(known, cv, partisans, dice, after):
    bench = restive({"jehol": partisans}, jehol=f"japan infantry {cv}").learn("soviets", *known)
    bench.turn("japan").end().share({f"jehol:japan:infantry:{cv}": 1}, dice)
    assert (bench.state.blocks["jehol"][0].cv, bench.state.partisans.get("jehol", 0)) == after


@rule("CNC-partisan-1", "CNC-partisan-2")
def test_planting_partisans():
    card, wild = action("peking"), action("mukden", wild="intimidation")
    bench = Bench().deal("soviets", card, wild).government("soviets").use(card, "plant:peking")
    assert (bench.state.partisans, bench.state.influence) == ({"peking": 1}, {})
    plants = [option for option in bench.select(wild).options() if option.startswith("plant")]
    assert plants == ["plant:mukden", "plant:peking"]
    with refused():
        bench.pick("plant:honan")
    assert bench.pick("plant:mukden").faction("soviets").hand == ()


@rule("CNC-partisan-3")
def test_insurgents_need_a_matching_pair():
    one, other, odd = action("honan"), action("honan", skip=1), action("peking")
    bench = Bench().deal("soviets", one, other, odd).government("soviets").select(one)
    with refused():
        bench.pick(f"insurgents:honan:{odd}")
    bench.pick(f"insurgents:honan:{other}")
    assert [secret.subject for secret in bench.faction("soviets").vault] == ["honan"]
    assert bench.view("usa").state.factions["soviets"].vault == (Secret("", ()),)


@rule("CNC-partisan-4")
def test_an_uprising():
    bench = Bench()
    bench.faction("soviets").vault = (Secret("wuhan", ("a01", "a02")),)
    bench.turn("soviets", 5).pick("wuhan", "uprising")
    assert (bench.state.turn.commands, bench.at("wuhan"), bench.faction("soviets").vault) == (
        4,
        "reds militia 2",
        (),
    )
    assert bench.end().state.holder["wuhan"] == "reds"


@rule("CNC-partisan-5")
def test_militarization():
    bench = restive({"sian": 3}).turn("soviets", 3)
    for choice in "sian:0", "sian:1", "sian:0":
        bench.pick(choice, "militarize")
    assert (bench.at("sian"), bench.state.partisans) == ("reds militia 1, reds militia 2", {})
    assert bench.state.turn.commands == 0


@rule("CNC-partisan-6", "CNC-partisan-7", "CNC-tech-13")
@pytest.mark.parametrize(("known", "dice"), [((), (6, 6, 5)), (("propaganda",), (5, 6, 4))])
def test_recruiting(known, dice):
    bench = restive(dict.fromkeys(("sian", "honan", "kansu"), 1)).learn("soviets", *known)
    bench.turn("soviets", 5).end(dice)
    assert bench.rolls()[0].faces == dice
    for zones in ("sian", "sian"), ("sian", "peking"):
        with refused("CNC-partisan-7"):
            bench.select(*zones)
    assert bench.select("sian", "kansu").state.partisans == {"sian": 2, "honan": 1, "kansu": 2}


@rule("CNC-rising-sun-8")
def test_an_insurrection():
    card = action("mukden")
    bench = Bench(TWO, mukden="japan infantry 1").deal("usa", card).turn("usa", 3)
    bench.pick(f"mukden:{card}", "insurrection")
    assert (bench.state.turn.commands, bench.faction("usa").hand) == (2, ())
    assert bench.fight().firers() == ["japan Infantry", "nationalists Militia"]
