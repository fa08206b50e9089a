"""A surface as triangles (a TIN), and the elevations that they give."""

import math
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from enum import Enum

import numpy as np
import shapely
from numpy.typing import NDArray
from scipy.spatial import KDTree
from shapely import Geometry

from ..model.grid import Bounds, Floats, Grid, Ints
from ..model.settings import ElevationUnit
from ..model.tiles import (
    TiledElevations,
    Tiles,
    count_cells,
    cut_into_tiles,
    fills_its_box,
    overlap_cells,
)
from ..text import message

MAX_FACES = 5_000_000
CELLS_AT_A_TIME = 1_000_000
# In cells. A centre that lies on a shared edge must not fall between its two triangles.
EDGE_SLACK = 1e-7

FINEST_CELL_FT = 0.25
USUAL_CELLS, MAX_CELLS = 250_000, 12_000_000
MAX_HULL_FACES = 100_000
SMALL_FACE_FT = 10


class TinSource(Enum):
    """What a TIN was made from. A TIN layer stores the name, in lower case, as `made_from`."""

    FACES = message("triangles")
    BREAKLINES = message("3D lines")
    POINTS = message("points")
    CONTOURS = message("contours")


@dataclass(frozen=True)
class Tin:
    """Triangles as they are imported or stored, in their own CRS and unit."""

    name: str
    corners: Floats
    """By triangle, corner and axis: east and north in the units of the CRS, and elevation."""
    crs_wkt: str
    unit: ElevationUnit
    """Of the elevations; never DETECT."""
    made_from: TinSource = TinSource.FACES


def plan_areas(corners: Floats) -> Floats:
    """Returns each triangle's area as seen from above."""
    return np.abs(_normals(corners)[:, 2]) / 2


def split_faces(faces: NDArray[np.object_]) -> Floats:
    """Returns the corners of the triangles in 3D polygons. Those of over four sides give none."""
    counts = shapely.get_num_coordinates(faces)
    triangles, quads = (
        shapely.get_coordinates(faces[counts == count], include_z=True).reshape(-1, count, 3)
        for count in (4, 5)
    )
    return np.concatenate([triangles[:, :3], split_quads(quads[:, :4])])


def split_quads(quads: Floats) -> Floats:
    """Returns two triangles for each four corners, which may come in any order.

    Each is cut along the first diagonal that has one of the other corners on each side.
    """
    # The two ends of a cut, and then the other two corners.
    cuts = np.array(
        [(0, 2, 1, 3), (1, 3, 0, 2), (0, 3, 1, 2), (1, 2, 0, 3), (0, 1, 2, 3), (2, 3, 0, 1)]
    )
    is_inside = np.empty((len(cuts), len(quads)), dtype=bool)
    for index, (start, *others) in enumerate(cuts):
        (x, y), left, right = ((quads[:, other, :2] - quads[:, start, :2]).T for other in others)
        is_inside[index] = (x * left[1] - y * left[0]) * (x * right[1] - y * right[0]) < 0
    ordered = np.take_along_axis(quads, cuts[is_inside.argmax(axis=0)][..., None], axis=1)
    return np.concatenate([ordered[:, [0, 2, 1]], ordered[:, [0, 1, 3]]])


def gradients(corners: Floats) -> Floats:
    """Returns each triangle's rise per unit east and north, or NaN if it stands on edge."""
    normals = _normals(corners)
    upward = np.where(normals[:, 2:] == 0, np.nan, normals[:, 2:])
    return -normals[:, :2] / upward


def on_planes(corners: Floats, xy: Floats) -> Floats:
    """Returns the elevation of each triangle's plane at the point of the same index."""
    return corners[:, 0, 2] + ((xy - corners[:, 0, :2]) * gradients(corners)).sum(axis=1)


def elevations_on(corners: Floats, grid: Grid) -> Floats:
    """Returns the exact elevation at each cell centre, or NaN. Of two, the higher counts."""
    elevations = np.full(grid.shape, np.nan)
    in_cells = _in_cells(corners, grid)
    slopes, first = gradients(in_cells), in_cells[:, 0]
    for triangles, rows, columns in _centres_within(in_cells, grid.shape):
        (across, down), (column, row, elevation) = slopes[triangles].T, first[triangles].T
        found = elevation + across * (columns - column) + down * (rows - row)
        np.fmax.at(elevations.ravel(), rows * grid.shape[1] + columns, found)
    return elevations


def elevations_at(corners: Floats, xy: Floats) -> Floats:
    """Returns the exact elevation at each point, or NaN. Of two, the higher counts."""
    is_small = np.ptp(corners[..., :2], axis=1).sum(axis=1) < SMALL_FACE_FT
    away_ft, _ = KDTree(xy).query(corners[:, 0, :2], distance_upper_bound=SMALL_FACE_FT)
    corners = corners[(~is_small | np.isfinite(away_ft)) & (plan_areas(corners) > 0)]
    tree = shapely.STRtree(shapely.points(xy))
    triangles, points = tree.query(shapely.polygons(corners[..., :2]), "intersects")
    elevations = np.full(len(xy), np.nan)
    np.fmax.at(elevations, points, on_planes(corners[triangles], xy[points]))
    return elevations


def along_edges(corners: Floats, spacing: float) -> tuple[Ints, Floats]:
    """Returns points at most so far apart on triangles' edges, or on lines of two corners.

    Each has the index of its triangle or line, and its x, y and z.
    """
    sides = 1 if corners.shape[1] == 2 else 3
    starts = corners[:, :sides].reshape(-1, 3)
    edges = np.roll(corners, -1, axis=1)[:, :sides].reshape(-1, 3) - starts
    counts = np.ceil(np.hypot(edges[:, 0], edges[:, 1]) / spacing).astype(np.intp)
    edge = np.repeat(np.arange(counts.size), counts)
    share = (np.arange(edge.size) - (np.cumsum(counts) - counts)[edge] + 0.5) / counts[edge]
    return edge // sides, starts[edge] + share[:, None] * edges[edge]


def free_edges(corners: Floats) -> tuple[Floats, Floats, Floats]:
    """Returns the two ends of each edge that only one triangle has, and the way out across it."""
    starts, ends, others = (np.roll(corners, -n, axis=1).reshape(-1, 3) for n in range(3))
    # Two triangles that share an edge have the same middle for it.
    middles = (starts + ends).round(3)
    order = np.lexsort(middles.T)
    is_new = np.diff(middles[order], axis=0, prepend=np.nan, append=np.nan).any(axis=1)
    free = order[is_new[:-1] & is_new[1:]]
    across = (ends - starts)[free, 1::-1] * (1, -1)
    side = np.sign((across * (starts - others)[free, :2]).sum(axis=1))
    outward = across * (side / np.maximum(np.hypot(*across.T), 1e-12))[:, None]
    return starts[free[side != 0]], ends[free[side != 0]], outward[side != 0]


def cells_under(corners: Floats, grid: Grid) -> Iterator[tuple[Ints, Ints]]:
    """Yields batches of pairs: a triangle's index, and the flat index of a cell centre in it."""
    for triangles, rows, columns in _centres_within(_in_cells(corners, grid), grid.shape):
        yield triangles, rows * grid.shape[1] + columns


def _normals(corners: Floats) -> Floats:
    return np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])


def _in_cells(corners: Floats, grid: Grid) -> Floats:
    """Returns the corners in cell coordinates, with the cell centres at whole numbers."""
    column_row = grid.column_row(corners[..., :2].reshape(-1, 2)).reshape(-1, 3, 2)
    return np.concatenate([column_row - 0.5, corners[..., 2:]], axis=2)


def _centres_within(corners: Floats, shape: tuple[int, int]) -> Iterator[tuple[Ints, Ints, Ints]]:
    """Scans each triangle row by row. Gives triangles, rows and columns."""
    x, y = corners[..., 0], corners[..., 1]
    top, row_counts = _whole_numbers(y.min(axis=1), y.max(axis=1), shape[0])
    is_across = (x.max(axis=1) >= -EDGE_SLACK) & (x.min(axis=1) <= shape[1])
    row_counts = row_counts * (is_across & (plan_areas(corners) > 0))
    for triangles, rows in _runs(top, row_counts):
        left, right = np.full(rows.size, np.inf), np.full(rows.size, -np.inf)
        for a, b in ((0, 1), (1, 2), (2, 0)):
            xa, ya, xb, yb = x[triangles, a], y[triangles, a], x[triangles, b], y[triangles, b]
            rise = yb - ya
            meets = (rise != 0) & (np.abs(2 * rows - ya - yb) <= np.abs(rise) + 2 * EDGE_SLACK)
            along = np.divide(rows - ya, rise, out=np.zeros(rows.size), where=meets).clip(0, 1)
            crossing = xa + along * (xb - xa)
            left = np.where(meets, np.minimum(left, crossing), left)
            right = np.where(meets, np.maximum(right, crossing), right)
        for spans, columns in _runs(*_whole_numbers(left, right, shape[1])):
            yield triangles[spans], rows[spans], columns


def _whole_numbers(low: Floats, high: Floats, size: int) -> tuple[Ints, Ints]:
    """Returns the first in each range, and how many it holds, from 0 to under `size`."""
    first = np.ceil(low - EDGE_SLACK).clip(0, size).astype(np.intp)
    last = np.floor(high + EDGE_SLACK).clip(-1, size - 1).astype(np.intp)
    return first, np.maximum(last - first + 1, 0)


def _runs(first: Ints, counts: Ints) -> Iterator[tuple[Ints, Ints]]:
    """Yields each run's index beside each of its numbers, in batches that bound the memory."""
    ends = np.cumsum(counts)
    total = int(ends[-1]) if ends.size else 0
    cuts = np.searchsorted(ends, np.arange(CELLS_AT_A_TIME, total, CELLS_AT_A_TIME))
    for batch in np.split(np.arange(counts.size), cuts):
        if (runs := np.repeat(batch, counts[batch])).size:
            starts = np.cumsum(counts[batch]) - counts[batch]
            yield runs, np.arange(runs.size) + np.repeat(first[batch] - starts, counts[batch])


class TinSurface:
    """Triangles as a `Surface`. Having no cells of its own, it is read on fine ones."""

    cell_ft = 1.0

    def __init__(
        self,
        label: str,
        corners_ft: Floats,
        made_from: TinSource,
        unit: ElevationUnit = ElevationUnit.FEET,
        unit_basis: str = "",
    ) -> None:
        """`unit` is that in which the elevations were given."""
        self.label, self.corners_ft, self.made_from = label, corners_ft, made_from
        self.unit, self.unit_basis = unit, unit_basis
        self._low, self._high = corners_ft[..., :2].min(axis=1), corners_ft[..., :2].max(axis=1)
        self.bounds = Bounds(*self._low.min(axis=0).tolist(), *self._high.max(axis=0).tolist())

    @property
    def is_from_contours(self) -> bool:
        """Tells whether the triangles join contours, and so lack toes and crests."""
        return self.made_from is TinSource.CONTOURS

    def faces_over(self, bounds: Bounds) -> Floats:
        """Returns the corners of the triangles that may touch `bounds`."""
        return self.corners_ft[((self._high >= bounds[:2]) & (self._low <= bounds[2:])).all(axis=1)]

    def cells_over(self, area: Geometry, margin_ft: float) -> TiledElevations:
        """Returns fine cells over an area, turned to lie along a long site that is askew."""
        shared = Bounds.of(area).grown(margin_ft).within(self.bounds.grown(self.cell_ft))
        axes, anchor, reach = np.eye(2), (self.bounds.west, self.bounds.north), shared.box()
        if not fills_its_box(area, margin_ft, self.cell_ft):
            reach = area.buffer(margin_ft, join_style="mitre") & self._hull()
            if reach.area:
                first, second = shapely.get_coordinates(shapely.oriented_envelope(reach))[:2]
                cos, sin = (second - first) / math.dist(first, second)
                axes = np.array([(cos, sin), (-sin, cos)])
                shared = Bounds.of(shapely.transform(reach, lambda xy: xy @ axes.T))
                anchor = (shared.west, shared.north)
        area_sqft = max(shared.width_ft, 1) * max(shared.height_ft, 1)
        usual_ft = 2.0 ** math.ceil(math.log2(area_sqft / USUAL_CELLS) / 2)
        cell_ft = float(np.clip(usual_ft, FINEST_CELL_FT, self.cell_ft))
        while True:
            upright = Grid.covering(shared, cell_ft, anchor)
            (x, y), (a, b), (c, d) = (np.vstack([upright.origin, upright.steps]) @ axes).tolist()
            whole = Grid((x, y), (a, b), (c, d), upright.shape)
            tiles = cut_into_tiles(whole.to_cells(reach), whole.shape, overlap_cells(cell_ft))
            if (excess := count_cells(tiles) / MAX_CELLS) <= 1:
                break
            cell_ft *= 1.01 * math.sqrt(excess)
        tiled = Tiles([whole.part(cells.top, cells.left, cells.shape) for cells, _ in tiles], tiles)
        return TiledElevations(tiled, self.sample_tiles(tiled))

    def kept_open(self) -> AbstractContextManager[None]:
        """Does nothing, since the triangles are in memory."""
        return nullcontext()

    def sample_tiles(self, tiles: Tiles) -> Floats:
        """Returns the exact elevations in feet at the centres of the cells of `tiles`."""
        return tiles.gathered(map(self.sample, tiles.grids))

    def _hull(self) -> Geometry:
        """Returns a polygon around all of the triangles, and a cell more."""
        if len(self.corners_ft) > MAX_HULL_FACES:
            return self.bounds.grown(self.cell_ft).box()
        hull = shapely.linestrings(self.corners_ft[..., :2].reshape(-1, 2)).convex_hull
        return hull.buffer(self.cell_ft, join_style="mitre")

    def sample(self, grid: Grid) -> Floats:
        """Returns the exact elevations in feet at the centres of the cells of `grid`."""
        return elevations_on(self.faces_on(grid), grid)

    def faces_on(self, grid: Grid) -> Floats:
        """Returns the corners of the triangles that may touch a grid."""
        corners_ft = self.faces_over(Bounds.of(grid.footprint))
        if grid.column_step[1]:
            # Most of what lies in the box around a long, turned grid misses the grid itself.
            a, b, c = (grid.column_row(corners_ft[:, corner, :2]) for corner in range(3))
            low, high = np.minimum(np.minimum(a, b), c), np.maximum(np.maximum(a, b), c)
            corners_ft = corners_ft[((high >= 0) & (low <= grid.shape[::-1])).all(axis=1)]
        return corners_ft
