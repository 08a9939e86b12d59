"""A guided first turn, as its file states it."""

from functools import cache

import msgspec
from msgspec import Struct

from maproom.engine.decisions import Tally
from maproom.games.catalog import GAMES


class Cue(Struct, frozen=True, forbid_unknown_fields=True):
    """What to say at one decision, and the answer to propose. With none, the plainest is."""

    chapter: str
    decision: str
    text: str
    """`{to}` stands for the name of the zone that a move goes to."""
    phase: str = ""
    unless: str = ""
    """It is passed over once this is done: a decision's id, or `id:option`."""
    if_warned: bool = False
    """It applies only while the decision's first button carries a warning."""

    counts: Tally | None = None
    pick: tuple[str, ...] = ()
    """Patterns for an option's id, or a card's suit, title and lines. The first to fit is taken."""
    origin: str = ""
    """A zone or tray, whose whole stack moves."""
    to: tuple[str, ...] = ()
    """The first that can be reached is taken. From a tray, any other will do."""


class Lesson(Struct, frozen=True, forbid_unknown_fields=True):
    seat: str
    blurb: str
    welcome: str
    farewell: str
    cues: tuple[Cue, ...]
    """The first that can be acted on is given, so their order is their precedence."""
    ends_with: str = ""
    """As `Cue.unless`. The first round's end finishes a lesson in any case."""

    @property
    def chapters(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(cue.chapter for cue in self.cues))


@cache
def lessons() -> dict[str, Lesson]:
    """By scenario."""
    return {
        path.name.split(".")[0]: msgspec.toml.decode(path.read_bytes(), type=Lesson)
        for path in GAMES.glob("*/teaching/*.lesson.toml")
    }
