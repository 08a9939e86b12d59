"""Routes that look back over a game: its luck, and what-ifs."""

from random import SystemRandom
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Response

from maproom.engine.errors import InputError
from maproom.engine.state import State
from maproom.server.access import Held, Served
from maproom.server.luck import luck
from maproom.server.room_messages import Branching, Welcome
from maproom.server.wire import body, reply
from maproom.store import what_ifs
from maproom.store.shelf import EVERYTHING, Shelf
from maproom.store.stored_game import StoredGame

MOST_WHAT_IFS_OF_A_SEAT = 20
INVENTED = "The rivals' secrets and the decks are invented, and tell nothing of the real game."
EARLIER = " It starts at the nearest earlier point that can be rebuilt from what you saw."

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
    served: Served,
    holder: Held,
    game_id: str,
    wish: Annotated[Branching, Depends(body(Branching))],
    seat: str = "",
) -> Response:
    """A what-if gets a new seed, and no secret that `seat` does not know."""
    with served.library.open(game_id).current() as stored:
        holder.must_play(stored.players)
        seats, over = holder.seats(stored.players), stored.is_over
        version = holder.numbering(stored).version(wish.version)
        viewer, start, note = holder.admit(stored, seat), stored.whole(version), ""
        if not over and (
            stored.game.scenario.secrets or stored.still(None, version).state != start
        ):
            start, note = _invented(stored, viewer, version)
    if start.result is not None:
        raise InputError("The game had ended by then. Choose an earlier point.")
    owner = holder.owner or (None if holder.host else (game_id, viewer or seats[0]))
    if owner and len(what_ifs.of_seats(served.database, owner[0], owner[1:])) >= (
        MOST_WHAT_IFS_OF_A_SEAT
    ):
        raise InputError(f"A seat keeps {MOST_WHAT_IFS_OF_A_SEAT} what-ifs. Delete one first.")
    name = f"What if: {stored.name.removeprefix('What if: ')}"
    new = served.library.branch(stored, start, name, note)
    if owner:
        what_ifs.record(served.database, new.id, *owner)
    return reply(Welcome(new.id), 201)


def _invented(stored: StoredGame, seat: str | None, version: int) -> tuple[State, str]:
    """A position made from the seat's view alone, and what its log must say of it."""
    for earlier in range(version, -1, -1):
        state = stored.game.invent(stored.still(seat, earlier).state, seat, SystemRandom())
        if state is not None:
            return state, INVENTED + EARLIER * (earlier < version)
    raise HTTPException(403, "No what-if can start here without a secret. Choose a later point.")
