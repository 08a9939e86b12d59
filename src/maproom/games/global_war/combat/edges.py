"""What powers, doctrines and circumstance do in a battle, for the game and the calculator alike."""

from collections.abc import Iterable, Sequence

from maproom.games.global_war.combat.profile import PAIRED, SEES_SUBMARINES, Profile, Setting
from maproom.games.global_war.tables import UnitType
from maproom.odds.global_war.statement import Shot

CITY_EXCHANGES = 3


def barbarossa(profile: Profile) -> None:
    profile.stacked["Barbarossa"] = (1, 1) if profile.attacking else (-1, -1)


def surprise(profile: Profile) -> None:
    if not profile.attacking:
        profile.stacked["surprise"] = -1, 0
    elif "air" in profile.tags:
        profile.first_strike = True


def home_defence(profile: Profile) -> None:
    if not profile.attacking and "infantry" in profile.tags:
        profile.stacked["home defence"] = 1, 1


def amphibious_doctrine(profile: Profile) -> None:
    """Double losses that outlast the first exchange are a fort's doing, not the beach's."""
    if {"landing", "infantry"} <= profile.tags and not profile.double[1]:
        profile.double = 0, 0


def exchange_limit(setting: Setting, *, surprised: bool = False) -> int:
    """The most exchanges that may be fought, or 0 for any number."""
    limits = [terrain.exchanges for _, terrain in setting.terrain if terrain.exchanges]
    if setting.city and not surprised:
        limits.append(CITY_EXCHANGES)
    return min(limits, default=0)


def hunting(patrols: Sequence[bool], destroyers: Iterable[bool]) -> list[int]:
    """How well each attacker hunts submarines: each patrol lends its eyes to one destroyer."""
    eyes, hunts = sum(patrols), []
    for patrol, destroyer in zip(patrols, destroyers, strict=True):
        hunts.append(SEES_SUBMARINES if patrol else PAIRED if destroyer and eyes else 0)
        eyes -= hunts[-1] == PAIRED
    return hunts


def shore_shot(kind: str, ship: UnitType, *, fortified: bool) -> Shot:
    return Shot(kind, max(1, ship.shore - fortified))
