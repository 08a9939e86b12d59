"""Standing orders: routine questions answered for a player, as ordinary actions of his seat."""

import logging
import queue
import threading
from collections.abc import Iterable
from contextlib import suppress

from sqlalchemy import Engine

from maproom.engine.decisions import Action, Decision
from maproom.engine.errors import InputError, RefusedError, unknown
from maproom.store import desks
from maproom.store.desks import StandingOrder
from maproom.store.library import Library
from maproom.store.players import HUMAN
from maproom.store.shelf import MissingError, StaleError
from maproom.store.stored_game import StoredGame

log = logging.getLogger(__name__)

ASK = "ask"
MOST_ORDERS = 500


def checked(stored: StoredGame, orders: Iterable[StandingOrder]) -> list[StandingOrder]:
    """The orders as they are kept: of two for the same question, the later."""
    kinds, zones = {kind.id: kind for kind in stored.game.routines}, stored.game.board().zones
    kept = {(order.kind, order.zone, order.once_in): order for order in orders}
    if len(kept) > MOST_ORDERS:
        raise InputError(f"A seat has at most {MOST_ORDERS} standing orders.")
    for order in kept.values():
        if order.kind not in kinds:
            raise unknown("kind of standing order", order.kind, kinds)
        if order.way not in (ways := (ASK, *kinds[order.kind].ways)):
            raise unknown("way to answer", order.way, ways)
        if order.zone and order.zone not in zones:
            raise unknown("zone", order.zone, zones)
    return [order for order in kept.values() if order.once_in in (None, stored.table.state.round)]


def follow(database: Engine, stored: StoredGame) -> None:
    """Answer every open question that an order covers. Hold `stored.current()`."""
    while any(_answer(database, stored, decision) for decision in stored.table.waiting):
        pass


def _answer(database: Engine, stored: StoredGame, decision: Decision) -> bool:
    routine, seat = decision.routine, decision.seat
    if routine is None or stored.players[seat] != HUMAN:
        return False
    orders = desks.read(database, stored.id, seat).orders
    fitting = [
        order
        for order in orders
        if order.kind == routine.kind
        and order.zone in ("", decision.zone)
        and order.once_in in (None, stored.table.state.round)
    ]
    order = max(fitting, key=lambda o: (o.once_in is not None, bool(o.zone)), default=None)
    if order is None or order.way not in routine.answers:
        return False
    if order.ask_above is not None and routine.stake > order.ask_above:
        return False
    try:
        stored.act(Action(seat, decision.id, routine.answers[order.way]), stored.version)
    except RefusedError:
        log.exception("The rules refused a standing order's answer in game %s", stored.id)
        return False
    if order.once_in is not None:
        desks.write(database, stored.id, seat, orders=[o for o in orders if o is not order])
    return True


class Clerk:
    """Follows standing orders after moves that no request waits on, such as a bot's."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._due: queue.Queue[str | None] = queue.Queue()
        self._queued: set[str] = set()
        self._thread = threading.Thread(target=self._work, name="clerk", daemon=True)
        library.listeners.append(lambda game_id, _: self.wake(game_id))

    def start(self) -> None:
        for game_id in desks.games_in_use(self._library.database):
            self.wake(game_id)
        self._thread.start()

    def stop(self) -> None:
        self._due.put(None)
        self._thread.join(timeout=5)

    def wake(self, game_id: str) -> None:
        if game_id not in self._queued:
            self._queued.add(game_id)
            self._due.put(game_id)

    def _work(self) -> None:
        database = self._library.database
        while (game_id := self._due.get()) is not None:
            self._queued.discard(game_id)
            try:
                if desks.is_in_use(database, game_id):
                    with (
                        suppress(MissingError, StaleError),
                        self._library.open(game_id).current() as stored,
                    ):
                        follow(database, stored)
            except Exception:
                log.exception("Standing orders wait in game %s until it is next opened", game_id)
