"""What a game's players say to each other. It is no part of the save file."""

import time
from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Engine, Row, func, select

from maproom.engine.errors import InputError
from maproom.store.schema import chat

EVERYONE = ""
MOST_CHARACTERS = 2000
MOST_MESSAGES_OF_A_SEAT = 5000


def say(database: Engine, game: str, seat: str, name: str, side: str, text: str) -> None:
    text = text.replace("\r\n", "\n").replace("\0", "").strip()
    if not 0 < len(text) <= MOST_CHARACTERS:
        raise InputError(f"A message has from 1 to {MOST_CHARACTERS:,} characters.")
    if _count(database, chat.c.game == game, chat.c.seat == seat) >= MOST_MESSAGES_OF_A_SEAT:
        raise InputError(f"A seat may send {MOST_MESSAGES_OF_A_SEAT:,} messages in a game.")
    row = {"game": game, "seat": seat, "name": name, "side": side, "text": text}
    with database.begin() as connection:
        connection.execute(chat.insert(), row | {"sent": int(time.time())})


def count(database: Engine, game: str, sides: Collection[str]) -> int:
    return _count(database, _heard(game, sides))


def read(
    database: Engine, game: str, sides: Collection[str], skip: int, most: int
) -> Sequence[Row[Any]]:
    """What these sides can hear, oldest first."""
    query = select(chat).where(_heard(game, sides)).order_by(chat.c.id).offset(skip).limit(most)
    with database.connect() as connection:
        return connection.execute(query).all()


def _heard(game: str, sides: Collection[str]) -> ColumnElement[bool]:
    return (chat.c.game == game) & chat.c.side.in_([EVERYONE, *sides])


def _count(database: Engine, *conditions: ColumnElement[bool]) -> int:
    with database.connect() as connection:
        return connection.scalar(select(func.count()).select_from(chat).where(*conditions)) or 0
