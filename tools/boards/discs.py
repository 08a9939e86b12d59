"""Simplifying leaves a city's disc with facets. This puts its arcs back."""

import cmath
import math
from itertools import pairwise

import shapely

from tools.boards.projection import Projection
from tools.boards.recipe import Recipe, strokes_of

Disc = tuple[complex, float]  # centre and radius
STEP = 0.14  # radians between corners
LONGEST_FACET = 0.8  # radians; a longer chord is a coast or a frontier


def discs_of(recipe: Recipe, projection: Projection) -> list[Disc]:
    return [
        (complex(*projection.point(stroke.disc[:2]).coords[0]), stroke.disc[2] + stroke.fatten)
        for entry in recipe.land.values()
        for stroke in strokes_of(entry)
        if stroke.disc
    ]


def round_ring(ring: shapely.LinearRing, discs: list[Disc]) -> list[tuple[float, float]]:
    corners = [complex(*corner) for corner in ring.coords]
    rounded = corners[:1]
    for start, end in pairwise(corners):
        rounded += [*_arc(start, end, discs), end]
    return [(round(corner.real, 3), round(corner.imag, 3)) for corner in rounded]


def _arc(start: complex, end: complex, discs: list[Disc]) -> list[complex]:
    for centre, radius in discs:
        if abs(abs(start - centre) - radius) < 1.5 and abs(abs(end - centre) - radius) < 1.5:
            sweep = cmath.phase((end - centre) / (start - centre))
            if abs(sweep) < LONGEST_FACET:
                steps = math.ceil(abs(sweep) / STEP)
                heading = cmath.phase(start - centre)
                return [
                    centre + cmath.rect(radius, heading + sweep * step / steps)
                    for step in range(1, steps)
                ]
    return []
