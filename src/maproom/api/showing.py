"""Values that read well at a prompt."""

import textwrap
from collections.abc import Iterable, Iterator
from typing import TypeVar

from msgspec import Struct

from maproom.engine.decisions import Cards, Choose, Counts, Decision, Item, Move, Zones
from maproom.engine.events import Event
from maproom.engine.scene import Marker, Stack

T = TypeVar("T")

WIDTH = 96
MOST_SOURCES = 12


class Listing(list[T]):
    """A list that shows each member on a line of its own."""

    def __repr__(self) -> str:
        return "\n".join(map(self._line, self)) or "[]"

    def _line(self, member: T) -> str:
        return repr(member)


class Log(Listing[Event]):
    def _line(self, member: Event) -> str:
        dice = "".join(f" {list(roll.faces)}" for roll in member.rolls)
        return member.text + dice


class Question(Decision, frozen=True):
    """A decision that prints with all its choices."""

    def __repr__(self) -> str:
        lines = (
            textwrap.fill(line, WIDTH, initial_indent="  ", subsequent_indent="    ")
            for line in self._lines()
        )
        return "\n".join([self.heading, *lines])

    @property
    def heading(self) -> str:
        return f"{self.id}: {self.title}{' (optional)' * self.optional}"

    def _lines(self) -> Iterator[str]:
        match self.form:
            case Choose(options):
                yield from (f"{o.label}: {o.detail}" if o.detail else o.label for o in options)
            case Counts(items, limits):
                for group in dict.fromkeys(item.group for item in items):
                    own = _items(item for item in items if item.group == group)
                    yield f"{group}, up to: {own}" if group else f"Up to: {own}"
                for limit in (limit for limit in limits if limit.shown):
                    yield f"{limit.label}: {_span(limit.least, limit.most)}"
            case Move(sources, trays):
                for origin, items in list(sources.items())[:MOST_SOURCES]:
                    yield f"{trays.get(origin, origin)}: {_items(items)}"
                if len(sources) > MOST_SOURCES:
                    yield f"and {len(sources) - MOST_SOURCES} more in .form.sources"
            case Zones(zones, least, most):
                yield f"Pick {_span(least, most)}: {', '.join(zones)}"
            case Cards(cards, least, most):
                yield f"Pick {_span(least, most)}: {', '.join(card.title for card in cards)}"
            case _:
                yield "Accept or decline"
        if self.buttons:
            yield f"Or: {', '.join(button.label for button in self.buttons)}"


class Questions(Listing[Question]):
    def _line(self, member: Question) -> str:
        return member.heading


class Zone(Struct, frozen=True):
    id: str
    name: str
    sea: bool
    value: int
    neighbours: tuple[str, ...]
    holders: tuple[str, ...]
    stacks: tuple[Stack, ...]
    markers: tuple[Marker, ...]
    description: str

    def __repr__(self) -> str:
        return self.description


def _items(items: Iterable[Item]) -> str:
    return ", ".join(f"{item.most} {item.label}" for item in items)


def _span(least: int, most: int) -> str:
    return str(most) if least == most else f"{least} to {most}"
