"""Consent, what-ifs and luck."""

import math

import pytest
from msgspec.structs import replace

from maproom.engine.decisions import Action, Go, Share
from maproom.engine.events import Event, Roll
from maproom.server.luck import luck
from maproom.store.savefile import Save
from maproom.store.verify import verify
from tests.toy.shelf import ORDERS

RECRUIT = Action("red", "recruit", Share({}))
ATTACK = Action("red", "march", Go("west", "ford", {"infantry": 1}))


def reach_the_march(red, blue):
    red.act(ORDERS[0]), blue.act(ORDERS[1]), red.act(RECRUIT)
    return red.get("view")


def save_of(person, other):
    person.call("POST", "requests", wish="export")
    other.reply(True)
    return Save(person.call("GET", "export").content)


def test_a_roll_back_needs_consent_is_logged_rolls_new_dice_and_verifies(library, red, blue):
    before = reach_the_march(red, blue)
    red.act(ATTACK)
    rolled = library.open(red.game).table.dice.rolled
    assert red.call("POST", "undo", version=red.version, seat="red").status_code == 422
    red.call("POST", "requests", wish="roll-back", version=before["version"])
    assert "Round 1, March, taking back" in blue.get("room")["request"]["text"]
    assert "and 3 dice" in blue.get("room")["request"]["text"]
    assert red.reply(True).status_code == 403
    assert blue.call("POST", "requests", wish="export").status_code == 422
    blue.reply(False)
    assert red.get("room")["request"]["ended"] == "Bob declined."
    assert red.get("view")["scene"] != before["scene"]
    red.call("POST", "requests", wish="roll-back", version=before["version"])
    blue.reply(True)
    after = red.get("view")
    assert (after["scene"], after["decisions"]) == (before["scene"], before["decisions"])
    assert blue.log()[-1].startswith("Ann chose, with the others' consent, to go back")
    assert red.get("room")["request"] is None
    red.act(ATTACK)
    assert library.open(red.game).table.dice.rolled == rolled + 3
    verdict = verify(save_of(red, blue))
    assert verdict.ok and verdict.replayed


def test_a_roll_back_lapses_when_more_dice_are_rolled(red, blue):
    reach_the_march(red, blue)
    red.call("POST", "requests", wish="roll-back", version=0)
    request = blue.get("room")["request"]
    red.act(ATTACK)
    assert blue.call("PUT", f"requests/{request['id']}", agree=True).status_code == 409
    assert "lapsed" in red.get("room")["request"]["ended"]


def test_a_lone_player_rolls_back_unasked(host):
    host.act(ORDERS[0]), host.act(ORDERS[1])
    assert host.call("POST", "requests", wish="roll-back", version=9).status_code == 404
    host.call("POST", "requests", wish="roll-back", version=0)
    assert host.get("view")["waiting_for"] == ["red", "blue"]


def test_an_unfinished_game_is_exported_once_for_each_consent(host, red, blue):
    assert host.call("GET", "export").status_code == 403
    host.call("POST", "requests", wish="export")
    red.reply(True)
    assert host.call("GET", "export").status_code == 403
    blue.reply(True)
    assert red.call("GET", "export").status_code == 403
    assert [host.call("GET", "export").status_code for _ in range(2)] == [200, 403]
    assert "saved to a file" in red.log()[-1]


def test_a_game_that_cannot_invent_secrets_is_branched_only_once_it_is_over(client, host, red):
    assert red.call("POST", "what-ifs", version=0).status_code == 403
    host.call("PUT", "players", red="random", blue="random")
    client.app.state.services.bots.wait()
    assert red.call("POST", "what-ifs", version=0).status_code == 201
    assert verify(Save(host.invite().call("GET", "export").content)).ok


def test_a_what_if_is_private_and_has_dice_of_its_own(
    client, library, host, red, blue, monkeypatch
):
    before = reach_the_march(red, blue)
    stored = library.open(red.game)
    monkeypatch.setattr(stored.game, "scenario", replace(stored.game.scenario, secrets=False))
    # A game that masks anything is refused, whatever its scenario says.
    assert red.call("POST", "what-ifs", version=before["version"]).status_code == 403
    monkeypatch.setattr(stored.game, "mask", lambda state, seat: state)
    mine = red.at(red.call("POST", "what-ifs", version=before["version"]).json()["game"])
    assert library.open(mine.game).header.seed != stored.header.seed
    assert mine.get("view")["yours"] == ["red", "blue"]
    assert mine.act(ATTACK).status_code == 200
    assert red.get("view")["version"] == before["version"]
    assert verify(Save(mine.call("GET", "export").content)).ok
    assert {other.at(mine.game).call("GET").status_code for other in (host, blue)} == {401}
    assert len(client.get("/api/games", headers=host.headers).json()) == 1
    assert mine.call("POST", "links").status_code == 403
    assert host.invite("red", name="Ann").at(mine.game).call("GET").status_code == 200
    host.call("DELETE")
    assert library.summaries() == []


def test_luck_counts_the_dice_of_the_log(red, blue):
    reach_the_march(red, blue)
    red.act(ATTACK)
    blues, reds = red.get("luck")
    assert (reds["side"], reds["dice"], blues["dice"]) == ("reds", 1, 2)
    assert blues["expected"] == pytest.approx(2 / 3) and sum(blues["faces"]["6"]) == 2


def test_luck_is_exact():
    rolls = (Roll((1,) * 7 + (6,) * 3, 6, 3), Roll((9, 2), 12, 7, high=True), Roll((4,), 6))
    (side,) = luck([Event("", "", nation="a", rolls=rolls)], {"a": "axis"})
    worse = sum(math.comb(12, hits) for hits in range(8)) + math.comb(12, 8) / 2
    assert (side.dice, side.hits, side.expected) == (12, 8, 6)
    assert side.luckier_than == pytest.approx(worse / 2**12)
