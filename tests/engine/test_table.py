from random import Random

import pytest

from maproom.bots.autoplay import autoplay
from maproom.bots.random_bot import RandomBot
from maproom.engine.decisions import Action, Go, Reply, Select, Share
from maproom.engine.dice import FixedDice, SeededDice
from maproom.engine.errors import RefusedError
from maproom.engine.state import clone, digest, dump_state, load_state
from maproom.engine.table import Table
from maproom.engine.view import View
from tests.toy.game import Field, Truce
from tests.toy.shelf import ORDERS, pick, toy_table

RECRUIT_NONE = Action("red", "recruit", Share({}))
ATTACK = Action("red", "march", Go("west", "ford", {"infantry": 3}))


def after(*actions):
    table = toy_table()
    for action in actions:
        table.apply(action)
    return table


def waiting(table):
    return [(decision.seat, decision.id) for decision in table.waiting]


def random_bots(seed):
    return {seat: RandomBot(Random(f"{seed}{seat}")) for seat in ("red", "blue")}


def test_sealed_orders_are_open_together_and_hidden_until_both_are_in():
    table = toy_table()
    assert waiting(table) == [("red", "order"), ("blue", "order")]
    outcome = table.apply(pick("blue", "order", "raid"))
    assert not outcome.sealed
    assert View(table, "blue").state.orders == {"blue": "raid"}
    for other in "red", None:
        assert View(table, other).state.orders == {"blue": "?"}
        assert View(table, other).events(outcome.events) == []
    assert table.apply(pick("red", "order", "guard")).sealed
    assert table.state.coins == {"red": 3, "blue": 4}


def test_a_hand_is_seen_by_its_seat_alone_until_the_end():
    table = toy_table()
    card = table.state.hands["red"][0]
    assert card in repr((View(table, "red").scene(), View(table, "red").events(table.opening)))
    blue = View(table, "blue")
    assert card not in repr((blue.state, blue.scene(), blue.events(table.opening)))
    list(autoplay(table, random_bots(1)))
    assert card in repr(View(table, None).events(table.opening))


def test_the_defender_chooses_in_the_middle_of_a_battle():
    table = after(*ORDERS, RECRUIT_NONE)
    table.dice = FixedDice(1, then=6)
    assert table.apply(ATTACK).sealed
    assert waiting(table) == [("blue", "stand")]
    table.apply(pick("blue", "stand", "east"))
    assert table.state.armies["ford"] == {"red": {"infantry": 3}}
    assert table.state.armies["east"] == {"blue": {"infantry": 4}}


def test_a_decision_with_one_answer_answers_itself():
    table = after(*ORDERS, RECRUIT_NONE, pick("red", "march", "done"))
    assert table.state.forts == {"red": "west"}
    assert waiting(table) == [("blue", "recruit")]


@pytest.mark.parametrize("accept", [True, False])
def test_an_offer_is_made_out_of_turn_and_does_not_hold_up_play(accept):
    table = after(*ORDERS, pick("blue", "truce", "offer"), RECRUIT_NONE)
    (offer,) = View(table, "red").offers
    assert offer.optional and not View(table, "blue").offers
    table.apply(Action("red", offer.id, Reply(accept)))
    assert waiting(table) == [("red", "march")]
    assert table.state.read(Truce).round == accept
    assert ("ford" in table.routes("red", "march", "west", {"infantry": 1})) != accept


@pytest.mark.parametrize(
    ("played", "action", "reason"),
    [
        (0, pick("red", "order", "dance"), "not one of the choices"),
        (0, pick("green", "order", "raid"), "not open to you"),
        (0, Action("red", "order", Select(("raid",))), "not the kind of answer"),
        (1, ORDERS[0], "not open to you"),
        (2, Action("red", "recruit", Share({"infantry": 4})), "the most is 3"),
        (2, Action("red", "recruit", Share({"infantry": -1})), "from 0 to 9"),
        (2, Action("red", "recruit", Share({"dragon": 1})), "not available"),
        (3, Action("red", "march", Go("east", "ford", {"infantry": 1})), "nothing there"),
        (3, Action("red", "march", Go("west", "ford", {"infantry": 0})), "at least one"),
        (3, Action("red", "march", Go("west", "east", {"infantry": 1})), "cannot march"),
    ],
)
def test_a_refused_action_changes_nothing(played, action, reason):
    table = after(*(*ORDERS, RECRUIT_NONE)[:played])
    before = digest(table.state), table.waiting, table.dice.rolled
    with pytest.raises(RefusedError, match=reason):
        table.apply(action)
    assert (digest(table.state), table.waiting, table.dice.rolled) == before


def test_a_rule_that_crashes_takes_back_its_dice_too():
    table = after(*ORDERS, RECRUIT_NONE)
    table.dice, before = FixedDice(1, 1), digest(table.state)
    with pytest.raises(LookupError):
        table.apply(ATTACK)
    assert (digest(table.state), table.dice.rolled) == (before, 0)


def test_saving_at_every_decision_changes_nothing_and_every_form_is_met():
    forms = set()
    for seed in range(8):
        table, twin = toy_table(seed), toy_table(seed)
        for action, outcome in autoplay(table, random_bots(seed)):
            state = load_state(dump_state(twin.state), Field)
            twin = Table(twin.game, SeededDice(twin.dice.seed, twin.dice.rolled), state)
            asked = [*twin.waiting, *twin.offers(action.seat)]
            forms.update(type(decision.form).__name__ for decision in asked)
            assert twin.apply(action).events == outcome.events
            assert dump_state(twin.state) == dump_state(table.state)
        assert table.state.result is not None
    assert forms == {"Choose", "Counts", "Move", "Zones", "Cards", "Agree"}


def test_a_copy_shares_nothing_that_can_change():
    table = toy_table()
    copy, before = clone(table.state), digest(table.state)
    list(autoplay(table, random_bots(2)))
    assert digest(copy) == before


def test_dice_follow_from_the_seed_and_the_count_alone():
    dice = SeededDice.from_number(7)
    faces = [dice.roll(12) for _ in range(1200)]
    assert SeededDice(dice.seed, 500).roll(12) == faces[500]
    assert all(70 < faces.count(face) < 130 for face in range(1, 13))
