"""Opening the database: durable settings, and the format's version."""

from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, text
from sqlalchemy.exc import ArgumentError, DBAPIError

from maproom.engine.errors import InputError
from maproom.home import home
from maproom.store.schema import FORMAT_TABLE, FORMAT_VERSION

FILE_NAME = "games.sqlite3"


def open_database(url: str | None = None) -> Engine:
    """The database at `url`, or else the one in the data folder, in today's format."""
    try:
        # Errors are logged, and a statement's parameters can hold secrets.
        engine = create_engine(
            url or URL.create("sqlite", database=str(home() / FILE_NAME)), hide_parameters=True
        )
    except (ArgumentError, ValueError):
        raise InputError("The database must be a URL such as sqlite:///games.sqlite3.") from None
    except ImportError as error:
        raise InputError(f"That database needs the Python package {error.name}.") from None
    if engine.dialect.name == "sqlite":
        if engine.url.database in (None, "", ":memory:"):
            raise InputError("A database in memory would lose its games. Name a file.")
        event.listen(engine, "connect", _make_durable)
        event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN"))
    try:
        with engine.begin() as connection:
            _bring_up_to_date(connection)
    except (DBAPIError, InputError) as error:
        engine.dispose()
        cause = error.orig if isinstance(error, DBAPIError) else error
        raise InputError(f"Cannot use the database {_name(engine.url)}: {cause}.") from None
    return engine


def _name(url: URL) -> str:
    return str(url.database if url.get_backend_name() == "sqlite" else url)


def _make_durable(connection: Any, _: object) -> None:
    # Left to itself the driver opens no transaction for reads or for a migration's statements.
    connection.isolation_level = None
    for pragma in "busy_timeout=10000", "journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON":
        connection.execute(f"PRAGMA {pragma}")
    connection.execute("PRAGMA fullfsync=ON")  # macOS flushes the drive only if asked


def _bring_up_to_date(connection: Connection) -> None:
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
    # Alembic is slow to import, and most starts have nothing to migrate.
    from alembic import command, config  # noqa: PLC0415

    settings = config.Config(attributes={"connection": connection})
    scripts = Path(__file__).with_name("migrations")
    settings.set_main_option("script_location", str(scripts).replace("%", "%%"))
    command.upgrade(settings, str(FORMAT_VERSION))
