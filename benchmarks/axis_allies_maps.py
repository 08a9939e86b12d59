"""Reading a map, saving, loading and memory, beside TripleA in the same run.

python benchmarks/axis_allies_maps.py MAP_FOLDER [--triplea DRIVER] [--rounds 3]

DRIVER is a program that takes `load XML` and `selfplay XML AI ROUNDS` and prints JSON lines.
Each of our figures comes from a new process. Times are wall time, as TripleA's are.
"""

import argparse
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

REPEATS = 5


def lines(*command):
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    return [json.loads(line) for line in done.stdout.splitlines()]


def timed(work):
    start = time.perf_counter()
    result = work()
    return time.perf_counter() - start, result


def read(xml):
    """The clock runs from before the reader is imported, as TripleA's does over class loading."""
    start = time.perf_counter()
    from maproom.games.axis_allies.reading import read_game  # noqa: PLC0415

    read_game(Path(xml).read_bytes())
    return time.perf_counter() - start


def play(scenario, rounds):
    from maproom.bots.bot import make_bot  # noqa: PLC0415
    from maproom.games import catalog  # noqa: PLC0415
    from maproom.store.database import open_database  # noqa: PLC0415
    from maproom.store.library import Library  # noqa: PLC0415
    from maproom.store.savefile import Save  # noqa: PLC0415

    game = catalog.open_game(catalog.choose_setup(scenario))
    database = open_database(f"sqlite:///{os.environ['MAPROOM_HOME']}/games.sqlite3")
    stored = Library(database).start(game, {})
    with stored.current():
        bots, saves = {seat.id: make_bot("quick", game, 1) for seat in game.scenario.seats}, []
        while stored.table.state.round <= int(rounds) and stored.table.state.result is None:
            seat = stored.table.waiting[0].seat
            action = bots[seat].act(stored.view(seat))
            saves.append(timed(lambda action=action: stored.act(action, stored.version))[0])
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        exports = [timed(stored.export) for _ in range(REPEATS)]

    def resume():
        with Library(database).open(stored.id).current():
            pass

    return {
        "save": median(saves),
        "load": median(timed(resume)[0] for _ in range(REPEATS)),
        "export": median(seconds for seconds, _ in exports),
        "import": timed(lambda: Library(database).restore(Save(exports[0][1])))[0],
        "memory": peak,
    }


def ours(*task):
    return lines(sys.executable, __file__, "--part", *map(str, task))[0]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("map", type=Path)
    parser.add_argument("--triplea", type=Path)
    parser.add_argument("--ai", default="easy", help="TripleA's leanest; or fast, hard")
    parser.add_argument("--rounds", default="3")
    options = parser.parse_args()
    xml, theirs = min(options.map.resolve().rglob("*.xml")), {}
    with tempfile.TemporaryDirectory() as home:
        os.environ["MAPROOM_HOME"] = home
        command = sys.executable, "-m", "maproom", "maps", "add", xml, "--json"
        adding, [[added]] = timed(lambda: lines(*command))
        mine = {"read": median(ours("read", xml) for _ in range(3)), "whole command": adding}
        if options.triplea:
            loads = [timed(lambda: lines(options.triplea, "load", xml)[0]) for _ in range(3)]
            theirs["read"] = median(line["parse_seconds_cold"] for _, line in loads)
            theirs["whole command"] = median(seconds for seconds, _ in loads)
        mine |= ours("play", added["id"], options.rounds)
    if options.triplea:
        played = lines(options.triplea, "selfplay", xml, options.ai, options.rounds)
        rounds = [line for line in played if line["kind"] == "round"]
        theirs["save"] = theirs["export"] = median(line["save_seconds"] for line in rounds)
        theirs["load"] = theirs["import"] = median(line["load_seconds"] for line in rounds)
        theirs["memory"] = played[-1]["peak_rss_mb"]
    print(f"{'s, or MB':14}{'Maproom':>10}{'TripleA':>10}   load average {os.getloadavg()[0]:.1f}")
    for name, figure in mine.items():
        print(f"{name:14}{figure:10.3f}{theirs.get(name, float('nan')):10.3f}")


if __name__ == "__main__":
    if sys.argv[1:2] == ["--part"]:
        print(json.dumps({"read": read, "play": play}[sys.argv[2]](*sys.argv[3:])))
    else:
        main()
