import pickle
from functools import partial

import pytest

from maproom.bots.autoplay import autoplay
from maproom.bots.bot import make_bot
from maproom.engine.dice import SeededDice
from maproom.engine.state import dump_state
from maproom.engine.table import Table
from maproom.engine.view import View
from maproom.games import catalog
from maproom.server import errands
from tests.server.playing import Remote


@pytest.mark.only_on("sqlite")
def test_the_calculator_lists_its_systems_and_answers(client):
    systems = client.get("/api/odds").json()
    assert [system["id"] for system in systems] == ["global-war", "axis-allies", "conquest"]
    question = {"system": "axis-allies", "attack": "Inf"}
    half = client.post("/api/odds", json=question).json()
    assert (half["armies"]["attack"], half["odds"]) == ([{"kind": "infantry", "count": 1}], None)
    whole = client.post("/api/odds", json=question | {"defend": "inf"}).json()
    assert whole["odds"]["attacker_wins"] == pytest.approx(0.25)


def test_a_bad_question_is_refused_with_its_cause(client):
    refusal = client.post("/api/odds", json={"system": "axis-allies", "attack": "2001 inf"})
    assert (refusal.status_code, "2,000" in refusal.json()["message"]) == (422, True)


@pytest.mark.parametrize("scenario", ["china-1936", "rising-sun", "europe-1941"])
def test_a_games_forecasts_survive_the_trip_to_a_worker(scenario):
    game = catalog.open_game(catalog.choose_setup(scenario))
    table = Table(game, SeededDice.from_number(1))
    for _ in autoplay(table, {seat.id: make_bot("quick", game, 1) for seat in game.scenario.seats}):
        seen = View(table, table.waiting[0].seat)
        if table.state.battle and (wanted := seen.forecasts()):
            break
    call = partial(errands.forecasts, errands.recipe(game), dump_state(seen.state), seen.seat)
    assert pickle.loads(pickle.dumps(call))() == wanted


@pytest.mark.only_on("sqlite")
def test_odds_ahead_are_for_ones_own_move_and_not_in_a_game_with_secrets(client):
    game = Remote(client)
    go = {"answer": "go", "origin": "west", "to": "ford", "pieces": {"infantry": 1}}
    action = {"seat": "red", "decision": "march", "answer": go}
    assert client.post(f"{game.url}/forecasts?seat=red", json=action).json() == []
    assert client.post(f"{game.url}/forecasts?seat=blue", json=action).status_code == 422


@pytest.mark.only_on("sqlite")
def test_no_move_is_rehearsed_in_a_game_with_secrets(client):
    query = {"seat": "red", "decision": "march", "to": "ford", "wanted": {}}
    refusal = client.post(f"{Remote(client).url}/muster", json=query)
    assert refusal.status_code == 422
    assert "one zone at a time" in refusal.text
