"""Routes for a seat at a game. All that they answer comes from that seat's `View`."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Response, WebSocket

from maproom.engine.view import View
from maproom.server.access import Served, Services, admit
from maproom.server.messages import Act, Log, LogLine, Position, RouteQuery, Undo, Update
from maproom.server.wire import body, reply
from maproom.store.shelf import Shelf
from maproom.store.stored_game import StoredGame

USUAL_LINES, MOST_LINES = 2000, 10_000

router = APIRouter(prefix="/api/games/{game_id}")


def _still(served: Served, game_id: str, seat: str = "", version: int | None = None) -> View[Any]:
    with served.library.open(game_id).current() as stored:
        return stored.still(admit(stored, seat), version)


Still = Annotated[View[Any], Depends(_still)]
"""A seat's view of a copy, for work that should not keep the game from others."""


@router.get("/view")
def view(served: Served, game_id: str, seat: str = "", version: int | None = None) -> Response:
    with served.library.open(game_id).current() as stored:
        return reply(_position(served, stored, admit(stored, seat), version))


@router.get("/events")
def events(
    served: Served,
    game_id: str,
    seat: str = "",
    after: Annotated[int, Query(ge=-1, lt=2**31 - 1)] = -1,
    before: Annotated[int | None, Query(ge=0)] = None,
    limit: Annotated[int, Query(ge=1, le=MOST_LINES)] = USUAL_LINES,
) -> Response:
    with served.library.open(game_id).current() as stored:
        return reply(_log(stored, admit(stored, seat), after, before, limit))


@router.post("/actions")
def act(served: Served, game_id: str, wish: Annotated[Act, Depends(body(Act))]) -> Response:
    with served.library.open(game_id).current() as stored:
        seat = admit(stored, wish.action.seat)
        stored.act(wish.action, wish.version)
        return reply(Update(_position(served, stored, seat), _log(stored, seat, wish.version)))


@router.post("/undo")
def undo(served: Served, game_id: str, wish: Annotated[Undo, Depends(body(Undo))]) -> Response:
    with served.library.open(game_id).current() as stored:
        seat = admit(stored, wish.seat)
        stored.undo(wish.seat, wish.version)
        return reply(Update(_position(served, stored, seat), _log(stored, seat, wish.version)))


@router.post("/routes")
def routes(
    served: Served, game_id: str, query: Annotated[RouteQuery, Depends(body(RouteQuery))]
) -> Response:
    with served.library.open(game_id).current() as stored:
        seen = stored.view(admit(stored, query.seat))
        return reply(seen.routes(query.decision, query.origin, query.pieces))


@router.get("/pages/{page_id:path}")
def page(seen: Still, page_id: str) -> Response:
    return reply(seen.page(page_id))


@router.get("/overlays/{overlay_id:path}")
def overlay(seen: Still, overlay_id: str) -> Response:
    return reply(seen.overlay(overlay_id))


@router.get("/forecasts")
def forecasts(seen: Still) -> Response:
    return reply(seen.forecasts())


@router.websocket("/live")
async def live(served: Served, game_id: str, socket: WebSocket) -> None:
    shelf = Shelf(served.library.database, game_id)
    await served.live.serve(socket, game_id, lambda: shelf.head().version)


def _position(
    served: Services, stored: StoredGame, seat: str | None, version: int | None = None
) -> Position:
    now = version in (None, stored.version)
    seen = stored.view(seat) if now else stored.still(seat, version)
    result = seen.state.result
    offers = [o for o in seen.state.offers if now and (o.public or seat in (o.sender, o.to))]
    return Position(
        version=stored.version if version is None else version,
        latest=stored.version,
        seat=seat,
        scene=seen.scene(),
        decisions=[*seen.required, *seen.optional()] if now else [],
        waiting_for=tuple(seen.waiting_for),
        offers_for=tuple(dict.fromkeys(offer.to for offer in offers)),
        players=stored.players,
        result=result,
        can_undo=now and stored.can_undo(seat),
        seed=None if result is None else stored.header.seed.hex(),
        trouble=served.bots.trouble.get(stored.id, ""),
    )


def _log(
    stored: StoredGame,
    seat: str | None,
    after: int,
    before: int | None = None,
    limit: int = USUAL_LINES,
) -> Log:
    lines, total = stored.log(seat, after, before, limit)
    return Log([LogLine(*line) for line in lines], total)
