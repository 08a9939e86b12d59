"""Outlines that gap and overlap, made into tiles that share their borders.

TripleA's polygons are traced inside the black lines of a picture, and a sea's runs under its
islands. So they are painted on a grid, the cracks are filled, and the borders are traced again.
"""

from collections.abc import Iterable, Iterator

import numpy as np
import shapely
from numpy.typing import NDArray

from maproom.engine.errors import InputError
from maproom.games.axis_allies.maps.outlines import Points

Grid = NDArray[np.int16]
"""The number of the zone in each cell, from 1."""
Borders = dict[tuple[int, int], list[Points]]

NOTHING, OUTSIDE = 0, -1
WIDEST_CRACK = 6
MOST_CROSSINGS = 1_500_000
MOST_BORDER_CELLS = 600_000
SMOOTHING, TOLERANCE = 5, 0.4


def paint(polygons: Iterable[tuple[int, Points]], width: int, height: int) -> Grid:
    """Later polygons cover earlier ones."""
    grid = np.zeros((height, width), np.int16)
    room = MOST_CROSSINGS
    for zone, points in polygons:
        ends = np.concatenate([points[1:], points[:1]])
        rows = np.clip(np.ceil(points[:, 1] - 0.5), 0, height).astype(np.int64)
        next_rows = np.concatenate([rows[1:], rows[:1]])
        counts = np.abs(next_rows - rows)
        if (room := room - int(counts.sum())) < 0:
            raise _too_fine()
        side = np.repeat(np.arange(len(points)), counts)
        y = (np.minimum(rows, next_rows) - counts.cumsum() + counts)[side] + np.arange(len(side))
        start, run = points[side], ends[side] - points[side]
        x = start[:, 0] + (y + 0.5 - start[:, 1]) * run[:, 0] / run[:, 1]
        crossings = np.sort(y * (width + 1) + np.clip(np.rint(x), 0, width).astype(np.int64))
        lines, columns = np.divmod(crossings, width + 1)
        spans = lines[::2].tolist(), columns[::2].tolist(), columns[1::2].tolist()
        for row, left, right in zip(*spans, strict=True):
            grid[row, left:right] = zone
    return grid


def fill_cracks(grid: Grid) -> Grid:
    """The grid in a frame of `OUTSIDE`, with each zone grown into the blank cells beside it."""
    framed = np.pad(grid, 1, constant_values=OUTSIDE)
    cells, width = framed.reshape(-1), framed.shape[1]
    blank = np.flatnonzero(cells == NOTHING).astype(np.int32)
    for _ in range(WIDEST_CRACK // 2):
        beside = np.zeros(len(blank), np.int16)
        for step in 1, -1, width, -width:
            np.maximum(beside, cells[blank + step], out=beside)
        cells[blank] = beside
        blank = blank[beside == NOTHING]
    return framed


def trace(framed: Grid) -> Borders:
    """The smoothed lines between each pair of zones, the lower number first."""
    cells, width = framed.reshape(-1), framed.shape[1]
    pairs, strokes = [], []
    for step, along in (1, (0, 1)), (width, (1, 0)):
        differs = cells[step:] != cells[:-step]
        if np.count_nonzero(differs) > MOST_BORDER_CELLS // 2:
            raise _too_fine()
        at = np.flatnonzero(differs) + step
        one, other = cells[at].astype(np.int32) + 1, cells[at - step].astype(np.int32) + 1
        pairs.append(np.minimum(one, other) << 16 | np.maximum(one, other))
        corner = np.stack([at % width - 1, at // width - 1], axis=1).astype(np.float64)
        strokes.append(np.stack([corner, corner + along], axis=1))
    keys, all_strokes = np.concatenate(pairs), np.concatenate(strokes)
    order = np.argsort(keys, kind="stable")
    distinct, starts = np.unique(keys[order], return_index=True)
    bounds = np.append(starts, len(keys))
    offsets = np.arange(0, 2 * len(keys) + 1, 2), bounds
    kind = shapely.GeometryType.MULTILINESTRING
    loose = shapely.from_ragged_array(kind, all_strokes[order].reshape(-1, 2), offsets)
    lines, pair_of = shapely.get_parts(shapely.line_merge(loose), return_index=True)
    borders: Borders = {}
    for key, line in zip(distinct[pair_of].tolist(), _smoothed(lines), strict=True):
        borders.setdefault(((key >> 16) - 1, (key & 0xFFFF) - 1), []).append(line)
    return borders


def _smoothed(lines: NDArray[np.object_]) -> list[Points]:
    """Without their stairs. The ends stay put, so that lines still meet."""
    points, line_of = shapely.get_coordinates(lines, return_index=True)
    inner = (line_of[:-2] == line_of[2:])[:, None]
    for _ in range(SMOOTHING):
        points[1:-1] += inner * (points[:-2] + points[2:] - 2 * points[1:-1]) / 4
    smooth = shapely.linestrings(points, indices=line_of)
    simple = shapely.simplify(smooth, TOLERANCE, preserve_topology=False)
    points, line_of = shapely.get_coordinates(simple, return_index=True)
    return np.split(points, np.searchsorted(line_of, np.arange(1, len(lines))))


def rings_of(lines: list[Points]) -> Iterator[Points]:
    """A zone's borders joined end to end."""
    meeting: dict[bytes, list[int]] = {}
    for number, line in enumerate(lines):
        for end in line[:1], line[-1:]:
            meeting.setdefault(end.tobytes(), []).append(number)
    unused = set(range(len(lines)))
    for first, line in enumerate(lines):
        here = line[:1].tobytes()
        ring: list[Points] = []
        while first in unused or ring:
            onward = next((n for n in meeting[here] if n in unused), None)
            if onward is None:
                break
            unused.remove(onward)
            part = lines[onward] if lines[onward][:1].tobytes() == here else lines[onward][::-1]
            ring.append(part[:-1])
            here = part[-1:].tobytes()
        if sum(map(len, ring)) > 2:
            yield np.concatenate(ring)


def _too_fine() -> InputError:
    return InputError("This map is too large: its outlines are too long to draw.")
