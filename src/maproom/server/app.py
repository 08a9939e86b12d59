"""The web application: its routes, its guard, and how errors are answered."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import Depends, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from sqlalchemy.exc import SQLAlchemyError
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect

from maproom.engine.errors import InputError, RefusedError
from maproom.server import (
    catalog_routes,
    desk_routes,
    files,
    hint_routes,
    history_routes,
    key_routes,
    library_routes,
    live_routes,
    map_routes,
    odds_routes,
    play_routes,
    room_routes,
    teaching_routes,
    transition_routes,
)
from maproom.server.access import Services, any_key, holder_of, host_only
from maproom.server.bot_pool import BotPool
from maproom.server.guard import Guard
from maproom.server.limits import Limits
from maproom.server.live import Live
from maproom.server.notices import Notices
from maproom.server.standing_orders import Clerk
from maproom.server.warming import Warming
from maproom.server.wire import problem
from maproom.store.database import failure
from maproom.store.library import Library
from maproom.store.peers import Relay
from maproom.store.shelf import MissingError, StaleError

log = logging.getLogger(__name__)

ROUTERS = library_routes.host_router, map_routes.router
"""These need the host's key. A router that guests may use is listed below instead."""
FOR_ANY_KEY = (
    catalog_routes.router,
    odds_routes.router,
    teaching_routes.guide_router,
    transition_routes.router,
)
FOR_A_GAMES_KEY = (
    library_routes.router,
    play_routes.router,
    hint_routes.router,
    room_routes.router,
    desk_routes.router,
    history_routes.router,
    teaching_routes.router,
)
# The files come last: they answer every other address.
SELF_GUARDED = key_routes.router, live_routes.router, files.router
EXPECTED = (InputError, HTTPException, RequestValidationError, ClientDisconnect, SQLAlchemyError)


def create_app(
    library: Library,
    key: str | None = None,
    address: str = "",
    targets: dict[str, str] | None = None,
) -> FastAPI:
    """With the host's `key`, requests need it or a link's. Without one, they must name loopback.

    `address` is where other machines reach the server, and `targets` are for notices.
    """
    live = Live()
    bots = BotPool(library, on_trouble=lambda game_id: live.publish(game_id, "room"))
    library.listeners.append(lambda game_id, _: live.publish(game_id))
    clerk, notices = Clerk(library), Notices(library.database, targets or {}, address)
    relay = Relay(library.database, live.deliver, catch_up=live.deliver_all)
    live.carry = relay.send

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        for worker in relay, bots, clerk, notices:
            worker.start()
        yield
        for worker in relay, bots, clerk, notices:
            await run_in_threadpool(worker.stop)
        library.database.dispose()

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.state.services = Services(library, bots, Warming(bots), live, notices, key, address)
    for check, routers in (
        (host_only, ROUTERS),
        (any_key, FOR_ANY_KEY),
        (holder_of, FOR_A_GAMES_KEY),
    ):
        for router in routers:
            app.include_router(router, dependencies=[Depends(check)])
    for router in SELF_GUARDED:
        app.include_router(router)
    for kind in *EXPECTED, Exception:
        app.add_exception_handler(kind, _answer)
    app.add_middleware(GZipMiddleware, minimum_size=4096, compresslevel=1)
    app.add_middleware(Limits)
    app.add_middleware(Guard, keyed=key is not None)
    return app


async def _answer(_: Request, error: Exception) -> Response:
    match error:
        case RefusedError():
            return problem(422, error.reason, error.rule)
        case MissingError():
            return problem(404, str(error))
        case StaleError():
            return problem(409, str(error))
        case InputError() | ClientDisconnect():
            return problem(422, str(error))
        case HTTPException():
            return problem(error.status_code, error.detail)
        case RequestValidationError():
            fault = error.errors()[0]
            return problem(422, f"{fault['loc'][-1]}: {fault['msg']}.")
        case SQLAlchemyError():
            log.error("The database failed: %s", getattr(error, "orig", error))
            return problem(503, f"That failed: {failure(error)}. Earlier moves are safe.")
    # The error's own text could hold a secret, so it goes to the server's log alone.
    return problem(500, "Maproom has hit a fault of its own. The game is safe.")
