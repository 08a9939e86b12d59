"""An action in words and on the map, whatever the game."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from maproom.engine.decisions import (
    Action,
    Cards,
    Cautions,
    Counts,
    Decision,
    Go,
    Item,
    Move,
    Option,
    Pick,
    Reply,
    Select,
    Share,
    Tally,
)
from maproom.engine.scene import Line, ZoneInfo
from maproom.engine.view import View
from maproom.engine.wording import capitalised, listed

WORDS_OF_A_NOTE = 4
"""A shorter detail is a price or a place, and says nothing of why."""
AS_SUGGESTED = "The usual choice is as good as any"


class Deed(NamedTuple):
    action: Action
    text: str
    zones: tuple[str, ...] = ()
    line: Line | None = None
    cautions: Cautions = ()
    note: str = ""
    """What the decision itself says of this answer."""
    reason: str = ""
    """The bot's own."""
    is_order: bool = False
    """It answers an optional decision, and is no move."""

    @property
    def attacks(self) -> bool:
        return self.line is not None and self.line.kind == "attack"

    @property
    def pieces(self) -> int:
        answer = self.action.answer
        return sum(answer.pieces.values()) if isinstance(answer, Go) else 0


def decision_of(view: View[Any], action: Action) -> Decision:
    required = view.with_warnings() if isinstance(action.answer, Pick) else view.required
    for decisions in required, view.optional():
        for decision in decisions:
            if decision.id == action.decision:
                return decision
    raise LookupError(f"{action} answers no open decision")


def deed_of(view: View[Any], action: Action, zones: Mapping[str, ZoneInfo]) -> Deed:
    decision = decision_of(view, action)
    match decision.form, action.answer:
        case Move() as form, Go() as go:
            return _move(view, action, form, go, zones)
        case _, Pick(option):
            deed = _pick(action, next(each for each in decision.picks if each.id == option))
        case Counts() as form, Share(counts):
            deed = _share(action, form, counts, zones)
        case Cards(cards), Select(ids):
            deed = Deed(action, capitalised(listed(c.title for c in cards if c.id in ids)))
        case _, Select(ids):
            deed = Deed(action, listed(zones[zone].name for zone in ids) if ids else "None", ids)
        case _, answer:
            return Deed(
                action, "Accept the offer" if answer == Reply(True) else "Decline the offer"
            )
    titled = decision.optional or _is_bare(decision, deed, zones)
    lead = decision.title if decision.title.endswith("?") else f"{decision.title}:"
    text = f"{lead} {deed.text}" if titled else deed.text
    places = (zone for zone in deed.zones or (decision.zone,) if zone in zones)
    return deed._replace(text=text, zones=tuple(dict.fromkeys(places)), is_order=decision.optional)


def _is_bare(decision: Decision, deed: Deed, zones: Mapping[str, ZoneInfo]) -> bool:
    """A zone's name, a card's, or pieces that make up a total do not say what becomes of them."""
    form = decision.form
    if isinstance(deed.action.answer, Select):
        return True
    if isinstance(form, Counts) and isinstance(deed.action.answer, Share):
        whole = any(0 < limit.least == limit.most for limit in form.limits[:1])
        return whole or not any(deed.action.answer.counts.values())
    named = deed.text.partition(" (")[0]
    return any(named == zones[zone].name for zone in deed.zones if zone in zones)


def _move(
    view: View[Any], action: Action, form: Move, go: Go, zones: Mapping[str, ZoneInfo]
) -> Deed:
    route = view.routes(action.decision, go.origin, go.pieces)[go.to]
    pieces, to = _counted(form.sources[go.origin], go.pieces), zones[go.to].name
    if go.origin not in zones or go.origin == go.to:
        text = f"{pieces} in {to}"
    else:
        text = f"{pieces} from {zones[go.origin].name} to {to}"
    path = tuple(zone for zone in route.path if zone in zones) or (go.to,)
    line = Line(path, "attack" if route.attack else "move")
    return Deed(action, text, (go.to,), line, route.confirm, route.note)


def _pick(action: Action, option: Option) -> Deed:
    zones = (option.zone,) if option.zone else ()
    if len(option.detail.split()) >= WORDS_OF_A_NOTE:
        return Deed(action, option.label, zones, cautions=option.confirm, note=option.detail)
    text = f"{option.label} ({option.detail})" if option.detail else option.label
    return Deed(action, text, zones, cautions=option.confirm)


def _share(action: Action, form: Counts, counts: Tally, zones: Mapping[str, ZoneInfo]) -> Deed:
    taken = [item for item in form.items if counts.get(item.id)]
    labels = [item.label for item in form.items]
    groups: dict[str, list[Item]] = {}
    for item in taken:
        if item.zone in zones and zones[item.zone].name == item.group:
            which = f" in {item.group}"
        else:
            which = f" ({item.group})" if item.group and labels.count(item.label) > 1 else ""
        groups.setdefault(which, []).append(item)
    ticked = all(item.most == 1 for item in form.items)
    text = "; ".join(
        (", ".join(item.label for item in items) if ticked else _counted(items, counts)) + which
        for which, items in groups.items()
    )
    budgets = (limit for limit in form.limits if limit.shown and limit.least < limit.most)
    usual = AS_SUGGESTED if counts == form.suggested else ""
    note = next((f"{b.label}: it uses {b.used(counts)} of {b.most}" for b in budgets), usual)
    places = tuple(item.zone for item in taken if item.zone)
    return Deed(action, text or "None", places, note=note)


def _counted(items: Iterable[Item], counts: Tally) -> str:
    """A thing with no picture, of which one can be had, is an order and needs no number."""
    return ", ".join(
        f"{counts[item.id]} \N{MULTIPLICATION SIGN} {item.label}"
        if item.icon or item.most > 1
        else item.label
        for item in items
        if counts.get(item.id)
    )
