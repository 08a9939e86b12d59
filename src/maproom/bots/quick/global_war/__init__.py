"""The `quick` bot for Global War. habits.py says how to teach it a new rule."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from maproom.bots.quick.global_war.habits import Habits, all_habits, filed_under
from maproom.bots.quick.global_war.mind import Mind
from maproom.bots.quick.global_war.turn import ordinary_business
from maproom.engine.decisions import (
    Action,
    Agree,
    AnyAnswer,
    Decision,
    Reply,
)
from maproom.engine.view import View
from maproom.games.global_war.game import GlobalWar
from maproom.games.global_war.phase_step import PhaseStep
from maproom.games.global_war.state import Position

MOST_OF_ONE_ORDER = 12
"""In one phase, so that a habit that never says no cannot hold up the game."""


class QuickBot:
    """It plans a phase when it comes to it, from the board alone, so it can start anywhere."""

    def __init__(self, game: GlobalWar, rng: Random, habits: Habits | None = None) -> None:
        self._habits = habits or all_habits()
        self.mind = Mind(game, rng, self._habits)
        self._phase: object = None
        self._agenda: Iterator[tuple[str, AnyAnswer]] = iter(())

    def act(self, view: View[Position]) -> Action:
        mind, state = self.mind, view.state
        mind.look(view)
        decision = (view.offers or view.required)[0]
        if isinstance(decision.form, Agree):
            mind.forget()
            judge = filed_under(self._habits.offers, decision.form.topic)
            return Action(decision.seat, decision.id, Reply(bool(judge and judge(mind, decision))))
        if not isinstance(state.steps[-1], PhaseStep):
            return Action(decision.seat, decision.id, self.answer(decision))
        phase = state.date, state.active, state.phase, repr(state.steps[-1])
        if phase != self._phase:
            mind.forget()
            self._phase, self._agenda = phase, self._play_phase()
        if found := next(self._agenda, None):
            return Action(decision.seat, *found)
        self._phase = None
        return Action(decision.seat, decision.id, self.answer(decision))

    def _play_phase(self) -> Iterator[tuple[str, AnyAnswer]]:
        mind = self.mind
        yield from self._orders(last=False)
        for answer in ordinary_business(mind):
            yield mind.decision.id, answer
        yield from self._orders(last=True)

    def _orders(self, last: bool) -> Iterator[tuple[str, AnyAnswer]]:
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


def make_bot(game: GlobalWar, rng: Random) -> QuickBot:
    return QuickBot(game, rng)
