"""The bodies of the HTTP API. `python -m tools.api_types` writes them out for the client."""

from typing import Annotated

from msgspec import Meta, Struct

from maproom.bots.hints.hint import MOST_ACTIONS, Hint
from maproom.engine.decisions import Action, Decision, Route, RoutineKind, Tally
from maproom.engine.events import Event
from maproom.engine.game import Scenario, Setup
from maproom.engine.muster import Muster
from maproom.engine.rules import Rule
from maproom.engine.scene import Board, Forecast, Overlay, Page, Scene
from maproom.engine.state import Result

OTHER_BODIES = (Forecast, Hint, Muster, Overlay, Page, Route, Rule)
"""The engine's own types that some route answers with as they are."""

Players = dict[str, str]
"""Who holds each seat: "human", or a bot's name."""


class Body(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What a client sends."""


class NewGame(Body, frozen=True):
    scenario: str
    expansions: tuple[str, ...] | None = None
    """All that are on. Left out, the scenario's defaults."""
    options: dict[str, str] = {}
    players: Players = {}
    """A seat that is left out goes to a person."""
    name: str = ""
    override: str = ""
    """The text of an override file."""


class Act(Body, frozen=True):
    version: int
    """The version that the player was looking at."""
    action: Action
    more: Annotated[tuple[Action, ...], Meta(max_length=MOST_ACTIONS)] = ()
    """The rest of a plan. It stops where dice are rolled or a secret is shown."""


class Undo(Body, frozen=True):
    version: int
    seat: str
    count: Annotated[int, Meta(ge=1, le=MOST_ACTIONS)] = 1
    """At most so many actions are taken back."""


class RouteQuery(Body, frozen=True):
    seat: str
    decision: str
    origin: str
    pieces: Tally


class TargetQuery(Body, frozen=True):
    seat: str
    decision: str
    to: str


class MusterQuery(TargetQuery, frozen=True):
    wanted: dict[str, Tally]
    """The pieces from each origin, in the order in which they should go."""


class Problem(Struct, frozen=True):
    """The body of every error."""

    message: str
    rule: str = ""


class FirstTurn(Struct, frozen=True):
    """A guided first turn on offer."""

    seat: str
    blurb: str


class Listing(Struct, frozen=True):
    """A scenario on offer."""

    scenario: Scenario
    box: str
    bots: tuple[str, ...]
    """The best first."""
    lesson: FirstTurn | None


class Preview(Struct, frozen=True):
    """A scenario's opening position, for a small picture."""

    chart: str
    tints: dict[str, str]
    """The holder's colour, or nothing, for each zone in play."""


class GameSummary(Struct, frozen=True):
    id: str
    name: str
    scenario: str
    title: str
    players: Players
    shared: bool
    date: str
    waiting_for: tuple[str, ...]
    result: Result | None
    created: int
    """Seconds since 1970, as is `updated`."""
    updated: int


class GameInfo(Struct, frozen=True):
    id: str
    name: str
    scenario: Scenario
    setup: Setup
    board: Board
    players: Players
    override: str
    commitment: str
    """The SHA-256 of the seed of the dice."""
    yours: tuple[str, ...]
    routines: tuple[RoutineKind, ...]
    origin: str
    """For a what-if, the game that it was taken from."""


class Position(Struct, frozen=True):
    """A game as one seat sees it. A past one has no decisions."""

    version: int
    latest: int
    seat: str | None
    scene: Scene
    decisions: list[Decision]
    """The required ones, then the optional."""
    waiting_for: tuple[str, ...]
    offers_for: tuple[str, ...]
    """The seats with an offer to answer, as far as this seat may know."""
    players: Players
    yours: tuple[str, ...]
    """The seats that the asker may play."""
    result: Result | None
    can_undo: bool
    seed: str | None
    """Shown once the game is over."""
    real_dice: bool
    trouble: str
    """Why the bots have stopped, if they have."""


class LogLine(Struct, frozen=True):
    number: int
    """Counts from 1, over the events that this seat may see."""
    version: int
    event: Event


class Log(Struct, frozen=True):
    """Part of a seat's log. Lines numbered above `total` have been undone."""

    lines: list[LogLine]
    total: int


class Update(Struct, frozen=True):
    """The answer to an action or an undo. `log` has what came after the version that was sent."""

    view: Position
    log: Log


class Changed(Struct, frozen=True):
    """Sent on the WebSocket when it opens, and whenever the game changes."""

    version: int
    room: str
    """It differs when the `Room` does."""
