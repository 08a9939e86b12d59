"""What the planner needs of a game, beyond what `quick` needs."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import NamedTuple

from msgspec import Struct

from maproom.bots.zone_war.mind import Mind
from maproom.bots.zone_war.outlook import Outlook
from maproom.systems.zone_war.trays import Site
from maproom.systems.zone_war.units import Unit

UNIT_PRICE = 4.0
"""What a usual unit costs, for turning income into units a turn."""


class Weights(Struct, frozen=True):
    """Each game's weights.toml gives these, and says what each means."""

    kill: float
    sea_loss: float
    taken_up: float
    caution: float
    doubt: float
    toll: float
    position: float
    patience: float
    influence: float
    lump: float
    stacks: float
    allies: float
    offence: float
    speed: float
    air: float
    navy: float
    hunt: float
    ferry: float
    control: float
    pressure: float
    horizon: float
    works: float
    convoys: float
    bodies: float
    glut: float
    wings: float
    sortie: float
    troops_a_plane: float
    habit: float
    shuttle: float
    surfeit: float
    most: float
    thrift: float


class Arm(NamedTuple):
    """How a kind of unit fights and travels."""

    realm: str
    attack: float
    """The hits that it scores in a round."""
    defence: float
    lives: int
    """0 if it is lost without a fight, as a transport is."""
    cost: float
    move: int
    lends: float = 0.0
    """What it adds to the attack of one unit that it supports."""
    borrows: float = 0.0
    blitzes: bool = False
    boards: bool = False
    heavy: bool = False
    """A transport takes only one such."""
    hold: int = 0
    deck: int = 0
    needs_deck: int = 0
    """The room that it takes on a carrier, if it can use one."""
    dives: bool = False
    hunts: bool = False


class Ware(NamedTuple):
    """Units to place at the end of the turn: some that are bought, or any number at a price."""

    product: str
    arm: Arm
    sites: Sequence[Site]
    bought: int = 0
    price: int = 0
    outputs: Mapping[str, int] = {}
    """For a factory, what it would place each turn at each site."""
    most: int = 0
    """How many may be bought in a turn, if the rules set a limit."""


class Staff(ABC):
    """One nation's advisers for one phase. Worth is in money."""

    def __init__(self, mind: Mind, nation: str, weights: Weights) -> None:
        self.mind, self.nation, self.weights = mind, nation, weights
        self.outlook: Outlook = mind.outlook(nation)

    @abstractmethod
    def arm(self, unit: Unit) -> Arm | None:
        """None for what takes no part in battles."""

    @abstractmethod
    def range_of(self, zone: str, unit: Unit) -> int:
        """How far it could move from there, fresh."""

    @abstractmethod
    def defenders(self, zone: str) -> Iterable[Unit]:
        """Those that an attack on a zone would meet."""

    @abstractmethod
    def prize(self, zone: str) -> float:
        """What taking a land zone wins, even if it is lost again at once."""

    @abstractmethod
    def stake(self, zone: str) -> float:
        """What hangs on who holds a land zone after the enemy's turn."""

    @abstractmethod
    def output(self, zone: str) -> float:
        """How many units a zone's holder is likely to place there each turn."""

    @property
    @abstractmethod
    def income(self) -> float: ...

    @property
    @abstractmethod
    def transport(self) -> Arm | None:
        """The usual one, if the nation could have any."""

    @abstractmethod
    def tray(self) -> list[Ware]:
        """What the nation has bought and not yet placed."""

    @abstractmethod
    def supposing(self, *, combat: bool) -> AbstractContextManager[None]:
        """While it lasts, the mind and its pilot answer as in one of the two movement phases."""

    @abstractmethod
    def name(self, zone: str) -> str: ...

    def shelter(self, zone: str) -> float:
        """By how much terrain and works multiply the fire of a zone's defenders."""
        return 1.0

    def rides(self, zone: str, unit: Unit) -> Mapping[str, Mapping[str, int]]:
        """Where troops could be carried, as by rail, and what is left of each allowance used."""
        return {}
