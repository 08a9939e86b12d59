"""Links: unguessable keys to some seats of one game. Only a key's hash is kept."""

import secrets
import time
from collections.abc import Collection

import msgspec
from sqlalchemy import Engine, Executable, bindparam, select

from maproom.store.journal import fingerprint
from maproom.store.schema import links

KEY_BYTES = 24

_OF_GAME = select(links).where(links.c.game == bindparam("game"))
_OPENED_BY = select(links).where(links.c.key_hash.in_(bindparam("hashes", expanding=True)))


class Link(msgspec.Struct, frozen=True):
    id: str
    game: str
    key_hash: str
    name: str
    seats: tuple[str, ...]
    """A spectator's link has none."""


def hash_of(key: str) -> str:
    """A key is 192 random bits, so a fast hash is as safe as a slow one."""
    return fingerprint(key.encode(errors="replace"))


def issue(
    database: Engine, game: str, name: str, seats: Collection[str], replacing: Collection[Link]
) -> str:
    """Returns the key, which cannot be found again."""
    key = secrets.token_urlsafe(KEY_BYTES)
    link = Link(secrets.token_hex(6), game, hash_of(key), name, tuple(seats))
    row = msgspec.to_builtins(link) | {"created": int(time.time())}
    with database.begin() as connection:
        connection.execute(links.delete().where(links.c.id.in_([old.id for old in replacing])))
        connection.execute(links.insert(), row)
    return key


def revoke(database: Engine, link: Link) -> None:
    with database.begin() as connection:
        connection.execute(links.delete().where(links.c.id == link.id))


def of_game(database: Engine, game: str) -> list[Link]:
    return _found(database, _OF_GAME, {"game": game})


def opened_by(database: Engine, keys: Collection[str]) -> list[Link]:
    return _found(database, _OPENED_BY, {"hashes": [hash_of(key) for key in keys]})


def shared_games(database: Engine) -> set[str]:
    with database.connect() as connection:
        return set(connection.scalars(select(links.c.game).distinct()))


def _found(database: Engine, query: Executable, values: dict[str, object]) -> list[Link]:
    with database.connect() as connection:
        rows = connection.execute(query, values).all()
    rows = sorted(rows, key=lambda row: (row.created, row.id))
    return [Link(row.id, row.game, row.key_hash, row.name, tuple(row.seats)) for row in rows]
