"""A game in progress, with every seat in the caller's hands."""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from maproom.api.answering import Typed
from maproom.api.history import History
from maproom.api.names import Units, find
from maproom.api.position import Picture, Position
from maproom.api.showing import Log, Question, Questions, Zone
from maproom.bots.autoplay import next_action, next_to_act
from maproom.bots.bot import Bot
from maproom.bots.choices import checked_choice, chosen_bot
from maproom.bots.hints.hint import Hint
from maproom.bots.roster import bots_for
from maproom.engine.decisions import Action, Route
from maproom.engine.dice import SeededDice
from maproom.engine.errors import InputError, MalformedError
from maproom.engine.scene import Forecast
from maproom.engine.state import Result, clone
from maproom.engine.table import Table
from maproom.engine.view import View
from maproom.picture.board import WIDTH
from maproom.store.journal import fingerprint
from maproom.store.savefile import Cover, encode_save
from maproom.writing import write_atomically

Player = str | Bot
Players = Player | Mapping[str, Player]
"""One bot for all, or one for each side or seat that is named."""


class Game:
    """Made by `start` or `load`. It shows what the seat whose `turn` it is may see."""

    def __init__(self, history: History, cover: Cover, seed: int | str) -> None:
        self._history, self._cover, self._seed = history, cover, seed
        self.rules = history.table.game
        """The scenario's rules and tables, as a bot's `game` is."""
        self.scenario = self.rules.scenario
        self._ending: Hint | None = None
        self._views: dict[str | None, Position] = {}
        self._bots: dict[tuple[str, str], Bot] = {}

    def __repr__(self) -> str:
        waiting = f"; {self.turn} to decide" if self.turn else ""
        return f"<{self.scenario.title}: {self.position.moment}{waiting}>"

    def __str__(self) -> str:
        return str(self.position)

    def _repr_svg_(self) -> str:
        return self.position._repr_svg_()

    # Looking

    @property
    def seats(self) -> list[str]:
        return [seat.id for seat in self.scenario.seats]

    @property
    def turn(self) -> str | None:
        """The seat that play waits for, or the first of several. None once the game is over."""
        return next_to_act(self._history.table, self.seats)

    @property
    def round(self) -> int:
        return int(self._history.table.state.round)

    @property
    def result(self) -> Result | None:
        result: Result | None = self._history.table.state.result
        return result

    @property
    def position(self) -> Position:
        return self.view(self.turn)

    def view(self, seat: str | None) -> Position:
        """What a seat sees now, or with None a spectator. Later actions do not change it."""
        if seat is not None:
            seat = find("seat", seat, {each.id: [each.name] for each in self.scenario.seats})
        if seat not in self._views:
            still = Table(self.rules, SeededDice.fresh(), clone(self._history.table.state))
            self._views[seat] = Position(View(still, seat))
        return self._views[seat]

    @property
    def log(self) -> Log:
        return self.log_of(self.turn)

    def log_of(self, seat: str | None) -> Log:
        return Log(self.view(seat).view.events(self._history.events()))

    @property
    def scores(self) -> dict[str, int]:
        return self.position.scores

    @property
    def decisions(self) -> Questions:
        return self.position.decisions

    def decision(self, name: str | None = None) -> Question:
        return self.position.decision(name)

    def zone(self, name: str) -> Zone:
        return self.position.zone(name)

    def routes(
        self, origin: str, units: Units | None = None, *, decision: str | None = None
    ) -> dict[str, Route]:
        return self.position.routes(origin, units, decision=decision)

    def odds(self) -> dict[str, Forecast]:
        return self.position.odds()

    def hint(self, bot: str = "") -> Hint:
        ending = self._ending
        return ending if ending and bot in ("", ending.bot) else self.position.hint(bot)

    def picture(self, *around: str, hint: Hint | None = None, width: int = WIDTH) -> Picture:
        return self.position.picture(*around, hint=hint, width=width)

    # Acting. Each returns the lines that it adds to the log.

    def answer(self, answer: Typed = None, *, decision: str | None = None) -> Log:
        """A choice, counts, cards, zones, or True or False. With none, the usual answer."""
        return self.act(self.position.answer(answer, decision=decision))

    def move(
        self, origin: str, to: str, units: Units | None = None, *, decision: str | None = None
    ) -> Log:
        """With no `units`, all that can get there."""
        return self.act(self.position.move(origin, to, units, decision=decision))

    def place(self, zone: str, units: Units | None = None, *, decision: str | None = None) -> Log:
        return self.act(self.position.place(zone, units, decision=decision))

    def act(self, what: Action | Hint) -> Log:
        """Take an action, or all of a hint's. If any is refused, nothing changes."""
        if not isinstance(what, Action | Hint):
            raise MalformedError(f"act() takes an Action or a Hint, not {what!r}. Try answer().")
        actions = what.actions if isinstance(what, Hint) else (what,)
        seat, since = actions[0].seat, len(self._history.entries)
        self._bots = {key: bot for key, bot in self._bots.items() if key[0] != seat}
        try:
            for action in actions:
                self._apply(action)
        except InputError:
            self._history = self._history.cut(since)
            raise
        self._ending = what.ending if isinstance(what, Hint) else None
        return Log(View(self._history.table, seat).events(self._history.events(since)))

    def play(
        self, bots: Players = "quick", *, rounds: int | None = None, actions: int | None = None
    ) -> "Game":
        """Let bots play to the end, or until play waits only for seats that have none.

        `rounds` stops them at the start of a later round, and `actions` after so many.
        """
        seated = {seat: self._bot(seat, player) for seat, player in self.seats_of(bots).items()}
        table = self._history.table
        last_round, taken = None if rounds is None else self.round + rounds, 0
        while (seat := next_to_act(table, seated)) is not None:
            if (last_round is not None and self.round >= last_round) or taken == actions:
                break
            self._apply(next_action(table, seat, seated[seat]))
            taken += 1
        return self

    def undo(self, actions: int = 1) -> "Game":
        """Take actions back, anyone's and past dice too. The same dice will come again."""
        self._history, self._views, self._bots = self._history.before(actions), {}, {}
        self._ending = None
        return self

    def copy(self, seed: int | None = None) -> "Game":
        """With no seed it rolls the same dice. With one it is a what-if, with a new log."""
        if seed is None:
            return Game(self._history.cut(len(self._history.entries)), self._cover, self._seed)
        dice, header = SeededDice.from_number(seed).seed, self._cover.header
        header = replace(header, seed=dice, commitment=fingerprint(dice), origin=header.commitment)
        history = History.begin(self.rules, dice, clone(self._history.table.state))
        return Game(history, replace(self._cover, header=header), seed)

    def __copy__(self) -> "Game":
        return self.copy()

    def __deepcopy__(self, _: Any) -> "Game":
        return self.copy()

    def save(self, path: str | PathLike[str]) -> None:
        """Write a save file, which the browser imports. It holds every secret and the seed."""
        write_atomically(Path(path).expanduser(), encode_save(self._cover, self._history.entries))

    def seats_of(self, bots: Players) -> dict[str, Player]:
        """The seats that these bots would take."""
        seats, sides = self.scenario.seats, self.scenario.sides
        names = {side: [name] for side, name in sides.items()} | {s.id: [s.name] for s in seats}
        given = bots if isinstance(bots, Mapping) else dict.fromkeys(self.seats, bots)
        chosen = {find("side or seat", who, names): bot for who, bot in given.items()}
        return {
            seat.id: chosen.get(seat.id) or chosen[seat.side]
            for seat in seats
            if seat.id in chosen or seat.side in chosen
        }

    def _apply(self, action: Action) -> None:
        self._history.apply(action)
        self._views, self._ending = {}, None

    def _bot(self, seat: str, player: Player) -> Bot:
        if not isinstance(player, str):
            if isinstance(player, type) or not callable(getattr(player, "act", None)):
                raise MalformedError(
                    f"A bot is a name, or an object with act(view): not {player!r}."
                )
            return player
        choice = checked_choice(player, bots_for(self.scenario.id))
        if (seat, choice) not in self._bots:
            self._bots[seat, choice] = chosen_bot(choice, self.rules, f"{self._seed}:{seat}")
        return self._bots[seat, choice]
