"""Where a nation's aircraft may fly and land. It changes seldom, and is asked about often."""

from collections.abc import Mapping
from functools import cached_property, lru_cache

from maproom.games.axis_allies.atlas import Atlas
from maproom.games.axis_allies.movement.frontiers import is_airfield, is_open_sky, out_of_bounds
from maproom.games.axis_allies.state import Position
from maproom.games.axis_allies.war import War
from maproom.systems.zone_war.routes import Gate, Path, distances, explore

Zones = frozenset[str]


class Skies:
    def __init__(self, war: War, nation: str) -> None:
        self._atlas, state, zones = war.atlas, war.state, war.map.zones
        self._owners, self._taken = dict(state.owners), dict(state.taken)
        self._politics = state.shifts, state.violated, state.unbound
        self.barred = frozenset(zone for zone in zones if out_of_bounds(war, nation, zone))
        self.closed = frozenset(zone for zone in zones if not is_open_sky(war, nation, zone))
        self.airfields = frozenset(zone for zone in zones if is_airfield(war, nation, zone))

    def hold_in(self, state: Position) -> bool:
        politics = state.shifts, state.violated, state.unbound
        return (self._politics, self._taken, self._owners) == (politics, state.taken, state.owners)

    def flights(self, origin: str, moves: int, shunning: Zones = frozenset()) -> Mapping[str, Path]:
        """An aircraft may come to the edge of closed skies, to attack."""
        closed = self.closed | shunning if shunning else self.closed
        return _flights(self._atlas, self.barred, closed, origin, moves)

    @cached_property
    def _homeward(self) -> dict[str, int]:
        shut = self.barred | self.closed
        return distances(self.airfields, self._atlas.by_air, lambda zone: zone not in shut)

    def reach_land(self, zone: str, moves: int) -> bool:
        """Whether an airfield is within so many moves, even of a zone under closed skies."""
        homeward = self._homeward
        if zone in homeward:
            return homeward[zone] <= moves
        return any(homeward.get(near, moves) < moves for near in self._atlas.by_air[zone])


def skies_of(war: War, nation: str) -> Skies:
    skies = war.game.skies.get(nation)
    if skies is None or not skies.hold_in(war.state):
        skies = war.game.skies[nation] = Skies(war, nation)
    return skies


@lru_cache(maxsize=2048)
def _flights(
    atlas: Atlas, barred: Zones, closed: Zones, origin: str, moves: int
) -> Mapping[str, Path]:
    def gate(here: str, there: str) -> Gate:
        return Gate.SHUT if there in barred else Gate.HALT if there in closed else Gate.OPEN

    return explore(origin, moves, atlas.by_air, gate)
