"""Games in which one side's bot is on trial."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from traceback import format_exc
from typing import Any, NamedTuple

from msgspec import Struct

from maproom.bots.players import Players
from maproom.bots.simulate import Match
from maproom.engine.game import Game
from maproom.jobs.identity import key_of
from maproom.jobs.runner import Job, Runner
from maproom.jobs.worker import WorkerError

Measure = Callable[[Game[Any], Any], Mapping[str, float]]
"""How each side stands in a final state."""


class Bout(NamedTuple):
    """`bot` plays every seat of `side`, and `opponent` all the others."""

    seed: int
    side: str
    bot: str
    opponent: str

    def as_played(self) -> "Bout":
        """A bot against itself plays the same game, whichever side is on trial."""
        return self._replace(side="") if self.bot == self.opponent else self


class Ending(Struct, frozen=True):
    winner: str | None
    scores: dict[str, float]
    round: int = 0

    def fate(self, side: str) -> tuple[int, int]:
        """Higher is better: an early win, a late win, no result, a late loss, an early loss."""
        sign = 0 if self.winner is None else 1 if self.winner == side else -1
        return sign, -sign * self.round

    def lead(self, side: str) -> float:
        """Over the best of the other sides."""
        return self.scores[side] - max(n for other, n in self.scores.items() if other != side)


def victory_scores(game: Game[Any], state: Any) -> Mapping[str, float]:
    return game.scores(state)


@dataclass(frozen=True)
class Ring:
    game: Game[Any]
    rounds: int | None = None
    measure: Measure = victory_scores

    @property
    def sides(self) -> list[str]:
        """Those that have a seat and a score."""
        scored = self.game.scores(self.game.start())
        return list(dict.fromkeys(s.side for s in self.game.scenario.seats if s.side in scored))

    def play(self, bouts: Iterable[Bout], runner: Runner) -> dict[Bout, Ending]:
        """How each ended. A game that several bouts share is played once."""
        games = {bout: bout.as_played() for bout in bouts}
        distinct = list(dict.fromkeys(games.values()))
        terms = key_of(
            "bout", self.game.setup, self.game.tables, self.rounds, self.measure.__name__
        )
        endings = runner.run((self._job(bout, terms) for bout in distinct), Ending)
        ended = dict(zip(distinct, endings, strict=True))
        return {bout: ended[played] for bout, played in games.items()}

    def _job(self, bout: Bout, terms: str) -> Job[Ending]:
        game = self.game
        players = Players.of(
            {s.id: bout.bot if s.side == bout.side else bout.opponent for s in game.scenario.seats}
        )
        play = partial(_play, game, players, bout.seed, self.rounds, self.measure)
        return Job(key_of(terms, players, bout.seed), play)


def _play(
    game: Game[Any], players: Players, seed: int, rounds: int | None, measure: Measure
) -> Ending:
    with players.unpacked() as bots:
        match = Match(game, bots, seed)
        try:
            for _ in match.play(rounds):
                pass
        except Exception as error:
            # A bot's refused action must not pass for the user's bad input.
            where = f"Seed {seed} failed in round {match.table.state.round}"
            raise WorkerError(f"{where}, with {players.choices}.\n{format_exc()}") from error
    state = match.table.state
    winner = state.result.winner if state.result else None
    return Ending(winner, dict(measure(game, state)), state.round)
