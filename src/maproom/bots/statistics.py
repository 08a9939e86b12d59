"""Estimates with 95% confidence intervals, for games between bots."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple

Z = NormalDist().inv_cdf(0.975)
_FIRST_T = (12.7062, 4.3027, 3.1824, 2.7764, 2.5706)
"""Student's t for 1 to 5 degrees of freedom, where the series is not close enough."""


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    @property
    def is_clear(self) -> bool:
        """For a difference: whether its interval leaves out 0."""
        return self.low > 0 or self.high < 0


def rate_of(successes: float, count: float) -> Estimate:
    """With Wilson's score interval."""
    share = successes / count
    middle = (share * count + Z**2 / 2) / (count + Z**2)
    half = Z * sqrt(count * share * (1 - share) + Z**2 / 4) / (count + Z**2)
    return Estimate(share, max(0, min(share, middle - half)), min(1, max(share, middle + half)))


def rate_change(changes: Sequence[float]) -> Estimate:
    """From 1, 0 or -1 for each pair of games, with Bonett and Price's interval.

    Unlike the plain interval, it does not shrink to nothing when a few pairs all agree.
    """
    count = len(changes) + 2
    up, down = (changes.count(1) + 1) / count, (changes.count(-1) + 1) / count
    half = Z * sqrt((up + down - (up - down) ** 2) / count)
    return Estimate(fmean(changes), max(-1, up - down - half), min(1, up - down + half))


def mean_of(values: Sequence[float]) -> Estimate:
    """With Student's interval, which for a single value has no bounds."""
    middle, count = fmean(values), len(values)
    half = _t(count - 1) * stdev(values) / sqrt(count) if count > 1 else float("inf")
    return Estimate(middle, middle - half, middle + half)


def _t(freedom: int) -> float:
    if freedom <= len(_FIRST_T):
        return _FIRST_T[freedom - 1]
    # The Cornish-Fisher expansion: within 0.1% from 6 degrees of freedom on.
    return (
        Z
        + (Z**3 + Z) / (4 * freedom)
        + (5 * Z**5 + 16 * Z**3 + 3 * Z) / (96 * freedom**2)
        + (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / (384 * freedom**3)
    )
