"""Standing orders and notices."""

import json
import queue
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, HTTPServer
from random import Random
from urllib.parse import urlsplit

import pytest
from msgspec.structs import replace

from maproom.bots.bot import make_bot
from maproom.engine.decisions import Pick, Routine, RoutineKind
from maproom.engine.errors import InputError
from maproom.server import notices
from tests.toy.game import Orders, Skirmish
from tests.toy.shelf import ORDERS, pick

STAKE = 5


@pytest.fixture(autouse=True)
def routine_orders(monkeypatch):
    """The toy's sealed order becomes a routine question about the ford."""
    ask, ways = Orders.ask, {"raid": "Raid", "guard": "Guard"}

    def ask_as_routine(self, play):
        for prompt in ask(self, play):
            prompt.decision = replace(prompt.decision, zone="ford")
            yield prompt.routine(Routine("order", STAKE, {way: Pick(way) for way in ways}))

    monkeypatch.setattr(Orders, "ask", ask_as_routine)
    monkeypatch.setattr(Skirmish, "routines", (RoutineKind("order", "Orders", ways, "coins"),))


def give(person, *orders):
    orders = [{"kind": "order", **order} for order in orders]
    return person.call("PUT", "desk/orders", seat=person.seat, orders=orders)


@pytest.mark.parametrize(
    ("orders", "sealed"),
    [
        ([{"way": "raid"}], "raid"),
        ([{"way": "raid", "ask_above": STAKE}], "raid"),
        ([{"way": "raid", "ask_above": STAKE - 1}], None),
        ([{"way": "guard", "zone": "ford"}, {"way": "raid"}], "guard"),
        ([{"way": "ask", "zone": "ford"}, {"way": "raid"}], None),
        ([{"way": "guard", "zone": "hill"}], None),
        (
            [{"way": "guard", "zone": "ford", "once_in": 1}, {"way": "raid", "zone": "ford"}],
            "guard",
        ),
        ([{"way": "guard", "zone": "ford", "once_in": 2}], None),
    ],
)
def test_the_closest_standing_order_answers_up_to_its_stake(library, blue, orders, sealed):
    kept = give(blue, *orders).json()["orders"]
    assert library.open(blue.game).table.state.orders.get("blue") == sealed
    assert not any("once_in" in order for order in kept)


def test_orders_answer_after_a_bots_move_with_no_page_open(client, library, host, blue):
    give(blue, {"way": "raid"})
    host.call("PUT", "players", red="random")
    client.app.state.services.bots.wait()
    answered = threading.Event()

    def watch(game_id, _):
        state = library.open(game_id).table.state
        if state.round == 2 and "blue" in state.orders:
            answered.set()

    library.listeners.append(watch)
    with library.open(blue.game).current() as stored:
        while stored.table.state.round == 1:
            stored.act(
                make_bot("random", stored.game, 1).act(stored.view(stored.table.waiting[0].seat)),
                stored.version,
            )
    assert answered.wait(20)


def test_a_wrong_order_is_refused_and_a_new_player_inherits_none(host, blue):
    give(blue, {"way": "raid", "zone": "hill"})
    for order in {"way": "flee"}, {"way": "raid", "zone": "fort"}, {"way": "raid", "kind": "x"}:
        assert give(blue, order).status_code == 422
    assert len(host.invite("blue", name="Bob").get("desk")["orders"]) == 1
    assert host.invite("blue", name="Cy").get("desk")["orders"] == []


@pytest.fixture
def post_office(client, monkeypatch):
    """A mock of a notification service, on loopback. It turns away letters for "nobody"."""
    letters = queue.Queue()

    class Counter(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["content-length"])))
            self.send_response(404 if "nobody" in self.path else 200)
            self.end_headers()
            letters.put((self.path, body["message"]))

        def log_message(self, *_):
            pass

    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(notices, "QUIET_SECONDS", 0)
    with HTTPServer(("127.0.0.1", 0), Counter) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,)).start()
        url = f"json://127.0.0.1:{server.server_port}/to/{{}}"
        client.app.state.services.notices.targets["post"] = url
        yield letters
        server.shutdown()


def test_one_notice_is_sent_for_each_wait_and_holds_no_secret(client, red, blue, post_office):
    send_due = client.app.state.services.notices.send_due
    blue.act(ORDERS[1])
    for person in red, blue:
        person.call("PUT", "desk/notices", seat=person.seat, target="post", handle=person.seat)
        assert post_office.get(timeout=20)[1].startswith("You will hear here")
    notice = "/to/red", f"Your move in Skirmish. https://table.example/#/game/{red.game}"
    send_due()
    assert post_office.get(timeout=20) == notice
    blue.call("POST", "actions", version=blue.version, action=pick("blue", "truce", "offer"))
    send_due()
    red.act(ORDERS[0])
    send_due()
    assert post_office.get(timeout=20) == notice
    red.call("POST", "requests", wish="export")
    path, text = post_office.get(timeout=20)
    assert path == "/to/blue" and text.startswith("Your consent is asked in Skirmish.")
    client.app.state.services.notices._senders.shutdown()
    assert post_office.empty()


def test_a_failed_notice_is_shown_and_a_player_names_no_address(red, post_office, caplog):
    def choose(target, handle):
        return red.call("PUT", "desk/notices", seat="red", target=target, handle=handle)

    assert choose("post", "nobody").json()["failed"]
    assert "127.0.0.1" not in caplog.text + str(red.get("desk"))
    assert red.act(ORDERS[0]).status_code == 200
    for target, handle in ("post", "a/b"), ("post", "a?b=c"), ("post", ""), ("pigeon", "a"):
        assert choose(target, handle).status_code == 422
    assert post_office.qsize() == 1


def test_no_mangled_target_lets_a_player_choose_the_server(tmp_path):
    path, rng, clean = tmp_path / notices.FILE_NAME, Random(1), 'a = "json://example.test/{}"'
    for _ in range(300):
        at = rng.randrange(len(clean))
        path.write_text(
            clean[:at] + rng.choice([*'{}/?#@:" =', "{}"]) + clean[at + rng.randrange(3) :]
        )
        with suppress(InputError):
            for url in notices.read_targets(path).values():
                assert notices.BLANK not in urlsplit(url).netloc


def test_the_hosts_list_of_targets_is_checked(tmp_path):
    path = tmp_path / notices.FILE_NAME
    assert notices.read_targets(path) == {}
    path.write_bytes(b'\xef\xbb\xbf"By post" = " json://example.test/{} "\r\n')
    assert notices.read_targets(path) == {"By post": "json://example.test/{}"}
    for text in 'a = "json://{}/"', 'a = "json://example.test{}"', "a = 1", "a":
        path.write_text(text)
        with pytest.raises(InputError, match=notices.FILE_NAME):
            notices.read_targets(path)
