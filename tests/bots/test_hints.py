"""A hint can be followed, changes nothing, and knows no more than its seat."""

from itertools import islice
from random import Random

import pytest

from maproom.bots.autoplay import autoplay, next_to_act
from maproom.bots.bot import make_bot
from maproom.bots.hints import planning
from maproom.bots.hints.planning import hint
from maproom.bots.random_bot import RandomBot
from maproom.engine.decisions import Action, Go, Move, Pick
from maproom.engine.dice import SeededDice
from maproom.engine.editing import BEGIN, SWITCH
from maproom.engine.errors import RefusedError
from maproom.engine.state import clone, digest
from maproom.engine.table import Table
from maproom.engine.view import View
from maproom.games import catalog
from tests.toy.shelf import toy_table


def start(scenario, seed=1):
    return Table(catalog.open_game(catalog.choose_setup(scenario)), SeededDice.from_number(seed))


def due(table):
    return View(table, next_to_act(table, [seat.id for seat in table.game.scenario.seats]))


def follow(table, given):
    """Returns whether each action was sealed."""
    return [table.apply(action).sealed for action in given.actions]


def up_to_movement(table):
    while not isinstance(due(table).required[0].form, Move):
        follow(table, hint(due(table), "quick"))
    return due(table)


@pytest.mark.parametrize("scenario", ["china-1936", "europe-1941", "rising-sun", "gathering-storm"])
def test_a_round_is_played_by_hints_that_ignore_secrets_and_dice(scenario):
    table, other_worlds = start(scenario), 0
    game = table.game
    for number in range(200):
        if table.state.round > 1:
            break
        view, before = due(table), (digest(table.state), table.dice.rolled)
        given = hint(view)
        assert (digest(table.state), table.dice.rolled) == before
        assert given.summary and all(each.reason and each.deeds for each in given.advice)
        world = game.invent(view.state, view.seat, Random(number)) or clone(table.state)
        twin = View(Table(game, SeededDice.fresh(), world), view.seat)
        if twin.required == view.required:
            other_worlds += digest(world) != before[0]
            assert hint(twin) == given
        follow(table, given)
    assert table.state.round == 2
    assert other_worlds >= 10 or not game.scenario.secrets


def test_movement_is_one_plan_with_odds_that_stops_short_of_the_dice():
    table = start("europe-1941")
    given = hint(up_to_movement(table), "quick")
    assert sum(isinstance(action.answer, Go) for action in given.actions) > 3
    assert given.warnings[0].startswith("Declare war")
    assert not any(follow(table, given))
    view = due(table)
    assert view.required[0].id == "move"
    attacked = {line.path[-1] for a in given.advice for line in a.lines if line.kind == "attack"}
    assert attacked >= {forecast.zone for forecast in view.forecasts()} != set()
    assert "%" in given.reason
    assert given.ending.actions == (Action("germans", "move", Pick("end")),)


def test_every_form_of_decision_gets_a_hint(toy):
    forms = set()
    for seed in range(12):
        table = toy_table(seed)
        bots = {seat: make_bot("random", table.game, f"{seed}{seat}") for seat in ("red", "blue")}
        for _ in islice(autoplay(table, bots), 60):
            if table.state.result is None:
                view = due(table)
                given = hint(view)
                forms.add(type((view.offers or view.required)[0].form).__name__)
                follow(Table(table.game, SeededDice.fresh(), clone(table.state)), given)
                assert given.summary and given.reason
    assert forms == {"Choose", "Counts", "Move", "Zones", "Cards", "Agree"}


def test_a_bots_own_reason_is_shown(toy, monkeypatch):
    class Wise(RandomBot):
        def explain(self, view, action):
            return f"Because of {action.decision}"

    monkeypatch.setattr(planning, "make_bot", lambda *_: Wise(Random(1)))
    given = hint(due(toy_table()))
    assert given.reason == f"Because of {given.actions[0].decision}"


def test_there_is_no_hint_out_of_turn_or_for_editing():
    table = start("europe-1941")
    with pytest.raises(RefusedError, match="nothing for you to decide"):
        hint(View(table, "british"))
    table.apply(Action("germans", SWITCH, Pick(BEGIN)))
    with pytest.raises(RefusedError, match="editing"):
        hint(View(table, "germans"))
