import pytest
from fastapi.testclient import TestClient

from maproom.server.app import create_app
from maproom.store.database import open_database
from maproom.store.library import Library
from tests.server.playing import Remote

pytestmark = pytest.mark.only_on("sqlite")


@pytest.fixture
def real_games(database_url):
    app = create_app(Library(open_database(database_url)))
    with TestClient(app, base_url="http://localhost:1936") as client:
        yield client


def test_the_coach_speaks_only_to_the_seat_of_a_lesson(real_games):
    game = Remote(real_games, scenario="europe-1941")
    first = game.get("coach", seat="germans").json()
    assert first["welcome"]
    assert game.get("coach", seat="russians").status_code == 404
    assert game.get("coach", seat="").status_code == 403

    assert game.act(first["action"]).status_code == 200
    assert game.get("coach", seat="germans").json()["chapter"] == "Attack"
    game.post("undo", version=game.view()["version"], seat="germans")
    assert game.get("coach", seat="germans").json() == first


def test_a_game_with_nothing_to_teach(client):
    assert client.get("/api/scenarios/skirmish/guide").json()["parts"] == []
    assert Remote(client).get("coach", seat="red").status_code == 404
