"""The contract: what a game supplies, and how a scenario describes itself."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, Protocol

from msgspec import Struct

from maproom.engine import house_rules
from maproom.engine.decisions import RoutineKind
from maproom.engine.dice import Dice
from maproom.engine.errors import RefusedError, unknown
from maproom.engine.panels import Menu
from maproom.engine.play import Play
from maproom.engine.prompts import Prompt
from maproom.engine.rules import Rule
from maproom.engine.scene import Board, Forecast, Overlay, Page, Scene
from maproom.engine.state import S

Tables = dict[str, Any]
"""A game's values as read from its TOML files. A stored game keeps its own copy."""


class Seat(Struct, frozen=True):
    """A place at the table, taken by a person or a bot. It may run several nations."""

    id: str
    name: str
    side: str
    colour: str
    blurb: str = ""


class Expansion(Struct, frozen=True):
    id: str
    title: str
    blurb: str
    default: bool = False


class Setting(Struct, frozen=True):
    """An option of a scenario. The first choice is the default."""

    id: str
    title: str
    choices: tuple[str, ...]
    blurb: str = ""


class Scenario(Struct, frozen=True):
    id: str
    title: str
    blurb: str
    length: str
    chart: str
    seats: tuple[Seat, ...]
    sides: dict[str, str]
    """The name of each side, by id."""
    expansions: tuple[Expansion, ...] = ()
    settings: tuple[Setting, ...] = ()
    provenance: str = ""
    """One line on which parts are our own design."""
    secrets: bool = False
    """Seats hide things from each other, so a shared screen needs a curtain."""


class Setup(Struct, frozen=True):
    """The choices made when a game was started."""

    scenario: str
    expansions: tuple[str, ...] = ()
    options: dict[str, str] = {}


class Game(ABC, Generic[S]):
    """The rules and tables of one scenario as set up. It holds no position and never changes."""

    state_type: type[S]
    rules_version: int = 1
    """Raised whenever the same actions could give a different game."""
    routines: tuple[RoutineKind, ...] = ()

    one_scene: bool = False
    """Every seat is shown the same scene, so a server draws it once."""

    def __init__(self, scenario: Scenario, setup: Setup, tables: Tables) -> None:
        self.scenario = scenario
        self.setup = setup
        self.tables = tables
        for rule in house_rules.in_play(setup.expansions):
            self.rules_version = (self.rules_version + rule.version) % 2**31

    def __reduce__(self) -> tuple[object, ...]:
        """Another process makes it anew from these, and needs none of the user's maps or files."""
        return type(self), (self.scenario, self.setup, self.tables)

    @abstractmethod
    def start(self) -> S:
        """The opening position, with the first steps on its stack."""

    def play(self, state: S, dice: Dice) -> Play[Any, S]:
        """What this game's steps are handed."""
        return Play(self, state, dice)

    def anytime(self, play: Any, seat: str) -> Iterable[Prompt]:
        """What a seat may do whatever step is in progress, out of turn too."""
        return ()

    def begin_editing(self, play: Any) -> None:
        """Refuse, saying when it is possible, unless the waiting steps can bear any edit."""
        raise RefusedError("This game has no edit mode.")

    def editor(self, play: Any, seat: str) -> Menu:
        """All that a seat can edit. It shows that seat no secret of another's."""
        return Menu("Edit the board", ())

    @abstractmethod
    def mask(self, state: S, seat: str | None) -> S:
        """The state with all that this seat may not know taken out. None is a spectator.

        Scenes, pages, odds and bots see only what this returns. It leaves `state` unchanged.
        """

    def invent(self, seen: S, seat: str | None, rng: Random) -> S | None:
        """A playable state that masks back to `seen`, with all that is hidden made up.

        `seen` is what `mask` gave for this seat, never the true state, and is left unchanged.
        None if play cannot go on from here without knowing more.
        """
        return None

    @abstractmethod
    def scores(self, state: S) -> dict[str, int]:
        """Each side's victory score."""

    def incomes(self, state: S) -> dict[str, int]:
        """What each nation of the scene earns in a round as things stand, secret or not."""
        return {}

    @abstractmethod
    def board(self) -> Board: ...

    @abstractmethod
    def scene(self, state: S, seat: str | None) -> Scene: ...

    def page(self, state: S, seat: str | None, page_id: str) -> Page:
        raise unknown("page", page_id, ())

    def overlay(self, state: S, seat: str | None, overlay_id: str) -> Overlay:
        raise unknown("overlay", overlay_id, ())

    def forecasts(self, state: S, seat: str | None) -> list[Forecast]:
        return []


class OwnMap(Struct, frozen=True):
    """What a game on a user's map keeps in its tables, so that it opens without that map."""

    scenario: Scenario
    drawing: str
    """The chart, as JSON."""


OWN_MAP = "own_map"
"""The key of an `OwnMap` in a game's tables."""


class AddedMaps(Protocol):
    """Scenarios that users add. They may come and go while a server runs."""

    def scenarios(self) -> list[Scenario]: ...

    def drawing(self, chart_id: str) -> bytes | None: ...


@dataclass(frozen=True)
class Box:
    """All that a package under `games` offers. It names one `BOX` in its `box` module."""

    title: str
    scenarios: tuple[Scenario, ...]
    rules: Callable[[], dict[str, Rule]]
    tables: Callable[[Setup], Tables]
    game: Callable[[Scenario, Setup, Tables], Game[Any]]
    added: AddedMaps | None = None
    examples: Callable[[], Tables] = dict
    """Shows the shape of keys that an override may give though a scenario leaves them out."""
