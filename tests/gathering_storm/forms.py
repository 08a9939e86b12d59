"""Forms for the tests of the hand-over: a war over Danzig in Summer 1939, with changes."""

import pytest

from maproom.engine.errors import RefusedError
from maproom.engine.tables import merge
from maproom.games.gathering_storm.transition.fields import read_form
from maproom.games.gathering_storm.transition.handover import sheets
from maproom.games.gathering_storm.transition.values import Book
from tests.gathering_storm.sitting import storm

BOOK = Book(storm().tables)
SUMMER_1939 = {
    "last_turn": "Summer 1939",
    "cause": "danzig",
    "britain_at_war": True,
    "germany": {"military_factories": 12, "civilian_factories": 3},
    "italy": {"military_factories": 6},
    "britain": {"military_factories": 8},
    "france": {"military_factories": 3, "civilian_factories": 2, "idle_factories": 1},
    "russia": {"military_factories": 9, "civilian_factories": 5, "purge_events": 20},
}


def event(turn, kind, **fields):
    return {"turn": turn, "event": kind, **fields}


class Sheet:
    def __init__(self, *events, **changes):
        form = merge(SUMMER_1939, {"turns_of_war": 14, "events": list(events), **changes})
        both = sheets(BOOK, read_form(BOOK, form))
        self.start, self.war = both.start_sheet, both.worksheet

    def figure(self, who, item, turn=None):
        figures = [f for f in self.war if f.section == turn] if turn else self.start
        return next((each for each in figures if (each.who, each.item) == (who, item)), None)

    def value(self, who, item, turn=None):
        figure = self.figure(who, item, turn)
        return figure and figure.value

    def mobilizations(self, who):
        return {f.section: f.value for f in self.war if (f.who, f.item) == (who, "Mobilizes")}


def refusal(*events, **changes):
    """The rule by which the sheet refuses."""
    with pytest.raises(RefusedError) as caught:
        Sheet(*events, **changes)
    return caught.value.rule
