"""A game's open request for the other players' consent."""

from typing import Literal

import msgspec
from sqlalchemy import Engine, select
from sqlalchemy.exc import IntegrityError

from maproom.store.schema import requests
from maproom.store.shelf import StaleError

Wish = Literal["roll-back", "export", "edit", "dice"]


class Request(msgspec.Struct, frozen=True):
    id: str
    wish: Wish
    name: str
    seats: tuple[str, ...]
    """The asker's. A host who holds none has none."""
    what: str
    """What is asked, to follow "asks to"."""
    version: int
    """Where a roll-back goes to."""
    rolled: int
    """How many dice the game had rolled."""
    agreed: tuple[str, ...] = ()
    declined_by: str = ""


def find(database: Engine, game: str) -> Request | None:
    with database.connect() as connection:
        text = connection.scalar(select(requests.c.request).where(requests.c.game == game))
    return None if text is None else msgspec.json.decode(text, type=Request)


def swap(database: Engine, game: str, old: Request | None, new: Request | None) -> None:
    """Put one request in another's place, unless another process has changed it meanwhile."""
    try:
        with database.begin() as connection:
            if old is not None:
                same = requests.c.game == game, requests.c.request == _text(old)
                if not connection.execute(requests.delete().where(*same)).rowcount:
                    raise StaleError
            if new is not None:
                row = {"game": game, "id": new.id, "request": _text(new)}
                connection.execute(requests.insert(), row)
    except IntegrityError:
        raise StaleError from None


def _text(request: Request) -> str:
    return msgspec.json.encode(request).decode()
