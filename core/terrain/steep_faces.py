"""Makes steep cells into clean faces, and measures their height along the fall line."""

from collections.abc import Callable
from functools import partial
from itertools import starmap

import numpy as np
import shapely
from scipy import ndimage
from shapely import Geometry

from ..model.geometry import EMPTY
from ..model.grid import Floats, Grid, Ints, Mask
from ..model.settings import Settings
from .cells import large_patches, window_around
from .contours import outline
from .slope import MAX_ROUNDING_FT, SlopeGrid, TiledSlopeGrid, carried_to_creases, membership

RISE_WITHIN_FT = 12
MAX_FALL_LINES = 120
LONGEST_FALL_LINE_FT = 400
TURN_HALVINGS = 10


def rising_patches(
    steep: Mask, slope_grid: TiledSlopeGrid, settings: Settings, min_sqft: float
) -> Mask:
    """Returns the cells without pinholes, patches under `min_sqft`, and those that hardly rise."""
    if not steep.any():
        return steep
    tiles = slope_grid.grid
    max_hole, min_cells = (sqft / tiles.cell_sqft for sqft in (settings.least_face_sqft, min_sqft))
    cells = tiles.each(_without_specks, steep, max_hole=max_hole, min_cells=min_cells)
    is_rising = slope_grid.each(_is_rising, cells, min_rise_ft=settings.least_face_rise_ft)
    return tiles.patches_holding(cells, is_rising)


def _without_specks(steep: Mask, max_hole: float, min_cells: float) -> Mask:
    cleaned = np.zeros_like(steep)
    if steep.any():
        window = window_around(steep, 1)
        holes, _ = ndimage.label(~steep[window])
        is_pinhole = np.bincount(holes.ravel()) < max_hole
        is_pinhole[holes[[0, -1]]] = is_pinhole[holes[:, [0, -1]]] = False
        filled = steep[window] | is_pinhole[holes]
        # A quarter spare, since the polygon's own area has the last word.
        cleaned[window] = large_patches(filled, 0.75 * min_cells) if min_cells else filled
    return cleaned


def _is_rising(slope_grid: SlopeGrid, cells: Mask, min_rise_ft: float) -> Mask:
    """Whether the cells around each one climb so far, on the row or column nearer its fall line."""
    is_rising = np.zeros_like(cells)
    if not cells.any():
        return is_rising
    window = window_around(cells, 2)
    near, cells, rise_ft = slope_grid.within(window), cells[window], []
    steps = (near.grid.row_step, near.grid.column_step)
    down, across = (np.abs(near.east[cells] * x + near.north[cells] * y) for x, y in steps)
    for axis in (0, 1):
        steps_ft = np.diff(near.elevations_ft, axis=axis, append=np.nan)
        is_counted = (cells | np.roll(cells, -1, axis)) & ~np.isnan(steps_ft)
        rise_ft.append(rise_within_ft(np.where(is_counted, steps_ft, 0), axis, near.grid)[cells])
    is_rising[window][cells] = np.where(down > across, *rise_ft) >= min_rise_ft - 1e-3
    return is_rising


def rise_within_ft(steps_ft: Floats, axis: int, grid: Grid) -> Floats:
    """Returns how far the steps around each cell climb together, so that low ones add up."""
    climbed_ft = np.cumsum(steps_ft, axis, dtype=np.float32)
    size = 2 * grid.cells_across(RISE_WITHIN_FT / 2) + 2
    top_ft = ndimage.maximum_filter1d(climbed_ft, size, axis)
    return np.asarray(top_ft - ndimage.minimum_filter1d(climbed_ft, size, axis))


def face_polygons(cells: Mask, slope_grid: TiledSlopeGrid, among: Mask) -> Geometry:
    """Returns the faces, which reach into `among` as far as their rounded toes and crests."""
    return slope_grid.grid.joined(starmap(_polygons_in_tile, slope_grid.by_tile(cells, among)))


def _polygons_in_tile(slope_grid: SlopeGrid, cells: Mask, among: Mask) -> Geometry:
    if not cells.any():
        return EMPTY
    window = window_around(cells, 3 * slope_grid.grid.cells_across(MAX_ROUNDING_FT) + 3)
    slope_grid = slope_grid.within(window)
    shares = membership(cells[window].copy(), slope_grid)
    if among.any() and not slope_grid.is_noisy:
        shares = carried_to_creases(shares, slope_grid, among[window])
    return outline(shares, slope_grid.grid)


def fall_line_count(polygon: Geometry) -> int:
    """Returns how many fall lines to try on a face, which is more on a larger one."""
    return int(np.clip(polygon.area / 60, 6, MAX_FALL_LINES))


def run_to_edge_ft(
    polygon: Geometry, starts: Floats, directions: Floats, step_ft: float, halvings: int
) -> Floats:
    """Returns, as a column, how far each start is from the polygon's edge in its direction.

    Whole steps find the edge, and halving places it.
    """
    west, south, east, north = polygon.bounds
    reach_ft = min(np.hypot(east - west, north - south), LONGEST_FALL_LINE_FT)
    run_ft, going = np.zeros((len(starts), 1)), np.arange(len(starts))
    while going.size and run_ft[going[0], 0] < reach_ft:
        ahead = starts[going] + directions[going] * (run_ft[going] + step_ft)
        going = going[shapely.contains_xy(polygon, ahead)]
        run_ft[going] += step_ft
    for _ in range(halvings):
        step_ft /= 2
        ahead = starts + directions * (run_ft + step_ft)
        run_ft += step_ft * shapely.contains_xy(polygon, ahead)[:, None]
    return run_ft


def run_to_turn_ft(
    starts: Floats,
    uphill: Floats,
    directions: Floats,
    run_ft: Floats,
    step_ft: float,
    slope_at: Callable[[Floats], Floats],
) -> Floats:
    """Returns the runs, cut short where they cross the crest of a berm or the bottom of a ditch."""

    def has_turned(lines: Ints, at_ft: Floats) -> Mask:
        slope = slope_at(starts[lines] + directions[lines] * at_ft)
        return np.asarray((slope * uphill[lines]).sum(axis=1) < 0)

    last_ft, run_ft = np.maximum(run_ft - step_ft, 0), run_ft.copy()
    if (lines := np.flatnonzero(has_turned(np.arange(len(starts)), last_ft))).size:
        run_ft[lines], half_ft = 0, last_ft[lines]
        for _ in range(TURN_HALVINGS):
            half_ft = half_ft / 2
            run_ft[lines] += half_ft * ~has_turned(lines, run_ft[lines] + half_ft)[:, None]
    return run_ft


def face_height_ft(polygon: Geometry, starts: Floats, slope_grid: TiledSlopeGrid) -> float:
    """Returns the greatest rise from toe to crest, along the fall lines through some points."""
    grid = slope_grid.grid
    slope = _slope_at(starts, slope_grid)
    is_sloping = np.hypot(*slope.T) > 0
    starts, slope = starts[is_sloping], slope[is_sloping]
    uphill = slope / np.hypot(*slope.T)[:, None]
    ends_ft = []
    for direction in (uphill, -uphill):
        run_ft = run_to_edge_ft(polygon, starts, direction, grid.cell_ft, halvings=5)
        slope_at = partial(_slope_at, slope_grid=slope_grid)
        run_ft = run_to_turn_ft(starts, uphill, direction, run_ft, grid.cell_ft, slope_at)
        # The face's own plane, carried to its edge: interpolating would round the crease off.
        edge = starts + direction * run_ft
        within = starts + direction * np.maximum(run_ft - grid.cell_ft, 0)
        cells = grid.cells_at(within)
        beyond_ft = ((edge - grid.centres(cells)) * _slope_at(within, slope_grid)).sum(axis=1)
        inner_ft = slope_grid.elevations_ft[cells]
        # At a hip, that may be the plane of the next face.
        outer_ft = slope_grid.elevations_ft[grid.cells_at(edge + direction * grid.cell_ft)]
        reach_ft = np.abs(outer_ft - inner_ft)
        ends_ft.append(inner_ft + np.fmax(np.fmin(beyond_ft, reach_ft), -reach_ft))
    return float(np.nan_to_num(ends_ft[0] - ends_ft[1]).max(initial=0))


def _slope_at(xy: Floats, slope_grid: TiledSlopeGrid) -> Floats:
    cells = slope_grid.grid.cells_at(xy)
    return np.nan_to_num(np.column_stack([slope_grid.east[cells], slope_grid.north[cells]]))
