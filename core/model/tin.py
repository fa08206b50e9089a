"""A surface as triangles, and the heights that they give."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum

import numpy as np

from ..text import say
from .answers import HeightUnit
from .grid import Floats, Grid, Ints

MOST_FACES = 5_000_000
CELLS_AT_A_TIME = 1_000_000
# In cells. A centre that lies on a shared edge must not fall between its two triangles.
EDGE_SLACK = 1e-7


class MadeFrom(Enum):
    """Stored by name, in lower case, in a TIN layer's field `made_from`."""

    FACES = say("triangles")
    BREAKLINES = say("3D lines")
    POINTS = say("points")
    CONTOURS = say("contours")


@dataclass(frozen=True)
class Tin:
    """As it is imported or stored."""

    name: str
    corners: Floats
    """By triangle, corner and axis: east and north in the units of the CRS, and height."""
    crs_wkt: str
    unit: HeightUnit
    """Of the heights; never DETECT."""
    made_from: MadeFrom = MadeFrom.FACES


def plan_areas(corners: Floats) -> Floats:
    return np.abs(_normals(corners)[:, 2]) / 2


def gradients(corners: Floats) -> Floats:
    """Each triangle's rise per unit east and north. NaN for one that stands on edge."""
    normals = _normals(corners)
    upward = np.where(normals[:, 2:] == 0, np.nan, normals[:, 2:])
    return -normals[:, :2] / upward


def on_planes(corners: Floats, xy: Floats) -> Floats:
    """The height of each triangle's plane at the point of the same index."""
    return corners[:, 0, 2] + ((xy - corners[:, 0, :2]) * gradients(corners)).sum(axis=1)


def heights_on(corners: Floats, grid: Grid) -> Floats:
    """At the cell centres, exactly; NaN where no triangle lies. Of two, the higher counts."""
    heights = np.full(grid.shape, np.nan)
    in_cells = _in_cells(corners, grid)
    slopes, first = gradients(in_cells), in_cells[:, 0]
    for triangles, rows, columns in _centres_within(in_cells, grid.shape):
        (across, down), (column, row, height) = slopes[triangles].T, first[triangles].T
        found = height + across * (columns - column) + down * (rows - row)
        np.fmax.at(heights.ravel(), rows * grid.shape[1] + columns, found)
    return heights


def cells_under(corners: Floats, grid: Grid) -> Iterator[tuple[Ints, Ints]]:
    """In batches: the index of a triangle, and the flat index of a cell centre within it."""
    for triangles, rows, columns in _centres_within(_in_cells(corners, grid), grid.shape):
        yield triangles, rows * grid.shape[1] + columns


def _normals(corners: Floats) -> Floats:
    return np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])


def _in_cells(corners: Floats, grid: Grid) -> Floats:
    """With the cell centres at whole numbers."""
    column_row = grid.column_row(corners[..., :2].reshape(-1, 2)).reshape(-1, 3, 2)
    return np.concatenate([column_row - 0.5, corners[..., 2:]], axis=2)


def _centres_within(corners: Floats, shape: tuple[int, int]) -> Iterator[tuple[Ints, Ints, Ints]]:
    """Scans each triangle row by row. Gives triangles, rows and columns."""
    x, y = corners[..., 0], corners[..., 1]
    top, heights = _whole_numbers(y.min(axis=1), y.max(axis=1), shape[0])
    is_across = (x.max(axis=1) >= -EDGE_SLACK) & (x.min(axis=1) <= shape[1])
    heights = heights * (is_across & (plan_areas(corners) > 0))
    for triangles, rows in _runs(top, heights):
        left, right = np.full(rows.size, np.inf), np.full(rows.size, -np.inf)
        for a, b in ((0, 1), (1, 2), (2, 0)):
            xa, ya, xb, yb = x[triangles, a], y[triangles, a], x[triangles, b], y[triangles, b]
            rise = yb - ya
            meets = (np.abs(2 * rows - ya - yb) <= np.abs(rise) + 2 * EDGE_SLACK) & (
                np.abs(rise) > 0
            )
            along = np.divide(rows - ya, rise, out=np.zeros(rows.size), where=meets).clip(0, 1)
            crossing = xa + along * (xb - xa)
            left = np.where(meets, np.minimum(left, crossing), left)
            right = np.where(meets, np.maximum(right, crossing), right)
        for spans, columns in _runs(*_whole_numbers(left, right, shape[1])):
            yield triangles[spans], rows[spans], columns


def _whole_numbers(low: Floats, high: Floats, size: int) -> tuple[Ints, Ints]:
    """The first in each range, and how many it holds, among those from 0 to under `size`."""
    first = np.ceil(low - EDGE_SLACK).clip(0, size).astype(np.intp)
    last = np.floor(high + EDGE_SLACK).clip(-1, size - 1).astype(np.intp)
    return first, np.maximum(last - first + 1, 0)


def _runs(first: Ints, counts: Ints) -> Iterator[tuple[Ints, Ints]]:
    """Each run's index beside each of its numbers, in batches that bound the memory."""
    ends = np.cumsum(counts)
    total = int(ends[-1]) if ends.size else 0
    cuts = np.searchsorted(ends, np.arange(CELLS_AT_A_TIME, total, CELLS_AT_A_TIME))
    for batch in np.split(np.arange(counts.size), cuts):
        if (runs := np.repeat(batch, counts[batch])).size:
            starts = np.cumsum(counts[batch]) - counts[batch]
            yield runs, np.arange(runs.size) + np.repeat(first[batch] - starts, counts[batch])
