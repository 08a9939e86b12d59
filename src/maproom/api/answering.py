"""Turning what a person types into the answer that a decision takes."""

from collections.abc import Iterable, Mapping
from contextlib import suppress

from msgspec.structs import replace

from maproom.api.names import Units, find, tally
from maproom.engine.decisions import (
    Agree,
    AnyAnswer,
    Card,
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
from maproom.engine.names import plain
from maproom.engine.scene import ZoneInfo

Typed = Units | bool | Iterable[str] | None

REPLIES = {"accept": ("accept", "yes"), "decline": ("decline", "no")}


def answer_to(decision: Decision, typed: Typed, zones: Mapping[str, ZoneInfo]) -> AnyAnswer:
    """None is the usual answer: the one on the browser's red button."""
    form, buttons = decision.form, decision.buttons
    if typed is None:
        return _usual(decision)
    for button in buttons:
        if isinstance(typed, str) and plain(typed) in map(plain, (button.id, button.label)):
            return Pick(button.id)
    if isinstance(form, Choose | Move):
        if not isinstance(typed, str) or not decision.picks:
            how = "move() or place()" if isinstance(form, Move) else "the name of one choice"
            raise MalformedError(f"{decision.title!r} is answered by {how}.")
        return Pick(find("choice", typed, _labels(decision.picks)))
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
    if isinstance(decision.form, Choose) and decision.form.usual:
        return Pick(decision.form.usual)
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
            names = {zone: [zones[zone].name] for zone in offered}
            return Select(tuple(find("zone on offer called", z, names) for z in _names(typed)))
        case Cards(cards), Iterable():
            return _cards(typed, cards)
    wanted = {Agree: "True or False", Counts: "counts, as in '3 infantry'"}.get(type(form), "names")
    raise MalformedError(f"That decision is answered by {wanted}, not by {typed!r}.")


def _names(typed: Iterable[str]) -> Iterable[str]:
    return filter(str.strip, typed.split(",")) if isinstance(typed, str) else typed


def _cards(typed: Iterable[str], cards: tuple[Card, ...]) -> Select:
    """Of cards that are just alike, each mention takes the next."""
    ids: list[str] = []
    for name in _names(typed):
        left = {replace(card, id=""): card for card in reversed(cards) if card.id not in ids}
        names = {card.id: [card.title, f"{card.suit} {card.title}"] for card in left.values()}
        ids.append(name if any(name == card.id for card in cards) else find("card", name, names))
    return Select(tuple(ids))


def _labels(options: Iterable[Option]) -> dict[str, list[str]]:
    return {option.id: [option.label] for option in options}
