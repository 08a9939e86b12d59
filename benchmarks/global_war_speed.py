"""The speed of Global War on a full board, late in games between `quick` bots, in CPU time.

python benchmarks/global_war_speed.py --games 3 --with china-at-war
"""

import argparse
import statistics
import time

from maproom.bots.autoplay import next_to_act
from maproom.bots.bot import make_bot
from maproom.engine.dice import SeededDice
from maproom.engine.state import clone
from maproom.engine.table import Table
from maproom.engine.view import View
from maproom.games import catalog
from maproom.games.global_war.calendar import july

LATE = july(1942)


def timed(work, *arguments):
    started = time.process_time()
    result = work(*arguments)
    return result, time.process_time() - started


def next_decisions(table):
    """All that the seat to move may do, as the server lists it."""
    return [list(table.optional(decision.seat)) for decision in table.waiting]


def measure(game, seed, actions, copies, turns):
    table = Table(game, SeededDice.from_number(seed))
    bots = {seat.id: make_bot("quick", game, f"{seed}:{seat.id}") for seat in game.scenario.seats}
    turn = 0.0
    while seat := next_to_act(table, bots):
        action, thinking = timed(bots[seat].act, View(table, seat))
        outcome, applying = timed(table.apply, action)
        if table.state.date < LATE:
            continue
        actions.append(applying + timed(next_decisions, table)[1])
        turn += thinking + applying
        if any(event.kind == "turn" for event in outcome.events):
            copies.append(timed(clone, table.state)[1])
            turns.append(turn)
            turn = 0.0
    return sum(map(len, table.state.units.values()))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenario", nargs="?", default="global-war-1936")
    parser.add_argument("--with", dest="expansions", action="append", default=[])
    parser.add_argument("--games", type=int, default=3)
    parser.add_argument("--seed", type=int, default=101)
    asked = parser.parse_args()
    game = catalog.open_game(catalog.choose_setup(asked.scenario, asked.expansions))
    actions, copies, turns = [], [], []
    seeds = range(asked.seed, asked.seed + asked.games)
    units = [measure(game, seed, actions, copies, turns) for seed in seeds]
    print(f"From July 1942: {len(actions)} actions, {len(turns)} turns, at the end {units} units")
    figures = (
        ("action with its next decisions, median", statistics.median(actions), 5),
        ("the same, 99th percentile", statistics.quantiles(actions, n=100)[98], 50),
        ("state copy, median", statistics.median(copies), 1),
        ("quick turn with its actions, mean", statistics.mean(turns), 200),
        ("the same, slowest", max(turns), None),
    )
    for name, seconds, target in figures:
        print(f"{name:40} {seconds * 1000:8.2f} ms", f"(target {target})" if target else "")


if __name__ == "__main__":
    main()
