"""The event cards, dealt out of the columns in `data/events.toml`."""

import hashlib
from itertools import cycle
from typing import TypeVar

from msgspec import Struct

from maproom.engine.errors import InputError
from maproom.games.gathering_storm.values import Entry, Values

T = TypeVar("T")


class Happening(Struct, frozen=True):
    kind: str
    title: str
    amount: int = 0
    target: str = ""


class EventCard(Struct, frozen=True):
    trend: int
    general: Happening
    national: dict[str, Happening]


def build_deck(values: Values) -> dict[int, EventCard]:
    """The cards by number. A column that is too short or too long is repeated or cut."""

    def column(name: str, entries: list[T]) -> "cycle[T]":
        if not entries:
            raise InputError(f"The event deck has no {name} entries.")

        def rank(position: int) -> bytes:
            return hashlib.sha256(f"{values.deck.order} {name} {position}".encode()).digest()

        return cycle([entries[position] for position in sorted(range(len(entries)), key=rank)])

    trends = column("trend", [t.amount for t in values.trends.values() for _ in range(t.cards)])
    general = column("general", _spread(values, values.general, ""))
    national = {p: column(p, _spread(values, values.national, p)) for p in values.powers}
    atomic = Happening("atomic", values.deck.atomic_title)
    return {
        number: EventCard(
            next(trends),
            atomic if number in values.deck.atomic else next(general),
            {power: next(entries) for power, entries in national.items()},
        )
        for number in range(1, values.deck.cards + 1)
    }


def _spread(values: Values, entries: dict[str, Entry], power: str) -> list[Happening]:
    return [
        _happening(values, entry, target, copy, power)
        for entry in entries.values()
        for target in entry.targets
        for copy in range(entry.cards)
    ]


def _happening(values: Values, entry: Entry, target: str, copy: int, power: str) -> Happening:
    if power == "russia" and entry.purge:
        return Happening("purge", entry.purge_title, entry.purge)
    if power == "russia" and target == "naval":
        target = "air"
    name = values.minors[target].name if target in values.minors else target
    title = entry.titles[copy % len(entry.titles)].replace("{target}", name)
    return Happening(entry.kind, title, entry.amount, target)
