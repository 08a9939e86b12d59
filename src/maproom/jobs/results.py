"""Finished jobs' results on disk, by key. Each is whole or absent, however the process ends."""

import os
import sqlite3
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from maproom.engine.errors import InputError
from maproom.home import home

APPLICATION_ID = 0x4D61_704A
"""Marks the file as ours, so that naming another database by mistake does it no harm."""
DAYS_TO_RESUME = 30


class Results:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def get(self, key: str) -> bytes | None:
        found = self._database.execute("SELECT result FROM results WHERE key = ?", [key]).fetchone()
        return found[0] if found else None

    def put(self, key: str, result: bytes) -> None:
        with self._database as database:
            database.execute("REPLACE INTO results VALUES (?, ?, ?)", [key, time.time(), result])

    def forget(self, keys: Iterable[str]) -> None:
        with self._database as database:
            database.executemany("DELETE FROM results WHERE key = ?", ([key] for key in keys))


@contextmanager
def open_results(file: Path | None) -> Iterator[Results]:
    """The results in a user's file, or else those that interrupted runs left in the data folder."""
    path = file or _usual_place()
    try:
        with closing(sqlite3.connect(path, timeout=60)) as database:
            _prepare(database)
            if file is None:
                with database:
                    oldest = time.time() - DAYS_TO_RESUME * 24 * 3600
                    database.execute("DELETE FROM results WHERE made < ?", [oldest])
            yield Results(database)
    except sqlite3.Error as error:
        raise InputError(f"Results cannot be kept in {path}: {error}.") from None


def _usual_place() -> Path | str:
    """A run needs no data folder, as in a read-only container. It then cannot be resumed."""
    with suppress(OSError):
        if os.access(home(), os.W_OK):
            return home() / "unfinished-runs.sqlite3"
    return ":memory:"


def _prepare(database: sqlite3.Connection) -> None:
    owner, tables = database.execute(
        "SELECT application_id, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id"
    ).fetchone()
    if owner == APPLICATION_ID and tables:
        return
    if tables:
        raise sqlite3.DatabaseError("it is a database of something else")
    database.executescript(
        f"PRAGMA auto_vacuum = FULL; PRAGMA application_id = {APPLICATION_ID};"
        "CREATE TABLE IF NOT EXISTS results (key TEXT PRIMARY KEY, made REAL, result BLOB)"
    )
