"""Hints: what a bot would do in the asker's seat."""

from functools import partial

from fastapi import APIRouter, Response
from starlette.concurrency import run_in_threadpool

from maproom.bots.hints.hint import Hint
from maproom.bots.roster import bots_for
from maproom.server import errands
from maproom.server.access import Held, Served
from maproom.server.wire import reply
from maproom.store.shelf import StaleError

router = APIRouter(prefix="/api/games/{game_id}")


@router.get("/hint")
async def hint(
    served: Served, holder: Held, game_id: str, seat: str, version: int | None = None
) -> Response:
    def errand() -> partial[Hint]:
        with served.library.open(game_id).current() as stored:
            holder.sit(stored, seat)
            if version not in (None, holder.numbering(stored).latest):
                raise StaleError
            best = bots_for(stored.game.scenario.id)[0]
            return partial(errands.hint, errands.recipe(stored.game), stored.data, seat, best)

    return reply(await served.bots.ask(await run_in_threadpool(errand)))
