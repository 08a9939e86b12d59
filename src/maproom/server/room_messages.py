"""The bodies for what friends share around a game."""

from msgspec import Struct

from maproom.server.messages import Body, GameSummary
from maproom.store.consents import Wish
from maproom.store.desks import StandingOrder


class Key(Body, frozen=True):
    key: str


class NewLink(Body, frozen=True):
    name: str = ""
    seats: tuple[str, ...] = ()
    """None for a spectator. A link that holds any of them is revoked."""


class Saying(Body, frozen=True):
    seat: str
    text: str
    to_side: bool = False


class Asking(Body, frozen=True):
    wish: Wish
    version: int = 0


class Consent(Body, frozen=True):
    agree: bool


class NewOrders(Body, frozen=True):
    seat: str
    orders: tuple[StandingOrder, ...]


class NewTarget(Body, frozen=True):
    seat: str
    target: str
    """Empty for no notices."""
    handle: str = ""


class Branching(Body, frozen=True):
    version: int


class Welcome(Struct, frozen=True):
    """What a key opens."""

    game: str | None
    """None for the host's key."""


class Visitor(Struct, frozen=True):
    host: bool
    games: list[GameSummary]
    """Those of his links, and his what-ifs."""


class Guest(Struct, frozen=True):
    id: str
    name: str
    seats: tuple[str, ...]


class OpenRequest(Struct, frozen=True):
    id: str
    wish: Wish
    text: str
    own: bool
    waiting_for: list[str]
    version: int
    ended: str
    """Why it came to nothing, if it did."""


class Room(Struct, frozen=True):
    host: bool
    seats: tuple[str, ...]
    """The asker's, with any that a bot minds for him."""
    guests: list[Guest]
    request: OpenRequest | None
    messages: int
    acted: int | None
    """The version at which he last acted."""
    address: str
    """Where other machines reach the server. Empty if they cannot."""
    may_invite: bool


class ChatLine(Struct, frozen=True):
    seat: str
    name: str
    side: str
    """Empty if it was said to everyone."""
    text: str
    sent: int


class Arrangements(Struct, frozen=True):
    orders: list[StandingOrder]
    round: int
    targets: dict[str, bool]
    """The host's targets for notices, each with whether it needs the player's address."""
    target: str
    handle: str
    failed: bool


class SideLuck(Struct, frozen=True):
    side: str
    dice: int
    """Those that had a number to hit."""
    hits: int
    expected: float
    luckier_than: float
    """The share of games that would do worse with these dice, counting ties as half."""
    faces: dict[str, list[int]]
    """How often each face fell, by the number of sides."""
