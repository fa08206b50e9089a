"""The area of a shape as it lies on the finished ground."""

import math

import numpy as np
from shapely import Geometry

from ..model.grid import Bounds, Grid
from ..model.plan import Plan
from .coverage import coverage

FINEST_CELL_FT = 1.0
MOST_CELLS = 1_000_000


def draped_sqft(area: Geometry, plan: Plan) -> tuple[float, float]:
    """Along the slope; and how much of it has no ground under it, and so was taken as level."""
    if area.is_empty or not plan.surfaces:
        return area.area, area.area
    bounds = Bounds.of(area)
    cell_ft = max(FINEST_CELL_FT, math.sqrt(bounds.area_sqft / MOST_CELLS))
    grid = Grid.covering(bounds.grown(2 * cell_ft), cell_ft, anchor=(0, 0))
    slope = np.hypot(*np.gradient(plan.ground(grid)[plan.conditions[-1]], cell_ft))
    cells_sqft = coverage(area, grid) * grid.cell_sqft
    stretch = np.hypot(1, np.nan_to_num(slope))
    return float((cells_sqft * stretch).sum()), float(cells_sqft[np.isnan(slope)].sum())
