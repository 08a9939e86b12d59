import random
from collections import defaultdict
from fractions import Fraction

import pytest

from maproom.games.conquest.units import standard_arsenal
from maproom.odds.conquest import statement
from maproom.odds.conquest.script import odds_of
from maproom.odds.conquest.statement import AIR, GROUND, Engagement
from maproom.odds.options import FULL
from tests.odds.enumeration import (
    ATTACKER_WINS,
    DEFENDER_WINS,
    DRAW,
    assert_agrees,
    endings,
    throws,
)

SAMPLED = FULL._replace(states=1, standard_error=0.004)


def random_battle(seed, most_blocks, most_cv):
    chance, arsenal = random.Random(seed), standard_arsenal()
    sea = chance.random() < 0.5
    kinds = [kind for kind in arsenal.units if not (sea and kind == "fortress")]

    def side(attacking):
        knows = chance.sample([*arsenal.technologies, *arsenal.doctrines], 6)
        blocks = []
        while len(blocks) < chance.randint(1, most_blocks):
            block = arsenal.fighter(
                chance.choice(kinds),
                chance.randint(1, most_cv),
                sea=sea,
                knows=knows,
                at_home=not attacking,
                group=chance.choice((0, 0, 1, 2)) if attacking and sea and blocks else 0,
            )
            blocks += [block] * chance.choice((1, 1, 2))
        return tuple(blocks)

    return Engagement(side(True), side(False), sea, surprise=chance.random() < 0.3)


def after_block(battle, cvs, side, index, number):
    fighter, foes = battle.sides[side][index], battle.sides[1 - side]
    waiting = side == 0 and fighter.group > number
    shown = [
        0 if side == 1 and f.group > number else cv
        for f, cv in zip(foes, cvs[1 - side], strict=True)
    ]
    target = statement.best_target(fighter, statement.classes(foes, shown))
    if target is None or waiting:
        yield cvs, Fraction(1)
        return
    dice = cvs[side][index] * statement.dice_per_cv(fighter, target)
    for scores, chance in throws(
        [lambda face: face <= fighter.firepower[target] or None] * dice, 6
    ):
        left, seen = list(cvs[1 - side]), list(shown)
        for _ in range(scores.get(True, 0)):
            for victim in statement.victims(foes, seen, target)[:1]:
                left[victim] = seen[victim] = max(0, seen[victim] - foes[victim].loss)
        yield ((cvs[0], tuple(left)) if side == 0 else (tuple(left), cvs[1])), chance


def brute_force(battle):
    last_group = max(fighter.group for fighter in battle.attackers)

    def advance(state):
        number, cvs, flown = state
        if not (any(cvs[0]) and any(cvs[1])) or (number and not battle.sea):
            return
        spread = {cvs: Fraction(1)}
        for side, index in statement.firing_order(battle):
            grown = defaultdict(Fraction)
            for before, chance in spread.items():
                for after, share in after_block(battle, before, side, index, number):
                    grown[after] += chance * share
            spread = grown
        for after, chance in spread.items():
            left, gone = [list(side) for side in after], list(flown)
            for side in (0, 1) if battle.sea and all(map(any, after)) else ():
                for index, fighter in enumerate(battle.sides[side]):
                    if fighter.hit_as == AIR and fighter.group <= number and left[side][index]:
                        left[side][index], gone[side] = 0, gone[side] + 1
            yield (min(number + 1, last_group + 1), tuple(map(tuple, left)), tuple(gone)), chance

    start = tuple(tuple(fighter.cv for fighter in side) for side in battle.sides)
    for (_, cvs, flown), chance in endings((0, start, (0, 0)), advance).items():
        stands = [any(side) for side in cvs]
        if all(stands) and not battle.sea:
            ground = [GROUND in statement.classes(*s) for s in zip(battle.sides, cvs, strict=True)]
            stands = [ground[0], ground[1] or not ground[0]]
        result = DRAW if stands[0] == stands[1] else ATTACKER_WINS if stands[0] else DEFENDER_WINS
        blocks = [["block"] * (sum(map(bool, cvs[side])) + flown[side]) for side in (0, 1)]
        yield result, *blocks, chance


@pytest.mark.parametrize("seed", range(60))
def test_both_solvers_agree_with_brute_force(seed):
    battle = random_battle(seed, 3, 2)
    ends = list(brute_force(battle))
    assert odds_of(battle).method == "exact"
    assert_agrees(odds_of(battle), ends)
    assert_agrees(odds_of(battle, effort=SAMPLED), ends)


@pytest.mark.parametrize("seed", range(100, 112))
def test_the_odds_are_those_of_the_statement_played_out(seed):
    battle, dice, battles = random_battle(seed, 7, 4), random.Random(seed), 500
    winners = [statement.fight(battle, lambda: dice.randint(1, 6)) for _ in range(battles)]
    odds = odds_of(battle)
    for side, chance in enumerate((odds.attacker_wins, odds.defender_wins)):
        error = (chance * (1 - chance) / battles) ** 0.5
        assert winners.count(side) / battles == pytest.approx(chance, abs=4 * error + 0.004)


def test_a_battle_in_which_no_block_can_fire():
    submarine, tank = (standard_arsenal().fighter(kind, 2) for kind in ("submarine", "tank"))
    assert odds_of(Engagement((tank,), (submarine,))).captures == 1


def test_a_crowded_side_scores_as_many_hits_as_one_that_fires_block_by_block():
    infantry, aircraft = (standard_arsenal().fighter(kind, 2) for kind in ("infantry", "air-force"))
    idle = standard_arsenal().fighter("infantry", 4, invading=True)
    for blocks in 40, 41:
        odds = odds_of(Engagement((idle,) * 60 + (aircraft,), (infantry,) * blocks))
        assert odds.attacker.cost == pytest.approx((2 * blocks - 2 / 6) / 2)
