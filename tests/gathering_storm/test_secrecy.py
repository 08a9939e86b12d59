"""Two positions that differ only in what a seat may not know give that seat the same bytes."""

from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from maproom.bots.autoplay import autoplay
from maproom.bots.bot import make_bot
from maproom.engine.dice import SeededDice
from maproom.engine.state import clone
from maproom.engine.table import Table
from maproom.engine.view import View
from maproom.games.gathering_storm.state import Orders, Term
from tests.gathering_storm.sitting import storm
from tests.secrecy import all_that_reaches

SEATS = [*storm().side, None]


def with_other_secrets(state, seat, rng):
    """Written from the rule GS-secrets, and not from the mask."""
    game, state = storm(), clone(state)
    side = game.side.get(seat)
    state.deck = tuple(rng.sample(list(game.cards), 40))
    state.pool = tuple(rng.choices((1, 2, 3), k=20))
    read = [p for p, turn in state.alliances[side].decrypts if turn == state.round] if side else []
    for name, power in state.powers.items():
        if game.side[name] != side:
            power.tiles, power.unpaid = rng.choice([0, 1, 4, 30]), rng.randint(0, 2)
            power.ready = tuple(value for value in power.counters if rng.random() < 0.5)
            power.income = (Term("random tile", rng.randint(1, 3), "GS-tiles"),)
            power.orders = Orders(sealed=power.orders.sealed, research=("jets",))
            power.pointing = ""
            if name not in read:
                power.hand = tuple(rng.sample(list(game.cards), len(power.hand)))
    for name, alliance in state.alliances.items():
        if name != side:
            alliance.glimpses, alliance.decrypts = {"axis:jets": (3, 1)}, ()
            for project, values in game.values.projects.items():
                floor, *above = (0, *values.results)[alliance.results.get(project, 0) :]
                alliance.steps[project] = rng.randrange(floor, above[0]) if above else floor
    if side != "russia":
        state.excess_steps = ()
    state.placements = tuple(
        each
        if game.side[each.power] == side or each.face == "up"
        else replace(each, value=rng.randint(0, 3))
        for each in state.placements
        if game.side[each.power] == side or each.face != "sealed"
    )
    return state


def positions(bot, seed):
    game = storm()
    table = Table(game, SeededDice.from_number(seed))
    bots = {seat: make_bot(bot, game, f"{seed}{seat}") for seat in game.side}
    for action, outcome in autoplay(table, bots):
        if table.state.result is None:
            yield table, action, outcome


@pytest.mark.parametrize(("bot", "seed"), [("quick", 1), ("quick", 2), ("random", 3)])
def test_secrets_do_not_change_what_a_seat_gets(bot, seed):
    rng, checked = Random(seed), set()
    for table, _, _ in positions(bot, seed):
        asked = table.waiting[0].id, table.waiting[0].rule
        if asked not in checked or rng.random() < 0.03:
            for seat in SEATS if asked not in checked else [rng.choice(SEATS)]:
                other = with_other_secrets(table.state, seat, rng)
                twin = Table(table.game, SeededDice.from_number(0), other)
                assert all_that_reaches(twin, seat) == all_that_reaches(table, seat), (asked, seat)
            checked.add(asked)
    assert len(checked) > 15


def test_the_check_notices_a_seats_own_secrets():
    table = Table(storm(), SeededDice.from_number(1))
    twin = Table(storm(), table.dice, with_other_secrets(table.state, "britain", Random(1)))
    assert all_that_reaches(twin, "germany") != all_that_reaches(table, "germany")


def test_a_rivals_log_tells_no_draw_income_draft_or_face_down_value():
    secret = {"GS-orders", "GS-codebreaking", "GS-research-spies", "GS-income", "GS-tiles"}
    for table, action, outcome in positions("quick", 5):
        for event in View(table, None).events(outcome.events):
            assert event.rule not in secret
            assert " draws " not in event.text
            if action.decision == "counter" and event.rule == "GS-diplomacy":
                assert not any(map(str.isdigit, event.text))


def test_a_bot_acts_alike_whatever_its_rivals_hide():
    rng = Random(6)
    for number, (table, _, _) in enumerate(positions("quick", 6)):
        if number % 5 == 0:
            seat = table.waiting[0].seat
            twin = Table(table.game, table.dice, with_other_secrets(table.state, seat, rng))
            actions = [make_bot("quick", table.game, 1).act(View(t, seat)) for t in (table, twin)]
            assert msgspec.json.encode(actions[0]) == msgspec.json.encode(actions[1])
