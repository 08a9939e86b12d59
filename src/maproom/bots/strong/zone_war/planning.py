"""Planning the rest of a turn as a whole: purchases, attacks, other moves and placement."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from maproom.bots.strong.zone_war.arms import price
from maproom.bots.strong.zone_war.book import Errand, Group
from maproom.bots.strong.zone_war.convoys import Convoys
from maproom.bots.strong.zone_war.errands import Errands
from maproom.bots.strong.zone_war.kernels.layout import (
    ATTACKING,
    DEFENDING,
    NOWHERE,
    Plan,
    Problem,
)
from maproom.bots.strong.zone_war.kernels.search import edge_for, search
from maproom.bots.strong.zone_war.problem import pack
from maproom.bots.strong.zone_war.production import Production, Shop
from maproom.bots.strong.zone_war.situation import Situation
from maproom.bots.strong.zone_war.staff import Staff
from maproom.bots.zone_war.attacks import Contingent
from maproom.systems.zone_war.units import Unit

PROPOSALS_A_PIECE, PROPOSALS_AN_ERRAND = 150, 12
MOST_PROPOSALS = 60_000
PASSES = ((1.5, 0.6, 0.0), (0.5, 0.3, 0.0), (0.1, 0.1, 0.0))
"""Each pass's heat, share of the proposals, and thrift. The exact odds come in between."""
BUYING_PASSES = (
    (1.5, 0.45, 0.85),
    (0.7, 0.2, 0.7),
    (0.5, 0.12, 0.55),
    (0.4, 0.1, 0.4),
    (0.4, 0.08, 0.25),
    (0.4, 0.05, 0.0),
)
"""Thrift is what money kept is worth, beside the best bargain. As it falls, the best are
bought first; otherwise one dear ship, once chosen, would never give way to six infantry."""


class Task(NamedTuple):
    group: Group
    unit: Unit | None
    errand: Errand


class Attack(NamedTuple):
    chance: float
    gain: float


class Course(NamedTuple):
    """The plan that was chosen."""

    board: Situation
    tasks: list[Task]
    attacks: dict[int, Attack]
    threats: list[float]


def plan_turn(
    staff: Staff, budget: float, *, attacking: bool, moving: bool = True, shop: Shop | None = None
) -> Course:
    """`attacking` and `moving` say which movement phases are still to come."""
    errands = gather(Situation(staff), attacking, moving, shop)
    course = Course(errands.board, [], {}, errands.threats.tolist())
    if not errands.book.groups:
        return course
    problem, plan = pack(errands)
    work = PROPOSALS_A_PIECE * len(plan.chosen) + PROPOSALS_AN_ERRAND * len(problem.errands)
    proposals = budget * min(work, MOST_PROPOSALS)
    values = problem.errands["value"].copy()
    prices = np.array([errand.price for group in errands.book.groups for errand in group.errands])
    best_rate = (values / np.maximum(prices, 1) * (prices > 0)).max()
    for heat, share, thrift in BUYING_PASSES if shop else PASSES:
        problem.errands["value"] = values - thrift * best_rate * prices
        search(problem, plan, int(share * proposals), heat, staff.mind.rng.getrandbits(31))
        course = course._replace(tasks=_tasks(errands, problem, plan))
        if not shop or heat > 0.5:
            course = course._replace(attacks=_check_attacks(course, problem))
    return course


def gather(board: Situation, attacking: bool, moving: bool, shop: Shop | None) -> Errands:
    """In an order that lets each arm see what it depends on."""
    errands = Errands(board, attacking=attacking)
    stacks = errands.stacks(moving=moving)
    land, sea, air = ([s for s in stacks if s[0].arm.realm == r] for r in ("land", "sea", "air"))
    convoys = Convoys(errands, [stack[0] for stack in land])
    for stack in sea:
        errands.add(
            stack, (convoys.transports if stack[0].arm.hold else errands.warships)(stack[0])
        )
    for stack in land:
        errands.add(stack, [*errands.troops(stack[0]), *convoys.passengers(stack[0])])
    production = Production(errands, convoys)
    for ware in board.staff.tray():
        production.place(ware)
    if shop:
        production.buy(shop)
    for stack in air:
        errands.add(stack, errands.aircraft(stack[0]))
    return errands


def _tasks(errands: Errands, problem: Problem, plan: Plan) -> list[Task]:
    chosen, tasks = iter(plan.chosen.tolist()), []
    for group, first in zip(errands.book.groups, problem.groups["first_errand"], strict=True):
        for piece in range(group.pieces):
            unit = group.units[piece] if group.units else None
            tasks.append(Task(group, unit, group.errands[next(chosen) - first]))
    return tasks


def _check_attacks(course: Course, problem: Problem) -> dict[int, Attack]:
    """Work out the exact odds of each attack, and bend the search's estimate to agree."""
    board, found = course.board, {}
    for at, force in _contingents(course).items():
        zone, sums, sea = problem.zones[at], problem.sums[at], bool(board.sea[at])
        worth = 0.0 if sea else float(zone["prize"] + zone["stake"])
        found[at] = Attack(1.0, worth)
        if board.defenders[at].any() and (odds := board.outlook.odds(board.zones[at], force)):
            chance = odds.attacker_wins if sea else odds.captures
            gain = chance * worth + odds.defender.cost - odds.attacker.cost
            found[at] = Attack(chance, gain)
            spoils = worth + float(price(sums[DEFENDING]))
            expected = chance * spoils - odds.attacker.cost
            zone["edge"] = edge_for(sums[ATTACKING], sums[DEFENDING], sea, spoils, expected)
    return found


def _contingents(course: Course) -> dict[int, list[Contingent]]:
    zones, state = course.board.zones, course.board.staff.mind.state
    ships = {t.errand.voyage: t.unit for t in course.tasks if t.group.arm and t.group.arm.hold}
    forces: dict[int, list[Contingent]] = defaultdict(list)
    for (origin, arm, *_), unit, errand in course.tasks:
        if errand.target != NOWHERE and unit and arm:
            units = tuple(state.cargo(zones[origin], unit)) if arm.hold else (unit,)
            ways = {zones[errand.target]: zones[errand.entered_from]}
            ship = ships.get(errand.voyage) if errand.voyage else None
            forces[errand.target].append(
                Contingent(zones[origin], units, 0, 0, arm.realm != "air", ways, ship)
            )
    return forces
