"""A stored game that is open for play. Every change is in the database before it returns."""

import threading
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import msgspec
from msgspec.structs import replace

from maproom.bots.autoplay import next_to_act
from maproom.engine.decisions import Action, Decision
from maproom.engine.dice import SeededDice
from maproom.engine.errors import RefusedError
from maproom.engine.events import Event
from maproom.engine.game import Game
from maproom.engine.state import State, clone, dump_state, load_state
from maproom.engine.table import Table
from maproom.engine.view import View
from maproom.store.journal import Entry, Header, KeptDice, Scribe
from maproom.store.numbering import Numbering, Private, count_private, missed, noticing
from maproom.store.players import bot_seats, seat_players
from maproom.store.savefile import Cover, encode_save
from maproom.store.shelf import EVERYTHING, SPECTATOR, Filed, MissingError, Shelf, StaleError, tell

NumberedEvent = tuple[int, int, Event]
"""An event's number for one seat, its version, and the event."""


class _Still(Table[Any]):
    """A position to look at. It asks nothing and runs no step."""

    def _advance(self) -> None:
        self._waiting = []


class _Dated(msgspec.Struct):
    date: str


class StoredGame:
    """Hold `current()` around any use."""

    name: str
    players: dict[str, str]
    table: Table[Any]
    _scribe: Scribe
    _private: Private
    _standing: Filed
    """The newest entry that has not been undone."""

    def __init__(
        self, shelf: Shelf, header: Header, game: Game[Any], changed: Callable[[str, int], None]
    ) -> None:
        self.id = shelf.id
        self.header = header
        self.game = game
        self.version = -1
        self._shelf = shelf
        self._changed = changed
        self._lock = threading.Lock()
        self._listed: dict[str, Any] = {}
        self._scenes: dict[str | None, msgspec.Raw] = {}

    @contextmanager
    def current(self) -> Iterator["StoredGame"]:
        """Take the game for this thread, and catch up with any other process that plays it."""
        with self._lock:
            head = self._shelf.head()
            self.name, self.players = head.name, head.players
            if head.version != self.version:
                self._listed = {"waiting_for": head.waiting_for, "date": head.date}
                self._load(head.version)
            yield self

    @property
    def data(self) -> bytes:
        """The state, as `dump_state` gives it."""
        return self._scribe.data

    @property
    def is_over(self) -> bool:
        return self.table.state.result is not None

    def must_be_in_play(self) -> None:
        if self.is_over:
            raise RefusedError("The game is over and its seed is known. Try a what-if instead.")

    def view(self, seat: str | None) -> View[Any]:
        """The game as it stands, good until `current()` is let go."""
        return View(self.table, seat)

    def scene(self, seat: str | None) -> msgspec.Raw:
        """A seat's scene as JSON. It is drawn once for each version, however many pages ask."""
        seat = None if self.game.one_scene else seat
        if seat not in self._scenes:
            self._scenes[seat] = msgspec.Raw(msgspec.json.encode(self.view(seat).scene()))
        return self._scenes[seat]

    def still(self, seat: str | None, version: int | None = None) -> View[Any]:
        """Any version, with no decisions. It is a copy, good for as long as it is kept."""
        state = clone(self.table.state) if version in (None, self.version) else self._state(version)
        return View(_Still(self.game, SeededDice.fresh(), state), seat)

    def whole(self, version: int) -> State:
        """A copy of any version with all its secrets. It is for no seat's eyes."""
        state: State = self._state(version)
        return state

    def act(self, action: Action, seen: int) -> None:
        """`seen` is the version that the seat was looking at."""
        if seen != self.version and not self._still_stands(action, seen):
            raise StaleError
        waiting = self.table.waiting
        outcome = self.table.apply(action)
        with self._writing():
            entry = self._scribe.action(self.table, action, outcome)
            self._store(replace(entry, known_to=noticing(self.table, action, outcome, waiting)))

    def actions_of(self, seat: str) -> Iterator[Action]:
        """Those that have not been undone, since any roll-back. It reads the whole history."""
        actions: list[Action] = []
        for entry in self._shelf.history():
            if entry.kind == "roll-back":
                actions = []
            elif entry.action and entry.action.seat == seat and not entry.undone:
                actions.append(entry.action)
        yield from actions

    def can_undo(self, seat: str | None) -> bool:
        last = self._standing.entry
        return last.action is not None and last.action.seat == seat and not last.sealed

    def undo(self, seat: str, seen: int) -> None:
        if seen != self.version:
            raise StaleError
        if not self.can_undo(seat):
            raise RefusedError(
                "There is nothing to undo: undo stops at a die roll, a revealed secret "
                "or another seat's action."
            )
        undoing, known_to = self._standing.version, self._standing.entry.known_to
        state, standing = self._state(undoing - 1), self._shelf.last_standing(undoing - 1)
        with self._writing():
            self.table = Table(self.game, self._scribe.dice, state)
            self._standing = standing
            self._store(replace(self._scribe.write("undo", self.table), known_to=known_to), undoing)

    def roll_back(self, version: int, text: str) -> None:
        """Go on from an earlier position, with new dice. What it takes back stays in the log."""
        self.must_be_in_play()
        state = self._state(version)
        with self._writing():
            self.table = Table(self.game, self._scribe.dice, state)
            self._store(self._scribe.write("roll-back", self.table, [Event(text, "", kind="news")]))

    def announce(self, text: str) -> None:
        """Write in everyone's log."""
        self._note(Event(text, ""))

    def numbering(self, seats: Collection[str] | None) -> Numbering:
        """The versions as these seats count them. None counts them all."""
        return Numbering(seats, self.version, self._private, self._shelf.private)

    def set_players(self, changes: Mapping[str, str]) -> None:
        """Hand seats over. It is logged, since whoever takes a seat sees its secrets."""
        players = seat_players(self.game.scenario, {**self.players, **changes})
        news = [
            f"{seat.name} is now played by "
            + (f"the {players[seat.id]} bot." if seat.id in bot_seats(players) else "a person.")
            for seat in self.game.scenario.seats
            if players[seat.id] != self.players[seat.id]
        ]
        if news:
            self.players = players
            self._note(*(Event(text, "") for text in news))

    def export(self) -> bytes:
        if not self.is_over:
            text = "The whole game was saved to a file, with its secrets and the seed of its dice."
            self._note(Event(text, "", kind="news"))
        return encode_save(Cover(self.name, self.players, self.header), self._shelf.history())

    def log(
        self,
        seat: str | None,
        after: int,
        before: int | None,
        limit: int,
        until: int | None = None,
        counted_by: Collection[str] | None = None,
    ) -> tuple[list[NumberedEvent], int]:
        """The last `limit` events from versions above `after` and numbered below `before`.

        Also returns how many events the seat has in all, up to the version `until`.
        Each event's version is given as the seats `counted_by` count it.
        """
        view = self.view(seat)
        reader = EVERYTHING if self.is_over else seat or SPECTATOR
        last = self._standing if until is None else self._shelf.last_standing(until)
        total = last.told[reader]
        through = total if before is None else min(total, before - 1)
        lines: list[NumberedEvent] = []
        # What follows one action is a short span, so there is no start to search for.
        start = None if before is None and after >= last.version - 1 else through
        for filed in self._shelf.events_backwards(reader, after, last.version, start):
            count, version = filed.told[reader], filed.version - missed(filed.private, counted_by)
            for back, event in enumerate(reversed(view.events(filed.entry.events))):
                if count - back <= through:
                    lines.append((count - back, version, event))
            if len(lines) >= limit:
                break
        return lines[:limit][::-1], total

    def _load(self, version: int) -> None:
        data, self._scenes = self._shelf.state(version), {}
        self._standing = self._shelf.last_standing(version)
        self._private = self._shelf.private(version)
        dice = KeptDice(self.header.seed, self._standing.entry.rolled)
        self._scribe = Scribe(dice, version, data)
        self.table = Table(self.game, dice, load_state(data, self.game.state_type))
        self.version = version
        if dump_state(self.table.state) != data:
            # Corrected rules have played on from where the old ones waited.
            self._note(*self.table.opening)

    def _state(self, version: int | None) -> Any:
        if version is None or not 0 <= version <= self.version:
            raise MissingError("This game has no such version.")
        try:
            return load_state(self._shelf.state(version), self.game.state_type)
        except msgspec.DecodeError as error:
            raise MissingError("That version of this game cannot be read.") from error

    def _still_stands(self, action: Action, seen: int) -> bool:
        """Whether only others have acted since `seen`, and have left this question as it was."""
        if not 0 <= seen < self.version or self._shelf.has_acted(action.seat, seen):
            return False
        then = _question(Table(self.game, SeededDice.fresh(), self._state(seen)), action)
        return then is not None and then == _question(self.table, action)

    def _date(self) -> str:
        return msgspec.json.decode(self.scene(None), type=_Dated).date

    def _note(self, *events: Event) -> None:
        with self._writing():
            self._store(self._scribe.write("note", self.table, events))

    @contextmanager
    def _writing(self) -> Iterator[None]:
        """If a change is not stored, forget it: the next use reads the database again."""
        self.version, self._scenes = -1, {}
        yield
        self.version = self._scribe.version
        self._changed(self.id, self.version)

    def _store(self, entry: Entry, undoing: int | None = None) -> None:
        self._private = count_private(self._private, entry)
        filed = Filed(self._scribe.version, entry, tell(self._standing.told, entry), self._private)
        self._listed = listing(self.table, self.players, self._listed, self._date)
        self._shelf.append(filed, self._listed, undoing)
        if not entry.undone:
            self._standing = filed


def listing(
    table: Table[Any], players: dict[str, str], last: dict[str, Any], date: Callable[[], str]
) -> dict[str, Any]:
    """The columns that the list of games shows. `last` is what they were before."""
    view = View(table, None)
    # A scene is too dear to draw for each action of a turn.
    same_turn = last.get("waiting_for") == view.waiting_for
    return {
        "players": players,
        "date": last["date"] if same_turn else date(),
        "waiting_for": view.waiting_for,
        "bots_due": next_to_act(table, bot_seats(players)) is not None,
        "result": msgspec.to_builtins(table.state.result),
    }


def _question(table: Table[Any], action: Action) -> Decision | None:
    view = View(table, action.seat)
    for decisions in view.required, view.optional():
        for decision in decisions:
            if decision.id == action.decision:
                return decision
    return None
