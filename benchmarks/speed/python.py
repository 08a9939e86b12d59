"""The Python API."""

import subprocess
import sys

import maproom
from benchmarks.speed.cases import EXPANSIONS, SCENARIO
from benchmarks.speed.http import BATTLES
from benchmarks.speed.timing import TIMES
from maproom.server.warming import warm_odds, warm_planner

TITLE = "Python"


def measure(bench):
    first = f"import maproom; maproom.start({SCENARIO!r}, {EXPANSIONS})"
    bench.once(
        "A new process, to a started game", subprocess.check_call, [sys.executable, "-c", first]
    )
    warm_odds()
    warm_planner()
    bench.time("`start`", maproom.start, SCENARIO, EXPANSIONS)
    for name, armies in BATTLES.items():
        feature = name.replace("The calculator", "`battle_odds`")
        bench.time(feature, maproom.battle_odds, "global-war", *armies)
    for case in bench.each_case():
        game, go = bench.once("`load`", maproom.load, case.save), case.attack.answer
        for _ in range(TIMES):
            bench.once("`decisions`", getattr, game, "decisions")
            bench.once("`zone`", game.zone, go.origin)
            bench.once("`routes`", game.routes, go.origin)
            bench.once("`move`", game.move, go.origin, go.to)
            bench.once("`odds`", game.odds)
            bench.once("`undo`", game.undo)
            bench.once("`copy`", game.copy)
            bench.once("`log`", getattr, game, "log")
        bench.once("`picture`", game.picture)
        bench.once("`hint`", game.hint)
        bench.once("`save`", game.save, bench.folder / "saved.maproom")
