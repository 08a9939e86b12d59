"""What a calculator is asked, what it offers, and what it answers."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from maproom.odds.armies import MOST_UNITS, Kind, Troop
from maproom.odds.results import Odds

Option = Literal["bombard", "second_wave", "in_order", "keep_land", "retreat", "low_luck"]


class Question(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Lists of units are text, as typed. `options.Tactics` explains the tactics."""

    system: str
    attack: str = ""
    defend: str = ""
    sea: bool = False
    bombard: str = ""
    second_wave: str = ""
    conditions: Annotated[tuple[str, ...], Meta(max_length=50)] = ()
    in_order: bool = False
    keep_land: bool = False
    retreat_after: Annotated[int, Meta(ge=0, le=50)] = 0
    retreat_at: Annotated[int, Meta(ge=0, le=MOST_UNITS)] = 0
    low_luck: bool = False
    by_round: bool = False
    at_least: Annotated[float, Meta(ge=0, lt=100)] = 0
    """Asks for the cheapest part of `attack` whose chance is this many per cent."""


class Condition(Struct, frozen=True, omit_defaults=True):
    """Something that is so or not: mountains, a fort, a technology."""

    id: str
    title: str
    heading: str
    on_land: bool = True
    at_sea: bool = False
    exclusive: bool = False
    """Only one under its heading can hold."""


class System(Struct, frozen=True):
    id: str
    title: str
    money: str
    """What costs are counted in."""
    kinds: tuple[Kind, ...]
    options: tuple[Option, ...]
    conditions: tuple[Condition, ...] = ()
    marks: tuple[str, ...] = ()
    groups: bool = False
    """At sea, the attacker may come in groups."""
    hint: str = ""


class Armies(Struct, frozen=True):
    """How a question was understood."""

    attack: list[Troop]
    defend: list[Troop]
    bombard: list[Troop]
    second_wave: list[Troop]
    sea: bool
    conditions: tuple[str, ...]


class Cheapest(Struct, frozen=True):
    force: list[Troop]
    """Empty if even the whole attack falls short."""
    cost: int
    chance: float
    goal: Literal["capture", "win"]
    proven: bool
    """False if time ran out before every cheaper force was ruled out."""


class Report(Struct, frozen=True):
    armies: Armies
    odds: Odds | None = None
    """None while a side is empty."""
    cheapest: Cheapest | None = None
    seconds: float = 0
