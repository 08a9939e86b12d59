"""The moves of a phase, worked out one by one as the board changes."""

from collections.abc import Callable, Iterator

from maproom.engine.decisions import AnyAnswer

Moves = Iterator[tuple[str, AnyAnswer]]
"""Each with the id of its decision."""


class Agenda:
    """A phase is planned when it is met, from the board alone, so a bot can start anywhere."""

    def __init__(self) -> None:
        self._phase: object = None
        self._moves: Moves = iter(())

    def next(self, phase: object, plan: Callable[[], Moves]) -> tuple[str, AnyAnswer] | None:
        """None when the phase's moves are all made."""
        if phase != self._phase:
            self._phase, self._moves = phase, plan()
        found = next(self._moves, None)
        if found is None:
            self._phase = None
        return found
