"""How history comes out when `quick` bots play Global War: a line a game, then the wins, and
in how many games each side ended with each city and objective.

python benchmarks/global_war_history.py --games 20 --with china-at-war
"""

import argparse
import time
from collections import Counter
from dataclasses import dataclass, field

from maproom.bots.simulate import Match, seat_bots
from maproom.games import catalog
from maproom.games.global_war.politics.scoring import objectives

WARS = {
    "China": ("japan", "kmt"),
    "Poland": ("germany", "poland"),
    "West": ("germany", "britain"),
    "East": ("germany", "ussr"),
    "Pacific": ("japan", "usa"),
    "USA-Ger": ("germany", "usa"),
}


@dataclass
class History:
    wars: dict[str, int] = field(default_factory=dict)
    falls: dict[str, int] = field(default_factory=dict)
    landings: int = 0
    turns: int = 0


def year(date):
    return f"{36 + date // 2}{'.5' if date % 2 else ''}" if date else "-"


def watch(match, rounds=None):
    game, history = match.table.game, History()
    cities = {id: zone.owner for id, zone in game.data.zones.items() if zone.victory}
    for _, outcome in match.play(rounds):
        state = match.table.state
        for name, pair in WARS.items():
            if tuple(sorted(pair)) in state.politics.wars:
                history.wars.setdefault(name, state.date)
        for event in outcome.events:
            history.turns += event.kind == "turn"
            history.landings += event.kind == "move" and event.rule == "GW-landing"
        for city, owner in cities.items():
            if state.owners[city] != owner:
                history.falls.setdefault(city, state.date)
    return history


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenario", nargs="?", default="global-war-1936")
    parser.add_argument("--with", dest="expansions", action="append", default=[])
    parser.add_argument("--bots", action="append", default=[])
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    game = catalog.open_game(catalog.choose_setup(asked.scenario, asked.expansions))
    bots = seat_bots(game.scenario, asked.bots)
    print("seed", *(f"{name:>7}" for name in WARS), " end landings s/turn winner, scores, falls")
    winners, points = Counter(), Counter()
    for seed in range(asked.seed, asked.seed + asked.games):
        started, match = time.process_time(), Match(game, bots, seed)
        history, report = watch(match), match.report()
        winners[report.winner or "draw"] += 1
        war = game.survey(match.table.state)
        points.update(
            (war.relations.side(nation), each.text.split(". Reward")[0])
            for nation in war.powers
            for each in objectives(war, nation)
            if each.met
        )
        print(
            f"{seed:4}",
            *(f"{year(history.wars.get(name, 0)):>7}" for name in WARS),
            f"{year(match.table.state.date):>4} {history.landings:8}",
            f"{(time.process_time() - started) / history.turns:6.3f}",
            report.winner or "draw",
            "/".join(map(str, report.scores.values())),
            *(f"{city}:{year(date)}" for city, date in history.falls.items()),
            flush=True,
        )
    print(f"Scores are {'/'.join(game.scenario.sides)}. Wins:", dict(winners.most_common()))
    for (side, text), games in sorted(points.items()):
        print(f"{games:4} {side:10} {text}")


if __name__ == "__main__":
    main()
