"""What each enemy could bring against each zone on its next turn.

Strength adds up: a unit's is the root of its hit number times the hits that it can take, so the
side with more of it is the likelier to win.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from math import sqrt

SECOND_WAVE = 0.3
"""How much the other enemies add to the strongest, since each attacks alone."""
TAKEN_UP = 0.65
"""How often an enemy makes an attack that is open to him."""
AIR_PER_TROOP = 2.5
"""Aircraft take no ground, so they count only up to this many times the troops."""


def strength(hit_number: float, lives: int = 1) -> float:
    return lives * sqrt(hit_number / lives)


def counterblow(threat: float, holding: float, cost: float) -> float:
    """What a force of this cost loses on balance to a greater one, which may be busy elsewhere.

    By the square law, the more the enemy outnumbers it the less he pays.
    """
    paid = (threat - sqrt(threat**2 - holding**2)) / holding if holding else 0.0
    return TAKEN_UP * cost * (1 - 0.8 * paid)


class Threats:
    def __init__(self) -> None:
        self._surface: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
        self._air: dict[str, list[tuple[Mapping[str, int], int, float]]] = defaultdict(list)

    def add(self, enemy: str, zones: Iterable[str], amount: float) -> None:
        for zone in zones:
            self._surface[zone][enemy] += amount

    def add_air(self, enemy: str, away: Mapping[str, int], radius: int, amount: float) -> None:
        self._air[enemy].append((away, radius, amount))

    def on_land(self, zone: str) -> float:
        return _together(
            troops + min(self._air_over(enemy, zone), AIR_PER_TROOP * troops)
            for enemy, troops in self._surface.get(zone, {}).items()
        )

    def at_sea(self, zone: str) -> float:
        ships = self._surface.get(zone, {})
        return _together(
            ships.get(enemy, 0.0) + self._air_over(enemy, zone)
            for enemy in dict.fromkeys([*ships, *self._air])
        )

    def _air_over(self, enemy: str, zone: str) -> float:
        wings = self._air.get(enemy, ())
        return sum(amount for away, radius, amount in wings if away.get(zone, radius + 1) <= radius)


def _together(amounts: Iterable[float]) -> float:
    each = list(amounts)
    most = max(each, default=0.0)
    return most + SECOND_WAVE * (sum(each) - most)
