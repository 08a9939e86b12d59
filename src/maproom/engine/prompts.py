"""How a rule asks a question: a decision, with the code that carries its answer out."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace

from maproom.engine.answers import check_answer
from maproom.engine.decisions import (
    Agree,
    AnyAnswer,
    AnyForm,
    Cards,
    Cautions,
    Choose,
    Counts,
    Decision,
    Go,
    Move,
    Option,
    Pick,
    Route,
    Routine,
    Tally,
    Zones,
)

Router = Callable[[str, Tally], dict[str, Route]]
"""Given an origin and pieces there, every zone that some of those pieces can reach."""
Check = Callable[[], Cautions]
"""What pressing a button would waste."""


@dataclass(slots=True)
class Prompt:
    decision: Decision
    handle: Callable[[Any], object]
    router: Router | None = None
    always_ask: bool = False
    on_button: dict[str, Callable[[], object]] = field(default_factory=dict)
    checks: dict[str, tuple[Check, ...]] = field(default_factory=dict)

    def button(self, option: Option, then: Callable[[], object], *checks: Check) -> "Prompt":
        """Add another way to answer. The first button is the usual one.

        Its `checks` run only when the decision is shown to a person, so they cost bots nothing.
        """
        self.decision = replace(self.decision, buttons=(*self.decision.buttons, option))
        self.on_button[option.id] = then
        self.checks[option.id] = checks
        return self

    def with_warnings(self) -> Decision:
        def warned(button: Option) -> Option:
            found = (each for check in self.checks[button.id] for each in check())
            return replace(button, confirm=(*button.confirm, *found))

        return replace(self.decision, buttons=tuple(map(warned, self.decision.buttons)))

    def routine(self, routine: Routine) -> "Prompt":
        """Let a standing order answer. Its kind must be among the game's `routines`."""
        self.decision = replace(self.decision, routine=routine)
        return self

    def carry_out(self, answer: AnyAnswer) -> None:
        check_answer(self.decision, answer)
        if isinstance(answer, Pick) and answer.option in self.on_button:
            self.on_button[answer.option]()
        else:
            self.handle(answer)


@dataclass(slots=True)
class Ask:
    """The head of a question. Each method gives it a form and says what the answer does."""

    seat: str
    id: str
    title: str
    rule: str
    hint: str = ""
    zone: str = ""
    always_ask: bool = False
    """Ask even if there is one answer, because skipping the question would betray a secret."""

    def choose(
        self, options: Iterable[Option], then: Callable[[str], object], usual: str = ""
    ) -> Prompt:
        return self._prompt(Choose(tuple(options), usual), lambda answer: then(answer.option))

    def counts(self, form: Counts, then: Callable[[Tally], object]) -> Prompt:
        return self._prompt(form, lambda answer: then(_tidy(answer.counts)))

    def move(self, form: Move, router: Router, then: Callable[[Go], object]) -> Prompt:
        """`then` must refuse, with the reason, any move that `router` would not offer."""
        prompt = self._prompt(form, lambda go: then(replace(go, pieces=_tidy(go.pieces))))
        prompt.router = lambda origin, pieces: router(origin, _tidy(pieces))
        return prompt

    def zones(self, form: Zones, then: Callable[[tuple[str, ...]], object]) -> Prompt:
        return self._prompt(form, lambda answer: then(answer.ids))

    def cards(self, form: Cards, then: Callable[[tuple[str, ...]], object]) -> Prompt:
        return self._prompt(form, lambda answer: then(answer.ids))

    def agree(self, form: Agree, then: Callable[[bool], object]) -> Prompt:
        return self._prompt(form, lambda answer: then(answer.accept))

    def _prompt(self, form: AnyForm, handle: Callable[[Any], object]) -> Prompt:
        decision = Decision(self.id, self.seat, self.title, form, self.rule, self.hint, self.zone)
        return Prompt(decision, handle, always_ask=self.always_ask)


def _tidy(counts: Tally) -> Tally:
    """Drop zeros and fix the order, so that one answer has one outcome however it is written."""
    return {item: counts[item] for item in sorted(counts) if counts[item]}
