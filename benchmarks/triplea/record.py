"""A game of the match as it is kept on disk, a file for each turn, and who has won it."""

from fractions import Fraction
from typing import NamedTuple

import msgspec
from msgspec import Struct

from benchmarks.triplea.bridge import Position, forces, value_of
from maproom.engine.dice import SeededDice
from maproom.games.axis_allies.politics.victory import cities
from maproom.writing import write_atomically


class Terms(Struct, frozen=True):
    seed: int
    side: str
    """Ours."""
    bot: str
    ai: str


class Turn(Struct):
    round: int
    nation: str
    player: str
    """Our commit and weights, or how TripleA was run."""
    seconds: float
    story: list[str]
    log: list[str]
    doubts: list[str]
    failures: list[str]
    """TripleA's earlier tries at this turn."""
    position: Position
    """After the turn."""


class Verdict(NamedTuple):
    winner: str | None
    round: int
    reason: str


def income_and_units(war):
    """By nation: the value of its territories, and the price of its units, factories aside."""
    counts = forces(war)
    return {
        nation: (sum(map(war.value, war.state.zones_of(nation))), value_of(war, counts, nation))
        for nation in war.atlas.seats
    }


def share(bridge, position, side):
    """A side's part of all the income and unit value in the game."""
    worth = {nation: sum(both) for nation, both in income_and_units(bridge.war(position)).items()}
    ours = sum(value for nation, value in worth.items() if bridge.side[nation] == side)
    return Fraction(ours, sum(worth.values()))


def judge(bridge, position, last_round):
    """At the end of a round: the map's victory cities; after the last, whose share has grown."""
    held = cities(bridge.war(position))
    for side, needed in bridge.game.switches.victory_cities.items():
        if held[side] >= needed:
            return Verdict(side, position.round, f"{held[side]} victory cities")
    if position.round < last_round:
        return None
    grown = (s for s in held if share(bridge, position, s) > share(bridge, bridge.opening, s))
    return Verdict(next(grown, None), position.round, "share")


class Record:
    def __init__(self, bridge, folder, terms=None):
        """With `terms`, a game to play: a new one, or the rest of one on the same terms."""
        self.bridge, self.folder = bridge, folder
        path = folder / "terms.json"
        if terms and not path.exists():
            folder.mkdir(parents=True, exist_ok=True)
            write_atomically(path, msgspec.json.encode(terms))
        if not path.exists():
            raise SystemExit(f"There is no game in {folder}.")
        self.terms = msgspec.json.decode(path.read_bytes(), type=Terms)
        if terms and terms != self.terms:
            raise SystemExit(f"{folder} holds a game on other terms, {self.terms}.")
        self.turns = []
        while (path := self._next_file()).exists():
            self.turns.append(msgspec.json.decode(path.read_bytes(), type=Turn))

    def _next_file(self):
        round, nation = self.next_turn()
        return self.folder / f"{round:02}-{self.bridge.order.index(nation) + 1}-{nation}.json"

    def next_turn(self):
        done, place = divmod(len(self.turns), len(self.bridge.order))
        return done + 1, self.bridge.order[place]

    def add(self, turn):
        write_atomically(self._next_file(), msgspec.json.encode(turn))
        self.turns.append(turn)

    def number(self, round, nation):
        return (round - 1) * len(self.bridge.order) + self.bridge.order.index(nation)

    def before(self, round, nation):
        number = self.number(round, nation)
        position = self.turns[number - 1].position if number else self.bridge.opening
        return msgspec.structs.replace(position, round=round)

    def seed(self, round, nation):
        """Of one turn's dice and bots, so that a turn is the same whenever it is played."""
        return self.terms.seed * 10_000 + self.number(round, nation)

    def table(self, round, nation):
        """Our engine's table at the start of a turn, with the dice that it had in the match."""
        dice = SeededDice.from_number(self.seed(round, nation))
        return self.bridge.table(self.before(round, nation), round, nation, dice)

    def verdict(self, last_round):
        """None while the game is unfinished."""
        ends = (turn.position for turn in self.turns if turn.nation == self.bridge.order[-1])
        return next(filter(None, (judge(self.bridge, end, last_round) for end in ends)), None)
