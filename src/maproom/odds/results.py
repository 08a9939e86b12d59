"""What the solvers report."""

from typing import Literal

from msgspec import Struct


class Remnant(Struct, frozen=True):
    """What is left of one side."""

    cost: float
    """The expected value of its losses."""
    survivors: dict[str, float]
    """The expected number of each kind."""
    spread: list[float]
    """The chance that exactly 0, 1, 2 and so on of its units survive."""


class RoundOdds(Struct, frozen=True):
    """The chance of each result by the end of a round. What is missing is still being fought."""

    attacker_wins: float
    defender_wins: float
    draw: float


class Odds(Struct, frozen=True):
    attacker_wins: float
    defender_wins: float
    draw: float
    """Every other ending. The three chances sum to 1."""
    captures: float
    """The attacker wins with a unit left that can take the zone."""
    both_destroyed: float
    """Part of `draw`. The rest is a retreat, a limit on rounds or a stalemate."""
    method: Literal["exact", "sampled"]
    error: float
    """If exact, the probability that was left out. If sampled, the largest standard error."""
    attacker: Remnant
    defender: Remnant
    rounds: list[RoundOdds] = []
    second_wave: Remnant | None = None
