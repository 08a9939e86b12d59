"""A cylindrical projection printed on rubber, and stretched by the recipe's lenses."""

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from tools.boards.recipe import Frame, Place

Floats = NDArray[np.float64]
MESH_COLUMNS = 240


class Projection:
    def __init__(self, frame: Frame) -> None:
        self.frame = frame
        rows = round(MESH_COLUMNS * (frame.north - frame.south) / (frame.east - frame.west))
        lons = np.linspace(frame.west, frame.east, MESH_COLUMNS + 1)
        lats = np.linspace(frame.north, frame.south, rows + 1)
        ease = 0.8 if frame.projection == "miller" else 1.0
        northing = np.degrees(np.arcsinh(np.tan(np.radians(lats) * ease))) / ease
        x, y = np.meshgrid(lons - frame.west, northing[0] - northing)
        zoom, stiffness = _lens_fields(frame, *np.meshgrid(lons, lats))
        unit = frame.width / (frame.east - frame.west)
        self.height = frame.height or round(float(y[-1, 0]) * unit)
        zoom *= unit / np.average(zoom, weights=stiffness**0.5)
        self._x = _stretch(x, zoom, stiffness, frame.width, across=True, wrap=False)
        self._y = _stretch(y, zoom, stiffness, self.height, across=False, wrap=frame.wrap)
        self.sheet = shapely.box(0, 0, frame.width, self.height)

    def points(self, degrees: Floats) -> Floats:
        """Beyond the frame the sheet repeats if it wraps, and otherwise runs on."""
        frame = self.frame
        rows, columns = (count - 1 for count in self._x.shape)
        u = (degrees[:, 0] - frame.west) / (frame.east - frame.west)
        laps = np.floor(u) if frame.wrap else np.zeros_like(u)
        u = (u - laps) * columns
        v = (frame.north - degrees[:, 1]) / (frame.north - frame.south) * rows
        column = np.clip(u.astype(int), 0, columns - 1)
        row = np.clip(v.astype(int), 0, rows - 1)
        u, v = u - column, v - row
        x, y = (
            (mesh[row, column] * (1 - u) + mesh[row, column + 1] * u) * (1 - v)
            + (mesh[row + 1, column] * (1 - u) + mesh[row + 1, column + 1] * u) * v
            for mesh in (self._x, self._y)
        )
        return np.column_stack([x + laps * frame.width, y])

    def point(self, place: Place) -> shapely.Point:
        return shapely.Point(self.points(np.array([place], dtype=float))[0])

    def shape(self, degrees: BaseGeometry) -> BaseGeometry:
        return shapely.transform(shapely.segmentize(degrees, 0.5), self.points)


def _lens_fields(frame: Frame, lon: Floats, lat: Floats) -> tuple[Floats, Floats]:
    zoom, stiffness = np.ones_like(lon), np.ones_like(lon)
    for lens in frame.lenses:
        east = (lon - lens.at[0] + 180) % 360 - 180
        reach = np.hypot(east / lens.radii[0], (lat - lens.at[1]) / lens.radii[1])
        strength = 1 / (1 + reach**4)
        zoom *= lens.zoom**strength
        stiffness *= lens.stiffness**strength
    return zoom, stiffness


def _stretch(
    plain: Floats, zoom: Floats, stiffness: Floats, span: int, *, across: bool, wrap: bool
) -> Floats:
    """One coordinate of the mesh whose links come nearest to their zoomed lengths.

    The two edges that the coordinate runs between are pinned, so the sheet stays a rectangle.
    """
    if wrap:
        plain, zoom, stiffness = plain[:, :-1], zoom[:, :-1], stiffness[:, :-1]
    springs, rests = [], []
    for axis in (0, 1):
        spring = (stiffness + np.roll(stiffness, -1, axis)) / 2
        if not (wrap and axis == 1):
            np.moveaxis(spring, axis, 0)[-1] = 0
        springs.append(spring)
        rests.append((np.roll(plain, -1, axis) - plain) * (zoom + np.roll(zoom, -1, axis)) / 2)
    free = np.ones_like(plain)
    np.moveaxis(free, int(across), 0)[[0, -1]] = 0

    def force(mesh: Floats, rest: float) -> Floats:
        total = np.zeros_like(mesh)
        for axis in (0, 1):
            pull = springs[axis] * (np.roll(mesh, -1, axis) - mesh - rest * rests[axis])
            total += pull - np.roll(pull, 1, axis)
        return total * free

    # Conjugate gradients, preconditioned by stiffness.
    mesh = plain * span / plain.max()
    residual = force(mesh, 1)
    direction = residual / stiffness
    error = (residual * direction).sum()
    while error > 1e-4:
        response = -force(direction, 0)
        step = error / (direction * response).sum()
        mesh = mesh + step * direction
        residual = residual - step * response
        error, before = (residual**2 / stiffness).sum(), error
        direction = residual / stiffness + error / before * direction
    return np.column_stack([mesh, mesh[:, 0]]) if wrap else mesh
