"""Opening the database: durable settings, and the format's version."""

import secrets
import sqlite3
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url, text
from sqlalchemy.exc import ArgumentError, DBAPIError, OperationalError, SQLAlchemyError

from maproom.engine.errors import InputError
from maproom.home import home
from maproom.store.schema import FORMAT_TABLE, FORMAT_VERSION

FILE_NAME = "games.sqlite3"
EXAMPLES = "sqlite:///games.sqlite3 or postgresql://user@host/name"
MIGRATING = 0x6D6170726F6F6D
"""The advisory lock under which servers that start together take turns to set the tables up."""

# Unless told, libpq waits for minutes on a machine that has gone silent.
PATIENCE = {
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "keepalives_interval": "5",
    "tcp_user_timeout": "20000",
}


def open_database(url: str | URL | None = None, *, create: bool = True) -> Engine:
    """The database at `url`, or else the one in the data folder, in today's format."""
    try:
        address = make_url(url) if url else file_url(home() / FILE_NAME)
    except (ArgumentError, ValueError):
        raise InputError(f"The database must be a URL such as {EXAMPLES}.") from None
    match address.get_backend_name().lower():
        case "sqlite":
            engine = _sqlite(address, create)
        case "postgresql" | "postgres":
            engine = _postgresql(address)
        case other:
            raise InputError(f"Maproom cannot use a {other} database. Give {EXAMPLES}.")
    try:
        with engine.begin() as connection:
            _bring_up_to_date(connection, create)
    except (DBAPIError, InputError) as error:
        engine.dispose()
        cause = str(error.orig if isinstance(error, DBAPIError) else error).partition("\n")[0]
        raise InputError(f"Cannot use the database {name_of(address)}: {cause}.") from None
    if not is_postgresql(engine):
        _watch_file(engine)
    return engine


def file_url(path: Path) -> URL:
    return URL.create("sqlite", database=str(path))


def is_postgresql(database: Engine | Connection) -> bool:
    return database.dialect.name == "postgresql"


def name_of(url: URL) -> str:
    """For messages: it holds no password."""
    return str(url.database if url.get_backend_name() == "sqlite" else url.set(query={}))


def failure(error: SQLAlchemyError) -> str:
    """What went wrong, fit for any player: the driver's own words can name hosts and values."""
    cause = getattr(error, "orig", None)
    code = getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", None) or ""
    if code in ("SQLITE_FULL", "53100"):
        return "the database's disk is full"
    if code.startswith("SQLITE_IOERR"):
        return "the database's disk is full or failing"
    if code == "SQLITE_BUSY" or cause is None:
        return "the database is too busy"
    if code.startswith("SQLITE_READONLY") or code == "25006":
        return "the database is read-only"
    if isinstance(error, OperationalError):
        return "the database cannot be reached"
    return "the database has failed"


def _engine(url: URL, **settings: Any) -> Engine:
    # Errors are logged, and a statement's parameters can hold secrets.
    return create_engine(url, hide_parameters=True, pool_size=10, max_overflow=10, **settings)


def _sqlite(url: URL, create: bool) -> Engine:
    if url.database in (None, "", ":memory:"):
        raise InputError("A database in memory would lose its games. Name a file.")
    if url.host or url.username:
        raise InputError("A SQLite database has three slashes before its path: sqlite:///PATH.")
    if not create and not Path(str(url.database)).exists():
        raise InputError(f"There is no database at {url.database}.")
    engine = _engine(url.set(drivername="sqlite"))
    event.listen(engine, "connect", _make_durable)
    event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN"))
    return engine


def _make_durable(connection: Any, _: object) -> None:
    # Left to itself the driver opens no transaction for reads or for a migration's statements.
    connection.isolation_level = None
    for pragma in "busy_timeout=10000", "journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON":
        connection.execute(f"PRAGMA {pragma}")
    connection.execute("PRAGMA fullfsync=ON")  # macOS flushes the drive only if asked


def _watch_file(engine: Engine) -> None:
    """SQLite goes on writing to a file that was deleted or replaced, and all that is lost."""
    path = Path(str(engine.url.database)).absolute()
    opened = path.stat().st_ino

    def check(*_: object) -> None:
        if not path.exists() or path.stat().st_ino != opened:
            gone = sqlite3.OperationalError(f"{path} was moved, replaced or deleted")
            raise OperationalError(None, None, gone)

    event.listen(engine, "do_connect", check)
    event.listen(engine, "commit", check)


def _postgresql(url: URL) -> Engine:
    url = url.set(drivername="postgresql+psycopg", query=PATIENCE | dict(url.query))
    try:
        # `origin` marks this process's notifications, so that it can pass over its own.
        engine = _engine(
            url, pool_pre_ping=True, execution_options={"origin": secrets.token_hex(8)}
        )
    except ImportError:
        raise InputError(
            "A PostgreSQL database needs Maproom's `postgres` extra. "
            "Add it with: pip install 'psycopg[binary]'"
        ) from None
    event.listen(engine, "connect", _wait_for_the_disk)
    return engine


def _wait_for_the_disk(connection: Any, _: object) -> None:
    connection.execute(
        "SELECT set_config('synchronous_commit', 'on', false) "
        "WHERE current_setting('synchronous_commit') = 'off'"
    )
    connection.commit()


def _bring_up_to_date(connection: Connection, create: bool) -> None:
    if is_postgresql(connection):
        connection.execute(text(f"SELECT pg_advisory_xact_lock({MIGRATING})"))
    tables = inspect(connection).get_table_names()
    if FORMAT_TABLE in tables:
        found = str(connection.scalar(text(f"SELECT version_num FROM {FORMAT_TABLE}")))
        if found == str(FORMAT_VERSION):
            return
        if found not in map(str, range(1, FORMAT_VERSION)):
            raise InputError(
                f"it is in format {found}, and this Maproom reads up to format {FORMAT_VERSION}. "
                "Upgrade Maproom to open it"
            )
    elif tables:
        raise InputError("it holds another program's tables")
    elif not create:
        raise InputError("Maproom has never used it")
    # Alembic is slow to import, and most starts have nothing to migrate.
    from alembic import command, config  # noqa: PLC0415

    settings = config.Config(attributes={"connection": connection})
    scripts = Path(__file__).with_name("migrations")
    settings.set_main_option("script_location", str(scripts).replace("%", "%%"))
    command.upgrade(settings, str(FORMAT_VERSION))
