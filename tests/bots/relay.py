"""A game in which each decision goes to a new bot, which is given only a stored position."""

from maproom.bots.autoplay import next_to_act
from maproom.bots.bot import make_bot
from maproom.engine.dice import SeededDice
from maproom.engine.state import dump_state, load_state
from maproom.engine.table import Table
from maproom.engine.view import View

MOST_ACTIONS = 1500


def finishes_in_relay(game, bot, rounds, **settings):
    table = Table(game, SeededDice.from_number(3))
    for number in range(MOST_ACTIONS):
        if table.state.round > rounds:
            return True
        table = Table(game, table.dice, load_state(dump_state(table.state), game.state_type))
        seat = next_to_act(table, game.seats)
        table.apply(make_bot(bot, game, number, **settings).act(View(table, seat)))
    return False
