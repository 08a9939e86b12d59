"""Routes that list, start, hand over, export, import and delete games."""

import re
import threading
from typing import Annotated

import msgspec
from fastapi import APIRouter, Depends, Request, Response

from maproom.games import catalog
from maproom.games.overrides import new_game
from maproom.server.access import Served, Services
from maproom.server.messages import GameInfo, GameSummary, NewGame, Players
from maproom.server.wire import body, read_body, reply
from maproom.store.savefile import MOST_FILE_BYTES, SUFFIX, Save
from maproom.store.stored_game import StoredGame

router = APIRouter(prefix="/api/games")

# An import can take much memory, so they go one at a time.
_importing = threading.Lock()


async def _save_file(request: Request) -> bytes:
    return await read_body(request, MOST_FILE_BYTES)


@router.get("")
def summaries(served: Served) -> Response:
    rows = served.library.summaries()
    return reply([msgspec.convert(row, GameSummary, from_attributes=True) for row in rows])


@router.post("")
def start(served: Served, wish: Annotated[NewGame, Depends(body(NewGame))]) -> Response:
    on = wish.expansions
    offered = catalog.find(wish.scenario)[1].expansions
    off = [] if on is None else [each.id for each in offered if each.id not in on]
    game = new_game(catalog.choose_setup(wish.scenario, on or (), off, wish.options), wish.override)
    return _info(served, served.library.start(game, wish.players, wish.name, wish.override), 201)


@router.post("/import")
def restore(served: Served, data: Annotated[bytes, Depends(_save_file)]) -> Response:
    with _importing:
        return _info(served, served.library.restore(Save(data)), 201)


@router.get("/{game_id}")
def info(served: Served, game_id: str) -> Response:
    return _info(served, served.library.open(game_id))


@router.delete("/{game_id}")
def delete(served: Served, game_id: str) -> Response:
    served.library.delete(game_id)
    return Response(status_code=204)


@router.put("/{game_id}/players")
def hand_over(
    served: Served, game_id: str, players: Annotated[Players, Depends(body(Players))]
) -> Response:
    with served.library.open(game_id).current() as stored:
        stored.set_players(players)
    return _info(served, stored)


@router.get("/{game_id}/export")
def export(served: Served, game_id: str) -> Response:
    with served.library.open(game_id).current() as stored:
        data = stored.export()
        stem = "-".join([*re.findall(r"[a-z0-9]+", stored.name.lower()), str(stored.version)])
    headers = {"Content-Disposition": f'attachment; filename="{stem}{SUFFIX}"'}
    return Response(data, headers=headers, media_type="application/octet-stream")


def _info(served: Services, stored: StoredGame, status: int = 200) -> Response:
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
    )
    return reply(info, status)
