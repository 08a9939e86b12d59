"""A battle as the solvers see it: slots of like units, dice, and where each hit falls.

Each combat system turns its own statement of a battle into a `Script`. A script names kinds of
unit but not how many there are, so one script serves every battle between those kinds.
"""

from collections.abc import Callable
from enum import IntEnum
from typing import NamedTuple

from maproom.odds.kernels.layout import NO_END

Slots = tuple[int, ...]
"""Places in a side's list of slots."""

NOWHERE = -1


class Slot(NamedTuple):
    """Units that are alike in every way. A damaged ship has a slot of its own."""

    name: str
    cost: int
    holds: bool = False
    """It can capture the zone."""
    away: bool = False
    """It is alive but out of the battle: dived, flown home, still aboard."""
    traits: int = 0
    """Up to two bits of the system's own, which its `Script.standoff` is shown."""


class Loss(NamedTuple):
    """One way to take a hit."""

    slot: int
    becomes: int = NOWHERE
    shields: Slots = ()
    """It is not open while any of these units remains."""
    then: "Hit | None" = None
    """A further hit that this loss brings with it, `times` over."""
    times: int = 1


class Hit(NamedTuple):
    """A hit is taken in the first of its ways that is open."""

    losses: tuple[Loss, ...]
    keep: Slots = ()
    """The last unit in these slots is spared while the hit can fall elsewhere."""
    sweeps: bool = False
    """It falls again and again, until no way is open."""


class Test(NamedTuple):
    """Whether at least `least` units are in these slots, of the firer's side or the enemy's."""

    slots: Slots
    least: int = 1
    enemy: bool = False
    expected: bool = True


class Ranks(NamedTuple):
    """Line up the units `ahead`, then the firer's: only ranks from `start` up to `stop` fire.

    Either bound is a number, or slots whose units are counted. That is how units pair off.
    """

    ahead: Slots = ()
    start: int | Slots = 0
    stop: int | Slots = NO_END


class Dice(NamedTuple):
    """What each unit of a slot rolls. Dice from `NOWHERE` are rolled once."""

    slot: int
    faces: int
    """How many faces of the die score the salvo's hit."""
    each: int = 1
    spill_faces: int = 0
    """How many other faces score the lesser hit."""
    ranks: Ranks | None = None
    tests: tuple[Test, ...] = ()
    bolt_faces: int = 0
    """How many other faces make the firer's own side take `bolt`, before the enemy's hits."""
    bolt: Hit | None = None


class Salvo(NamedTuple):
    """Dice that score one kind of hit."""

    hit: Hit
    dice: tuple[Dice, ...]
    spill: int = NOWHERE
    """The later salvo that gets the lesser hits, and any of these that find no victim."""


class Step(NamedTuple):
    """Both sides roll at once, and then each takes the other's salvos in order."""

    attacker: tuple[Salvo, ...] = ()
    defender: tuple[Salvo, ...] = ()


Round = tuple[Step, ...]


class Verdict(IntEnum):
    CAPTURED = 0
    CLEARED = 1
    """The attacker has won, with no unit that can take the zone."""
    HELD = 2
    BOTH_GONE = 3
    UNDECIDED = 4
    """Both sides remain: a retreat, a limit on rounds, or neither can harm the other."""


def undecided(attacker_traits: int, defender_traits: int) -> Verdict:
    return Verdict.UNDECIDED


class Script(NamedTuple):
    attacker: tuple[Slot, ...]
    defender: tuple[Slot, ...]
    faces: int
    opening: tuple[Round, ...]
    """The first rounds, each fought once."""
    repeated: Round
    """Every round after those."""
    limit: int = 0
    """The most rounds that are fought, or 0."""
    withdrawal: Round = ()
    """What happens when the battle reaches that limit."""
    standoff: Callable[[int, int], Verdict] = undecided
    """The result when both sides remain, from the traits that are left on each."""


def order(*losses: Loss, faces: int, tests: tuple[Test, ...] = ()) -> Salvo:
    """A salvo that needs no luck: every unit that can makes one of these moves."""
    return Salvo(Hit(losses, sweeps=True), (Dice(NOWHERE, faces, tests=tests),))
