"""How a fight over an area goes through several rounds, for plans that look beyond one season.

It reads the game's own statement of a battle. Only the blocks that decide the fight take hits:
ground blocks on land, and all but aircraft at sea. A hit always falls on the strongest of them, so
the number of hits that each side has taken says all there is to know.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from math import comb
from typing import NamedTuple

from maproom.odds.conquest.statement import (
    AIR,
    ATTACKER,
    GROUND,
    NAVAL,
    SIDES,
    Engagement,
    Fighter,
    firing_order,
)

PATIENCE = 0.85
"""What is left of a win for each season that it takes, in which help may come."""
NEGLIGIBLE = 0.002

Spread = dict[tuple[int, int], float]
"""The chance of each pair of hits taken, by the attacker and the defender."""


class Siege(NamedTuple):
    taken: float
    """The chance that the attacker clears the area, with later wins counting less."""
    repulsed: float
    attacker_loss: float
    defender_loss: float


@cache
def _hits(dice: int, face: int) -> tuple[float, ...]:
    chance = face / SIDES
    return tuple(comb(dice, n) * chance**n * (1 - chance) ** (dice - n) for n in range(dice + 1))


def _ladder(fighters: Sequence[Fighter], sea: bool) -> list[tuple[int, ...]]:
    """Each block's CV after no hit, one hit, and so on until the side is beaten."""
    body = [i for i, f in enumerate(fighters) if (f.hit_as != AIR if sea else f.hit_as == GROUND)]
    cvs = [fighter.cv for fighter in fighters]
    ladder = [tuple(cvs)]
    while body and cvs[struck := max(body, key=cvs.__getitem__)]:
        cvs[struck] = max(0, cvs[struck] - fighters[struck].loss)
        ladder.append(tuple(cvs))
    return ladder


@lru_cache(maxsize=20_000)
def siege(first: Engagement, later: Engagement, rounds: int) -> Siege:
    """`later` has the same blocks as `first`, as they fight once they are ashore."""
    ladders = [_ladder(side, first.sea) for side in first.sides]
    ends = len(ladders[0]) - 1, len(ladders[1]) - 1
    spread: Spread = {(0, 0): 1.0}
    taken = cleared = 0.0
    for number in range(rounds):
        battle = later if number else first
        for side, index in firing_order(battle):
            fighter = battle.sides[side][index]
            face = fighter.firepower[NAVAL if battle.sea else GROUND]
            if face and not (battle.sea and number and fighter.hit_as == AIR):
                volleys = [_hits(cvs[index], face) for cvs in ladders[side]]
                spread = _fire(spread, side, volleys, ends)
        so_far = sum(p for (a, d), p in spread.items() if d == ends[1] and a < ends[0])
        taken, cleared = taken + (so_far - cleared) * PATIENCE**number, so_far
    losses = [
        sum(p * (sum(ladder[0]) - sum(ladder[hits[side]])) for hits, p in spread.items())
        for side, ladder in enumerate(ladders)
    ]
    return Siege(taken, sum(p for (a, _), p in spread.items() if a == ends[0]), *losses)


def _fire(
    spread: Spread, side: int, volleys: list[tuple[float, ...]], ends: tuple[int, int]
) -> Spread:
    after: Spread = defaultdict(float)
    most_a, most_d = ends
    for (a, d), chance in spread.items():
        if a == most_a or d == most_d or chance < NEGLIGIBLE:
            after[a, d] += chance
        elif side == ATTACKER:
            for hit, p in enumerate(volleys[a], d):
                after[a, hit if hit < most_d else most_d] += chance * p
        else:
            for hit, p in enumerate(volleys[d], a):
                after[hit if hit < most_a else most_a, d] += chance * p
    return after
