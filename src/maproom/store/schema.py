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
    # How many entries so far only some seats could notice, by those seats.
    Column("private", JSON, nullable=False),
    Column("entry", LargeBinary, nullable=False),
    Column("change", LargeBinary, nullable=False),
)


def _of_game(*, primary_key: bool = False) -> Column[str]:
    link = ForeignKey("games.id", ondelete="CASCADE")
    return Column("game", link, primary_key=primary_key, nullable=False, index=not primary_key)


links = Table(
    "links",
    metadata,
    Column("id", Text, primary_key=True),
    _of_game(),
    Column("key_hash", Text, nullable=False, unique=True),
    Column("name", Text, nullable=False),
    Column("seats", JSON, nullable=False),
    Column("created", BigInteger, nullable=False),
)

chat = Table(
    "chat",
    metadata,
    Column("id", Integer, primary_key=True),
    _of_game(),
    Column("seat", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("side", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("sent", BigInteger, nullable=False),
)

# A game has one open request for consent at most.
requests = Table(
    "requests",
    metadata,
    _of_game(primary_key=True),
    Column("id", Text, nullable=False),
    Column("request", Text, nullable=False),
)

# What each seat has arranged for while its player is away.
desks = Table(
    "desks",
    metadata,
    _of_game(primary_key=True),
    Column("seat", Text, primary_key=True),
    Column("orders", JSON, nullable=False),
    Column("target", Text, nullable=False),
    Column("handle", Text, nullable=False),
    Column("noticed", Integer, nullable=False),
    Column("failed", Boolean, nullable=False),
)

# The what-ifs of guests. The host's own are games like any other.
what_ifs = Table(
    "what_ifs",
    metadata,
    _of_game(primary_key=True),
    Column("parent", Text, nullable=False, index=True),
    Column("seat", Text, nullable=False),
)
