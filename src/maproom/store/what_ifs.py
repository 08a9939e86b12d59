"""Whose what-if a game is. It belongs to a seat of its parent, and so to that seat's link."""

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import Engine, Row, select

from maproom.store.schema import what_ifs


def record(database: Engine, game: str, parent: str, seat: str) -> None:
    with database.begin() as connection:
        connection.execute(what_ifs.insert(), {"game": game, "parent": parent, "seat": seat})


def owner(database: Engine, game: str) -> Row[Any] | None:
    with database.connect() as connection:
        return connection.execute(select(what_ifs).where(what_ifs.c.game == game)).first()


def every(database: Engine) -> Sequence[Row[Any]]:
    with database.connect() as connection:
        return connection.execute(select(what_ifs)).all()


def of_seats(database: Engine, parent: str, seats: Collection[str]) -> list[str]:
    query = select(what_ifs.c.game).where(what_ifs.c.parent == parent, what_ifs.c.seat.in_(seats))
    with database.connect() as connection:
        return list(connection.scalars(query))
