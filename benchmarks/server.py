"""Times a real server on loopback: `python -m benchmarks.server [SCENARIO] [ACTIONS] [BOT]`.

Bots play until the game has that many actions, or ends. The figures are for requests while they
play, for opening the game after a restart, and for a person's actions from there on.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import httpx2

from benchmarks.load import family, peak_megabytes


@contextmanager
def served(home: str) -> Iterator[httpx2.Client]:
    command = [sys.executable, "-m", "maproom", "serve", "--port", "0", "--no-browser"]
    environment = os.environ | {"MAPROOM_HOME": home}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().split()[-1]
            hooks = {"response": [httpx2.Response.raise_for_status]}
            with httpx2.Client(
                base_url=address + "api", timeout=300, event_hooks=hooks, trust_env=False
            ) as client:
                client.get("scenarios")
                yield client
            print(
                f"peak memory, with the worker: {sum(map(peak_megabytes, family(server.pid)))} MB"
            )
        finally:
            server.kill()


def timed(work: Callable[..., object], *arguments: object, **named: object) -> float:
    start = time.perf_counter()
    work(*arguments, **named)
    return (time.perf_counter() - start) * 1000


def show(label: str, times: list[float]) -> None:
    print(f"{label}: median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms")


def open_game(client: httpx2.Client, game: str) -> None:
    for path in game, f"{game}/view", f"{game}/events?limit=400":
        client.get(path)


def play(client: httpx2.Client, scenario: str, actions: int, bot: str) -> tuple[str, str, int]:
    """A new game and a long one, and the long one's version."""
    new = client.post("games", json={"scenario": scenario}).json()
    bots = dict.fromkeys(new["players"], bot)
    long = client.post("games", json={"scenario": scenario, "players": bots}).json()
    game, start, times = f"games/{long['id']}", time.perf_counter(), []
    while True:
        times.append(timed(client.get, f"{game}/view"))
        view = client.get(f"{game}/view").json()
        if view["result"] or view["version"] >= actions:
            break
        time.sleep(0.25)
    client.put(f"{game}/players", json=new["players"])
    version = view["version"]
    print(f"bots: {version:,} actions, {version / (time.perf_counter() - start):.0f} a second")
    show("a view while bots play", times)
    return f"games/{new['id']}", game, version


def act(client: httpx2.Client, game: str) -> list[float]:
    """Take the plainest answer to each decision, for as long as there is one."""
    times: list[float] = []
    while len(times) < 100 and (seats := client.get(f"{game}/view").json()["waiting_for"]):
        view = client.get(f"{game}/view", params={"seat": seats[0]}).json()
        decision = view["decisions"][0]
        if options := decision.get("buttons") or decision["form"].get("options"):
            answer = {"answer": "pick", "option": options[0]["id"]}
        else:
            answer = {"answer": "share", "counts": decision["form"].get("suggested", {})}
        action = {"seat": seats[0], "decision": decision["id"], "answer": answer}
        body = {"version": view["version"], "action": action}
        try:
            times.append(timed(client.post, f"{game}/actions", json=body))
        except httpx2.HTTPStatusError:
            break
    return times


def main(scenario: str = "global-war-1936", actions: str = "20000", bot: str = "quick") -> None:
    with tempfile.TemporaryDirectory() as home:
        with served(home) as client:
            new, long, version = play(client, scenario, int(actions), bot)
        size = sum(path.stat().st_size for path in Path(home).iterdir())
        print(f"database: {size / 2**20:.1f} MB")
        for label, game in ("new", new), ("long", long):
            with served(home) as client:
                print(f"opening the {label} game, cold: {timed(open_game, client, game):.0f} ms")
        with served(home) as client:
            past = [f"{long}/view?version={v}" for v in range(0, version, 1 + version // 50)]
            open_game(client, long)
            show("a past version", [timed(client.get, path) for path in past])
            times = act(client, long) or act(client, new)
            show(f"a person's action, stored, with its view ({len(times)})", times)
            start, file = time.perf_counter(), client.get(f"{long}/export").content
            print(f"export: {time.perf_counter() - start:.1f} s, {len(file) / 2**20:.1f} MB")
            print(f"import: {timed(client.post, 'games/import', content=file) / 1000:.1f} s")


if __name__ == "__main__":
    main(*sys.argv[1:])
