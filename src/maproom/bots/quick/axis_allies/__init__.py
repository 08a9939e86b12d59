"""The `quick` bot for Axis & Allies. It knows no map: all its aims come from the tables."""

from collections.abc import Iterator
from functools import partial
from random import Random

from maproom.bots.quick.axis_allies import atomic
from maproom.bots.quick.axis_allies.battles import ANSWERS
from maproom.bots.quick.axis_allies.buying import Basket
from maproom.bots.quick.axis_allies.mind import Mind
from maproom.bots.quick.axis_allies.placing import place
from maproom.bots.quick.axis_allies.politics import declaration, recruit_neutrals
from maproom.bots.zone_war.agenda import Agenda, Moves
from maproom.bots.zone_war.attacking import attack
from maproom.bots.zone_war.posts import posts_of
from maproom.bots.zone_war.regrouping import regroup
from maproom.engine.decisions import Action, Agree, AnyAnswer, Counts, Decision, Go, Reply, Share
from maproom.engine.view import View
from maproom.games.axis_allies.economy.purchase import Purchase
from maproom.games.axis_allies.game import AxisAllies
from maproom.games.axis_allies.state import COMBAT_MOVE, Position


class QuickBot:
    def __init__(self, game: AxisAllies, rng: Random) -> None:
        self.mind = Mind(game, rng)
        self._agenda = Agenda()

    def act(self, view: View[Position]) -> Action:
        mind, state = self.mind, view.state
        mind.look(view)
        decision = (view.offers or view.required)[0]
        if isinstance(decision.form, Agree):
            welcome = decision.form.sender not in mind.rivals_of(decision.seat)
            return Action(decision.seat, decision.id, Reply(welcome))
        if decision.id in ("move", "place"):
            phase = state.round, state.cursor, repr(state.steps[-1])
            if found := self._agenda.next(phase, partial(self._play_phase, decision)):
                return Action(decision.seat, *found)
        return Action(decision.seat, decision.id, self._answer(decision))

    def _play_phase(self, decision: Decision) -> Moves:
        mind, nation = self.mind, decision.seat
        if decision.id == "place":
            yield from (("place", go) for go in self._place(nation))
        elif mind.state.phase == COMBAT_MOVE:
            while not mind.state.tracks and (war := declaration(mind, nation)):
                yield "declare", war
            yield from atomic.strike(mind, nation)
            yield from (("move", go) for go in self._attack(nation))
        else:
            yield from (("move", go) for go in recruit_neutrals(mind, nation))
            yield from (("move", go) for go in atomic.fetch_bombers(mind, nation))
            yield from (("move", go) for go in self._regroup(nation))

    def _answer(self, decision: Decision) -> AnyAnswer:
        mind, step = self.mind, self.mind.state.steps[-1]
        if isinstance(step, Purchase) and isinstance(decision.form, Counts):
            basket = Basket(decision.form, mind.outlook(step.nation), step.nation, mind.rng)
            if basket.begin(atomic.wishes(mind, step.nation, decision.form)):
                self._buy(step.nation, basket)
            return Share(basket.counts)
        if decision.id in ANSWERS:
            return ANSWERS[decision.id](mind, decision)
        return mind.plain_answer(decision)

    # The four parts of a turn that `strong` does its own way

    def _buy(self, nation: str, basket: Basket) -> None:
        basket.fill()

    def _attack(self, nation: str) -> Iterator[Go]:
        return attack(self.mind, nation)

    def _regroup(self, nation: str) -> Iterator[Go]:
        return regroup(self.mind, nation, posts_of(self.mind.outlook(nation)))

    def _place(self, nation: str) -> Iterator[Go]:
        return place(self.mind, nation)


def make_bot(game: AxisAllies, rng: Random) -> QuickBot:
    return QuickBot(game, rng)
