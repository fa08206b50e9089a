"""Triangles as a `Surface`."""

import math

import numpy as np

from .answers import HeightUnit
from .grid import Bounds, Floats, Grid, Heights
from .tin import MadeFrom, heights_on

FINEST_CELL_FT = 0.25
USUAL_CELLS, MOST_CELLS = 250_000, 12_000_000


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

    def native(self, bounds: Bounds) -> Heights:
        shared = bounds.within(self.bounds.grown(self.cell_ft))
        area_sqft = max(shared.width_ft, 1) * max(shared.height_ft, 1)
        usual_ft = 2.0 ** math.ceil(math.log2(area_sqft / USUAL_CELLS) / 2)
        cell_ft = float(np.clip(usual_ft, FINEST_CELL_FT, self.cell_ft))
        cell_ft = max(cell_ft, math.sqrt(area_sqft / MOST_CELLS))
        grid = Grid.covering(shared, cell_ft, anchor=(self.bounds.west, self.bounds.north))
        return Heights(grid, self.sample(grid))

    def sample(self, grid: Grid) -> Floats:
        corners_ft = self.faces_over(Bounds.of(grid.footprint))
        if grid.column_step[1]:
            # Most of what lies in the box around a long, turned grid misses the grid itself.
            a, b, c = (grid.column_row(corners_ft[:, corner, :2]) for corner in range(3))
            low, high = np.minimum(np.minimum(a, b), c), np.maximum(np.maximum(a, b), c)
            corners_ft = corners_ft[((high >= 0) & (low <= grid.shape[::-1])).all(axis=1)]
        return heights_on(corners_ft, grid)
