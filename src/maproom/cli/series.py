"""`maproom simulate`: playing a series of games and printing how each went."""

import multiprocessing
import signal
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from maproom.bots.simulate import Match, Report
from maproom.cli.printing import print_json, progress
from maproom.engine.dice import SeededDice
from maproom.engine.game import Setup, Tables
from maproom.engine.wording import counted
from maproom.games.catalog import open_game
from maproom.store.journal import Header, KeptDice, Scribe
from maproom.store.savefile import SUFFIX, Cover, encode_save, write_atomically


@dataclass(frozen=True)
class Series:
    setup: Setup
    tables: Tables
    override: str
    bots: dict[str, str]
    rounds: int | None
    folder: Path | None

    def play(self, seed: int, on_round: Callable[[int], object] = lambda _: None) -> Report:
        game = open_game(self.setup, self.tables)
        scribe = Scribe(KeptDice(SeededDice.from_number(seed).seed))
        match = Match(game, self.bots, seed, scribe.dice)
        table, shown = match.table, 0
        history = [scribe.write("start", table, table.opening)]
        try:
            for action, outcome in match.play(self.rounds):
                if self.folder:
                    history.append(scribe.action(table, action, outcome))
                if table.state.round != shown:
                    on_round(shown := table.state.round)
        except Exception as error:
            # A bot's refused action is our fault, and must not pass for the user's bad input.
            raise RuntimeError(f"Seed {seed} failed in round {table.state.round}") from error
        finally:
            if self.folder:
                header = Header.of(game, scribe.dice.seed, self.override)
                cover = Cover(f"{game.scenario.title}, seed {seed}", self.bots, header)
                path = self.folder / f"{self.setup.scenario}-{seed}{SUFFIX}"
                write_atomically(path, encode_save(cover, history))
        return match.report()


def print_series(series: Series, seeds: range, jobs: int, as_json: bool) -> None:
    endings: Counter[str] = Counter()
    with progress() as bars:
        task = bars.add_task("Playing", total=len(seeds))
        for report in _reports(
            series, seeds, jobs, lambda number: bars.update(task, description=f"Round {number}")
        ):
            bars.advance(task)
            bars.stop()
            ending = f"{report.winner} won" if report.winner else "drawn"
            ending = ending if report.finished else "unfinished"
            endings[ending] += 1
            if as_json:
                print_json(report)
            else:
                print(_line(report, ending), flush=True)
            bars.start()
    if len(seeds) > 1 and not as_json:
        tally = ", ".join(f"{ending} {count}" for ending, count in endings.most_common())
        print(f"{len(seeds)} games: {tally}")


def _reports(
    series: Series, seeds: range, jobs: int, on_round: Callable[[int], object]
) -> Iterator[Report]:
    if min(jobs, len(seeds)) == 1:
        yield from (series.play(seed, on_round) for seed in seeds)
        return
    # Not forked, as the progress bar has a thread. Ctrl-C is left to this process.
    context, ignore = multiprocessing.get_context("spawn"), (signal.SIGINT, signal.SIG_IGN)
    with context.Pool(min(jobs, len(seeds)), signal.signal, ignore) as pool:
        yield from pool.imap(series.play, seeds)


def _line(report: Report, ending: str) -> str:
    scores = ", ".join(f"{side} {score}" for side, score in report.scores.items())
    return (
        f"seed {report.seed}: {ending} after {counted(report.rounds, 'round')} ({scores}); "
        f"{report.actions:,} actions in {report.seconds:.1f} s"
    )
