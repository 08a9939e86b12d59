"""Random play on TripleA maps: python benchmarks/axis_allies_soak.py GAME.xml... [--seeds 10]

Prints the CPU time of an action, with the decisions that follow it.
"""

import argparse
import statistics
import time
from pathlib import Path
from random import Random

from maproom.bots.autoplay import next_to_act
from maproom.bots.random_bot import RandomBot
from maproom.engine.dice import SeededDice
from maproom.engine.game import Setup
from maproom.engine.table import Table
from maproom.engine.view import View
from maproom.games.axis_allies.game import AxisAllies
from maproom.games.axis_allies.reading import read_game
from maproom.games.axis_allies.scenario import scenario_of, tables_for


def soak(path, seeds, rounds):
    tables, _ = read_game(path.read_bytes())
    tables["switches"]["victory_cities"] = {}  # so that an early win does not cut the test short
    scenario, times, won = scenario_of("map", tables), [], 0
    seats = [seat.id for seat in scenario.seats]
    for seed in range(seeds):
        extras = {"research": "on", "carpet-bombing": "on"} if seed % 2 else {}
        setup = Setup("map", ("going-nuclear",) if extras else (), extras)
        game = AxisAllies(scenario, setup, tables_for(tables, setup))
        table, bot = Table(game, SeededDice.from_number(seed)), RandomBot(Random(seed))
        while table.state.result is None and table.state.round <= rounds:
            action = bot.act(View(table, next_to_act(table, seats)))
            start = time.process_time()
            table.apply(action)
            times.append(1000 * (time.process_time() - start))
        won += table.state.result is not None
    median, slow = statistics.median(times), statistics.quantiles(times, n=100)[98]
    print(f"{scenario.title}: {len(times)} actions, {won} of {seeds} games won early;", end=" ")
    print(f"median {median:.2f} ms, 99% {slow:.2f} ms, slowest {max(times):.1f} ms", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--rounds", type=int, default=10)
    arguments = parser.parse_args()
    for file in arguments.files:
        soak(file, arguments.seeds, arguments.rounds)
