"""Versions as some seats count them: an action that they cannot notice has no number for them."""

from bisect import bisect_right
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any

from maproom.engine.decisions import Action, Decision
from maproom.engine.table import Outcome, Table
from maproom.store.journal import Entry

Private = dict[str, int]
"""How many entries only some seats could notice, by those seats' ids with spaces between."""


def noticing(
    table: Table[Any], action: Action, outcome: Outcome[Any], waiting: list[Decision]
) -> tuple[str, ...] | None:
    """The seats that can tell that an action was taken. `waiting` is from before it."""
    game = table.game

    def notices(seat: str | None) -> bool:
        return (
            seat == action.seat
            or any(event.is_visible_to(seat) for event in outcome.events)
            or _asked(waiting, seat) != _asked(table.waiting, seat)
            or game.mask(outcome.before, seat) != game.mask(table.state, seat)
        )

    if not game.scenario.secrets or notices(None):
        return None
    return tuple(seat.id for seat in game.scenario.seats if notices(seat.id))


def _asked(waiting: list[Decision], seat: str | None) -> tuple[set[str], list[Decision]]:
    return {each.seat for each in waiting}, [each for each in waiting if each.seat == seat]


def count_private(private: Private, entry: Entry) -> Private:
    if entry.known_to is None:
        return private
    knowers = " ".join(entry.known_to)
    return private | {knowers: private.get(knowers, 0) + 1}


def missed(private: Private, seats: Collection[str] | None) -> int:
    if seats is None:
        return 0
    return sum(n for knowers, n in private.items() if set(knowers.split()).isdisjoint(seats))


@dataclass(frozen=True)
class Numbering:
    seats: Collection[str] | None
    head: int
    private: Private
    private_at: Callable[[int], Private]

    @property
    def latest(self) -> int:
        return self.head - missed(self.private, self.seats)

    def number(self, version: int) -> int:
        if self.latest == self.head:
            return version
        return version - missed(self.private_at(version), self.seats)

    def version(self, number: int) -> int:
        """The last version with this number. A number out of range stays out of range."""
        gap = self.head - self.latest
        if number >= self.latest:
            return number + gap
        if number < 0 or not gap:
            return number
        return number + bisect_right(range(number, number + gap + 1), number, key=self.number) - 1
