"""How a file teaches the bot something.

Any module in this package that names `HABITS = Habits()` is found by itself. A habit is filed
under an id, and serves that id and every longer one: "declare" serves "declare:germany".
"""

from __future__ import annotations

import importlib
from collections.abc import Callable, Container, Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from maproom.engine.hooks import Hook

if TYPE_CHECKING:
    from maproom.bots.quick.global_war.mind import Mind
    from maproom.engine.decisions import AnyAnswer, Counts, Decision, Go
    from maproom.systems.zone_war.units import Unit

    Answerer = Callable[[Mind, Decision], AnyAnswer | None]
    Judge = Callable[[Mind, Decision], bool]
    Placer = Callable[[Mind, str, list[str]], str | None]

T = TypeVar("T")


class Wish(NamedTuple):
    """Something to buy before the army is, if money and room allow."""

    product: str
    most: int = 1
    worth: float = 1.0
    """Higher comes first. Below 1 it gets only what the army leaves over."""


class Habits:
    def __init__(self) -> None:
        self.answers: dict[str, Answerer] = {}
        self.offers: dict[str, Judge] = {}
        self.orders: dict[tuple[str, bool], dict[str, Answerer]] = {}
        self.places: dict[str, Placer] = {}
        self.wishes: Hook[Callable[[Mind, str, Counts], Iterable[Wish]]] = Hook()
        """What a nation would like from its shopping list. Products not on it are passed over."""
        self.shelves: Hook[Callable[[Mind, Counts], Counts]] = Hook()
        """The shopping list without what it will not buy."""
        self.zone_worth: Hook[Callable[[Mind, str], Iterable[tuple[str, float]]]] = Hook()
        """Zones that are worth more IPP to a nation than their income and cities say."""
        self.reserved: Hook[Callable[[Mind, str, Unit], bool]] = Hook()
        """Whether the ordinary moves must leave a unit in a zone alone."""
        self.moves: Hook[Callable[[Mind, str], Iterable[Go]]] = Hook()
        """Ordinary moves that a nation makes first, in either movement phase."""
        self.spared: Hook[Callable[[Mind, str], Iterable[str]]] = Hook()
        """The zones that a nation will not attack now."""
        self.plans: Hook[Callable[[Mind], Iterable[str]]] = Hook()
        """The names of more files in plans/, to lay over the scenario's."""

    def answer(self, *ids: str) -> Callable[[Answerer], Answerer]:
        """Answer a required decision. None gives the default."""
        return _filing(ids, self.answers)

    def offer(self, *topics: str) -> Callable[[Judge], Judge]:
        """Say whether to accept an offer. Without a habit it is declined."""
        return _filing(topics, self.offers)

    def order(self, id: str, *phases: str, last: bool = False) -> Callable[[Answerer], Answerer]:
        """Consider an optional decision in these phases of the seat's own turn.

        It is asked before the phase's ordinary business, or with `last` after it, again and again
        until it returns None. Nothing comes after buying, so Production has no `last`.
        """
        return _filing([id], *(self.orders.setdefault((phase, last), {}) for phase in phases))

    def place(self, *products: str) -> Callable[[Placer], Placer]:
        """Given the nation and the zones open to a product, pick one. None gives the default."""
        return _filing(products, self.places)

    def learn(self, other: Habits, but: Container[object] = ()) -> None:
        """Its answers replace any under the same ids. `but` are hooks' rules to leave out."""
        self.answers |= other.answers
        self.offers |= other.offers
        self.places |= other.places
        for moment, orders in other.orders.items():
            self.orders.setdefault(moment, {}).update(orders)
        for name, hook in vars(other).items():
            if isinstance(hook, Hook):
                getattr(self, name).extend(rule for rule in hook if rule not in but)


def _filing(ids: Iterable[str], *files: dict[str, T]) -> Callable[[T], T]:
    def file_it(habit: T) -> T:
        for file in files:
            file.update(dict.fromkeys(ids, habit))
        return habit

    return file_it


def filed_under(file: Mapping[str, T], id: str) -> T | None:
    while id and id not in file:
        id = id.rpartition(":")[0]
    return file.get(id)


@cache
def all_habits() -> Habits:
    folder, whole = Path(__file__).parent, Habits()
    for path in sorted(folder.rglob("[a-z]*.py")):
        name = ".".join(path.relative_to(folder).with_suffix("").parts)
        if habits := getattr(importlib.import_module(f"{__package__}.{name}"), "HABITS", None):
            whole.learn(habits)
    return whole
