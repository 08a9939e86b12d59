"""Format 1: games, their headers and their entries."""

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
        sa.Column("told", sa.JSON, nullable=False),
        *(sa.Column(name, sa.LargeBinary, nullable=False) for name in ("entry", "change")),
    )


def _game() -> sa.Column[str]:
    link = sa.ForeignKey("games.id", ondelete="CASCADE")
    return sa.Column("game", sa.Text, link, primary_key=True)
