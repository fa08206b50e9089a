"""What can be wrong with a silt fence: the flow it crosses, its fall, and the slope above it."""

from dataclasses import dataclass

import numpy as np
import shapely
from scipy import ndimage
from shapely import Geometry

from ...model.controls import FENCES
from ...model.factors import Factors
from ...model.grid import Floats, Ints, Mask
from ...model.plan import Condition
from ...units import SQFT_PER_ACRE
from ..controls import Control
from ..drainage.paths import smooth_line
from ..drainage.trees import downstream, sums_along
from .routes import Routes
from .terrain import Terrain

# The sine of the angle to the contour, and the grade along the fence, past which water runs on.
OFF_CONTOUR, LEAST_GRADE = 0.5, 0.02
GRADE_OVER_FT = 5
# An end that climbs within this distance is turned uphill, as it should be.
TURNED_END_FT = 20
# A thread or two that run longer than the rest do not make a slope too long.
LEAST_OVERLOAD_SQFT = 100


@dataclass(frozen=True)
class Crossing:
    fence: Control
    condition: Condition
    place: Geometry
    acres: float


@dataclass(frozen=True)
class Descent:
    line: Geometry
    fall_ft: float


@dataclass(frozen=True, eq=False)
class FenceSlope:
    """The slope that is longest for its grade."""

    fence: Control
    condition: Condition
    length_ft: float
    percent: float
    longest_ft: float
    path: Ints
    line: Geometry
    overloading: Ints
    """The cells that lie too far above the fence."""

    @property
    def load(self) -> float:
        return round(self.length_ft) / self.longest_ft


def crossings(routes: Routes) -> list[Crossing]:
    """The largest concentrated flow through each fence."""
    cells = np.flatnonzero((routes.fence_of >= 0) & routes.concentrated & ~routes.in_trap)
    found, terrain = [], routes.terrain
    for number, fence in enumerate(routes.of(*FENCES)):
        if (own := cells[routes.fence_of[cells] == number]).size:
            cell = own[routes.drained_sqft[own].argmax()]
            place = shapely.Point(terrain.grid.centres(cell))
            acres = float(routes.drained_sqft[cell]) / SQFT_PER_ACRE
            found.append(Crossing(fence, terrain.condition, place, acres))
    return found


def runs_downhill(terrain: Terrain, xy: Floats) -> tuple[Mask, Floats]:
    """For evenly spaced points of a line, with their heights."""
    step_ft = float(np.hypot(*(xy[1] - xy[0]))) or 1
    heights_ft = terrain.heights_ft(xy)
    smooth_ft = ndimage.gaussian_filter1d(heights_ft, GRADE_OVER_FT / step_ft / 2, mode="nearest")
    grade = np.abs(np.nan_to_num(np.gradient(smooth_ft, step_ft)))
    return (grade > LEAST_GRADE) & (
        grade > OFF_CONTOUR * np.hypot(*terrain.uphill(xy).T)
    ), heights_ft


def descent(terrain: Terrain, line: Geometry) -> Descent | None:
    """The stretch that falls most. None if there is no ground under the line."""
    xy = terrain.stations(line)
    is_downhill, heights_ft = runs_downhill(terrain, xy)
    if np.isnan(heights_ft).all():
        return None
    end = min(int(TURNED_END_FT * len(xy) / max(line.length, 1)), len(xy) // 2)
    for order in (slice(None), slice(None, None, -1)):
        lowest = int(np.nan_to_num(heights_ft[order][: end + 1], nan=np.inf).argmin())
        # One that is still falling there is no turned end, but the top of a longer descent.
        is_downhill[order][:lowest] &= lowest == end and is_downhill[order][end:][:3].all()
    worst = Descent(line, 0.0)
    for (stretch,) in ndimage.find_objects(ndimage.label(is_downhill)[0]):
        if (fall_ft := float(np.ptp(heights_ft[stretch]))) > worst.fall_ft:
            worst = Descent(shapely.LineString(xy[stretch]).simplify(0.1), fall_ft)
    return worst


def longest_ft(percent: Floats, factors: Factors) -> Floats:
    """A grade on the line between two rows takes the shorter length."""
    rows = sorted(factors["fence_slopes"].values(), key=lambda row: row["from_percent"])
    starts = [row["from_percent"] for row in rows[1:]]
    lengths_ft = np.array([row["longest_ft"] for row in rows])
    return lengths_ft[np.searchsorted(starts, percent.round(1), side="right")]


def bare_slopes(routes: Routes) -> tuple[Ints, Floats, Floats]:
    """For each cell, the control below it; if a fence, the bare slope's length and grade to it."""
    terrain, receiver = routes.terrain, routes.receiver
    is_fence = routes.fence_of >= 0
    stop = is_fence | routes.on_berm | routes.in_trap | terrain.beyond | terrain.water
    below = routes.first(stop)
    cells = np.flatnonzero(is_fence[below] & ~stop)
    is_bare = (terrain.disturbed & ~routes.lined)[cells]
    fall_ft = np.nan_to_num(terrain.filled_ft[cells] - terrain.filled_ft[receiver[cells]]) * is_bare
    values = np.array([np.ones(cells.size), is_bare, fall_ft], dtype=np.float32)
    steps, bare_steps, fall_ft = sums_along(receiver, cells, values)
    # The chord, since steps from cell to cell zigzag. Half a cell is added at each end.
    (rows, columns), (to_rows, to_columns) = (
        np.divmod(each, terrain.grid.shape[1]) for each in (cells, below[cells])
    )
    chord_ft = np.hypot(rows - to_rows, columns - to_columns) * terrain.grid.cell_ft
    run_ft = chord_ft * bare_steps / np.maximum(steps, 1)
    length_ft, percent = np.zeros((2, receiver.size))
    length_ft[cells] = (run_ft + terrain.grid.cell_ft) * (is_bare & (run_ft > 0))
    percent[cells] = 100 * fall_ft / np.maximum(run_ft, 1)
    return below, length_ft, percent


def fence_slopes(routes: Routes, factors: Factors) -> list[FenceSlope]:
    """For each fence that is the last defence of any bare ground."""
    if not (fences := routes.of(*FENCES)):
        return []
    grid, (below, length_ft, percent) = routes.terrain.grid, bare_slopes(routes)
    is_last = (routes.fence_of >= 0) & ~routes.is_trapped & ~routes.concentrated
    cells = np.flatnonzero((length_ft > 0) & is_last[below])
    most_ft = longest_ft(percent[cells], factors)
    load, fence_of = length_ft[cells].round() / most_ft, routes.fence_of[below[cells]]
    found = []
    for number, fence in enumerate(fences):
        own = np.flatnonzero(fence_of == number)
        if own.size * grid.cell_sqft < LEAST_OVERLOAD_SQFT:
            continue
        over = own[load[own] > 1]
        if over.size * grid.cell_sqft < LEAST_OVERLOAD_SQFT:
            own, over = own[load[own] <= 1], over[:0]
        if own.size:
            worst = own[load[own].argmax()]
            top = int(cells[worst])
            path = downstream(routes.receiver, top, routes.fence_of >= 0)
            measures = float(length_ft[top]), float(percent[top]), float(most_ft[worst])
            line = smooth_line(grid.centres(path), grid.cell_ft)
            found.append(
                FenceSlope(fence, routes.terrain.condition, *measures, path, line, cells[over])
            )
    return found
