"""A server's first start after an install, when nothing is compiled. Always in wall time."""

import os
import time
from concurrent.futures import ThreadPoolExecutor
from unittest import mock

from benchmarks.speed.http import client_of

TITLE = "From the first `maproom serve` until"


def measure(bench):
    def note(feature):
        bench.note(feature, time.perf_counter() - started)

    def odds():
        question = {"system": "axis-allies", "attack": "2 inf", "defend": "inf"}
        client.post("odds", json=question)
        note("Odds are given")

    def hint():
        client.get(f"games/{game}/hint", params={"seat": "germans"})
        note("`strong` gives a hint")

    started = time.perf_counter()
    empty = mock.patch.dict(os.environ, NUMBA_CACHE_DIR=str(bench.folder / "kernels"))
    with empty, bench.serving(ready=False) as server, client_of(server) as client:
        game = server.new_game("europe-1941", server.seats("europe-1941"))
        note("A game is open")
        with ThreadPoolExecutor(1) as in_turn:
            asked = [in_turn.submit(odds), in_turn.submit(hint)]
            while server.api("GET", "odds/compiling"):
                time.sleep(0.5)
            note("All is compiled")
        for each in asked:
            each.result()
