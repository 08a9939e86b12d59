"""Packing a book of errands into the arrays that the search works on."""

import numpy as np
from numpy.typing import NDArray

from maproom.bots.strong.zone_war.arms import strength
from maproom.bots.strong.zone_war.errands import Errands
from maproom.bots.strong.zone_war.kernels import layout
from maproom.bots.strong.zone_war.kernels.forces import BAGGAGE, WIDTH
from maproom.bots.strong.zone_war.kernels.layout import NOWHERE, POOLS_EACH, Plan, Problem, Rows
from maproom.bots.strong.zone_war.kernels.search import POLISH

NO_DRAWS = ((NOWHERE, 0.0),) * POOLS_EACH
MOST_CHANGES = 4096
MOST_HINGE = 30.0
"""Capitals are guarded against capture. Beyond this their worth draws no troops to their doors."""
AIR_COVER = 4


def pack(errands: Errands) -> tuple[Problem, Plan]:
    book, weights = errands.book, errands.staff.weights
    listed = [(*each[:9], at) for at, group in enumerate(book.groups) for each in group.errands]
    rows = np.array(listed, layout.ERRAND)
    wanted = [errand.draws for group in book.groups for errand in group.errands]
    assert max(map(len, wanted)) <= POOLS_EACH
    draws = np.array([(each + NO_DRAWS)[:POOLS_EACH] for each in wanted])
    groups = np.zeros(len(book.groups), layout.GROUP)
    groups["errands"] = [len(group.errands) for group in book.groups]
    groups["pieces"] = [group.pieces for group in book.groups]
    groups["first_errand"] = _starts(groups["errands"])
    groups["first_piece"] = _starts(groups["pieces"])
    zones, menaces, watchers = _zones(errands, rows)
    sums = np.zeros((len(zones), layout.SURVIVING + 1, WIDTH))
    sums[:, layout.ATTACKING], sums[:, layout.STAYING] = errands.committed, errands.fixed
    sums[:, layout.DEFENDING] = errands.board.defenders
    forces = np.array([*book.forces, *(source.force for source in errands.menaces.sources)])
    forces[:, BAGGAGE] *= weights.convoys
    sums[:, layout.STAYING, BAGGAGE] *= weights.convoys
    temper = [tuple(getattr(weights, name) for name in layout.TEMPER.names or ())]
    problem = Problem(
        rows,
        np.ascontiguousarray(draws[..., 0], np.int64),
        np.ascontiguousarray(draws[..., 1]),
        groups,
        np.array(list(zip(book.rooms, book.fines, strict=True)), layout.POOL),
        forces,
        zones,
        sums,
        menaces,
        watchers,
        _contest(errands, zones),
        np.array(temper, layout.TEMPER),
        np.zeros(1, layout.TALLY),
        np.zeros(len(zones), np.int64),
        np.zeros((POLISH + 2) * len(zones), layout.MARK),
    )
    chosen = np.repeat(groups["first_errand"], groups["pieces"])
    changes = np.zeros(MOST_CHANGES, layout.CHANGE)
    return problem, Plan(chosen, np.zeros_like(chosen), changes, *_topics(problem))


def _starts(counts: Rows) -> Rows:
    starts: Rows = np.cumsum(counts) - counts
    return starts


def _zones(errands: Errands, rows: Rows) -> tuple[Rows, Rows, NDArray[np.int64]]:
    board, staff = errands.board, errands.staff
    watched = board.held | errands.fixed.any(1)
    for column in "end", "target", "shore":
        watched[rows[column][rows[column] != NOWHERE]] = True
    zones = np.zeros(len(watched), layout.ZONE)
    zones["sea"], zones["hostile"] = board.sea, ~board.sea & ~board.held
    zones["prize"], zones["stake"] = board.prizes, board.stakes
    zones["toll"], zones["alive"], zones["shelter"] = staff.weights.toll * ~board.sea, 1, 1
    for at in np.flatnonzero(watched & ~board.sea):
        zones["shelter"][at] = staff.shelter(board.zones[at])
    zones["edge"] = zones["shelter"]
    threatened, menaces = errands.menaces.rows(watched, len(errands.book.forces))
    zones["menaces"] = np.bincount(threatened, minlength=len(zones))
    zones["first_menace"] = _starts(zones["menaces"])
    watching = np.zeros((len(zones) + 1, len(zones)), np.bool_)
    for column in "source", "via", "other_via":
        watching[menaces[column], threatened] = True
    zones["watchers"] = watching[:-1].sum(1)
    zones["first_watcher"] = _starts(zones["watchers"])
    return zones, menaces, watching[:-1].nonzero()[1].astype(np.int64)


def _contest(errands: Errands, zones: Rows) -> NDArray[np.int64]:
    """Fill in what hangs on each zone near a front, and list those in reach of each zone."""
    board, fronts, weights = errands.board, errands.fronts, errands.staff.weights
    raised = board.outputs * board.enemy_land
    theirs = errands.threats + strength(board.defenders) + raised
    contested = (board.held & (theirs > 0)) | board.coveted
    stakes = np.minimum(board.stakes + board.prizes, MOST_HINGE)
    zones["hinge"] = weights.control * (stakes + weights.pressure * theirs) * contested
    zones["theirs"] = theirs + 1
    near = (board.marching <= 1) & contested
    zones["ours"] = (weights.allies - 1) * fronts.strengths(board.allied, "land") @ near
    zones["wings"] = fronts.strengths(board.own, "air") @ (0.7 * (board.flying <= AIR_COVER))
    first = np.argsort(~near, axis=1, kind="stable")[:, : near.sum(1).max() + 1]
    return np.ascontiguousarray(np.where(np.take_along_axis(near, first, 1), first, NOWHERE))


def _topics(problem: Problem) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    rows, pools, draws = problem.errands, problem.drawn_pools, problem.draws
    width, every = max(len(problem.zones), len(problem.pools)), np.arange(len(rows))
    each = np.repeat(every, POOLS_EACH)
    subjects = [
        (rows["target"], every),
        (rows["end"], every),
        (np.where(draws > 0, pools, NOWHERE).ravel(), each),
        (np.where(draws < 0, pools, NOWHERE).ravel(), each),
    ]
    topics = np.concatenate([sort * width + at[at >= 0] for sort, (at, _) in enumerate(subjects)])
    errands = np.concatenate([which[at >= 0] for at, which in subjects])
    starts = np.cumsum(np.bincount(topics + 1, minlength=len(subjects) * width + 1))
    return starts.astype(np.int64), errands[np.argsort(topics, kind="stable")].astype(np.int64)
