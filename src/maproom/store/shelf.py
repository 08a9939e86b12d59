"""One game's rows in the database. Nothing here runs a rule."""

import time
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection, Engine, Row, Select, bindparam, select

from maproom.engine.errors import InputError
from maproom.store.journal import WHOLE_EVERY, Entry, Header, unpack
from maproom.store.numbering import Private
from maproom.store.peers import notify
from maproom.store.schema import entries, games, headers

Told = dict[str, int]
"""How many events each seat has seen."""
SPECTATOR, EVERYTHING = "", "*"

_decode_entry = msgspec.json.Decoder(Entry).decode
_HEAD = select(games).where(games.c.id == bindparam("game"))
_ADVANCE = games.update().where(
    games.c.id == bindparam("game"), games.c.version == bindparam("previous")
)
_ADD_ENTRY = entries.insert()


class MissingError(InputError):
    """There is no such game or version."""


class StaleError(InputError):
    """The game has moved on since the player last saw it."""

    def __init__(self) -> None:
        super().__init__("The game has moved on since you last saw it.")


@dataclass(frozen=True, slots=True)
class Filed:
    """An entry in its place in a game."""

    version: int
    entry: Entry
    told: Told
    private: Private


class Shelf:
    def __init__(self, database: Engine, game_id: str) -> None:
        self._database = database
        self.id = game_id

    def create(self, header: Header, history: Iterable[Filed], summary: dict[str, Any]) -> None:
        now = int(time.time())
        rows = [self._row(filed) for filed in history]
        listing = {"id": self.id, "version": len(rows) - 1, "created": now, "updated": now}
        with self._database.begin() as connection:
            connection.execute(games.insert(), listing | summary)
            body = msgspec.json.encode(header)
            connection.execute(headers.insert(), {"game": self.id, "header": body})
            connection.execute(_ADD_ENTRY, rows)

    def append(self, filed: Filed, summary: dict[str, Any], undoing: int | None = None) -> None:
        """Store the next version in one transaction, unless another process has stored it."""
        values = {"game": self.id, "previous": filed.version - 1, "version": filed.version}
        if filed.entry.known_to is None:  # Everyone is shown this time.
            values["updated"] = int(time.time())
        with self._database.begin() as connection:
            moved = connection.execute(_ADVANCE, values | summary)
            if moved.rowcount != 1:
                raise StaleError
            connection.execute(_ADD_ENTRY, self._row(filed))
            if undoing is not None:
                which = entries.c.game == self.id, entries.c.version == undoing
                connection.execute(entries.update().where(*which).values(undone=True))
            notify(connection, self.id)

    def delete(self) -> None:
        with self._database.begin() as connection:
            if not connection.execute(games.delete().where(games.c.id == self.id)).rowcount:
                raise _no_game()
            notify(connection, self.id)

    def head(self) -> Row[Any]:
        with self._database.connect() as connection:
            row = connection.execute(_HEAD, {"game": self.id}).first()
        if row is None:
            raise _no_game()
        return row

    def header(self) -> Header:
        with self._database.connect() as connection:
            body = connection.scalar(select(headers.c.header).where(headers.c.game == self.id))
        if body is None:
            raise _no_game()
        return msgspec.json.decode(body, type=Header)

    def state(self, version: int) -> bytes:
        """The last whole state up to a version, with the changes since applied."""
        span = entries.c.version.between(version - version % WHOLE_EVERY, version)
        query = select(entries.c.change).where(entries.c.game == self.id, span)
        data = b""
        with self._database.connect() as connection:
            for change in connection.scalars(query.order_by(entries.c.version)).all():
                data = unpack(change, data)
        if not data:
            raise _no_game()
        return data

    def last_standing(self, up_to: int) -> Filed:
        """The newest entry that has not been undone."""
        with self._database.connect() as connection:
            row = connection.execute(self._standing(-1, up_to).limit(1)).one()
        return Filed(row.version, _decode_entry(row.entry), row.told, row.private)

    def private(self, version: int) -> Private:
        which = entries.c.game == self.id, entries.c.version == version
        with self._database.connect() as connection:
            found: Private | None = connection.scalar(select(entries.c.private).where(*which))
        if found is None:
            raise _no_game()
        return found

    def events_backwards(
        self, reader: str, after: int, up_to: int, through: int
    ) -> Iterator[Filed]:
        """The entries on the line of play, newest first.

        It starts at the version that holds the reader's event number `through`.
        """
        with self._database.connect() as connection:
            start = self._version_reaching(connection, reader, up_to, through)
            query = self._standing(after, start).execution_options(yield_per=200)
            with connection.execute(query) as rows:
                for row in rows:
                    yield Filed(row.version, _decode_entry(row.entry), row.told, row.private)

    def has_acted(self, seat: str, after: int) -> bool:
        query = select(entries.c.version).where(
            entries.c.game == self.id, entries.c.version > after, entries.c.seat == seat
        )
        with self._database.connect() as connection:
            return connection.scalar(query.limit(1)) is not None

    def last_action(self, seats: Collection[str]) -> int | None:
        """The version at which one of these seats last acted."""
        query = select(entries.c.version).where(
            entries.c.game == self.id, entries.c.seat.in_(seats)
        )
        with self._database.connect() as connection:
            last: int | None = connection.scalar(query.order_by(entries.c.version.desc()).limit(1))
        return last

    def history(self) -> Iterator[Entry]:
        query = select(entries).where(entries.c.game == self.id).order_by(entries.c.version)
        with self._database.connect() as connection:
            for row in connection.execute(query.execution_options(yield_per=500)):
                yield replace(_decode_entry(row.entry), change=row.change, undone=row.undone)

    def _version_reaching(self, connection: Connection, reader: str, high: int, count: int) -> int:
        """The first version by which the reader had seen `count` events, found by halving."""
        low, middle = 0, high - 1  # Most often it is the newest.
        while low < high:
            if connection.execute(self._standing(-1, middle).limit(1)).one().told[reader] >= count:
                high = middle
            else:
                low = middle + 1
            middle = (low + high) // 2
        return high

    def _standing(self, after: int, up_to: int) -> Select[Any, Any, Any, Any]:
        return (
            select(entries.c.version, entries.c.told, entries.c.private, entries.c.entry)
            .where(entries.c.game == self.id, entries.c.version.between(after + 1, up_to))
            .where(~entries.c.undone)
            .order_by(entries.c.version.desc())
        )

    def _row(self, filed: Filed) -> dict[str, Any]:
        entry = filed.entry
        return {
            "game": self.id,
            "version": filed.version,
            "seat": entry.action.seat if entry.action else None,
            "undone": entry.undone,
            "told": filed.told,
            "private": filed.private,
            "entry": msgspec.json.encode(replace(entry, change=b"", undone=False)),
            "change": entry.change,
        }


def tell(told: Told, entry: Entry) -> Told:
    """The counts once an entry's events are added."""
    if entry.undone or not entry.events:
        return told
    return {
        reader: count + sum(reader == EVERYTHING or e.is_visible_to(reader) for e in entry.events)
        for reader, count in told.items()
    }


def _no_game() -> MissingError:
    return MissingError("There is no such game. It may have been deleted.")
