"""The position as the bot sees it, and what it has worked out about the map."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from maproom.bots.quick.axis_allies.kinds import kinds_of
from maproom.bots.quick.axis_allies.outlook import Outlook
from maproom.bots.zone_war import mind
from maproom.bots.zone_war.chart import Chart
from maproom.engine.view import View
from maproom.games.axis_allies.game import AxisAllies
from maproom.games.axis_allies.going_nuclear.theatre import is_strategic
from maproom.games.axis_allies.movement.planning import ready_units
from maproom.games.axis_allies.movement.sea import passage_bar
from maproom.games.axis_allies.state import Position
from maproom.games.axis_allies.war import War
from maproom.systems.going_nuclear.values import BOMB
from maproom.systems.zone_war.units import Unit


class Ground:
    def __init__(self, game: AxisAllies) -> None:
        atlas = game.atlas
        self.seas = seas = atlas.seas
        self.by_land = {zone: () if zone in seas else near for zone, near in atlas.lands.items()}
        self.coast = {z: atlas.lands[z] if z in seas else atlas.waters[z] for z in atlas.lands}
        self.air = Chart(atlas.by_air)
        self.kinds = kinds_of(game.map, atlas.prices)


_ground_of = lru_cache(maxsize=4)(Ground)


@lru_cache(maxsize=32)
def _sea_chart(game: AxisAllies, shut: frozenset[tuple[str, str]]) -> Chart:
    waters = game.atlas.waters
    return Chart({sea: [n for n in waters[sea] if (sea, n) not in shut] for sea in waters})


@dataclass(frozen=True)
class Sides:
    war: War

    def force(self, nation: str) -> Sequence[str]:
        leader = self.war.leader(nation)
        return list(dict.fromkeys([leader, *self.war.purses(leader)]))

    def friends(self, nation: str) -> frozenset[str]:
        return self.war.friends(nation)

    def enemies(self, nation: str) -> frozenset[str]:
        return self.war.enemies(nation)


class Mind(mind.Mind):
    view: View[Position]
    war: War
    """To ask questions of, never to change."""

    def __init__(self, game: AxisAllies, rng: Random) -> None:
        self.game, self.rng = game, rng
        self.map = ground = _ground_of(game)
        self.kinds, self.air = ground.kinds, ground.air
        self.powers = game.atlas.seats
        self._outlooks: dict[str, Outlook] = {}
        self._seen: object = None

    def look(self, view: View[Position]) -> None:
        state = view.state
        self.view, self.war = view, self.game.survey(state)
        seen = state.round, state.cursor, state.shifts, len(state.taken)
        if seen != self._seen:
            self._seen = seen
            self._outlooks.clear()

    @property
    def state(self) -> Position:
        return self.war.state

    @property
    def sides(self) -> Sides:
        return Sides(self.war)

    def outlook(self, nation: str) -> Outlook:
        leader = self.war.leader(nation)
        if leader not in self._outlooks:
            self._outlooks[leader] = Outlook(self, leader)
        return self._outlooks[leader]

    def free_units(self, nation: str) -> dict[str, list[Unit]]:
        """A bomber that stands with an atomic bomb waits to carry it."""
        ready = ready_units(self.war)
        for zone, units in ready.items():
            if any(unit.kind == BOMB for unit in self.state.at(zone)):
                ready[zone] = [unit for unit in units if not is_strategic(self.war.kind(unit))]
        return ready

    def rivals_of(self, nation: str) -> frozenset[str]:
        nations = self.game.map.nations
        return frozenset(n for n in self.powers if nations[n].side != nations[nation].side)

    def seas(self, nation: str) -> Chart:
        """The seas as a nation's surface ships can sail them."""
        canals, ship = self.game.atlas.canals, Unit(0, "", nation)
        return _sea_chart(
            self.game, frozenset(p for p in canals if passage_bar(self.war, ship, *p))
        )
