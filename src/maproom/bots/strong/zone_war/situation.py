"""The board as arrays: who stands where, and how far each zone is from each other."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from maproom.bots.strong.zone_war.arms import force_of, freight
from maproom.bots.strong.zone_war.kernels.distances import spans
from maproom.bots.strong.zone_war.kernels.forces import WIDTH, Force
from maproom.bots.strong.zone_war.kernels.layout import NOWHERE
from maproom.bots.strong.zone_war.staff import Arm, Staff
from maproom.bots.zone_war.chart import FAR, Chart
from maproom.bots.zone_war.mind import Ground
from maproom.systems.zone_war.units import Unit

Mask = NDArray[np.bool_]
Steps = NDArray[np.uint8]
Field = NDArray[np.float64]


class Grid:
    """What never changes on a board."""

    def __init__(self, ground: Ground, air: Chart) -> None:
        self.zones = list(air.links)
        self.index = {zone: at for at, zone in enumerate(self.zones)}
        self.sea = self.mask(zone for zone in self.zones if zone in ground.seas)
        self.roads, self.coasts = self.table(ground.by_land), self.table(ground.coast)
        self.skies = self.table(air.links)

    def mask(self, zones: Iterable[str]) -> Mask:
        found = np.zeros(len(self.zones), np.bool_)
        found[[self.index[zone] for zone in zones if zone in self.index]] = True
        return found

    def table(self, links: Mapping[str, Iterable[str]]) -> NDArray[np.int16]:
        """Each zone's neighbours, filled out with NOWHERE."""
        rows = [[self.index[n] for n in links.get(z, ()) if n in self.index] for z in self.zones]
        width = 1 + max(map(len, rows))
        return np.array([row + [NOWHERE] * (width - len(row)) for row in rows], np.int16)

    def across_coasts(self, steps: Steps) -> Steps:
        """From steps to each sea, those to the nearest sea of each shore; or the other way."""
        padded = np.concatenate([steps, np.full((*steps.shape[:-1], 1), FAR, np.uint8)], -1)
        nearest: Steps = padded[..., self.coasts].min(-1)
        return nearest


_grid_of = lru_cache(maxsize=4)(Grid)


@lru_cache(maxsize=16)
def _sailing(grid: Grid, chart: Chart) -> Steps:
    return spans(grid.table(chart.links), grid.sea)


class Piece(NamedTuple):
    """A unit that takes part in battles, where it stands."""

    at: int
    unit: Unit
    arm: Arm


class Situation:
    def __init__(self, staff: Staff) -> None:
        outlook, state = staff.outlook, staff.mind.state
        self.staff, self.outlook = staff, outlook
        self.grid = grid = _grid_of(staff.mind.map, staff.mind.air)
        self.zones, self.index, self.sea = grid.zones, grid.index, grid.sea
        self.held = grid.mask(outlook.land)
        self.owned = grid.mask(state.zones_of(*outlook.force))
        self.coveted = grid.mask(outlook.pull) & ~self.held
        self.enemy_land = grid.mask(z for z, n in state.owners.items() if n in outlook.fears)
        self.in_play = in_play = self.held | self.coveted | self.enemy_land
        self.marching = spans(grid.roads, in_play)
        self.flying = spans(grid.skies, in_play | self.sea)

        self.own: list[Piece] = []
        self.allied: list[Piece] = []
        self.enemy: list[Piece] = []
        for zone, units in state.units.items():
            for unit in units if zone in self.index else ():
                side = self._side(unit.nation)
                if side is not None and (arm := staff.arm(unit)):
                    side.append(Piece(self.index[zone], unit, arm))

        self.stakes, self.prizes = self.field(), self.field()
        self.outputs, self.defenders = self.field(), self.forces()
        for at in np.flatnonzero(in_play):
            zone = self.zones[at]
            self.stakes[at], self.prizes[at] = staff.stake(zone), staff.prize(zone)
            self.outputs[at] = staff.output(zone)
        for zone in state.units:
            if zone in self.index and not self.held[self.index[zone]]:
                for unit in staff.defenders(zone):
                    if arm := staff.arm(unit):
                        self.defenders[self.index[zone]] += on_guard(unit, arm)

    def _side(self, nation: str) -> list[Piece] | None:
        outlook = self.outlook
        if nation in outlook.force:
            return self.own
        if nation in outlook.friends:
            return self.allied
        return self.enemy if nation in outlook.fears else None

    def sailing(self, nation: str = "") -> Steps:
        return _sailing(self.grid, self.outlook.seas_of(nation or self.outlook.nation))

    def field(self) -> Field:
        return np.zeros(len(self.zones))

    def forces(self) -> Force:
        return np.zeros((len(self.zones), WIDTH))

    def shores(self, at: int) -> list[int]:
        """A sea's shores, or a shore's seas."""
        return [near for near in self.grid.coasts[at].tolist() if near != NOWHERE]


def on_guard(unit: Unit, arm: Arm) -> Force:
    """Troops aboard do not fight, and go down with their ship."""
    return freight(arm.cost) if unit.aboard and arm.realm == "land" else force_of(arm, False)
