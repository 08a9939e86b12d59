"""`quick`'s reading of the board, with `strong`'s own plans and sense of worth."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from random import Random

from maproom.bots.quick.global_war.habits import Habits
from maproom.bots.quick.global_war.mind import Mind
from maproom.bots.quick.global_war.outlook import Outlook
from maproom.bots.strong.global_war.navigator import Navigator
from maproom.bots.strong.global_war.worth import Valuer, Worths
from maproom.bots.strong.zone_war.general import General
from maproom.bots.zone_war.attacks import Contingent
from maproom.games.global_war.game import GlobalWar
from maproom.odds.results import Odds
from maproom.systems.zone_war.units import Unit

RUMOUR = 0.5
"""A threat too slight to raise militia against."""
CLIENT = 0.001
"""An enemy's controlled minor starts no wars, so it is feared only in name."""


class StrongOutlook(Outlook):
    def __init__(self, mind: "StrongMind", nation: str) -> None:
        super().__init__(mind, nation)
        self.pilot = Navigator(mind, nation)
        self._weights = mind.weights
        self._odds: dict[object, Odds | None] = {}

    @cached_property
    def valuer(self) -> Valuer:
        return Valuer(self.war, self.nation, self._weights, self.aims)

    @cached_property
    def fears(self) -> dict[str, float]:
        """With the minors that those nations control, as their skies are open to them."""
        fears, clients = super().fears, self.war.relations.clients
        return {minor: CLIENT for nation in fears for minor in clients(nation)} | fears

    def worth(self, zone: str) -> float:
        return self.valuer.prize(zone) + self.valuer.stake(zone)

    def odds(self, target: str, force: Sequence[Contingent]) -> Odds | None:
        """The passes of a plan ask about much the same attacks."""
        attackers = Counter(
            (unit.kind, unit.damage, each.ways[target], each.ship is not None)
            for each in force
            for unit in each.units
        )
        key = target, self.state.at(target), frozenset(attackers.items())
        if key not in self._odds:
            self._odds[key] = super().odds(target, force)
        return self._odds[key]


class StrongMind(Mind):
    plans = (Path(__file__).with_name("plans.toml"),)

    def __init__(
        self, game: GlobalWar, rng: Random, habits: Habits, budget: float, weights: Worths
    ) -> None:
        super().__init__(game, rng, habits)
        self.general, self.weights = General(budget), weights
        self.only = ""
        """While it plans the purchases of one nation of a force, the others' units stand still."""

    def _read_the_board(self, nation: str) -> StrongOutlook:
        return StrongOutlook(self, nation)

    def free_units(self, nation: str) -> dict[str, list[Unit]]:
        free = super().free_units(nation)
        if self.only:
            return {z: [u for u in units if u.nation == self.only] for z, units in free.items()}
        return free


def give_reason(mind: Mind, reason: str) -> None:
    """For a hint to show beside the answer that a habit is about to give."""
    assert isinstance(mind, StrongMind)
    mind.general.reason = reason
