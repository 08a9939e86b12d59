"""An answer of any size, spelt out in small steps.

A step is offered only if a legal answer lies beyond it, and every legal answer can be spelt.
"""

from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

from maproom.api.learning.completing import Completer
from maproom.engine.answers import counts_fault
from maproom.engine.decisions import (
    Action,
    Agree,
    AnyAnswer,
    Cards,
    Choose,
    Counts,
    Decision,
    Go,
    Item,
    Move,
    Pick,
    Reply,
    Select,
    Share,
    Tally,
    Zones,
)
from maproom.engine.view import View

KINDS = ("decision", "option", "item", "card", "origin", "zone", "all", "done", "back")


class Stroke(NamedTuple):
    kind: str
    id: str = ""
    most: int = 1


ALL, DONE, BACK = Stroke("all"), Stroke("done"), Stroke("back")


class Speller:
    """For one seat at one position."""

    def __init__(self, view: View[Any]) -> None:
        self._view = view
        every = (*view.offers, *view.required, *view.optional())
        self._decisions = {each.id: each for each in every}
        self._origins: dict[str, list[str]] = {}
        self._begin()

    def _begin(self) -> None:
        self.decision: Decision | None = None
        self.origin = ""
        self.counts: Tally = {}
        if len(self._decisions) == 1:
            self._open(*self._decisions)

    def _open(self, decision: str) -> None:
        self.decision = self._decisions[decision]
        if isinstance(self.decision.form, Counts):
            self._completer = Completer(self.decision.form)

    @cached_property
    def strokes(self) -> list[Stroke]:
        """`BACK` is offered only where pieces in hand can go nowhere together."""
        if self.decision is None:
            able = (id for id, each in self._decisions.items() if self._has_answer(each))
            return [Stroke("decision", id) for id in able]
        buttons = () if self.origin or self.counts else self.decision.buttons
        return [*self._of_form(self.decision), *(Stroke("option", b.id) for b in buttons)] or [BACK]

    def take(self, stroke: Stroke) -> Action | None:
        """The action, once it is whole."""
        self.__dict__.pop("strokes", None)
        decision = self.decision
        if decision is None:
            self._open(stroke.id)
        elif stroke == BACK:
            self._begin()
        elif (answer := self._add(decision, stroke)) is not None:
            return Action(decision.seat, decision.id, answer)
        return None

    def _add(self, decision: Decision, stroke: Stroke) -> AnyAnswer | None:
        match decision.form, stroke.kind:
            case Agree(), "option":
                return Reply(stroke.id == "accept")
            case _, "option":
                return Pick(stroke.id)
            case Counts(suggested=suggested), "all":
                return Share(suggested)
            case Counts(), "done":
                return Share(self.counts)
            case _, "done":
                return Select(tuple(self.counts))
            case Move(), "origin":
                self.origin = stroke.id
            case Move(sources), "all":
                self.counts = _whole(sources[self.origin])
            case Move(), "zone":
                route = self._view.routes(decision.id, self.origin, self.counts)[stroke.id]
                return Go(self.origin, stroke.id, route.pieces)
            case _:
                self.counts[stroke.id] = self.counts.get(stroke.id, 0) + 1
        return None

    def _of_form(self, decision: Decision) -> Iterator[Stroke]:
        match decision.form:
            case Agree():
                yield from (Stroke("option", id) for id in ("accept", "decline"))
            case Choose(options):
                yield from (Stroke("option", option.id) for option in options)
            case Counts(items) as form:
                able = self._completer.next_items(self.counts)
                yield from (Stroke("item", i.id, i.most) for i in items if i.id in able)
                yield from () if counts_fault(form, self.counts) else (DONE,)
                yield from () if self.counts else (ALL,)
            case Zones(zones, least, most):
                yield from self._picks("zone", zones, least, most)
            case Cards(cards, least, most):
                yield from self._picks("card", tuple(card.id for card in cards), least, most)
            case Move() as form if not self.origin:
                yield from (Stroke("origin", origin) for origin in self._able(decision.id, form))
            case Move(sources):
                left = [i for i in sources[self.origin] if self.counts.get(i.id, 0) < i.most]
                yield from (Stroke("item", item.id, item.most) for item in left)
                yield from (ALL,) if left else ()
                if self.counts:
                    routes = self._view.routes(decision.id, self.origin, self.counts)
                    yield from (Stroke("zone", zone) for zone in routes)

    def _picks(self, kind: str, ids: tuple[str, ...], least: int, most: int) -> Iterator[Stroke]:
        if len(self.counts) < most:
            yield from (Stroke(kind, id) for id in ids if id not in self.counts)
        if len(self.counts) >= least:
            yield DONE

    def _has_answer(self, decision: Decision) -> bool:
        match decision.form:
            case Choose(options) if not decision.buttons:
                return bool(options)
            case Move() as form if not decision.buttons:
                return bool(self._able(decision.id, form))
        return True

    def _able(self, decision: str, form: Move) -> list[str]:
        """The origins from which something can go somewhere."""
        if decision not in self._origins:
            self._origins[decision] = [
                origin
                for origin, items in form.sources.items()
                if any(
                    self._view.routes(decision, origin, pieces)
                    for pieces in (*({item.id: 1} for item in items), _whole(items))
                    if pieces
                )
            ]
        return self._origins[decision]


def _whole(items: tuple[Item, ...]) -> Tally:
    return {item.id: item.most for item in items}
