from random import Random

import pytest

from maproom.bots.bot import make_bot
from maproom.bots.strong.conquest.forces import fight, force_of
from maproom.engine.decisions import Pick
from maproom.games.conquest.combat.lineup import engagement
from maproom.games.conquest.seasons import PlayerTurn, Season
from maproom.odds.conquest import statement
from tests.conquest.bench import Bench, action, blocks_of, investments


def play(bench, seat, *decisions):
    """Let `strong` answer for as long as it is asked these. Returns its actions and reasons."""
    bot, taken = make_bot("strong", bench.game, 1), []
    while any(each.id in decisions for each in bench.view(seat).required):
        view = bench.view(seat)
        chosen = bot.act(view)
        taken.append((chosen, bot.explain(view, chosen)))
        bench.table.apply(chosen)
    return taken


def test_one_round_of_a_siege_agrees_with_the_battle_as_it_is_fought():
    board, rng = Bench().play, Random(1)
    attackers = force_of(board, blocks_of("japan infantry 3, infantry 2, fleet 3"))
    defenders = force_of(board, blocks_of("nationalists fortress 2, militia 1"))
    battle = engagement(board, "shanghai", attackers, defenders)
    wins = sum(statement.fight(battle, lambda: rng.randint(1, 6)) == 0 for _ in range(3000))
    assert fight(board, "shanghai", attackers, defenders, 1).taken == pytest.approx(
        wins / 3000, abs=0.03
    )


def test_a_siege_of_one_block_by_another_has_the_odds_worked_by_hand():
    board = Bench().play
    infantry, fort = (
        force_of(board, blocks_of(text)) for text in ("japan infantry 1", "neutral fortress 1")
    )
    # The fort fires first and hits 4 times in 6; infantry that survives hits 3 times in 6.
    assert fight(board, "honan", infantry, fort, 1) == pytest.approx((1 / 6, 2 / 3, 2 / 3, 1 / 6))


def test_it_takes_a_weak_city_with_enough_troops_and_says_so():
    bench = Bench(jehol="japan infantry 3, infantry 3", mukden="japan fortress 3")
    taken = play(bench.turn("japan", commands=2), "japan", "move")
    assert "japan infantry 3, japan infantry 3" in bench.at("peking")
    assert taken[0][1].startswith("Take Peking: about ")


def test_it_does_not_throw_a_cadre_at_a_fort():
    bench = Bench(jehol="japan infantry 1").turn("japan")
    play(bench, "japan", "move")
    assert not bench.at("peking")


def test_it_moves_troops_into_its_empty_capital_while_an_enemy_could_land_there():
    bench = Bench(
        war="japan soviets",
        year=1940,
        vladivostok="russia fortress 3, infantry 3, infantry 3",
        korea="japan infantry 3, infantry 3",
    )
    taken = play(bench.turn("japan", commands=1), "japan", "move")
    assert bench.at("tokyo") == "japan infantry 3"
    assert taken[0][1] == "Hold Tokyo against attack"


def test_a_partisan_rises_in_an_empty_city():
    bench = Bench()
    bench.state.partisans["nanking"] = 1
    play(bench.turn("soviets"), "soviets", "move")
    assert bench.state.holder["nanking"] == "reds"


def test_a_doomed_fleet_leaves_the_battle():
    bench = Bench(
        war="japan usa", hawaii="us fleet 4, fleet 4, fleet 4", midway_sea="japan fleet 1"
    )
    bench.turn("usa").move("hawaii", "midway-sea").end().pick("auto", "battle", "usa")
    taken = play(bench, "japan", "battle", "act", "leave")
    assert [chosen.answer for chosen, _ in taken[:2]] == [Pick("lead"), Pick("leave")]
    assert any(block.kind == "fleet" for _, block in bench.play.army("japan"))


def test_it_claims_an_atomic_victory():
    bench = Bench(year=1944, korea="japan air-force 1", vladivostok="russia air-force 1")
    play(bench.learn("soviets", "atomic-4").turn("soviets"), "soviets", "move")
    assert bench.state.result.winner == "soviets"


def test_it_raises_industry_and_keeps_its_only_card_of_a_season():
    summer = action("hunan", season="Summer")
    bench = Bench().deal("usa", summer, *investments(factories=4)[:2]).government("usa")
    play(bench, "usa", "government", "use", "factories")
    assert (bench.faction("usa").ind, bench.faction("usa").hand) == (7, (summer,))


def test_the_soviets_do_not_start_a_war_for_an_empty_town():
    bench = Bench(chita="russia infantry 2", mukden="japan fortress 3", harbin="japan fortress 3")
    play(bench.turn("soviets"), "soviets", "move")
    assert not bench.play.belligerent("soviets")


def test_it_declares_war_when_the_winning_capital_lies_open():
    bench = Bench(year=1941, korea="japan infantry 3", east_pacific_ocean="japan infantry 3")
    bench.give("japan", "delhi").state.britain_joined = True
    bench.play.put("delhi", *blocks_of("japan fortress 3"))
    play(bench.begin("Spring", PlayerTurn("japan", 8), Season("Summer")), "japan", "move")
    assert bench.state.result.winner == "japan"
