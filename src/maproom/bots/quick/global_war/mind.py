"""What every habit is given: the position, the seat's plans and its reading of the board."""

from functools import lru_cache
from pathlib import Path
from random import Random

from maproom.bots.quick.global_war.atlas import atlas_of
from maproom.bots.quick.global_war.doctrine import Campaign, Doctrine, doctrine_of
from maproom.bots.quick.global_war.habits import Habits
from maproom.bots.quick.global_war.outlook import Outlook
from maproom.bots.zone_war import mind
from maproom.engine.view import View
from maproom.games.global_war.game import GlobalWar
from maproom.games.global_war.movement.phase import ready_units
from maproom.games.global_war.state import Position
from maproom.games.global_war.war import War
from maproom.systems.zone_war.units import Unit


@lru_cache(maxsize=1024)
def _whim(temper: float, topic: str) -> float:
    return Random(f"{temper}:{topic}").random()


class Mind(mind.Mind):
    view: View[Position]
    war: War
    """To ask questions of, never to change."""
    plans: tuple[Path, ...] = ()
    """Files to lay over the usual plans, and under the scenario's."""

    def __init__(self, game: GlobalWar, rng: Random, habits: Habits) -> None:
        self.game, self.rng, self.habits = game, rng, habits
        self.atlas = atlas_of(game)
        self.kinds, self.air, self.map = self.atlas.kinds, self.atlas.air, game.map
        self._outlooks: dict[str, Outlook] = {}
        self._seen: object = None
        self._temper = rng.random()

    def look(self, view: View[Position]) -> None:
        state = view.state
        self.view, self.war = view, self.game.survey(state)
        seen = state.date, state.active, state.phase, state.politics, len(state.taken)
        if seen != self._seen:
            self._seen = seen
            self.forget()

    def forget(self) -> None:
        self._outlooks.clear()

    @property
    def state(self) -> Position:
        return self.war.state

    @property
    def sides(self) -> mind.Sides:
        return self.war.relations

    @property
    def nation(self) -> str:
        """The seat's nation: the one whose turn it is, or else its first."""
        war = self.war
        own = (n for n in (war.leader, *war.powers) if war.seat(n) == self.view.seat)
        return next(own, self.view.seat or "")

    def outlook(self, nation: str = "") -> Outlook:
        """A nation's reading of the board. It is kept through a phase."""
        leader = self.war.relations.force(nation or self.nation)[0]
        if leader not in self._outlooks:
            self._outlooks[leader] = self._read_the_board(leader)
        return self._outlooks[leader]

    def _read_the_board(self, nation: str) -> Outlook:
        return Outlook(self, nation)

    def doctrine(self, nation: str = "") -> Doctrine:
        later = (name for rule in self.habits.plans for name in rule(self))
        return doctrine_of(nation or self.nation, *self.plans, self.game.scenario.id, *later)

    def whim(self, topic: str) -> float:
        """A number from 0 to 1 that stays the same all game, so that games differ."""
        return _whim(self._temper, topic)

    def campaigns(self, nation: str = "", ahead: int = 0) -> list[Campaign]:
        """The wars that it means to be fighting within `ahead` rounds."""
        nation = nation or self.nation
        return [
            campaign
            for place, campaign in enumerate(self.doctrine(nation).campaigns)
            if campaign.is_due(self.war, nation, ahead, self.whim(f"{nation}:{place}"))
        ]

    def intends(self, target: str, ahead: int = 0) -> bool:
        """Whether it means to be at war with a nation within `ahead` rounds."""
        return any(target in each.against and not each.zones for each in self.campaigns("", ahead))

    def free_units(self, nation: str) -> dict[str, list[Unit]]:
        """The units of a nation's force that can be picked up, and that no habit has reserved."""
        force, reserved = self.war.relations.force(nation), self.habits.reserved
        free = {
            zone: [
                unit
                for unit in units
                if unit.nation in force and not any(rule(self, zone, unit) for rule in reserved)
            ]
            for zone, units in ready_units(self.war).items()
        }
        return {zone: units for zone, units in free.items() if units}
