"""A full disk, a database that goes away, and two servers on one database."""

import time
from contextlib import ExitStack
from itertools import count

import pytest
from fastapi.testclient import TestClient
from sqlalchemy import event

from maproom.jobs.worker import Worker
from maproom.server import bot_pool
from maproom.server.app import create_app
from maproom.store.database import open_database
from maproom.store.library import Library
from maproom.store.peers import Claims
from tests.server.playing import InProcess, Remote
from tests.toy.shelf import ORDERS, pick


def server(library):
    return TestClient(create_app(library), base_url="http://localhost")


def until(is_so):
    deadline = time.monotonic() + 30
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.mark.only_on("sqlite")
def test_a_full_disk_is_named_and_play_goes_on_once_there_is_room(client, library):
    game, pages = Remote(client), [1]

    @event.listens_for(library.database, "checkout")
    def cramp(connection, *_):
        connection.execute(f"PRAGMA max_page_count={pages[0]}")

    for version in count():
        answer = game.post("undo", version=version, seat="red") if version % 2 else None
        answer = answer or game.act(ORDERS[0], version)
        if answer.status_code != 200:
            break
    assert answer.status_code == 503
    assert "disk is full" in answer.json()["message"]
    assert game.view()["version"] == version
    pages[0] = 10**6
    assert game.act(ORDERS[1], version).json()["view"]["version"] == version + 1


@pytest.mark.only_on("sqlite")
def test_no_move_is_taken_while_the_file_is_away(client, tmp_path):
    game, file = Remote(client), tmp_path / "games.sqlite3"
    file.rename(tmp_path / "away")
    answer = game.act(ORDERS[0], 0)
    assert answer.status_code == 503 and "cannot be reached" in answer.text
    (tmp_path / "away").rename(file)
    assert game.act(ORDERS[0], 0).json()["view"]["version"] == 1


@pytest.mark.only_on("postgresql")
def test_a_crash_of_the_database_loses_nothing_and_needs_no_restart(client, cluster):
    game = Remote(client)
    game.act(ORDERS[0])
    cluster.crash()
    try:
        answer = game.act(ORDERS[1], 1)
    finally:
        cluster.start()
    assert answer.status_code == 503 and "cannot be reached" in answer.text
    assert str(cluster.folder) not in answer.text
    assert game.act(ORDERS[1], 1).json()["view"]["version"] == 2


def test_a_dropped_database_takes_no_move(toy, cluster):
    name = cluster.new_database()
    with server(Library(open_database(cluster.url(name)))) as client:
        game = Remote(client)
        cluster.sql(f"DROP DATABASE {name} WITH (FORCE)")
        answer = game.act(ORDERS[0], 0)
    assert answer.status_code == 503 and "cannot be reached" in answer.text


def test_text_that_one_database_cannot_hold_is_refused_on_both(client):
    assert (
        client.post("/api/games", json={"scenario": "skirmish", "name": "a\0"}).status_code == 422
    )
    assert Remote(client, name=r"a\u0000").info["name"] == r"a\u0000"


@pytest.mark.only_on("postgresql")
def test_a_page_hears_of_moves_and_talk_on_another_server(client, database_url):
    game = Remote(client)
    with (
        server(Library(open_database(database_url))) as other,
        other.websocket_connect(f"ws://localhost{game.url}/live") as socket,
    ):
        first = socket.receive_json()
        game.act(ORDERS[0])
        assert socket.receive_json()["version"] == 1
        assert game.post("links", name="Ann", seats=["blue"]).is_success
        assert any(socket.receive_json()["room"] != first["room"] for _ in range(3))


@pytest.mark.only_on("postgresql")
def test_one_server_plays_a_bots_turn_and_another_takes_over_if_it_dies(
    library, database_url, monkeypatch
):
    thoughts = []

    class Counted(InProcess):
        def run(self, call, most_seconds):
            thoughts.append(call)
            return call()

    monkeypatch.setattr(bot_pool, "Worker", Counted)
    monkeypatch.setattr(bot_pool, "SWEEP_SECONDS", 0)
    monkeypatch.setattr(bot_pool, "SLOW_SECONDS", 0.1)
    with ExitStack() as stack:
        one, _ = (stack.enter_context(server(Library(open_database(database_url)))) for _ in "ab")
        game, dying = Remote(one), Claims(library.database)
        assert dying.take(game.info["id"])
        one.put(f"{game.url}/players", json={"red": "random", "blue": "random"})
        game.wait_for_bots()
        assert not thoughts
        dying.close()
        until(lambda: game.view()["result"])
        assert len(thoughts) == game.view()["version"] - 1


@pytest.mark.only_on("sqlite")
def test_a_bot_that_hangs_stalls_no_other_game_and_is_stood_in_for(client, monkeypatch, caplog):
    hang = (
        "import time; from maproom.jobs import worker; "
        "from maproom.server import thinking as w; make = w.make_bot; "
        "w.make_bot = lambda bot, *more: time.sleep(999) if bot == 'quick' else make(bot, *more); "
        "worker.main()"
    )
    monkeypatch.setattr(Worker, "command", (Worker.command[0], "-c", hang))
    monkeypatch.setattr("maproom.bots.roster.find_spec", lambda name: name)
    monkeypatch.setattr(bot_pool, "SLOW_SECONDS", 0.1)
    stuck = Remote(client, players={"blue": "quick"})
    other = Remote(client, players={"red": "random", "blue": "random"})
    until(lambda: other.view()["result"])
    assert stuck.view()["version"] == 0
    monkeypatch.setattr(bot_pool, "HUNG_SECONDS", 1.0)
    timed_out = Remote(client, players={"blue": "quick"})
    until(lambda: timed_out.view()["version"] == 1)
    assert "It hung" in caplog.text
    assert stuck.act(pick("red", "order", "guard")).is_success
