"""The `quick` bot for Global War. habits.py says how to teach it a new rule."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from random import Random

from maproom.bots.quick.global_war.annexing import annex
from maproom.bots.quick.global_war.habits import all_habits, filed_under
from maproom.bots.quick.global_war.mind import Mind
from maproom.bots.quick.global_war.placing import place
from maproom.bots.quick.global_war.railing import entrain, lift
from maproom.bots.zone_war.agenda import Agenda, Moves
from maproom.bots.zone_war.attacking import attack
from maproom.bots.zone_war.posts import posts_of
from maproom.bots.zone_war.regrouping import regroup
from maproom.engine.decisions import Action, Agree, AnyAnswer, Decision, Go, Reply
from maproom.engine.view import View
from maproom.games.global_war.game import GlobalWar
from maproom.games.global_war.movement.legs import is_combat_move
from maproom.games.global_war.phase_step import PhaseStep
from maproom.games.global_war.state import Position

MOST_OF_ONE_ORDER = 12
"""In one phase, so that a habit that never says no cannot hold up the game."""


class QuickBot:
    """It plans a phase when it comes to it, from the board alone, so it can start anywhere."""

    def __init__(self, mind: Mind) -> None:
        self.mind, self._habits = mind, mind.habits
        self._agenda = Agenda()

    def act(self, view: View[Position]) -> Action:
        mind, state = self.mind, view.state
        mind.look(view)
        decision = (view.offers or view.required)[0]
        if isinstance(decision.form, Agree):
            mind.forget()
            judge = filed_under(self._habits.offers, decision.form.topic)
            return Action(decision.seat, decision.id, Reply(bool(judge and judge(mind, decision))))
        if isinstance(state.steps[-1], PhaseStep):
            phase = state.date, state.active, state.phase, repr(state.steps[-1])
            if found := self._agenda.next(phase, self._play_phase):
                return Action(decision.seat, *found)
        return Action(decision.seat, decision.id, self.answer(decision))

    def _play_phase(self) -> Moves:
        mind = self.mind
        mind.forget()
        yield from self._orders(last=False)
        for answer in self._ordinary_business():
            yield mind.decision.id, answer
        yield from self._orders(last=True)

    def _ordinary_business(self) -> Iterator[Go]:
        """Each move is worked out on the board as the one before has left it."""
        mind, war = self.mind, self.mind.war
        if mind.decision.id == "place":
            yield from self._place()
        elif mind.decision.id == "move":
            for nation in dict.fromkeys(map(war.relations.head, war.movers)):
                for habit in mind.habits.moves:
                    yield from habit(mind, nation)
                if is_combat_move(war):
                    yield from annex(mind, nation)
                    yield from self._attack(nation)
                else:
                    yield from self._regroup(nation)

    def _orders(self, last: bool) -> Moves:
        mind = self.mind
        habits = self._habits.orders.get((mind.war.state.phase, last))
        given: Counter[str] = Counter()
        while habits:
            for decision in mind.view.optional():
                habit = filed_under(habits, decision.id)
                if habit is None or given[decision.id] >= MOST_OF_ONE_ORDER:
                    continue
                if (answer := habit(mind, decision)) is None:
                    given[decision.id] = MOST_OF_ONE_ORDER
                    continue
                given[decision.id] += 1
                yield decision.id, answer
                break
            else:
                break
        if any(count < MOST_OF_ONE_ORDER for count in given.values()):
            mind.forget()

    def answer(self, decision: Decision) -> AnyAnswer:
        habit = filed_under(self._habits.answers, decision.id)
        answer = habit(self.mind, decision) if habit else None
        return self.mind.plain_answer(decision) if answer is None else answer

    # The parts of a turn that `strong` does its own way

    def _attack(self, nation: str) -> Iterator[Go]:
        return attack(self.mind, nation)

    def _regroup(self, nation: str) -> Iterator[Go]:
        mind = self.mind
        posts = posts_of(mind.outlook(nation))
        yield from lift(mind, nation, posts)
        yield from regroup(mind, nation, posts, partial(entrain, mind, nation))

    def _place(self) -> Iterator[Go]:
        return place(self.mind)


def make_bot(game: GlobalWar, rng: Random) -> QuickBot:
    return QuickBot(Mind(game, rng, all_habits()))
