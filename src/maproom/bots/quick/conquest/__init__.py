"""The quick bot of Conquest & Consequence. It studies only the masked state of its own seat."""

from random import Random

from maproom.bots.quick.conquest.player import Player
from maproom.games.conquest.game import Conquest


def make_bot(game: Conquest, rng: Random) -> Player:
    return Player(game, rng)
