"""The speed of Global War on a full board, late in games between bots, in CPU time.

python benchmarks/global_war_speed.py --games 3 --with china-at-war [--bot strong]

The slowest turns are sought in the whole of each game. Numba compiles in the first run after
an install, so run it twice.
"""

import argparse
import statistics
import time

from maproom.bots.autoplay import next_to_act
from maproom.bots.choices import chosen_bot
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


def measure(game, bot, seed, actions, copies, turns, every_turn):
    table = Table(game, SeededDice.from_number(seed))
    bots = {seat.id: chosen_bot(bot, game, f"{seed}:{seat.id}") for seat in game.scenario.seats}
    turn = 0.0
    while seat := next_to_act(table, bots):
        action, thinking = timed(bots[seat].act, View(table, seat))
        outcome, applying = timed(table.apply, action)
        turn += thinking + applying
        late = table.state.date >= LATE
        if late:
            actions.append(applying + timed(next_decisions, table)[1])
        if table.state.result or any(event.kind == "turn" for event in outcome.events):
            round, nations = outcome.before.round, "+".join(outcome.before.active)
            every_turn.append((turn, f"seed {seed}, round {round}, {nations}"))
            if late:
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
    parser.add_argument("--bot", default="quick", help="it plays every seat")
    asked = parser.parse_args()
    game = catalog.open_game(catalog.choose_setup(asked.scenario, asked.expansions))
    actions, copies, turns, every_turn = [], [], [], []
    seeds = range(asked.seed, asked.seed + asked.games)
    units = [measure(game, asked.bot, seed, actions, copies, turns, every_turn) for seed in seeds]
    print(f"From July 1942: {len(actions)} actions, {len(turns)} turns, at the end {units} units")
    mean_target = 200 if asked.bot == "quick" else None
    figures = (
        ("action with its next decisions, median", statistics.median(actions), 5),
        ("the same, 99th percentile", statistics.quantiles(actions, n=100)[98], 50),
        ("state copy, median", statistics.median(copies), 1),
        (f"{asked.bot} turn with its actions, mean", statistics.mean(turns), mean_target),
        ("the same, slowest", max(turns), None),
    )
    for name, seconds, target in figures:
        print(f"{name:40} {seconds * 1000:8.2f} ms", f"(target {target})" if target else "")
    print(f"The slowest of all {len(every_turn)} turns (target 5 s):")
    for seconds, when in sorted(every_turn, reverse=True)[:5]:
        print(f"{when:40} {seconds:8.2f} s")


if __name__ == "__main__":
    main()
