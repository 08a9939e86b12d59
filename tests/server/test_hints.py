import pytest

from tests.server.playing import Remote
from tests.toy.shelf import ORDERS

pytestmark = pytest.mark.only_on("sqlite")


def test_a_hint_is_for_ones_own_seat_at_the_present_version(client):
    game = Remote(client, players={"blue": "random"})
    game.wait_for_bots()
    before = game.view("red")
    version = before["version"]
    given = game.get("hint", seat="red", version=version).json()
    assert game.get("hint", seat="red", version=version).json() == given
    assert game.view("red") == before
    assert game.get("hint", seat="blue", version=version).status_code == 403
    assert game.get("hint", seat="", version=version).status_code == 403
    assert game.act(given["actions"][0]).status_code == 200
    assert game.get("hint", seat="red", version=version).status_code == 409


def test_a_plan_is_taken_only_for_ones_own_seats_and_at_the_present_version(client):
    game = Remote(client, players={"blue": "random"})
    game.wait_for_bots()
    version = game.view("red")["version"]
    red, blue = ORDERS
    assert game.post("plan", version=version, actions=[blue]).status_code == 403
    assert game.post("plan", version=version, actions=[]).status_code == 422
    assert game.post("plan/undo", version=version, seat="red", count=3).status_code == 422
    assert game.view("red")["version"] == version
    assert game.post("plan", version=version, actions=[red]).status_code == 200
    assert game.post("plan", version=version, actions=[red]).status_code == 409
