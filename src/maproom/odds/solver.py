"""Solving a packed script: exactly where that fits, and otherwise by sampling."""

import math
import os
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Literal, NamedTuple

import numpy as np
from msgspec.structs import replace

from maproom.odds.kernels.exact import solve_exactly
from maproom.odds.kernels.lanes import aligned_zeros
from maproom.odds.kernels.layout import Floats, Ints, Tally
from maproom.odds.kernels.positions import positions_from
from maproom.odds.kernels.sampler import cups_for, sample
from maproom.odds.options import FULL, Effort
from maproom.odds.packing import Packed
from maproom.odds.results import Odds, Remnant, RoundOdds
from maproom.odds.script import Slot, Verdict

CERTAIN = np.ones(1)
VERDICTS = len(Verdict)
MOST_CELLS = 30_000_000
PICKING_COST = 6
"""How many times more work a pair of positions is when firers pick their victims."""
MOST_SECONDS = 6
"""Of processor time. Sampling then stops, and reports the larger error that it has reached."""
BATCHES_AT_ONCE = 8
"""Fixed, and not the number of cores, so that every machine gives the same figures."""


class Battle(NamedTuple):
    """A script, and how many units start in each slot."""

    packed: Packed
    attacker: Sequence[int]
    defender: Sequence[int]


class _Endings(NamedTuple):
    method: Literal["exact", "sampled"]
    error: float
    verdicts: Floats
    attacker: Tally
    defender: Tally
    defenders_left: Ints
    shares: Floats
    """The weight of each row of `defenders_left`."""


def solve(battle: Battle, effort: Effort = FULL) -> Odds:
    return _odds(battle, _endings(battle, np.array([battle.defender], np.int64), CERTAIN, effort))


def solve_waves(first: Battle, second: Battle, effort: Effort = FULL) -> Odds:
    """A second force attacks whatever the first leaves. Both must name the same defenders."""
    effort = effort._replace(dropped=effort.dropped / 2, standard_error=effort.standard_error / 1.5)
    early = _endings(first, np.array([first.defender], np.int64), CERTAIN, effort)
    before = _odds(first, early)
    left = early.shares > 0
    late = _endings(
        second, early.defenders_left[left], early.shares[left] / early.shares.sum(), effort
    )
    after = _odds(second, late)
    # A zone that the first wave has cleared counts as won by the second, with no loss.
    takes = any(
        s.holds and n for s, n in zip(second.packed.script.attacker, second.attacker, strict=True)
    )
    sampled = "sampled" in (early.method, late.method)
    return replace(
        after,
        captures=after.captures if takes else before.captures,
        method="sampled" if sampled else "exact",
        error=math.hypot(early.error, late.error) if sampled else early.error + late.error,
        attacker=before.attacker,
        rounds=before.rounds,
        second_wave=after.attacker,
    )


def _endings(battle: Battle, defenders: Ints, shares: Floats, effort: Effort) -> _Endings:
    attackers = np.array([battle.attacker], np.int64)
    exact = not battle.packed.bolts and _exact(battle, attackers, defenders, shares, effort)
    return exact or _sampled(battle, attackers, defenders, shares, effort)


def _blank(battle: Battle) -> tuple[Floats, Tally, Tally]:
    return (
        np.zeros((battle.packed.course.rounds, VERDICTS)),
        Tally(np.zeros(len(battle.attacker)), np.zeros(sum(battle.attacker) + 1)),
        Tally(np.zeros(len(battle.defender)), np.zeros(sum(battle.defender) + 1)),
    )


def _exact(
    battle: Battle, attackers: Ints, defenders: Ints, shares: Floats, effort: Effort
) -> _Endings | None:
    _, _, us, them, course, _, picks = battle.packed
    ours = positions_from(us, attackers, effort.states)
    theirs = ours and positions_from(them, defenders, effort.states)
    if not ours or not theirs:
        return None
    pairs = len(ours.marks) * len(theirs.marks)
    shape = max(2, len(course.steps) - course.repeats_from), len(ours.marks), len(theirs.marks)
    if pairs * (PICKING_COST if picks else 1) > effort.pairs or math.prod(shape) > MOST_CELLS:
        return None
    # What is left out grows with the pairs that are met. This first guess is nearly always enough.
    least = effort.tails / (500 + pairs**0.9 * len(course.steps) ** 0.5)
    while True:
        found, sheets = _blank(battle), aligned_zeros(*shape)
        ends = solve_exactly(
            us, them, course, ours, theirs, shares, sheets, least, effort.work, *found
        )
        if not len(ends):
            return None
        dropped = abs(1 - math.fsum(found[1].by_size.tolist()))
        if dropped < effort.dropped:
            return _Endings("exact", dropped, *found, theirs.counts, ends)
        least *= effort.dropped / dropped / 4


def _sampled(
    battle: Battle, attackers: Ints, defenders: Ints, shares: Floats, effort: Effort
) -> _Endings:
    us, them, course = battle.packed.attacker, battle.packed.defender, battle.packed.course
    cups = cups_for(course.faces, us, them)

    def fight(batch: int) -> tuple[Floats, Tally, Tally, Ints, float]:
        chance, started = np.random.default_rng(batch), time.thread_time()
        ends = defenders[chance.choice(len(shares), effort.batch, p=shares)]
        seed = chance.integers(1 << 63, size=1, dtype=np.uint64)
        found = _blank(battle)
        sample(us, them, course, attackers[0], ends, cups, seed, *found)
        return (*found, ends, time.thread_time() - started)

    batches = [fight(0)]
    while True:
        verdicts = np.sum([batch[0] for batch in batches], axis=0)
        error = _standard_error(verdicts.sum(axis=0))
        # The first batch is left out of the time, as it may have waited for the compiler.
        spent = sum(batch[4] for batch in batches[1:])
        if error <= effort.standard_error or spent > MOST_SECONDS:
            break
        wanted = math.ceil(len(batches) * (error / effort.standard_error) ** 2)
        more = range(len(batches), min(wanted, len(batches) + BATCHES_AT_ONCE))
        with ThreadPoolExecutor(min(len(more), os.cpu_count() or 1)) as threads:
            batches += threads.map(fight, more)
    ours, theirs = (
        Tally(*map(sum, zip(*tallies, strict=True)))  # type: ignore[arg-type]
        for tallies in ([batch[1] for batch in batches], [batch[2] for batch in batches])
    )
    ends = np.concatenate([batch[3] for batch in batches])
    return _Endings("sampled", error, verdicts, ours, theirs, ends, np.ones(len(ends)))


def _standard_error(verdicts: Floats) -> float:
    """Of the least certain figure. Two battles are added each way, so that it is never 0."""
    battles, wins = verdicts.sum(), verdicts[: Verdict.HELD].sum()
    counts = np.array([*verdicts, wins, verdicts[Verdict.BOTH_GONE :].sum()])
    chances = (counts + 2) / (battles + 4)
    return math.sqrt((chances * (1 - chances)).max() / battles)


def _odds(battle: Battle, endings: _Endings) -> Odds:
    script, rows = battle.packed.script, endings.verdicts.tolist()
    captured, cleared, held, both_gone, undecided = sums = list(map(sum, zip(*rows, strict=True)))
    total = sum(sums)
    return Odds(
        (captured + cleared) / total,
        held / total,
        (both_gone + undecided) / total,
        captured / total,
        both_gone / total,
        endings.method,
        endings.error,
        _remnant(script.attacker, battle.attacker, endings.attacker, total),
        _remnant(script.defender, battle.defender, endings.defender, total),
        _by_round(battle.packed, endings.verdicts / total)
        if battle.packed.tactics.by_round
        else [],
    )


def _remnant(slots: Sequence[Slot], start: Sequence[int], tally: Tally, total: float) -> Remnant:
    cost = 0.0
    survivors: dict[str, float] = {}
    for slot, before, after in zip(slots, start, tally.by_slot.tolist(), strict=True):
        cost += slot.cost * (before - after / total)
        survivors[slot.name] = survivors.get(slot.name, 0.0) + after / total
    return Remnant(max(cost, 0.0), survivors, (tally.by_size / total).tolist())


def _by_round(packed: Packed, verdicts: Floats) -> list[RoundOdds]:
    """Up to the round by which all but a thousandth of battles are over."""
    repeats = packed.course.repeats_from < len(packed.course.steps)
    rounds = []
    for ended in verdicts[: len(verdicts) - repeats].cumsum(axis=0).tolist():
        captured, cleared, held, both_gone, undecided = ended
        rounds.append(RoundOdds(captured + cleared, held, both_gone + undecided))
        if sum(ended) > 0.999:
            break
    return rounds
