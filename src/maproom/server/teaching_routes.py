"""Routes for learning a game: how to win it, and the coach of a first turn."""

from fastapi import APIRouter, HTTPException, Response

from maproom.server.access import Held, Served
from maproom.server.wire import reply
from maproom.teaching.coach import coach
from maproom.teaching.guides import guide_to
from maproom.teaching.lessons import lessons

guide_router = APIRouter(prefix="/api/scenarios/{scenario_id}")
router = APIRouter(prefix="/api/games/{game_id}")


@guide_router.get("/guide")
def guide(scenario_id: str) -> Response:
    return reply(guide_to(scenario_id))


@router.get("/coach")
def coaching(served: Served, holder: Held, game_id: str, seat: str) -> Response:
    with served.library.open(game_id).current() as stored:
        view = stored.view(holder.sit(stored, seat))
        lesson = lessons().get(stored.game.scenario.id)
        if lesson is None or lesson.seat != seat:
            raise HTTPException(404, "There is no lesson for this seat.")
        return reply(coach(lesson, view, stored.actions_of(seat)))
