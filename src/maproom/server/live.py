"""Telling open pages that their game has changed. A message holds a version and nothing else."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

import msgspec
from fastapi import WebSocket, WebSocketDisconnect
from starlette.concurrency import run_in_threadpool

from maproom.server.messages import Changed
from maproom.store.shelf import MissingError

LEAST_GAP_SECONDS = 0.03
GONE = 4404


class Live:
    def __init__(self) -> None:
        self._watchers: dict[str, dict[asyncio.Event, asyncio.AbstractEventLoop]] = {}

    def changed(self, game_id: str) -> None:
        """Safe from any thread."""
        for flag, loop in self._watchers.get(game_id, {}).copy().items():
            if not flag.is_set():
                loop.call_soon_threadsafe(flag.set)

    async def serve(self, socket: WebSocket, game_id: str, version: Callable[[], int]) -> None:
        await socket.accept()
        flag = asyncio.Event()
        watchers = self._watchers.setdefault(game_id, {})
        watchers[flag] = asyncio.get_running_loop()
        sending = asyncio.create_task(_send_changes(socket, flag, version))
        try:
            while (await socket.receive())["type"] != "websocket.disconnect":
                pass
        finally:
            sending.cancel()
            del watchers[flag]
            if not watchers:
                del self._watchers[game_id]


async def _send_changes(socket: WebSocket, flag: asyncio.Event, version: Callable[[], int]) -> None:
    with suppress(WebSocketDisconnect):
        try:
            while True:
                flag.clear()
                change = Changed(await run_in_threadpool(version))
                await socket.send_text(msgspec.json.encode(change).decode())
                await asyncio.sleep(LEAST_GAP_SECONDS)
                await flag.wait()
        except MissingError:
            await socket.close(GONE)
