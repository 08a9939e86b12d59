"""A game in memory with all that led to it, kept as a save file would hold it."""

from collections.abc import Iterator, Sequence
from typing import Any, Self

from maproom.engine.decisions import Action
from maproom.engine.errors import RefusedError
from maproom.engine.events import Event
from maproom.engine.game import Game
from maproom.engine.state import State, load_state
from maproom.engine.table import Outcome, Table
from maproom.store.journal import WHOLE_EVERY, Entry, KeptDice, Scribe, unpack


class History:
    def __init__(self, game: Game[Any], seed: bytes, entries: Sequence[Entry]) -> None:
        """Resume after the last of `entries`."""
        self.entries = list(entries)
        version, data = len(entries) - 1, b""
        for entry in entries[version - version % WHOLE_EVERY :]:
            data = unpack(entry.change, data)
        self._scribe = Scribe(KeptDice(seed, entries[-1].rolled), version, data)
        self.seed = seed
        self.table = Table(game, self._scribe.dice, load_state(data, game.state_type))

    @classmethod
    def begin(cls, game: Game[Any], seed: bytes, state: State | None = None) -> Self:
        scribe = Scribe(KeptDice(seed))
        table = Table(game, scribe.dice, state)
        return cls(game, seed, [scribe.write("start", table, table.opening)])

    def apply(self, action: Action) -> Outcome[Any]:
        outcome = self.table.apply(action)
        self.entries.append(self._scribe.action(self.table, action, outcome))
        return outcome

    def events(self, since: int = 0) -> Iterator[Event]:
        return (e for entry in self.entries[since:] if not entry.undone for e in entry.events)

    def cut(self, length: int) -> "History":
        return History(self.table.game, self.seed, self.entries[:length])

    def before(self, actions: int) -> "History":
        """As it was so many actions ago, with the same dice to come."""
        taken = [
            version
            for version, entry in enumerate(self.entries)
            if entry.kind in ("action", "roll-back") and not entry.undone
        ]
        if not 1 <= actions <= len(taken):
            raise RefusedError(f"{actions} cannot be undone: {len(taken)} have been taken.")
        return self.cut(taken[-actions])
