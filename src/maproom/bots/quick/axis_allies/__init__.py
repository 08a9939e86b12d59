"""The `quick` bot for Axis & Allies. It knows no map: all its aims come from the tables."""

from collections.abc import Iterator
from random import Random

from maproom.bots.quick.axis_allies import atomic
from maproom.bots.quick.axis_allies.battles import ANSWERS
from maproom.bots.quick.axis_allies.buying import Basket
from maproom.bots.quick.axis_allies.mind import Mind
from maproom.bots.quick.axis_allies.placing import place
from maproom.bots.quick.axis_allies.politics import declaration, recruit_neutrals
from maproom.bots.zone_war.attacking import attack
from maproom.bots.zone_war.posts import posts_of
from maproom.bots.zone_war.regrouping import regroup
from maproom.engine.decisions import Action, Agree, AnyAnswer, Counts, Decision, Reply, Share
from maproom.engine.view import View
from maproom.games.axis_allies.economy.purchase import Purchase
from maproom.games.axis_allies.game import AxisAllies
from maproom.games.axis_allies.state import COMBAT_MOVE, Position


class QuickBot:
    """It plans a phase when it comes to it, from the board alone, so it can start anywhere."""

    def __init__(self, game: AxisAllies, rng: Random) -> None:
        self.mind = Mind(game, rng)
        self._phase: object = None
        self._agenda: Iterator[tuple[str, AnyAnswer]] = iter(())

    def act(self, view: View[Position]) -> Action:
        mind, state = self.mind, view.state
        mind.look(view)
        decision = (view.offers or view.required)[0]
        if isinstance(decision.form, Agree):
            welcome = decision.form.sender not in mind.rivals_of(decision.seat)
            return Action(decision.seat, decision.id, Reply(welcome))
        if decision.id in ("move", "place"):
            if (phase := (state.round, state.cursor, repr(state.steps[-1]))) != self._phase:
                self._phase, self._agenda = phase, self._play_phase(decision)
            if found := next(self._agenda, None):
                return Action(decision.seat, *found)
            self._phase = None
        return Action(decision.seat, decision.id, self._answer(decision))

    def _play_phase(self, decision: Decision) -> Iterator[tuple[str, AnyAnswer]]:
        mind, nation = self.mind, decision.seat
        if decision.id == "place":
            yield from (("place", go) for go in place(mind, nation))
        elif mind.state.phase == COMBAT_MOVE:
            while not mind.state.tracks and (war := declaration(mind, nation)):
                yield "declare", war
            yield from atomic.strike(mind, nation)
            yield from (("move", go) for go in attack(mind, nation))
        else:
            yield from (("move", go) for go in recruit_neutrals(mind, nation))
            yield from (("move", go) for go in atomic.fetch_bombers(mind, nation))
            posts = posts_of(mind.outlook(nation))
            yield from (("move", go) for go in regroup(mind, nation, posts))

    def _answer(self, decision: Decision) -> AnyAnswer:
        mind, step = self.mind, self.mind.state.steps[-1]
        if isinstance(step, Purchase) and isinstance(decision.form, Counts):
            outlook = mind.outlook(step.nation)
            basket = Basket(decision.form, outlook, step.nation, mind.rng)
            return Share(basket.fill(atomic.wishes(mind, step.nation, decision.form)))
        if decision.id in ANSWERS:
            return ANSWERS[decision.id](mind, decision)
        return mind.plain_answer(decision)


def make_bot(game: AxisAllies, rng: Random) -> QuickBot:
    return QuickBot(game, rng)
