"""What a seat is shown. The client draws these shapes and knows no game."""

from msgspec import Struct

from maproom.engine.decisions import Card


class Shown(Struct, frozen=True, omit_defaults=True):
    pass


class ZoneInfo(Shown, frozen=True):
    name: str
    sea: bool = False
    value: int = 0
    terrain: tuple[str, ...] = ()
    city: str = ""
    """Empty, or one of city, victory and capital."""
    neighbours: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()


class Border(Shown, frozen=True):
    """Something to draw on the border of two zones: river, mountain, crossing and so on."""

    zones: tuple[str, str]
    kind: str


class Board(Shown, frozen=True):
    """The part of the picture that never changes during a game."""

    chart: str
    """The id of the drawing. Its zones that are not listed here are out of play."""
    zones: dict[str, ZoneInfo]
    borders: tuple[Border, ...] = ()


class Nation(Shown, frozen=True):
    id: str
    name: str
    colour: str
    side: str = ""
    seat: str = ""
    home: str = ""
    """The zone to look at when its turn begins."""
    figures: dict[str, int | str] = {}
    """A few numbers for the standings, by name: cash, income."""


class Stack(Shown, frozen=True):
    """Like pieces in one zone."""

    nation: str
    icon: str
    label: str
    count: int = 1
    badges: tuple[str, ...] = ()
    """Single words: damaged, aboard, elite."""
    spent: bool = False
    block: bool = False
    """Drawn as a block, with `strength` pips. A block without an icon shows only its back."""
    strength: int = 0


class Marker(Shown, frozen=True):
    """Something in a zone that does not move: a factory, a flag, radiation."""

    icon: str
    label: str
    nation: str = ""
    badge: str = ""


class ZoneScene(Shown, frozen=True):
    holders: tuple[str, ...] = ()
    patron: str = ""
    """A nation that sways the zone without holding it."""
    stacks: tuple[Stack, ...] = ()
    markers: tuple[Marker, ...] = ()
    contested: bool = False
    value: int | None = None
    """What it is worth now, if that is not its printed value."""


class Line(Shown, frozen=True):
    """A line through zones. `kind` is attack, move, railway, convoy, supply or war."""

    path: tuple[str, ...]
    kind: str
    nation: str = ""
    label: str = ""


class Rank(Shown, frozen=True):
    """One row of a battle board."""

    stack: Stack
    fire: str = ""
    """How it fights, in a few characters: "at 4"."""
    note: str = ""
    active: bool = False


class BattleSide(Shown, frozen=True):
    title: str
    nation: str
    ranks: tuple[Rank, ...]


class BattleScene(Shown, frozen=True):
    zone: str
    title: str
    stage: str
    sides: tuple[BattleSide, ...]
    notes: tuple[str, ...] = ()


class Forecast(Shown, frozen=True):
    """The odds of a battle that is planned or under way."""

    zone: str
    attacker_wins: float
    defender_wins: float
    draw: float
    method: str
    notes: tuple[str, ...] = ()


class Row(Shown, frozen=True):
    cells: tuple[str, ...]
    nation: str = ""
    zone: str = ""
    rule: str = ""
    done: bool | None = None
    """Shown as a tick or an empty box."""


class Track(Shown, frozen=True):
    label: str
    value: int
    most: int
    least: int = 0
    nation: str = ""
    note: str = ""


class Section(Shown, frozen=True):
    """Part of a page: any of a paragraph, a table, tracks, cards and pieces."""

    title: str
    text: str = ""
    columns: tuple[str, ...] = ()
    rows: tuple[Row, ...] = ()
    tracks: tuple[Track, ...] = ()
    cards: tuple[Card, ...] = ()
    stacks: tuple[Stack, ...] = ()
    rule: str = ""


class Link(Shown, frozen=True):
    """A page or an overlay, fetched when a player opens it."""

    id: str
    title: str
    nation: str = ""


class Page(Shown, frozen=True):
    title: str
    sections: tuple[Section, ...]


class Overlay(Shown, frozen=True):
    tints: dict[str, str] = {}
    """A colour for each zone that has one."""
    lines: tuple[Line, ...] = ()
    legend: dict[str, str] = {}
    """The colour for each meaning."""


class Scene(Shown, frozen=True):
    date: str
    phase: str
    nations: tuple[Nation, ...]
    zones: dict[str, ZoneScene]
    scores: dict[str, int]
    goal: str = ""
    """How the game is won, in a sentence."""
    score_name: str = "Victory points"
    active: str = ""
    """The nation whose turn it is."""
    phases: tuple[str, ...] = ()
    lines: tuple[Line, ...] = ()
    battle: BattleScene | None = None
    desk: tuple[Section, ...] = ()
    """What this seat keeps in front of it: a hand of cards, a track."""
    pages: tuple[Link, ...] = ()
    overlays: tuple[Link, ...] = ()
    sequel: Link | None = None
    """A page of the site that carries a finished game on."""
