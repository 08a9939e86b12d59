"""What `strong` promises in every game with secrets."""

import subprocess
import sys
from itertools import islice
from random import Random

import pytest

from maproom.bots.autoplay import autoplay, next_to_act
from maproom.bots.bot import make_bot
from maproom.bots.simulate import simulate
from maproom.engine.dice import SeededDice
from maproom.engine.state import clone, dump_state
from maproom.engine.table import Table
from maproom.engine.view import View
from maproom.games import catalog

SCENARIOS = ("conquest-and-consequence", "rising-sun", "gathering-storm")


def opened(scenario):
    return catalog.open_game(catalog.choose_setup(scenario))


def positions(game, bot, seed, every, most):
    """Now and then in a game between other bots: the table, and a seat that it waits for."""
    table = Table(game, SeededDice.from_number(seed))
    bots = {seat.id: make_bot(bot, game, f"{seed}{seat.id}") for seat in game.scenario.seats}
    for _ in islice(autoplay(table, bots), 0, every * most, every):
        if table.waiting:
            yield table, table.waiting[0].seat


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_two_states_that_a_seat_cannot_tell_apart_give_the_same_move(scenario):
    game, compared = opened(scenario), 0
    for table, seat in positions(game, "quick", 1, every=11, most=40):
        other = game.invent(game.mask(table.state, seat), seat, Random(compared))
        if other is None or dump_state(other) == dump_state(table.state):
            continue
        views = View(table, seat), View(Table(game, SeededDice.from_number(9), other), seat)
        if views[0].required == views[1].required and views[0].state == views[1].state:
            first, second = (make_bot("strong", game, 5).act(view) for view in views)
            assert first == second
            compared += 1
    assert compared >= 10


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_it_takes_over_at_any_decision_of_a_wild_game_and_says_why(scenario):
    game, reasons = opened(scenario), []
    seats = [seat.id for seat in game.scenario.seats]
    for table, _ in positions(game, "random", 2, every=17, most=30):
        trial = Table(game, SeededDice.from_number(3), clone(table.state))
        for _ in range(3):
            if seat := next_to_act(trial, seats):
                bot, view = make_bot("strong", game, 4, budget=0.3), View(trial, seat)
                action = bot.act(view)
                reasons.append(bot.explain(view, action))
                trial.apply(action)
    assert len(reasons) > 30
    assert sum(map(bool, reasons)) > 0.9 * len(reasons)


@pytest.mark.parametrize(("scenario", "rounds"), [("rising-sun", 2), ("gathering-storm", 12)])
def test_a_seed_gives_the_same_game_in_another_process(scenario, rounds, monkeypatch):
    script = (
        "from maproom.bots.simulate import simulate; from maproom.games import catalog;"
        f"game = catalog.open_game(catalog.choose_setup({scenario!r}));"
        f"print(simulate(game, ['strong'], 7, {rounds}).digest)"
    )
    monkeypatch.setenv("PYTHONHASHSEED", "123")
    there = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    assert there.stdout.decode().strip() == simulate(opened(scenario), ["strong"], 7, rounds).digest
