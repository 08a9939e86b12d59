"""The one statement of an Axis & Allies battle: who fires at what number, and who may be hit.

A battle opens with antiaircraft fire. In each round submarines that face no destroyer strike
first, and then all others fire together. Bombardment counts with the first round.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

SIDES = 6
AA_SHOTS = 3
AA_AT = 1

Aim = Literal["torpedo", "air", "any"]
HIT_ORDER: tuple[Aim, ...] = ("torpedo", "air", "any")
"""The narrowest hits are taken first, so that none is wasted."""


class Unit(Struct, frozen=True, cache_hash=True):
    kind: str
    domain: Literal["land", "air", "sea"]
    attack: int
    defence: int
    cost: int
    lives: int = 1
    damage: int = 0
    supported_by: tuple[str, ...] = ()
    """Each attacking unit of these kinds adds 1 to the attack of one such unit, or of two if
    the kind is named twice."""
    bombard: int = 0
    antiaircraft: bool = False
    submarine: bool = False
    destroyer: bool = False
    last: bool = False
    """It is hit only when the hit can fall on nothing else."""
    dice: int = 1
    """How many it rolls in attack."""
    best_die: bool = False
    """Of those dice only the best counts."""
    sees_submarines: bool = False
    """An aircraft that needs no destroyer to hit them."""


class Flak(NamedTuple):
    """Antiaircraft dice whose hits fall on attackers of these kinds."""

    targets: tuple[str, ...]
    at: int
    dice: int


class Opening(NamedTuple):
    """What comes before the first round, where a game has worked it out for itself."""

    flak: tuple[Flak, ...] = ()
    shells: tuple[int, ...] = ()
    """The hit number of each ship that bombards."""
    shells_first: bool = False
    """What they hit does not fire back."""


def hits_at(unit: Unit, *, attacking: bool, supported: bool = False) -> int:
    return min(SIDES, unit.attack + supported if attacking else unit.defence)


def hit_numbers(units: Sequence[Unit], *, attacking: bool) -> list[int]:
    """The number at which each of a side fires this round. Support goes to the first in line."""
    present = Counter(unit.kind for unit in units)
    served: Counter[tuple[str, ...]] = Counter()
    numbers = []
    for unit in units:
        served[unit.supported_by] += 1
        supported = served[unit.supported_by] <= sum(present[kind] for kind in unit.supported_by)
        numbers.append(hits_at(unit, attacking=attacking, supported=supported))
    return numbers


def aim_of(unit: Unit, with_destroyer: bool) -> Aim:
    if unit.submarine:
        return "torpedo"
    return "air" if unit.domain == "air" and not (with_destroyer or unit.sees_submarines) else "any"


def strikes_first(unit: Unit, facing_destroyer: bool) -> bool:
    return unit.submarine and not facing_destroyer


def may_hit(aim: Aim, unit: Unit) -> bool:
    if aim == "torpedo":
        return unit.domain != "air"
    return aim == "any" or not unit.submarine


def bombardment(ships: Sequence[Unit], landing: int) -> list[int]:
    """The hit number of each ship that fires: the best, and one for each unit that lands."""
    return sorted((ship.bombard for ship in ships), reverse=True)[:landing]


def order_of_loss(unit: Unit, *, attacking: bool) -> tuple[bool, bool, int, int]:
    """The usual order: antiaircraft guns, then the cheapest, and of those the weakest."""
    return unit.last, not unit.antiaircraft, unit.cost, hits_at(unit, attacking=attacking)
