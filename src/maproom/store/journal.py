"""A game's history as it is kept: a header, then one entry for each version.

The database and the save file hold these same two things.
"""

import hashlib
from collections.abc import Iterable
from typing import Annotated, Any, Literal

import msgspec
import zstandard
from msgspec import Meta, Struct

from maproom.engine.decisions import Action
from maproom.engine.dice import SEED_BYTES, SeededDice
from maproom.engine.events import Event
from maproom.engine.game import Game, Setup
from maproom.engine.state import dump_state
from maproom.engine.table import Outcome, Table

WHOLE_EVERY = 64
"""Each version that is a multiple of this holds a whole state. The rest hold a change."""

Count = Annotated[int, Meta(ge=0, lt=2**31)]
Kind = Literal["start", "action", "undo", "note", "roll-back"]


class Header(Struct, frozen=True):
    """What is fixed when a game starts."""

    setup: Setup
    tables: bytes
    """The game's tables with its override merged in, as packed JSON."""
    override: str
    seed: Annotated[bytes, Meta(min_length=SEED_BYTES, max_length=SEED_BYTES)]
    commitment: str
    origin: str = ""
    """For a what-if, the game from which its first position was taken."""

    @property
    def game_key(self) -> str:
        """The same for all games with one set-up and tables, which can share their `Game`."""
        return fingerprint(msgspec.json.encode(self.setup) + self.tables)

    @classmethod
    def of(cls, game: Game[Any], seed: bytes, override: str = "") -> "Header":
        tables = pack(msgspec.json.encode(game.tables))
        return cls(game.setup, tables, override, seed, fingerprint(seed))


class Entry(Struct, frozen=True, omit_defaults=True):
    kind: Kind
    rules_version: Count
    change: bytes
    """The state after this entry, packed against the one before."""
    digest: str
    rolled: Count
    """How many dice the game has rolled so far."""
    events: tuple[Event, ...] = ()
    action: Action | None = None
    dice: tuple[tuple[Annotated[int, Meta(ge=1)], int], ...] = ()
    """The sides and face of each die rolled here, shuffles and draws included."""
    sealed: bool = True
    """An undo may not take it back."""
    undone: bool = False
    """It is no part of the line of play: an action taken back, or the undo itself."""
    known_to: tuple[str, ...] | None = None
    """The only seats that can tell that it happened. None is everyone."""


class KeptDice(SeededDice):
    """Seeded dice that remember each roll until it is written down."""

    def __init__(self, seed: bytes, rolled: int = 0) -> None:
        super().__init__(seed, rolled)
        self._kept: dict[int, tuple[int, int]] = {}

    def roll(self, sides: int) -> int:
        face = super().roll(sides)
        self._kept[self.rolled] = sides, face
        return face

    def take(self) -> tuple[tuple[int, int], ...]:
        """The rolls since the last call, but for any that a refused action took back."""
        kept, self._kept = self._kept, {}
        return tuple(die for number, die in kept.items() if number <= self.rolled)


class Scribe:
    """Writes each change of a table as the next entry."""

    def __init__(self, dice: KeptDice, version: int = -1, data: bytes = b"") -> None:
        self.dice = dice
        self.version = version
        self.data = data
        """The state at `version`, as `dump_state` gives it."""

    def action(self, table: Table[Any], action: Action, outcome: Outcome[Any]) -> Entry:
        # The end of a game shows its seed, so it is never taken back.
        sealed = outcome.sealed or table.state.result is not None
        entry = self.write("action", table, outcome.events)
        return msgspec.structs.replace(entry, action=action, sealed=sealed)

    def write(self, kind: Kind, table: Table[Any], events: Iterable[Event] = ()) -> Entry:
        self.version += 1
        before, self.data = self.data, dump_state(table.state)
        return Entry(
            kind,
            table.game.rules_version,
            pack(self.data, before if self.version % WHOLE_EVERY else b""),
            fingerprint(self.data),
            self.dice.rolled,
            tuple(events),
            dice=self.dice.take(),
            undone=kind == "undo",
        )


def fingerprint(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def pack(data: bytes, base: bytes = b"") -> bytes:
    """Compress `data`, to little more than its differences if a `base` is given.

    This works on the bytes, so the order of every dict comes back exactly.
    """
    return zstandard.ZstdCompressor(dict_data=_as_dict(base), write_checksum=True).compress(data)


def unpack(packed: bytes, base: bytes = b"") -> bytes:
    return zstandard.ZstdDecompressor(dict_data=_as_dict(base)).decompress(packed)


def _as_dict(base: bytes) -> zstandard.ZstdCompressionDict | None:
    return zstandard.ZstdCompressionDict(base, zstandard.DICT_TYPE_RAWCONTENT) if base else None
