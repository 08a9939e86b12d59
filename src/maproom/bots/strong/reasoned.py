"""Answers that carry their reason, for a hint to show."""

from abc import ABC, abstractmethod
from typing import Generic, NamedTuple

from maproom.engine.decisions import Action, AnyAnswer
from maproom.engine.state import S
from maproom.engine.view import View


class Reasoned(NamedTuple):
    answer: AnyAnswer
    why: str = ""
    decision: str = ""
    """The optional decision that it answers, if it is not the one that play waits for."""


class Reasoner(ABC, Generic[S]):
    _why = ""

    @abstractmethod
    def decide(self, view: View[S]) -> Reasoned: ...

    def act(self, view: View[S]) -> Action:
        answer, self._why, decision = self.decide(view)
        required = view.required[0]
        return Action(required.seat, decision or required.id, answer)

    def explain(self, view: View[S], action: Action) -> str:
        return self._why
