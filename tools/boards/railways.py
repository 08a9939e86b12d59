"""Draws each railway link from station to station, across the border that it crosses in play."""

import heapq
import math

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from tools.boards.mosaic import pieces_of

Corner = tuple[float, ...]
CLEARANCE = 14  # kept between a track and its zone's edge, where there is room


def track(
    stations: tuple[shapely.Point, shapely.Point],
    zones: tuple[BaseGeometry, BaseGeometry],
    border: BaseGeometry,
) -> BaseGeometry:
    longest = max(shapely.get_parts(border), key=lambda line: line.length)
    gates = [longest.interpolate(share, normalized=True) for share in np.linspace(0.2, 0.8, 13)]
    gate = min(gates, key=lambda point: sum(point.distance(station) for station in stations))
    out, back = (_way(station, gate, zone) for station, zone in zip(stations, zones, strict=True))
    return _rounded(out + back[-2::-1])


def _way(station: shapely.Point, gate: shapely.Point, zone: BaseGeometry) -> list[Corner]:
    """The shortest line that stays inside the zone."""
    ground = min(pieces_of(zone), key=gate.distance)
    turns = shapely.get_coordinates(ground.buffer(-CLEARANCE, quad_segs=1).simplify(7))
    start, end = station.coords[0], gate.coords[0]
    corners = [end, *map(tuple, turns)]
    ground = ground.buffer(2)
    shapely.prepare(ground)
    queue = [(math.dist(start, end), 0.0, [start])]
    seen = set()
    while queue:
        _, gone, way = heapq.heappop(queue)
        if way[-1] == end:
            return way
        if way[-1] not in seen:
            seen.add(way[-1])
            legs = shapely.linestrings([[way[-1], corner] for corner in corners])
            for number in np.flatnonzero(shapely.covers(ground, legs)):
                corner = corners[number]
                far = gone + math.dist(way[-1], corner)
                heapq.heappush(queue, (far + math.dist(corner, end), far, [*way, corner]))
    return [start, end]


def _rounded(corners: list[Corner]) -> BaseGeometry:
    points = shapely.get_coordinates(shapely.segmentize(shapely.LineString(corners), 110))
    for _ in range(2):
        cuts = np.stack([points[:-1] * 3 + points[1:], points[:-1] + points[1:] * 3], axis=1) / 4
        points = np.vstack([points[:1], cuts.reshape(-1, 2), points[-1:]])
    return shapely.LineString(points).simplify(1.2)
