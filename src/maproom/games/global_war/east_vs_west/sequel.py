"""Which continuation of the war is being played, and how far it has come."""

from maproom.engine.state import Record
from maproom.games.global_war.war import War

PLUTO = "pluto"
UNTHINKABLE = "unthinkable"
GERMAN_SOVIET_TRUCE = "german-soviet-truce"
GERMAN_WESTERN_TRUCE = "german-western-truce"
JAPANESE_WESTERN_TRUCE = "japanese-western-truce"
AXIS_SPLIT = "axis-split"
FIGHT_ON = "fight-on"
"""The board allowed no other, so the same war goes on."""

# What the `milestone` hook announces, once each.
OPENED = "evw.opened"
CIVIL_WAR = "evw.civil-war"
CHINA_WON = "evw.china-won"


class Sequel(Record, tag="evw.sequel"):
    open: tuple[str, ...] = ()
    """The continuations in play. Two truces can run together."""
    since: int = 0
    """The date of their first round."""
    china: str = ""
    """The winner of the renewed civil war."""


def has_opened(war: War) -> bool:
    return bool(war.state.read(Sequel).open)


def is_open(war: War, *continuations: str) -> bool:
    """Whether any of these is in play."""
    return any(each in continuations for each in war.state.read(Sequel).open)


def civil_war_rages(war: War) -> bool:
    return CIVIL_WAR in war.state.happened and CHINA_WON not in war.state.happened


def announce(war: War, milestone: str) -> None:
    if war.first_time(milestone):
        war.hooks.milestone.run(war, milestone)
