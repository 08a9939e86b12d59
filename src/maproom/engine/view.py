"""The one gate through which a game reaches a seat, whether a person's or a bot's."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any, Generic

from maproom.engine.decisions import Decision, Route, Tally
from maproom.engine.dice import SeededDice
from maproom.engine.events import Event
from maproom.engine.game import Game
from maproom.engine.scene import Forecast, Overlay, Page, Scene
from maproom.engine.state import S
from maproom.engine.table import Table


class View(Generic[S]):
    """What one seat may know at this moment. None is a spectator. An action outdates it."""

    def __init__(self, table: Table[S], seat: str | None) -> None:
        self._table = table
        self.game = table.game
        self.seat = seat

    @cached_property
    def state(self) -> S:
        """To read, not to change. All is revealed once the game is over."""
        state = self._table.state
        return state if state.result is not None else self.game.mask(state, self.seat)

    @property
    def waiting_for(self) -> list[str]:
        return list(dict.fromkeys(decision.seat for decision in self._table.waiting))

    @property
    def required(self) -> list[Decision]:
        return [decision for decision in self._table.waiting if decision.seat == self.seat]

    def with_warnings(self) -> list[Decision]:
        """The required decisions as a person is shown them."""
        return self._table.with_warnings(self.seat or "")

    @property
    def offers(self) -> list[Decision]:
        return self._table.offers(self.seat or "")

    def optional(self) -> Iterator[Decision]:
        """Offers, then all else that the seat may do. Each is worked out as it is reached."""
        return self._table.optional(self.seat or "")

    def routes(self, decision: str, origin: str, pieces: Tally) -> dict[str, Route]:
        return self._table.routes(self.seat or "", decision, origin, pieces)

    def events(self, events: Iterable[Event]) -> list[Event]:
        over = self._table.state.result is not None
        return [event for event in events if over or event.is_visible_to(self.seat)]

    def scene(self) -> Scene:
        return self.game.scene(self.state, self.seat)

    def page(self, page_id: str) -> Page:
        return self.game.page(self.state, self.seat, page_id)

    def overlay(self, overlay_id: str) -> Overlay:
        return self.game.overlay(self.state, self.seat, overlay_id)

    def forecasts(self) -> list[Forecast]:
        return self.game.forecasts(self.state, self.seat)


def opening_scene(game: Game[Any]) -> Scene:
    """What a spectator sees of a new game."""
    return View(Table(game, SeededDice.from_number(0)), None).scene()
