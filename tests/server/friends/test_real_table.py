"""Edit mode and real dice on a server: consent, bots, restarts and `verify`."""

from maproom.engine.decisions import Action, Go, Share
from maproom.store.library import Library
from maproom.store.savefile import Save
from maproom.store.verify import verify
from tests.server.playing import Remote
from tests.store.playing import play
from tests.toy.shelf import ORDERS, pick, toy_game

ATTACK = (
    *ORDERS,
    Action("red", "recruit", Share({"infantry": 1})),
    Action("red", "march", Go("west", "ford", {"infantry": 1})),
)


def test_a_switch_needs_consent_to_that_very_thing_and_it_serves_once(red, blue, host):
    real, seeded = pick("red", "edit", "real-dice"), pick("red", "edit", "seeded-dice")
    assert red.act(real).status_code == red.act(pick("red", "edit", "begin")).status_code == 403
    for wish in "edit", "dice":
        red.call("POST", "requests", wish=wish)
        assert red.act(real).status_code == 403
        blue.reply(agree=True)
    assert blue.act(pick("blue", "edit", "real-dice")).status_code == 403
    assert red.act(real).json()["view"]["real_dice"]
    assert "Real dice are typed in from here on" in blue.log()[-1]
    assert not red.get("view")["can_undo"]
    assert red.act(seeded).status_code == 403


def test_typed_dice_outlast_a_restart_and_the_game_verifies(library):
    stored = play(library.start(toy_game(), {}), pick("red", "edit", "real-dice"), *ATTACK)
    throws = 0
    while stored.table.in_interlude:
        stored = play(Library(library.database).open(stored.id))
        asked = stored.table.waiting[0]
        assert not stored.can_undo(asked.seat)
        play(stored, Action(asked.seat, asked.id, Share({die.id: 1 for die in asked.form.items})))
        throws += len(asked.form.items)
    faces = [f for *_, e in stored.log(None, -1, None, 99)[0] for r in e.rolls for f in r.faces]
    assert faces == [1] * throws and throws
    verdict = verify(Save(stored.export()))
    assert (verdict.ok, verdict.replayed, verdict.typed) == (True, True, throws)


def test_the_seed_rolls_for_bots(host):
    host.client.headers.update(host.headers)
    game = Remote(host.client)
    assert game.act(pick("red", "edit", "real-dice")).is_success
    game.client.put(f"{game.url}/players", json={"red": "random", "blue": "random"})
    game.wait_for_bots()
    verdict = verify(Save(game.get("export").content))
    assert game.view()["result"] and (verdict.ok, verdict.typed) == (True, 0)
