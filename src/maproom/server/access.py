"""What a route is handed, and the one check of who may see or act for a seat."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, HTTPException
from starlette.requests import HTTPConnection

from maproom.engine.errors import unknown
from maproom.server.bot_pool import BotPool
from maproom.server.live import Live
from maproom.store.library import Library
from maproom.store.players import HUMAN
from maproom.store.stored_game import StoredGame


@dataclass(frozen=True)
class Services:
    library: Library
    bots: BotPool
    live: Live


async def _services(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


Served = Annotated[Services, Depends(_services)]


def admit(stored: StoredGame, seat: str | None) -> str | None:
    """The seat, if a browser may take it. No seat is a spectator."""
    if not seat:
        return None
    if seat not in stored.players:
        raise unknown("seat", seat, stored.players)
    if stored.players[seat] != HUMAN:
        raise HTTPException(403, "A bot holds that seat.")
    return seat
