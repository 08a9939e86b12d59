"""One nation's reading of the board: what it wants, and what it fears."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Container, Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Protocol

from maproom.bots.zone_war.attacks import Contingent
from maproom.bots.zone_war.chart import Chart, radiate
from maproom.bots.zone_war.pilot import Pilot
from maproom.bots.zone_war.threats import Threats
from maproom.odds.results import Odds
from maproom.systems.zone_war.routes import distances
from maproom.systems.zone_war.units import Unit, WarState

if TYPE_CHECKING:
    from maproom.bots.zone_war.mind import Mind

ROUNDS_TO_PREPARE = 2
ANY_ZONE = 2.0
FADING = 0.7
RAID = 12.0
MARCH_TO_THE_FRONT = 5
LANDING_STRENGTH = 2.6
"""Of a transport's load, allowing for its losses on the beach."""


class Orders(Protocol):
    """A nation's standing orders."""

    @property
    def garrisons(self) -> Sequence[str]: ...

    @property
    def ports(self) -> Sequence[str]: ...

    @property
    def stations(self) -> Sequence[str]: ...

    @property
    def nerve(self) -> float: ...


class Outlook(ABC):
    """Worth is in money. Strength is as in threats.py."""

    def __init__(self, mind: Mind, nation: str, doctrine: Orders, pilot: Pilot) -> None:
        self._reader, self.nation, self.doctrine, self.pilot = mind, nation, doctrine, pilot
        self.force = mind.sides.force(nation)
        self.friends = mind.sides.friends(nation)
        self.enemies = mind.sides.enemies(nation)
        self.kinds, self.map = mind.kinds, mind.map
        self._threats_at: dict[str, float] = {}
        self._charts: dict[str, Chart] = {}

    @property
    def state(self) -> WarState:
        return self._reader.state

    # What a game supplies

    @property
    @abstractmethod
    def at_war(self) -> bool: ...

    @property
    @abstractmethod
    def home(self) -> Iterable[str]: ...

    @property
    @abstractmethod
    def just_taken(self) -> Container[str]: ...

    @cached_property
    @abstractmethod
    def targets(self) -> dict[str, None]:
        """The land that it would attack now."""

    @cached_property
    @abstractmethod
    def land(self) -> dict[str, None]:
        """The zones in which its troops may stand."""

    @cached_property
    @abstractmethod
    def roads(self) -> Chart: ...

    @cached_property
    @abstractmethod
    def fears(self) -> dict[str, float]:
        """How far it guards against each nation, from 0 to 1."""

    @abstractmethod
    def worth(self, zone: str) -> float: ...

    @abstractmethod
    def opposition(self, zone: str) -> float:
        """The strength that an attack on a zone would meet."""

    @abstractmethod
    def odds(self, target: str, force: Sequence[Contingent]) -> Odds | None:
        """None if there would be no battle."""

    @abstractmethod
    def _coveted(self, ahead: int) -> list[str]:
        """The land that it means to attack within so many rounds."""

    @abstractmethod
    def _sea_chart(self, nation: str) -> Chart: ...

    def concerns(self, zone: str) -> bool:
        return True

    def forts(self, target: str, base: str) -> int:
        return 0

    def _lets_through(self, zone: str, enemy: str) -> bool:
        """Whether an enemy's fast troops could cross a zone and attack beyond it."""
        return self.state.owners.get(zone) in self._reader.sides.friends(enemy)

    # What follows from it

    @cached_property
    def seas(self) -> Chart:
        return self.seas_of(self.nation)

    @cached_property
    def pull(self) -> dict[str, float]:
        """The land that it means to take, now or soon, with the worth of what each leads to."""
        coveted = self._coveted(ROUNDS_TO_PREPARE)
        return radiate({zone: self.worth(zone) for zone in coveted}, self.map.by_land, FADING)

    @cached_property
    def idle_troops(self) -> int:
        """Those at sea, or with no enemy within a few marches."""
        links = self.map.by_land
        front = [near for zone in self.pull for near in links[zone] if near in self.land]
        busy = distances(front, self.roads.links, most=MARCH_TO_THE_FRONT)
        troops = self.state.units_of(*self.force)
        return sum(self.kinds[unit.kind].marches and zone not in busy for zone, unit in troops)

    def defence(self, zone: str) -> float:
        """Of its own and its friends' units in a zone."""
        return self._defence([u for u in self.state.at(zone) if u.nation in self.friends])

    def _defence(self, units: list[Unit]) -> float:
        return sum(self.kinds[unit.kind].defence for unit in units if not unit.aboard)

    def is_safe(self, zone: str) -> bool:
        """Whether it is friendly land that would cost an enemy dear."""
        return zone in self.land and self.threat(zone) <= 1.3 * self.defence(zone)

    def wants_a_picket(self, zone: str) -> bool:
        """Whether a zone worth having lies open to a small force."""
        if self.worth(zone) <= ANY_ZONE or self.defence(zone) >= 2:
            return False
        return 0 < self.threat(zone) < RAID or (
            zone in self.doctrine.garrisons and not self.defence(zone)
        )

    def threat(self, zone: str) -> float:
        """What could attack a land or sea zone before its next turn."""
        if zone not in self._threats_at:
            at_sea = zone in self.map.seas
            self._threats_at[zone] = (self._threats.at_sea if at_sea else self._threats.on_land)(
                zone
            )
        return self._threats_at[zone]

    @cached_property
    def _threats(self) -> Threats:
        threats, fear = Threats(), self.fears
        for zone, units in self.state.units.items():
            present = [(u.nation, u.kind) for u in units if u.nation in fear and not u.aboard]
            for (nation, kind), count in Counter(present).items() if present else ():
                self._menace(threats, zone, nation, kind, count * fear[nation])
        return threats

    def _menace(self, threats: Threats, zone: str, nation: str, name: str, count: float) -> None:
        kind, sides = self.kinds[name], self._reader.sides
        enemy, amount = sides.force(nation)[0], kind.attack * count
        if kind.group == "transport":
            seas = self.seas_of(enemy).within(zone, kind.move + 1)
            shores = dict.fromkeys(shore for sea in seas for shore in self.map.coast[sea])
            threats.add(enemy, shores, LANDING_STRENGTH * count)
        elif not amount:
            return
        elif kind.realm == "air":
            threats.add_air(enemy, self._reader.air.around(zone), kind.move // 2 + 1, amount)
        elif kind.realm == "sea":
            threats.add(enemy, self.seas_of(enemy).within(zone, kind.move), amount)
        else:
            near = dict.fromkeys(self.map.by_land[zone])
            for passed in list(near) if kind.move > 1 else ():
                if self._lets_through(passed, nation):
                    near.update(dict.fromkeys(self.map.by_land[passed]))
            near.pop(zone, None)
            threats.add(enemy, near, amount)

    def seas_of(self, nation: str) -> Chart:
        if nation not in self._charts:
            self._charts[nation] = self._sea_chart(nation)
        return self._charts[nation]
