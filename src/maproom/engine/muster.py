"""Moving by target: who can reach a zone, and the moves that send a choice of them there."""

from collections import Counter
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from maproom.engine.decisions import Action, Cautions, Go, Item, Move, Route, Tally
from maproom.engine.table import Table


class Muster(Struct, frozen=True):
    """Moves that are legal in this order. Pieces that cannot go with the rest are left out."""

    actions: tuple[Action, ...]
    confirm: Cautions


def approaches(table: Table[Any], seat: str, decision: str, to: str) -> dict[str, Route]:
    """The way from each source, nearest first, with the most of each kind that could take it."""
    found: dict[str, Route] = {}
    for origin, items in _sources(table, seat, decision).items():
        everything = {item.id: item.most for item in items}
        if origin == to or not (route := table.routes(seat, decision, origin, everything).get(to)):
            continue
        most = Counter(route.pieces)
        # Kinds may crowd each other out, as they do on a transport.
        for item, count in everything.items():
            if most[item] < count and (
                alone := table.routes(seat, decision, origin, {item: count}).get(to)
            ):
                most |= Counter(alone.pieces)
        found[origin] = replace(route, pieces=dict(most))
    return dict(sorted(found.items(), key=lambda each: len(each[1].path)))


def rehearse(
    table: Table[Any], seat: str, decision: str, to: str, wanted: dict[str, Tally]
) -> Muster:
    """Plays the moves on `table`, which must be a copy: each may use up what the next needs."""
    actions: list[Action] = []
    confirm: Cautions = ()
    for origin, pieces in wanted.items():
        items = _sources(table, seat, decision).get(origin, ())
        at_hand = Counter(pieces) & Counter({item.id: item.most for item in items})
        if at_hand and (route := table.routes(seat, decision, origin, at_hand).get(to)):
            actions.append(Action(seat, decision, Go(origin, to, route.pieces)))
            confirm += route.confirm
            table.apply(actions[-1])
    return Muster(tuple(actions), tuple(dict.fromkeys(confirm)))


def _sources(table: Table[Any], seat: str, decision: str) -> dict[str, tuple[Item, ...]]:
    """There are none once the decision is no longer open."""
    for decisions in table.waiting, table.optional(seat):
        for each in decisions:
            if (each.seat, each.id) == (seat, decision) and isinstance(each.form, Move):
                return each.form.sources
    return {}
