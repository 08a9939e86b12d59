import random
from collections import defaultdict
from fractions import Fraction
from itertools import product

import pytest
from msgspec.structs import replace

from maproom.odds.global_war import statement
from maproom.odds.global_war.script import odds_of
from maproom.odds.global_war.statement import Aim, Combatant, Shot, Side, Statement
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


def unit(kind, tags, value, cost, **traits):
    return Combatant(kind, frozenset(tags.split()), value, cost, **traits)


INFANTRY = unit("infantry", "land infantry", 2, 3)
FIGHTER = unit("fighter", "air", 6, 10, air_superiority=True)
TACTICAL = unit("tactical", "air", 7, 10, select=3, select_from=("land", "ship"))
ARTILLERY = unit("artillery", "land artillery", 3, 4, first_strike=True)
ON_LAND = [
    INFANTRY,
    FIGHTER,
    TACTICAL,
    ARTILLERY,
    unit("garrison", "land infantry", 4, 3, bonus=(2, 0), select=1, select_from=("vehicle",)),
    unit("tank", "land vehicle", 6, 6, penalty=(2, 1)),
    unit("hunter", "land vehicle", 3, 4, select=3, select_from=("vehicle",)),
    unit("aa", "land aa", 3, 4, aim=Aim(only=("air",))),
    unit("carpet", "air", 2, 10, dice=2, high=True, leaves=True),
]
ATTACKING_ONLY = [
    unit("lander", "land infantry landing", 2, 3, double=(1, 0)),
    unit("lander", "land infantry landing", 2, 3, double=(1, 0)),
    unit("cargo", "land vehicle landing", 6, 6, joins=True),
    unit("crosser", "land infantry fort", 2, 3, double=(1, 1)),
]
AT_SEA = [
    FIGHTER,
    TACTICAL,
    unit("destroyer", "sea ship destroyer", 4, 7, aim=Aim(hunts=1)),
    unit("cruiser", "sea ship", 5, 9, select=3, select_from=("air",)),
    unit("battleship", "sea ship", 8, 18, lives=2, wound=2),
    unit("giant", "sea ship", 10, 21, lives=3, wound=2),
    unit("transport", "sea ship last", 0, 7),
    unit("seaplane", "air", 3, 7, aim=Aim(only=("submarine", "last"), hunts=2, patient=True)),
]
SUBMARINE = unit(
    "submarine", "sea submarine", 3, 6,
    aim=Aim(only=("sea",)), first_strike=True, select=1, select_from=("ship",),
)  # fmt: skip
FORT = Shot("fort", 5, 2, Aim(first=("fort",)))


def random_battle(seed):
    chance = random.Random(seed)
    if seed % 2:
        pools = [*AT_SEA, SUBMARINE], [*AT_SEA, replace(SUBMARINE, leaves=True, elusive=1)]
        covering = (), ()
    else:
        pools = ON_LAND + ATTACKING_ONLY, ON_LAND[:-1]
        covering = (Shot("shore", 4),) * chance.randint(0, 1), (FORT,) * chance.randint(0, 1)
    sides = []
    for pool, shots in zip(pools, covering, strict=True):
        units = chance.choices(pool, k=chance.randint(1, 3))
        units += units[: chance.randint(0, 1)]
        if chance.random() < 0.7:
            units.sort(key=statement.order_of_loss)
        sides.append(Side(tuple(units), shots))
    return Statement(*sides, limit=chance.choice((0, 0, 0, 1, 3)))


def take(units, aim, exchange):
    """The units after one hit, or None if it finds nobody."""
    # Cargo that stayed aboard is out of the battle for good.
    aboard = tuple(unit for unit in units if unit.joins and exchange > 1)
    left = statement.after_hit([unit for unit in units if unit not in aboard], aim, exchange)
    return None if left is None else (*left, *aboard)


def suffer(units, shots, exchange):
    """The chance of each set of survivors."""

    def die(shot):
        return lambda face: (
            (shot.selected if face <= shot.select else None, shot.aim) if face <= shot.at else None
        )

    spread = defaultdict(Fraction)
    dice = [die(shot) for shot in shots for _ in range(shot.dice)]
    picks = list(dict.fromkeys((s.selected, s.aim) for s in shots if s.select))
    for scores, chance in throws(dice, 12):
        left, plain = units, {shot.aim: scores.get((None, shot.aim), 0) for shot in shots}
        for picked in statement.hit_order(dict.fromkeys(aim for aim, _ in picks)):
            for lesser in [lesser for aim, lesser in picks if aim == picked]:
                for _ in range(scores.get((picked, lesser), 0)):
                    after = take(left, picked, exchange)
                    plain[lesser] += after is None
                    left = left if after is None else after
        for aim in statement.hit_order(plain):
            for _ in range(plain[aim]):
                after = take(left, aim, exchange)
                left = left if after is None else after
        spread[left] += chance
    return spread


def stands(units):
    return any(not unit.joins for unit in units)


def volley(stated, sides, at_first, exchange, first):
    if not all(map(stands, sides)):
        return [(sides, Fraction(1))]
    spreads = []
    for side, covering in enumerate((stated.attacker.covering, stated.defender.covering)):
        ours, theirs = ([u for u in sides[s] if not u.joins] for s in (side, 1 - side))
        shots = [*covering] if first else []
        for place, shot in statement.shots(ours, theirs, exchange, attacking=side == 0):
            if statement.strikes_first(ours[place], at_first[1 - side], exchange) == first:
                shots.append(shot)
        spreads.append(suffer(sides[1 - side], shots, exchange).items())
    return [((a, d), p * q) for (d, p), (a, q) in product(*spreads)]


def brute_force(stated):
    def regroup(units):
        foothold = any("land" in unit.tags and not unit.joins for unit in units)
        return tuple(replace(u, joins=u.joins and not foothold) for u in units if not u.leaves)

    def advance(state):
        exchange, sides, gone = state
        if not all(map(stands, sides)) or exchange > stated.limit > 0:
            return
        struck = volley(stated, sides, sides, 1, True) if exchange == 1 else [(sides, 1)]
        for before, chance in struck:
            for after, share in volley(stated, before, sides, exchange, False):
                left = gone
                if exchange == 1 and all(map(stands, after)):
                    left = tuple(tuple(u.kind for u in units if u.leaves) for units in after)
                    after = tuple(map(regroup, after))
                if exchange == stated.limit and all(map(stands, after)):
                    after = (
                        tuple(u for u in after[0] if u.joins or "landing" not in u.tags),
                        after[1],
                    )
                yield (exchange + 1 if stated.limit else 2, after, left), chance * share

    start = 1, (stated.attacker.units, stated.defender.units), ((), ())
    for (_, sides, gone), chance in endings(start, advance).items():
        ours, theirs = map(stands, sides)
        result = DRAW if ours == theirs else ATTACKER_WINS if ours else DEFENDER_WINS
        kinds = (
            [u.kind for u in units] + list(left) for units, left in zip(sides, gone, strict=True)
        )
        yield result, *kinds, chance


@pytest.mark.parametrize("seed", range(120))
def test_both_solvers_agree_with_brute_force(seed):
    stated = random_battle(seed)
    ends = list(brute_force(stated))
    assert odds_of(stated).method == "exact"
    assert_agrees(odds_of(stated), ends)
    assert_agrees(odds_of(stated, effort=SAMPLED), ends)


def test_a_unit_that_flees_on_its_own_die_is_sampled():
    militia = unit("militia", "land infantry", 2, 2, flees=10)
    odds = odds_of(Statement(Side((INFANTRY,)), Side((militia,))))
    # The militia hits on 2 faces and flees on 3; the infantry hits on 2.
    decided = 1 - Fraction(7, 12) * Fraction(10, 12)
    wins = Fraction(3, 12) + Fraction(7, 12) * Fraction(2, 12)
    assert (odds.method, odds.error <= 0.001) == ("sampled", True)
    assert odds.attacker_wins == pytest.approx(wins / decided, abs=4 * odds.error)
    assert odds.defender.survivors["militia"] == pytest.approx(
        (Fraction(3, 12) + Fraction(2, 12) * Fraction(10, 12)) / decided, abs=4 * odds.error
    )


def test_an_aircraft_takes_its_passenger_down_with_it():
    plane = unit("transport", "air", 0, 8, passengers=1, leaves=True)
    flak = Shot("flak", 3, aim=Aim(only=("air",)))
    attacker = Side((unit("airborne", "land infantry dropped", 12, 3), plane))
    odds = odds_of(Statement(attacker, Side((unit("rocket", "land", 0, 3),), (flak,))))
    assert odds.captures == pytest.approx(9 / 12)


def test_dice_whose_every_hit_is_picked():
    hunter = unit("hunter", "land vehicle", 3, 4, select=3, select_from=("vehicle",))
    stated = Statement(Side((hunter,) * 5), Side((INFANTRY, ON_LAND[5], ON_LAND[5])))
    assert_agrees(odds_of(stated), list(brute_force(stated)))
