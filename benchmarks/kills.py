"""Kills a server under load: `python -m benchmarks.kills [sqlite|postgresql] [KILLS]`.

Three people play as fast as they can, and bots play a fourth game. SIGKILL comes at a random
moment. After each, every game must open with every acknowledged action. At the end each game's
history is compared with what was sent, and verified.
"""

import random
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx2
import msgspec

from benchmarks.serving import Script, database, script, server
from maproom.store.savefile import Save
from maproom.store.verify import verify

SCENARIOS = "china-1936", "conquest-and-consequence", "gathering-storm"
MOST_SECONDS = 0.4


class Person:
    def __init__(self, moves: Script) -> None:
        self.moves = moves
        self.acknowledged: dict[str, int] = {}
        self.game = ""
        self.playing = threading.Event()

    def play(self, client: httpx2.Client) -> None:
        """Until the server is gone."""
        with suppress(httpx2.TransportError):
            while True:
                if not self.game or self.acknowledged[self.game] == len(self.moves.actions):
                    self.game = client.post("games/import", content=self.moves.save).json()["id"]
                    self.acknowledged[self.game] = 0
                version = self.acknowledged[self.game]
                body = {"version": version, "action": self.moves.actions[version]}
                client.post(f"games/{self.game}/actions", content=msgspec.json.encode(body))
                self.acknowledged[self.game] += 1
                self.playing.set()


def check(client: httpx2.Client, people: list[Person], seen: dict[str, int]) -> int:
    """Returns how many actions were stored although their answer never came."""
    versions = {
        row["id"]: client.get(f"games/{row['id']}/view").json()["version"]
        for row in client.get("games").json()
    }
    assert all(versions[game] >= version for game, version in seen.items()), "A game went back"
    seen.update(versions)
    unanswered = 0
    for person in people:
        for game, version in person.acknowledged.items():
            assert versions[game] in (version, version + 1), f"{game} lost an action"
            unanswered += versions[game] - version
            person.acknowledged[game] = versions[game]
    return unanswered


def audit(client: httpx2.Client, people: list[Person]) -> int:
    games = [row["id"] for row in client.get("games").json()]
    for game in games:
        save = Save(client.get(f"games/{game}/export").content)
        assert verify(save).ok, f"{game} does not verify"
        stored = [entry.action for entry in save.entries() if entry.action]
        for person in people:
            if game in person.acknowledged:
                assert stored == person.moves.actions[: person.acknowledged[game]]
    return len(games)


def keep_bots_playing(client: httpx2.Client) -> None:
    rows = client.get("games").json()
    if not any(row["name"] == "Bots" and not row["result"] for row in rows):
        players = dict.fromkeys(("japan", "kmt", "ccp"), "random")
        client.post("games", json={"scenario": "china-1936", "name": "Bots", "players": players})


def run(home: str, url: str, kills: int, scenarios: tuple[str, ...] = SCENARIOS) -> str:
    people = [Person(script(scenario, 0, min(20 * kills, 600))) for scenario in scenarios]
    rng, seen, unanswered = random.Random(9), {}, 0
    hooks = {"response": [httpx2.Response.raise_for_status]}
    for kill in range(kills + 1):
        with (
            ThreadPoolExecutor() as threads,
            server(home, url) as (process, port),
            httpx2.Client(
                base_url=f"http://127.0.0.1:{port}/api",
                timeout=300,
                event_hooks=hooks,
                trust_env=False,
                verify=False,  # There is no TLS here, and loading certificates takes time.
            ) as client,
        ):
            unanswered += check(client, people, seen)
            if kill == kills:
                games = audit(client, people)
                break
            keep_bots_playing(client)
            plays = [threads.submit(person.play, client) for person in people]
            for person in people:
                person.playing.wait(60)
            time.sleep(rng.uniform(0, MOST_SECONDS))
            process.kill()
            for person, play in zip(people, plays, strict=True):
                play.result()
                person.playing.clear()
        print(f"{kill + 1} kills", end="\r", file=sys.stderr)
    actions = sum(sum(person.acknowledged.values()) for person in people) - unanswered
    return (
        f"{kills} kills: {actions:,} acknowledged actions, none lost; {unanswered} more stored "
        f"but unanswered; all {games} games opened and verified"
    )


def main(kind: str = "sqlite", kills: str = "100") -> None:
    with database(kind) as (home, url):
        print(f"{kind}, {run(home, url, int(kills))}")


if __name__ == "__main__":
    main(*sys.argv[1:])
