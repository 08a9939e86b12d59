"""The errands of new units: what to buy, and where to place it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from maproom.bots.strong.zone_war.arms import force_of
from maproom.bots.strong.zone_war.book import Draws, Errand, Group
from maproom.bots.strong.zone_war.convoys import Convoys
from maproom.bots.strong.zone_war.errands import Errands
from maproom.bots.strong.zone_war.kernels.layout import NOWHERE
from maproom.bots.strong.zone_war.sea_lanes import UNIT_PRICE
from maproom.bots.strong.zone_war.staff import Ware


class Shop(NamedTuple):
    cash: int
    wares: Sequence[Ware]


class Production:
    def __init__(self, errands: Errands, convoys: Convoys) -> None:
        self._errands, self._convoys, self._book = errands, convoys, errands.book

    def place(self, ware: Ware) -> None:
        errands = [Errand(-ware.arm.cost / 2), *self._placings(ware)]
        self._book.groups.append(Group(NOWHERE, ware.arm, (), ware.bought, errands))

    def buy(self, shop: Shop) -> None:
        book, weights = self._book, self._errands.staff.weights
        cash, errands = book.pool("cash", shop.cash), [Errand(0.0)]
        ships, earning = self._errands.lanes.transports_wanted(shop.cash)
        cheapest = min((ware.price for ware in shop.wares), default=1)
        for ware in shop.wares:
            value = weights.thrift * ware.price
            if ware.arm.hold:
                value, glut = value + earning, book.pool("transports", ships, earning + value)
            elif ware.outputs:
                glut = book.pool("factories", 1)
            elif ware.most:
                glut = book.pool(("limit", ware.product), ware.most)
            else:
                room = max(1, shop.cash // ware.price // 2)
                glut = book.pool(
                    ("glut", ware.product),
                    room,
                    weights.glut * ware.price * (ware.price > cheapest),
                )
            draws = (cash, float(ware.price)), (glut, 1.0)
            errands += [
                each._replace(value=each.value + value, draws=each.draws + draws)
                for each in self._placings(ware)
            ]
        rooms = {site.allowance: site.room for ware in shop.wares for site in ware.sites}

        if count := min(sum(rooms.values()), shop.cash // cheapest):
            book.groups.append(Group(NOWHERE, None, (), count, errands))

    def _placings(self, ware: Ware) -> Iterator[Errand]:
        errands, book, arm = self._errands, self._book, ware.arm
        guard = book.force(force_of(arm, False))
        for site in ware.sites:
            at = errands.theatre.index[site.zone]
            draws: Draws = ((book.pool(("site", site.allowance), site.room), 1.0),)
            if errands.theatre.sea[at] and (arm.deck or arm.needs_deck):
                draws += ((errands.deck(at), arm.needs_deck - arm.deck),)
            if ware.outputs:
                options = [Errand(self._factory(at, ware.outputs[site.zone]), at, guard)]
            elif arm.hold:
                options = self._convoys.idle(arm, at, guard)
            elif arm.realm == "land":
                options = list(errands.standing(arm, at, guard))
            else:
                options = [Errand(errands.worth(arm)[at], at, guard)]
            for each in options:
                yield each._replace(draws=draws + each.draws, product=ware.product)

    def _factory(self, at: int, output: int) -> float:
        """What it adds by bringing troops nearer, or by using money that has no outlet."""
        errands, theatre, staff = self._errands, self._errands.theatre, self._errands.staff
        foot, owned = errands.fronts.field("land", 1), theatre.owned
        best = np.maximum(foot, errands.lanes.by_sea())[owned & (theatre.outputs > 0)]
        unspent = np.clip(staff.income / UNIT_PRICE - theatre.outputs[owned].sum(), 0, output)
        gain = unspent * 0.6 * foot[at] + (output - unspent) * (foot[at] - best.min(initial=1.0))
        safety = np.clip(1.5 * errands.fronts.upper_hand[at] - 0.3, 0, 1)
        return float(staff.weights.works * staff.weights.position * UNIT_PRICE * gain * safety)
