"""Shapes silt fence: on the contour where it can be, and with its ends turned uphill."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
import shapely
from scipy import ndimage
from shapely import Geometry
from shapely.ops import substring

from ..measure.contours import outline
from ..measure.drainage.trees import follow
from ..measure.protection.fences import falling_stretches
from ..measure.protection.routes import Routes
from ..measure.protection.terrain import Terrain
from ..model.grid import Floats, Ints
from ..model.plan import Feature
from ..model.shapes import LINE, lineal, parts
from ..text import say
from .proposal import control

HEIGHT_IN = 24
HOOK_FT = 9
BEYOND_FLOW_FT = 8
SHORTEST_FT = 10
# A run that is shorter than this is hardly worth setting.
STUB_FT = 30
SMOOTHING_FT = 6
# Of the fall that the rule allows.
STEP_SHARE = 0.75
# Ground that is flatter than this has no uphill to turn to.
LEVEL = 0.002


def pieces(lines: Geometry, shortest_ft: float = SHORTEST_FT) -> list[Geometry]:
    merged = shapely.line_merge(lineal(lines), directed=True)
    return [line for line in parts(merged, LINE) if line.length >= shortest_ft]


def laid(line: Geometry, pads: Geometry, reason: str) -> Iterator[Feature]:
    """Fence, but for a log across each tracking pad."""
    at_gate = say("It closes the fence across the tracking pad, and is lifted for traffic.")
    for piece in pieces(line - pads):
        yield control("silt_fence", piece, reason, depth_in=HEIGHT_IN)
    for piece in pieces(line & pads, 2):
        yield control("sediment_log", piece, at_gate)


def stepped(line: Geometry, terrain: Terrain, most_fall_ft: float) -> list[Geometry]:
    """Cut into runs, so that none falls too far."""
    xy = terrain.stations(line)
    stretches, heights_ft = falling_stretches(terrain, xy)
    cuts = [0.0, line.length]
    for stretch in stretches:
        fallen_ft = np.abs(heights_ft[stretch] - heights_ft[stretch.start])
        fallen_ft = np.maximum.accumulate(fallen_ft)
        count = int(np.ceil(np.ptp(heights_ft[stretch]) / (STEP_SHARE * most_fall_ft)))
        at = np.searchsorted(fallen_ft, fallen_ft[-1] * np.arange(1, count) / max(count, 1))
        cuts += ((stretch.start + at) * line.length / (len(xy) - 1)).tolist()
    return [substring(line, start, end) for start, end in pairwise(sorted(set(cuts)))]


def hooked(line: Geometry, terrain: Terrain, free: Geometry) -> Geometry:
    """With a turn at each end that is not climbing already, as far as there is room."""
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
    routes: Routes, through: Floats, cells: Ints, within: Geometry
) -> Iterator[Geometry]:
    """The stretches of the contour through a point that the runoff of `cells` crosses."""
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
    ends = follow(routes.receiver, is_below)[cells[~is_below[cells]]]
    hits = shapely.points(grid.centres(np.unique(ends[is_below[ends]])))
    if not hits.size:
        return
    contour = outline(0.5 + above_ft, grid).boundary.simplify(0.3) & within
    for line in parts(shapely.line_merge(lineal(contour)), LINE):
        if (near := hits[shapely.dwithin(hits, line, 2 * grid.cell_ft)]).size:
            at_ft = shapely.line_locate_point(line, near)
            beyond_ft = max(BEYOND_FLOW_FT, (STUB_FT - float(np.ptp(at_ft))) / 2)
            start_ft = max(float(at_ft.min()) - beyond_ft, 0)
            yield from pieces(substring(line, start_ft, float(at_ft.max()) + beyond_ft))
