import socket

import pytest
from fastapi.testclient import TestClient
from starlette.websockets import WebSocketDisconnect

from maproom.engine.errors import InputError
from maproom.server import files, hosting
from maproom.server.app import create_app
from tests.server.playing import Remote

FOREIGN = [
    {"host": "other.example"},
    {"host": "localhost.other.example:1936"},
    {"host": "other.example@localhost"},
    {"host": "["},
    {"origin": "http://other.example"},
    {"origin": "http://localhost:8000"},
    {"origin": "null"},
    {"x-forwarded-for": "192.0.2.1"},
    {"sec-fetch-site": "cross-site"},
    {"sec-fetch-site": "same-site"},
]


@pytest.fixture
def bundle(tmp_path, monkeypatch):
    (tmp_path / "static/assets").mkdir(parents=True)
    (tmp_path / "static/index.html").write_text("<h1>Maproom</h1>")
    (tmp_path / "static/assets/main-ABCD2345.js").write_text("1;")
    monkeypatch.setattr(files, "STATIC", tmp_path / "static")


def test_foreign_hosts_and_other_sites_pages_are_refused(client):
    game = Remote(client)
    for headers in FOREIGN:
        assert client.get(f"{game.url}/export", headers=headers).status_code == 403
        assert client.delete(game.url, headers=headers).status_code == 403
        live = client.websocket_connect(
            f"ws://localhost:1936{game.url}/live", headers=dict(headers)
        )
        with pytest.raises(WebSocketDisconnect), live:
            pass
    assert game.view()["version"] == 0


@pytest.mark.parametrize("host", ["localhost:1936", "127.0.0.1:1936", "[::1]:1936", "LOCALHOST"])
def test_our_own_pages_are_let_in(client, host):
    headers = {"host": host, "origin": f"http://{host}", "sec-fetch-site": "same-origin"}
    assert client.get("/api/games", headers=headers).status_code == 200


def test_another_site_may_link_to_the_front_page_but_not_frame_it(client, bundle):
    page = client.get("/", headers={"sec-fetch-site": "cross-site"})
    assert page.text == "<h1>Maproom</h1>"
    assert "frame-ancestors 'none'" in page.headers["content-security-policy"]


def test_files_are_zipped_and_cached_and_games_are_not_cached(client, bundle):
    chart = client.get("/api/charts/toy")
    assert (chart.json()["id"], chart.headers["content-encoding"]) == ("toy", "gzip")
    again = client.get("/api/charts/toy", headers={"if-none-match": chart.headers["etag"]})
    assert again.status_code == 304
    script = client.get("/assets/main-ABCD2345.js", headers={"accept-encoding": "identity"})
    assert script.text == "1;" and "immutable" in script.headers["cache-control"]
    assert client.get("/api/games").headers["cache-control"] == "no-store"
    assert client.get("/%2e%2e/games.sqlite3").status_code == 404


def test_large_or_senseless_requests_are_refused(client):
    large = b" " * (2**20 + 1)
    assert client.post("/api/games", content=large).status_code == 413
    assert client.post("/api/games", content=iter([large])).status_code == 413
    for body in b"", b"[" * 100_000, b'{"scenario": "\xff"}':
        assert client.post("/api/games", content=body).status_code == 422
    assert "version" in Remote(client).get("view", version="x").json()["message"]


def test_the_hosts_key_moves_from_the_page_into_a_cookie(library, bundle):
    with TestClient(create_app(library, "the-key"), "https://table.example") as client:
        assert client.get("/").status_code == 200
        for wrong in "wrong", "é", "":
            assert client.post("/api/keys", json={"key": wrong}).status_code == 401
        assert client.get("/api/games?key=the-key").status_code == 401
        assert client.get("/api/games", headers={"authorization": "Bearer the-key"}).json() == []
        cookie = client.post("/api/keys", json={"key": "the-key"}).headers["set-cookie"]
        assert "HttpOnly" in cookie and "Secure" in cookie
        assert client.get("/api/games").status_code == 200
        assert client.get("/api/games", headers={"origin": "http://x.example"}).status_code == 403


def test_the_key_is_private_and_lasts():
    key = hosting.host_key()
    assert len(key) >= 32 and hosting.host_key() == key
    assert (hosting.home() / hosting.KEY_FILE).stat().st_mode & 0o077 == 0


def test_a_public_url_is_a_bare_site():
    assert hosting.public_address(" HTTPS://Table.example/ ") == "https://table.example/"
    for wrong in "table.example", "https://table.example/maproom", "https://", "":
        with pytest.raises(InputError, match="no path"):
            hosting.public_address(wrong)


def test_a_busy_port_is_an_error_if_asked_for_and_else_passed_over(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        with pytest.raises(InputError, match=f"Port {port} is in use"):
            hosting.listen("127.0.0.1", port)
        monkeypatch.setattr(hosting, "USUAL_PORTS", [port])
        with hosting.listen("127.0.0.1", None) as other:
            assert other.getsockname()[1] != port
