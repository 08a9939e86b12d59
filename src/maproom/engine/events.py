"""What happened, as the log tells it."""

from msgspec import Struct


class Roll(Struct, frozen=True, omit_defaults=True):
    """Dice thrown together for one purpose."""

    faces: tuple[int, ...]
    sides: int
    at: int | None = None
    """A die succeeds on this or less; on this or more if `high`. None if the faces are summed."""
    high: bool = False
    label: str = ""
    nation: str = ""

    @property
    def total(self) -> int:
        return sum(self.faces)

    @property
    def hits(self) -> int:
        at = self.at
        if at is None:
            return 0
        return sum(face >= at if self.high else face <= at for face in self.faces)


class Event(Struct, frozen=True, omit_defaults=True):
    text: str
    rule: str
    kind: str = "note"
    """How to show it: turn, move, buy, place, battle, dice, loss, capture, income, news or note."""
    nation: str = ""
    zone: str = ""
    path: tuple[str, ...] = ()
    rolls: tuple[Roll, ...] = ()
    seen_by: tuple[str, ...] | None = None
    """The seats that may know of it before the game ends. None is everyone."""

    def is_visible_to(self, seat: str | None) -> bool:
        return self.seen_by is None or seat in self.seen_by
