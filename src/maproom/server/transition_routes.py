"""Routes for the hand-over from Gathering Storm to A World at War. They store nothing."""

from typing import Annotated

import msgspec
from fastapi import APIRouter, Depends, Response

from maproom.games.gathering_storm.transition import files, handover
from maproom.games.gathering_storm.transition.fields import form_fields, read_form
from maproom.games.gathering_storm.transition.form import Form
from maproom.games.gathering_storm.transition.values import Book
from maproom.server.positions import Still
from maproom.server.transition_messages import Handover, HandoverQuery
from maproom.server.wire import body, reply

Query = Annotated[HandoverQuery, Depends(body(HandoverQuery))]

router = APIRouter(prefix="/api")


@router.post("/transition")
def from_a_table(query: Query) -> Response:
    game = handover.new_game()
    return _answer(Book(game.tables), handover.blank_form(game), query)


@router.post("/games/{game_id}/transition")
def from_a_game(seen: Still, query: Query) -> Response:
    form = handover.finished_form(seen.game, seen.state)
    return _answer(Book(seen.game.tables), form, query)


def _answer(book: Book, form: Form, query: HandoverQuery) -> Response:
    if query.text is not None:
        form = files.parse_form(book, query.text)
    elif query.form is not None:
        form = read_form(book, query.form)
    sheets, data = handover.sheets(book, form), msgspec.to_builtins(form)
    csv = files.csv_text(sheets.start_sheet + sheets.worksheet)
    return reply(Handover(form_fields(book), data, sheets, csv, files.form_text(book, form)))
