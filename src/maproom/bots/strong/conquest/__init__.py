"""`strong` for Conquest & Consequence. It prices all in victory points, over invented worlds."""

from random import Random

from maproom.bots.strong.conquest.player import Player
from maproom.bots.weights import Weights
from maproom.games.conquest.game import Conquest


def make_bot(game: Conquest, rng: Random, budget: float, weights: Weights) -> Player:
    return Player(game, rng, budget, weights)
