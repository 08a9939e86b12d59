"""What the rules of both zone wars ask of a game in play, and do to it."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable
from typing import ClassVar, TypeVar

from maproom.engine.play import G, Play
from maproom.engine.prompts import Ask
from maproom.engine.wording import listed
from maproom.systems.zone_war.units import Unit, WarState

S = TypeVar("S", bound=WarState)


class ZoneWar(Play[G, S], ABC):
    LOSS: ClassVar[str]
    """How the log says that a {nation} has lost {units}."""
    DAMAGE: ClassVar[str]
    """How it says that a {nation} has had {units} damaged."""

    @abstractmethod
    def seat(self, nation: str) -> str:
        """Who decides for a nation, or "" if nobody does."""

    @abstractmethod
    def name(self, nation: str) -> str: ...

    @abstractmethod
    def count(self, kind: str, count: int) -> str:
        """Such as "2 fighters"."""

    @abstractmethod
    def lives(self, unit: Unit) -> int:
        """The hits that destroy one of its kind."""

    def ask(
        self, nation: str, id: str, title: str, rule: str, hint: str = "", zone: str = ""
    ) -> Ask:
        return Ask(self.seat(nation), id, title, rule, hint, zone)

    def describe(self, units: Iterable[Unit]) -> str:
        return listed(self.count(*each) for each in Counter(u.kind for u in units).items())

    def wound(self, zone: str, struck: Iterable[Unit], rule: str) -> None:
        """Give each unit a hit for each time that it is listed."""
        sunk, damaged = [], []
        for unit, hits in Counter(struck).items():
            if unit.damage + hits >= self.lives(unit):
                sunk.append(unit)
            else:
                self.state.change(zone, [unit], damage=unit.damage + hits)
                damaged.append(unit)
        for nation in dict.fromkeys(unit.nation for unit in damaged):
            own = self.describe(unit for unit in damaged if unit.nation == nation)
            text = self.DAMAGE.format(nation=self.name(nation), units=own)
            self.log(f"{text}.", rule, kind="loss", nation=nation, zone=zone)
        self.destroy(zone, sunk, rule)

    def destroy(self, zone: str, units: Iterable[Unit], rule: str, how: str = "") -> list[Unit]:
        """Remove units with their cargo, log each nation's loss, and return all that was lost."""
        lost = list(units)
        lost += self.state.remove(zone, lost)
        for nation in dict.fromkeys(unit.nation for unit in lost):
            own = self.describe(unit for unit in lost if unit.nation == nation)
            text = f"{self.LOSS.format(nation=self.name(nation), units=own)} {how}".strip()
            self.log(f"{text}.", rule, kind="loss", nation=nation, zone=zone)
        return lost
