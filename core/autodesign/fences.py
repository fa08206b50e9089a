"""Proposes silt fence and logs: on the contour where they can be, with their ends turned uphill."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
import shapely
from scipy import ndimage
from shapely import Geometry
from shapely.ops import substring

from ..analysis.controls.fences import falling_stretches
from ..analysis.controls.routed_terrain import RoutedTerrain
from ..analysis.controls.routes import RunoffRoutes
from ..model.control_types import SEDIMENT_LOG, SILT_FENCE
from ..model.geometry import lines_of, parts, union_of
from ..model.grid import Floats, Ints
from ..model.plan import Feature
from ..model.roles import LINE
from ..terrain.contours import outline
from ..terrain.flow.accumulation import path_ends
from ..text import message
from .placement import (
    OUTSIDE_LIMITS_FT,
    STRAIGHTENED_FT,
    SiteConstraints,
    even_steps,
    proposed_control,
)

HEIGHT_IN, LOG_HEIGHT_IN = 24, 12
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


def merged_pieces(lines: Geometry, shortest_ft: float = MIN_LENGTH_FT) -> list[Geometry]:
    """Returns the lines joined end to end in their own direction, less any that is too short."""
    merged = shapely.line_merge(lines_of(lines), directed=True)
    return [line for line in parts(merged, LINE) if line.length >= shortest_ft]


def proposed_fences(
    line: Geometry, pads: Geometry, reason: str, constraints: SiteConstraints
) -> Iterator[Feature]:
    """Yields silt fence along a line, or logs where it must be moved as the work goes on.

    That is on linear work, on deep grading, and across a pad, a drive or a road.
    Nothing stands under a pile or a building, or across a road that the work leaves open.
    """
    line -= union_of([constraints.piles, constraints.buildings])
    line -= constraints.roads - constraints.work.buffer(2 * OUTSIDE_LIMITS_FT)
    ways = union_of([pads, constraints.drives, constraints.roads])
    at_gate = message("It closes the line across the way of vehicles, and is lifted for them.")
    kind, height_in = SILT_FENCE, HEIGHT_IN
    if constraints.is_linear or (line & constraints.deep).length > MIN_LENGTH_FT:
        kind, height_in = SEDIMENT_LOG, LOG_HEIGHT_IN
    gates = merged_pieces(line & ways, 2)
    for piece in merged_pieces(line - ways, 2 if gates else MIN_LENGTH_FT):
        yield proposed_control(kind, piece, reason, depth_in=height_in)
    for piece in gates:
        yield proposed_control(SEDIMENT_LOG, piece, at_gate, depth_in=LOG_HEIGHT_IN)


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
    """A turn from the fence's own direction round to straight uphill, and a little way on."""
    heading = np.arctan2(ahead[1], ahead[0])
    turn = (np.arctan2(uphill[1], uphill[0]) - heading + np.pi) % (2 * np.pi) - np.pi
    angles = heading + turn * np.minimum(np.arange(1, 9) / 6, 1)
    xy = end + np.cumsum(np.column_stack([np.cos(angles), np.sin(angles)]), axis=0) * HOOK_FT / 6
    xy = xy[np.logical_and.accumulate(shapely.contains_xy(free, xy))]
    # Two straight legs stand for the arc.
    return np.asarray(xy[[2, -1]] if len(xy) > 4 else xy[-1:])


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
    contour = outline(0.5 + above_ft, grid).boundary.simplify(STRAIGHTENED_FT) & within
    for line in parts(shapely.line_merge(lines_of(contour)), LINE):
        if (near := hits[shapely.dwithin(hits, line, 2 * grid.cell_ft)]).size:
            at_ft = shapely.line_locate_point(line, near)
            beyond_ft = max(BEYOND_FLOW_FT, (STUB_FT - float(np.ptp(at_ft))) / 2)
            start_ft = max(float(at_ft.min()) - beyond_ft, 0)
            yield from merged_pieces(substring(line, start_ft, float(at_ft.max()) + beyond_ft))
