"""Where the marks of the report's charts go. The template draws them."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import ceil, floor, isfinite, log10
from statistics import fmean, quantiles

from maproom.bots.statistics import Estimate
from maproom.lab.series import Series
from maproom.lab.trial import Moment

LEFT, RIGHT, TOP, BOTTOM = 34, 310, 8, 140
"""The plot, inside a picture of 320 by 160."""
FEWEST_GAMES = 0.1
"""A line ends when a smaller share of its games is left: it would follow their accidents."""


@dataclass(frozen=True)
class Axis:
    least: float
    most: float
    ticks: list[float]
    start: float
    end: float

    @classmethod
    def over(cls, values: Sequence[float], start: float, end: float) -> "Axis":
        """From one round number to another."""
        least, most = min(values), max(values)
        step = _step(most - least, 4)
        first = floor(least / step)
        last = max(ceil(most / step), first + 1)
        ticks = [float(step * each) for each in range(first, last + 1)]
        return cls(ticks[0], ticks[-1], ticks, start, end)

    @classmethod
    def of_rounds(cls, first: int, last: int, margin: float = 0) -> "Axis":
        ticks = [float(n) for n in range(first, last + 1) if n % _step(last - first, 8) == 0]
        return cls(first - margin, max(last + margin, first - margin + 1), ticks, LEFT, RIGHT)

    def at(self, value: float) -> float:
        share = (min(max(value, self.least), self.most) - self.least) / (self.most - self.least)
        return round(self.start + share * (self.end - self.start), 1)


def _step(span: float, most_steps: int) -> int:
    power: int = 10 ** max(0, floor(log10(max(span, 1) / most_steps)))
    return next(power * each for each in (1, 2, 5, 10) if power * each * most_steps >= span)


def ruler(estimates: Sequence[Estimate]) -> Axis:
    """For interval bars, in per cent of their width."""
    return Axis.over([0, *(end for each in estimates for end in each if isfinite(end))], 0, 100)


@dataclass(frozen=True)
class Trend:
    title: str
    colour: str
    across: Axis
    up: Axis
    band: str
    """The middle half of the first variant's games."""
    lines: list[str]
    summary: str


def trend(
    title: str,
    colour: str,
    every: Sequence[Series],
    figures: Callable[[Moment], Mapping[str, int]],
    key: str,
) -> Trend:
    """A figure's mean, round by round, for each variant."""
    samples = [
        [each for each in series.by_round(figures, key) if len(each) >= least]
        for series in every
        for least in [FEWEST_GAMES * len(series.courses)]
    ]
    means = [list(map(fmean, rounds)) for rounds in samples]
    quartiles = [quantiles(each * 2, method="inclusive") for each in samples[0]]
    lower, upper = [each[0] for each in quartiles], [each[2] for each in quartiles]
    across = Axis.of_rounds(0, max(map(len, means)) - 1)
    up = Axis.over([0, *lower, *upper, *(value for line in means for value in line)], BOTTOM, TOP)

    def points(values: Sequence[float]) -> list[str]:
        return [f"{across.at(number)},{up.at(value)}" for number, value in enumerate(values)]

    summary = "; ".join(
        f"{series.variant.name}: from {line[0]:.0f} to {line[-1]:.0f} after round {len(line) - 1}"
        for series, line in zip(every, means, strict=True)
        if line
    )
    band = " ".join([*points(upper), *reversed(points(lower))])
    return Trend(title, colour, across, up, band, [" ".join(points(m)) for m in means], summary)


@dataclass(frozen=True)
class Histogram:
    title: str
    across: Axis
    up: Axis
    counts: Counter[int]


def lengths(every: Sequence[Series]) -> list[Histogram]:
    """How many games ended in each round, on the same axes for each variant."""
    counts = [Counter(report.rounds for report in each.reports.values()) for each in every]
    across = Axis.of_rounds(1, max(max(each, default=1) for each in counts), margin=0.6)
    up = Axis.over([0, *(count for each in counts for count in each.values())], BOTTOM, TOP)
    return [Histogram(s.variant.name, across, up, c) for s, c in zip(every, counts, strict=True)]
