"""What a plan is worth: its battles, less what the enemy's best reply wins in each zone."""

from math import exp, log1p

from maproom.bots.strong.zone_war.kernels.forces import (
    AIR,
    BAGGAGE,
    CAPITAL,
    COST,
    DIVERS,
    HUNTERS,
    NOTHING,
    TIERS,
    WIDTH,
    Force,
    fight,
    hits_of,
    leave_survivors,
    strength_ashore,
)
from maproom.bots.strong.zone_war.kernels.layout import (
    ATTACKING,
    DEFENDING,
    NOWHERE,
    POOLS_EACH,
    STAYING,
    SURVIVING,
    THREATENING,
    Problem,
)
from maproom.odds.kernels.compiling import hot, inlined

SURE, LIKELY = 0.92, 0.6
"""Chances to win, above which the defenders count for nothing, or for little, next turn."""
WOUNDED = 0.35
WORTH_ANY_EFFORT = 15.0
"""The gain at which an enemy is half way from choosing among attacks to making this one."""


@inlined
def unsettle(problem: Problem, at: int) -> None:
    zone, tally = problem.zones[at], problem.tally[0]
    if not zone.unsettled:
        zone.unsettled = 1
        problem.unsettled[tally.unsettled] = at
        tally.unsettled += 1


@inlined
def _add(problem: Problem, at: int, role: int, force: int, sign: float) -> None:
    if at != NOWHERE:
        for part in range(WIDTH):
            problem.sums[at, role, part] += sign * problem.forces[force, part]


@hot
def count_errand(problem: Problem, index: int, sign: float) -> None:
    """Add an errand to the plan's sums, or with a sign of -1 take it out."""
    errand, tally = problem.errands[index], problem.tally[0]
    _add(problem, errand.target, ATTACKING, errand.blow, sign)
    _add(problem, errand.strait, ATTACKING, errand.risked, sign)
    _add(problem, errand.end, STAYING, errand.guard, sign)
    _add(problem, errand.shore, STAYING, errand.party, sign)
    tally.total += sign * errand.value
    for place in range(POOLS_EACH):
        if problem.drawn_pools[index, place] != NOWHERE:
            pool = problem.pools[problem.drawn_pools[index, place]]
            short = min(0.0, pool.room)
            pool.room -= sign * problem.draws[index, place]
            tally.total += pool.fine * (min(0.0, pool.room) - short)


@hot
def _sum_threat(problem: Problem, at: int) -> None:
    zones, zone = problem.zones, problem.zones[at]
    zone.stale = 0
    for part in range(WIDTH):
        problem.sums[at, THREATENING, part] = 0
    for index in range(zone.first_menace, zone.first_menace + zone.menaces):
        menace = problem.menaces[index]
        if menace.via == NOWHERE or not (zones[menace.via].barred & zones[menace.other_via].barred):
            _add(problem, at, THREATENING, menace.force, menace.share * zones[menace.source].alive)


@hot
def reply(problem: Problem, at: int, holders: Force) -> tuple[float, float]:
    """What the enemy can expect from a zone, and the chance that it falls.

    He attacks only if it pays, and is often busy elsewhere.
    """
    zone, temper = problem.zones[at], problem.temper[0]
    if zone.stale:
        _sum_threat(problem, at)
    threat, hits = problem.sums[at, THREATENING], hits_of(holders)
    if hits_of(threat) < NOTHING or (zone.sea and hits + holders[BAGGAGE] < NOTHING):
        return 0.0, 0.0
    wins, captures, his_loss, our_loss, _ = fight(threat, holders, zone.shelter, zone.sea != 0)
    at_risk = captures * zone.stake
    gain = at_risk + our_loss * (temper.sea_loss if zone.sea else 1.0) - his_loss
    gain -= captures * zone.toll * (1 + min(1.0, hits) + 0.5 * min(2.0, hits))
    price = 1.0
    for tier in range(TIERS):
        price += holders[COST + tier]
    doubt = temper.doubt * min(price, his_loss + our_loss + 1)
    ratio = gain / doubt
    odds = exp(min(20.0, ratio))
    gain = gain if ratio > 20 else doubt * log1p(odds)
    busy = (1 - temper.taken_up) * (min(1.0, his_loss / (our_loss + NOTHING)) if zone.sea else 1.0)
    eager = 1 - busy * WORTH_ANY_EFFORT / (gain + WORTH_ANY_EFFORT)
    return float(eager * gain + temper.caution * at_risk), float(eager * wins * odds / (1 + odds))


@inlined
def _bars_passage(holders: Force, at_sea: bool) -> bool:
    if at_sea:
        return bool(holders[DIVERS + 1] + holders[CAPITAL] > 0.5)
    return hits_of(holders) > 0.5


@hot
def _fight_for(problem: Problem, at: int) -> bool:
    """Work out the zone's own battle. True if that changes what the enemy can do elsewhere."""
    zone, sums = problem.zones[at], problem.sums[at]
    alive, zone.trade, zone.holds = 1.0, 0.0, 0.0 if zone.hostile else 1.0
    taken = 0.0
    if hits_of(sums[ATTACKING]) + sums[ATTACKING, BAGGAGE] > NOTHING:
        wins, captures, our_loss, his_loss, taken = fight(
            sums[ATTACKING], sums[DEFENDING], zone.edge, zone.sea != 0
        )
        temper = problem.temper[0]
        zone.holds = wins if zone.sea else captures
        zone.trade = temper.kill * his_loss - our_loss * (temper.sea_loss if zone.sea else 1.0)
        zone.trade += captures * (zone.prize + zone.stake)
        if zone.sea:
            # Aircraft that came for a deck are lost with it.
            zone.trade -= (1 - wins) * max(
                0.0, sums[STAYING, COST + AIR] - sums[ATTACKING, COST + AIR]
            )
        alive = 0.0 if wins > SURE else WOUNDED if wins > LIKELY else 1.0
        if zone.sea and sums[ATTACKING, HUNTERS] < NOTHING < sums[DEFENDING, DIVERS]:
            alive = max(alive, sums[DEFENDING, DIVERS] / hits_of(sums[DEFENDING]))
    leave_survivors(sums[ATTACKING], taken, sums[STAYING], sums[SURVIVING])
    barred = int(zone.holds > LIKELY and _bars_passage(sums[SURVIVING], zone.sea != 0))
    changed = alive != zone.alive or barred != zone.barred
    zone.alive, zone.barred = alive, barred
    return bool(changed)


@inlined
def _upper_hand(ours: float, wings: float, theirs: float) -> float:
    ours = max(0.0, ours + min(ours, wings))
    return ours * ours / (ours * ours + theirs * theirs)


@hot
def _set_grip(problem: Problem, at: int, grip: float) -> None:
    change = grip - problem.zones[at].grip
    problem.zones[at].grip = grip
    for near in problem.gripped[at]:
        if near == NOWHERE or not change:
            return
        zone = problem.zones[near]
        before = _upper_hand(zone.ours, zone.wings, zone.theirs)
        zone.ours += change
        after = _upper_hand(zone.ours, zone.wings, zone.theirs)
        problem.tally[0].total += zone.hinge * (after - before)


@hot
def settle(problem: Problem) -> None:
    """Bring the total up to date, noting how each zone stood."""
    tally, done = problem.tally[0], 0
    while done < tally.unsettled:
        at = problem.unsettled[done]
        zone, mark = problem.zones[at], problem.marks[tally.marks]
        mark.zone, mark.worth, mark.alive, mark.barred = at, zone.worth, zone.alive, zone.barred
        mark.grip = zone.grip
        tally.marks += 1
        done += 1
        if _fight_for(problem, at):
            for index in range(zone.first_watcher, zone.first_watcher + zone.watchers):
                problem.zones[problem.watchers[index]].stale = 1
                unsettle(problem, problem.watchers[index])
    for place in range(tally.unsettled):
        at = problem.unsettled[place]
        zone = problem.zones[at]
        worth = zone.trade
        grip = 0.0
        if zone.holds > NOTHING:
            gain, falls = reply(problem, at, problem.sums[at, SURVIVING])
            worth -= zone.holds * gain
            grip = zone.holds * (1 - falls) * strength_ashore(problem.sums[at, SURVIVING])
        _set_grip(problem, at, grip)
        tally.total += worth - zone.worth
        zone.worth, zone.unsettled = worth, 0
    tally.unsettled = 0


@hot
def restore(problem: Problem, marks: int) -> None:
    """Put the zones back as they stood when there were so many marks."""
    tally = problem.tally[0]
    while tally.marks > marks:
        tally.marks -= 1
        mark = problem.marks[tally.marks]
        zone = problem.zones[mark.zone]
        if zone.alive != mark.alive or zone.barred != mark.barred:
            for index in range(zone.first_watcher, zone.first_watcher + zone.watchers):
                problem.zones[problem.watchers[index]].stale = 1
        _set_grip(problem, mark.zone, mark.grip)
        tally.total += mark.worth - zone.worth
        zone.worth, zone.alive, zone.barred = mark.worth, mark.alive, mark.barred
