"""Compiling the planner's kernels, or loading them from disk, before anyone waits on a move."""

from maproom.bots.simulate import Match
from maproom.games import catalog

SMALLEST_WAR = "europe-1941"


def warm_up() -> None:
    game = catalog.open_game(catalog.choose_setup(SMALLEST_WAR))
    bots = {seat.id: "strong:1" for seat in game.scenario.seats}
    for _, outcome in Match(game, bots, seed=1).play():
        if any(event.rolls for event in outcome.events):
            return
