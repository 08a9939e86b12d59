"""Hints: what a bot would do in the asker's seat, and doing it all at once."""

from contextlib import suppress
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Response
from sqlalchemy.exc import SQLAlchemyError
from starlette.concurrency import run_in_threadpool

from maproom.bots.hints.hint import Hint
from maproom.bots.roster import bots_for
from maproom.server import errands, standing_orders
from maproom.server.access import Held, Served
from maproom.server.editing import consented
from maproom.server.hint_messages import FollowPlan, UndoPlan
from maproom.server.play_routes import update
from maproom.server.wire import body, reply
from maproom.store.shelf import StaleError

router = APIRouter(prefix="/api/games/{game_id}")


@router.get("/hint")
async def hint(served: Served, holder: Held, game_id: str, seat: str, version: int) -> Response:
    def errand() -> partial[Hint]:
        with served.library.open(game_id).current() as stored:
            holder.sit(stored, seat)
            if version != holder.numbering(stored).latest:
                raise StaleError
            best = bots_for(stored.game.scenario.id)[0]
            return partial(errands.hint, errands.recipe(stored.game), stored.data, seat, best)

    return reply(await served.bots.ask(await run_in_threadpool(errand)))


@router.post("/plan")
def follow(
    served: Served,
    holder: Held,
    game_id: str,
    wish: Annotated[FollowPlan, Depends(body(FollowPlan))],
) -> Response:
    """Several actions in one request. It stops where dice are rolled or a secret is shown."""
    with served.library.open(game_id).current() as stored:
        seen = holder.numbering(stored).version(wish.version)
        for action in wish.actions:
            seat = holder.sit(stored, action.seat)
            with consented(served, stored, holder, action):
                stored.act(action, seen)
            if not stored.can_undo(seat):
                break
            seen = stored.version
        with suppress(StaleError, SQLAlchemyError):
            standing_orders.follow(served.database, stored)
    with stored.current():
        return update(served, stored, holder, seat, wish.version)


@router.post("/plan/undo")
def take_back(
    served: Served, holder: Held, game_id: str, wish: Annotated[UndoPlan, Depends(body(UndoPlan))]
) -> Response:
    with served.library.open(game_id).current() as stored:
        seat = holder.sit(stored, wish.seat)
        stored.undo(seat, holder.numbering(stored).version(wish.version))
        for _ in range(wish.count - 1):
            if stored.can_undo(seat):
                stored.undo(seat, stored.version)
        return update(served, stored, holder, seat, wish.version)
