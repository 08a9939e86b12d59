"""Tunes `strong`'s weights for a game by self-play (SPSA). Run it again to resume.

python -m tools.tune SCENARIO FOLDER [--only NAME[=LOW:HIGH]]... [--steps 10] [--rounds N]

docs/arena.md gives the method.
"""

import argparse
import re
from dataclasses import dataclass
from fnmatch import fnmatchcase
from math import exp, inf, sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev

from maproom.bots.arena.bouts import Bout, Ring, victory_scores
from maproom.bots.bot import package_of
from maproom.bots.choices import checked_choice
from maproom.bots.roster import bots_for
from maproom.bots.weights import weights_file, weights_for
from maproom.engine.errors import InputError, unknown
from maproom.games import catalog
from maproom.jobs.runner import Runner

TUNING_SEEDS, CHECKING_SEEDS, SEEDS_A_RUN = 10**9, 2 * 10**9, 10**5
"""Far from those of the arena and of the match, which count from 1."""
MOST_SURPRISE = 2
"""In standard deviations, so that one freak game cannot throw the weights."""
POINTS_FOR_ALL_MATERIAL = 30


def cities_and_material(game, state):
    """Axis & Allies has too few victory cities to tell two close bots apart."""
    war, worth = game.survey(state), dict.fromkeys(game.scenario.sides, 0)
    for seat in game.scenario.seats:
        worth[seat.side] += sum(map(war.value, state.zones_of(*war.purses(seat.id))))
        units = (unit for _, unit in state.units_of(seat.id) if war.kind(unit).move)
        worth[seat.side] += sum(game.atlas.prices.get(unit.kind, 0) for unit in units)
    points = POINTS_FOR_ALL_MATERIAL / sum(worth.values())
    return {side: cities + points * worth[side] for side, cities in game.scores(state).items()}


@dataclass(frozen=True)
class Knob:
    """A weight is multiplied, so that all scales are alike and no sign flips; 0 is added to."""

    name: str
    start: float
    low: float = -inf
    high: float = inf

    def at(self, turn):
        value = self.start * exp(turn) if self.start else turn
        return float(f"{min(max(value, self.low), self.high):.4g}")


def knobs_of(weights, patterns):
    knobs = {}
    for pattern in patterns or ["*"]:
        glob, _, limits = pattern.partition("=")
        names = [name for name in weights if fnmatchcase(name, glob)]
        if not names:
            raise unknown("weight", glob, weights)
        try:
            low, high = map(float, limits.split(":")) if limits else (-inf, inf)
        except ValueError:
            raise InputError(f"Give limits as NAME=LOW:HIGH, not {pattern!r}.") from None
        knobs |= {name: Knob(name, weights[name], low, high) for name in names}
    return list(knobs.values())


def search(size, duels, steps, pairs, spread, rate, rng):
    """Yields the best guess after each step: the mean of the later half of the points visited.

    `duels` takes pairs of points, and says by how much the first of each did better.
    """
    point, visited, seen = [0.0] * size, [], []
    for _ in range(steps):
        ways = [[rng.choice((-1, 1)) for _ in point] for _ in range(pairs)]
        gaps = duels([(_moved(point, way, spread), _moved(point, way, -spread)) for way in ways])
        seen += gaps
        usual = sqrt(fmean(gap * gap for gap in seen)) or 1
        for way, gap in zip(ways, gaps, strict=True):
            point = _moved(point, way, rate * min(max(gap / usual, -MOST_SURPRISE), MOST_SURPRISE))
        visited.append(point)
        yield [fmean(turns) for turns in zip(*visited[len(visited) // 2 :], strict=True)]


def _moved(point, way, distance):
    return [turn + sign * distance for turn, sign in zip(point, way, strict=True)]


@dataclass
class Court:
    """Plays sets of weights against each other, on a new seed and the next side each time."""

    ring: Ring
    runner: Runner
    knobs: list[Knob]
    folder: Path
    bot: str
    against: str | None
    seed: int

    def values(self, point):
        return {knob.name: knob.at(turn) for knob, turn in zip(self.knobs, point, strict=True)}

    def write(self, name, point):
        path = self.folder / f"{name}.toml"
        path.write_text("".join(f'"{key}" = {n}\n' for key, n in self.values(point).items()))
        return f"{self.bot}@{path}"

    def duels(self, points):
        pairs, sides = [], self.ring.sides
        for number, (first, second) in enumerate(points):
            self.seed += 1
            side = sides[self.seed % len(sides)]
            bots = self.write(f"trial-{number}a", first), self.write(f"trial-{number}b", second)
            pairs.append(
                [Bout(self.seed, side, one, self.against or two) for one, two in (bots, bots[::-1])]
            )
        ended = self.ring.play((bout for pair in pairs for bout in pair), self.runner)
        for path in self.folder.glob("trial-*.toml"):
            path.unlink()
        return [ended[one].lead(one.side) - ended[two].lead(one.side) for one, two in pairs]


def rewritten(text, values):
    """A weights file with new values, and its comments as they were."""
    for name, value in values.items():
        line = rf'^(\s*"?{re.escape(name)}"?\s*=\s*)[^\s#]+'
        text = re.sub(line, rf"\g<1>{value}", text, flags=re.MULTILINE)
    return text


def tune(game, asked):
    package = package_of(game)
    able = bots_for(game.scenario.id)
    knobs = knobs_of(weights_for(package), asked.only)
    asked.folder.mkdir(parents=True, exist_ok=True)
    measure = cities_and_material if package == "axis_allies" else victory_scores
    court = Court(
        Ring(game, asked.rounds, measure),
        Runner(asked.jobs, results=asked.folder / "games.sqlite3"),
        knobs,
        asked.folder,
        checked_choice(f"strong:{asked.budget}", able),
        asked.against and checked_choice(asked.against, able),
        TUNING_SEEDS + asked.run * SEEDS_A_RUN,
    )
    print(f"{len(knobs)} weights, {2 * (asked.steps * asked.pairs + asked.check)} games")
    plan = asked.steps, asked.pairs, asked.spread, asked.rate, Random(asked.run)
    for step, best in enumerate(search(len(knobs), court.duels, *plan), 1):
        court.write("tuned", best)
        moved = sorted(zip(knobs, best, strict=True), key=lambda each: -abs(each[1]))[:4]
        changes = ", ".join(f"{knob.name} {knob.start:g} to {knob.at(by):g}" for knob, by in moved)
        print(f"step {step}: {changes}", flush=True)
    court.seed = CHECKING_SEEDS + asked.run * SEEDS_A_RUN
    gaps = court.duels([(best, [0.0] * len(knobs))] * asked.check)
    gain, error = fmean(gaps), stdev(gaps) / sqrt(len(gaps))
    print(f"On {len(gaps)} held-out seeds they gain {gain:+.2f} (standard error {error:.2f}).")
    if gain > error and not asked.dry_run:
        path = weights_file(package)
        path.write_text(rewritten(path.read_text(encoding="utf-8"), court.values(best)), "utf-8")
        print(f"Written to {path}")
    else:
        print(f"The weights stay as they are. The trial's are in {asked.folder / 'tuned.toml'}")


def arguments(words=None):
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("scenario")
    add("folder", type=Path, help="keeps the games' results, and tuned.toml")
    add("--with", dest="expansions", action="append", default=[])
    add("--only", action="append", metavar="NAME[=LOW:HIGH]", help="NAME may hold a *")
    add("--steps", type=int, default=10)
    add("--pairs", type=int, default=4, help="of games in a step")
    add("--check", type=int, default=16, help="held-out pairs of games")
    add("--rounds", type=int, help="stop each game after so many")
    add("--budget", type=int, default=100, help="per cent of the usual thinking")
    add("--against", metavar="BOT", help="fixed opponents, in place of self-play")
    add("--spread", type=float, default=0.35, help="how far a trial strays, as a log ratio")
    add("--rate", type=float, default=0.06, help="how far a usual result moves the weights")
    add("--run", type=int, default=0, help="another number gives other seeds")
    add("--jobs", type=int, help="default: one for each core")
    add("--dry-run", action="store_true", help="never write weights.toml")
    asked = parser.parse_args(words)
    if min(asked.steps, asked.pairs, asked.check - 1) < 1:
        parser.error("--steps and --pairs must be 1 or more, and --check 2 or more")
    return asked


if __name__ == "__main__":
    chosen = arguments()
    try:
        tune(catalog.open_game(catalog.choose_setup(chosen.scenario, chosen.expansions)), chosen)
    except InputError as error:
        raise SystemExit(str(error)) from None
