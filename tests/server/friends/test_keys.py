import re

import pytest
from fastapi.testclient import TestClient
from sqlalchemy import select
from starlette.websockets import WebSocketDisconnect

from maproom.server import limits
from maproom.store.schema import links
from tests.server.friends.party import Person
from tests.toy.shelf import ORDERS

OPEN = {"GET /{name}", "HEAD /{name}", "GET /api/visitor", "POST /api/keys"}
GAME = "/api/games/{game_id}"
ANY_LINK = {
    "GET /api/scenarios",
    "GET /api/scenarios/{scenario_id}/guide",
    "GET /api/scenarios/{scenario_id}/preview",
    "GET /api/rules",
    "GET /api/charts/{chart_id}",
    "GET /api/odds",
    "GET /api/odds/compiling",
    "POST /api/odds",
    "POST /api/transition",
}
# What Red's link may call, with nothing in it that is Blue's alone.
FOR_EVERY_PLAYER = {
    "GET ",
    "GET /room",
    "GET /chat",
    "POST /requests",
    "PUT /requests/{request_id}",
    "POST /what-ifs",
    "SOCKET /live",
}
# What each other route is sent on Blue's behalf. Every call also has `seat=blue` in its query.
AS_BLUE = {
    "POST /actions": {
        "version": 0,
        "action": {
            "seat": "blue",
            "decision": "order",
            "answer": {"answer": "pick", "option": "raid"},
        },
    },
    "POST /undo": {"version": 0, "seat": "blue"},
    "POST /approaches": {"seat": "blue", "decision": "march", "to": "east"},
    "POST /muster": {"seat": "blue", "decision": "march", "to": "east", "wanted": {}},
    "POST /routes": {"seat": "blue", "decision": "march", "origin": "east", "pieces": {}},
    "PUT /players": {"blue": "random"},
    "POST /links": {"seats": ["blue"]},
    "POST /chat": {"seat": "blue", "text": "I resign."},
    "PUT /desk/orders": {"seat": "blue", "orders": []},
    "PUT /desk/notices": {"seat": "blue", "target": ""},
}


def routes_of(router):
    for route in router.routes:
        if inner := getattr(route, "original_router", None):
            yield from routes_of(inner)
        else:
            for method in getattr(route, "methods", ["SOCKET"]):
                yield f"{method} {route.path.replace(':path', '')}"


def status(person, route):
    method, path = route.split()
    url = re.sub(r"{\w+}", "x", path.replace("{game_id}", person.game))
    if method == "SOCKET":
        try:
            with person.client.websocket_connect(url, headers=dict(person.headers)) as socket:
                socket.receive_json()
        except WebSocketDisconnect:
            return 401
        return 200
    body = AS_BLUE.get(route.replace(GAME, ""), {})
    options = {"params": {"seat": "blue", "version": 0}, "json": body, "headers": person.headers}
    return person.client.request(method, url, **options).status_code


def test_every_route_refuses_every_key_but_its_own(client, host, red, blue):
    routes = set(routes_of(client.app))
    assert routes > OPEN | ANY_LINK | {f"POST {GAME}/actions", f"SOCKET {GAME}/live"}
    in_game = {route for route in routes if "{game_id}" in route}
    hosts = routes - in_game - OPEN - ANY_LINK
    revoked = host.invite(name="Gone")
    host.revoke("Gone")
    replaced, blue = blue, host.invite("blue", name="Bob")
    elsewhere = Person.hosting(client).invite("blue").at(host.game)
    spectator, before = host.invite(), blue.get("view")

    def let_in(person, tried, refusal):
        return {route: code for route in tried if (code := status(person, route)) != refusal}

    for stranger in Person(client, host.game, ""), revoked, replaced:
        assert let_in(stranger, routes - OPEN, 401) == {}
    assert let_in(elsewhere, in_game | hosts, 401) == {}
    blues = {route for route in in_game if route.replace(GAME, "") not in FOR_EVERY_PLAYER}
    for guest in red, spectator:
        assert let_in(guest, hosts, 401) == let_in(guest, blues, 403) == {}
    assert (
        client.get(f"/api/charts/toy?game={host.game}", headers=elsewhere.headers).status_code
        == 401
    )
    assert blue.get("view") == before
    assert status(blue, f"GET {GAME}/view") == status(blue, f"SOCKET {GAME}/live") == 200


def test_only_a_hash_is_kept_and_a_cookie_opens_the_game(client, library, host, red):
    with library.database.connect() as connection:
        assert red.key not in repr(connection.execute(select(links)).all())
    assert red.key not in str(host.get("room"))
    assert client.get("/api/visitor").json() == {"host": False, "games": []}
    for key in red.key, host.invite().key:
        assert client.post("/api/keys", json={"key": f"{key}\n"}).json() == {"game": host.game}
    assert client.get(f"{host.url}/view?seat=red").json()["yours"] == ["red"]
    Person.hosting(client)
    assert [game["id"] for game in client.get("/api/visitor").json()["games"]] == [host.game]


def test_the_host_cannot_see_a_linked_seat_and_takes_it_back_in_the_open(host, red):
    assert host.get("view")["yours"] == ["blue"]
    assert host.call("GET", "view", seat="red").status_code == 403
    with red.listen() as socket:
        socket.receive_json()
        host.revoke("Ann")
        with pytest.raises(WebSocketDisconnect):
            for _ in range(3):
                socket.receive_json()
    assert host.get("view", seat="red")["yours"] == ["red", "blue"]
    assert host.log()[-1] == "The host has revoked the link of Ann, and holds Red."


def test_a_spectator_sees_no_secret_and_changes_nothing(host, red):
    watcher = host.invite()
    red.act(ORDERS[0])
    assert "secret" not in str([watcher.get("view"), watcher.get("events")])
    assert watcher.call("POST", "requests", wish="export").status_code == 403
    assert watcher.call("POST", "what-ifs", version=0).status_code == 403
    assert watcher.call("POST", "chat", seat="", text="Hello").status_code == 403


def test_a_bot_minds_a_seat_and_hands_it_back(client, host, red, blue):
    assert blue.call("PUT", "players", red="human", blue="random").json()["yours"] == []
    client.app.state.services.bots.wait()
    assert red.get("view")["waiting_for"] == ["red"]
    assert blue.call("PUT", "players", blue="human").json()["yours"] == ["blue"]
    assert host.get("view")["yours"] == []


def test_another_machine_is_held_to_a_rate_and_a_number_of_sockets(client, host, monkeypatch):
    monkeypatch.setattr(limits, "MOST_SOCKETS_OF_AN_ADDRESS", 1)
    far = TestClient(limits.Limits(client.app), str(client.base_url), client=("192.0.2.1", 1))
    guest = Person(far, host.game, host.key)
    with guest.listen(), pytest.raises(WebSocketDisconnect), guest.listen():
        pass
    with guest.listen() as socket:
        assert socket.receive_json()["version"] == 0
    monkeypatch.setattr(limits, "REQUESTS_A_SECOND", 0.001)
    monkeypatch.setattr(limits, "BURST", 2.5)
    app = limits.Limits(client.app)

    def codes(*addresses):
        clients = (TestClient(app, str(client.base_url), client=(each, 1)) for each in addresses)
        return [each.get("/api/visitor").status_code for each in clients]

    assert codes("2001:db8::1", "2001:db8::2", "2001:db8::3", "192.0.2.1") == [200, 200, 429, 200]
    assert codes(*["127.0.0.1"] * 3) == [200] * 3
