"""The HTTP API of a real server, on loopback."""

import time

import httpx2
import msgspec

from benchmarks.load import family, peak_megabytes
from benchmarks.speed.cases import EXPANSIONS, SCENARIO
from benchmarks.speed.timing import TIMES

TITLE = "HTTP"
BATTLES = {
    "The calculator: 12 against 10": ("8 inf, 2 art, 2 fighters", "8 inf, 2 fighters"),
    "The calculator: 120 against 100": ("80 inf, 20 art, 20 fighters", "80 inf, 20 fighters"),
}
BOT_ACTIONS = 100


def client_of(server):
    hooks = {"response": [httpx2.Response.raise_for_status]}
    return httpx2.Client(
        base_url=f"{server.url}/api", timeout=300, event_hooks=hooks, trust_env=False
    )


def measure(bench):
    games = {}
    with bench.serving() as server, client_of(server) as client:
        without_a_game(bench, client)
        for case in bench.each_case():
            made = bench.once("Import", client.post, "games/import", content=case.save.read_bytes())
            games[case.size] = f"games/{made.json()['id']}"
    with bench.serving() as server, client_of(server) as client:
        client.post("games", json={"scenario": SCENARIO, "expansions": EXPANSIONS})
        for case in bench.each_case():
            look(bench, client, games[case.size], case)
            act(bench, client, games[case.size], case)
            bench.once("Export", client.get, f"{games[case.size]}/export")
            let_bots_play(bench, client, games[case.size], case)
            megabytes = sum(map(peak_megabytes, family(server.pid)))
            bench.note("Peak memory so far, with the worker", f"{megabytes} MB")


def without_a_game(bench, client):
    bench.time("The scenarios", client.get, "scenarios")
    bench.time("The rules", client.get, "rules")
    wish = {"scenario": SCENARIO, "expansions": EXPANSIONS}
    bench.time("Start a game", client.post, "games", json=wish)
    for name, (attack, defend) in BATTLES.items():
        question = {"system": "global-war", "attack": attack, "defend": defend, "by_round": True}
        bench.time(name, client.post, "odds", json=question)
    bench.once("Add a map", client.post, "maps", content=bench.map_zip.read_bytes())


def look(bench, client, game, case):
    seat = {"seat": case.attack.seat}

    def get(path, **query):
        return client.get(f"{game}/{path}", params=seat | query)

    def open_game():
        return client.get(game), get("view"), get("events", limit=300)

    scene = bench.once("Open a game", open_game)[1].json()["scene"]
    bench.time("A view", get, "view")
    bench.time("300 lines of the log, from the middle", get, "events", before=99, limit=300)
    for back in range(1, TIMES + 1):
        bench.once("A past version", get, "view", version=case.version - back)
    for kind in "page", "overlay":
        times = []
        for each in scene[f"{kind}s"]:
            started = bench.now()
            get(f"{kind}s/{each['id']}")
            times.append(bench.now() - started)
        bench.note(f"The slowest {kind}", max(times))
    bench.once("Luck", get, "luck")
    bench.once("A hint for the whole combat move", get, "hint")


def act(bench, client, game, case):
    action, version = msgspec.to_builtins(case.attack), case.version
    seat = {"seat": case.attack.seat}
    query = seat | {"decision": action["decision"]} | action["answer"]
    del query["answer"], query["to"]
    bench.time("Routes for a stack", client.post, f"{game}/routes", json=query)
    target = seat | {"decision": action["decision"], "to": case.attack.answer.to}
    bench.time("All that can reach a target", client.post, f"{game}/approaches", json=target)
    bench.time("Odds ahead", client.post, f"{game}/forecasts", params=seat, json=action)
    for _ in range(TIMES):
        wish = {"version": version, "action": action}
        bench.once("An attack, stored, with its view", client.post, f"{game}/actions", json=wish)
        bench.once("The odds of planned attacks", client.get, f"{game}/forecasts", params=seat)
        bench.once("Undo", client.post, f"{game}/undo", json=seat | {"version": version + 1})
        version += 2


def let_bots_play(bench, client, game, case):
    def version():
        return client.get(f"{game}/events", params={"limit": 1}).json()["lines"][-1]["version"]

    players, first, started = case.game.seats, version(), bench.now()
    client.put(f"{game}/players", json=dict.fromkeys(players, "quick"))
    while (last := version()) < first + BOT_ACTIONS:
        time.sleep(0.2)
    bench.note("An action of `quick`, stored", (bench.now() - started) / (last - first))
    client.put(f"{game}/players", json=dict.fromkeys(players, "human"))
