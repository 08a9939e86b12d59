"""What the map and the battle panel are given."""

from tests.global_war.test_battles import HIT, MISS, attack, sea_battle


def test_an_attacks_arrow_goes_when_its_battle_is_over():
    bench = attack("2 infantry", "1 infantry", "smolensk", MISS, MISS, MISS)
    assert [line.kind for line in bench.until(decision="press-on").view().scene().lines] == [
        "attack"
    ]
    assert bench.roll(HIT, HIT, MISS).pick("fight").view().scene().lines == ()


def test_a_defence_that_is_all_sunk_keeps_its_own_flag():
    bench = sea_battle("1 destroyer, 1 heavy-cruiser", "1 destroyer", HIT, HIT, HIT)
    battle = bench.until(decision="losses").view().scene().battle
    assert [side.nation for side in battle.sides] == ["italy", "france"]
    assert [rank.fire for rank in battle.sides[1].ranks] == ["lost"]
