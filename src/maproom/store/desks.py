"""What each seat has arranged for while its player is away: standing orders and notices."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import Annotated, Any

import msgspec
from sqlalchemy import ColumnElement, Engine, Row, select
from sqlalchemy.exc import IntegrityError

from maproom.store.schema import desks, games

NEVER = -1


class StandingOrder(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    kind: str
    way: str
    """One of its kind's ways, or "ask"."""
    zone: str = ""
    """An order for one zone comes before the one for everywhere."""
    ask_above: Annotated[int, msgspec.Meta(ge=0, le=10**6)] | None = None
    once_in: int | None = None
    """An answer given ahead: it serves for one question, in this round."""


class Desk(msgspec.Struct, frozen=True):
    orders: tuple[StandingOrder, ...] = ()
    target: str = ""
    handle: str = ""
    failed: bool = False
    """The last notice did not get through."""


def read(database: Engine, game: str, seat: str) -> Desk:
    with database.connect() as connection:
        row = connection.execute(select(desks).where(_of(game, seat))).first()
    return Desk() if row is None else msgspec.convert(row, Desk, from_attributes=True)


def write(database: Engine, game: str, seat: str, **changes: object) -> None:
    blank = msgspec.to_builtins(Desk()) | {"game": game, "seat": seat, "noticed": NEVER}
    with suppress(IntegrityError), database.begin() as connection:
        connection.execute(desks.insert(), blank)
    with database.begin() as connection:
        connection.execute(desks.update().where(_of(game, seat)), msgspec.to_builtins(changes))


def clear(database: Engine, game: str, seats: Collection[str]) -> None:
    with database.begin() as connection:
        connection.execute(desks.delete().where(desks.c.game == game, desks.c.seat.in_(seats)))


def games_in_use(database: Engine) -> list[str]:
    with database.connect() as connection:
        return list(connection.scalars(select(desks.c.game).distinct()))


def is_in_use(database: Engine, game: str) -> bool:
    with database.connect() as connection:
        return connection.scalar(select(desks.c.seat).where(desks.c.game == game)) is not None


def wanting_notices(database: Engine, quiet_since: float) -> Sequence[Row[Any]]:
    """The desks with a target, each with its game, where play has moved on and come to rest."""
    game = games.c.name, games.c.version, games.c.waiting_for, games.c.players
    query = select(desks, *game).join(games).where(desks.c.target != "")
    query = query.where(desks.c.noticed < games.c.version, games.c.updated <= int(quiet_since))
    with database.connect() as connection:
        return connection.execute(query).all()


def claim_notice(database: Engine, row: Row[Any]) -> bool:
    """True for just one of the processes that would send it."""
    same = desks.update().where(_of(row.game, row.seat), desks.c.noticed == row.noticed)
    with database.begin() as connection:
        return connection.execute(same.values(noticed=row.version)).rowcount == 1


def _of(game: str, seat: str) -> ColumnElement[bool]:
    return (desks.c.game == game) & (desks.c.seat == seat)
