"""A map's polygons and centres, made into a chart for the client."""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from math import ceil, pi, sqrt
from statistics import median
from typing import Any, NamedTuple

import numpy as np
import shapely

from maproom.engine.errors import InputError
from maproom.games.axis_allies.maps import mosaic
from maproom.games.axis_allies.maps.outlines import (
    Points,
    plain,
    read_centres,
    read_polygons,
    read_properties,
)
from maproom.games.axis_allies.maps.sources import CENTRES, POLYGONS, MapFiles

MOST_CELLS = 8_000_000
MOST_CELLS_ACROSS = 8_000
USUAL_ROOM = 90
"""The client's lines and textures suit a chart whose middling land zone has this much room."""
DOT = 5 * np.array([(np.cos(turn), np.sin(turn)) for turn in np.arange(12) * np.pi / 6])


class Territory(NamedTuple):
    id: str
    name: str
    sea: bool


class Drawing:
    """What the games of one map share."""

    def __init__(self, files: MapFiles) -> None:
        self.polygons = read_polygons(files.polygons)
        self.centres = read_centres(files.centres)
        self.properties = read_properties(files.properties)

    def chart(self, territories: tuple[Territory, ...]) -> dict[str, Any]:
        for file, known in (POLYGONS, self.polygons), (CENTRES, self.centres):
            _check_drawn(file, [t.name for t in territories if plain(t.name) not in known])
        zones = dict(enumerate(territories, 1))
        outlines = {n: self.polygons[plain(zone.name)] for n, zone in zones.items()}
        extent = np.max([ring.max(axis=0) for rings in outlines.values() for ring in rings], axis=0)
        extent = np.maximum(extent, 1)
        scale = min(1, sqrt(MOST_CELLS / extent.prod()), MOST_CELLS_ACROSS / extent.max())
        width, height = ceil(extent[0] * scale), ceil(extent[1] * scale)
        centres = {
            n: np.clip(self.centres[plain(zone.name)] * scale, 0, (width - 1, height - 1))
            for n, zone in zones.items()
        }
        layers = sorted(
            ((n, ring * scale) for n, rings in outlines.items() for ring in rings),
            key=lambda layer: -_area(layer[1]),
        )
        grid = mosaic.fill_cracks(mosaic.paint(layers, width, height))
        borders = mosaic.trace(grid)
        around: dict[int, list[Points]] = {}
        for pair, lines in borders.items():
            for n in pair:
                around.setdefault(n, []).extend(lines)
        # A zone that others cover wholly still needs somewhere to be clicked.
        rings = {n: list(mosaic.rings_of(around.get(n, []))) or [centres[n] + DOT] for n in zones}
        rooms = {n: _room(rings[n], centres[n]) for n in zones}
        on_land = [rooms[n][1] for n, zone in zones.items() if not zone.sea]
        unit = min(12, max(2, USUAL_ROOM / median(on_land or [USUAL_ROOM])))
        for n in (n for n, zone in zones.items() if not zone.sea):
            # Pieces may overhang a long, thin land.
            girth = sqrt(sum(map(_area, rings[n])) / pi)
            rooms[n] = rooms[n][0], max(rooms[n][1], min(0.8 * girth, USUAL_ROOM / unit))
        wrap = self.properties.get("map.scrollwrapx") != "false"
        for pair, line in _seam(grid) if wrap else ():
            borders.setdefault(pair, []).append(line)

        def flat(points: Points) -> Any:
            return np.rint(points * unit).astype(int).ravel().tolist()

        return {
            "width": round(width * unit),
            "height": round(height * unit),
            "wrap": wrap,
            "zones": {
                zone.id: {
                    "sea": zone.sea,
                    "rings": [flat(ring) for ring in rings[n]],
                    "anchor": flat(rooms[n][0]),
                    "room": round(rooms[n][1] * unit),
                }
                for n, zone in zones.items()
            },
            "edges": [
                {"zones": [zones[a].id, zones[b].id], "points": [flat(line) for line in lines]}
                for (a, b), lines in borders.items()
                if a in zones and zones[a].sea == zones[b].sea
            ],
        }

    def colours(self) -> Mapping[str, str]:
        """By a player's plain name."""
        return {
            key.removeprefix("color."): f"#{value}"
            for key, value in self.properties.items()
            if key.startswith("color.") and len(value) == 6 and not value.strip("0123456789abcdef")
        }


def _check_drawn(file: str, missing: list[str]) -> None:
    if missing:
        more = f" and {len(missing) - 1} more" if missing[1:] else ""
        raise InputError(f"{file} has no line for {missing[0][:80]!r}{more}. Is it cut short?")


def _area(ring: Points) -> float:
    x, y = ring.T
    return abs(float(x[1:] @ y[:-1] - y[1:] @ x[:-1] + x[0] * y[-1] - y[0] * x[-1])) / 2


def _room(rings: list[Points], centre: Points) -> tuple[Points, float]:
    """Where pieces go, and how far they may spread: the map's centre, unless it is cramped."""
    largest = sorted(rings, key=_area, reverse=True)[:40]
    shapes = [shapely.Polygon(ring) for ring in largest]
    homes = [s for s in shapes if 3 * s.area > shapes[0].area and shapely.contains_xy(s, *centre)]
    home = homes[0] if homes else shapes[0]
    holes = [
        shape.exterior
        for shape, ring in zip(shapes, largest, strict=True)
        if shape is not home and shapely.contains_xy(home, *ring[0])
    ]
    zone = shapely.Polygon(home.exterior, holes)
    if zone.area < 4:
        return centre, 1.0
    radius = shapely.maximum_inscribed_circle(zone, max(1, zone.length / 1000))
    clearance = zone.boundary.distance(shapely.Point(centre))
    if clearance > 0.9 * radius.length and shapely.contains_xy(zone, *centre):
        return centre, clearance
    return np.array(radius.coords[0]), max(1.0, radius.length)


def _seam(framed: mosaic.Grid) -> Iterator[tuple[tuple[int, int], Points]]:
    """The borders that lie where the two ends of the world meet."""
    sides = np.sort(framed[:, [1, -2]], axis=1)
    changes = np.flatnonzero((sides[1:] != sides[:-1]).any(axis=1)).tolist()
    for top, bottom in pairwise(changes):
        one, other = sides[bottom].tolist()
        if 0 < one < other and bottom - top > mosaic.WIDEST_CRACK:
            yield (one, other), np.array([(0.0, top), (0.0, bottom)])
