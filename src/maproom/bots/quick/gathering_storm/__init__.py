"""`quick` for Gathering Storm: rules of thumb, applied to what its own seat can see."""

from collections.abc import Callable
from random import Random

from maproom.bots.quick.gathering_storm import crises, diplomacy, economy
from maproom.bots.quick.gathering_storm.mind import Mind, Temper
from maproom.engine.decisions import Action, AnyAnswer
from maproom.engine.view import View
from maproom.games.gathering_storm.game import GatheringStorm
from maproom.games.gathering_storm.state import Storm

ANSWERS: dict[str, Callable[[Mind], AnyAnswer]] = (
    economy.ANSWERS | diplomacy.ANSWERS | crises.ANSWERS
)


class QuickBot:
    def __init__(self, game: GatheringStorm, rng: Random) -> None:
        self.game = game
        self.rng = rng
        self.temper = Temper.draw(rng)

    def act(self, view: View[Storm]) -> Action:
        decision = view.required[0]
        if decision.id == "industry":
            decision = next(view.optional(), decision)
        mind = Mind(self.game.survey(view.state), decision, self.rng, self.temper)
        return Action(decision.seat, decision.id, ANSWERS[decision.id](mind))


def make_bot(game: GatheringStorm, rng: Random) -> QuickBot:
    return QuickBot(game, rng)
