"""The existing ground under a grading: where planes meet it, and the volumes above and below it."""

import math

import numpy as np
import shapely
from shapely import Geometry

from ..model.geometry import polygons_of
from ..model.grid import Bounds, Floats, Grid
from ..model.grounds import Surface
from ..units import CUFT_PER_CY
from .cells import nearest_fill
from .contours import outline, zero_crossings
from .grading_facets import OVERRUN_FT
from .tin import plan_areas

CELL_FT, MAX_CELLS = 1.0, 4_000_000
# A plane that is this near to a surface lies on it.
ON_SURFACE_FT = 1e-6
# The rows and columns of the corners of a cell's two triangles.
TRIANGLE_ROWS, TRIANGLE_COLUMNS = np.array([[0, 0, 1], [0, 1, 1]]), np.array([[0, 1, 1], [0, 0, 1]])
# For volumes, a long triangle is sampled at least once in this many cells.
MAX_SAMPLE_GAP_CELLS = 4


class GradingGround:
    """A surface as a lattice of triangles, so that faces side by side meet it at one point."""

    def __init__(self, surface: Surface, within: Geometry) -> None:
        bounds = Bounds.of(within)
        cell_ft = max(CELL_FT, math.sqrt(bounds.area_sqft / MAX_CELLS))
        self._grid = Grid.covering(bounds.grown(2 * cell_ft), cell_ft, anchor=(0, 0))
        sampled_ft = surface.sample(self._grid).astype(float)
        is_missing = np.isnan(sampled_ft)
        self._feet = nearest_fill(sampled_ft, is_missing)
        self.area = within
        """The part of `within` on which the ground is known, and so can be graded."""
        if is_missing.any():
            self.area = polygons_of(within & outline(~is_missing, self._grid))
        shapely.prepare(self.area)

    def elevations_ft(self, xy: Floats) -> Floats:
        """Returns the elevation at each point. Off the known ground, it is that of the nearest."""
        rows, columns = self._grid.shape
        places = (self._grid.column_row(xy) - 0.5).clip(0, (columns - 1.001, rows - 1.001))
        first = places.astype(np.intp)
        (across, down), cell = (places - first).T, first[:, 1] * columns + first[:, 0]
        start, end = self._feet.take(cell), self._feet.take(cell + columns + 1)
        side = self._feet.take(cell + np.where(across >= down, 1, columns))
        more, less = np.maximum(across, down), np.minimum(across, down)
        return np.asarray(start + more * (side - start) + less * (end - side))

    def daylight(self, shape: Geometry, plane: Floats, sign: int) -> Geometry:
        """Returns where, in a shape, a plane of fill (1) or of cut (-1) meets the ground."""
        west, south, east, north = shape.bounds
        corners = np.array([(west, north), (east, south)])
        window = self._grid.column_row(corners) + np.array([[-2], [3]])
        (left, top), (right, bottom) = window.clip(0, self._grid.shape[::-1]).astype(int)
        x = self._grid.origin[0] + (np.arange(left, right) + 0.5) * self._grid.cell_ft
        y = self._grid.origin[1] - (np.arange(top, bottom) + 0.5) * self._grid.cell_ft
        plane_ft = plane[0] * x + (plane[1] * y + plane[2])[:, None]
        depth_ft = sign * (plane_ft - self._feet[top:bottom, left:right]) - ON_SURFACE_FT
        is_deep = (depth_ft > 0).astype(np.int8)
        deep_corners = is_deep[:-1, :-1] + is_deep[:-1, 1:] + is_deep[1:, :-1] + is_deep[1:, 1:]
        rows, columns = np.nonzero(deep_corners % 4)
        rows = (rows[:, None, None] + TRIANGLE_ROWS).reshape(-1, 3)
        columns = (columns[:, None, None] + TRIANGLE_COLUMNS).reshape(-1, 3)
        pieces = zero_crossings(np.stack([x[columns], y[rows], depth_ft[rows, columns]], axis=-1))
        if not len(pieces):
            return shapely.MultiLineString()
        lines = shapely.line_merge(shapely.multilinestrings(pieces))
        return lines & shape.buffer(OVERRUN_FT, quad_segs=1)

    def cut_and_fill_cy(self, corners: Floats) -> tuple[float, float]:
        """Returns the volumes between triangles and the ground, from small, equal parts of each."""
        areas = plan_areas(corners)
        longest_ft = np.ptp(corners[..., :2], axis=1).max(axis=1)
        size_ft = np.maximum(np.sqrt(2 * areas), longest_ft / MAX_SAMPLE_GAP_CELLS)
        splits = np.ceil(size_ft / self._grid.cell_ft).astype(np.intp)
        cut_cuft = fill_cuft = 0.0
        for count in np.unique(splits).tolist():
            chosen = splits == count
            xyz = (_centres_of_parts(count) @ corners[chosen]).reshape(-1, 3)
            part_sqft = np.repeat(areas[chosen] / count**2, count**2)
            cuft = (xyz[:, 2] - self.elevations_ft(xyz[:, :2])) * part_sqft
            cut_cuft -= float(cuft[cuft < 0].sum())
            fill_cuft += float(cuft[cuft > 0].sum())
        return cut_cuft / CUFT_PER_CY, fill_cuft / CUFT_PER_CY


def _centres_of_parts(count: int) -> Floats:
    """As weights of a triangle's corners, when each of its sides is split in `count`."""
    steps = np.indices((count, count)).reshape(2, -1).T
    upright, inverted = (steps[steps.sum(axis=1) < count - less] for less in (0, 1))
    shares = np.vstack([upright + 1 / 3, inverted + 2 / 3]) / count
    return np.column_stack([shares, 1 - shares.sum(axis=1)])
