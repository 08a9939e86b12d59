"""Format 1: games, their headers and entries, and what friends share around them."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "games",
        sa.Column("id", sa.Text, primary_key=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("name", "scenario", "title")),
        sa.Column("players", sa.JSON, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("date", sa.Text, nullable=False),
        sa.Column("waiting_for", sa.JSON, nullable=False),
        sa.Column("bots_due", sa.Boolean, nullable=False),
        sa.Column("result", sa.JSON),
        *(sa.Column(name, sa.BigInteger, nullable=False) for name in ("created", "updated")),
    )
    op.create_table("headers", _game(), sa.Column("header", sa.LargeBinary, nullable=False))
    op.create_table(
        "entries",
        _game(),
        sa.Column("version", sa.Integer, primary_key=True),
        sa.Column("seat", sa.Text),
        sa.Column("undone", sa.Boolean, nullable=False),
        *_required(sa.JSON, "told", "private"),
        *(sa.Column(name, sa.LargeBinary, nullable=False) for name in ("entry", "change")),
    )
    _add_friends()


def _add_friends() -> None:
    op.create_table(
        "links",
        sa.Column("id", sa.Text, primary_key=True),
        _game(primary_key=False),
        sa.Column("key_hash", sa.Text, nullable=False, unique=True),
        *_required(sa.Text, "name"),
        *_required(sa.JSON, "seats"),
        *_required(sa.BigInteger, "created"),
    )
    op.create_table(
        "chat",
        sa.Column("id", sa.Integer, primary_key=True),
        _game(primary_key=False),
        *_required(sa.Text, "seat", "name", "side", "text"),
        *_required(sa.BigInteger, "sent"),
    )
    op.create_table("requests", _game(), *_required(sa.Text, "id", "request"))
    op.create_table(
        "desks",
        _game(),
        sa.Column("seat", sa.Text, primary_key=True),
        *_required(sa.JSON, "orders"),
        *_required(sa.Text, "target", "handle"),
        *_required(sa.Integer, "noticed"),
        *_required(sa.Boolean, "failed"),
    )
    op.create_table(
        "what_ifs",
        _game(),
        sa.Column("parent", sa.Text, nullable=False, index=True),
        *_required(sa.Text, "seat"),
    )


def _required(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def _game(*, primary_key: bool = True) -> sa.Column[str]:
    link = sa.ForeignKey("games.id", ondelete="CASCADE")
    return sa.Column(
        "game", sa.Text, link, primary_key=primary_key, nullable=False, index=not primary_key
    )
