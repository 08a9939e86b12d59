"""The warnings that the zone wars share."""

from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple

from maproom.engine.decisions import Caution, Cautions, warn
from maproom.systems.capitals import empty_capital
from maproom.systems.zone_war.routes import Neighbours, distances
from maproom.systems.zone_war.units import Unit, WarState

SMALL_CHANGE = 2
"""So much money may be kept with no warning."""
STRIKING_DISTANCE = 2
SAILING_DISTANCE = 3
"""How far a transport can come from a port, to a sea on the capital's coast."""


def starts_war(text: str) -> Cautions:
    return warn("Starting a war", text)


def unspent(currency: str) -> Caution:
    text = f"You have {{left}} {currency} left, which could buy more now. If not, it carries over."
    return Caution("Unspent money", text)


def stranded(aircraft: str) -> Cautions:
    text = f"As things stand, {aircraft} will have nowhere to land, and be lost."
    return warn("Aircraft with nowhere to land", text)


def unplaced(fate: str) -> Cautions:
    return warn("Unplaced units", f"Some pieces are not placed. They will {fate}.")


class Capital(NamedTuple):
    """A capital that the nation whose turn it is holds. One that is empty earns a warning if it
    was emptied this turn or an enemy is near, at the last moment at which that can be mended."""

    state: WarState
    zone: str
    name: str
    neighbours: Neighbours
    movers: Collection[str]
    enemies: Collection[str]
    is_troop: Callable[[Unit], bool]
    coast: Iterable[str]
    by_sea: Neighbours
    is_transport: Callable[[Unit], bool]

    def after_attacks(self) -> Cautions:
        return self._warn(bool(self._gone()) and not self._has_reserves())

    def after_moves(self) -> Cautions:
        can_undo = any("done" not in unit.did for unit in self._gone())
        return self._warn(can_undo or (self._is_exposed() and self._has_reserves()))

    def after_placing(self) -> Cautions:
        return self._warn(self._is_exposed())

    def _warn(self, mendable: bool) -> Cautions:
        return empty_capital(self.name) if mendable and not self._troops([self.zone]) else ()

    def _troops(self, zones: Iterable[str]) -> list[Unit]:
        return [unit for zone in zones for unit in self.state.at(zone) if self.is_troop(unit)]

    def _gone(self) -> list[Unit]:
        return [unit for unit in self._troops(self.state.units) if unit.start == self.zone]

    def _has_reserves(self) -> bool:
        beside = self._troops(self.neighbours[self.zone])
        return any(u.nation in self.movers and u.left is None and not u.did for u in beside)

    def _is_exposed(self) -> bool:
        near = self._troops(distances([self.zone], self.neighbours, most=STRIKING_DISTANCE))
        for sea in distances(self.coast, self.by_sea, most=SAILING_DISTANCE):
            near += (u for u in self.state.at(sea) if self.is_transport(u) or self.is_troop(u))
        return bool(self._gone()) or any(unit.nation in self.enemies for unit in near)
