"""Triangles as a `Surface`."""

import math
from contextlib import AbstractContextManager, nullcontext

import numpy as np
import shapely
from shapely import Geometry

from .answers import HeightUnit
from .grid import Bounds, Floats, Grid
from .tiles import TiledHeights, Tiles, count_cells, cut_into_tiles, fills_its_box, overlap_cells
from .tin import MadeFrom, heights_on

FINEST_CELL_FT = 0.25
USUAL_CELLS, MOST_CELLS = 250_000, 12_000_000
MAX_HULL_FACES = 100_000


class TinSurface:
    """It has no cells of its own, so volumes and runoff read it at the centres of fine ones."""

    cell_ft = 1.0

    def __init__(
        self,
        label: str,
        corners_ft: Floats,
        made_from: MadeFrom,
        unit: HeightUnit = HeightUnit.FEET,
        unit_basis: str = "",
    ) -> None:
        """`unit` is that in which the heights were given."""
        self.label, self.corners_ft, self.made_from = label, corners_ft, made_from
        self.unit, self.unit_basis = unit, unit_basis
        self._low, self._high = corners_ft[..., :2].min(axis=1), corners_ft[..., :2].max(axis=1)
        self.bounds = Bounds(*self._low.min(axis=0).tolist(), *self._high.max(axis=0).tolist())

    @property
    def is_from_contours(self) -> bool:
        return self.made_from is MadeFrom.CONTOURS

    def faces_over(self, bounds: Bounds) -> Floats:
        """The corners of the triangles that may touch `bounds`."""
        return self.corners_ft[((self._high >= bounds[:2]) & (self._low <= bounds[2:])).all(axis=1)]

    def cells_over(self, area: Geometry, margin_ft: float) -> TiledHeights:
        """Over a long site that lies askew, the cells are turned to lie along it."""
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
            if (excess := count_cells(tiles) / MOST_CELLS) <= 1:
                break
            cell_ft *= 1.01 * math.sqrt(excess)
        grids = [whole.part(cells.top, cells.left, cells.shape) for cells, _ in tiles]
        tiled = Tiles(grids, tiles)
        return TiledHeights(tiled, self.sample_tiles(tiled))

    def kept_open(self) -> AbstractContextManager[None]:
        return nullcontext()

    def sample_tiles(self, tiles: Tiles) -> Floats:
        return tiles.gathered(map(self.sample, tiles.grids))

    def _hull(self) -> Geometry:
        """Around all of the triangles, and a cell more."""
        if len(self.corners_ft) > MAX_HULL_FACES:
            return self.bounds.grown(self.cell_ft).box()
        hull = shapely.linestrings(self.corners_ft[..., :2].reshape(-1, 2)).convex_hull
        return hull.buffer(self.cell_ft, join_style="mitre")

    def sample(self, grid: Grid) -> Floats:
        corners_ft = self.faces_over(Bounds.of(grid.footprint))
        if grid.column_step[1]:
            # Most of what lies in the box around a long, turned grid misses the grid itself.
            a, b, c = (grid.column_row(corners_ft[:, corner, :2]) for corner in range(3))
            low, high = np.minimum(np.minimum(a, b), c), np.maximum(np.maximum(a, b), c)
            corners_ft = corners_ft[((high >= 0) & (low <= grid.shape[::-1])).all(axis=1)]
        return heights_on(corners_ft, grid)
