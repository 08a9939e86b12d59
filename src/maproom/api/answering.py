"""Turning what a person types into the answer that a decision takes."""

from collections.abc import Iterable, Mapping
from contextlib import suppress

from maproom.api.names import Units, find, tally
from maproom.engine.decisions import (
    Agree,
    AnyAnswer,
    Cards,
    Choose,
    Counts,
    Decision,
    Move,
    Option,
    Pick,
    Reply,
    Select,
    Share,
    Zones,
)
from maproom.engine.errors import MalformedError, UnknownNameError
from maproom.engine.scene import ZoneInfo

Typed = Units | bool | Iterable[str] | None

REPLIES = {"accept": ("accept", "yes"), "decline": ("decline", "no")}


def answer_to(decision: Decision, typed: Typed, zones: Mapping[str, ZoneInfo]) -> AnyAnswer:
    """None is the usual answer: the suggested counts, or the first button."""
    form, buttons = decision.form, decision.buttons
    if typed is None:
        return _usual(decision)
    if isinstance(form, Choose | Move):
        options = (*form.options, *buttons) if isinstance(form, Choose) else buttons
        if not isinstance(typed, str) or not options:
            how = "move() or place()" if isinstance(form, Move) else "the name of one choice"
            raise MalformedError(f"{decision.title!r} is answered by {how}.")
        return Pick(find("choice", typed, _labels(options)))
    try:
        return _filled(form, typed, zones)
    except UnknownNameError:
        with suppress(UnknownNameError):
            if isinstance(typed, str):
                return Pick(find("button", typed, _labels(buttons)))
        raise


def _usual(decision: Decision) -> AnyAnswer:
    if isinstance(decision.form, Counts):
        return Share(decision.form.suggested)
    if decision.buttons:
        return Pick(decision.buttons[0].id)
    raise MalformedError(f"{decision.title!r} has no usual answer. Give one.")


def _filled(
    form: Counts | Zones | Cards | Agree, typed: Typed, zones: Mapping[str, ZoneInfo]
) -> AnyAnswer:
    match form, typed:
        case Agree(), bool(accept):
            return Reply(accept)
        case Agree(), str(word):
            return Reply(find("reply", word, REPLIES) == "accept")
        case Counts(items), str() | Mapping():
            return Share(tally(typed, items, "item on offer called"))
        case Zones(offered), Iterable():
            return _selected("zone on offer called", typed, {z: [zones[z].name] for z in offered})
        case Cards(cards), Iterable():
            return _selected("card", typed, {card.id: [card.title] for card in cards})
    wanted = {Agree: "True or False", Counts: "counts, as in '3 infantry'"}.get(type(form), "names")
    raise MalformedError(f"That decision is answered by {wanted}, not by {typed!r}.")


def _selected(what: str, typed: Iterable[str], names: dict[str, list[str]]) -> Select:
    """Cards with one title are alike, so each mention takes the next."""
    ids: list[str] = []
    for name in filter(None, typed.split(",")) if isinstance(typed, str) else typed:
        left = {id: own for id, own in names.items() if id not in ids}
        firsts = {own[0]: id for id, own in reversed(left.items())}
        distinct = {id: left[id] for id in firsts.values()}
        ids.append(name if name in names else find(what, name, distinct))
    return Select(tuple(ids))


def _labels(options: Iterable[Option]) -> dict[str, list[str]]:
    return {option.id: [option.label] for option in options}
