"""What the server's benchmarks share: a server of their own, and games whose moves are known."""

import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import cycle, islice

from maproom.bots.autoplay import autoplay
from maproom.bots.bot import make_bot
from maproom.engine.decisions import Action
from maproom.engine.dice import SeededDice
from maproom.engine.state import clone
from maproom.engine.table import Table
from maproom.games import catalog
from maproom.store.journal import WHOLE_EVERY, Header, KeptDice, Scribe
from maproom.store.savefile import Cover, encode_save

LAP = 3 * WHOLE_EVERY - 1
"""With its roll-back, a lap is a whole number of runs of packed states, and so can repeat."""


@dataclass(frozen=True)
class Script:
    """A save file holds its seed, so every import of it takes the same actions."""

    save: bytes
    version: int
    actions: list[Action]


def script(scenario: str, saved: int, more: int, bot: str = "random", seed: int = 1) -> Script:
    """Bots play `saved` actions into the file, and then `more`, or until the game ends."""
    game = catalog.open_game(catalog.choose_setup(scenario))
    scribe = Scribe(KeptDice(SeededDice.from_number(seed).seed))
    table = Table(game, scribe.dice)
    entries = [scribe.write("start", table, table.opening)]
    seats = game.scenario.seats
    moves = autoplay(table, {seat.id: make_bot(bot, game, f"{seed}{seat.id}") for seat in seats})
    entries += (scribe.action(table, *move) for move in islice(moves, saved))
    save = encode_save(Cover(scenario, {}, Header.of(game, scribe.dice.seed)), entries)
    return Script(save, len(entries) - 1, [action for action, _ in islice(moves, more)])


@contextmanager
def database(kind: str) -> Iterator[tuple[str, str]]:
    """A data folder and an empty database's URL. PostgreSQL is a throwaway one, with fsync on."""
    with tempfile.TemporaryDirectory() as home:
        if kind == "sqlite":
            yield home, f"sqlite:///{home}/games.sqlite3"
            return
        from tests.postgres import cluster  # noqa: PLC0415 - it needs the extra

        with cluster(durable=True) as running:
            yield home, running.url(running.new_database())


@contextmanager
def server(home: str, url: str, *options: str) -> Iterator[tuple[subprocess.Popen[str], int]]:
    """`maproom serve` on loopback, and its port."""
    command = [sys.executable, "-m", "maproom", "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(
        [*command, "--database", url, *options],
        env=os.environ | {"MAPROOM_HOME": home},
        stdout=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as process:
        try:
            yield process, int(process.stdout.readline().split(":")[2].split("/")[0])
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def long_save(scenario: str, actions: int) -> bytes:
    """No game lasts so long, so one lap of random play and a roll-back is repeated."""
    game = catalog.open_game(catalog.choose_setup(scenario))
    scribe = Scribe(KeptDice(SeededDice.from_number(1).seed))
    table = Table(game, scribe.dice)
    entries, opening = [scribe.write("start", table, table.opening)], clone(table.state)
    bots = {seat.id: make_bot("random", game, seat.id) for seat in game.scenario.seats}
    lap = [scribe.action(table, *move) for move in islice(autoplay(table, bots), LAP)]
    table = Table(game, scribe.dice, opening)
    lap.append(scribe.write("roll-back", table))
    entries += islice(cycle(lap), actions + actions // LAP)
    return encode_save(Cover(scenario, {}, Header.of(game, scribe.dice.seed)), entries)
