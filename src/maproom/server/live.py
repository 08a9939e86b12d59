"""Telling open pages that their game has changed.

A message says where the game now stands, and the page fetches what it lacks. So a page that was
away misses nothing, and no message holds a secret.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal

import msgspec
from fastapi import HTTPException, WebSocket, WebSocketDisconnect
from sqlalchemy.exc import SQLAlchemyError
from starlette.concurrency import run_in_threadpool

from maproom.server.messages import Changed
from maproom.store.shelf import MissingError

LEAST_GAP_SECONDS = 0.03
GONE, TRY_AGAIN = 4404, 1013

Topic = Literal["game", "room"]
"""What has changed: the version, or the links, chat and requests around the game."""
Look = Callable[[bool], Changed]
"""Where the game stands for one socket. It is told whether the room may have changed."""


@dataclass(eq=False)
class _Watcher:
    loop: asyncio.AbstractEventLoop
    woken: asyncio.Event = field(default_factory=asyncio.Event)
    room_changed: bool = True

    def wake(self, topic: Topic) -> None:
        self.room_changed |= topic == "room"
        self.woken.set()


class Live:
    def __init__(self) -> None:
        self.carry: Callable[[str, Topic], None] = lambda game_id, topic: None
        """Takes a change to the other server processes, which `deliver` it."""
        self._watchers: dict[str, list[_Watcher]] = {}

    def publish(self, game_id: str, topic: Topic = "game") -> None:
        """Every live update starts here, once it is stored. Safe from any thread."""
        self.deliver(game_id, topic)
        self.carry(game_id, topic)

    def deliver(self, game_id: str, topic: Topic) -> None:
        for watcher in self._watchers.get(game_id, []).copy():
            watcher.loop.call_soon_threadsafe(watcher.wake, topic)

    def deliver_all(self) -> None:
        """For when news from other processes may have been missed."""
        for game_id in list(self._watchers):
            self.deliver(game_id, "room")

    async def serve(self, socket: WebSocket, game_id: str, look: Look) -> None:
        await socket.accept()
        watcher = _Watcher(asyncio.get_running_loop())
        watchers = self._watchers.setdefault(game_id, [])
        watchers.append(watcher)
        sending = asyncio.create_task(_send_changes(socket, watcher, look))
        try:
            # A page has nothing to say here, so any message ends the connection.
            await socket.receive()
        finally:
            sending.cancel()
            watchers.remove(watcher)
            if not watchers:
                del self._watchers[game_id]


async def _send_changes(socket: WebSocket, watcher: _Watcher, look: Look) -> None:
    sent = None
    with suppress(WebSocketDisconnect):
        try:
            while True:
                watcher.woken.clear()
                room_changed, watcher.room_changed = watcher.room_changed, False
                change = await run_in_threadpool(look, room_changed)
                # Even an empty message would tell of another side's secret action or talk.
                if change != sent:
                    await socket.send_text(msgspec.json.encode(change).decode())
                    sent = change
                    await asyncio.sleep(LEAST_GAP_SECONDS)
                await watcher.woken.wait()
        except (MissingError, HTTPException):
            await socket.close(GONE)
        except SQLAlchemyError:
            await socket.close(TRY_AGAIN)
