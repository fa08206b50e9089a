"""Finds where two surfaces that should be the same ground are not."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import shapely
from scipy import ndimage
from shapely import Geometry

from ..model.geometry import polygons_of, without_specks
from ..model.grid import Bounds, Floats, Grid
from ..units import CUFT_PER_CY
from .cells import robust_deviation
from .coverage import coverage
from .raster_library import raster_library

# A larger difference is taken for grading. NGVD 29 and NAVD 88 are closer than this in Wisconsin.
MAX_DATUM_OFFSET_FT = 0.5


MAX_CELLS = 500_000
# Lidar's noise averages out over this width, and a fill does not.
EVENED_FT = 15
NOISE_DEVIATIONS = 3


@dataclass(frozen=True)
class SurfaceDifference:
    """How two surfaces differ over an area, as the first one's elevations less the second's."""

    share_compared: float
    median_ft: float
    area: Geometry
    """Where they differ by more than the tolerance."""
    extreme_ft: float
    volume_cy: float
    """Between them, in `area`, above and below alike."""


def grid_over(area: Geometry, cell_ft: float) -> Grid:
    """Returns a north-up grid over an area, with larger cells if there would be very many."""
    bounds = Bounds.of(area)
    cell_ft = max(cell_ft, math.sqrt(bounds.area_sqft / MAX_CELLS))
    return Grid.covering(bounds.grown(cell_ft), cell_ft, anchor=(bounds.west, bounds.north))


def surface_difference(
    grid: Grid,
    over: Geometry,
    elevations_ft: tuple[Floats, Floats],
    tolerance_ft: Callable[[Floats], Floats | float],
    min_sqft: float,
) -> SurfaceDifference | None:
    """Returns where two grounds differ by more than a tolerance, or None if they share none.

    `tolerance_ft` is given the steeper slope of the two, in rise over run.
    """
    inside, apart_ft = coverage(over, grid), elevations_ft[0] - elevations_ft[1]
    compared = (inside > 0) & ~np.isnan(apart_ft)
    if not compared.any():
        return None
    slopes = [np.hypot(*np.gradient(each, grid.cell_ft)) for each in elevations_ft]
    differs = compared & (np.abs(apart_ft) > tolerance_ft(np.nan_to_num(np.fmax(*slopes))))
    patches = [
        grid.to_plan(patch) for _, patch in raster_library().polygonize(differs.astype(np.int32))
    ]
    area = without_specks(shapely.MultiPolygon(patches), min_sqft)
    area = polygons_of(shapely.make_valid(area).intersection(over))
    weights = coverage(area, grid) * compared
    counted_ft = np.where(weights > 0, apart_ft, 0)
    return SurfaceDifference(
        share_compared=float(inside[compared].sum() / inside.sum()),
        median_ft=float(np.median(apart_ft[compared])),
        area=area,
        extreme_ft=float(counted_ft.flat[np.abs(counted_ft).argmax()]),
        volume_cy=float((np.abs(counted_ft) * weights).sum() * grid.cell_sqft / CUFT_PER_CY),
    )


def shallow_difference(
    grid: Grid,
    over: Geometry,
    elevations_ft: tuple[Floats, Floats],
    tolerance_ft: Callable[[Floats], Floats | float],
    min_sqft: float,
) -> SurfaceDifference | None:
    """Returns what still differs once the offset of the datums and the noise are taken out.

    The offset is that of the whole grid, so the land around `over` should be on it.
    """
    is_shared = ~np.isnan(elevations_ft[0] - elevations_ft[1])
    if not (is_inside := is_shared & (coverage(over, grid) > 0)).any():
        return None
    cells = grid.cells_across(EVENED_FT) | 1
    shares = np.where(is_shared, ndimage.uniform_filter(is_shared.astype(float), cells), np.nan)
    first_ft, second_ft = (
        ndimage.uniform_filter(np.where(is_shared, each, 0).astype(float), cells) / shares
        for each in elevations_ft
    )
    apart_ft = first_ft - second_ft
    # A broad fill changes little from place to place, so this is of the noise alone.
    steps_ft = (apart_ft[:, 2 * cells :] - apart_ft[:, : -2 * cells]).ravel()
    noise_ft = NOISE_DEVIATIONS * robust_deviation(steps_ft) / math.sqrt(2)
    offset_ft = float(np.nanmedian(apart_ft))
    low_ft, own_ft, high_ft = np.percentile(apart_ft[is_inside], (10, 50, 90))
    is_uniform = high_ft - low_ft <= np.maximum(tolerance_ft(np.zeros(())), noise_ft)
    if is_uniform and abs(own_ft - offset_ft) <= MAX_DATUM_OFFSET_FT:
        # A survey on its own datum, set into the lidar around it.
        offset_ft = own_ft
    return surface_difference(
        grid,
        over,
        (first_ft - offset_ft, second_ft),
        lambda slope: np.maximum(tolerance_ft(slope), noise_ft),
        min_sqft,
    )
