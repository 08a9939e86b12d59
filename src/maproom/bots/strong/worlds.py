"""The search of the games with secrets: each choice is tried in worlds that fit what a seat knows.

A world is a masked state with its secrets made up by `Game.invent`, so nothing here can learn a
true one. Every choice meets the same worlds, dice and players' whims, which leaves far less luck
in the difference between two choices than in the result of either.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean, stdev
from typing import Generic, NamedTuple

from maproom.bots.autoplay import autoplay
from maproom.bots.bot import Bot
from maproom.engine.decisions import Action
from maproom.engine.dice import SeededDice
from maproom.engine.game import Game
from maproom.engine.state import S, clone
from maproom.engine.table import Table

LEAST_WORK = 100
"""On less, a search would be mostly luck, and the rules of thumb are left to decide."""
FEWEST_WORLDS = 3
CLEAR_LEAD = 2.5
"""A choice is dropped once the best leads it by this many standard errors."""


def worlds(game: Game[S], seen: S, seat: str, rng: Random) -> Iterator[S]:
    """One world after another, without end; or none, if the game cannot invent one here."""
    while (world := game.invent(seen, seat, rng)) is not None:
        yield world


class Finding(NamedTuple):
    action: Action
    edge: float
    """How much better it was judged than the next best, on average."""
    worlds: int


@dataclass(frozen=True)
class Search(Generic[S]):
    game: Game[S]
    player: Callable[[str, Random], Bot]
    """Who plays a seat while a world is played on."""
    is_far_enough: Callable[[S], bool]
    judge: Callable[[S], float]

    def best(self, seen: S, choices: Sequence[Action], work: int, rng: Random) -> Finding | None:
        """The best choice, or the earlier of equals. None if nothing could be tried.

        `work` counts the actions played. Past the fewest worlds, none is begun once it is spent.
        """
        results: dict[int, list[float]] = {number: [] for number in range(len(choices))}
        if work < LEAST_WORK or len(choices) < 2:
            return None
        for world in worlds(self.game, seen, choices[0].seat, rng):
            luck = rng.getrandbits(64)
            for number, judged in results.items():
                end, actions = self._play_on(clone(world), choices[number], luck)
                judged.append(self.judge(end))
                work -= actions
            if len(judged) < FEWEST_WORLDS:
                continue
            best, *others = sorted(results, key=lambda number: -fmean(results[number]))
            rivals = [each for each in others if not _beats(results[best], results[each])]
            if work <= 0 or not rivals:
                edge = fmean(results[best]) - fmean(results[others[0]])
                return Finding(choices[best], edge, len(results[best]))
            results = {number: results[number] for number in sorted([best, *rivals])}
        return None

    def _play_on(self, world: S, choice: Action, luck: int) -> tuple[S, int]:
        table = Table(self.game, SeededDice.from_number(luck), world)
        seats = [seat.id for seat in self.game.scenario.seats]
        players = {seat: self.player(seat, Random(f"{luck}:{seat}")) for seat in seats}
        table.apply(choice)
        actions, play = 1, autoplay(table, players)
        while not self.is_far_enough(table.state) and next(play, None):
            actions += 1
        return table.state, actions


def _beats(better: list[float], worse: list[float]) -> bool:
    leads = [one - other for one, other in zip(better, worse, strict=True)]
    return bool(fmean(leads) >= CLEAR_LEAD * stdev(leads) / len(leads) ** 0.5)
