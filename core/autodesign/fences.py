"""Proposes silt fence: on the contour where it can be, and with its ends turned uphill.

On a small job, rows of fence break a long slope and so spare it a trap. Short runs that turn out
not to be needed are taken out again.
"""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
import shapely
from scipy import ndimage
from shapely import Geometry
from shapely.ops import substring

from ..analysis.controls.control_analysis import ControlAnalysis
from ..analysis.controls.fences import (
    FenceSlope,
    bare_slopes,
    falling_stretches,
    max_slope_length_ft,
)
from ..analysis.controls.routed_terrain import RoutedTerrain
from ..analysis.controls.routes import RunoffRoutes
from ..model.control_types import SEDIMENT_LOG, SILT_FENCE
from ..model.geometry import lines_of, parts
from ..model.grid import Floats, Ints
from ..model.plan import Feature
from ..model.roles import LINE
from ..terrain.contours import outline
from ..terrain.flow.accumulation import path_ends
from ..text import message
from ..units import SQFT_PER_ACRE
from .placement import SiteConstraints, even_steps, proposed_control

HEIGHT_IN = 24
HOOK_FT = 9
BEYOND_FLOW_FT = 8
MIN_LENGTH_FT = 10
# A run that is shorter than this is hardly worth setting.
STUB_FT = 30
SMOOTHING_FT = 6
# Of the fall that the rule allows.
STEP_SHARE = 0.75
# Ground that is flatter than this has no uphill to turn to.
LEVEL = 0.002
# Rows of fence break the slopes only of a job this small, and only so many of them.
MAX_ACRES = 1
MAX_ROWS = 3
# Of the slope that a fence may serve.
MAX_SLOPE_SHARE = 0.9
ROW_SEARCH_STEP_FT = 6
# Each trial routes the runoff again.
MAX_TRIALS = 8


def merged_pieces(lines: Geometry, shortest_ft: float = MIN_LENGTH_FT) -> list[Geometry]:
    """Returns the lines joined end to end in their own direction, less any that is too short."""
    merged = shapely.line_merge(lines_of(lines), directed=True)
    return [line for line in parts(merged, LINE) if line.length >= shortest_ft]


def proposed_fences(line: Geometry, pads: Geometry, reason: str) -> Iterator[Feature]:
    """Yields silt fence along a line, but for a sediment log across each tracking pad."""
    at_gate = message("It closes the fence across the tracking pad, and is lifted for traffic.")
    for piece in merged_pieces(line - pads):
        yield proposed_control(SILT_FENCE, piece, reason, depth_in=HEIGHT_IN)
    for piece in merged_pieces(line & pads, 2):
        yield proposed_control(SEDIMENT_LOG, piece, at_gate)


def stepped(line: Geometry, terrain: RoutedTerrain, max_fall_ft: float) -> list[Geometry]:
    """Returns a line cut into runs, so that none falls too far."""
    xy = terrain.stations(line)
    stretches, elevations_ft = falling_stretches(terrain, xy)
    cuts = [0.0, line.length]
    for stretch in stretches:
        fallen_ft = np.abs(elevations_ft[stretch] - elevations_ft[stretch.start])
        fallen_ft = np.maximum.accumulate(fallen_ft)
        fall_ft = float(np.ptp(elevations_ft[stretch]))
        at = even_steps(fallen_ft, fall_ft / (STEP_SHARE * max_fall_ft))
        cuts += ((stretch.start + at) * line.length / (len(xy) - 1)).tolist()
    return [substring(line, start, end) for start, end in pairwise(sorted(set(cuts)))]


def hooked(line: Geometry, terrain: RoutedTerrain, free: Geometry) -> Geometry:
    """Returns a line with a turn uphill at each end that needs one, as far as there is room."""
    xy = shapely.get_coordinates(line)
    for _ in range(0 if line.is_closed else 2):
        end, inner = xy[-1], shapely.get_coordinates(shapely.LineString(xy).interpolate(-4))[0]
        ahead = (end - inner) / (np.hypot(*(end - inner)) or 1)
        uphill = terrain.uphill(end[None], 4 * SMOOTHING_FT)[0]
        if (grade := np.hypot(*uphill)) > LEVEL and ahead @ uphill < 0.4 * grade:
            xy = np.vstack([xy, _hook(end, ahead, uphill / grade, free)])
        xy = xy[::-1]
    return shapely.LineString(xy)


def _hook(end: Floats, ahead: Floats, uphill: Floats, free: Geometry) -> Floats:
    """An arc from the fence's own direction round to straight uphill, and a little way on."""
    heading = np.arctan2(ahead[1], ahead[0])
    turn = (np.arctan2(uphill[1], uphill[0]) - heading + np.pi) % (2 * np.pi) - np.pi
    angles = heading + turn * np.minimum(np.arange(1, 9) / 6, 1)
    xy = end + np.cumsum(np.column_stack([np.cos(angles), np.sin(angles)]), axis=0) * HOOK_FT / 6
    return np.asarray(xy[np.logical_and.accumulate(shapely.contains_xy(free, xy))])


def on_the_contour(
    routes: RunoffRoutes, through: Floats, cells: Ints, within: Geometry
) -> Iterator[Geometry]:
    """Yields the stretches of the contour through a point that the runoff of `cells` crosses."""
    terrain, grid = routes.terrain, routes.terrain.grid
    ground_ft = terrain.ground_ft.reshape(grid.shape)
    known = ~np.isnan(ground_ft)
    sums = (
        ndimage.gaussian_filter(each, SMOOTHING_FT / grid.cell_ft, mode="nearest", truncate=3)
        for each in (np.nan_to_num(ground_ft), known.astype(float))
    )
    smooth_ft = next(sums) / np.maximum(next(sums), 1e-9)
    above_ft = smooth_ft - smooth_ft.flat[grid.cells_at(through)]
    is_below = (above_ft <= 0).ravel()
    ends = path_ends(routes.receiver, is_below)[cells[~is_below[cells]]]
    hits = terrain.points(np.unique(ends[is_below[ends]]))
    if not hits.size:
        return
    contour = outline(0.5 + above_ft, grid).boundary.simplify(0.3) & within
    for line in parts(shapely.line_merge(lines_of(contour)), LINE):
        if (near := hits[shapely.dwithin(hits, line, 2 * grid.cell_ft)]).size:
            at_ft = shapely.line_locate_point(line, near)
            beyond_ft = max(BEYOND_FLOW_FT, (STUB_FT - float(np.ptp(at_ft))) / 2)
            start_ft = max(float(at_ft.min()) - beyond_ft, 0)
            yield from merged_pieces(substring(line, start_ft, float(at_ft.max()) + beyond_ft))


def slope_break_rows(
    trial: ControlAnalysis, constraints: SiteConstraints, pads: Geometry
) -> list[Feature]:
    """Returns rows of fence across the slopes that are too long for the fence below them.

    There are none, unless a few of them cure every slope and none is in the way.
    """
    rows: list[Feature] = []
    if constraints.enclosure.area > MAX_ACRES * SQFT_PER_ACRE or trial.fence_crossings:
        return []
    reason, count = message("It breaks a slope that is too long for one fence."), 0
    while slopes := [each for each in trial.fence_slopes if each.overloading.size]:
        lines = _row(max(slopes, key=lambda each: each.length_ratio), trial, constraints)
        if not lines or (count := count + len(lines)) > MAX_ROWS:
            return []
        added = [piece for line in lines for piece in proposed_fences(line, pads, reason)]
        rows, trial = rows + added, trial.with_controls(added)
    return [] if trial.fence_crossings else rows


def _row(slope: FenceSlope, trial: ControlAnalysis, constraints: SiteConstraints) -> list[Geometry]:
    """As far above the fence as that may serve, or the first clear place below there."""
    routes = slope.routes
    terrain, within = routes.terrain, constraints.enclosure.buffer(10) & constraints.free
    length_ft, percent = (each[slope.path] for each in bare_slopes(routes)[1:])
    is_within = length_ft <= MAX_SLOPE_SHARE * max_slope_length_ft(percent, trial.rules.factors)
    # No higher than the middle, where one row will do.
    highest = max(int(np.flatnonzero(~is_within)[-1]) + 1, slope.path.size // 2)
    step, cells = terrain.grid.cells_across(ROW_SEARCH_STEP_FT), np.flatnonzero(terrain.disturbed)
    for at in slope.path[highest : -2 * step : step]:
        lines = list(on_the_contour(routes, terrain.grid.centres(at), cells, within))
        if not shapely.intersects(lines, constraints.built | constraints.deep).any():
            return [hooked(line, terrain, constraints.free) for line in lines]
    return []


def without_stubs(
    drafted: list[Feature], base: ControlAnalysis, trial: ControlAnalysis
) -> list[Feature]:
    """Returns the proposed controls, less each short fence without which nothing is worse.

    `trial` is `base` with all of them.
    """
    fences = (each for each in drafted if each.control_type is SILT_FENCE)
    stubs = (each for each in fences if each.geometry.length < STUB_FT + 2 * HOOK_FT)
    for stub in sorted(stubs, key=lambda each: each.geometry.length)[:MAX_TRIALS]:
        rest = [each for each in drafted if each is not stub]
        without = base.with_controls(rest)
        is_as_tight = _uncontrolled_sqft(without) <= _uncontrolled_sqft(trial)
        if is_as_tight and _overloads(without) <= _overloads(trial):
            drafted, trial = rest, without
    return drafted


def _uncontrolled_sqft(controls: ControlAnalysis) -> float:
    return sum(leak.sqft.base for leak in controls.uncontrolled_runoff)


def _overloads(controls: ControlAnalysis) -> int:
    overloads = sum(bool(slope.overloading.size) for slope in controls.fence_slopes)
    return overloads + sum(load.is_direct for load in controls.inlet_loads)
