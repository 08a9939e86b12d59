"""The save file: a game's header and entries as gzipped JSON. See docs/formats.md."""

import gzip
import io
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec
import zstandard
from msgspec import Raw, Struct

from maproom.engine import house_rules
from maproom.engine.dice import Dice
from maproom.engine.errors import InputError
from maproom.engine.game import OWN_MAP, Game, Tables
from maproom.engine.state import load_state
from maproom.engine.table import Table
from maproom.engine.view import View
from maproom.games import catalog
from maproom.store.journal import WHOLE_EVERY, Entry, Header, fingerprint, unpack

FORMAT = "maproom-save"
FORMAT_VERSION = 1
SUFFIX = ".maproom"
START = b"\x1f\x8b"
MISTAKES = {
    b"PK\x03\x04": "It is a zip: take the save file out of it.",
    b"SQLite format": "It is a database or a backup: see `maproom restore`.",
    b'{"format":"maproom-save","version":1,': "It has been unpacked: gzip it again.",
    b"\xac\xed": "It is a TripleA save, which Maproom cannot read.",
}
"""What people bring instead, by its first bytes."""

MB = 2**20
MOST_FILE_BYTES = 32 * MB
MOST_UNPACKED_BYTES = 64 * MB
MOST_PART_BYTES = 4 * MB
"""For the header, the tables, one entry or one state."""
MOST_ENTRIES = 200_000
MOST_STATE_BYTES_IN_ALL = 16_384 * MB

_decode_entry = msgspec.json.Decoder(Entry).decode


class Stamp(Struct):
    """The part that every format version shares."""

    format: str
    version: int


class Cover(Struct):
    name: str
    players: dict[str, str]
    header: Header


class _Layout(Stamp):
    game: Raw
    entries: list[Raw]


class Save:
    """A save file that has been opened. Its entries are decoded and checked as they are read."""

    def __init__(self, data: bytes) -> None:
        text = _unzip(data)
        _check_stamp(text)
        # Every entry has one digest. Counting first keeps a list of millions out of memory.
        _check_size("number of actions", text.count(b'"digest":'), MOST_ENTRIES, unit=1)
        _check_size("number of values", text.count(b","), MOST_ENTRIES * 25, unit=1)
        with _as_damage("it is not laid out as a save file"):
            layout = msgspec.json.decode(text, type=_Layout)
            self._entries = layout.entries
            for part in layout.game, *layout.entries:
                _check_size("largest part", len(part), MOST_PART_BYTES)
            cover = msgspec.json.decode(layout.game, type=Cover)
        self.name, self.players, self.header = cover.name, cover.players, cover.header
        if fingerprint(self.header.seed) != self.header.commitment:
            raise damaged("its seed is not the one that the game committed to")
        if not self._entries:
            raise damaged("it holds no position")
        total = sum(_unpacked_size(entry.change) for entry in self.entries())
        _check_size("whole history", total, MOST_STATE_BYTES_IN_ALL)

    def __len__(self) -> int:
        return len(self._entries)

    def game(self) -> Game[Any]:
        _unpacked_size(self.header.tables)
        with _as_damage("its tables cannot be read"):
            parts = msgspec.json.decode(unpack(self.header.tables), type=dict[str, Raw])
        if OWN_MAP not in parts:
            catalog.find(self.header.setup.scenario)
        house_rules.in_play(self.header.setup.expansions)
        with refusing("its tables do not make a game"):
            return game_of(self.header)

    def table(self, dice: Dice) -> Table[Any]:
        """The game where it was left, once all that led there has been checked."""
        game, standing = self.game(), ""
        for entry, state in self.states():
            standing, data = standing if entry.undone else entry.digest, state
        if entry.digest != standing:
            raise damaged("its last position is not where the line of play ends")
        with refusing("its last position cannot be played"):
            table = Table(game, dice, load_state(data, game.state_type))
            own_views = game.scenario.seats if game.scenario.secrets else ()
            for seat in None, *(seat.id for seat in own_views):
                View(table, seat).scene()
        return table

    def entries(self) -> Iterator[Entry]:
        for version, raw in enumerate(self._entries):
            with _as_damage(f"entry {version} cannot be read"):
                entry = _decode_entry(raw)
            if (
                (entry.kind == "start") != (version == 0)
                or (entry.kind == "action") != (entry.action is not None)
                or (entry.kind != "action" and entry.undone != (entry.kind == "undo"))
                or (entry.kind != "action" and not entry.sealed)
            ):
                raise damaged(f"entry {version} is out of place")
            yield entry

    def states(self) -> Iterator[tuple[Entry, bytes]]:
        """Each entry with its state, which has been checked against its hash."""
        data = b""
        for version, entry in enumerate(self.entries()):
            with _as_damage(f"state {version} cannot be read"):
                data = unpack(entry.change, data if version % WHOLE_EVERY else b"")
            if fingerprint(data) != entry.digest:
                raise damaged(f"state {version} does not match its hash")
            yield entry, data


def game_of(header: Header) -> Game[Any]:
    return catalog.open_game(header.setup, msgspec.json.decode(unpack(header.tables), type=Tables))


def encode_save(cover: Cover, entries: Iterable[Entry]) -> bytes:
    encode = msgspec.json.encode
    parts = [Raw(encode(entry)) for entry in entries]
    layout = _Layout(FORMAT, FORMAT_VERSION, Raw(encode(cover)), parts)
    return gzip.compress(encode(layout), compresslevel=1, mtime=0)


def is_save(path: Path) -> bool:
    """By its first bytes. A pipe is not looked at, as they could not be read again."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(START)) == START


def read_save(path: Path) -> Save:
    with path.open("rb") as file:
        return Save(file.read(MOST_FILE_BYTES + 1))


def damaged(how: str) -> InputError:
    return InputError(f"This save file is damaged: {how}.")


@contextmanager
def refusing(how: str) -> Iterator[None]:
    """Rules trust their tables and state, so a file's can make them fail in any way."""
    try:
        yield
    except Exception as error:
        raise damaged(f"{how} ({str(error)[:200]})") from error


@contextmanager
def _as_damage(how: str) -> Iterator[None]:
    try:
        yield
    except (msgspec.DecodeError, UnicodeError, RecursionError, zstandard.ZstdError) as error:
        raise damaged(f"{how} ({str(error)[:200]})") from error


def _unzip(data: bytes) -> bytes:
    _check_size("size", len(data), MOST_FILE_BYTES)
    if not data.startswith(START):
        raise _foreign(data)
    try:
        text = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MOST_UNPACKED_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise damaged("it is cut short or corrupted") from error
    _check_size("unpacked size", len(text), MOST_UNPACKED_BYTES)
    return text


def _check_stamp(text: bytes) -> None:
    try:
        stamp = msgspec.json.decode(text, type=Stamp)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        stamp = None
    if stamp is None or stamp.format != FORMAT or stamp.version < 1:
        raise _foreign(text)
    if stamp.version > FORMAT_VERSION:
        raise InputError(
            f"This save file is in format {stamp.version}, and this Maproom reads up to format "
            f"{FORMAT_VERSION}. Upgrade Maproom to open it."
        )


def _foreign(data: bytes) -> InputError:
    causes = (cause for start, cause in MISTAKES.items() if data.startswith(start))
    cause = next(causes, "" if data else "It is empty.")
    return InputError(f"This is not a Maproom save file. {cause}".strip())


def _unpacked_size(packed: bytes) -> int:
    with _as_damage("a packed part cannot be read"):
        size = zstandard.frame_content_size(packed)
    if size < 0:
        raise damaged("a packed part does not give its size")
    _check_size("largest part", size, MOST_PART_BYTES)
    return size


def _check_size(what: str, size: int, most: int, unit: int = MB) -> None:
    if size > most:
        limit = f"{most // unit:,}{' MB' if unit == MB else ''}"
        raise InputError(f"This save file is too large: its {what} is over the limit of {limit}.")
