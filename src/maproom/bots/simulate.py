"""Whole games between bots, from a seed."""

import time
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from msgspec import Struct

from maproom.bots.autoplay import autoplay
from maproom.bots.choices import checked_choice, chosen_bot
from maproom.bots.roster import bots_for
from maproom.engine.decisions import Action
from maproom.engine.dice import Dice, SeededDice
from maproom.engine.game import Game, Scenario
from maproom.engine.names import id_for
from maproom.engine.state import digest
from maproom.engine.table import Outcome, Table


class Report(Struct, frozen=True):
    seed: int
    finished: bool
    winner: str | None
    scores: dict[str, int]
    rounds: int
    actions: int
    seconds: float
    digest: str
    rules: dict[str, int]
    """How many events cited each rule."""


def seat_bots(scenario: Scenario, choices: Iterable[str] = ()) -> dict[str, str]:
    """Each seat's bot, from choices of BOT, SIDE=BOT or SEAT=BOT. The narrowest one wins."""
    bots = bots_for(scenario.id)
    chosen = {"": "quick" if "quick" in bots else "random"}
    known = scenario.sides | {seat.id: seat.name for seat in scenario.seats}
    for choice in ",".join(choices).split(","):
        who, _, name = (part.strip() for part in choice.rpartition("="))
        who = who and id_for(f"side or seat of {scenario.id} called", who, known)
        if who or name:
            chosen[who] = checked_choice(name, bots)
    return {
        seat.id: chosen.get(seat.id) or chosen.get(seat.side) or chosen[""]
        for seat in scenario.seats
    }


class Match:
    """One game between bots. The same game, bots and seed give the same match."""

    def __init__(
        self, game: Game[Any], bots: Mapping[str, str], seed: int, dice: Dice | None = None
    ) -> None:
        self._started = time.perf_counter()
        self._seed = seed
        self._bots = {seat: chosen_bot(name, game, f"{seed}:{seat}") for seat, name in bots.items()}
        self.table = Table(game, dice or SeededDice.from_number(seed))
        self._cited = Counter(event.rule for event in self.table.opening)
        self._actions = self._rounds = 0

    def play(self, rounds: int | None = None) -> Iterator[tuple[Action, Outcome[Any]]]:
        """Each action as it is taken, until the game ends or `rounds` rounds have been played."""
        for action, outcome in autoplay(self.table, self._bots):
            self._actions += 1
            self._cited.update(event.rule for event in outcome.events)
            self._rounds = min(self.table.state.round, rounds or self.table.state.round)
            yield action, outcome
            if self.table.state.round > self._rounds:
                return

    def report(self) -> Report:
        state = self.table.state
        return Report(
            seed=self._seed,
            finished=state.result is not None,
            winner=state.result.winner if state.result else None,
            scores=self.table.game.scores(state),
            rounds=self._rounds,
            actions=self._actions,
            seconds=round(time.perf_counter() - self._started, 3),
            digest=digest(state),
            rules=dict(sorted(self._cited.items())),
        )


def simulate(
    game: Game[Any], bots: Iterable[str] = (), seed: int = 1, rounds: int | None = None
) -> Report:
    """Play one game. `bots` are choices as for `seat_bots`."""
    match = Match(game, seat_bots(game.scenario, bots), seed)
    for _ in match.play(rounds):
        pass
    return match.report()
