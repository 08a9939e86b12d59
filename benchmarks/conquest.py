"""Soak and balance of Conquest & Consequence.

python -m benchmarks.conquest [--scenario rising-sun] [--bots random] [--games 200] [--seed 1]
"""

import argparse
import time
from collections import Counter
from statistics import mean

from maproom.bots.simulate import Match, seat_bots
from maproom.games import catalog

VICTORIES = {
    "CNC-sequence-2": "economic",
    "CC-military-victory": "military",
    "CC-atomic-victory": "atomic",
    "CC-hegemony": "hegemony",
}
DEEDS = {
    "a declaration of war": lambda event: " declares war " in event.text,
    "a Sneak Attack": lambda event: event.rule == "CNC-sneak-attack-1",
    "a landing": lambda event: event.rule == "CNC-convoy-3",
    "a sea battle": lambda event: event.rule == "CNC-sea-battle-2",
    "a land battle": lambda event: event.rule == "CNC-land-battle-1",
    "a bluff": lambda event: " was bluffing " in event.text,
    "a blockade": lambda event: event.rule == "CC-blockade",
}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--scenario", default="conquest-and-consequence")
    parser.add_argument("--bots", default="quick", help="BOT, or SIDE=BOT,SIDE=BOT")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1, help="of the first game")
    arguments = parser.parse_args()
    game = catalog.open_game(catalog.choose_setup(arguments.scenario))
    bots = seat_bots(game.scenario, [arguments.bots])
    wins, kinds, deeds, games_with = Counter(), Counter(), Counter(), Counter()
    seconds, reports = [], []
    for seed in range(arguments.seed, arguments.seed + arguments.games):
        started, match = time.process_time(), Match(game, bots, seed)
        events = [event for _, outcome in match.play() for event in outcome.events]
        seconds.append(time.process_time() - started)
        reports.append(report := match.report())
        wins[report.winner] += 1
        kinds[next(VICTORIES[rule] for rule in report.rules if rule in VICTORIES)] += 1
        done = Counter(deed for event in events for deed, test in DEEDS.items() if test(event))
        deeds.update(done)
        games_with.update(done.keys())

    count = len(reports)
    print(f"{count} games of {arguments.scenario} by {arguments.bots}, all finished")
    print(f"CPU seconds a game: mean {mean(seconds):.2f}, most {max(seconds):.2f}")
    years, actions = mean(r.rounds for r in reports), mean(r.actions for r in reports)
    print(f"Mean years {years:.1f}, actions {actions:.0f}")
    for side in game.scenario.sides:
        score = mean(report.scores[side] for report in reports)
        print(f"{side}: wins {wins[side] / count:.1%}, mean score {score:.1f}")
    print("Victories:", ", ".join(f"{kind} {number}" for kind, number in kinds.most_common()))
    for deed in DEEDS:
        print(f"Games with {deed}: {games_with[deed]} ({deeds[deed] / count:.1f} a game)")


if __name__ == "__main__":
    main()
