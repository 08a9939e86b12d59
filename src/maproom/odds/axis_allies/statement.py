"""The one statement of an Axis & Allies battle: who fires at what number, and who may be hit.

A battle opens with antiaircraft fire. In each round submarines that face no destroyer strike
first, and then all others fire together. Bombardment counts with the first round.
"""

from collections.abc import Sequence
from typing import Literal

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
    """Each attacking unit of these kinds adds 1 to the attack of one such unit."""
    bombard: int = 0
    antiaircraft: bool = False
    submarine: bool = False
    destroyer: bool = False
    last: bool = False
    """It is hit only when the hit can fall on nothing else."""


def hits_at(unit: Unit, *, attacking: bool, supported: bool = False) -> int:
    return unit.attack + supported if attacking else unit.defence


def aim_of(unit: Unit, with_destroyer: bool) -> Aim:
    if unit.submarine:
        return "torpedo"
    return "air" if unit.domain == "air" and not with_destroyer else "any"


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
