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
    states: int
    """The most positions of one side that an exact solve takes on."""
    cells: int
    """The most positions of both sides together, times the steps of a round."""
    work: int
    """Roughly, the nanoseconds after which an exact solve gives way to sampling."""
    standard_error: float
    batch: int
    """How many battles are sampled at a time."""


FULL = Effort(1e-6, 40_000, 24_000_000, 1_200_000_000, 0.001, 8192)
QUICK = Effort(5e-3, 2000, 1_000_000, 2_000_000, 0.025, 400)
"""For bots: a few milliseconds at most, and right to a few points at worst."""
