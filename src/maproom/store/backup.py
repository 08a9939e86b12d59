"""A backup: every table as it stood at one moment, in a SQLite file, from either database."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import URL, Engine, func, select
from sqlalchemy.exc import SQLAlchemyError

from maproom.engine.errors import InputError
from maproom.store.database import failure, file_url, is_postgresql, name_of, open_database
from maproom.store.schema import games, metadata
from maproom.writing import drafting

ROWS_AT_ONCE = 200


def back_up(url: str | None, path: Path) -> int:
    """Write a new file, whole or not at all. Returns how many games it holds."""
    if path.exists():
        raise InputError(f"{path} exists already. Name a new file.")
    if not path.parent.is_dir():
        raise InputError(f"There is no folder {path.parent}.")
    with _opened(url, create=False) as source, drafting(path) as draft:
        draft.touch(mode=0o600)
        with _opened(file_url(draft)) as target:
            count = _copy(source, target)
            _checkpoint(target)
    return count


def restore(path: Path, url: str | None) -> int:
    """Fill a database that has no games. Returns how many it now holds."""
    with _opened(file_url(path), create=False) as source, _opened(url) as target:
        return _copy(source, target)


@contextmanager
def _opened(url: str | URL | None, *, create: bool = True) -> Iterator[Engine]:
    database = open_database(url, create=create)
    try:
        yield database
    except SQLAlchemyError as error:
        raise InputError(f"Nothing was copied: {failure(error)}.") from None
    finally:
        database.dispose()


def _checkpoint(database: Engine) -> None:
    """Move the log into the file. Closing would too, but on a full disk it fails in silence."""
    try:
        with closing(database.raw_connection()) as driver:
            driver.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")
    except sqlite3.Error as error:
        raise InputError(f"Nothing was copied: {error}.") from None


def _copy(source: Engine, target: Engine) -> int:
    how_many = select(func.count()).select_from(games)
    with source.connect() as reading, target.begin() as writing:
        if is_postgresql(source):
            reading.execution_options(isolation_level="REPEATABLE READ")
        if writing.scalar(how_many):
            raise InputError(f"The database {name_of(target.url)} has games. Name an empty one.")
        for table in metadata.sorted_tables:
            rows = reading.execute(select(table).execution_options(yield_per=ROWS_AT_ONCE))
            for part in rows.mappings().partitions():
                writing.execute(table.insert(), [dict(row) for row in part])
            if is_postgresql(target) and (serial := table.autoincrement_column) is not None:
                sequence = func.pg_get_serial_sequence(table.name, serial.name)
                writing.execute(select(func.setval(sequence, func.max(serial))))
        return writing.scalar(how_many) or 0
