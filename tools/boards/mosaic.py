"""Flattens layers into zones that tile the sheet exactly, and finds what touches what."""

from collections import defaultdict
from itertools import pairwise

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from tools.boards.discs import Disc, discs_of, round_ring
from tools.boards.projection import Projection
from tools.boards.recipe import Recipe, RecipeError

BACKDROP = "(backdrop)"  # land that is no zone
VOID = "(void)"  # water that is no zone: lakes and pack ice
LEAST_EXCLAVE = 5000  # by area; a smaller offcut joins the zone beside it

Layer = tuple[str, BaseGeometry]
Shapes = dict[str, BaseGeometry]
Contacts = dict[tuple[str, str], BaseGeometry]


def pieces_of(shape: BaseGeometry) -> list[shapely.Polygon]:
    parts = shapely.get_parts(shapely.get_parts(shape))
    return [part for part in parts if isinstance(part, shapely.Polygon) and not part.is_empty]


def room_in(shape: BaseGeometry) -> tuple[shapely.Point, float]:
    """The centre and radius of the largest circle inside."""
    radius = shapely.maximum_inscribed_circle(shapely.MultiPolygon(pieces_of(shape)), 0.5)
    return shapely.Point(radius.coords[0]), radius.length


def tile(layers: list[Layer], recipe: Recipe, projection: Projection) -> Shapes:
    """Shapes with whole-number corners, in which neighbours share every corner of a border."""
    sheet = projection.sheet
    shapes = _absorb_strays(_flatten(layers, sheet, 0.125), recipe)
    simple = shapely.coverage_simplify(
        list(shapes.values()), recipe.frame.detail, simplify_boundary=False
    )
    discs = discs_of(recipe, projection)
    layers = [(name, _rounded(each, discs)) for name, each in zip(shapes, simple, strict=True)]
    shapes = _absorb_strays(_flatten(layers, sheet, 1), recipe)
    shapes = _absorb_strays(_flatten(_close_short_contacts(shapes, recipe), sheet, 1), recipe)
    if lost := [zone for zone in [*recipe.land, *recipe.seas] if zone not in shapes]:
        raise RecipeError(f"Nothing is left of {', '.join(lost)}")
    return shapes


def contacts_of(shapes: Shapes) -> Contacts:
    """The line that each two shapes share, by their sorted names."""
    sides: dict[tuple[tuple[float, ...], ...], list[str]] = defaultdict(list)
    for name, shape in shapes.items():
        for ring in shapely.get_rings(pieces_of(shape)):
            for ends in pairwise(ring.coords):
                sides[tuple(sorted(ends))].append(name)
    shared = defaultdict(list)
    for segment, names in sides.items():
        if len(set(names)) == 2:
            shared[min(names), max(names)].append(segment)
    return {
        pair: shapely.line_merge(shapely.MultiLineString(segments))
        for pair, segments in sorted(shared.items())
    }


def _flatten(layers: list[Layer], sheet: BaseGeometry, grid: float) -> Shapes:
    pieces = [(name, each) for name, shape in [(VOID, sheet), *layers] for each in pieces_of(shape)]
    polygons = [piece for _, piece in pieces]
    lines = shapely.union_all(
        shapely.GeometryCollection(list(shapely.boundary(polygons))), grid_size=grid
    )
    faces = shapely.get_parts(shapely.polygonize([lines]))
    cover, face = shapely.STRtree(shapely.point_on_surface(faces)).query(polygons, "intersects")
    top = np.zeros(len(faces), dtype=int)
    np.maximum.at(top, face, cover)
    return _dissolve([pieces[number][0] for number in top], list(faces))


def _rounded(shape: BaseGeometry, discs: list[Disc]) -> BaseGeometry:
    rings = [
        [round_ring(ring, discs) for ring in shapely.get_rings(each)] for each in pieces_of(shape)
    ]
    whole = shapely.MultiPolygon([(shell, holes) for shell, *holes in rings])
    return shapely.make_valid(whole, method="structure")


def _dissolve(names: list[str], faces: list[shapely.Polygon]) -> Shapes:
    groups = defaultdict(list)
    for name, face in zip(names, faces, strict=True):
        groups[name].append(face)
    return {
        name: shapely.union_all(shapely.set_precision(group, 0)) for name, group in groups.items()
    }


def _absorb_strays(shapes: Shapes, recipe: Recipe) -> Shapes:
    """Gives offcuts, specks and ponds to the neighbour with which they share most."""
    names = [name for name, shape in shapes.items() for _ in pieces_of(shape)]
    pieces = [piece for shape in shapes.values() for piece in pieces_of(shape)]
    shared: dict[int, dict[int, float]] = defaultdict(dict)
    for (one, other), line in contacts_of({str(n): each for n, each in enumerate(pieces)}).items():
        shared[int(one)][int(other)] = shared[int(other)][int(one)] = line.length
    wet = [name == VOID or name in recipe.seas for name in names]
    strays = {
        number
        for number, name in enumerate(names)
        if _is_stray(
            name, pieces[number], shapes[name], any(not wet[n] for n in shared[number]), recipe
        )
    }

    def spread(same_element: bool) -> None:
        settled = True
        while settled:
            settled = False
            for number in sorted(strays):
                hosts = [
                    other
                    for other in shared[number]
                    if other not in strays and (wet[other] == wet[number] or not same_element)
                ]
                if hosts:
                    host = max(hosts, key=shared[number].__getitem__)
                    names[number], wet[number] = names[host], wet[host]
                    strays.remove(number)
                    settled = True

    spread(same_element=True)
    for lake in [n for n in strays if wet[n] and pieces[n].area >= recipe.frame.least_lake]:
        names[lake] = VOID
        strays.remove(lake)
    spread(same_element=True)
    spread(same_element=False)
    return _dissolve(names, pieces)


def _is_stray(
    name: str, piece: shapely.Polygon, whole: BaseGeometry, beside_land: bool, recipe: Recipe
) -> bool:
    frame = recipe.frame
    if name == VOID:
        return piece.area < frame.least_lake or piece.area < 2 * piece.length
    if name != BACKDROP and piece.area == max(each.area for each in pieces_of(whole)):
        return False
    left, _, right, _ = piece.bounds
    cut_by_seam = frame.wrap and name != BACKDROP and (left == 0 or right == frame.width)
    if cut_by_seam and piece.area > frame.least_island:
        return False
    if name in recipe.seas:
        return not recipe.seas[name].scattered or piece.area < frame.least_lake
    if beside_land:
        return piece.area < LEAST_EXCLAVE or piece.area < 2 * piece.length
    return piece.area < frame.least_island * (5 if name == BACKDROP else 1)


def _close_short_contacts(shapes: Shapes, recipe: Recipe) -> list[Layer]:
    """A border too short to see is drawn together to a point, where it is no border."""
    moved: dict[tuple[float, ...], tuple[float, ...]] = {}
    for pair, contact in contacts_of(shapes).items():
        if contact.length < recipe.frame.least_border and not {VOID, BACKDROP} & set(pair):
            for line in shapely.get_parts(contact):
                middle = line.interpolate(0.5, normalized=True).coords[0]
                middle = next((moved[each] for each in line.coords if each in moved), middle)
                moved |= dict.fromkeys(line.coords, middle)
    return [
        (
            name,
            shapely.make_valid(
                shapely.transform(shape, lambda xy: np.array([moved.get(tuple(p), p) for p in xy])),
                method="structure",
            ),
        )
        for name, shape in shapes.items()
    ]
