"""The `strong` bot for Axis & Allies: `quick`, with its turn planned by search."""

from collections.abc import Iterator, Mapping
from random import Random

from maproom.bots.quick.axis_allies import QuickBot
from maproom.bots.quick.axis_allies.buying import Basket
from maproom.bots.strong.axis_allies.staff import AxisAlliesStaff, Worths
from maproom.bots.strong.zone_war.general import General
from maproom.bots.strong.zone_war.production import Shop
from maproom.engine.decisions import Action, Go
from maproom.engine.view import View
from maproom.games.axis_allies.game import AxisAllies
from maproom.games.axis_allies.state import Position


class StrongBot(QuickBot):
    def __init__(self, game: AxisAllies, rng: Random, budget: float, weights: Worths) -> None:
        super().__init__(game, rng)
        self._general, self._weights = General(budget), weights

    def act(self, view: View[Position]) -> Action:
        self._general.reason = ""
        return super().act(view)

    def explain(self, view: View[Position], action: Action) -> str:
        return self._general.reason

    def _staff(self, nation: str) -> AxisAlliesStaff:
        return AxisAlliesStaff(self.mind, self.mind.war.leader(nation), self._weights)

    def _buy(self, nation: str, basket: Basket) -> None:
        staff = self._staff(nation)
        for product in self._general.buy(staff, Shop(basket.cash, staff.wares(nation, basket))):
            basket.add(product)

    def _attack(self, nation: str) -> Iterator[Go]:
        return self._general.attack(self._staff(nation))

    def _regroup(self, nation: str) -> Iterator[Go]:
        return self._general.regroup(self._staff(nation))

    def _place(self, nation: str) -> Iterator[Go]:
        yield from self._general.place(self._staff(nation))
        yield from super()._place(nation)


def make_bot(
    game: AxisAllies, rng: Random, budget: float, weights: Mapping[str, float]
) -> StrongBot:
    return StrongBot(game, rng, budget, Worths(**weights))
