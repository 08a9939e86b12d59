"""Routes for a seat at a game. All that they answer comes from that seat's `View`.

Versions come in and go out as the asker counts them: see `store/numbering.py`.
"""

from contextlib import suppress
from functools import partial
from typing import Annotated, Any, cast

from fastapi import APIRouter, Depends, Query, Response
from sqlalchemy.exc import SQLAlchemyError

from maproom.engine.decisions import Action, Go
from maproom.engine.errors import InputError
from maproom.engine.real_dice import RealDice
from maproom.engine.scene import Scene
from maproom.engine.state import dump_state
from maproom.engine.view import View
from maproom.server import errands, standing_orders
from maproom.server.access import Held, Holder, Served, Services
from maproom.server.editing import consented
from maproom.server.messages import Act, Log, LogLine, Position, RouteQuery, Undo, Update
from maproom.server.wire import body, reply
from maproom.store.shelf import StaleError
from maproom.store.stored_game import StoredGame

USUAL_LINES, MOST_LINES = 2000, 10_000
MOST_VERSION = 2**30

router = APIRouter(prefix="/api/games/{game_id}")


def _still(
    served: Served, holder: Held, game_id: str, seat: str = "", version: int | None = None
) -> View[Any]:
    with served.library.open(game_id).current() as stored:
        at = None if version is None else holder.numbering(stored).version(version)
        return stored.still(holder.admit(stored, seat), at)


Still = Annotated[View[Any], Depends(_still)]
"""A seat's view of a copy, for work that should not keep the game from others."""


@router.get("/view")
def view(
    served: Served, holder: Held, game_id: str, seat: str = "", version: int | None = None
) -> Response:
    with served.library.open(game_id).current() as stored:
        admitted = holder.admit(stored, seat)
        standing_orders.follow(served.database, stored)
        return reply(position(served, stored, holder, admitted, version))


@router.get("/events")
def events(
    served: Served,
    holder: Held,
    game_id: str,
    seat: str = "",
    after: Annotated[int, Query(ge=-1, lt=MOST_VERSION)] = -1,
    until: Annotated[int | None, Query(ge=0, lt=MOST_VERSION)] = None,
    before: Annotated[int | None, Query(ge=0)] = None,
    limit: Annotated[int, Query(ge=1, le=MOST_LINES)] = USUAL_LINES,
) -> Response:
    with served.library.open(game_id).current() as stored:
        return reply(_log(stored, holder, holder.admit(stored, seat), after, until, before, limit))


@router.post("/actions")
def act(
    served: Served, holder: Held, game_id: str, wish: Annotated[Act, Depends(body(Act))]
) -> Response:
    with served.library.open(game_id).current() as stored:
        seat = holder.sit(stored, wish.action.seat)
        seen = holder.numbering(stored).version(wish.version)
        for action in wish.action, *wish.more:
            holder.sit(stored, action.seat)
            with consented(served, stored, holder, action):
                stored.act(action, seen)
            if not stored.can_undo(seat):
                break
            seen = stored.version
        # The action is stored, and must be answered as such whatever becomes of these.
        with suppress(StaleError, SQLAlchemyError):
            standing_orders.follow(served.database, stored)
        if stored.version >= 0:
            return update(served, stored, holder, seat, wish.version)
    with stored.current():
        return update(served, stored, holder, seat, wish.version)


@router.post("/undo")
def undo(
    served: Served, holder: Held, game_id: str, wish: Annotated[Undo, Depends(body(Undo))]
) -> Response:
    with served.library.open(game_id).current() as stored:
        seat = holder.sit(stored, wish.seat)
        stored.undo(seat, holder.numbering(stored).version(wish.version))
        for _ in range(wish.count - 1):
            if stored.can_undo(seat):
                stored.undo(seat, stored.version)
        return update(served, stored, holder, seat, wish.version)


@router.post("/routes")
def routes(
    served: Served,
    holder: Held,
    game_id: str,
    query: Annotated[RouteQuery, Depends(body(RouteQuery))],
) -> Response:
    with served.library.open(game_id).current() as stored:
        seen = stored.view(holder.sit(stored, query.seat))
        return reply(seen.routes(query.decision, query.origin, query.pieces))


@router.get("/pages/{page_id:path}")
def page(seen: Still, page_id: str) -> Response:
    return reply(seen.page(page_id))


@router.get("/overlays/{overlay_id:path}")
def overlay(seen: Still, overlay_id: str) -> Response:
    return reply(seen.overlay(overlay_id))


@router.get("/forecasts")
async def forecasts(served: Served, seen: Still) -> Response:
    call = partial(errands.forecasts, errands.recipe(seen.game), dump_state(seen.state), seen.seat)
    return reply(await served.bots.ask(call))


@router.post("/forecasts")
async def forecasts_after(
    served: Served, seen: Still, action: Annotated[Action, Depends(body(Action))]
) -> Response:
    if action.seat != seen.seat or not isinstance(action.answer, Go):
        raise InputError("Odds are given ahead only for a move of the seat that is asked for.")
    state = dump_state(seen.state)
    call = partial(errands.forecasts_after, errands.recipe(seen.game), state, action)
    return reply(await served.bots.ask(call))


def update(
    served: Services, stored: StoredGame, holder: Holder, seat: str | None, seen: int
) -> Response:
    """The answer to a change: the game as it now stands, and the log since the version seen."""
    return reply(Update(position(served, stored, holder, seat), _log(stored, holder, seat, seen)))


def position(
    served: Services,
    stored: StoredGame,
    holder: Holder,
    seat: str | None,
    version: int | None = None,
) -> Position:
    numbering = holder.numbering(stored)
    version = numbering.latest if version is None else version
    now = version == numbering.latest
    seen = stored.view(seat) if now else stored.still(seat, numbering.version(version))
    result = seen.state.result
    offers = [o for o in seen.state.offers if now and (o.public or seat in (o.sender, o.to))]
    return Position(
        version=version,
        latest=numbering.latest,
        seat=seat,
        scene=cast("Scene", stored.scene(seat)) if now else seen.scene(),
        decisions=[*seen.with_warnings(), *seen.optional()] if now else [],
        waiting_for=tuple(seen.waiting_for),
        offers_for=tuple(dict.fromkeys(offer.to for offer in offers)),
        players=stored.players,
        yours=holder.playing(stored.players),
        result=result,
        can_undo=now and stored.can_undo(seat),
        seed=None if result is None else stored.header.seed.hex(),
        real_dice=seen.state.read(RealDice).on,
        trouble=served.bots.trouble.get(stored.id, ""),
    )


def _log(
    stored: StoredGame,
    holder: Holder,
    seat: str | None,
    after: int,
    until: int | None = None,
    before: int | None = None,
    limit: int = USUAL_LINES,
) -> Log:
    numbering = holder.numbering(stored)
    last = None if until is None else numbering.version(until)
    lines, total = stored.log(seat, numbering.version(after), before, limit, last, numbering.seats)
    return Log([LogLine(*line) for line in lines], total)
