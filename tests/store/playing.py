from random import Random

from maproom.bots.autoplay import next_to_act
from maproom.bots.random_bot import RandomBot
from maproom.engine.state import dump_state


def play(stored, *actions):
    with stored.current():
        for action in actions:
            stored.act(action, stored.version)
    return stored


def wander(stored, count, seed=1):
    """Play at random, with some undos. Returns each new version's state."""
    rng, states = Random(seed), {}
    with stored.current():
        while len(states) < count and (seat := next_to_act(stored.table, stored.players)):
            if stored.can_undo(seat) and rng.random() < 0.3:
                stored.undo(seat, stored.version)
            else:
                stored.act(RandomBot(rng).act(stored.view(seat)), stored.version)
            states[stored.version] = dump_state(stored.table.state)
    return states
