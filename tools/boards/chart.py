"""Assembles the chart that the client draws."""

from typing import Any

import numpy as np
import shapely
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from tools.boards.atlas import Atlas
from tools.boards.links import Links
from tools.boards.mosaic import BACKDROP, Contacts, Shapes, pieces_of, room_in
from tools.boards.railways import track
from tools.boards.recipe import Frame, Recipe, places

Chart = dict[str, Any]


def draw_chart(
    recipe: Recipe, atlas: Atlas, shapes: Shapes, contacts: Contacts, links: Links
) -> Chart:
    frame, projection = recipe.frame, atlas.projection
    rooms = {zone: _room(shapes[zone], frame) for zone in sorted([*recipe.land, *recipe.seas])}
    stations = {zone: anchor for zone, (anchor, _) in rooms.items()}
    stations |= {zone: projection.point(place) for zone, place in recipe.stations.items()}
    land = shapely.union_all([shapes[zone] for zone in recipe.land])
    courses = {course for river in recipe.rivers.values() for course in river.courses}
    lines: dict[str, list[BaseGeometry]] = {
        "river": [shapely.line_merge(atlas.rivers(courses) & land).simplify(2.5)],
        "canal": [
            projection.shape(shapely.LineString(places(passage.canal))).simplify(1)
            for passage in recipe.passages.values()
            if passage.canal
        ],
        "ridge": [
            contacts[min(zone, origin), max(zone, origin)]
            for zone, origins in links.approaches.items()
            for origin, terrain in origins.items()
            if terrain == "mountain"
        ],
        "impassable": [contacts[pair] for pair in sorted(links.tables["impassable"])],
        "railway": [
            track((stations[a], stations[b]), (shapes[a], shapes[b]), contacts[a, b])
            for a, b in sorted(links.tables["railways"])
        ],
    }
    return {
        "id": frame.id,
        "width": frame.width,
        "height": projection.height,
        "wrap": frame.wrap,
        "zones": {
            zone: {
                "sea": zone in recipe.seas,
                "rings": _rings(shapes[zone]),
                "anchor": _flat(anchor),
                "room": int(room),
            }
            for zone, (anchor, room) in rooms.items()
        },
        "backdrop": _rings(shapes[BACKDROP]) if BACKDROP in shapes else [],
        "lines": [
            {"kind": kind, "points": _flat(line)}
            for kind, group in lines.items()
            for shape in group
            for line in shapely.get_parts(shape)
            if line.length > 6
        ],
        "edges": [
            {"zones": pair, "points": [_flat(line) for line in shapely.get_parts(contact)]}
            for pair, contact in contacts.items()
            if set(pair) <= recipe.land.keys() or set(pair) <= recipe.seas.keys()
        ],
        "captions": [
            {"text": each.text, "at": _flat(projection.point(each.at)), "size": each.size}
            for each in recipe.captions
        ],
    }


def _room(shape: BaseGeometry, frame: Frame) -> tuple[shapely.Point, float]:
    left, _, right, _ = shape.bounds
    if frame.wrap and right - left == frame.width:
        shape = shape | translate(shape, frame.width)
    anchor, room = room_in(shape)
    # A long zone has many circles of nearly that size: the most central one reads best.
    core = shape.buffer(-room * 0.93)
    home = min(pieces_of(shape), key=anchor.distance)
    anchor = shapely.Point(shapely.shortest_line(core, home.centroid).coords[0])
    return shapely.Point(anchor.x % frame.width, anchor.y), shape.boundary.distance(anchor)


def _rings(shape: BaseGeometry) -> list[list[int]]:
    return [_flat(ring)[:-2] for ring in shapely.get_rings(pieces_of(shapely.normalize(shape)))]


def _flat(shape: BaseGeometry) -> list[int]:
    return [int(number) for number in np.rint(shapely.get_coordinates(shape)).flat]
