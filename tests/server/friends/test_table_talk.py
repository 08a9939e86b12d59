"""Live updates, secret actions and chat."""

import pytest

from maproom.engine.decisions import Option
from maproom.engine.prompts import Ask
from tests.toy.game import Skirmish
from tests.toy.shelf import ORDERS, pick

SHUFFLE = pick("blue", "sort", "sort")


@pytest.fixture
def secret_moves(monkeypatch):
    """A seat may change its hand whenever it likes, and nobody else can tell."""

    def anytime(self, play, seat):
        def mark(_):
            play.state.hands[seat][0] += "!"
            play.tell([seat], "You mark a card.", "CARDS")

        yield Ask(seat, "sort", "Sort", "CARDS").choose([Option("sort", "Sort")], mark)

    monkeypatch.setattr(Skirmish, "anytime", anytime)


def test_nothing_tells_a_seat_how_many_secret_actions_another_took(secret_moves, host, red, blue):
    start, before = red.version, red.get("view")
    with red.listen() as socket:
        first = socket.receive_json()
        for _ in range(3):
            assert blue.act(SHUFFLE).status_code == 200
        assert blue.call("POST", "undo", version=start + 3, seat="blue").status_code == 200
        assert (red.get("view"), host.version, blue.version) == (before, start, start + 4)
        assert red.call("GET", "view", version=start + 1).status_code == 404
        blue.act(ORDERS[1])
        assert socket.receive_json() == first | {"version": start + 1}
    blue.act(SHUFFLE)
    update = red.act(ORDERS[0], version=start).json()
    assert update["view"]["version"] == start + 2
    assert {line["version"] for line in update["log"]["lines"]} == {start + 2}
    assert red.act(ORDERS[0], version=start).status_code == 409
    assert red.get("view", version=start)["scene"] == before["scene"]
    assert red.get("events", until=start + 1)["total"] == update["log"]["lines"][0]["number"] - 1


def test_a_page_that_was_away_gets_just_what_it_missed(red, blue):
    seen, had = red.version, red.get("events")["lines"]
    blue.act(ORDERS[1]), red.act(ORDERS[0])
    with red.listen() as socket:
        assert socket.receive_json()["version"] == seen + 2
    assert had + red.get("events", after=seen)["lines"] == red.get("events")["lines"]


def test_talk_to_a_side_reaches_nobody_else(host, red, blue):
    watcher = host.invite()
    with red.listen() as socket:
        first = socket.receive_json()
        blue.call("POST", "chat", seat="blue", text="Raid at dawn.", to_side=True)
        blue.act(ORDERS[1])
        assert socket.receive_json()["room"] == first["room"]
        blue.call("POST", "chat", seat="blue", text=" <b>Peace?</b>\r\nBob ")
        assert socket.receive_json()["room"] != first["room"]
    for other in red, watcher, host:
        assert [(m["name"], m["text"]) for m in other.get("chat")] == [
            ("Bob", "<b>Peace?</b>\nBob")
        ]
        assert other.get("room")["messages"] == 1
    assert [line["side"] for line in blue.get("chat")] == ["blues", ""]
    assert len(blue.get("chat", skip=1)) == 1
    for text in " ", "x" * 2001:
        assert red.call("POST", "chat", seat="red", text=text).status_code == 422
