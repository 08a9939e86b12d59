"""The WebSocket of a game."""

from dataclasses import dataclass

from fastapi import APIRouter, HTTPException, WebSocket
from starlette.concurrency import run_in_threadpool

from maproom.server.access import Holder, Keyring, Keys, Served, Services, holder_of
from maproom.server.live import GONE
from maproom.server.messages import Changed
from maproom.store import chat, consents
from maproom.store.journal import fingerprint
from maproom.store.numbering import missed
from maproom.store.shelf import Shelf

router = APIRouter(prefix="/api/games/{game_id}")


@dataclass
class _Lookout:
    served: Services
    keys: Keyring
    game_id: str
    holder: Holder
    room: str = ""

    def look(self, room_changed: bool) -> Changed:
        if room_changed:
            self.holder = holder_of(self.served, self.keys, self.game_id)
            self.room = self._room()
        head = Shelf(self.served.database, self.game_id).newest()
        hidden = missed(head.private, self.holder.counted_by(head.players))
        return Changed(head.version - hidden, self.room)

    def _room(self) -> str:
        database, shown = self.served.database, list[object]()
        if self.holder.shared:
            with self.served.library.open(self.game_id).current() as stored:
                sides = self.holder.sides(stored)
            request = consents.find(database, self.game_id)
            shown += [link.id for link in self.holder.links]
            shown.append(chat.count(database, self.game_id, sides))
            shown.append(request and (request.id, request.agreed, request.declined_by))
        if trouble := self.served.bots.trouble.get(self.game_id):
            shown.append(trouble)
        return fingerprint(repr(shown).encode())[:12] if shown else ""


@router.websocket("/live")
async def live(served: Served, keys: Keys, game_id: str, socket: WebSocket) -> None:
    try:
        holder = await run_in_threadpool(holder_of, served, keys, game_id)
    except HTTPException:
        # A browser cannot read why a handshake failed, and would try again for ever.
        await socket.accept()
        await socket.close(GONE)
    else:
        await served.live.serve(socket, game_id, _Lookout(served, keys, game_id, holder).look)
