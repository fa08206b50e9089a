"""Makes steep cells into faces, measures their height, and finds banks too narrow to be faces.

A raster keeps a bank's rise, but spreads it over at least one cell. So the slope that it shows is
only the least that the bank can have. The bank's width in cells says how much steeper it may be.
"""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import starmap

import numpy as np
import shapely
from scipy import ndimage
from shapely import Geometry

from ..model.geometry import EMPTY
from ..model.grid import Floats, Grid, Ints, Mask
from ..model.settings import Settings
from .cells import grown, large_patches, patches, window_around
from .contours import outline
from .slope import (
    MAX_ROUNDING_FT,
    MOTTLE_PERCENT,
    SlopeGrid,
    TiledSlopeGrid,
    carried_to_creases,
    membership,
)

RISE_WITHIN_FT = 12
MAX_FALL_LINES = 120
LONGEST_FALL_LINE_FT = 400
TURN_HALVINGS = 10

# A bank is followed this many cells to each side of its steepest one.
REACH_CELLS = 4
# The planes that are fitted to a wider bank have its true slope.
MAX_NARROW_CELLS = 4.5
# For each width that a bank shows, in cells, the least that it can have after one resampling.
SHOWN_CELLS, TRUE_CELLS = (2.2, 2.45, 2.67, 2.9, 3.15, 4, 9), (0.01, 1.5, 2, 2.5, 2.9, 3.9, 9)
MIN_PLANE_CELLS, PLANE_SHARE = 2.9, 0.03
# A bank that shows this width has its true slope, and so has a narrower end that runs on from it.
MEASURED_CELLS, MIN_TAPER_CELLS, TAPER_SHARES = 3, 1.5, (0.8, 1.04)
# A taper runs out to nothing within this many cells, as at the foot of a hip.
TIP_CELLS = 2
# The cells cut this much off each side of a crest, or of the bottom of a ditch.
CREST_CELLS = 0.6
# Past a crest, the ground falls by this share of the bank's slope more than it does further on.
TURN_SHARE = 0.3
# A berm this narrow may have its crest between two cells, and sides as steep as this.
MAX_BERM_CELLS, HIDDEN_SLOPE = 3.35, 0.5
# A face narrower than this is found, but its area may be out by this share.
ROUGH_CELLS, ROUGH_SHARE = 2.4, 0.3
# A bank rises by this much, and by this many times the scatter of a fitted plane over one cell.
MIN_STEP_FT, NOISE_STEPS = 0.1, 30
# A berm that is high enough to count is at least this wide.
NARROWEST_BERM_FT = 3.5
# Bare earth does not stand steeper than this.
WALL_SLOPE = 1.5
MIN_LENGTH_FT, MIN_LENGTH_CELLS = 10, 5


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
    return top_ft - ndimage.minimum_filter1d(climbed_ft, size, axis)


def face_polygons(cells: Mask, slope_grid: TiledSlopeGrid, among: Mask) -> Geometry:
    """Returns the faces, which reach into `among` as far as their rounded toes and crests."""

    def in_tile(tile: SlopeGrid, cells: Mask, among: Mask) -> Geometry:
        if not cells.any():
            return EMPTY
        window = window_around(cells, 3 * tile.grid.cells_across(MAX_ROUNDING_FT) + 3)
        near = tile.within(window)
        shares = membership(cells[window].copy(), near)
        if among.any() and not near.is_noisy:
            shares = carried_to_creases(shares, near, among[window])
        return outline(shares, near.grid)

    return slope_grid.grid.joined(starmap(in_tile, slope_grid.by_tile(cells, among)))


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
        return (slope * uphill[lines]).sum(axis=1) < 0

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

    def slope_at(xy: Floats) -> Floats:
        cells = grid.cells_at(xy)
        return np.nan_to_num(np.column_stack([slope_grid.east[cells], slope_grid.north[cells]]))

    slope = slope_at(starts)
    is_sloping = np.hypot(*slope.T) > 0
    starts, slope = starts[is_sloping], slope[is_sloping]
    uphill = slope / np.hypot(*slope.T)[:, None]
    ends_ft = []
    for direction in (uphill, -uphill):
        run_ft = run_to_edge_ft(polygon, starts, direction, grid.cell_ft, halvings=5)

        run_ft = run_to_turn_ft(starts, uphill, direction, run_ft, grid.cell_ft, slope_at)
        # The face's own plane, carried to its edge: interpolating would round the crease off.
        edge = starts + direction * run_ft
        within = starts + direction * np.maximum(run_ft - grid.cell_ft, 0)
        cells = grid.cells_at(within)
        beyond_ft = ((edge - grid.centres(cells)) * slope_at(within)).sum(axis=1)
        inner_ft = slope_grid.elevations_ft[cells]
        # At a hip, that may be the plane of the next face.
        outer_ft = slope_grid.elevations_ft[grid.cells_at(edge + direction * grid.cell_ft)]
        reach_ft = np.abs(outer_ft - inner_ft)
        ends_ft.append(inner_ft + np.fmax(np.fmin(beyond_ft, reach_ft), -reach_ft))
    return float(np.nan_to_num(ends_ft[0] - ends_ft[1]).max(initial=0))


@dataclass(frozen=True)
class NarrowBanks:
    """What is too narrow to be measured as a face. The outlines are about three cells wide."""

    walls: Geometry = EMPTY
    banks: Geometry = EMPTY
    """They may be steep, but the cells are too coarse to say."""
    error_sqft: float = 0.0
    """Of the faces that were found although they are barely wide enough."""


@dataclass(frozen=True)
class _Peaks:
    """The steepest step of each bank on each row or column, between four cell centres."""

    rows: Ints
    columns: Ints
    axis: Ints
    slope: Floats
    """As the cells show it, in rise over run."""
    max_slope: Floats
    width_cells: Floats
    step_ft: Floats
    """The rise beyond that of the ground on either side, signed along the axis."""
    max_rise_ft: Floats


def narrow_banks(
    slope_grid: TiledSlopeGrid, among: Mask, faces: Mask, min_percent: float, settings: Settings
) -> NarrowBanks:
    """Returns those among the given cells that may be steep, and high enough to count."""
    tiles = slope_grid.grid
    by_tile = slope_grid.by_tile(among, faces, tiles.own)
    found = [_banks_in_tile(tile, masks, min_percent, settings) for tile, *masks in by_tile]
    return NarrowBanks(
        tiles.joined(each.walls for each in found),
        tiles.joined(each.banks for each in found),
        sum(each.error_sqft for each in found),
    )


def _banks_in_tile(
    slope_grid: SlopeGrid, masks: list[Mask], min_percent: float, settings: Settings
) -> NarrowBanks:
    among, faces, own = masks
    if not among.any():
        return NarrowBanks()
    window, cell_ft = window_around(among, REACH_CELLS + 2), slope_grid.grid.cell_ft
    elevations_ft, min_slope = slope_grid.elevations_ft[window], min_percent / 100
    min_step_ft = max(MIN_STEP_FT, NOISE_STEPS * slope_grid.scatter_percent / 100 * cell_ft)
    peaks = _peaks(elevations_ft, among[window], cell_ft, min_slope, min_step_ft)
    at = (peaks.rows, peaks.columns)

    def marked(chosen: Mask) -> Mask:
        cells = np.zeros(elevations_ft.shape, dtype=bool)
        cells[peaks.rows[chosen], peaks.columns[chosen]] = True
        return grown(cells)

    is_on_face = grown(faces[window], 2)[at]
    is_rough = is_on_face & own[window][at] & (peaks.width_cells < ROUGH_CELLS)
    is_rough &= peaks.max_rise_ft >= settings.least_face_rise_ft
    error_sqft = ROUGH_SHARE * float(peaks.width_cells[is_rough].sum()) * cell_ft**2
    is_open = (peaks.max_slope >= min_slope) & (peaks.width_cells < MAX_NARROW_CELLS) & ~is_on_face
    if not is_open.any():
        return NarrowBanks(error_sqft=error_sqft)
    is_taper, is_no_steeper = _tapers(peaks, patches(marked(peaks.slope > 0))[0][at], min_slope)
    is_taper |= is_no_steeper & grown(marked(is_taper), TIP_CELLS - 1)[at]
    is_open &= (peaks.slope >= min_slope) | ~is_taper
    rise_ft = peaks.max_rise_ft.copy()
    for axis in (0, 1):
        steps_ft, chosen = np.zeros(elevations_ft.shape, np.float32), is_open & (peaks.axis == axis)
        steps_ft[peaks.rows[chosen], peaks.columns[chosen]] = peaks.step_ft[chosen]
        stacked_ft = rise_within_ft(steps_ft, axis, slope_grid.grid)[at]
        rise_ft[chosen] = np.maximum(rise_ft, stacked_ft)[chosen]
    is_open &= rise_ft >= settings.least_face_rise_ft - 1e-3

    # A few cells at the hip of a gentle pad look like a narrow bank.
    banks = patches(marked(is_open))[0][at]
    is_long = np.bincount(banks, is_open) >= max(MIN_LENGTH_CELLS, MIN_LENGTH_FT / cell_ft)
    is_open &= is_long[banks] | (peaks.slope >= min_slope + MOTTLE_PERCENT / 100)
    is_wall = is_open & (peaks.slope >= WALL_SLOPE)
    is_wall = (np.bincount(banks, is_wall) > np.bincount(banks, is_open) / 2)[banks]
    top, left = (each.start + 0.5 for each in window)
    corners = slope_grid.grid.part(top, left, elevations_ft.shape)
    walls, others = (outline(marked(is_open & each), corners) for each in (is_wall, ~is_wall))
    return NarrowBanks(walls, others, error_sqft)


def _peaks(
    elevations_ft: Floats, among: Mask, cell_ft: float, min_slope: float, min_step_ft: float
) -> _Peaks:
    down_ft, across_ft = (np.diff(elevations_ft, axis=axis).astype(np.float32) for axis in (0, 1))
    rises_ft = np.stack([down_ft[:, 1:] + down_ft[:, :-1], across_ft[1:] + across_ft[:-1]]) / 2
    rises_ft = np.pad(np.nan_to_num(rises_ft), [(0, 0), *[(REACH_CELLS, REACH_CELLS + 1)] * 2])
    inner = (slice(REACH_CELLS, -REACH_CELLS),) * 2
    is_across = np.abs(rises_ft[1]) > np.abs(rises_ft[0])
    is_bend = np.abs(np.diff(rises_ft[0], axis=0, append=0)) > min_step_ft / 8
    is_bend |= np.abs(np.diff(rises_ft[1], axis=1, append=0)) > min_step_ft / 8
    rows, columns = np.nonzero(grown(is_bend, 2)[inner] & among)
    axis = is_across[inner][rows, columns].astype(np.intp)

    offsets = np.arange(-REACH_CELLS, REACH_CELLS + 1)[:, None]
    row, column = rows + REACH_CELLS, columns + REACH_CELLS
    profile_ft = rises_ft[axis, row + offsets * (1 - axis), column + offsets * axis].astype(float)
    sign = np.sign(profile_ft[REACH_CELLS])
    profile_ft *= sign
    peak_ft = profile_ft[REACH_CELLS]
    sides_ft = np.stack([profile_ft[REACH_CELLS - 1 :: -1], profile_ft[REACH_CELLS + 1 :]])
    falling_ft = np.minimum.accumulate(sides_ft.clip(0, peak_ft), axis=1)
    ground_ft = falling_ft[:, -1].max(axis=0)
    above_ft = peak_ft - ground_ft
    step_ft = above_ft + (falling_ft - ground_ft).clip(0).sum(axis=(0, 1))
    kept = (sides_ft[0, 0] < peak_ft) & (sides_ft[1, 0] <= peak_ft)
    kept &= (above_ft >= min_step_ft / 2) & (step_ft >= np.maximum(min_step_ft, ground_ft))
    axis, rows, columns, sign, peak_ft, ground_ft, above_ft, step_ft, sides_ft = (
        each[..., kept]
        for each in (axis, rows, columns, sign, peak_ft, ground_ft, above_ft, step_ft, sides_ft)
    )

    slope = np.hypot(*rises_ft[:, rows + REACH_CELLS, columns + REACH_CELLS]) / cell_ft
    # A row crosses a slanting bank at an angle, and so finds it wider and flatter than it is.
    squareness = peak_ft / (slope * cell_ft)
    width_cells = step_ft / above_ft * squareness
    ground_slope = ground_ft / cell_ft / squareness
    min_width_ft = np.interp(width_cells, SHOWN_CELLS, TRUE_CELLS) * cell_ft
    # Two equal steps lie on the bank's own plane.
    is_plane = peak_ft - sides_ft[:, 0].max(axis=0) < PLANE_SHARE * peak_ft
    min_width_ft[is_plane & (width_cells >= MIN_PLANE_CELLS)] = np.inf
    max_slope = np.maximum(slope, ground_slope + step_ft / min_width_ft)

    at_limit_ft = step_ft / np.maximum(min_slope - ground_slope, 1e-6)
    steep_width_ft = np.minimum(width_cells * cell_ft, at_limit_ft)
    beyond_ft = sides_ft[:, -1:].clip(-TURN_SHARE * above_ft, 0)
    turns_back = (sides_ft[:, :2] < beyond_ft - TURN_SHARE * above_ft).any(axis=0)
    is_berm = (turns_back & (width_cells + np.array([[1], [2]]) <= MAX_BERM_CELLS)).any(axis=0)
    crest_slope = turns_back.any(axis=0) * CREST_CELLS * slope
    hidden_ft = np.maximum(is_berm * HIDDEN_SLOPE / 2, crest_slope) * cell_ft
    max_rise_ft = step_ft + ground_slope * steep_width_ft + hidden_ft
    return _Peaks(rows, columns, axis, slope, max_slope, width_cells, sign * step_ft, max_rise_ft)


def _tapers(peaks: _Peaks, banks: Ints, min_slope: float) -> tuple[Mask, Mask]:
    """The peaks that run on from a wide, surely gentle part at its slope, and at no more."""
    is_measured = peaks.width_cells >= MEASURED_CELLS
    measured_slope = np.zeros(banks.max() + 1)
    np.maximum.at(measured_slope, banks[is_measured], peaks.slope[is_measured])
    measured_slope[banks[is_measured & (peaks.max_slope >= min_slope)]] = 0
    low, high = (share * measured_slope[banks] for share in TAPER_SHARES)
    is_narrow = (peaks.width_cells >= MIN_TAPER_CELLS) & ~is_measured
    return is_narrow & (peaks.slope >= low) & (peaks.slope <= high), peaks.slope <= high
