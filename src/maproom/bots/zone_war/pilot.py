"""What a game must say of movement, for one nation, on the board as it now stands."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol

from maproom.systems.zone_war.units import Unit


class Way(NamedTuple):
    entered_from: str
    attack: bool
    left: int
    """The movement that the unit would have left."""


class Pilot(Protocol):
    def ways(self, origin: str, unit: Unit) -> dict[str, Way]:
        """Where a unit can go in this phase by its own power."""
        ...

    def may_march(self, zone: str, target: str) -> bool:
        """False where something other than the enemy keeps troops out."""
        ...

    def voyages(self, sea: str, /, ship: Unit) -> Iterable[str]:
        """The seas in a ship's reach, its own among them."""
        ...

    def is_blocked(self, sea: str, /, ship: Unit) -> bool: ...

    def is_contested(self, sea: str, /, ship: Unit) -> bool:
        """Whether a battle for the sea has been declared."""
        ...

    def has_targets(self, sea: str, /) -> bool: ...

    def landing_seas(self, zone: str) -> tuple[str, ...]: ...

    def may_assault(self, sea: str, /, shore: str, ship: Unit) -> bool: ...

    def airfields(self, origin: str, plane: Unit) -> list[str]: ...

    def free_deck(self, origin: str, plane: Unit) -> str:
        """A sea in reach with a carrier that has room for it, if there is one."""
        ...

    def is_absent(self, unit: Unit) -> bool:
        """Whether it takes no part in what happens in its zone."""
        ...
