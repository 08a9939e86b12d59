"""Rounds of Global 1940 between our bots, and then between TripleA's, in the same run.

python -m benchmarks.triplea.speed [--bot strong] [--ai hard] [--rounds 3]

Each side runs in a process of its own. TripleA has its usual heap and all cores.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from pathlib import Path

from benchmarks.triplea.bridge import open_map
from benchmarks.triplea.driver import DRIVER, SHARED
from maproom.bots.simulate import Match

MAP = SHARED / "triplea-maps/world_war_ii_global/map/games/ww2global40_2nd_edition.xml"


def self_play(asked):
    """Prints lines like the driver's. Our times include the bots' own start, and the engine."""
    game = open_map(asked.map.read_bytes())
    round_began = turn_began = time.perf_counter()
    match = Match(game, {seat.id: asked.bot for seat in game.scenario.seats}, asked.seed)
    round = 1
    for _, outcome in match.play(asked.rounds):
        now = time.perf_counter()
        if any(event.kind == "turn" for event in outcome.events):
            print(json.dumps({"kind": "turn", "seconds": now - turn_began}))
            turn_began = now
        if match.table.state.round > round:
            print(json.dumps({"kind": "round", "seconds": now - round_began}))
            round, round_began = round + 1, now


def measure(*command):
    """The kernel's figures cover the process and all that it waited for."""
    started = time.perf_counter()
    with subprocess.Popen([*map(str, command)], stdout=subprocess.PIPE) as process:
        lines = [json.loads(line) for line in process.stdout]
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{command[0]} failed.")
    rounds, turns = ([e["seconds"] for e in lines if e["kind"] == k] for k in ("round", "turn"))
    return {
        **{f"Round {number}, wall s": seconds for number, seconds in enumerate(rounds, 1)},
        "Mean round, wall s": sum(rounds) / len(rounds),
        "Slowest turn, wall s": max(turns),
        "Whole process, wall s": time.perf_counter() - started,
        "Whole process, CPU s": usage.ru_utime + usage.ru_stime,
        "Peak memory, MB": usage.ru_maxrss / 1024,
        "Load average at the end": os.getloadavg()[0],
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--bot", default="strong")
    parser.add_argument("--ai", default="hard", choices=("hard", "fast", "easy", "none"))
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--map", type=Path, default=MAP)
    parser.add_argument("--driver", type=Path, default=DRIVER)
    parser.add_argument("--self-play", action="store_true", help=argparse.SUPPRESS)
    asked = parser.parse_args()
    if asked.self_play:
        self_play(asked)
        return
    ours = measure(sys.executable, "-m", __spec__.name, *sys.argv[1:], "--self-play")
    command = asked.driver, "selfplay", asked.map.resolve(), asked.ai, asked.rounds
    theirs = {} if asked.ai == "none" else measure(*command)
    print(f"| | `{asked.bot}` | TripleA {asked.ai} | Ratio |\n|---|--:|--:|--:|")
    for name, figure in ours.items():
        other = theirs.get(name) or float("nan")
        print(f"| {name} | {figure:.2f} | {other:.2f} | {figure / other:.3f} |")


if __name__ == "__main__":
    main()
