"""The map of who holds what, and how often."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from maproom.engine.scene import Nation
from maproom.lab.series import Series
from maproom.picture.board import PAPER, board_svg
from maproom.picture.position import NO_NATION, mixed

MOST_CONTESTED = 9
WIDTH = 1100

Shares = dict[str, float]
"""The share of games in which each nation holds a zone, the greatest first."""
Look = tuple[str, str]
"""A zone's colour, and the same in words."""


@dataclass(frozen=True)
class Layer:
    title: str
    is_change: bool
    zones: dict[str, list[tuple[int, str, str]]]
    """A zone's look from a round on, for each round in which it changes."""


class HolderMap:
    blank = PAPER

    def __init__(self, every: Sequence[Series], nations: Mapping[str, Nation]) -> None:
        self._every, self._nations = every, nations
        self._game = every[0].variant.game
        self._zones = self._game.board().zones
        self._names = {zone: info.name for zone, info in self._zones.items()}
        self.rounds = max(len(course) for each in every for course in each.courses) - 1
        self._shares = [
            [
                {zone: _shares(held, len(series.courses)) for zone, held in holdings.items()}
                for holdings in series.holdings(self.rounds)
            ]
            for series in every
        ]

    def svg(self) -> str:
        """The first variant at the end, which is what a reader without scripts is left with."""
        looks = self._looks(self._shares[0][-1])
        fills = {zone: colour for zone, (colour, _) in looks.items()}
        tips = {zone: words for zone, (_, words) in looks.items()}
        return board_svg(self._game, fills, tips, WIDTH)

    def layers(self) -> list[Layer]:
        base, layers = self._every[0].variant.name, []
        for series, rounds in zip(self._every, self._shares, strict=True):
            name = series.variant.name
            layers.append(Layer(name, False, self._steps(map(self._looks, rounds))))
            if name != base:
                changes = map(self._changes, self._shares[0], rounds)
                layers.append(Layer(f"{name}, against {base}", True, self._steps(changes)))
        return layers

    def legend(self) -> list[Nation]:
        """The nations of a side that hold anything."""
        holders = {n for each in self._shares for at in each for held in at.values() for n in held}
        return [each for each in self._nations.values() if each.id in holders and each.side]

    def contested(self) -> list[tuple[str, list[list[tuple[Nation, float]]]]]:
        """The zones whose last holder is least certain, for their worth, with the shares."""
        ends = [rounds[-1] for rounds in self._shares]

        def doubt(zone: str) -> float:
            pooled: Counter[str] = Counter()
            for end in ends:
                pooled.update(end.get(zone, {}))
            lost = round(len(ends) - max(pooled.values(), default=len(ends)), 9)
            return lost * (1 + max(0, self._zones[zone].value))

        zones = sorted(filter(doubt, self._names), key=doubt, reverse=True)[:MOST_CONTESTED]
        return [
            (
                self._names[zone],
                [[(self._nation(n), s) for n, s in end.get(zone, {}).items()] for end in ends],
            )
            for zone in zones
        ]

    def _nation(self, id: str) -> Nation:
        return self._nations.get(id) or Nation(id, id, NO_NATION)

    def _looks(self, shares: Mapping[str, Shares]) -> dict[str, Look]:
        return {zone: self._look(zone, held, "{:.0%}") for zone, held in shares.items() if held}

    def _changes(self, base: Mapping[str, Shares], other: Mapping[str, Shares]) -> dict[str, Look]:
        looks = {}
        for zone in self._names:
            old, new = base.get(zone, {}), other.get(zone, {})
            gains = {nation: new.get(nation, 0) - old.get(nation, 0) for nation in old | new}
            ranked = sorted(gains.items(), key=lambda each: -each[1])
            if changed := {nation: gain for nation, gain in ranked if abs(gain) >= 0.005}:
                looks[zone] = self._look(zone, changed, "{:+.0%}")
        return looks

    def _look(self, zone: str, shares: Shares, written: str) -> Look:
        leader, share = next(iter(shares.items()))
        words = ", ".join(f"{self._nation(n).name} {written.format(s)}" for n, s in shares.items())
        colour = mixed(PAPER, self._nation(leader).colour, 0.9 * max(0, share))
        return colour, f"{self._names.get(zone, zone)}: {words}"

    def _steps(self, rounds: Iterable[dict[str, Look]]) -> dict[str, list[tuple[int, str, str]]]:
        steps: dict[str, list[tuple[int, str, str]]] = {}
        for number, looks in enumerate(rounds):
            for zone in {**steps, **looks}:
                look = looks.get(zone) or (PAPER, self._names.get(zone, zone))
                if zone not in steps or steps[zone][-1][1:] != look:
                    steps.setdefault(zone, []).append((number, *look))
        return steps


def _shares(held: Counter[str], games: int) -> Shares:
    return {nation: count / games for nation, count in held.most_common()}
