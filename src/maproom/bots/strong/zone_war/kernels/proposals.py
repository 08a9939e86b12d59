"""The changes that the search tries on a plan."""

import numpy as np

from maproom.bots.strong.zone_war.kernels.forces import NOTHING
from maproom.bots.strong.zone_war.kernels.layout import NOWHERE, POOLS_EACH, Plan, Problem
from maproom.bots.strong.zone_war.kernels.worth import count_errand, restore, unsettle
from maproom.odds.kernels.compiling import hot, inlined

ATTACKED, ENDED, DRAWN, FED = range(4)
MOST_MENDED = 80


@inlined
def chance() -> float:
    return np.random.random()


@inlined
def any_below(count: int) -> int:
    return int(chance() * count)


@inlined
def _topic(problem: Problem, plan: Plan, sort: int, subject: int) -> tuple[int, int]:
    topic = sort * max(len(problem.zones), len(problem.pools)) + subject
    return plan.topic_starts[topic], plan.topic_starts[topic + 1]


@hot
def assign(problem: Problem, plan: Plan, piece: int, errand: int) -> None:
    tally, old = problem.tally[0], plan.chosen[piece]
    plan.touched[piece] = tally.proposal
    if old == errand or tally.changes == len(plan.changes):
        return
    plan.changes[tally.changes].piece, plan.changes[tally.changes].errand = piece, old
    tally.changes += 1
    plan.chosen[piece] = errand
    for index, sign in ((old, -1.0), (errand, 1.0)):
        count_errand(problem, index, sign)
        each = problem.errands[index]
        for at in (each.target, each.end, each.shore, each.strait):
            if at != NOWHERE:
                unsettle(problem, at)


@hot
def take_back(problem: Problem, plan: Plan, changes: int, marks: int) -> None:
    tally = problem.tally[0]
    while tally.changes > changes:
        tally.changes -= 1
        change = plan.changes[tally.changes]
        count_errand(problem, plan.chosen[change.piece], -1.0)
        count_errand(problem, change.errand, 1.0)
        plan.chosen[change.piece] = change.errand
    restore(problem, marks)


@hot
def _appeal(problem: Problem, index: int, old: int) -> float:
    """A noisy guess at an errand, for a piece that now runs `old`."""
    errand, was = problem.errands[index], problem.errands[old]
    appeal = errand.value + 3 * chance() + 2 * (errand.target == was.target)
    appeal += 2 * (errand.end == was.end)
    for place in range(POOLS_EACH):
        pool = problem.drawn_pools[index, place]
        if pool != NOWHERE and problem.draws[index, place] > problem.pools[pool].room + NOTHING:
            appeal -= 3
    return float(appeal)


@hot
def wander(problem: Problem, plan: Plan, piece: int) -> None:
    """Give another errand to a piece, and perhaps to some that share its present one."""
    old = plan.chosen[piece]
    was = problem.errands[old]
    group, dice = problem.groups[was.group], chance()
    errand = group.first_errand + any_below(group.errands)
    if dice < 0.5 and group.errands > 12:
        # Change the target or the end, but not both.
        for _ in range(12):
            other = problem.errands[errand]
            if errand != old and (
                other.target == was.target if dice < 0.3 else other.end == was.end
            ):
                break
            errand = group.first_errand + any_below(group.errands)
    assign(problem, plan, piece, errand)
    more = any_below(group.pieces) if chance() < 0.25 else 0
    for other_piece in range(group.first_piece, group.first_piece + group.pieces):
        if more and plan.chosen[other_piece] == old:
            assign(problem, plan, other_piece, errand)
            more -= 1


@hot
def rally(problem: Problem, plan: Plan, sort: int, at: int, leaving: int, share: float) -> None:
    """Call a share of the pieces that can to a zone: any, or those that now end in `leaving`."""
    start, stop = _topic(problem, plan, sort, at)
    while start < stop:
        index, past = problem.errands[plan.topics[start]].group, start + 1
        while past < stop and problem.errands[plan.topics[past]].group == index:
            past += 1
        group = problem.groups[index]
        for piece in range(group.first_piece, group.first_piece + group.pieces):
            old = plan.chosen[piece]
            was = problem.errands[old]
            there = (was.target if sort == ATTACKED else was.end) == at
            if there or (leaving != NOWHERE and was.end != leaving) or chance() >= share:
                continue
            best, most = old, -np.inf
            for place in range(start, past):
                appeal = _appeal(problem, plan.topics[place], old)
                if appeal > most:
                    best, most = plan.topics[place], appeal
            assign(problem, plan, piece, best)
        start = past


@hot
def disband(problem: Problem, plan: Plan, target: int) -> None:
    for piece in range(len(plan.chosen)):
        errand = problem.errands[plan.chosen[piece]]
        if errand.target == target:
            assign(problem, plan, piece, problem.groups[errand.group].first_errand)


@hot
def relieve(problem: Problem, plan: Plan, piece: int) -> None:
    """Move a piece, and send another to do what it was doing."""
    was = problem.errands[plan.chosen[piece]]
    wander(problem, plan, piece)
    if was.target != NOWHERE:
        _enlist(problem, plan, ATTACKED, was.target)
    elif was.end != NOWHERE:
        _enlist(problem, plan, ENDED, was.end)


@hot
def _enlist(problem: Problem, plan: Plan, sort: int, subject: int) -> bool:
    """Give one of a topic's errands to a piece that this proposal has not yet moved."""
    start, stop = _topic(problem, plan, sort, subject)
    for _ in range(min(3, stop - start)):
        errand = plan.topics[start + any_below(stop - start)]
        group = problem.groups[problem.errands[errand].group]
        first = any_below(group.pieces)
        for step in range(group.pieces):
            piece = group.first_piece + (first + step) % group.pieces
            if plan.touched[piece] != problem.tally[0].proposal and plan.chosen[piece] != errand:
                assign(problem, plan, piece, errand)
                return True
    return False


@inlined
def _draws_on(problem: Problem, errand: int, pool: int) -> bool:
    for place in range(POOLS_EACH):
        if problem.drawn_pools[errand, place] == pool:
            return bool(problem.draws[errand, place] > 0)
    return False


@hot
def _evict(problem: Problem, plan: Plan, pool: int) -> bool:
    """Find other work for one piece that draws on a pool, sparing those just moved if it can."""
    pieces = len(plan.chosen)
    first, found = any_below(pieces), NOWHERE
    for step in range(pieces):
        piece = (first + step) % pieces
        if _draws_on(problem, plan.chosen[piece], pool):
            found = piece
            if plan.touched[piece] != problem.tally[0].proposal:
                break
    if found == NOWHERE:
        return False
    old = plan.chosen[found]
    group = problem.groups[problem.errands[old].group]
    best, most = group.first_errand, -np.inf
    for attempt in range(6):
        errand = group.first_errand + (any_below(group.errands) if attempt else 0)
        appeal = _appeal(problem, errand, old)
        if appeal > most and not _draws_on(problem, errand, pool):
            best, most = errand, appeal
    assign(problem, plan, found, best)
    return True


@hot
def _balance(problem: Problem, plan: Plan, pool: int, drew_more: bool) -> None:
    row = problem.pools[pool]
    for _ in range(6):
        if row.room < -NOTHING:
            fed = drew_more and chance() < 0.8 and _enlist(problem, plan, FED, pool)
            if not fed and not _evict(problem, plan, pool):
                return
        elif (
            drew_more or row.room < 1 or chance() < 0.25 or not _enlist(problem, plan, DRAWN, pool)
        ):
            return


@hot
def mend(problem: Problem, plan: Plan, since: int) -> None:
    """Find a ship for troops that now need one, troops for a ship that now has room, and so on."""
    tally, done = problem.tally[0], since
    while done < min(tally.changes, since + MOST_MENDED):
        change = plan.changes[done]
        new = plan.chosen[change.piece]
        done += 1
        for place in range(POOLS_EACH):
            pool = problem.drawn_pools[new, place]
            if pool != NOWHERE:
                _balance(problem, plan, pool, problem.draws[new, place] > 0)
        for place in range(POOLS_EACH):
            pool = problem.drawn_pools[change.errand, place]
            if pool != NOWHERE and problem.pools[pool].room < -NOTHING:
                _balance(problem, plan, pool, False)
