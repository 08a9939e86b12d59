"""One game's rows in the database. Nothing here runs a rule."""

import time
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection, Engine, Executable, Row, bindparam, select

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
_NEWEST = select(games.c.version, games.c.players, entries.c.private).where(
    games.c.id == bindparam("game"),
    entries.c.game == games.c.id,
    entries.c.version == games.c.version,
)
_STANDING = (
    select(entries.c.version, entries.c.told, entries.c.private, entries.c.entry)
    .where(entries.c.game == bindparam("game"), ~entries.c.undone)
    .where(entries.c.version > bindparam("after"), entries.c.version <= bindparam("up_to"))
    .order_by(entries.c.version.desc())
    .limit(bindparam("most"))
)
ROWS_AT_ONCE = 200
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
        return self._one(_HEAD)

    def newest(self) -> Row[Any]:
        """All that a socket needs: `version`, `players` and `private`."""
        return self._one(_NEWEST)

    def _one(self, query: Executable) -> Row[Any]:
        with self._database.connect() as connection:
            row = connection.execute(query, {"game": self.id}).first()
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
            (row,) = self._standing(connection, -1, up_to, 1)
        return Filed(row.version, _decode_entry(row.entry), row.told, row.private)

    def private(self, version: int) -> Private:
        which = entries.c.game == self.id, entries.c.version == version
        with self._database.connect() as connection:
            found: Private | None = connection.scalar(select(entries.c.private).where(*which))
        if found is None:
            raise _no_game()
        return found

    def events_backwards(
        self, reader: str, after: int, up_to: int, through: int | None
    ) -> Iterator[Filed]:
        """The entries on the line of play, newest first.

        It starts at the version that holds the reader's event number `through`, if given.
        """
        with self._database.connect() as connection:
            start = (
                up_to
                if through is None
                else self._version_reaching(connection, reader, up_to, through)
            )
            while start > after and (
                rows := self._standing(connection, after, start, ROWS_AT_ONCE)
            ):
                for row in rows:
                    yield Filed(row.version, _decode_entry(row.entry), row.told, row.private)
                start = rows[-1].version - 1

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
            if self._standing(connection, -1, middle, 1)[0].told[reader] >= count:
                high = middle
            else:
                low = middle + 1
            middle = (low + high) // 2
        return high

    def _standing(
        self, connection: Connection, after: int, up_to: int, most: int
    ) -> Sequence[Row[Any, Any, Any, Any]]:
        span = {"game": self.id, "after": after, "up_to": up_to, "most": most}
        return connection.execute(_STANDING, span).all()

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
