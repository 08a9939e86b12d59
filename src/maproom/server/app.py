"""The web application: its routes, its guard, and how errors are answered."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from sqlalchemy.exc import DBAPIError
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect

from maproom.engine.errors import InputError, RefusedError
from maproom.server import (
    catalog_routes,
    files,
    library_routes,
    odds_routes,
    play_routes,
    transition_routes,
)
from maproom.server.access import Services
from maproom.server.bot_pool import BotPool
from maproom.server.guard import Guard
from maproom.server.live import Live
from maproom.server.wire import problem
from maproom.store.library import Library
from maproom.store.shelf import MissingError, StaleError

log = logging.getLogger(__name__)

ROUTERS = (
    catalog_routes.router,
    library_routes.router,
    play_routes.router,
    odds_routes.router,
    transition_routes.router,
    files.router,  # Last: it answers every other address.
)
EXPECTED = (InputError, HTTPException, RequestValidationError, ClientDisconnect, DBAPIError)


def create_app(library: Library, key: str | None = None) -> FastAPI:
    """With a `key`, every request needs it. Without one, every request must name loopback."""
    live = Live()
    bots = BotPool(library, on_trouble=live.changed)
    library.listeners.append(lambda game_id, _: live.changed(game_id))

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        bots.start()
        yield
        await run_in_threadpool(bots.stop)
        library.database.dispose()

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.state.services = Services(library, bots, live)
    for router in ROUTERS:
        app.include_router(router)
    for kind in *EXPECTED, Exception:
        app.add_exception_handler(kind, _answer)
    app.add_middleware(GZipMiddleware, minimum_size=4096, compresslevel=1)
    app.add_middleware(Guard, key=key)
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
        case DBAPIError():
            log.error("The database failed: %s", error.orig)
            return problem(503, f"The database failed ({error.orig}). Earlier moves are safe.")
    # The error's own text could hold a secret, so it goes to the server's log alone.
    return problem(500, "Maproom has hit a fault of its own. The game is safe.")
