"""Routes for a seat at a game: looking, acting, undoing and asking for odds."""

from contextlib import suppress
from functools import partial
from typing import Annotated, Any, cast

from fastapi import APIRouter, Depends, Query, Response
from sqlalchemy.exc import SQLAlchemyError

from maproom.engine.decisions import Action, Go
from maproom.engine.dice import SeededDice
from maproom.engine.errors import InputError
from maproom.engine.muster import approaches, rehearse
from maproom.engine.state import clone, dump_state
from maproom.engine.table import Table
from maproom.server import errands, standing_orders
from maproom.server.access import Held, Holder, Served, Services
from maproom.server.editing import consented
from maproom.server.messages import Act, MusterQuery, RouteQuery, TargetQuery, Undo
from maproom.server.positions import USUAL_LINES, Still, log_of, position, update
from maproom.server.wire import body, reply
from maproom.store.shelf import StaleError

MOST_LINES = 10_000
MOST_VERSION = 2**30

router = APIRouter(prefix="/api/games/{game_id}")
_read_moves = body(cast("type[Any]", Action | list[Action]))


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
        admitted = holder.admit(stored, seat)
        return reply(log_of(stored, holder, admitted, after, until, before, limit))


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


@router.post("/approaches")
def ways_in(
    served: Served,
    holder: Held,
    game_id: str,
    query: Annotated[TargetQuery, Depends(body(TargetQuery))],
) -> Response:
    table = _spare_table(served, holder, game_id, query.seat)
    return reply(approaches(table, query.seat, query.decision, query.to))


@router.post("/muster")
def muster(
    served: Served,
    holder: Held,
    game_id: str,
    query: Annotated[MusterQuery, Depends(body(MusterQuery))],
) -> Response:
    table = _spare_table(served, holder, game_id, query.seat)
    return reply(rehearse(table, query.seat, query.decision, query.to, query.wanted))


def _spare_table(served: Services, holder: Holder, game_id: str, seat: str) -> Table[Any]:
    """A copy with other dice. A move tried on it could betray a secret, so there must be none."""
    with served.library.open(game_id).current() as stored:
        holder.sit(stored, seat)
        if stored.game.scenario.secrets:
            raise InputError("In a game with secrets, pieces move from one zone at a time.")
        game, state = stored.game, clone(stored.table.state)
    return Table(game, SeededDice.fresh(), state)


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
    served: Served, seen: Still, asked: Annotated[Action | list[Action], Depends(_read_moves)]
) -> Response:
    moves = asked if isinstance(asked, list) else [asked]
    if not moves or any(m.seat != seen.seat or not isinstance(m.answer, Go) for m in moves):
        raise InputError("Odds are given ahead only for a move of the seat that is asked for.")
    state = dump_state(seen.state)
    call = partial(errands.forecasts_after, errands.recipe(seen.game), state, moves)
    return reply(await served.bots.ask(call))
