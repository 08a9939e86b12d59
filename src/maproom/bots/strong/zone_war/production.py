"""The errands of new units: what to buy, and where to place it.

A purchase is weighed mostly by its use over the turns to come, and only then by tonight's dangers.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from maproom.bots.strong.zone_war.arms import force_of, freight
from maproom.bots.strong.zone_war.book import Draws, Errand, Group
from maproom.bots.strong.zone_war.convoys import Convoys
from maproom.bots.strong.zone_war.errands import Errands
from maproom.bots.strong.zone_war.kernels.layout import NOWHERE
from maproom.bots.strong.zone_war.sea_lanes import Ferry
from maproom.bots.strong.zone_war.staff import UNIT_PRICE, Arm, Ware

LASTING = 0.7
"""The power of its field that a unit keeps over its life, in which it will move on."""
LEAST_OUTPUT = 2


class Shop(NamedTuple):
    cash: int
    wares: Sequence[Ware]


class Production:
    def __init__(self, errands: Errands, convoys: Convoys) -> None:
        self._errands, self._convoys, self._book = errands, convoys, errands.book
        self._board, self._weights = errands.board, errands.staff.weights

    def place(self, ware: Ware) -> None:
        errands, found = self._errands, [Errand(-ware.arm.cost)]
        for site in self._sites(ware):
            at, arm, guard = site.end, ware.arm, site.guard
            if ware.outputs:
                options = [Errand(self._factory(ware, at))]
            elif arm.hold:
                options = self._convoys.idle(arm, at, guard)
            elif arm.realm == "land":
                options = list(errands.standing(arm, at, guard))
            else:
                options = [Errand(errands.worth(arm)[at])]
            found += [
                site._replace(value=each.value, draws=site.draws + each.draws, aim=each.aim)
                for each in options
            ]
        self._book.groups.append(Group(NOWHERE, ware.arm, (), ware.bought, found))

    def buy(self, shop: Shop) -> None:
        book, weights = self._book, self._weights
        cash, found = book.pool("cash", shop.cash), [Errand(0.0)]
        ferry = self._errands.lanes.ferry(shop.cash)
        cheapest = min((ware.price for ware in shop.wares), default=1)
        for ware in shop.wares:
            paid = (cash, float(ware.price)), self._limit(ware, shop.cash, cheapest, ferry)
            for site in self._sites(ware):
                # A new ship that is sunk at once loses its whole use, and not just its price.
                afloat = weights.horizon * ware.price * self._board.sea[site.end] / 2
                guard = book.force(force_of(ware.arm, False) + freight(afloat))
                found += [
                    site._replace(
                        value=weights.horizon * use.value + weights.thrift * ware.price,
                        guard=guard,
                        draws=(*site.draws, *paid, *use.draws),
                        price=ware.price,
                        aim=use.aim,
                    )
                    for use in self._uses(ware, site.end, ferry)
                ]
        rooms = {site.allowance: site.room for ware in shop.wares for site in ware.sites}
        if count := min(sum(rooms.values()), shop.cash // cheapest):
            book.groups.append(Group(NOWHERE, None, (), count, found))

    def _sites(self, ware: Ware) -> Iterator[Errand]:
        book, arm = self._book, ware.arm
        guard = book.force(force_of(arm, False))
        for site in ware.sites:
            at = self._board.index[site.zone]
            draws: Draws = ((book.pool(("site", site.allowance), site.room), 1.0),)
            if self._board.sea[at] and (arm.deck or arm.needs_deck):
                draws += ((self._errands.deck(at), arm.needs_deck - arm.deck),)
            yield Errand(0.0, at, guard, draws=draws, product=ware.product)

    def _limit(
        self, ware: Ware, cash: int, cheapest: int, ferry: Ferry | None
    ) -> tuple[int, float]:
        """How many of a ware are wanted. Only the cheapest troops are never too many."""
        book = self._book
        if ware.arm.hold:
            return book.pool("transports", ferry.wanted if ferry else 0), 1.0
        if ware.outputs:
            return book.pool("factories", 1), 1.0
        if ware.most:
            return book.pool(("limit", ware.product), ware.most), 1.0
        fine = self._weights.horizon * self._weights.glut * ware.price * (ware.price > cheapest)
        return book.pool(("glut", ware.product), max(1, cash // ware.price // 3), fine), 1.0

    def _uses(self, ware: Ware, at: int, ferry: Ferry | None) -> Iterator[Errand]:
        """What a purchase would be worth there, in money."""
        arm, board = ware.arm, self._board
        if ware.outputs:
            yield Errand(self._factory(ware, at))
        elif not arm.hold:
            yield Errand(self._lasting(arm, self._errands.worth(arm)[at]))
        if not ferry:
            return
        lane, berths = ferry.lane, self._book.pool("berths", ferry.berths)
        heavy = self._book.pool("heavy berths", ferry.berths // 2)
        if arm.hold and lane.approach[at] <= arm.move:
            earning = ferry.earning * self._weights.patience ** int(lane.approach[at])
            yield Errand(earning, draws=((berths, -arm.hold), (heavy, -1.0)), aim=lane.beach)
        elif arm.boards and board.marching[at, lane.quay] <= 1:
            shipped = self._errands.fronts.might(arm) * lane.delivered
            draws = (berths, 1.0), (heavy, float(arm.heavy))
            yield Errand(self._lasting(arm, shipped), draws=draws, aim=lane.beach)

    def _lasting(self, arm: Arm, worth: float) -> float:
        might = self._errands.fronts.might(arm)
        use = might / self._weights.position * (worth / might) ** LASTING if might else 0.0
        return float(use * (self._air_balance if arm.realm == "air" else 1.0))

    @cached_property
    def _air_balance(self) -> float:
        """Aircraft need troops to die for them."""
        realms = [piece.arm.realm for piece in (*self._board.own, *self._board.allied)]
        escorted = realms.count("land") / (1 + realms.count("air")) / self._weights.troops_a_plane
        return float(min(1.1, escorted**0.5))

    def _factory(self, ware: Ware, at: int) -> float:
        """What it adds by bringing troops nearer, or by using money that has no outlet."""
        errands, board = self._errands, self._board
        flow, built = errands.staff.income / UNIT_PRICE, board.outputs * board.owned
        output = min(ware.outputs[board.zones[at]], flow / 2)
        foot = errands.fronts.field("land", 1)
        usual = np.maximum(foot, errands.lanes.by_sea()) @ built / max(built.sum(), 1)
        unspent = np.clip(flow - built.sum(), 0, output)
        gain = unspent * 0.6 * foot[at] + (output - unspent) * (foot[at] - usual)
        safety = np.clip(1.5 * errands.fronts.upper_hand[at] - 0.3, 0, 1)
        return float(self._weights.works * UNIT_PRICE * gain * safety * (output >= LEAST_OUTPUT))
