"""A force as a row of sums, and an estimate of a battle that takes a tenth of a microsecond.

Units fall into tiers, which are lost in order. By Lanchester's square law a force's *weight*, the
sum of each unit's fire times its place in the order of loss, falls equally on both sides, so the
difference of weights says who wins and what is left. The exact odds correct the estimate for each
attack that a plan makes.
"""

from math import exp, log1p, sqrt

import numpy as np
from numpy.typing import NDArray

from maproom.odds.kernels.compiling import hot, inlined

Force = NDArray[np.float64]

TIERS = 5
DIVERS, AIR, CAPITAL = 1, 3, 4
"""Tiers. Only at sea does the second hold submarines."""
HITS, FIRE, COST = 0, TIERS, 2 * TIERS
"""Where each tier's sums begin: hits that it can take, hits that it scores in a round, price."""
SUPPORT, SUPPORTED, BAGGAGE, HUNTERS = range(3 * TIERS, 3 * TIERS + 4)
"""Fire that artillery can lend, and infantry take; the price of what cannot fight; destroyers."""
WIDTH = HUNTERS + 1
USUAL_FIRE = 0.35
NOTHING = 1e-6
NO_TIER = -1
LUCK, SMALL = 0.26, 6.0
"""The scatter of results, and the size below which it grows. Both are fitted to the exact odds."""


@inlined
def hits_of(force: Force) -> float:
    return float(force[0] + force[1] + force[2] + force[3] + force[4])


@inlined
def strength_ashore(force: Force) -> float:
    """Of the tiers below aircraft, roughly in infantry."""
    fire = force[FIRE] + force[FIRE + 1] + force[FIRE + 2]
    return float(force[0] + force[1] + force[2] + fire / USUAL_FIRE) / 2


@inlined
def _fire(force: Force, tier: int) -> float:
    lent = min(force[SUPPORT], force[SUPPORTED]) if tier == 0 else 0.0
    return float(force[FIRE + tier] + lent)


@inlined
def _weigh(force: Force, hidden: int) -> tuple[float, float, float, float]:
    """Its hits, fire, weight and cost."""
    hits = fire = weight = cost = 0.0
    for tier in range(TIERS):
        if tier != hidden:
            own = _fire(force, tier)
            weight += own * (hits + (force[tier] + 1) / 2)
            hits += force[tier]
            fire += own
            cost += force[COST + tier]
    return hits, fire, weight, cost


@inlined
def _hits_to_wear(force: Force, hidden: int, fire: float, wear: float) -> float:
    """How many hits take this much off its weight."""
    taken = 0.0
    for tier in range(TIERS):
        hits = force[tier]
        if tier != hidden and hits > NOTHING:
            own = _fire(force, tier)
            whole = hits * fire - own * (hits - 1) / 2
            if wear < whole:
                slope = fire + own / hits / 2
                root = sqrt(max(0, slope**2 - 2 * own / hits * wear))
                return float(taken + 2 * wear / (slope + root))
            wear, fire, taken = wear - whole, fire - own, taken + hits
    return taken


@inlined
def _price_of(force: Force, hidden: int, taken: float) -> float:
    price = 0.0
    for tier in range(TIERS):
        hits = force[tier]
        if tier != hidden and hits > NOTHING and taken > 0:
            price += force[COST + tier] * min(1.0, taken / hits)
            taken -= hits
    return price


@inlined
def _winners_hits(worn: float, hits: float, enemy_fire: float, closeness: float) -> float:
    """Both sides fire at once, so even a hopeless enemy gets a round."""
    taken = max(worn + enemy_fire * (0.6 - 0.3 * closeness**2), enemy_fire * (1 - closeness))
    return max(0.0, min(taken, hits - 1))


@hot
def fight(
    attack: Force, defence: Force, edge: float, at_sea: bool
) -> tuple[float, float, float, float, float]:
    """The chances to win and to capture, each side's losses, and the hits that a winner takes.

    `edge` multiplies the defender's fire.
    """
    hidden = DIVERS if at_sea and attack[HUNTERS] < NOTHING else NO_TIER
    a_hits, a_fire, a_weight, a_cost = _weigh(attack, NO_TIER)
    d_hits, d_fire, d_weight, d_cost = _weigh(defence, hidden)
    troops = a_hits - attack[AIR]
    if a_fire < NOTHING:
        return 0.0, 0.0, a_cost + attack[BAGGAGE], 0.0, 0.0
    if d_fire < NOTHING:
        return 1.0, max(0.0, min(1.0, troops)), 0.0, d_cost + defence[BAGGAGE], 0.0

    weight, fire = d_weight * edge, d_fire * edge
    a_ease, d_ease = min(1.0, weight / a_weight), min(1.0, a_weight / weight)
    spread = a_hits * a_fire**2 * a_ease + d_hits * fire**2 * d_ease
    scale = LUCK * sqrt((1 + SMALL / (a_hits + d_hits)) * spread)
    both_fall = a_fire * fire / max(1.0, a_hits * d_hits)
    lead = max(-25.0, min(25.0, (a_weight - weight - both_fall) / scale))
    odds = exp(lead)
    wins = odds / (1 + odds)
    ahead = log1p(odds)
    a_wear = max(0.0, a_weight - scale * ahead / wins)
    d_wear = max(0.0, weight - scale * (ahead - lead) / (1 - wins))
    a_taken = _hits_to_wear(attack, NO_TIER, a_fire, min(a_wear, weight))
    d_taken = _hits_to_wear(defence, hidden, d_fire, min(d_wear, a_weight) / edge)
    a_taken = _winners_hits(a_taken, a_hits, fire, a_ease)
    d_taken = _winners_hits(d_taken, d_hits, a_fire, d_ease)

    a_loss = wins * _price_of(attack, NO_TIER, a_taken) + (1 - wins) * (a_cost + attack[BAGGAGE])
    d_loss = wins * (d_cost + defence[BAGGAGE]) + (1 - wins) * _price_of(defence, hidden, d_taken)
    captures = wins if troops > NOTHING else 0.0
    if attack[AIR] > NOTHING:
        short = (a_taken + 0.5 - troops) / (0.45 * sqrt(a_taken) + 0.05)
        captures /= 1 + exp(min(25.0, short))
    return wins, captures, a_loss, d_loss, a_taken


@inlined
def leave_survivors(attack: Force, taken: float, staying: Force, left: Force) -> None:
    """Write to `left` what remains of those who stay, once the attackers have taken some hits."""
    for tier in range(TIERS):
        hits = attack[tier]
        share = 1 - min(1.0, max(0.0, taken) / hits) if hits > NOTHING else 1.0
        taken -= hits
        for part in (HITS, FIRE, COST):
            left[part + tier] = share * staying[part + tier]
    for part in range(SUPPORT, WIDTH):
        left[part] = staying[part]
