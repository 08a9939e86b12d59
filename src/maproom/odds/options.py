"""How the players mean to fight, and how hard the solver should work."""

from typing import NamedTuple


class Tactics(NamedTuple):
    keep_land: bool = False
    """The attacker spares his last land unit, to capture with."""
    retreat_after: int = 0
    """The attacker retreats after this many rounds."""
    retreat_at: int = 0
    """The attacker retreats once a round leaves him this many units or fewer."""
    low_luck: bool = False
    """Hit numbers are added up. Each full die's worth is a hit, and only the rest is rolled."""
    by_round: bool = False
    """Also report how the battle stands after each round."""


TO_THE_END = Tactics()


class Effort(NamedTuple):
    """Limits are counts and not times, so that a bot decides alike on every machine."""

    dropped: float
    """The most probability that an exact result may leave out."""
    tails: float
    """Sets how much of each spread of outcomes is cut off at the first try."""
    states: int
    """The most positions of one side that an exact solve takes on."""
    pairs: int
    """The most positions of both sides together."""
    work: int
    """Roughly, the nanoseconds after which an exact solve gives way to sampling."""
    standard_error: float
    batch: int
    """How many battles are sampled at a time."""


FULL = Effort(1e-6, 3e-8, 40_000, 4_200_000, 1_400_000_000, 0.001, 8192)
QUICK = Effort(0.01, 3e-4, 1500, 60_000, 3_000_000, 0.018, 800)
"""For bots: a few milliseconds at most, with a standard error of under 2 points."""
