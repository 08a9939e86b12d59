"""Whether an answer fits its decision's form. What the form cannot say, the rules check."""

from collections.abc import Collection, Iterable

from maproom.engine.decisions import (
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
from maproom.engine.errors import RefusedError


def check_answer(decision: Decision, answer: AnyAnswer) -> None:
    fault = _fault(decision, answer)
    if fault:
        raise RefusedError(fault, decision.rule)


def _fault(decision: Decision, answer: AnyAnswer) -> str | None:
    match decision.form, answer:
        case _, Pick(option):
            found = any(option == each.id for each in decision.picks)
            return None if found else f"{option!r} is not one of the choices."
        case Counts() as form, Share(counts):
            return counts_fault(form, counts)
        case Move() as form, Go(origin, _, pieces):
            return pieces_fault(form, origin, pieces)
        case Zones(zones, least, most), Select(ids):
            return _selection_fault(ids, zones, least, most)
        case Cards(cards, least, most), Select(ids):
            return _selection_fault(ids, [card.id for card in cards], least, most)
        case Agree(), Reply():
            return None
    return f"That is not the kind of answer that {decision.title!r} takes."


def counts_fault(form: Counts, counts: Tally) -> str | None:
    fault = _items_fault(form.items, counts)
    if fault:
        return fault
    for limit in form.limits:
        used = limit.used(counts)
        if used > limit.most:
            return f"{limit.label}: that comes to {used}, and the most is {limit.most}."
        if used < limit.least:
            return f"{limit.label}: that comes to {used}, and {limit.least} is needed."
    return None


def pieces_fault(form: Move, origin: str, pieces: Tally) -> str | None:
    if origin not in form.sources:
        return "You have nothing there that can move now."
    if not any(pieces.values()):
        return "Choose at least one piece to move."
    return _items_fault(form.sources[origin], pieces)


def _items_fault(items: Iterable[Item], counts: Tally) -> str | None:
    by_id = {item.id: item for item in items}
    for item_id, count in counts.items():
        item = by_id.get(item_id)
        if item is None:
            return f"{item_id!r} is not available here."
        if not 0 <= count <= item.most:
            return f"{item.label}: take from 0 to {item.most}, not {count}."
    return None


def _selection_fault(
    ids: tuple[str, ...], offered: Collection[str], least: int, most: int
) -> str | None:
    for chosen in ids:
        if chosen not in offered:
            return f"{chosen!r} is not one of the choices."
    if len(set(ids)) < len(ids):
        return "The same one is picked twice."
    if not least <= len(ids) <= most:
        wanted = str(least) if least == most else f"from {least} to {most}"
        return f"Pick {wanted}, not {len(ids)}."
    return None


def only_answer(decision: Decision) -> AnyAnswer | None:
    """The answer to a decision that has just one."""
    buttons = decision.buttons
    match decision.form:
        case Choose(options) if len(options + buttons) == 1:
            return Pick((options + buttons)[0].id)
        case Move(sources) if not sources and len(buttons) == 1:
            return Pick(buttons[0].id)
        case Counts() as form if not buttons and is_forced(form):
            return Share(form.suggested)
        case Zones(zones, least) if not buttons and least == len(zones):
            return Select(zones)
        case Cards(cards, least) if not buttons and least == len(cards):
            return Select(tuple(card.id for card in cards))
    return None


def is_forced(form: Counts) -> bool:
    """Whether the limits leave each count a single value."""
    most = {item.id: item.most for item in form.items}
    if any(weight < 0 for limit in form.limits for weight in limit.weights.values()):
        return not any(most.values())
    for item_id, item_most in most.items():
        low, high = 0, item_most
        for limit in form.limits:
            weight = limit.weights.get(item_id, 0)
            if weight:
                from_others = limit.used(most) - weight * item_most
                low = max(low, -((from_others - limit.least) // weight))
                high = min(high, limit.most // weight)
        if low < high:
            return False
    return True
