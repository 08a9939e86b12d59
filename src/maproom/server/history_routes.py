"""Routes that look back over a game: its luck, and what-ifs."""

from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Response

from maproom.engine.errors import InputError
from maproom.server.access import Held, Served
from maproom.server.luck import luck
from maproom.server.room_messages import Branching, Welcome
from maproom.server.wire import body, reply
from maproom.store import what_ifs
from maproom.store.shelf import EVERYTHING, Shelf

MOST_WHAT_IFS_OF_A_SEAT = 20

router = APIRouter(prefix="/api/games/{game_id}")


@router.get("/luck")
def sides_luck(served: Served, holder: Held, game_id: str, seat: str = "") -> Response:
    with served.library.open(game_id).current() as stored:
        seen, version = stored.still(holder.admit(stored, seat)), stored.version
    history = Shelf(served.database, game_id).events_backwards(EVERYTHING, -1, version, 2**31)
    events = (event for filed in history for event in seen.events(filed.entry.events))
    side_of = {each.id: each.side for each in seen.game.scenario.seats}
    # A nation's dice are those of whoever plays it, even while it is at peace.
    side_of |= {n.id: side_of.get(n.seat, n.side) for n in seen.scene().nations}
    return reply(luck(events, side_of))


@router.post("/what-ifs")
def branch(
    served: Served, holder: Held, game_id: str, wish: Annotated[Branching, Depends(body(Branching))]
) -> Response:
    """Only a position that all may know is branched, and it gets a new seed."""
    with served.library.open(game_id).current() as stored:
        holder.must_play(stored.players)
        seats, over = holder.seats(stored.players), stored.table.state.result is not None
        version = holder.numbering(stored).version(wish.version)
        seen, whole = stored.still(None, version), stored.whole(version)
    if not over and (stored.game.scenario.secrets or seen.state != whole):
        raise HTTPException(403, "A game with secrets can be branched only once it is over.")
    if whole.result is not None:
        raise InputError("The game had ended by then. Choose an earlier point.")
    owner = holder.owner or (None if holder.host else (game_id, seats[0]))
    if owner and len(what_ifs.of_seats(served.database, owner[0], owner[1:])) >= (
        MOST_WHAT_IFS_OF_A_SEAT
    ):
        raise InputError(f"A seat keeps {MOST_WHAT_IFS_OF_A_SEAT} what-ifs. Delete one first.")
    name = f"What if: {stored.name.removeprefix('What if: ')}"
    new = served.library.branch(stored, whole, name)
    if owner:
        what_ifs.record(served.database, new.id, *owner)
    return reply(Welcome(new.id), 201)
