"""Where transports go, and how a fleet keeps them and itself safe."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from maproom.bots.zone_war.chart import FAR, Chart
from maproom.systems.zone_war.units import Unit

SEAS_A_TURN = 2.5
THEATRE = 7
"""Ships within this many seas can gather for one landing."""
CAUTION = 0.8
"""A sea is safe if the ships there have this share of the strength that threatens it."""
RISK_TAKEN = 2.5


@dataclass(slots=True)
class Beach:
    """A shore where troops are wanted."""

    zone: str
    seas: tuple[str, ...]
    worth: float
    least: float
    """The strength without which it is no use going."""
    room: float
    """The strength that it can still use."""


class Squadron(NamedTuple):
    origin: str
    units: list[Unit]
    strength: float
    reach: Sequence[str]
    """The seas where it can end the turn, its own among them."""


def appeal(beach: Beach, distance: int) -> float:
    return beach.worth * (1 if beach.room > 0 else 0.3) / (1.5 + distance / SEAS_A_TURN)


def within_means(beaches: Iterable[Beach], lift: Mapping[str, float], seas: Chart) -> list[Beach]:
    """Those for which enough can be gathered. `lift` is what the transports in each sea carry."""
    return [
        beach
        for beach in beaches
        if beach.least
        <= sum(load for sea, load in lift.items() if seas.between(sea, beach.seas) <= THEATRE)
    ]


def best_beach(sea: str, beaches: Iterable[Beach], seas: Chart) -> tuple[Beach | None, float]:
    best, most = None, 0.0
    for beach in beaches:
        distance = seas.between(sea, beach.seas)
        if distance < FAR and (score := appeal(beach, distance)) > most:
            best, most = beach, score
    return best, most


class Escorts:
    """The warships that have still to move, and the cover that they could give."""

    def __init__(
        self,
        squadrons: Iterable[Squadron],
        present: Callable[[str], float],
        threat: Callable[[str], float],
    ) -> None:
        """`present` is the friendly strength in a sea now, these squadrons' included."""
        self.waiting = sorted(squadrons, key=lambda squadron: -squadron.strength)
        self._present, self._threat = present, threat

    def fixed(self, sea: str) -> float:
        return self._present(sea) - sum(s.strength for s in self.waiting if s.origin == sea)

    def danger(self, sea: str) -> float:
        """By how much the threat would exceed all that could be there."""
        if not (threat := self._threat(sea)):
            return 0.0
        cover = self.fixed(sea) + sum(s.strength for s in self.waiting if sea in s.reach)
        return max(0.0, CAUTION * threat - cover)

    def is_covered(self, sea: str) -> bool:
        return self.danger(sea) <= RISK_TAKEN

    def course(self, reach: Iterable[str], goals: Sequence[str], seas: Chart) -> str:
        """The safe sea nearest a goal, or the least dangerous."""
        return min(
            reach,
            key=lambda sea: (
                max(0.0, self.danger(sea) - 1),
                seas.between(sea, goals),
                -self.fixed(sea),
            ),
        )

    def call_to(self, sea: str, margin: float) -> list[Squadron]:
        """Take the squadrons that bring a sea to `margin` times its threat: those there first."""
        short, called = margin * self._threat(sea) - self.fixed(sea), []
        for squadron in sorted(self.waiting, key=lambda squadron: squadron.origin != sea):
            if short > 0 and sea in squadron.reach:
                short -= squadron.strength
                called.append(squadron)
        self.waiting = [each for each in self.waiting if each not in called]
        return called
