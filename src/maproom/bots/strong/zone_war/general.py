"""The planner as a bot uses it: one call for each part of a turn."""

from collections import Counter
from collections.abc import Iterable, Iterator

from maproom.bots.strong.zone_war.orders import Dispatch, Order
from maproom.bots.strong.zone_war.planning import plan_turn
from maproom.bots.strong.zone_war.production import Shop
from maproom.bots.strong.zone_war.staff import Staff
from maproom.engine.decisions import Go, Move

LOOK_AHEAD = 0.6
"""The share of the budget for a plan that is made only to see what to buy."""


class General:
    """Each part plans all the rest of the turn afresh, and carries out only its own share."""

    def __init__(self, budget: float) -> None:
        self._budget = budget
        self.reason = ""
        """For the answer that it has just given."""

    def buy(self, staff: Staff, shop: Shop) -> list[str]:
        course = plan_turn(staff, LOOK_AHEAD * self._budget, attacking=True, shop=shop)
        placings = Dispatch(course).placings()
        self.reason = max(placings, key=lambda each: each.pieces).reason if placings else ""
        bought = Counter[str]()
        for placing in placings:
            bought[placing.product] += placing.pieces
        bought.subtract({ware.product: ware.bought for ware in staff.tray()})
        return list(bought.elements())

    def attack(self, staff: Staff) -> Iterator[Go]:
        if staff.outlook.targets:
            yield from self._give(Dispatch(plan_turn(staff, self._budget, attacking=True)).attack())

    def regroup(self, staff: Staff) -> Iterator[Go]:
        yield from self._give(Dispatch(plan_turn(staff, self._budget, attacking=False)).regroup())

    def place(self, staff: Staff) -> Iterator[Go]:
        """What has no place in the plan is left in the tray."""
        mind = staff.mind
        course = plan_turn(staff, self._budget, attacking=False, moving=False)
        for product, zone, count, reason in Dispatch(course).placings():
            form = mind.decision.form
            for tray, items in form.sources.items() if isinstance(form, Move) else ():
                if most := min(count, sum(item.most for item in items if item.id == product)):
                    routes = mind.view.routes(mind.decision.id, tray, {product: most})
                    if zone in routes:
                        yield from self._give([Order(Go(tray, zone, routes[zone].pieces), reason)])
                        break

    def _give(self, orders: Iterable[Order]) -> Iterator[Go]:
        for go, self.reason in orders:
            yield go
