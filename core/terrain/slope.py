"""Measures the slope of a raster, and keeps it true right up to the creases of a graded surface."""

import itertools
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from ..model.grid import Floats, Grid, Ints, Mask
from ..model.tiles import TiledElevations, Tiles
from .cells import (
    STEPS,
    grown,
    nearest_fill,
    robust_deviation,
    roughness_ft,
    shifted,
    shrunk,
    window_around,
)

# Below this scatter of slope, as a fraction, smoothing would cost more than it gains.
NOISY_SLOPE = 0.01
# A designed plane, rounded to 0.01 ft, is this close to its fit.
PLANAR_FT = 0.008
LONGEST_TIP_CELLS = 40
MOTTLE_PERCENT = 5
MOTTLE_CELLS, MOTTLE_FT = 9, 7
MIN_MOTTLE_PERCENT = 0.75
MIN_CREASE_SLOPE = 0.05
# Resampling from cells of up to 1 m rounds a crease over this distance on each side.
MAX_ROUNDING_FT, MIN_ROUNDING_CELLS, MAX_RIDGE_CELLS = 4, 0.06, 0.85
# Ground is a plane where its slope changes by under this share of the change at the crease.
MAX_BEND_SHARE = 0.15
TERRACE_STEP_SLOPE = 0.08
TERRACE_STEP_FT = 0.05
TERRACED_SHARE = 0.05
WIDEST_SMOOTHING_CELLS = 12
# On cells under a foot, elevations in tenths ripple a face's slope by more than its mottle.
TENTH_FT, MAX_RIPPLED_CELL_FT, MIN_RIPPLES = 0.1, 0.9, 10


@dataclass(frozen=True)
class SlopeGrid:
    """The slope of each cell of one grid."""

    grid: Grid
    elevations_ft: Floats
    east: Floats
    """Rise over run; NaN where no whole window holds the cell."""
    north: Floats
    percent: Floats
    scatter_percent: float

    @property
    def is_noisy(self) -> bool:
        """Whether noise scatters its slopes so much that they were filtered."""
        return self.scatter_percent > 100 * NOISY_SLOPE

    def within(self, window: tuple[slice, slice]) -> "SlopeGrid":
        """Returns a block of it."""
        own = (self.elevations_ft, self.east, self.north, self.percent)
        elevations_ft, east, north, percent = (np.ascontiguousarray(each[window]) for each in own)
        grid = self.grid.part(window[0].start, window[1].start, percent.shape)
        return SlopeGrid(grid, elevations_ft, east, north, percent, self.scatter_percent)


@dataclass(frozen=True)
class TiledSlopeGrid:
    """The slope of each cell of all of a site's tiles, in flat arrays."""

    grid: Tiles
    elevations_ft: Floats
    east: Floats
    north: Floats
    percent: Floats
    is_terraced: bool
    scatter_percent: float

    def by_tile(self, *arrays: NDArray[Any]) -> Iterator[tuple[Any, ...]]:
        """Yields each tile's `SlopeGrid`, followed by its part of each array."""
        own = (self.elevations_ft, self.east, self.north, self.percent)
        for grid, elevations_ft, east, north, percent, *others in self.grid.by_tile(*own, *arrays):
            tile = SlopeGrid(grid, elevations_ft, east, north, percent, self.scatter_percent)
            yield tile, *others

    def each(
        self, work: Callable[..., NDArray[Any]], *arrays: NDArray[Any], **options: Any
    ) -> NDArray[Any]:
        """Returns the result of an operation that takes what `by_tile` yields."""
        return self.grid.gathered(work(*each, **options) for each in self.by_tile(*arrays))


def measure_slope_grid(elevations: TiledElevations) -> TiledSlopeGrid:
    """Fits a plane in every 3 x 3 window, and gives each cell that of the best fit that holds it.

    The usual centred window straddles every toe and crest, and so reads a face built at exactly
    the limit as flatter along both of its edges.
    """
    tiles, elevations_ft = elevations.grid, elevations.feet
    tread_cells = _tread_cells(elevations) or float(_is_rippled(elevations))
    if tread_cells:
        sigma = min(0.8 * tread_cells + 0.5, WIDEST_SMOOTHING_CELLS)
        elevations_ft = tiles.each(_smoothed, elevations_ft, sigma=sigma)

    slopes = (_in_plan_axes(*_best_planes(own), grid) for grid, own in tiles.by_tile(elevations_ft))
    east, north = map(tiles.gathered, zip(*slopes, strict=True))
    percent = 100 * np.hypot(east, north)
    scatter = roughness_ft(*tiles.split(elevations_ft)) / (6**0.5 * tiles.cell_ft)
    if scatter > NOISY_SLOPE:
        size = 5 if tiles.cell_ft < 2 else 3
        median = tiles.each(ndimage.median_filter, np.nan_to_num(percent), size=size)
        percent = np.where(np.isnan(percent), np.nan, median)
    is_terraced = bool(tread_cells)
    return TiledSlopeGrid(tiles, elevations_ft, east, north, percent, is_terraced, 100 * scatter)


def _smoothed(elevations_ft: Floats, sigma: float) -> Floats:
    missing = np.isnan(elevations_ft)
    smooth_ft = ndimage.gaussian_filter(nearest_fill(elevations_ft, missing), sigma, mode="nearest")
    return np.where(missing, np.nan, smooth_ft)


def evened_percent(slope_grid: SlopeGrid, among: Mask, around_percent: float) -> Floats:
    """Returns the slopes, with those near `around_percent` taken over several feet.

    Rounding and resampling mottle a plane's slope, which would shred a face built at the limit.
    Centred differences add up to the true rise, so their mean is free of that.
    """
    is_near = among & (np.abs(slope_grid.percent - around_percent) <= MOTTLE_PERCENT)
    if not is_near.any():
        return slope_grid.percent
    window = window_around(is_near, 1)
    is_near, percent = is_near[window], slope_grid.percent[window]
    # Noise makes any slope read steeper, and the fitted ones have been filtered for it.
    centred = percent if slope_grid.is_noisy else _centred_percent(slope_grid, window)
    size = max(MOTTLE_CELLS, slope_grid.grid.cells_across(MOTTLE_FT) | 1)

    def mean_of(cells: Mask) -> Floats:
        total, count = (
            ndimage.uniform_filter(np.where(cells, each, 0).astype(np.float32), size)
            for each in (centred - around_percent, 1)
        )
        is_known = is_near & (count > 2.5 / size**2)
        return np.where(is_known, around_percent + total / np.maximum(count, 1e-9), percent)

    # The cells beside a toe or a crest are flatter than their face, and stay out of its mean.
    is_inner = shrunk(is_near) & (np.abs(centred - percent) <= MOTTLE_PERCENT / 2)
    mean = mean_of(is_inner)
    spread = max(MIN_MOTTLE_PERCENT, 3 * robust_deviation((centred - mean)[is_inner]))
    mean = mean_of(is_inner & (np.abs(centred - mean) <= spread))
    # Ground that is steep throughout stays so, whatever lies beside it.
    radius = slope_grid.grid.cells_across(MOTTLE_FT / 4)
    is_steep = grown(shrunk(percent >= around_percent, radius), radius)
    evened = slope_grid.percent.copy()
    evened[window] = np.where(is_steep & (mean < around_percent), percent, mean)
    return evened


def membership(face: Mask, slope_grid: SlopeGrid) -> Floats:
    """Returns 1 on a face and 0 off it, crossing one half at the toe or the crest itself.

    Beside a crease, the centred difference is a blend of the planes on its two sides, and the
    proportion of the blend says where between two cell centres the crease lies.
    """
    band = np.nonzero(grown(face) & ~shrunk(face))
    steps = np.array([(0, 0), *STEPS]).T[..., None]
    block = np.ravel_multi_index(tuple(np.array(band)[:, None] + steps), face.shape, mode="clip")
    # In the order of STEPS: the cells above, to the right, below and to the left.
    above_ft, right_ft, below_ft, left_ft = slope_grid.elevations_ft.take(block[1::2])
    centreds = _in_plan_axes((right_ft - left_ft) / 2, (below_ft - above_ft) / 2, slope_grid.grid)
    blend, contrast, on_face = np.zeros(block.shape[1]), np.zeros(block.shape[1]), face.take(block)
    for slopes, centred in zip((slope_grid.east, slope_grid.north), centreds, strict=True):
        fitted = slopes.take(block)
        inner, outer = (_mean(fitted, side & ~np.isnan(fitted)) for side in (on_face, ~on_face))
        blend += (centred - outer) * (inner - outer)
        contrast += (inner - outer) ** 2
    is_face = face[band]
    is_crease = (contrast > MIN_CREASE_SLOPE**2) & ~np.isnan(blend)
    share = np.divide(blend, contrast, out=is_face.astype(float), where=is_crease)
    shares = face.astype(float)
    shares[band] = np.where(is_face, share.clip(0.501, 1), share.clip(0, 0.499))
    return shares


def _mean(values: Floats, used: Mask) -> Floats:
    """Of each column; NaN where none is used."""
    count = used.sum(axis=0)
    return np.sum(values, axis=0, where=used) / np.where(count, count, np.nan)


def carried_to_creases(shares: Floats, slope_grid: SlopeGrid, among: Mask) -> Floats:
    """Returns a face's `membership`, carried out to the toes and crests that resampling rounded.

    Rounding keeps the total rise, so the planes on the two sides still meet at the true crease.
    A curved bank has no such planes, and stays as it is.
    """
    face, grid = shares > 0.5, slope_grid.grid
    max_lag = max(2, grid.cells_across(MAX_ROUNDING_FT))
    rows, columns = np.nonzero(grown(face, max_lag - 1) & ~shrunk(face) & among)

    @cache
    def cells_at(axis: int, lag: int) -> Ints:
        place = (rows + lag * (1 - axis), columns + lag * axis)
        return np.ravel_multi_index(place, face.shape, mode="clip")

    def at(values: NDArray[Any], axis: int, lag: int) -> NDArray[Any]:
        return values.take(cells_at(axis, lag))

    @cache
    def rise_ft(axis: int, lag: int) -> Floats:
        """From one cell to the next, along the axis."""
        east, north = (grid.row_step, grid.column_step)[axis]
        return at(slope_grid.east, axis, lag) * east + at(slope_grid.north, axis, lag) * north

    # In cells: how far inside the crease each lies, and how far off both planes.
    inside, rounding = np.full((2, rows.size), np.nan)
    own_ft = slope_grid.elevations_ft[rows, columns]
    weight_ft = np.full(rows.size, 2 * MIN_CREASE_SLOPE * grid.cell_ft)
    for lag, axis in itertools.product(range(2, max_lag + 1), (0, 1)):
        ahead_ft, behind_ft = rise_ft(axis, lag), rise_ft(axis, -lag)
        further, contrast_ft = lag + max(1, lag // 3), ahead_ft - behind_ft
        bend_ft = np.abs(rise_ft(axis, further) - ahead_ft)
        bend_ft += np.abs(rise_ft(axis, -further) - behind_ft)
        is_ahead, is_behind = at(face, axis, lag), at(face, axis, -lag)
        divisor_ft = np.where(contrast_ft, contrast_ft, 1)
        over_ahead, over_behind = (
            (own_ft - at(slope_grid.elevations_ft, axis, way) + way * plane_ft) / divisor_ft
            for way, plane_ft in ((lag, ahead_ft), (-lag, behind_ft))
        )
        # The two sides of a berm or a ditch meet, unless there is a flat between them.
        is_ridge = is_ahead & is_behind & (ahead_ft * behind_ft < 0)
        is_ridge &= over_ahead + over_behind < MAX_RIDGE_CELLS / min(grid.cell_ft, 1)
        is_better = ((is_ahead != is_behind) | is_ridge) & (np.abs(contrast_ft) > weight_ft)
        is_better &= bend_ft < MAX_BEND_SHARE * np.abs(contrast_ft)
        past_crease = np.where(is_ahead, 1, -1) * (over_behind - over_ahead)
        inside[is_better] = np.where(is_ridge, 1, past_crease)[is_better]
        rounding[is_better] = np.minimum(over_ahead, over_behind)[is_better]
        weight_ft[is_better] = 0.9 * np.abs(contrast_ft[is_better])

    is_rounded = np.zeros(face.shape, dtype=bool)
    error = np.maximum(MIN_ROUNDING_CELLS, 2 * PLANAR_FT / weight_ft)
    is_rounded[rows, columns] = rounding > error
    is_moved = grown(is_rounded)[rows, columns] & (rounding > -error)
    moved, carried = (rows[is_moved], columns[is_moved]), shares.copy()
    carried[moved] = (0.5 + inside[is_moved] / 2).clip(0.501 * face[moved], 1)
    return carried


def _centred_percent(slope_grid: SlopeGrid, window: tuple[slice, slice]) -> Floats:
    padded = np.pad(slope_grid.elevations_ft[window], 1, constant_values=np.nan)
    across = (shifted(padded, (0, 1)) - shifted(padded, (0, -1))) / 2
    down = (shifted(padded, (1, 0)) - shifted(padded, (-1, 0))) / 2
    return 100 * np.hypot(*_in_plan_axes(across, down, slope_grid.grid))


def _best_planes(elevations_ft: Floats) -> tuple[Floats, Floats]:
    """The rise per column and per row."""
    padded = np.pad(elevations_ft, 1, constant_values=np.nan)
    across, down, total, squares = (np.zeros(elevations_ft.shape, np.float32) for _ in range(4))
    for step in STEPS:
        # Single precision is ample for a difference, though not for the elevations themselves.
        rise = (shifted(padded, step) - elevations_ft).astype(np.float32)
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
    _carry_into_corners(elevations_ft, across, down, is_planar=misfit < 6 * PLANAR_FT**2)
    return across, down


def _carry_into_corners(
    elevations_ft: Floats, across: Floats, down: Floats, is_planar: Mask
) -> None:
    """No window fits in a face's tip, so a cell there takes a neighbour's plane, if it is on it."""
    is_open = np.pad(~(is_planar | np.isnan(elevations_ft))[1:-1, 1:-1], 1)
    cells = np.flatnonzero(is_open & grown(is_planar))
    around = np.array(STEPS) @ (elevations_ft.shape[1], 1)
    for _ in range(LONGEST_TIP_CELLS):
        min_ft = np.full(cells.size, 2 * PLANAR_FT)
        for rows, columns in STEPS:
            beside = cells + rows * elevations_ft.shape[1] + columns
            on_plane_ft = elevations_ft.flat[beside] - rows * down.flat[beside]
            on_plane_ft -= columns * across.flat[beside]
            miss_ft = np.abs(on_plane_ft - elevations_ft.flat[cells])
            fits = is_planar.flat[beside] & (miss_ft < min_ft)
            min_ft[fits] = miss_ft[fits]
            for rise in (across, down):
                rise.flat[cells[fits]] = rise.flat[beside[fits]]
        if not (placed := cells[min_ft < 2 * PLANAR_FT]).size:
            break
        is_planar.flat[placed], is_open.flat[placed] = True, False
        cells = np.unique(placed[:, None] + around)
        cells = cells[is_open.flat[cells]]


def _in_plan_axes(across: Floats, down: Floats, grid: Grid) -> tuple[Floats, Floats]:
    (a, b), (c, d) = np.linalg.inv(grid.steps).tolist()
    return a * across + b * down, c * across + d * down


def is_in_tenths(elevations_ft: Floats) -> bool:
    """Returns whether every elevation is a whole number of tenths of a foot."""
    return not (np.abs(elevations_ft - elevations_ft.round(1)) > 1e-3).any()


def _is_rippled(elevations: TiledElevations) -> bool:
    """Whether rounding makes single steps of a slope a tenth higher or lower than the rest."""
    if elevations.grid.cell_ft > MAX_RIPPLED_CELL_FT or not is_in_tenths(elevations.feet):
        return False
    count = 0
    for block_ft in elevations.grid.split(elevations.feet):
        for rows_ft in (block_ft, block_ft.T):
            tenths = np.rint(np.diff(rows_ft) / TENTH_FT)
            before, own, after = tenths[:, :-2], tenths[:, 1:-1], tenths[:, 2:]
            count += int(((before == after) & (before != 0) & (np.abs(own - before) == 1)).sum())
    return count >= MIN_RIPPLES


def _tread_cells(elevations: TiledElevations) -> float:
    """The width of the treads, if the ground climbs like a stair; otherwise 0.

    Nearest-neighbour resampling and elevations in whole feet both make stairs of a plain slope.
    """
    min_ft = max(TERRACE_STEP_FT, TERRACE_STEP_SLOPE * elevations.grid.cell_ft)
    widest, by_rows = 0.0, elevations.grid.split(elevations.feet)
    for blocks_ft in (by_rows, [block.T for block in by_rows]):
        every = max(1, sum(map(len, blocks_ft)) // 100)
        rises = np.concatenate([np.diff(b[::every], append=np.nan).ravel() for b in blocks_ft])
        at = np.flatnonzero(rises != 0)
        climb = np.sign(rises[at]) * (np.abs(rises[at]) >= min_ft)
        goes_on = (climb[1:] == climb[:-1]) & (climb[1:] != 0)
        in_flight = ndimage.binary_opening(goes_on, np.ones(3)) if goes_on.size else goes_on
        treads = np.diff(at)[in_flight]
        # One wide tread in a flight is a level pad between its cut and its fill.
        flight = ndimage.label(in_flight)[0][in_flight] if treads.size else treads
        is_stair = (treads > 1) & (np.bincount(flight, treads > 1)[flight] > 1)
        if treads.size >= 50 and is_stair.mean() >= TERRACED_SHARE:
            widest = max(widest, float(np.percentile(treads, 75)))
    return widest
