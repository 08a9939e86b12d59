"""What a seat is sent of a game: its position and its log, all from that seat's `View`.

Versions come in and go out as the asker counts them: see `store/numbering.py`.
"""

from typing import Annotated, Any, cast

from fastapi import Depends, Response

from maproom.engine.real_dice import RealDice
from maproom.engine.scene import Scene
from maproom.engine.view import View
from maproom.server.access import Held, Holder, Served, Services
from maproom.server.messages import Log, LogLine, Position, Update
from maproom.server.wire import reply
from maproom.store.stored_game import StoredGame

USUAL_LINES = 2000


def _still(
    served: Served, holder: Held, game_id: str, seat: str = "", version: int | None = None
) -> View[Any]:
    with served.library.open(game_id).current() as stored:
        at = None if version is None else holder.numbering(stored).version(version)
        return stored.still(holder.admit(stored, seat), at)


Still = Annotated[View[Any], Depends(_still)]
"""A seat's view of a copy, for work that should not keep the game from others."""


def update(
    served: Services, stored: StoredGame, holder: Holder, seat: str | None, seen: int
) -> Response:
    """The answer to a change: the game as it now stands, and the log since the version seen."""
    return reply(Update(position(served, stored, holder, seat), log_of(stored, holder, seat, seen)))


def position(
    served: Services,
    stored: StoredGame,
    holder: Holder,
    seat: str | None,
    version: int | None = None,
) -> Position:
    numbering = holder.numbering(stored)
    version = numbering.latest if version is None else version
    now = version == numbering.latest
    seen = stored.view(seat) if now else stored.still(seat, numbering.version(version))
    result = seen.state.result
    offers = [o for o in seen.state.offers if now and (o.public or seat in (o.sender, o.to))]
    return Position(
        version=version,
        latest=numbering.latest,
        seat=seat,
        scene=cast("Scene", stored.scene(seat)) if now else seen.scene(),
        decisions=[*seen.with_warnings(), *seen.optional()] if now else [],
        waiting_for=tuple(seen.waiting_for),
        offers_for=tuple(dict.fromkeys(offer.to for offer in offers)),
        players=stored.players,
        yours=holder.playing(stored.players),
        result=result,
        can_undo=now and stored.can_undo(seat),
        seed=None if result is None else stored.header.seed.hex(),
        real_dice=seen.state.read(RealDice).on,
        trouble=served.bots.trouble.get(stored.id, ""),
    )


def log_of(
    stored: StoredGame,
    holder: Holder,
    seat: str | None,
    after: int,
    until: int | None = None,
    before: int | None = None,
    limit: int = USUAL_LINES,
) -> Log:
    numbering = holder.numbering(stored)
    last = None if until is None else numbering.version(until)
    lines, total = stored.log(seat, numbering.version(after), before, limit, last, numbering.seats)
    return Log([LogLine(*line) for line in lines], total)
