"""The figures by which variants are compared, and how they are written."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import isfinite
from typing import Literal

from maproom.bots.simulate import Report
from maproom.bots.statistics import Estimate, mean_of, rate_change, rate_of
from maproom.engine.game import Scenario
from maproom.lab.series import Series


@dataclass(frozen=True)
class Measure:
    name: str
    kind: Literal["ending", "score", "length"]
    of: Callable[[Report], float]
    side: str = ""

    def estimate(self, series: Series) -> Estimate | None:
        values = [self.of(report) for report in series.reports.values()]
        if not values:
            return None
        return rate_of(sum(values), len(values)) if self.kind == "ending" else mean_of(values)

    def change(self, base: Series, series: Series) -> Estimate | None:
        """Seed by seed, over those that both have played."""
        changes = [
            self.of(report) - self.of(base.reports[seed])
            for seed, report in series.reports.items()
            if seed in base.reports and series is not base
        ]
        interval = rate_change if self.kind == "ending" else mean_of
        return interval(changes) if changes else None


@dataclass(frozen=True)
class Figure:
    measure: Measure
    variant: str
    estimate: Estimate
    change: Estimate | None
    """From the first variant."""

    @property
    def value(self) -> str:
        return self._number(self.estimate.value) + self._unit("%")

    @property
    def interval(self) -> str:
        return self._interval(self.estimate, "") + self._unit("%")

    @property
    def difference(self) -> str:
        return self._number(self.change.value, "+") + self._unit(" points") if self.change else ""

    @property
    def difference_interval(self) -> str:
        return self._interval(self.change, "+") if self.change else ""

    def _unit(self, of_rates: str) -> str:
        return of_rates if self.measure.kind == "ending" else ""

    def _number(self, number: float, sign: str = "") -> str:
        number, places = (100 * number, 0) if self.measure.kind == "ending" else (number, 1)
        return f"{number:{sign if round(number, places) else ''}z.{places}f}"

    def _interval(self, estimate: Estimate, sign: str) -> str:
        if not isfinite(estimate.low):
            return "one game"
        return f"{self._number(estimate.low, sign)} to {self._number(estimate.high, sign)}"


def measures(scenario: Scenario, reports: list[Report]) -> Iterator[Measure]:
    """Endings that never came about are left out, but for each side's win."""
    for side, name in scenario.sides.items():
        yield Measure(f"Won by {name}", "ending", _won_by(side), side)
    for name, came_about in ("Drawn", _drawn), ("Unfinished", _unfinished):
        if any(map(came_about, reports)):
            yield Measure(name, "ending", came_about)
    for side, name in scenario.sides.items():
        if any(side in report.scores for report in reports):
            yield Measure(f"Score of {name}", "score", _score_of(side), side)
    yield Measure("Rounds", "length", lambda report: report.rounds)


def _won_by(side: str) -> Callable[[Report], float]:
    return lambda report: report.winner == side


def _score_of(side: str) -> Callable[[Report], float]:
    return lambda report: report.scores.get(side, 0)


def _drawn(report: Report) -> bool:
    return report.finished and report.winner is None


def _unfinished(report: Report) -> bool:
    return not report.finished
