"""How an alliance sees the game: who leads, when war will come, and what money is worth."""

from functools import cached_property
from math import tanh
from random import Random

from msgspec.structs import replace

from maproom.bots.quick.gathering_storm.mind import Mind, Temper
from maproom.bots.weights import Weights
from maproom.engine.decisions import Decision
from maproom.games.gathering_storm import balance, victory
from maproom.games.gathering_storm.europe import Europe

FEWEST_TURNS_LEFT = 2
AXIS_GROWTH = 1.2
"""The points that the Axis makes up on its rivals' head start in each turn."""
SURE_LEAD = 3
TURNS_TO_GAIN = 8


class Outlook(Mind):
    def __init__(
        self, europe: Europe, decision: Decision, rng: Random, temper: Temper, weights: Weights
    ) -> None:
        super().__init__(europe, decision, rng, temper)
        self.weights = weights
        self.values = europe.values
        self.state = europe.state
        expected = max(FEWEST_TURNS_LEFT, round(weights["war_turn"]) - self.turn)
        self.turns_left = min(expected, self.values.calendar.turns - self.turn)
        """The turns that it expects after this one."""

    def supposing(self, **changes: object) -> "Outlook":
        europe = self.europe.game.survey(replace(self.state, **changes))
        return Outlook(europe, self.decision, self.rng, self.temper, self.weights)

    @cached_property
    def stakes(self) -> dict[str, float]:
        """What a point to each alliance is worth to this one."""
        scores = victory.scores(self.europe)
        growth = {"axis": AXIS_GROWTH * self.turns_left}
        rivals = [side for side in victory.contenders(self.europe) if side != self.side]
        chief = max(rivals, key=lambda side: scores[side] + growth.get(side, 0))
        stakes = dict.fromkeys(scores, 0.0) | dict.fromkeys(rivals, -self.weights["other_rival"])
        return stakes | {chief: -self.weights["chief_rival"], self.side: 1}

    @cached_property
    def tile_price(self) -> float:
        """Money matters less as the purse nears the most that may be saved."""
        room = 1 - self.nation.tiles / max(1, self.values.tiles.savings)
        return self.weights["tile"] * max(0.05, room)

    @cached_property
    def garrison_point(self) -> float:
        """What one more point of the garrison's margin is likely to add to Russia's score."""
        beyond = abs(balance.garrison_margin(self.europe)) - self.values.victory.garrison_margin
        return self.weights["garrison"] * 0.8 ** max(0, beyond + 1)


def standing(europe: Europe, side: str, weights: Weights) -> float:
    """How good a position is for an alliance: its points, its rival's, and who is ahead."""
    scores, result = victory.scores(europe), europe.state.result
    rival = max(scores[each] for each in victory.contenders(europe) if each != side)
    if result is None:
        turns_left = europe.values.calendar.turns - europe.state.round
        points = scores[side] + weights["promise"] * min(1, turns_left / TURNS_TO_GAIN)
        ahead = tanh((points - rival) / SURE_LEAD)
    else:
        points, ahead = scores[side], 1 if result.winner == side else -1
    return points - weights["chief_rival"] * rival + weights["winning"] * ahead
