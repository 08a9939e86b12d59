"""The points at which an expansion joins in."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, NamedTuple

from maproom.engine.errors import Bar
from maproom.engine.hooks import Hook, HookSet
from maproom.engine.prompts import Prompt
from maproom.engine.scene import Link, Marker, Page
from maproom.engine.state import Step
from maproom.systems.zone_war.plans import Plans
from maproom.systems.zone_war.trays import Site
from maproom.systems.zone_war.units import Unit

if TYPE_CHECKING:
    from maproom.games.axis_allies.war import War


class Ware(NamedTuple):
    """Something on the shopping list."""

    id: str
    label: str
    icon: str
    group: str
    cost: int
    most: int
    buy: Callable[[int], object]
    detail: str = ""
    zone: str = ""


class Payload(NamedTuple):
    """A bombing mission other than a raid on facilities."""

    strike: Callable[[str, list[Unit]], Iterable[Step]]
    """What the bombers that come through do in a zone."""
    intercepted: bool


class Hooks(HookSet):
    game_begins: Hook[Callable[["War"], None]]
    wares: Hook[Callable[["War", str], Iterable[Ware]]]
    orders: Hook[Callable[["War", str], Iterable[Prompt]]]
    sites: Hook[Callable[["War", str, str], list[Site] | None]]
    placed: Hook[Callable[["War", str, list[Unit]], None]]
    plans: Hook[Callable[["War", str, list[Unit], Plans], None]]
    closed: Hook[Callable[["War", Unit, str], Bar | None]]
    payloads: Hook[Callable[["War"], dict[str, Payload]]]
    captured: Hook[Callable[["War", str, str, str], None]]
    zone_value: Hook[Callable[["War", str, int], int]]
    turn_ends: Hook[Callable[["War"], None]]
    points: Hook[Callable[["War", str], int]]
    markers: Hook[Callable[["War"], Iterable[tuple[str, Marker]]]]
    pages: Hook[Callable[["War"], Iterable[tuple[Link, Callable[[], Page]]]]]
