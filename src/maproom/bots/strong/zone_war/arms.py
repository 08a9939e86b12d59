"""Units as the rows of sums that the kernels fight with."""

from collections.abc import Iterable
from functools import cache

import numpy as np

from maproom.bots.strong.zone_war.kernels import forces
from maproom.bots.strong.zone_war.kernels.forces import Force
from maproom.bots.strong.zone_war.staff import Arm

FODDER, LINE, ESCORT = 3, 5, 9
"""The highest price in each of these tiers."""


def _tier(arm: Arm) -> int:
    if arm.realm == "air":
        return forces.AIR
    if arm.realm == "sea":
        return forces.DIVERS if arm.dives else 2 if arm.cost <= ESCORT else forces.CAPITAL
    return 0 if arm.cost <= FODDER else 1 if arm.cost <= LINE else 2


@cache
def force_of(arm: Arm, attacking: bool) -> Force:
    force, tier = np.zeros(forces.WIDTH), _tier(arm)
    if not arm.lives:
        return freight(arm.cost)
    force[forces.HITS] = arm.lives - 1
    force[forces.HITS + tier] += 1
    force[forces.FIRE + tier] = arm.attack if attacking else arm.defence
    force[forces.COST + tier] = arm.cost
    force[forces.HUNTERS] = arm.hunts
    if attacking:
        force[forces.SUPPORT], force[forces.SUPPORTED] = arm.lends, arm.borrows
    return force


def freight(cost: float) -> Force:
    force = np.zeros(forces.WIDTH)
    force[forces.BAGGAGE] = cost
    return force


def together(arms: Iterable[Arm], attacking: bool) -> Force:
    return sum((force_of(arm, attacking) for arm in arms), np.zeros(forces.WIDTH))


def strength(force: Force) -> Force:
    """Roughly in infantry. It adds up, and works on a table of forces as on one."""
    hits = force[..., forces.HITS : forces.FIRE].sum(-1)
    fire = force[..., forces.FIRE : forces.COST].sum(-1) + force[..., forces.SUPPORT]
    total: Force = (hits + fire / forces.USUAL_FIRE) / 2
    return total


def price(force: Force) -> Force:
    total: Force = force[..., forces.COST : forces.SUPPORT].sum(-1) + force[..., forces.BAGGAGE]
    return total
