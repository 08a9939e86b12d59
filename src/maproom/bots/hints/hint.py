"""A hint as a player is shown it."""

from msgspec import Struct

from maproom.engine.decisions import Action
from maproom.engine.scene import Line

MOST_ACTIONS = 400


class Advice(Struct, frozen=True):
    """What is done for one reason."""

    reason: str
    deeds: tuple[str, ...]
    zones: tuple[str, ...] = ()
    lines: tuple[Line, ...] = ()


class Hint(Struct, frozen=True):
    bot: str
    summary: str
    """What to do, in a few words."""
    advice: tuple[Advice, ...]
    """The weightiest comes first."""
    actions: tuple[Action, ...]
    """To take in order. Only the last can roll dice or show a secret."""
    warnings: tuple[str, ...] = ()
    """What the player should know before accepting."""
    partial: bool = False
    """The phase goes on after dice or a secret, and the plan stops there."""
    ending: "Hint | None" = None
    """The next hint, once a whole plan is taken. A bot asked afresh would stir what it had left."""

    @property
    def reason(self) -> str:
        return self.advice[0].reason

    def __repr__(self) -> str:
        lines = [f"{self.summary} ({self.bot})"]
        for each in self.advice:
            lines += [f"  {each.reason}", *(f"    {d}" for d in each.deeds if d != self.summary)]
        return "\n".join([*lines, *(f"  Warning: {text}" for text in self.warnings)])
