"""Many friends on one server: `python -m benchmarks.load [sqlite|postgresql] [SECONDS] [RATE]`.

200 games in mid-play, a quarter each of four scenarios, have five sockets each: a link for each
of five seats, or a spectator's if seats run out. Actions come at random moments. Each socket that
is told of one fetches its seat's view. Then a game of 20,000 actions is opened beside a new one.
Linux only, since CPU time and memory are read from /proc.
"""

import asyncio
import os
import random
import resource
import statistics
import sys
import time
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec
import uvloop
from websockets.asyncio.client import connect

from benchmarks.serving import Script, database, long_save, script, server
from maproom.store import links
from maproom.store.database import open_database
from maproom.store.library import Library
from maproom.store.savefile import Save

SCENARIOS = "global-war-1936", "conquest-and-consequence", "gathering-storm", "china-1936"
GAMES, SOCKETS_A_GAME, LONG = 200, 5, 20_000


class Stamp(msgspec.Struct):
    version: int


class Answer(msgspec.Struct):
    view: Stamp


class Http:
    """Just enough HTTP for our own server: a real client would take one of the two cores."""

    def __init__(self, port: int) -> None:
        self.port = port
        self._idle: deque[tuple[Any, Any]] = deque()

    async def call(self, path: str, key: str = "", body: bytes = b"") -> bytes:
        while self._idle and self._idle[-1][0].at_eof():
            self._idle.pop()[1].close()
        pair = (
            self._idle.pop()
            if self._idle
            else await asyncio.open_connection("127.0.0.1", self.port)
        )
        reader, writer = pair
        writer.write(
            f"{'POST' if body else 'GET'} /api/{path} HTTP/1.1\r\nHost: localhost\r\n"
            f"Authorization: Bearer {key}\r\nContent-Length: {len(body)}\r\n\r\n".encode()
            + body
        )
        head = await reader.readuntil(b"\r\n\r\n")
        answer = await reader.readexactly(int(head.split(b"content-length: ")[1].split()[0]))
        assert head.startswith(b"HTTP/1.1 200"), answer
        self._idle.append(pair)
        return answer


@dataclass
class Room:
    id: str
    actions: deque[Any]
    keys: dict[str, str]
    watchers: list[tuple[str, str]]
    sent: float = 0
    told: float = 0
    shown: float = 0
    fetching: int = 0
    versions: dict[str, int] = field(default_factory=dict)


def furnish(url: str, scripts: list[Script]) -> list[Room]:
    library, rooms = Library(open_database(url)), []
    for moves in scripts:
        save = Save(moves.save)
        with library.restore(save).current() as first:
            history, seats = list(save.entries()), list(first.players)
        for _ in range(GAMES // len(scripts)):
            game = library._add(first.header, first.table, history, {}, "").id
            # With more seats than sockets, the last link holds the rest.
            held = [seats[n : n + 1] for n in range(SOCKETS_A_GAME - 1)] + [
                seats[SOCKETS_A_GAME - 1 :]
            ]
            issued = [(own, links.issue(library.database, game, "", own, ())) for own in held]
            keys = {seat: key for own, key in issued for seat in own}
            watchers = [("".join(own[:1]), key) for own, key in issued]
            rooms.append(Room(game, deque(moves.actions), keys, watchers))
    library.database.dispose()
    return rooms


async def watch(http: Http, room: Room, seat: str, key: str, ready: asyncio.Event) -> None:
    address = f"ws://127.0.0.1:{http.port}/api/games/{room.id}/live"
    headers = {"Authorization": f"Bearer {key}"}
    async with connect(address, additional_headers=headers, proxy=None, open_timeout=99) as socket:
        async for frame in socket:
            room.versions[key] = msgspec.json.decode(frame, type=Stamp).version
            if room.sent:
                room.told, room.fetching = time.perf_counter(), room.fetching + 1
                await http.call(f"games/{room.id}/view?seat={seat}", key)
                room.shown, room.fetching = time.perf_counter(), room.fetching - 1
            ready.set()


async def act(http: Http, room: Room, idle: deque[Room], times: dict[str, list[float]]) -> None:
    action = room.actions.popleft()
    key = room.keys[action.seat]
    body = msgspec.json.encode({"version": room.versions[key], "action": action})
    room.sent = time.perf_counter()
    await http.call(f"games/{room.id}/actions", key, body)
    answered = time.perf_counter()
    # An action that is a secret reaches only some sockets, so wait for quiet, not for a count.
    while room.fetching or room.told < room.sent or time.perf_counter() - room.shown < 0.5:
        await asyncio.sleep(0.25)
    for name, moment in zip(times, (answered, room.told, room.shown), strict=True):
        times[name].append((moment - room.sent) * 1000)
    idle.append(room)


def family(pid: int) -> list[int]:
    found = [pid]
    for children in Path(f"/proc/{pid}/task").glob("*/children"):
        with suppress(OSError):  # A thread may have ended.
            found += map(int, children.read_text().split())
    return found


def peak_megabytes(pid: int) -> int:
    return int(Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]) // 1024


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


async def settle(pid: int) -> None:
    """Wait until the server's worker has loaded its odds, which it does once, after starting."""
    for _ in range(40):
        used = sum(map(cpu_seconds, family(pid)))
        await asyncio.sleep(0.5)
        if sum(map(cpu_seconds, family(pid))) - used < 0.03:
            return


async def load(pid: int, port: int, rooms: list[Room], seconds: float, rate: float) -> None:
    http, rng, watching = Http(port), random.Random(1), []
    for room in rooms:
        ready = [asyncio.Event() for _ in room.watchers]
        for watcher, flag in zip(room.watchers, ready, strict=True):
            watching.append(asyncio.create_task(watch(http, room, *watcher, flag)))
        await asyncio.wait_for(asyncio.gather(*(flag.wait() for flag in ready)), 60)
    await settle(pid)
    rng.shuffle(rooms)
    times = {name: [] for name in ("its answer", "every socket told", "every seat's view fetched")}
    idle, acting = deque(rooms), []
    due = start = time.perf_counter()
    used, own = cpu_seconds(pid), time.process_time()
    while (due := due + rng.expovariate(rate)) < start + seconds:
        await asyncio.sleep(due - time.perf_counter())
        if idle:
            acting.append(asyncio.create_task(act(http, idle.popleft(), idle, times)))
    await asyncio.wait_for(asyncio.gather(*acting), 60)
    used, own, count = cpu_seconds(pid) - used, time.process_time() - own, len(acting)
    print(f"{len(rooms)} games, {len(watching):,} sockets, {count / seconds:.0f} actions a second")
    for name, taken in times.items():
        middle, worst = statistics.median(taken), statistics.quantiles(taken, n=100)[98]
        print(f"from an action to {name}: median {middle:.0f} ms, 99th percentile {worst:.0f} ms")
    print(f"CPU for an action with its views: server {used / count * 1000:.1f} ms, ", end="")
    print(
        f"this script {own / count * 1000:.1f} ms; the machine's load is {os.getloadavg()[0]:.1f}"
    )
    print(f"peak memory of the server and its worker: {sum(map(peak_megabytes, family(pid)))} MB")
    for task in watching:
        task.cancel()
    await asyncio.gather(*watching, return_exceptions=True)


def open_games(url: str) -> None:
    """What a server does for a page's first requests, with nothing of the game in memory."""
    database = open_database(url)
    saves = {"new": script(SCENARIOS[-1], 0, 0).save, "long": long_save(SCENARIOS[-1], LONG)}
    ids = {name: Library(database).restore(Save(save)).id for name, save in saves.items()}
    taken: dict[str, list[float]] = {name: [] for name in ids}
    for name, game in list(ids.items()) * 9:
        start = time.process_time()
        with Library(database).open(game).current() as stored:
            view = stored.view(stored.table.waiting[0].seat)
            shown = view.scene(), view.required, [*view.optional()], stored.game.board()
            msgspec.json.encode([shown, stored.log(view.seat, -1, None, 300)])
        taken[name].append((time.process_time() - start) * 1000)
    new, long = (statistics.median(each) for each in taken.values())
    print(f"opening, CPU: a new game {new:.0f} ms, one of {LONG:,} actions {long:.0f} ms")
    database.dispose()


def main(kind: str = "sqlite", seconds: str = "20", rate: str = "50") -> None:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 8192), most))
    with database(kind) as (home, url):
        rooms = furnish(url, [script(scenario, 150, 100) for scenario in SCENARIOS])
        with server(home, url, "--public-url", "http://localhost") as (process, port):
            uvloop.run(load(process.pid, port, rooms, float(seconds), float(rate)))
        open_games(url)


if __name__ == "__main__":
    main(*sys.argv[1:])
