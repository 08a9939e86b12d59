"""The database's tables. A change here needs a migration and a new `FORMAT_VERSION`."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
)

FORMAT_VERSION = 1
FORMAT_TABLE = "maproom_format"

metadata = MetaData()

games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("scenario", Text, nullable=False),
    Column("title", Text, nullable=False),
    Column("players", JSON, nullable=False),
    Column("version", Integer, nullable=False),
    Column("date", Text, nullable=False),
    Column("waiting_for", JSON, nullable=False),
    Column("bots_due", Boolean, nullable=False),
    Column("result", JSON),
    Column("created", BigInteger, nullable=False),
    Column("updated", BigInteger, nullable=False),
)

# Apart from `games`, so that an action rewrites only a small row and a listing reads no secret.
headers = Table(
    "headers",
    metadata,
    Column("game", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("header", LargeBinary, nullable=False),
)

entries = Table(
    "entries",
    metadata,
    Column("game", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("seat", Text),
    Column("undone", Boolean, nullable=False),
    # How many events each seat has been told so far, so that a log is numbered without a scan.
    Column("told", JSON, nullable=False),
    Column("entry", LargeBinary, nullable=False),
    Column("change", LargeBinary, nullable=False),
)
