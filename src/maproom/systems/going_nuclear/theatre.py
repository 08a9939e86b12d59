"""What Going Nuclear needs to know of a game.

A game subclasses `Theatre` and registers it for its kind of play:
`theatre_of.register(ItsPlay, ItsTheatre)`. The four kinds of site, the bomb and the B-29 are the
game's own pieces, so its own rules place, move, raid, mend and capture them. It then calls:

    at the start        `programme.opening_sites`
    in its shop         `programme.may_build`, `research_bar`, `roll_price`, `pay_for_research`,
                        `bombs_possible` and `expend`; `sharing.orders`
    in placement        `programme.working`, for the reactors; `materials.collect`
    for a bombing run   `blast.target_bar`, and `blast.Detonate` if the bomber comes through
    on a capture        `programme.plunder`
    as a turn ends      `radiation.settle`; and `radiation.markers_in` for a zone's value
    for the score       `programme.is_complete`
    to show it          `report.section` and `radiation.markers`
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Collection
from functools import singledispatch
from typing import Any, NamedTuple

from maproom.engine.play import Play
from maproom.systems.going_nuclear.values import Values
from maproom.systems.zone_war.routes import Neighbours, Path, distances
from maproom.systems.zone_war.units import Unit, WarState


class Site(NamedTuple):
    """A research marker, mine, plant or reactor."""

    kind: str
    zone: str
    damage: int = 0
    turns_left: int = 0
    """Until it is finished."""


class Structure(NamedTuple):
    """A facility that a bomb could be aimed at."""

    id: str
    name: str
    icon: str
    factory: bool


class Likeness(NamedTuple):
    """How a unit is offered as a casualty."""

    label: str
    icon: str
    price: int


class Theatre(ABC):
    """Nations that share one programme go by the first of them in all that is asked here."""

    def __init__(self, play: Play[Any, Any]) -> None:
        self.play = play
        self.state: WarState = play.state

    @property
    @abstractmethod
    def values(self) -> Values: ...

    @property
    def date(self) -> int:
        """It goes up by one each round."""
        return self.state.round

    # Nations

    @abstractmethod
    def majors(self) -> list[str]:
        """Those that may have a programme."""

    @abstractmethod
    def name(self, nation: str) -> str: ...

    @abstractmethod
    def seat(self, nation: str) -> str:
        """Who decides for it, or "" if nobody does."""

    @abstractmethod
    def side(self, nation: str) -> str:
        """The western Allies' side is "allies", in any case of letters."""

    @abstractmethod
    def at_war(self, nation: str, other: str) -> bool: ...

    @abstractmethod
    def home(self, nation: str) -> Collection[str]:
        """Its home country, whoever holds it. See `contiguous_home`."""

    def partners(self, nation: str) -> list[str]:
        side = self.side(nation)
        return [each for each in self.majors() if each != nation and self.side(each) == side]

    # The board

    @abstractmethod
    def place(self, zone: str) -> str: ...

    def holder(self, zone: str) -> str:
        return self.state.owners.get(zone, "")

    @abstractmethod
    def sites(self) -> list[Site]:
        """All that are on the board, finished or not."""

    @abstractmethod
    def bombs(self, nation: str) -> Counter[str]:
        """How many it has in each zone."""

    # Under the bomb

    @abstractmethod
    def exposed(self, zone: str, attacker: str) -> list[Unit]:
        """The enemy's ground and air units there."""

    @abstractmethod
    def likeness(self, unit: Unit) -> Likeness: ...

    @abstractmethod
    def destroy(self, zone: str, units: list[Unit], rule: str) -> None:
        """Remove them, and say so in the log."""

    @abstractmethod
    def structures(self, zone: str) -> list[Structure]:
        """Mines and research markers are not among them."""

    @abstractmethod
    def damage(self, zone: str, factory: Structure, points: int, rule: str) -> None:
        """Up to its limit, and say so in the log."""

    @abstractmethod
    def raze(self, zone: str, facility: Structure) -> None: ...

    # Carriage. A game in which nothing has to travel leaves these as they are.

    def way_home(self, zone: str, sender: str, recipient: str) -> Path | None:
        """How the yield of a mine or plant would reach the recipient."""
        return (zone,)

    def way_to_lend(self, sender: str, recipient: str) -> Path | None:
        return ()

    def may_lend(self, sender: str, recipient: str) -> bool:
        return True

    def is_sunk(self, path: Path, sender: str, recipient: str, cargo: str) -> bool:
        """Roll for any interdiction."""
        return False


@singledispatch
def theatre_of(play: object) -> Theatre:
    raise TypeError(f"{type(play).__name__} has registered no theatre")


def contiguous_home(capital: str, by_land: Neighbours, own: Callable[[str], bool]) -> list[str]:
    """The home country in Global 1939 and Axis & Allies. `own` is asked of the starting board."""
    return list(distances([capital], by_land, own))
