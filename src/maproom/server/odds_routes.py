"""Routes for the odds calculator. Numba is imported when they are first used, not at start."""

from typing import Annotated

import anyio
from fastapi import APIRouter, Depends, Response

from maproom.odds.questions import Question
from maproom.server.wire import body, reply

router = APIRouter(prefix="/api/odds")
_solving = anyio.CapacityLimiter(2)
"""Questions queue here, so that games keep their threads and memory."""


@router.get("")
def systems() -> Response:
    from maproom.games.calculators import SYSTEMS, calculator  # noqa: PLC0415

    return reply([calculator(system).system for system in SYSTEMS])


@router.post("")
async def odds(question: Annotated[Question, Depends(body(Question))]) -> Response:
    return await anyio.to_thread.run_sync(_answer, question, limiter=_solving)


def _answer(question: Question) -> Response:
    from maproom.games.calculators import calculator  # noqa: PLC0415

    return reply(calculator(question.system).answer(question))
