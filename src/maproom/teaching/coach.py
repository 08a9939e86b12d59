"""What to tell a learner now.

The coach remembers nothing. It reads the seat's view and the actions that still stand, so an undo,
a reload or a move of the player's own needs no handling.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any

from msgspec import Struct

from maproom.engine.answers import counts_fault
from maproom.engine.decisions import (
    Action,
    AnyAnswer,
    Cards,
    Choose,
    Counts,
    Decision,
    Go,
    Move,
    Pick,
    Reply,
    Select,
    Share,
    Zones,
)
from maproom.engine.view import View
from maproom.teaching.lessons import Cue, Lesson

ASIDE = "This does not come up in every game."


class Coaching(Struct, frozen=True, omit_defaults=True):
    chapters: tuple[str, ...]
    text: str = ""
    chapter: str = ""
    """Empty for a question that the lesson does not cover."""
    action: Action | None = None
    """What the coach would do. None while others move."""
    welcome: str = ""
    """Given until the player has acted."""
    over: bool = False


def coach(lesson: Lesson, view: View[Any], past: Iterable[Action]) -> Coaching:
    """`past` is this seat's actions so far. It is not read once the first round is over."""
    farewell = Coaching(lesson.chapters, lesson.farewell, over=True)
    if view.state.round > 1 or view.state.result is not None:
        return farewell
    done = {deed for action in past for deed in _deeds(action)}
    if lesson.ends_with in done:
        return farewell
    welcome = "" if done else lesson.welcome
    required = view.with_warnings()
    if not required:
        return Coaching(lesson.chapters, welcome=welcome)
    decisions = {each.id: each for each in (*view.optional(), *required)}
    phase = view.scene().phase
    for cue in lesson.cues:
        decision = decisions.get(cue.decision)
        if decision is None or cue.phase not in ("", phase) or cue.unless in done:
            continue
        if cue.if_warned and not any(button.confirm for button in decision.buttons[:1]):
            continue
        if (answer := _proposal(cue, decision, view, done)) is not None:
            to = view.game.board().zones[answer.to].name if isinstance(answer, Go) else ""
            action = Action(decision.seat, decision.id, answer)
            return Coaching(lesson.chapters, cue.text.format(to=to), cue.chapter, action, welcome)
    decision = required[0]
    action = Action(decision.seat, decision.id, _plainest(decision, view))
    text = f"{ASIDE} {decision.hint or decision.title}"
    return Coaching(lesson.chapters, text, action=action, welcome=welcome)


def _deeds(action: Action) -> Iterator[str]:
    yield action.decision
    match action.answer:
        case Pick(option):
            yield f"{action.decision}:{option}"
        case Go(origin, to):
            yield f"{origin}>{to}"


def _proposal(
    cue: Cue, decision: Decision, view: View[Any], done: Collection[str]
) -> AnyAnswer | None:
    """The cue's answer, or None if it cannot be given here."""
    form = decision.form
    if cue.origin and isinstance(form, Move):
        if cue.origin in form.trays:
            return _move(view, decision.id, form, cue.origin, cue.to, anywhere=True)
        made = any(f"{cue.origin}>{to}" in done for to in cue.to)
        return None if made else _move(view, decision.id, form, cue.origin, cue.to)
    if cue.counts is not None and isinstance(form, Counts):
        return None if counts_fault(form, cue.counts) else Share(cue.counts)
    if cue.pick:
        choices = _choices(decision)
        fitting = (
            choices[words] for each in cue.pick for words in choices if re.match(each, words)
        )
        return next(fitting, None)
    return _plainest(decision, view)


def _choices(decision: Decision) -> Mapping[str, AnyAnswer]:
    """Each answer of one click, by the words that a cue may pick it by."""
    form = decision.form
    choices: dict[str, AnyAnswer] = {option.id: Pick(option.id) for option in decision.picks}
    for card in form.cards if isinstance(form, Cards) else ():
        choices[" ".join((card.suit, card.title, *card.lines))] = Select((card.id,))
    return choices


def _move(
    view: View[Any],
    decision: str,
    form: Move,
    origin: str,
    wanted: Iterable[str] = (),
    *,
    anywhere: bool = False,
) -> Go | None:
    stack = {item.id: item.most for item in form.sources.get(origin, ()) if not item.aside}
    routes = view.routes(decision, origin, stack) if stack else {}
    to = next((to for to in (*wanted, *(routes if anywhere else ())) if to in routes), None)
    return None if to is None else Go(origin, to, routes[to].pieces)


def _plainest(decision: Decision, view: View[Any]) -> AnyAnswer:
    match decision.form:
        case Counts(suggested=suggested):
            return Share(suggested)
        case Choose(options) if options:
            return Pick(options[0].id)
        case _ if decision.buttons:
            return Pick(decision.buttons[0].id)
        case Move() as form:
            moves = (_move(view, decision.id, form, each, anywhere=True) for each in form.sources)
            return next(move for move in moves if move)
        case Zones(zones, least):
            return Select(zones[:least])
        case Cards(cards, least):
            return Select(tuple(card.id for card in cards[::-1][:least]))
    return Reply(accept=False)
