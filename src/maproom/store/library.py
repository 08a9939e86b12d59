"""All the stored games: starting, importing, listing, opening and deleting them."""

import secrets
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any
from weakref import WeakValueDictionary

from msgspec.structs import replace
from sqlalchemy import Engine, Row, select

from maproom.engine.dice import SEED_BYTES, SeededDice
from maproom.engine.errors import InputError
from maproom.engine.events import Event
from maproom.engine.game import Game
from maproom.engine.state import State
from maproom.engine.table import Table
from maproom.engine.view import View
from maproom.store.journal import Entry, Header, KeptDice, Scribe, fingerprint
from maproom.store.numbering import Private, count_private
from maproom.store.players import seat_players
from maproom.store.savefile import Save, game_of
from maproom.store.schema import games
from maproom.store.shelf import EVERYTHING, SPECTATOR, Filed, Shelf, tell
from maproom.store.stored_game import StoredGame, listing

MOST_OPEN_GAMES = 8
MOST_LIVE_GAMES, LIVE_SECONDS = 400, 600
"""More stay in memory, up to this many, for so long after their last use."""
MOST_NAME_CHARACTERS = 120


class Library:
    def __init__(self, database: Engine) -> None:
        self.database = database
        self.listeners: list[Callable[[str, int], None]] = []
        """Each is called with a game's id and version after every change."""
        self._lock = threading.Lock()
        # A game that has dropped out of `_recent` is still the only copy while a thread uses it.
        self._open: WeakValueDictionary[str, StoredGame] = WeakValueDictionary()
        self._recent: dict[StoredGame, float] = {}
        self._games: WeakValueDictionary[str, Game[Any]] = WeakValueDictionary()

    def start(
        self, game: Game[Any], players: Mapping[str, str], name: str = "", override: str = ""
    ) -> StoredGame:
        seed = secrets.token_bytes(SEED_BYTES)
        scribe = Scribe(KeptDice(seed))
        table = Table(game, scribe.dice)
        opening = scribe.write("start", table, table.opening)
        return self._add(Header.of(game, seed, override), table, [opening], players, name)

    def branch(self, origin: StoredGame, state: State, name: str, note: str = "") -> StoredGame:
        """A what-if: a new game from a position of another, with a seed of its own."""
        seed = secrets.token_bytes(SEED_BYTES)
        scribe = Scribe(KeptDice(seed))
        table = Table(origin.game, scribe.dice, state)
        news = Event("A what-if begins here, with dice of its own.", "", kind="turn")
        notes = [Event(note, "", kind="news")] if note else []
        opening = scribe.write("start", table, [news, *notes, *table.opening])
        header = replace(origin.header, seed=seed, commitment=fingerprint(seed), origin=origin.id)
        return self._add(header, table, [opening], {}, name[:MOST_NAME_CHARACTERS])

    def restore(self, save: Save) -> StoredGame:
        """Add a save file's game as a new one, or raise and add nothing."""
        table = save.table(SeededDice.fresh())
        return self._add(save.header, table, save.entries(), save.players, save.name)

    def open(self, game_id: str) -> StoredGame:
        with self._lock:
            stored = self._open.get(game_id)
        if stored is not None:
            return self._keep(stored)
        shelf = Shelf(self.database, game_id)
        header = shelf.header()
        game = self._games.get(header.game_key) or game_of(header)
        game = self._games.setdefault(header.game_key, game)
        return self._keep(StoredGame(shelf, header, game, self._changed))

    def delete(self, game_id: str) -> None:
        Shelf(self.database, game_id).delete()
        self._changed(game_id, -1)

    def summaries(self) -> Sequence[Row[Any]]:
        """The rows of `games`, the last played first."""
        with self.database.connect() as connection:
            return connection.execute(select(games).order_by(games.c.updated.desc())).all()

    def bots_due(self) -> Sequence[str]:
        with self.database.connect() as connection:
            return connection.scalars(select(games.c.id).where(games.c.bots_due)).all()

    def _add(
        self,
        header: Header,
        table: Table[Any],
        history: Iterable[Entry],
        players: Mapping[str, str],
        name: str,
    ) -> StoredGame:
        scenario, name = table.game.scenario, " ".join(name.replace("\0", " ").split())
        if len(name) > MOST_NAME_CHARACTERS:
            raise InputError(f"A game's name is at most {MOST_NAME_CHARACTERS} characters.")
        summary = {"name": name or scenario.title, "scenario": scenario.id, "title": scenario.title}
        summary |= listing(
            table, seat_players(scenario, players), {}, lambda: View(table, None).scene().date
        )
        shelf = Shelf(self.database, secrets.token_hex(8))
        shelf.create(header, _filed(history, [seat.id for seat in scenario.seats]), summary)
        game = self._games.setdefault(header.game_key, table.game)
        return self._keep(StoredGame(shelf, header, game, self._changed))

    def _keep(self, stored: StoredGame) -> StoredGame:
        with self._lock:
            stored = self._open.setdefault(stored.id, stored)
            self._recent.pop(stored, None)
            now = self._recent[stored] = time.monotonic()
            while len(self._recent) > MOST_OPEN_GAMES:
                oldest, used = next(iter(self._recent.items()))
                if now - used < LIVE_SECONDS and len(self._recent) <= MOST_LIVE_GAMES:
                    break
                del self._recent[oldest]
        return stored

    def _changed(self, game_id: str, version: int) -> None:
        for listener in self.listeners:
            listener(game_id, version)


def _filed(history: Iterable[Entry], seats: list[str]) -> Iterator[Filed]:
    told = dict.fromkeys([*seats, SPECTATOR, EVERYTHING], 0)
    private: Private = {}
    for version, entry in enumerate(history):
        told, private = tell(told, entry), count_private(private, entry)
        yield Filed(version, entry, told, private)
