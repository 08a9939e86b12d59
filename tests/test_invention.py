"""What-ifs of games with secrets are made from one seat's view."""

from itertools import islice
from random import Random

import pytest

from maproom.bots.autoplay import autoplay
from maproom.bots.bot import make_bot
from maproom.engine.dice import SeededDice
from maproom.engine.state import clone, dump_state, load_state
from maproom.engine.table import Table
from maproom.games import catalog

SCENARIOS = [scenario.id for scenario in catalog.scenarios() if scenario.secrets]


def at_random(table, seed, actions):
    game = table.game
    bots = {seat.id: make_bot("random", game, f"{seed}{seat.id}") for seat in game.scenario.seats}
    return islice(autoplay(table, bots), actions)


def check_what_ifs(scenario, seed, actions, every, onward):
    """Returns how many what-ifs were made, and how many of them differ from the truth."""
    game, rng = catalog.open_game(catalog.choose_setup(scenario)), Random(seed)
    table = Table(game, SeededDice.from_number(seed))
    made = differing = 0
    for number, _ in enumerate(at_random(table, seed, actions)):
        if number % every or table.state.result:
            continue
        seat = rng.choice([None, *(each.id for each in game.scenario.seats)])
        truth, seen = dump_state(table.state), game.mask(table.state, seat)
        invented = game.invent(seen, seat, Random(number))
        if invented is None:
            continue
        assert game.mask(invented, seat) == seen
        # The invented state differs from the true one only in secrets.
        twin = game.invent(game.mask(invented, seat), seat, Random(number))
        assert dump_state(twin) == dump_state(invented)
        assert load_state(dump_state(invented), game.state_type) == invented
        what_if = Table(game, SeededDice.from_number(number), invented)
        assert game.mask(clone(what_if.state), seat) == seen, "it did not wait where the game did"
        made, differing = made + 1, differing + (dump_state(invented) != truth)
        for each in game.scenario.seats:
            game.scene(game.mask(what_if.state, each.id), each.id)
        assert len(list(at_random(what_if, number, onward))) == onward or what_if.state.result
        assert dump_state(table.state) == truth
    return made, differing


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_what_ifs_fit_the_view_ignore_the_truth_and_play_on(scenario):
    made, differing = check_what_ifs(scenario, seed=1, actions=300, every=17, onward=20)
    assert made >= 4 and differing >= made - 1


@pytest.mark.parametrize("scenario", ["conquest-and-consequence", "rising-sun"])
@pytest.mark.parametrize("seed", range(3))
def test_a_what_if_from_the_secret_set_up_lets_the_others_set_up(scenario, seed):
    made, _ = check_what_ifs(scenario, seed, actions=2, every=1, onward=4)
    assert made == 2
