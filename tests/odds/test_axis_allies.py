import json
import random
from collections import defaultdict
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest
from msgspec.structs import replace

from maproom.games.axis_allies.calculator import units
from maproom.games.calculators import odds
from maproom.odds.axis_allies.script import odds_of
from maproom.odds.options import FULL, Tactics
from tests.odds.enumeration import (
    ATTACKER_WINS,
    DEFENDER_WINS,
    DRAW,
    assert_agrees,
    endings,
    throws,
)

SAMPLED = FULL._replace(states=1, standard_error=0.004)
REFERENCE = Path(__file__).parents[3] / "shared/peers/triplea/battles.json"


def typed(counts, order):
    return ", ".join(f"{counts[kind]} {kind}" for kind in order)


@pytest.mark.skipif(not REFERENCE.exists(), reason="the reference battles are in ../shared")
@pytest.mark.parametrize("number", range(10))
def test_the_reference_battles(number):
    battle = json.loads(REFERENCE.read_text())["battles"][number]
    found = odds(
        "axis-allies",
        typed(battle["attackers"], battle["attacker_order_of_losses"]),
        typed(battle["defenders"], battle["defender_order_of_losses"]),
        bombard=battle.get("bombarding", {}),
        in_order=True,
    )
    figures = {
        "attacker_win": found.attacker_wins,
        "defender_win": found.defender_wins,
        "draw": found.draw,
        "attacker_survivors": sum(found.attacker.survivors.values()),
        "defender_survivors": sum(found.defender.survivors.values()),
    }
    assert (found.method, found.error < 1e-6) == ("exact", True)
    for name, figure in figures.items():
        sampled, error = battle["reference"][name], battle["reference"][f"{name}_se"]
        assert figure == pytest.approx(sampled, abs=4 * error + 1e-9), name
        if "exact_cross_check" in battle:
            assert figure == pytest.approx(battle["exact_cross_check"][name], abs=2e-6), name


def test_a_submarine_sinks_the_transport_and_cannot_touch_the_fighter():
    found = odds("axis-allies", "submarine", "fighter, transport")
    assert found.attacker.survivors == pytest.approx({"submarine": 1})
    assert found.defender.survivors == pytest.approx({"fighter": 1, "transport": 0})
    assert found.defender_wins == pytest.approx(1)


def test_one_ship_bombards_for_each_unit_that_lands():
    found = odds("axis-allies", "infantry", "infantry", bombard="2 battleships")
    assert found.captures == pytest.approx(19 / 36, abs=1e-12)


def value(unit, attacking):
    return unit.attack if attacking else unit.defence


def dice_of(side, attacking, enemy, first):
    """(face, aim) for each die, written from the rulebook and not from the statement."""
    kinds = [unit.kind for unit in side]
    guns, escorts = kinds.count("artillery"), kinds.count("fighter") + kinds.count("tank")
    for unit in side:
        at = value(unit, attacking)
        if attacking and unit.kind.endswith("infantry") and guns:
            at, guns = at + 1, guns - 1
        if attacking and unit.kind == "tactical-bomber" and escorts:
            at, escorts = at + 1, escorts - 1
        surprise = unit.submarine and not any(foe.destroyer for foe in enemy)
        blind = unit.domain == "air" and "destroyer" not in kinds
        if surprise == first:
            yield at, "ships" if unit.submarine else "surface" if blind else "any"


def take(side, aim, keep):
    allowed = {
        "aircraft": lambda unit: unit.domain == "air",
        "ships": lambda unit: unit.domain != "air",
        "surface": lambda unit: not unit.submarine,
        "any": lambda unit: True,
    }[aim]
    places = [place for place, unit in enumerate(side) if allowed(unit)]
    for place in places:
        if side[place].damage + 1 < side[place].lives:
            return (*side[:place], replace(side[place], damage=1), *side[place + 1 :])
    alone = keep and sum(unit.domain == "land" for unit in side) == 1
    places.sort(key=lambda place: (alone and side[place].domain == "land", side[place].last))
    return side[: places[0]] + side[places[0] + 1 :] if places else side


def suffer(side, dice, keep=False, low_luck=False):
    if low_luck:
        pips = defaultdict(int)
        for at, aim in dice:
            pips[aim] += at
        dice = [(at, aim) for aim, n in pips.items() for at in [6] * (n // 6) + [n % 6]]
    rolls = [lambda face, at=at, aim=aim: aim if face <= at else None for at, aim in dice]
    for scores, chance in throws(rolls, 6):
        left = side
        for aim in "aircraft", "ships", "surface", "any":
            for _ in range(scores.get(aim, 0)):
                left = take(left, aim, keep)
        yield left, chance


def brute_force(attackers, defenders, shore, tactics):
    def volley(sides, first, extra):
        ours, theirs = sides
        if not (ours and theirs):
            return [(sides, 1)]
        out = [*dice_of(ours, True, theirs, first), *extra]
        back = list(dice_of(theirs, False, ours, first))
        if not any(unit.domain == "sea" for unit in attackers + defenders):
            out, back = ([(at, "any") for at, _ in dice] for dice in (out, back))
        fates = product(
            suffer(ours, back, tactics.keep_land, tactics.low_luck),
            suffer(theirs, out, False, tactics.low_luck),
        )
        return [((a, d), p * q) for (a, p), (d, q) in fates]

    def mop_up(ours, theirs):
        armed = any(u.attack for u in ours), any(u.defence for u in theirs)
        return () if armed == (False, True) else ours, () if armed == (True, False) else theirs

    def advance(state):
        fought, (ours, theirs) = state
        retreats = fought and (fought == tactics.retreat_after or len(ours) <= tactics.retreat_at)
        if retreats or not (ours and theirs):
            return
        aircraft = sum(unit.domain == "air" for unit in ours)
        shots = 0 if fought else min(aircraft, 3 * sum(unit.antiaircraft for unit in theirs))
        landing = 0 if fought else len(ours) - aircraft
        guns = [(at, "any") for at in sorted((s.bombard for s in shore), reverse=True)[:landing]]
        for flown, p in suffer(ours, [(1, "aircraft")] * shots, False, tactics.low_luck):
            for struck, q in volley((flown, theirs), True, ()):
                for after, r in volley(struck, False, guns):
                    sides = mop_up(*after) if all(after) else after
                    yield (fought + 1 if tactics.retreat_after else 1, sides), Fraction(p * q * r)

    for (_, sides), chance in endings((0, (attackers, defenders)), advance).items():
        stands = [bool(side) for side in sides]
        for side in (0, 1) if all(stands) else ():
            submerged = all(unit.submarine for unit in sides[side])
            stands[side] = not (submerged and all(u.domain == "air" for u in sides[1 - side]))
        result = DRAW if stands[0] == stands[1] else ATTACKER_WINS if stands[0] else DEFENDER_WINS
        yield result, *([unit.kind for unit in side] for side in sides), chance


@pytest.mark.parametrize("seed", range(150))
def test_both_solvers_agree_with_brute_force(seed):
    chance, sea = random.Random(seed), seed % 2
    pool = [unit for unit in units().values() if unit.domain != ("land" if sea else "sea")]
    pool += [units()["submarine" if sea else "infantry"]]
    attackers = chance.choices([u for u in pool if not u.antiaircraft], k=chance.randint(1, 4))
    defenders = chance.choices(pool, k=chance.randint(1, 4))
    shore = chance.sample(
        [units()["cruiser"], units()["battleship"]], chance.randint(0, 2 - 2 * sea)
    )
    tactics = Tactics(
        keep_land=chance.random() < 0.3,
        retreat_after=chance.choice((0, 0, 0, 1, 2)),
        retreat_at=chance.choice((0, 0, 0, 1, 2)),
        low_luck=not sea and chance.random() < 0.3,
        by_round=chance.random() < 0.3,
    )
    ends = list(brute_force(tuple(attackers), tuple(defenders), shore, tactics))
    assert_agrees(odds_of(attackers, defenders, shore, tactics), ends)
    assert_agrees(odds_of(attackers, defenders, shore, tactics, SAMPLED), ends)


@pytest.mark.parametrize("dice", [2, 3])
def test_a_battle_with_heavy_bombers_can_be_sampled(dice):
    infantry, bomber = units()["infantry"], units()["strategic-bomber"]
    sides = [infantry] * 3 + [replace(bomber, dice=dice, best_die=True)] * 2, [infantry] * 6
    exact, sampled = odds_of(*sides), odds_of(*sides, effort=SAMPLED)
    assert (exact.method, sampled.method) == ("exact", "sampled")
    assert sampled.attacker_wins == pytest.approx(exact.attacker_wins, abs=4 * sampled.error)
