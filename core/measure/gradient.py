"""The slope of a raster, kept true right up to the creases of a graded surface."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from ..model.grid import Floats, Grid, Heights, Mask
from .neighbours import (
    STEPS,
    grown,
    mean_around,
    nearest_fill,
    robust_deviation,
    roughness_ft,
    shifted,
    shrunk,
)

# Below this scatter of slope, as a fraction, smoothing would cost more than it gains.
NOISY_SLOPE = 0.01
# A designed plane, rounded to 0.01 ft, is this close to its fit.
PLANAR_FT = 0.008
LONGEST_TIP_CELLS = 40
MOTTLE_PERCENT = 5
MOTTLE_CELLS = 9
LEAST_MOTTLE_PERCENT = 0.25
TERRACE_STEP_SLOPE = 0.08
TERRACE_STEP_FT = 0.05
TERRACED_SHARE = 0.05
WIDEST_SMOOTHING_CELLS = 12


@dataclass(frozen=True)
class Gradient:
    grid: Grid
    heights_ft: Floats
    east: Floats
    """Rise over run; NaN where no whole window holds the cell."""
    north: Floats
    percent: Floats
    is_planar: Mask
    is_terraced: bool
    scatter_percent: float


def measure_gradient(heights: Heights) -> Gradient:
    """Fits a plane in every 3 x 3 window, and gives each cell that of the best fit that holds it.

    The usual centred window straddles every toe and crest, and so reads a face built at exactly
    the limit as flatter along both of its edges.
    """
    grid, heights_ft = heights.grid, heights.feet
    tread_cells = _tread_cells(heights)
    if tread_cells:
        missing = np.isnan(heights_ft)
        sigma = min(0.8 * tread_cells + 0.5, WIDEST_SMOOTHING_CELLS)
        smooth_ft = ndimage.gaussian_filter(
            nearest_fill(heights_ft, missing), sigma, mode="nearest"
        )
        heights_ft = np.where(missing, np.nan, smooth_ft)

    across, down, is_planar = _best_planes(heights_ft)
    east, north = _in_plan_axes(across, down, grid)
    percent = 100 * np.hypot(east, north)
    scatter = roughness_ft(heights_ft) / (6**0.5 * grid.cell_ft)
    if scatter > NOISY_SLOPE:
        median = ndimage.median_filter(np.nan_to_num(percent), size=5 if grid.cell_ft < 2 else 3)
        percent = np.where(np.isnan(percent), np.nan, median)
    return Gradient(
        grid, heights_ft, east, north, percent, is_planar, bool(tread_cells), 100 * scatter
    )


def evened_percent(gradient: Gradient, among: Mask, around_percent: float) -> Floats:
    """Resampling mottles a plane's slope, which would shred a face built at the limit.

    If the slopes near `around_percent` are mottled, each becomes the mean of those around it.
    """
    is_near = among & (np.abs(gradient.percent - around_percent) <= MOTTLE_PERCENT)
    if not is_near.any():
        return gradient.percent
    total, count = (
        ndimage.uniform_filter(np.where(is_near, values, 0.0), MOTTLE_CELLS)[is_near]
        for values in (gradient.percent, 1.0)
    )
    if robust_deviation(gradient.percent[is_near] - total / count) < LEAST_MOTTLE_PERCENT:
        return gradient.percent
    evened = gradient.percent.copy()
    evened[is_near] = total / count
    return evened


def centred_gradient(gradient: Gradient) -> tuple[Floats, Floats]:
    padded = np.pad(gradient.heights_ft, 1, constant_values=np.nan)
    across = (shifted(padded, (0, 1)) - shifted(padded, (0, -1))) / 2
    down = (shifted(padded, (1, 0)) - shifted(padded, (-1, 0))) / 2
    return _in_plan_axes(across, down, gradient.grid)


def membership(face: Mask, gradient: Gradient) -> Floats:
    """1 on a face and 0 off it, crossing one half at the toe or crest itself, between cell centres.

    Beside a crease, the centred difference is a blend of the planes on its two sides, and the
    proportion of the blend says where the crease lies.
    """
    band = grown(face) & ~shrunk(face)
    off_face = ~face & ~np.isnan(gradient.east)
    blend, contrast = np.zeros(band.sum()), np.zeros(band.sum())
    for fitted, centred in zip(
        (gradient.east, gradient.north), centred_gradient(gradient), strict=True
    ):
        outer = mean_around(fitted, off_face, band)
        step = mean_around(fitted, face & ~np.isnan(fitted), band) - outer
        blend += (centred[band] - outer) * step
        contrast += step**2
    is_face = face[band]
    is_crease = (contrast > 0.05**2) & ~np.isnan(blend)
    share = np.divide(blend, contrast, out=is_face.astype(float), where=is_crease)
    shares = face.astype(float)
    shares[band] = np.where(is_face, share.clip(0.501, 1), share.clip(0, 0.499))
    return shares


def _best_planes(heights_ft: Floats) -> tuple[Floats, Floats, Mask]:
    """The rise per column and per row, and where the fit is as good as a designed plane's."""
    padded = np.pad(heights_ft, 1, constant_values=np.nan)
    across, down, total, squares = (np.zeros(heights_ft.shape, np.float32) for _ in range(4))
    for step in STEPS:
        # Single precision is ample for a difference, though not for the heights themselves.
        rise = (shifted(padded, step) - heights_ft).astype(np.float32)
        total += rise
        squares += rise * rise
        if step[0]:
            down += step[0] / 6 * rise
        if step[1]:
            across += step[1] / 6 * rise
    misfit = np.nan_to_num(squares - total**2 / 9 - 6 * (across**2 + down**2), nan=np.inf)

    misfits = np.pad(misfit, 1, constant_values=np.inf)
    acrosses, downs = (np.pad(rise, 1, constant_values=np.nan) for rise in (across, down))
    across[np.isinf(misfit)] = down[np.isinf(misfit)] = np.nan
    for step in STEPS:
        is_better = shifted(misfits, step) < misfit
        for best, candidates in ((misfit, misfits), (across, acrosses), (down, downs)):
            np.copyto(best, shifted(candidates, step), where=is_better)
    is_planar = misfit < 6 * PLANAR_FT**2
    _carry_into_corners(heights_ft, across, down, is_planar)
    return across, down, is_planar


def _carry_into_corners(heights_ft: Floats, across: Floats, down: Floats, is_planar: Mask) -> None:
    """No window fits in a face's tip, so a cell there takes a neighbour's plane, if it is on it."""
    for _ in range(LONGEST_TIP_CELLS):
        is_open = np.pad((grown(is_planar) & ~is_planar)[1:-1, 1:-1], 1)
        cells = np.flatnonzero(is_open)
        least_ft = np.full(cells.size, 2 * PLANAR_FT)
        for rows, columns in STEPS:
            beside = cells + rows * heights_ft.shape[1] + columns
            on_plane_ft = (
                heights_ft.flat[beside] - rows * down.flat[beside] - columns * across.flat[beside]
            )
            miss_ft = np.abs(on_plane_ft - heights_ft.flat[cells])
            fits = is_planar.flat[beside] & (miss_ft < least_ft)
            least_ft[fits] = miss_ft[fits]
            for rise in (across, down):
                rise.flat[cells[fits]] = rise.flat[beside[fits]]
        if not (placed := cells[least_ft < 2 * PLANAR_FT]).size:
            break
        is_planar.flat[placed] = True


def _in_plan_axes(across: Floats, down: Floats, grid: Grid) -> tuple[Floats, Floats]:
    (a, b), (c, d) = np.linalg.inv(grid.steps)
    return a * across + b * down, c * across + d * down


def _tread_cells(heights: Heights) -> float:
    """The width of the treads, if the ground climbs like a stair; otherwise 0.

    Nearest-neighbour resampling and heights in whole feet both make stairs of a plain slope.
    """
    least_ft = max(TERRACE_STEP_FT, TERRACE_STEP_SLOPE * heights.grid.cell_ft)
    widest = 0.0
    for heights_ft in (heights.feet, heights.feet.T):
        some = heights_ft[:: max(1, len(heights_ft) // 100)]
        rises = np.diff(some, append=np.nan).ravel()
        at = np.flatnonzero(rises != 0)
        climb = np.sign(rises[at]) * (np.abs(rises[at]) >= least_ft)
        goes_on = (climb[1:] == climb[:-1]) & (climb[1:] != 0)
        in_flight = ndimage.binary_opening(goes_on, np.ones(3)) if goes_on.size else goes_on
        treads = np.diff(at)[in_flight]
        # One wide tread in a flight is a level pad between its cut and its fill.
        flight = ndimage.label(in_flight)[0][in_flight] if treads.size else treads
        is_stair = (treads > 1) & (np.bincount(flight, treads > 1)[flight] > 1)
        if treads.size >= 50 and is_stair.mean() >= TERRACED_SHARE:
            widest = max(widest, float(np.percentile(treads, 75)))
    return widest
