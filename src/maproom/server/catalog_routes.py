"""Routes for what can be played: scenarios and rules."""

from functools import cache

from fastapi import APIRouter, Response

from maproom.bots.roster import bots_for
from maproom.engine.view import opening_scene
from maproom.games import catalog
from maproom.server.messages import FirstTurn, Listing, Preview
from maproom.server.wire import reply
from maproom.teaching.lessons import lessons

router = APIRouter(prefix="/api")


@router.get("/scenarios")
def scenarios() -> Response:
    taught = {id: FirstTurn(lesson.seat, lesson.blurb) for id, lesson in lessons().items()}
    return reply(
        [Listing(s, box.title, bots_for(s.id), taught.get(s.id)) for box, s in catalog.offers()]
    )


@router.get("/scenarios/{scenario_id}/preview")
def preview(scenario_id: str) -> Response:
    scenario = catalog.find(scenario_id)[1]
    return reply(_preview(scenario.id, scenario.chart))


@router.get("/rules")
def rules(scenario: str = "") -> Response:
    found = catalog.rules_of(catalog.box_of(scenario)) if scenario else catalog.rules()
    return reply(list(found.values()))


@cache
def _preview(scenario_id: str, chart: str) -> Preview:
    """A map that is changed and added again keeps its id, and gets a new chart id."""
    game = catalog.open_game(catalog.choose_setup(scenario_id))
    board, scene = game.board(), opening_scene(game)
    colours = {nation.id: nation.colour for nation in scene.nations}
    held = {zone: shown.holders[0] for zone, shown in scene.zones.items() if shown.holders}
    return Preview(board.chart, {z: colours.get(held.get(z, ""), "") for z in board.zones})
