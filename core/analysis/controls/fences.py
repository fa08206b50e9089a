"""What can be wrong with a silt fence: the flow it crosses, its fall, and the slope above it.

A "fence" here is any barrier, such as a sediment log. The limits are those of DNR standard 1056.
"""

from dataclasses import dataclass, replace
from functools import partial
from itertools import compress, pairwise
from typing import NamedTuple

import numpy as np
import shapely
from scipy import ndimage
from shapely import Geometry

from ...model.factors import Factors
from ...model.geometry import parts, union_of
from ...model.grid import Floats, Ints
from ...model.roles import LINE
from ...terrain.cells import coverage
from ...terrain.flow.accumulation import downstream_path, sums_along
from ...units import SQFT_PER_ACRE
from .control import Control, drawn_lines
from .routed_terrain import RoutedTerrain
from .routes import RunoffRoutes

SMOOTHING_FT = 2.5
# A fence that climbs this much again has ponded the water that was running along it.
PONDING_RISE_FT = 0.3
# An end that climbs within this distance is turned uphill, as it should be.
TURNED_END_FT = 20
# Water that runs off the end of one fence goes on along another that is this near.
RELAY_FT = 3
# A fence gathers runoff once this much of it lies over 15 degrees off the fall line.
MIN_CATCH_FT, MIN_CATCH_SINE = 5, 0.26
# A path or two that run longer than the rest, over all the fences, do not make a slope too long.
SLIVER_SQFT = 100
SHARE_CELLS_KEPT = 1_000_000


@dataclass(frozen=True, eq=False)
class FenceCrossing:
    """Concentrated flow that meets a fence, with its tributary area in acres."""

    fence: Control
    routes: RunoffRoutes
    place: Geometry
    acres: float
    is_borderline: bool


@dataclass(frozen=True, eq=False)
class FenceDescent:
    """A stretch of fence along which water runs, drawn downhill."""

    fence: Control
    line: Geometry
    top_ft: float
    bottom_ft: float
    runs_off_the_end: bool

    @property
    def fall_ft(self) -> float:
        """The drop from where it begins to gather water to its lowest point."""
        return self.top_ft - self.bottom_ft


@dataclass(frozen=True, eq=False)
class FenceSlope:
    """Of the bare slopes above one fence, the one that is longest for its grade."""

    fence: Control
    routes: RunoffRoutes
    length_ft: float
    percent: float
    max_length_ft: float
    path: Ints
    line: Geometry
    overloading: Ints
    """The cells that lie too far above the fence."""

    @property
    def length_ratio(self) -> float:
        """Its length in whole feet over the most that a fence may serve. Above 1 is too long."""
        return round(self.length_ft) / self.max_length_ft


def fence_crossings(routes: RunoffRoutes) -> list[FenceCrossing]:
    """Returns the largest concentrated flow through each fence that meets any."""
    cells = np.flatnonzero((routes.fence_of >= 0) & routes.concentrated & ~routes.in_working_trap)
    found = []
    for number, fence in enumerate(routes.fences):
        if (own := cells[routes.fence_of[cells] == number]).size:
            cell = own[routes.tributary_sqft[own].argmax()]
            place = routes.terrain.points(cell)
            acres = float(routes.tributary_sqft[cell]) / SQFT_PER_ACRE
            is_borderline = bool(np.isin(own, routes.across_borderline).all())
            found.append(FenceCrossing(fence, routes, place, acres, is_borderline))
    return found


def falling_stretches(terrain: RoutedTerrain, xy: Floats) -> tuple[list[slice], Floats]:
    """Returns the stretches from each crest to each sag of evenly spaced points, and the profile.

    Ends that are turned uphill are levelled, and where there is no ground the line is level too.
    """
    if np.isnan(profile_ft := terrain.profile_ft(xy)).all():
        return [], profile_ft
    step_ft = float(np.hypot(*np.diff(xy, axis=0).T).max()) or 1
    pad = min(round(3 * SMOOTHING_FT / step_ft) + 1, len(xy) - 1)
    mirrored_ft = np.pad(profile_ft, pad, mode="reflect", reflect_type="odd")
    profile_ft = ndimage.gaussian_filter1d(mirrored_ft, SMOOTHING_FT / step_ft)[pad:-pad]
    end = min(int(TURNED_END_FT / step_ft), (len(xy) - 1) // 2)
    for outward_ft in (profile_ft, profile_ft[::-1]) if end else ():
        inner_rise_ft = max(outward_ft[-end - 1] - outward_ft[-2 * end - 1], 0) / end
        rises_ft = np.diff(outward_ft[-end - 1 :])
        rises_ft[rises_ft > 1.25 * inner_rise_ft + 0.005 * step_ft] = 0
        outward_ft[-end:] = outward_ft[-end - 1] + np.cumsum(rises_ft)
    return [slice(a, b + 1) for a, b in pairwise(_turning_points(profile_ft))], profile_ft


def _turning_points(profile_ft: Floats) -> list[int]:
    """The crests and sags, by turns, that differ by enough to pond water."""
    turns, low, high, sign = list[int](), 0, 0, 0
    for at, elevation_ft in enumerate(values := profile_ft.tolist()):
        low = at if elevation_ft < values[low] else low
        high = at if elevation_ft > values[high] else high
        if sign <= 0 and elevation_ft - values[low] > PONDING_RISE_FT:
            turns, high, sign = [*turns, low], at, 1
        elif sign >= 0 and values[high] - elevation_ft > PONDING_RISE_FT:
            turns, low, sign = [*turns, high], at, -1
    return [*turns, high if sign > 0 else low] if turns else [0, len(values) - 1]


def fence_descents(terrain: RoutedTerrain, fences: list[Control]) -> list[FenceDescent]:
    """Returns every falling stretch. One that carries on from another fence has that one's top."""
    found, lines = [], [(fence, line) for fence in fences for line in drawn_lines(fence)]
    for fence, line in lines:
        others = [each for _, each in lines if each is not line]
        stretches, profile_ft = falling_stretches(terrain, xy := terrain.stations(line))
        for stretch in stretches:
            order = 1 if profile_ft[stretch][0] > profile_ft[stretch][-1] else -1
            points, own_ft = xy[stretch][::order], profile_ft[stretch][::order]
            foot = shapely.Point(points[-1])
            is_end = bool(line.boundary.dwithin(foot, RELAY_FT / 2))
            is_held = not is_end or shapely.dwithin(foot, others, RELAY_FT).any()
            first = _first_to_catch(terrain, points) if is_held else 0
            ends_ft = float(own_ft[first:].max()), float(own_ft.min())
            downhill = shapely.LineString(points).simplify(0.1)
            found.append(FenceDescent(fence, downhill, *ends_ft, is_end))
    found.sort(key=lambda each: (-round(each.bottom_ft, 1), -each.top_ft))
    for number, upper in enumerate(found):
        end = shapely.get_point(upper.line, -1)
        for later in range(number + 1, len(found)) if upper.runs_off_the_end else ():
            lower = found[later]
            if upper.top_ft > lower.top_ft and lower.line.dwithin(end, RELAY_FT):
                line = shapely.LineString([*upper.line.coords, *lower.line.coords])
                found[later] = replace(lower, line=line, top_ft=upper.top_ft)
    return found


def _first_to_catch(terrain: RoutedTerrain, xy: Floats) -> int:
    """The side of a perimeter fence that lies along the fall line has no water to carry."""
    along, uphill = np.gradient(xy, axis=0), terrain.uphill(xy)
    across = np.abs(along[:, 0] * uphill[:, 1] - along[:, 1] * uphill[:, 0])
    catches = across >= MIN_CATCH_SINE * np.hypot(*along.T) * np.hypot(*uphill.T)
    width_ft = np.cumsum(catches * np.hypot(*along.T))
    return min(int(np.searchsorted(width_ft, MIN_CATCH_FT)), len(xy) - 1)


def max_slope_length_ft(percent: Floats, factors: Factors) -> Floats:
    """Returns the longest slope that a fence may serve at each grade, by DNR standard 1056.

    A grade on the line between two rows of the table takes the shorter length.
    """
    rows = sorted(factors["fence_slopes"].values(), key=lambda row: row["from_percent"])
    starts = [row["from_percent"] for row in rows[1:]]
    lengths_ft = np.array([row["longest_ft"] for row in rows])
    return lengths_ft[np.searchsorted(starts, percent.round(1), side="right")]


def bare_slopes(routes: RunoffRoutes) -> tuple[Ints, Floats, Floats]:
    """Returns each cell's control below, and if that is a fence the bare slope to it.

    The three arrays are the control's cell, the length in feet and the grade in percent. The length
    may be up to a cell too long, since the fence stands somewhere in the last step.
    """
    terrain, receiver = routes.terrain, routes.receiver
    is_fence = (routes.fence_of >= 0) & ~routes.in_working_trap
    stop = is_fence | routes.on_berm | routes.in_working_trap | terrain.off_site | terrain.water
    below = routes.first_reached(stop)
    cells, feet = np.flatnonzero(is_fence[below] & ~stop), np.flatnonzero(is_fence)
    bare = _bare_ground(routes)
    share = terrain.recent.of("bare shares", terrain.room_for(SHARE_CELLS_KEPT)).get(
        bare.wkb, lambda: coverage(bare, terrain.grid).ravel().astype(np.float32)
    )

    def steps(at: Ints) -> Floats:
        fall_ft = np.nan_to_num(terrain.filled_ft[at] - terrain.filled_ft[terrain.receiver[at]])
        return np.array([terrain.step_ft[at], fall_ft]) * share[at]

    sums = sums_along(receiver, cells, steps(cells)) + steps(below[cells])
    cells, (own_ft, fall_ft) = np.append(cells, feet), np.hstack([sums, steps(feet)])
    length_ft, percent = np.zeros((2, receiver.size))
    length_ft[cells] = (own_ft + terrain.grid.cell_ft / 2) * (own_ft * share[cells] > 0)
    percent[cells] = 100 * fall_ft / np.maximum(own_ft, 1)
    return below, length_ft, percent


class FenceLoads(NamedTuple):
    """The bare slopes above the fences of one set of routes."""

    slopes: list[FenceSlope]
    """The worst above each fence that is the last defence of any bare ground."""
    overloaded: Ints
    """The cells at which a fence takes a longer slope than DNR standard 1056 lets it.

    A fence above a trap may do so and be no fault, but it then earns nothing of its own.
    """


def fence_loads(routes: RunoffRoutes) -> FenceLoads:
    """Returns what the fences take from the bare ground."""
    if not routes.fences:
        return FenceLoads([], np.array([], np.intp))
    below, length_ft, percent = bare_slopes(routes)
    slopes = _worst_slopes(routes, below, length_ft, percent)
    cells = np.flatnonzero(length_ft > 0)
    cells = cells[((routes.fence_of >= 0) & routes.is_trapped)[below[cells]]]
    max_ft = max_slope_length_ft(percent[cells], routes.rules.factors)
    extra = cells[(length_ft[cells] - routes.terrain.grid.cell_ft).round() > max_ft]
    over = routes.mask_of(below[extra], *(below[each.overloading] for each in slopes))
    return FenceLoads(slopes, np.flatnonzero(over))


def _worst_slopes(
    routes: RunoffRoutes, below: Ints, length_ft: Floats, percent: Floats
) -> list[FenceSlope]:
    grid = routes.terrain.grid
    is_last = (routes.fence_of >= 0) & ~routes.is_trapped & ~routes.concentrated
    cells = np.flatnonzero((length_ft > 0) & is_last[below])
    max_ft = max_slope_length_ft(percent[cells], routes.rules.factors)
    load, fence_of = length_ft[cells].round() / max_ft, routes.fence_of[below[cells]]
    if np.count_nonzero(load > 1) * grid.cell_sqft < SLIVER_SQFT:
        load[load > 1] = 0
    found, bare, is_fence = [], _bare_ground(routes), routes.fence_of >= 0
    for number, fence in enumerate(routes.fences):
        if (own := np.flatnonzero(fence_of == number)).size:
            worst = own[load[own].argmax()]
            path = downstream_path(routes.receiver, top := int(cells[worst]), is_fence)
            whole = routes.shared(("path", top, path.size), partial(_flow_line, routes, path))
            fences = compress(routes.standing_lines, whole.intersects(routes.standing_lines))
            terms = whole, bare, *fences
            line, bare_ft = routes.shared(tuple(map(id, terms)), partial(_between_fences, *terms))
            exact_ft = min(bare_ft, float(length_ft[top]))
            over = cells[own[load[own] > 1]] if round(exact_ft) > max_ft[worst] else cells[:0]
            measures = exact_ft, float(percent[top]), float(max_ft[worst])
            found.append(FenceSlope(fence, routes, *measures, path, line, over))
    return found


def _bare_ground(routes: RunoffRoutes) -> Geometry:
    def bare() -> Geometry:
        covered = routes.lined | routes.pads
        return routes.open_ground.difference(covered) if covered else routes.open_ground

    return routes.shared(("bare", routes.open_ground, routes.lined), bare)


def _flow_line(routes: RunoffRoutes, path: Ints) -> Geometry:
    """The path through those cells, from the edge of the top one."""
    terrain, cell_ft = routes.terrain, routes.terrain.grid.cell_ft
    smooth = terrain.line_through(np.append(path, terrain.receiver[path[-1]]))
    xy = shapely.get_coordinates(smooth.simplify(0.6 * cell_ft))
    uphill = (xy[0] - xy[1]) / (np.hypot(*(xy[0] - xy[1])) or 1)
    is_crest = routes.tributary_sqft[path[0]] < 1.5 * terrain.grid.cell_sqft
    return shapely.LineString([xy[0] + uphill * cell_ft * (0.5 if is_crest else 1), *xy[1:]])


def _between_fences(line: Geometry, bare: Geometry, *fences: Geometry) -> tuple[Geometry, float]:
    """The longest piece of a line that no fence cuts, and its length on bare ground."""
    pieces = parts(line.difference(union_of(fences)), LINE)
    piece = max(pieces, key=lambda each: each.length, default=line)
    return piece, piece.intersection(bare).length
