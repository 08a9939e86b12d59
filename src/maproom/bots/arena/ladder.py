"""Each bot against the next, on paired seeds."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from msgspec import Struct

from maproom.bots.arena.bouts import Bout, Ending, Ring
from maproom.bots.statistics import Estimate, mean_of, rate_of
from maproom.jobs.runner import Runner


class Pair(NamedTuple):
    """The same seed, side and opponents, with one bot and then with the other."""

    trial: Bout
    baseline: Bout


class Tally(Struct, frozen=True):
    better: int
    tied: int
    worse: int
    """How many pairs gave the bot a higher victory score than its rival, the same, a lower."""
    tied_ahead: int
    """Ties in which it still did better: it alone won, or it won sooner, or lost later."""
    wins: int
    rival_wins: int


class Rung(Struct, frozen=True):
    scenario: str
    bot: str
    rival: str
    opponents: str
    seeds: int
    pairs: int
    total: Tally
    sides: dict[str, Tally]
    better: Estimate
    wins: Estimate
    rival_wins: Estimate
    gain: Estimate
    """In the side's lead over the best other side."""


def pairs_of(
    ring: Ring, bot: str, rival: str, seeds: Iterable[int], against: str | None, rotate: bool
) -> list[Pair]:
    """Each seed on every side, or with `rotate` on one. Opponents are `against`, or the rival."""
    sides, opponent = ring.sides, against or rival
    return [
        Pair(Bout(seed, side, bot, opponent), Bout(seed, side, rival, opponent))
        for seed in seeds
        for side in ([sides[seed % len(sides)]] if rotate else sides)
    ]


def plan_ladder(
    ring: Ring,
    bots: Sequence[str],
    seeds: Sequence[int],
    against: str | None = None,
    rotate: bool = False,
) -> list[list[Pair]]:
    return [pairs_of(ring, bot, rival, seeds, against, rotate) for bot, rival in pairwise(bots)]


def games_in(plan: Iterable[Iterable[Pair]]) -> int:
    return len({bout.as_played() for pairs in plan for pair in pairs for bout in pair})


def climb(ring: Ring, plan: Sequence[Sequence[Pair]], runner: Runner) -> list[Rung]:
    ended = ring.play((bout for pairs in plan for pair in pairs for bout in pair), runner)
    return [rung_of(ring.game.scenario.id, pairs, ended) for pairs in plan]


def rung_of(scenario: str, pairs: Sequence[Pair], ended: Mapping[Bout, Ending]) -> Rung:
    """The pairs of a seed share their dice and a game, so an interval counts seeds, not pairs."""
    by_seed: dict[int, list[Pair]] = {}
    by_side: dict[str, list[Pair]] = {}
    for pair in pairs:
        by_seed.setdefault(pair.trial.seed, []).append(pair)
        by_side.setdefault(pair.trial.side, []).append(pair)
    total, pairs_a_seed = _tally(pairs, ended), len(pairs) // len(by_seed)
    gains = [
        fmean(ended[ours].lead(ours.side) - ended[usual].lead(ours.side) for ours, usual in some)
        for some in by_seed.values()
    ]
    trial, baseline = pairs[0]
    return Rung(
        scenario=scenario,
        bot=trial.bot,
        rival=baseline.bot,
        opponents=trial.opponent,
        seeds=len(by_seed),
        pairs=len(pairs),
        total=total,
        sides={side: _tally(some, ended) for side, some in by_side.items()},
        better=rate_of(total.better / pairs_a_seed, len(by_seed)),
        wins=rate_of(total.wins / pairs_a_seed, len(by_seed)),
        rival_wins=rate_of(total.rival_wins / pairs_a_seed, len(by_seed)),
        gain=mean_of(gains),
    )


def _tally(pairs: Sequence[Pair], ended: Mapping[Bout, Ending]) -> Tally:
    gaps = [ended[ours].scores[ours.side] - ended[usual].scores[ours.side] for ours, usual in pairs]
    return Tally(
        better=sum(gap > 0 for gap in gaps),
        tied=gaps.count(0),
        worse=sum(gap < 0 for gap in gaps),
        tied_ahead=sum(
            gap == 0 and ended[ours].fate(ours.side) > ended[usual].fate(ours.side)
            for gap, (ours, usual) in zip(gaps, pairs, strict=True)
        ),
        wins=sum(ended[ours].winner == ours.side for ours, _ in pairs),
        rival_wins=sum(ended[usual].winner == usual.side for _, usual in pairs),
    )
