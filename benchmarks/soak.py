"""Whole games of random play under the conformance checks.

python -m benchmarks.soak global-war-1936 --seeds 50 --with china-at-war
"""

import argparse
import time

from maproom.games import catalog
from tests.conformance import check_random_play

MOST_ACTIONS = 500_000
CHECKED_CLOSELY_EVERY = 199


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenario")
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--first", type=int, default=1)
    parser.add_argument("--with", dest="expansions", action="append", default=[])
    wish = parser.parse_args()
    game = catalog.open_game(catalog.choose_setup(wish.scenario, wish.expansions))
    for seed in range(wish.first, wish.first + wish.seeds):
        began = time.process_time()
        table = check_random_play(game, catalog.rules(), seed, MOST_ACTIONS, CHECKED_CLOSELY_EVERY)
        result, seconds = table.state.result, time.process_time() - began
        assert result is not None, f"Seed {seed} did not end"
        print(f"{seed}: {result.winner}, round {table.state.round}, {seconds:.1f} s", flush=True)


if __name__ == "__main__":
    main()
