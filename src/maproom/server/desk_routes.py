"""Routes for what a seat arranges for its player's absence: standing orders and notices."""

from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Response

from maproom.server import standing_orders
from maproom.server.access import Held, Served, Services
from maproom.server.notices import BLANK, EXTRAS_AN_HOUR
from maproom.server.room_messages import Arrangements, NewOrders, NewTarget
from maproom.server.wire import body, reply
from maproom.store import desks

router = APIRouter(prefix="/api/games/{game_id}")


@router.get("/desk")
def desk(served: Served, holder: Held, game_id: str, seat: str) -> Response:
    with served.library.open(game_id).current() as stored:
        return _arrangements(served, game_id, holder.sit(stored, seat), stored.table.state.round)


@router.put("/desk/orders")
def give_orders(
    served: Served, holder: Held, game_id: str, wish: Annotated[NewOrders, Depends(body(NewOrders))]
) -> Response:
    with served.library.open(game_id).current() as stored:
        seat = holder.sit(stored, wish.seat)
        orders = standing_orders.checked(stored, wish.orders)
        desks.write(served.database, game_id, seat, orders=orders)
        standing_orders.follow(served.database, stored)
        return _arrangements(served, game_id, seat, stored.table.state.round)


@router.put("/desk/notices")
def choose_target(
    served: Served, holder: Held, game_id: str, wish: Annotated[NewTarget, Depends(body(NewTarget))]
) -> Response:
    """For all of a player's seats. A trial goes out at once, so that a slip shows now."""
    with served.library.open(game_id).current() as stored:
        seat, name, round = holder.sit(stored, wish.seat), stored.name, stored.table.state.round
        seats = holder.seats(stored.players)
    handle = wish.handle.strip() if BLANK in served.notices.targets.get(wish.target, "") else ""
    if wish.target:
        served.notices.url(wish.target, handle)
        if not served.notices.allows_extra(game_id, seat):
            raise HTTPException(429, f"A seat may try {EXTRAS_AN_HOUR} targets in an hour.")
    for each in seats:
        desks.write(served.database, game_id, each, target=wish.target, handle=handle, failed=False)
    if wish.target:
        served.notices.send(game_id, seat, f"You will hear here when it is your move in {name}.")
    return _arrangements(served, game_id, seat, round)


def _arrangements(served: Services, game_id: str, seat: str, round: int) -> Response:
    desk = desks.read(served.database, game_id, seat)
    orders = [order for order in desk.orders if order.once_in in (None, round)]
    targets = {name: BLANK in url for name, url in served.notices.targets.items()}
    return reply(Arrangements(orders, round, targets, desk.target, desk.handle, desk.failed))
