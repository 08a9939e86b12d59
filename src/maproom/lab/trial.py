"""One game of an experiment: a job that carries all it needs, and what is noted as it is played."""

import traceback
from dataclasses import dataclass
from typing import Any

from msgspec import Struct

from maproom.bots.choices import plain_name
from maproom.bots.players import Players
from maproom.bots.simulate import Match, Report
from maproom.engine.dice import SeededDice
from maproom.engine.game import Game
from maproom.engine.table import Table
from maproom.engine.view import View
from maproom.jobs.identity import key_of
from maproom.jobs.runner import note
from maproom.store.journal import Entry, Header, KeptDice, Scribe
from maproom.store.players import HUMAN
from maproom.store.savefile import Cover, encode_save


class Moment(Struct, frozen=True):
    """How things stand at the start of the game, or at the end of a round."""

    scores: dict[str, int]
    incomes: dict[str, int]
    side_incomes: dict[str, int]
    taken: dict[str, tuple[str, ...]]
    """The holders of each land zone that has changed hands since the moment before."""


class Played(Struct, frozen=True):
    seed: int
    report: Report | None
    """None if a bot or a rule failed."""
    failure: str
    course: list[Moment]
    asked: list[str]
    """The rules that put a question to a seat."""
    save: bytes


@dataclass(frozen=True)
class Trial:
    game: Game[Any]
    override: str
    players: Players
    rounds: int | None
    saved: bool

    def key(self) -> str:
        game, kept = self.game, self.override if self.saved else None
        return key_of(game.scenario, game.setup, game.tables, self.players, self.rounds, kept)

    def play(self, seed: int) -> Played:
        with self.players.unpacked() as bots:
            scribe = Scribe(KeptDice(SeededDice.from_number(seed).seed))
            return self._play(Match(self.game, bots, seed, scribe.dice), scribe, seed)

    def _play(self, match: Match, scribe: Scribe, seed: int) -> Played:
        table, report, failure = match.table, None, ""
        history, observer = [scribe.write("start", table, table.opening)], _Observer(table)
        try:
            for action, outcome in match.play(self.rounds):
                if self.saved:
                    history.append(scribe.action(table, action, outcome))
                observer.look()
            report = match.report()
        except MemoryError:
            raise
        except Exception:
            # One bad game must not cost a long run its report, nor pass for the user's bad input.
            failure = f"Seed {seed} failed in round {table.state.round}.\n{traceback.format_exc()}"
        save = self._save(scribe, history, seed) if self.saved else b""
        course = observer.course[: report.rounds + 1] if report else []
        return Played(seed, report, failure, course, sorted(observer.asked), save)

    def _save(self, scribe: Scribe, history: list[Entry], seed: int) -> bytes:
        players = {seat: plain_name(bot) or HUMAN for seat, bot in self.players.choices.items()}
        header = Header.of(self.game, scribe.dice.seed, self.override)
        name = f"{self.game.scenario.title}, seed {seed}"
        return encode_save(Cover(name, players, header), history)


class _Observer:
    def __init__(self, table: Table[Any]) -> None:
        self._table = table
        self._land = [zone for zone, info in table.game.board().zones.items() if not info.sea]
        self._holders: dict[str, tuple[str, ...]] = {}
        self.course: list[Moment] = []
        self.asked: set[str] = set()
        self.look()

    def look(self) -> None:
        state = self._table.state
        self.asked.update(decision.rule for decision in self._table.waiting)
        while len(self.course) < state.round + (state.result is not None):
            self.course.append(self._moment())
            note(f"round {state.round}")

    def _moment(self) -> Moment:
        game, state = self._table.game, self._table.state
        scene, incomes = View(self._table, None).scene(), game.incomes(state)
        sides = {nation.id: nation.side for nation in scene.nations if nation.side}
        before, self._holders = self._holders, dict.fromkeys(self._land, ())
        for zone in self._holders.keys() & scene.zones.keys():
            seen = scene.zones[zone]
            swayed = seen.patron and not sides.keys() & seen.holders
            self._holders[zone] = (seen.patron,) if swayed else seen.holders
        return Moment(
            game.scores(state),
            incomes,
            {
                side: sum(income for nation, income in incomes.items() if sides.get(nation) == side)
                for side in game.scenario.sides
            },
            {zone: now for zone, now in self._holders.items() if now != before.get(zone, ())},
        )
