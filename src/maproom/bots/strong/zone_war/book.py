"""The errands that a nation's pieces could run, as they are gathered for the search."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

import numpy as np

from maproom.bots.strong.zone_war.kernels.forces import WIDTH, Force
from maproom.bots.strong.zone_war.kernels.layout import NOWHERE
from maproom.bots.strong.zone_war.staff import Arm
from maproom.systems.zone_war.units import Unit

FORBIDDEN = 40.0
"""The fine for overdrawing a pool that the rules enforce."""
Draws = tuple[tuple[int, float], ...]


class Voyage(NamedTuple):
    pickup: int
    """NOWHERE for a ship that is loaded already."""
    sea: int
    shore: int
    """NOWHERE if the troops stay aboard."""


class Errand(NamedTuple):
    """The first nine fields are as in the kernels' layout."""

    value: float
    end: int = NOWHERE
    guard: int = 0
    target: int = NOWHERE
    blow: int = 0
    shore: int = NOWHERE
    party: int = 0
    strait: int = NOWHERE
    risked: int = 0
    draws: Draws = ()
    entered_from: int = NOWHERE
    voyage: Voyage | None = None
    product: str = ""
    price: int = 0
    aim: int = NOWHERE
    """The beach for which it waits."""


class Group(NamedTuple):
    origin: int
    arm: Arm | None
    units: Sequence[Unit]
    """Empty for pieces that are not yet on the board."""
    pieces: int
    errands: list[Errand]


class Book:
    def __init__(self) -> None:
        self.groups: list[Group] = []
        self.forces: list[Force] = [np.zeros(WIDTH)]
        self.rooms: list[float] = []
        self.fines: list[float] = []
        self._forces: dict[bytes, int] = {}
        self._pools: dict[Hashable, int] = {}

    def force(self, force: Force) -> int:
        key = force.tobytes()
        if key not in self._forces:
            self._forces[key] = len(self.forces)
            self.forces.append(force)
        return self._forces[key]

    def pool(self, key: Hashable, room: float = 0.0, fine: float = FORBIDDEN) -> int:
        """The first call for a key sets its room and fine."""
        if key not in self._pools:
            self._pools[key] = len(self.rooms)
            self.rooms.append(room)
            self.fines.append(fine)
        return self._pools[key]
