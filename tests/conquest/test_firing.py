"""Firepower, and the order of fire."""

import pytest

from tests.conquest.bench import Bench, duel, engage, rule

WAR = "japan usa"
NORTH = "japan soviets"
TARGETS = {"air": "air-force", "naval": "fleet", "ground": "infantry", "submarine": "submarine"}


def firepower(kind, *technologies, power="us"):
    """A block's hit numbers against air, naval, ground and submarine, as its dice show them."""
    side, foe = {
        "us": ("usa", "russia"),
        "japan": ("japan", "russia"),
        "reds": ("soviets", "japan"),
    }[power]
    found = []
    for target in TARGETS.values():
        bench = Bench(war=[WAR, NORTH, "soviets usa"], canton=f"{power} {kind} 2, {foe} {target} 3")
        bench.give(foe, "canton").learn(side, *technologies).turn(side).fight()
        found += [roll.at for roll in bench.rolls() if roll.nation == power] or [0]
    return tuple(found)


@rule("CNC-fortress-1", "CNC-air-force-1", "CNC-carrier-1", "CNC-submarine-1", "CNC-fleet-1")
@rule("CNC-tank-1", "CNC-infantry-1", "CNC-marines-1", "CNC-militia-1", "CNC-japan-2")
@pytest.mark.parametrize(
    ("power", "kind", "expected"),
    [
        ("us", "fortress", (2, 3, 4, 3)),
        ("us", "air-force", (3, 1, 1, 1)),
        ("us", "carrier", (2, 2, 1, 2)),
        ("us", "submarine", (0, 1, 0, 1)),
        ("us", "fleet", (1, 3, 1, 2)),
        ("japan", "fleet", (1, 4, 1, 2)),
        ("us", "tank", (0, 0, 2, 0)),
        ("us", "infantry", (1, 1, 3, 0)),
        ("us", "marines", (0, 0, 2, 0)),
        ("japan", "marines", (0, 0, 2, 0)),
        ("reds", "militia", (0, 0, 2, 0)),
    ],
)
def test_firepower(power, kind, expected):
    assert firepower(kind, power=power) == expected


@rule("CNC-tech-4", "CNC-tech-5", "CNC-tech-7", "CNC-tech-11")
@pytest.mark.parametrize(
    ("technology", "kind", "expected"),
    [
        ("autocannons", "fleet", (2, 3, 1, 2)),
        ("autocannons", "carrier", (3, 2, 1, 2)),
        ("dive-bombing", "air-force", (3, 2, 1, 1)),
        ("improved-torpedoes", "submarine", (0, 2, 0, 1)),
        ("sonar", "fleet", (1, 3, 1, 3)),
        ("sonar", "carrier", (2, 2, 1, 2)),
    ],
)
def test_technologies_raise_firepower(technology, kind, expected):
    assert firepower(kind, technology) == expected


def test_chinese_blocks_have_no_technologies():
    assert firepower("air-force", "dive-bombing", power="reds") == (3, 1, 1, 1)


@rule("CNC-tech-1")
def test_air_defense_radar_doubles_dice_over_friendly_land():
    bench = duel("us air-force 2", "japan air-force 2").learn("usa", "air-defense-radar")
    engage(bench.learn("japan", "air-defense-radar")).fight()
    assert [(roll.nation, len(roll.faces)) for roll in bench.rolls()] == [("japan", 4), ("us", 2)]


@rule("CNC-tech-9", "CNC-tech-10", "CNC-combat-4")
@pytest.mark.parametrize(("technology", "kind"), [("jets", "air-force"), ("naval-radar", "fleet")])
def test_first_fire(technology, kind):
    def first(*knowers):
        bench = Bench(
            war="soviets usa",
            midway_sea=f"us {kind} 1",
            mariana_sea=f"us {kind} 1, russia {kind} 1",
        )
        for faction in knowers:
            bench.learn(faction, technology)
        bench.turn("usa").fight(*[6] * 2, *[1] * 4)
        return bench.rolls()[0].nation

    assert [first(), first("usa"), first("usa", "soviets")] == ["russia", "us", "russia"]


@rule("CNC-japan-1", "CNC-japan-2")
@pytest.mark.parametrize(("radar", "first"), [((), "japan"), (("naval-radar",), "us")])
def test_precision_optics(radar, first):
    bench = duel("japan fleet 3", "us fleet 2", sea=True).learn("usa", *radar)
    engage(bench, "japan").fight(*[6, 6] * len(radar), 4, 4, 5)
    assert bench.rolls()[0].nation == first
    assert bench.at("mariana-sea") == "japan fleet 3"


@rule("CNC-combat-3")
def test_combat_priority():
    force = "infantry 1, marines 1, tank 1, fleet 1, submarine 1, carrier 1, air-force 1"
    bench = (
        Bench(war=WAR, korea=f"japan infantry 3, fortress 1, carrier 1, us {force}")
        .turn("usa")
        .fight()
    )
    assert bench.firers() == [
        "japan Fortress",
        "us Air Force",
        "japan Carrier",
        "us Carrier",
        "us Submarine",
        "us Fleet",
        "us Tank",
        "japan Infantry",
        "us Infantry",
        "us Marines",
    ]


@rule("CNC-combat-4")
@pytest.mark.parametrize(("surprise", "first"), [(False, "russia"), (True, "japan")])
def test_surprise_puts_the_attacker_first(surprise, first):
    bench = Bench(
        war=() if surprise else NORTH, hailar="japan infantry 1", chita="russia infantry 1"
    ).turn("japan")
    if surprise:
        bench.pick("soviets", "declare-war")
    assert bench.move("hailar", "chita").fight().rolls()[0].nation == first


@rule("CNC-combat-5")
def test_fire_falls_on_one_class_and_its_strongest_block():
    bench = engage(duel("us infantry 3", "japan air-force 3, tank 1, marines 2")).fight(
        attacker="lead"
    )
    assert bench.options()[:2] == ["fire:ground", "fire:air"]
    bench.pick("fire:ground", dice=(1, 3, 4))
    left = [b for b in bench.state.blocks["saigon"] if b.power == "japan"]
    assert [(b.kind, b.cv) for b in left] == [("air-force", 3), ("tank", 1)]


def test_the_owner_settles_a_tie():
    bench = engage(duel("us tank 1", "japan infantry 1, marines 1")).fight(1, defender="lead")
    bench.pick("japan:infantry:1")
    assert bench.at("saigon") == "japan marines 1, us tank 1"
