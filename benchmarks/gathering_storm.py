"""Soak and balance figures for Gathering Storm.

python -m benchmarks.gathering_storm balance [GAMES] [FIRST_SEED]    `quick` in every seat
python -m benchmarks.gathering_storm soak [GAMES] [FIRST_SEED]       `random`, to a start sheet
"""

import argparse
import time
from collections import Counter
from statistics import mean, median_low

import msgspec

from maproom.bots.simulate import Match, seat_bots
from maproom.games import catalog
from maproom.games.gathering_storm.seasons import date_of
from maproom.games.gathering_storm.transition import handover
from maproom.games.gathering_storm.transition.fields import read_form
from maproom.games.gathering_storm.transition.values import Book
from tests.conformance import check_random_play


def shares(counts):
    games = sum(counts.values())
    return ", ".join(f"{name} {count / games:.1%}" for name, count in counts.most_common())


def balance(game, seeds):
    states, seconds = [], []
    for seed in seeds:
        started = time.process_time()
        match = Match(game, seat_bots(game.scenario), seed)
        for _ in match.play():
            pass
        seconds.append(time.process_time() - started)
        states.append(match.table.state)
    wars = [state for state in states if state.war]
    turns = sorted(state.round for state in wars)
    dates = [turns[len(turns) // 10], median_low(turns), turns[len(turns) * 9 // 10]]
    early, middle, late = (date_of(turn, game.values.calendar.first_year) for turn in dates)
    print(f"{len(states)} games, {len(wars)} wars: median {middle}, 4 in 5 from {early} to {late}")
    print("Causes:", shares(Counter(state.war.cause for state in wars)))
    print("Winners:", shares(Counter(state.result.winner for state in states)))
    scores = [game.scores(state) for state in states]
    print("Mean scores:", {side: round(mean(s[side] for s in scores), 1) for side in scores[0]})
    taken = Counter(target for state in states for target in state.taken)
    print("Taken:", {target: f"{count / len(states):.0%}" for target, count in taken.items()})
    print("Pact:", shares(Counter(state.pact for state in states)))
    print(f"CPU seconds a game: mean {mean(seconds):.2f}, longest {max(seconds):.2f}")


def soak(game, seeds):
    rules, endings, book = catalog.rules(), Counter(), Book(game.tables)
    for seed in seeds:
        state = check_random_play(game, rules, seed, 20_000, closely_every=397).state
        assert state.result is not None, f"Seed {seed} did not end"
        form = read_form(book, msgspec.to_builtins(handover.finished_form(game, state)))
        assert handover.sheets(book, form).start_sheet
        endings[state.war.cause if state.war else "peace"] += 1
    print(f"{len(seeds)} games ended with no error:", shares(endings))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("what", choices=["balance", "soak"])
    parser.add_argument("games", type=int, nargs="?", default=500)
    parser.add_argument("first_seed", type=int, nargs="?", default=1)
    arguments = parser.parse_args()
    run = balance if arguments.what == "balance" else soak
    storm = catalog.open_game(catalog.choose_setup("gathering-storm"))
    run(storm, range(arguments.first_seed, arguments.first_seed + arguments.games))
