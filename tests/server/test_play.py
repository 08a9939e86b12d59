import hashlib
import re

import pytest
from fastapi.testclient import TestClient
from starlette.websockets import WebSocketDisconnect

from maproom.engine.decisions import Action, Go, Share
from tests.server.playing import Remote
from tests.toy.game import Skirmish
from tests.toy.shelf import ORDERS, pick

RECRUIT = Action("red", "recruit", Share({"infantry": 1}))
BOTS = {"red": "random", "blue": "random"}


def test_the_catalog_is_served(client):
    (listing,) = client.get("/api/scenarios").json()
    assert (listing["scenario"]["id"], listing["box"]) == ("skirmish", "Toy")
    assert listing["bots"] == ["random"]
    tints = client.get("/api/scenarios/skirmish/preview").json()["tints"]
    assert tints == {"west": "#b33", "ford": "#36b", "hill": "", "east": "#36b"}
    assert client.get("/api/rules?scenario=skirmish").json()[0]["id"] == "ORDERS"


def test_a_game_is_started_listed_and_deleted(client):
    game = Remote(
        client, name=" <b>Friday</b>\n", expansions=["war-chest"], options={"rounds": "1"}
    )
    assert game.info["setup"]["expansions"] == ["war-chest"]
    (row,) = client.get("/api/games").json()
    assert (row["name"], row["date"]) == ("<b>Friday</b>", "Round 1")
    assert row["waiting_for"] == ["red", "blue"]
    assert client.delete(game.url).status_code == 204
    assert client.get("/api/games").json() == []
    assert game.get("view").status_code == client.delete(game.url).status_code == 404


def test_a_wish_may_spell_names_loosely(client):
    wish = {"scenario": "SKIRMISH ", "expansions": ["War Chests"]}
    assert client.post("/api/games", json=wish).json()["setup"]["expansions"] == ["war-chest"]


@pytest.mark.parametrize(
    ("wish", "message"),
    [
        ({"scenario": "skirmsh"}, "Did you mean 'skirmish'"),
        ({"expansions": ["war-chset"]}, "Did you mean 'war-chest'"),
        ({"players": {"green": "human"}}, "no seat"),
        ({"players": {"red": "randm"}}, "Did you mean 'random'"),
        ({"players": {"red": "quick"}}, "no player 'quick'"),
        ({"name": "x" * 200}, "at most 120"),
        ({"colour": 1}, "unknown field `colour`"),
        ({"override": "[units.infantry]\ncots = 2"}, "at units.infantry: .*'cost'"),
    ],
)
def test_a_bad_wish_makes_no_game(client, wish, message):
    answer = client.post("/api/games", json={"scenario": "skirmish", **wish})
    assert answer.status_code == 422
    assert re.search(message, answer.json()["message"])
    assert client.get("/api/games").json() == []


def test_an_override_is_played_and_kept(client):
    text = "[units.infantry]\r\ncost = 2\r\n"
    game = Remote(client, override=text)
    game.act(ORDERS[0]), game.act(ORDERS[1])
    assert game.view("red")["decisions"][0]["form"]["limits"][0]["weights"]["infantry"] == 2
    assert client.get(game.url).json()["override"] == text


def test_a_turn_is_played_with_routes_refusals_and_undo(client):
    game = Remote(client)
    game.act(ORDERS[0]), game.act(ORDERS[1])
    update = game.act(RECRUIT).json()
    (line,) = update["log"]["lines"]
    assert (line["version"], line["event"]["text"]) == (3, "Red recruits 1.")
    assert update["view"]["can_undo"] and not game.view("blue")["can_undo"]
    routes = game.post(
        "routes", seat="red", decision="march", origin="west", pieces={"infantry": 1}
    )
    assert routes.json()["ford"]["attack"]
    refusal = game.act(Action("red", "march", Go("west", "east", {"infantry": 1})))
    assert refusal.status_code == 422
    assert refusal.json() == {"message": "They cannot march there.", "rule": "MARCH"}
    undone = game.post("undo", version=3, seat="red").json()
    assert undone["log"] == {"lines": [], "total": line["number"] - 1}
    assert undone["view"]["scene"] == game.view("red", version=2)["scene"]
    assert game.post("undo", version=4, seat="red").status_code == 422
    assert game.view("red", version=2)["decisions"] == []
    assert game.get("view", version=5).status_code == 404


def test_a_repeated_action_is_stale_but_one_that_crossed_anothers_is_not(client):
    game = Remote(client)
    assert game.act(ORDERS[0], version=0).status_code == 200
    assert game.act(ORDERS[1], version=0).status_code == 200
    assert game.act(RECRUIT, version=1).status_code == 409
    assert game.act(RECRUIT, version=2).status_code == 200
    game.post("undo", version=3, seat="red")
    for version in 2, 3, -1, 10**30:
        assert game.act(RECRUIT, version=version).status_code == 409


def test_no_answer_holds_anothers_secret_or_the_seed(client, library):
    game = Remote(client)
    game.act(pick("blue", "order", "raid"))
    stored = library.open(game.info["id"])
    secrets = [*stored.table.state.hands["blue"], *stored.table.state.deck, "a secret raid"]
    secrets += [stored.header.seed.hex(), '"text":"raid"']
    paths = "view", "events", "pages/hands", "overlays/forts", "forecasts"
    answers = [client.get(game.url), client.get("/api/games")]
    for seat in "red", "":
        answers += [game.get(path, seat=seat, version=v) for path in paths for v in (0, 1)]
    assert {answer.status_code for answer in answers} == {200}
    assert not [secret for secret in secrets for answer in answers if secret in answer.text]
    assert secrets[0] in game.get("view", seat="blue").text
    numbers = [line["number"] for line in game.get("events", seat="red").json()["lines"]]
    assert numbers == [1, 2]


def test_a_bots_seat_is_closed_until_it_is_taken_over_in_the_open(client):
    game = Remote(client, players={"blue": "random"})
    game.wait_for_bots()
    answers = [game.get(p, seat="blue") for p in ("view", "events", "pages/hands", "forecasts")]
    answers += [
        game.act(ORDERS[1]),
        game.post("undo", version=1, seat="blue"),
        game.post("routes", seat="blue", decision="march", origin="east", pieces={}),
    ]
    assert {answer.status_code for answer in answers} == {403}
    assert game.get("events", seat="*").status_code == 422
    client.put(f"{game.url}/players", json={"blue": "human"})
    assert game.view("blue")["seat"] == "blue"
    assert "Blue is now played by a person." in game.get("events").text


def test_the_end_shows_the_seed_and_every_secret(client):
    game = Remote(client, players=BOTS)
    game.wait_for_bots()
    seed = bytes.fromhex(game.view()["seed"])
    assert hashlib.sha256(seed).hexdigest() == game.info["commitment"]
    log = game.get("events").json()
    assert [line["number"] for line in log["lines"]] == list(range(1, log["total"] + 1))
    assert "You draw" in log["lines"][1]["event"]["text"]
    assert client.get("/api/games").json()[0]["result"]["reason"] == "The campaign is over."


def test_a_game_goes_out_to_a_file_and_comes_back(client):
    game = Remote(client, name='Tom\'s "war"; ü')
    game.act(ORDERS[0])
    file = game.get("export")
    assert file.headers["content-disposition"] == 'attachment; filename="tom-s-war-2.maproom"'
    assert "saved to a file" in game.get("events", seat="blue").text
    copy = client.post("/api/games/import", content=file.content).json()
    assert client.get(f"/api/games/{copy['id']}/view?seat=blue").json() == game.view("blue")
    assert client.post("/api/games/import", content=file.content[:-9]).status_code == 422
    assert len(client.get("/api/games").json()) == 2


def test_the_socket_tells_of_each_change_and_of_the_games_removal(client):
    game = Remote(client)
    with client.websocket_connect(f"ws://localhost:1936{game.url}/live") as socket:
        assert socket.receive_json() == {"version": 0, "room": ""}
        game.act(ORDERS[0])
        assert socket.receive_json() == {"version": 1, "room": ""}
        client.delete(game.url)
        with pytest.raises(WebSocketDisconnect):
            socket.receive_json()


def test_a_fault_in_the_rules_tells_the_browser_nothing(client, monkeypatch):
    game = Remote(client)
    monkeypatch.setattr(Skirmish, "scene", lambda self, state, seat: {}[state.deck[0]])
    lenient = TestClient(client.app, str(client.base_url), raise_server_exceptions=False)
    answer = lenient.get(f"{game.url}/view")
    assert answer.status_code == 500
    assert answer.json()["message"] == "Maproom has hit a fault of its own. The game is safe."
