import threading

import pytest
from fastapi.testclient import TestClient

from maproom.bots.random_bot import RandomBot
from maproom.server import bot_pool, thinking
from maproom.server.app import create_app
from maproom.store.library import Library
from maproom.store.savefile import Save
from maproom.store.verify import verify
from tests.server.playing import InProcess, Remote
from tests.toy.shelf import ORDERS, pick, toy_game


def install(monkeypatch, act):
    """Make `quick` a bot that does this."""
    monkeypatch.setattr("maproom.bots.roster.find_spec", lambda name: name)
    monkeypatch.setattr(bot_pool, "Worker", InProcess)
    real = thinking.make_bot
    odd = type("Odd", (), {"act": staticmethod(act)})
    monkeypatch.setattr(
        thinking, "make_bot", lambda name, *more: odd() if name == "quick" else real(name, *more)
    )


def vandalise(view):
    view._table.state.coins["red"] = 999
    raise RuntimeError("boom")


@pytest.mark.parametrize(
    "act", [vandalise, lambda view: pick("red", "order", "dance"), lambda view: ORDERS[1]]
)
def test_a_faulty_bot_is_logged_and_stood_in_for(client, monkeypatch, caplog, act):
    install(monkeypatch, act)
    game = Remote(client, players={"red": "quick", "blue": "random"}, options={"rounds": "1"})
    game.wait_for_bots()
    assert game.view()["result"]
    assert "Bot quick failed for red" in caplog.text
    assert verify(Save(game.get("export").content)).ok


def test_a_bot_with_no_move_stops_says_so_and_tries_again(client, monkeypatch):
    monkeypatch.setattr(bot_pool, "Worker", InProcess)
    with monkeypatch.context() as patch:
        patch.setattr(RandomBot, "act", lambda self, view: 1 / 0)
        game = Remote(client, players={"blue": "random"})
        game.wait_for_bots()
        assert "no legal move" in game.view()["trouble"]
    client.get(game.url)
    game.wait_for_bots()
    assert (game.view()["trouble"], game.view()["waiting_for"]) == ("", ["red"])


def test_a_thinking_bot_holds_up_no_request(client, monkeypatch):
    thinking, done = threading.Event(), threading.Event()

    def ponder(view):
        thinking.set()
        assert done.wait(30)
        return ORDERS[1]

    install(monkeypatch, ponder)
    game = Remote(client, players={"blue": "quick"})
    assert thinking.wait(30)
    assert game.act(ORDERS[0]).json()["view"]["waiting_for"] == ["blue"]
    done.set()
    game.wait_for_bots()
    assert game.view("red")["decisions"][0]["id"] == "recruit"


def test_bots_take_their_games_up_again_after_a_restart(library):
    library.start(toy_game(), {"red": "random", "blue": "random"})
    with TestClient(create_app(Library(library.database)), "http://localhost") as client:
        client.app.state.services.bots.wait()
        assert client.get("/api/games").json()[0]["result"]
