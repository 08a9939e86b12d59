"""Routes for the odds calculator."""

import asyncio
from functools import partial
from typing import Annotated

import anyio
from fastapi import APIRouter, Depends, Response

from maproom.odds.questions import Question
from maproom.server import errands
from maproom.server.access import Served
from maproom.server.wire import body, reply

router = APIRouter(prefix="/api/odds")
_solving = anyio.CapacityLimiter(1)
"""Questions queue here, so that bots and forecasts get their turn at the worker."""


@router.get("")
async def systems(served: Served) -> Response:
    return reply(await served.bots.ask(errands.systems))


@router.get("/compiling")
async def compiling(served: Served) -> Response:
    await asyncio.wrap_future(served.warming.known)
    return reply(served.warming.compiling)


@router.post("")
async def odds(served: Served, question: Annotated[Question, Depends(body(Question))]) -> Response:
    async with _solving:
        return reply(await served.bots.ask(partial(errands.answer, question)))
