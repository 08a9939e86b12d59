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


def test_a_plan_cannot_act_for_anothers_seat(client):
    game = Remote(client, players={"blue": "random"})
    game.wait_for_bots()
    red, blue = ORDERS
    game.post("actions", version=game.view("red")["version"], action=red)
    game.wait_for_bots()
    before = game.view("red")
    first = game.get("hint", seat="red", version=before["version"]).json()["actions"][0]
    answer = game.post("actions", version=before["version"], action=first, more=[blue])
    assert answer.status_code == 403
