"""Routes that list, start, hand over, export, import and delete games."""

import re
import threading
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Request, Response

from maproom.games import catalog
from maproom.games.overrides import new_game
from maproom.server import consent
from maproom.server.access import Held, Holder, Served, Services
from maproom.server.holdings import delete_what_ifs, summaries_of
from maproom.server.messages import GameInfo, NewGame, Players
from maproom.server.wire import body, read_body, reply
from maproom.store import what_ifs
from maproom.store.savefile import MOST_FILE_BYTES, SUFFIX, Save
from maproom.store.shelf import Shelf
from maproom.store.stored_game import StoredGame

host_router = APIRouter(prefix="/api/games")
router = APIRouter(prefix="/api/games")

# An import can take much memory, so they go one at a time.
_importing = threading.Lock()


async def _save_file(request: Request) -> bytes:
    return await read_body(request, MOST_FILE_BYTES)


@host_router.get("")
def summaries(served: Served) -> Response:
    private = {row.game for row in what_ifs.every(served.database)}
    return reply(summaries_of(served, lambda game_id: game_id not in private))


@host_router.post("")
def start(served: Served, wish: Annotated[NewGame, Depends(body(NewGame))]) -> Response:
    scenario = catalog.find(wish.scenario)[1]
    on = catalog.expansions_named(scenario, wish.expansions or ())
    off = () if wish.expansions is None else {each.id for each in scenario.expansions} - on
    game = new_game(catalog.choose_setup(scenario.id, on, off, wish.options), wish.override)
    stored = served.library.start(game, wish.players, wish.name, wish.override)
    return _info(served, stored, Holder(host=True), 201)


@host_router.post("/import")
def restore(served: Served, data: Annotated[bytes, Depends(_save_file)]) -> Response:
    with _importing:
        return _info(served, served.library.restore(Save(data)), Holder(host=True), 201)


@router.get("/{game_id}")
def info(served: Served, holder: Held, game_id: str) -> Response:
    return _info(served, served.library.open(game_id), holder)


@router.delete("/{game_id}")
def delete(served: Served, holder: Held, game_id: str) -> Response:
    holder.must_host()
    delete_what_ifs(served, game_id, Shelf(served.database, game_id).head().players)
    served.library.delete(game_id)
    return Response(status_code=204)


@router.put("/{game_id}/players")
def hand_over(
    served: Served, holder: Held, game_id: str, players: Annotated[Players, Depends(body(Players))]
) -> Response:
    """The host may hand any seat to a bot and back, and a guest his own."""
    with served.library.open(game_id).current() as stored:
        holder.must_play(stored.players)
        changed = {seat for seat, player in players.items() if stored.players.get(seat) != player}
        if not holder.host and not changed.issubset(holder.seats(stored.players)):
            raise HTTPException(403, "That seat is another player's.")
        stored.set_players(players)
    served.live.publish(game_id, "room")
    return _info(served, stored, holder)


@router.get("/{game_id}/export")
def export(served: Served, holder: Held, game_id: str) -> Response:
    with served.library.open(game_id).current() as stored:
        if not stored.is_over:
            consent.require(served, stored, holder, "export")
        data = stored.export()
        stem = "-".join([*re.findall(r"[a-z0-9]+", stored.name.lower()), str(stored.version)])
    headers = {"Content-Disposition": f'attachment; filename="{stem}{SUFFIX}"'}
    return Response(data, headers=headers, media_type="application/octet-stream")


def _info(served: Services, stored: StoredGame, holder: Holder, status: int = 200) -> Response:
    with stored.current():
        game, header, name, players = stored.game, stored.header, stored.name, stored.players
    served.bots.wake(stored.id)
    board = game.board()
    info = GameInfo(
        stored.id,
        name,
        game.scenario,
        game.setup,
        board,
        players,
        header.override,
        header.commitment,
        holder.playing(players),
        game.routines,
        header.origin,
    )
    return reply(info, status)
