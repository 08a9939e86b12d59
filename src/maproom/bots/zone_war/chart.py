"""Distances that are worked out once, when first asked for."""

from collections.abc import Iterable, Mapping

from maproom.systems.zone_war.routes import Neighbours, distances

FAR = 99


class Chart:
    def __init__(self, links: Neighbours, most: int = FAR) -> None:
        self.links = links
        self._most = most
        self._from: dict[str, dict[str, int]] = {}

    def around(self, zone: str) -> dict[str, int]:
        """The distance to each zone that can be reached, nearest first."""
        if zone not in self._from:
            self._from[zone] = distances([zone], self.links, most=self._most)
        return self._from[zone]

    def within(self, zone: str, most: int) -> Iterable[str]:
        for other, distance in self.around(zone).items():
            if distance > most:
                return
            yield other

    def between(self, zone: str, others: Iterable[str]) -> int:
        """The distance to the nearest of the others."""
        away = self.around(zone)
        return min((away.get(other, FAR) for other in others), default=FAR)


def radiate(worth: Mapping[str, float], links: Neighbours, fading: float) -> dict[str, float]:
    """Each zone's own worth, or if that is more, a faded share of what lies beyond it."""
    pull = dict(worth)
    queue = sorted(pull, key=lambda zone: -pull[zone])
    for zone in queue:
        faded = pull[zone] * fading
        for near in links[zone]:
            if pull.get(near, faded) < faded:
                pull[near] = faded
                queue.append(near)
    return pull
