"""Where the marks of the report's charts go. The template draws them."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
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
    ends = [end for each in estimates for end in (each.value, each.high) if isfinite(end)]
    return Axis.over([0, *ends], 0, 100)


class Trend:
    """A figure's mean, round by round, for each variant."""

    def __init__(
        self,
        title: str,
        colour: str,
        every: Sequence[Series],
        figures: Callable[[Moment], Mapping[str, int]],
        key: str,
    ) -> None:
        self.title, self.colour = title, colour
        samples = {each.variant.name: _lasting(each, each.by_round(figures, key)) for each in every}
        self.means = {name: list(map(fmean, rounds)) for name, rounds in samples.items()}
        self._lower, _, self._upper = zip(
            *map(_quartiles, next(iter(samples.values()))), strict=True
        )
        self.across = Axis.of_rounds(0, max(map(len, self.means.values())) - 1)
        self.up = Axis.over(
            [0, *self._lower, *self._upper, *chain(*self.means.values())], BOTTOM, TOP
        )

    def points(self, values: Sequence[float]) -> list[str]:
        return [f"{self.across.at(n)},{self.up.at(value)}" for n, value in enumerate(values)]

    def band(self) -> list[str]:
        """Around the middle half of the first variant's games."""
        return [*self.points(self._upper), *reversed(self.points(self._lower))]


def on_one_scale(trends: list[Trend]) -> list[Trend]:
    up = Axis.over([end for each in trends for end in (each.up.least, each.up.most)], BOTTOM, TOP)
    for each in trends:
        each.up = up
    return trends


def _lasting(series: Series, rounds: list[list[int]]) -> list[list[int]]:
    return [games for games in rounds if len(games) >= FEWEST_GAMES * len(series.courses)]


def _quartiles(values: list[int]) -> list[float]:
    return quantiles(values, method="inclusive") if len(values) > 1 else [float(values[0])] * 3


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
