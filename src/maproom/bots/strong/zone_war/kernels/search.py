"""Simulated annealing over the errands of all pieces at once."""

from math import log, sqrt

import numpy as np

from maproom.bots.strong.zone_war.kernels.forces import BAGGAGE, Force, fight
from maproom.bots.strong.zone_war.kernels.layout import NOWHERE, Plan, Problem
from maproom.bots.strong.zone_war.kernels.proposals import (
    ATTACKED,
    ENDED,
    any_below,
    assign,
    chance,
    disband,
    mend,
    rally,
    relieve,
    take_back,
    wander,
)
from maproom.bots.strong.zone_war.kernels.worth import count_errand, settle, unsettle
from maproom.odds.kernels.compiling import entry, hot

COLD = 0.02
BOLD = 0.08
"""The share of proposals that move a whole stack or attack."""
POLISH = 14
"""Small changes tried on a bold one before it is judged."""


@hot
def _try_bold(problem: Problem, plan: Plan, piece: int) -> None:
    was = problem.errands[plan.chosen[piece]]
    group = problem.groups[was.group]
    errand, dice = problem.errands[group.first_errand + any_below(group.errands)], chance()
    share = min(1.0, 0.2 + 1.3 * chance())
    if dice < 0.1 and was.target != NOWHERE:
        disband(problem, plan, was.target)
    elif dice < 0.55 and errand.target != NOWHERE:
        rally(problem, plan, ATTACKED, errand.target, NOWHERE, share)
    elif errand.end != NOWHERE:
        shifting = chance() < 0.6
        rally(
            problem, plan, ENDED, errand.end, was.end if shifting else NOWHERE, max(share, shifting)
        )
    mend(problem, plan, 0)
    settle(problem)
    tally = problem.tally[0]
    moved = tally.changes
    for _ in range(min(POLISH, 2 * moved)):
        total, changes, marks = tally.total, tally.changes, tally.marks
        tally.proposal += 1
        wander(problem, plan, plan.changes[any_below(moved)].piece)
        mend(problem, plan, changes)
        settle(problem)
        if tally.total < total:
            take_back(problem, plan, changes, marks)


@hot
def _try(problem: Problem, plan: Plan, heat: float) -> None:
    tally = problem.tally[0]
    total, tally.changes, tally.marks = tally.total, 0, 0
    tally.proposal += 1
    piece, dice = any_below(len(plan.chosen)), chance()
    if dice < BOLD:
        _try_bold(problem, plan, piece)
    else:
        if dice < 0.25:
            relieve(problem, plan, piece)
        else:
            wander(problem, plan, piece)
        mend(problem, plan, 0)
        settle(problem)
    if tally.total < total + heat * log(1 - chance()):
        take_back(problem, plan, 0, 0)


@hot
def _sweep(problem: Problem, plan: Plan) -> None:
    """Give each piece in turn its best errand, as gains too slight for the search still count."""
    tally = problem.tally[0]
    for piece in range(len(plan.chosen)):
        group = problem.groups[problem.errands[plan.chosen[piece]].group]
        for errand in range(group.first_errand, group.first_errand + group.errands):
            total, tally.changes, tally.marks = tally.total, 0, 0
            assign(problem, plan, piece, errand)
            settle(problem)
            if tally.total <= total + 1e-9:
                take_back(problem, plan, 0, 0)


@entry
def search(problem: Problem, plan: Plan, proposals: int, heat: float, seed: int) -> float:
    """Improve the plan, cooling from `heat`, and return its worth."""
    np.random.seed(seed)
    tally = problem.tally[0]
    if not tally.proposal:
        tally.proposal = 1
        for errand in plan.chosen:
            count_errand(problem, errand, 1.0)
    for at in range(len(problem.zones)):
        problem.zones[at].stale = 1
        unsettle(problem, at)
    tally.marks = 0
    settle(problem)
    cooling = (COLD / heat) ** (1 / max(1, proposals))
    for _ in range(proposals):
        _try(problem, plan, heat)
        heat *= cooling
    _sweep(problem, plan)
    return float(tally.total)


@entry
def edge_for(attack: Force, defence: Force, at_sea: bool, worth: float, gain: float) -> float:
    """The defender's edge at which the estimate agrees on `worth` if won, less the losses."""
    low, high = 0.3, 30.0
    for _ in range(12):
        edge = sqrt(low * high)
        wins, captures, loss, _, _ = fight(attack, defence, edge, at_sea)
        expected = (wins if at_sea else captures) * worth - loss + (1 - wins) * attack[BAGGAGE]
        low, high = (edge, high) if expected > gain else (low, edge)
    return edge
