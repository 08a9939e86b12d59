"""The server plays `strong` in the games with secrets."""

import pytest
from fastapi.testclient import TestClient

from maproom.games import catalog
from maproom.server import bot_pool
from maproom.server.app import create_app
from maproom.store.database import open_database
from maproom.store.library import Library
from tests.server.playing import InProcess, Remote


@pytest.fixture
def client(database_url):
    database = open_database(database_url)
    with TestClient(create_app(Library(database)), base_url="http://localhost:1936") as client:
        yield client
    database.dispose()


@pytest.mark.parametrize(
    ("scenario", "person"), [("conquest-and-consequence", "usa"), ("gathering-storm", "france")]
)
def test_strong_plays_its_seats_up_to_the_persons_decision(
    client, monkeypatch, caplog, scenario, person
):
    monkeypatch.setattr(bot_pool, "Worker", InProcess)
    seats = catalog.open_game(catalog.choose_setup(scenario)).scenario.seats
    players = {seat.id: "strong" for seat in seats if seat.id != person}
    game = Remote(client, scenario=scenario, players=players)
    game.wait_for_bots()
    view = game.view(person)
    assert view["waiting_for"] == [person]
    assert not view.get("trouble")
    assert "failed" not in caplog.text
