"""A game's chart, and the part of it that a picture shows."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any

import msgspec
from msgspec import Struct

from maproom.engine.game import Game
from maproom.games import catalog

Ring = list[float]
"""x and y in turn."""

FINENESS = 2
"""Points of an outline for each pixel."""
TALLEST = 0.8
"""A picture's height, as a share of its width."""


class Region(Struct, frozen=True):
    rings: list[Ring]
    anchor: tuple[float, float]
    room: float
    sea: bool = False


class Chart(Struct, frozen=True):
    width: float
    height: float
    zones: dict[str, Region]
    wrap: bool = False
    backdrop: list[list[Any]] = []


@lru_cache(maxsize=4)
def chart_of(game: Game[Any]) -> Chart:
    kept = catalog.own_map(game.tables)
    text = kept.drawing if kept else catalog.chart_paths()[game.board().chart].read_bytes()
    return msgspec.json.decode(text, type=Chart)


class Sheet:
    """Turns places on a chart into pixels, framing some zones."""

    def __init__(self, chart: Chart, zones: Collection[str], width: int) -> None:
        self.chart = chart
        left, top, right, bottom = self._extent([chart.zones[zone] for zone in zones])
        span = min(chart.width, max(right - left, (bottom - top) / TALLEST))
        self._left = (left + right - span) / 2
        if not chart.wrap:
            self._left = min(max(0, self._left), chart.width - span)
        self._top, self._middle = top, self._left + span / 2
        self.scale = min(width / span, width * TALLEST / (bottom - top))
        self.width, self.height = round(span * self.scale), round((bottom - top) * self.scale)

    def trail(self, zones: Iterable[str]) -> list[tuple[float, float]]:
        """The middle of each zone, unbroken by the seam of a round world."""
        points, near = [], self._middle
        for zone in zones:
            x, y = self.chart.zones[zone].anchor
            near = self._beside(x, near)
            points.append(((near - self._left) * self.scale, (y - self._top) * self.scale))
        return points

    def outline(self, rings: Iterable[Ring]) -> str:
        """An SVG path, `FINENESS` times too large, or "" if none of it is in the picture."""
        turns = (-1, 0, 1) if self.chart.wrap else (0,)
        return "".join(
            piece for ring in rings for turn in turns for piece in self._ring(ring, turn)
        )

    def _ring(self, ring: Ring, turn: int) -> Iterator[str]:
        scale, left = self.scale * FINENESS, self._left + turn * self.chart.width
        xs, ys = ring[::2], ring[1::2]
        if not (
            min(xs) - self.width / self.scale < left < max(xs)
            and min(ys) - self.height / self.scale < self._top < max(ys)
        ):
            return
        x, y = round((xs[0] - left) * scale), round((ys[0] - self._top) * scale)
        yield f"M{x} {y}l0 0"
        for across, down in zip(xs, ys, strict=True):
            dx, dy = round((across - left) * scale) - x, round((down - self._top) * scale) - y
            if abs(dx) + abs(dy) > FINENESS:
                yield f" {dx} {dy}".replace(" -", "-")
                x, y = x + dx, y + dy
        yield "z"

    def _beside(self, x: float, near: float) -> float:
        return x + round((near - x) / self.chart.width) * self.chart.width * self.chart.wrap

    def _extent(self, regions: Sequence[Region]) -> tuple[float, float, float, float]:
        chart = self.chart
        if len(regions) == len(chart.zones):
            return 0, 0, chart.width, chart.height
        first, margin = regions[0].anchor[0], chart.width / 100
        across, down = [], []
        for region in regions:
            (x, y), reach = region.anchor, 1.6 * region.room + margin
            across += [self._beside(x, first) - reach, self._beside(x, first) + reach]
            down += [y - reach, y + reach]
        if max(across) - min(across) > 0.75 * chart.width:
            across = [0, chart.width]
        return min(across), max(0, min(down)), max(across), min(chart.height, max(down))
