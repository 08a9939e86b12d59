"""Turns a recipe's strokes into overlapping layers, the lowest first."""

import numpy as np
import shapely
from shapely.affinity import scale, translate
from shapely.geometry.base import BaseGeometry

from tools.boards.atlas import Atlas
from tools.boards.mosaic import BACKDROP, Layer, pieces_of, room_in
from tools.boards.projection import Floats, Projection
from tools.boards.recipe import Recipe, RecipeError, Sea, Stroke, Strokes, places, strokes_of

# Wavelength, height and heading of the waves that make a drawn line wander.
WAVES = [(310, 7, 0.4), (190, 5, 2.1), (113, 3.5, 1.2), (71, 2.4, 2.8), (43, 1.5, 0.1)]


def paint(recipe: Recipe, atlas: Atlas) -> list[Layer]:
    projection, frame = atlas.projection, recipe.frame
    strokes = [stroke for entry in recipe.land.values() for stroke in strokes_of(entry)]
    # An islet that is drawn larger, or elsewhere, must not also show where it really lies.
    lifted = shapely.union_all([_stroke(stroke, atlas) for stroke in strokes if stroke.size])
    lifted = lifted.buffer(1, quad_segs=1)
    zones = [(zone, _zone(zone, entry, atlas, lifted)) for zone, entry in recipe.land.items()]
    zones += [(BACKDROP, _stroke(stroke, atlas)) for stroke in recipe.wastes.values()]
    # Fjords and skerries are filled zone by zone, so that no strait between two zones silts up.
    shores = [(zone, _filled(shape, frame.detail * 0.7)) for zone, shape in zones]
    backdrop = (BACKDROP, atlas.land - lifted)
    channels = shapely.union_all(
        [
            projection.shape(shapely.LineString(places(channel.along))).buffer(channel.width / 2)
            for channel in recipe.channels.values()
        ]
    )
    land = [
        (zone, _without_specks(shape - channels, frame.least_island / 4))
        for zone, shape in [backdrop, *shores, *zones]
    ]
    seas = [(zone, _sea(sea, projection)) for zone, sea in recipe.seas.items()]
    return [(zone, _on_sheet(shape, projection)) for zone, shape in seas + land]


def _zone(zone: str, entry: Strokes, atlas: Atlas, lifted: BaseGeometry) -> BaseGeometry:
    shapes = []
    for stroke in strokes_of(entry):
        shape = _stroke(stroke, atlas)
        if shape.is_empty:
            raise RecipeError(f"A stroke of {zone} covers no land")
        if stroke.size:
            shape = _islet(shape, stroke.size, stroke, atlas.projection)
        elif stroke.take:
            shape -= lifted
        if stroke.fatten:
            largest = max(piece.area for piece in pieces_of(shape))
            least = min(largest, atlas.projection.frame.least_island / 2)
            shape = _without_specks(shape, least).buffer(stroke.fatten)
        shapes.append(shape)
    return shapely.union_all(shapes)


def _stroke(stroke: Stroke, atlas: Atlas) -> BaseGeometry:
    shapes = [atlas.take(stroke.take)] if stroke.take else []
    if stroke.within:
        outline = atlas.projection.shape(_outline(stroke.within)).buffer(0)
        if not (stroke.straight or stroke.size):
            outline = shapely.transform(shapely.segmentize(outline, 9), _wander).buffer(0)
        shapes.append(_on_sheet(outline, atlas.projection))
    if stroke.disc:
        lon, lat, radius = stroke.disc
        shapes.append(atlas.projection.point((lon, lat)).buffer(radius, quad_segs=12))
    return shapely.MultiPolygon(pieces_of(shapely.intersection_all(shapes)))


def _sea(sea: Sea, projection: Projection) -> BaseGeometry:
    return _outline(sea.within) if sea.ruled else projection.shape(_outline(sea.within)).buffer(0)


def _outline(text: str) -> BaseGeometry:
    corners = places(text)
    outline = (
        shapely.box(*corners[0], *corners[1]) if len(corners) == 2 else shapely.Polygon(corners)
    )
    if not outline.is_valid:
        raise RecipeError(f'The outline "{text}" crosses itself')
    return outline


def _wander(points: Floats) -> Floats:
    """The shift depends on the place alone, so two outlines that share a line still agree."""
    shift = np.zeros_like(points)
    for length, height, heading in WAVES:
        for axis, angle in enumerate((heading, heading + 1.9)):
            phase = points @ np.array([np.cos(angle), np.sin(angle)]) * 2 * np.pi / length
            shift[:, axis] += 0.7 * height * np.sin(phase + length)
    return points + shift


def _islet(
    shape: BaseGeometry, size: float, stroke: Stroke, projection: Projection
) -> BaseGeometry:
    largest = max(piece.area for piece in pieces_of(shape))
    shape = shapely.MultiPolygon([each for each in pieces_of(shape) if each.area > largest / 14])
    left, top, right, bottom = shape.bounds
    factor = size / max(right - left, bottom - top)
    shape = scale(shape, factor, factor)
    if stroke.at:
        target = projection.point(stroke.at)
        shape = translate(shape, target.x - (left + right) / 2, target.y - (top + bottom) / 2)
    # The chief island takes the pieces; the others need only be seen.
    chief = max(pieces_of(shape), key=lambda piece: room_in(piece)[1])
    growth = max(projection.frame.least_room - room_in(chief)[1], 2)
    return _filled(chief.buffer(growth) | shape.buffer(min(growth, 11)), 5)


def _filled(shape: BaseGeometry, gap: float) -> BaseGeometry:
    return shape.buffer(gap, quad_segs=2).buffer(-gap * 0.8, quad_segs=2).simplify(0.4)


def _without_specks(shape: BaseGeometry, least: float) -> BaseGeometry:
    return shapely.MultiPolygon([piece for piece in pieces_of(shape) if piece.area >= least])


def _on_sheet(shape: BaseGeometry, projection: Projection) -> BaseGeometry:
    if projection.sheet.covers(shape.envelope):
        return shape
    width = projection.frame.width
    laps = (-width, 0, width) if projection.frame.wrap else (0,)
    whole = shapely.union_all([translate(shape, lap) & projection.sheet for lap in laps])
    return shapely.MultiPolygon(pieces_of(whole))
