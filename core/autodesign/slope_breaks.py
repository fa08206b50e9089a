"""Rows of fence or logs across the slopes that are too long for the barrier below them.

On a small job or a strip they spare a trap.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import shapely
from shapely import Geometry

from ..analysis.controls.control_analysis import ControlAnalysis
from ..analysis.controls.fences import FenceSlope
from ..model.geometry import parts, union_of
from ..model.grid import Floats
from ..model.plan import Feature
from ..model.roles import LINE
from ..text import message
from .fences import MIN_LENGTH_FT, hooked, on_the_contour, proposed_fences, stepped
from .placement import SiteConstraints

# More rows than this would be in the way of the work. A strip may have one for so many feet.
MAX_ROWS, STRIP_FT_PER_ROW = 5, 50
# A row keeps this far from a wall or a pile.
CLEAR_FT = 2
# Rows are at least this far apart, but for a strip's, which meet at corners.
APART_FT = 10
# Of the slope that a fence may serve, the heights above it at which a row is tried.
SHARES = (0.85, 0.55, 0.3)
# And these, of the whole slope.
HIGH_SHARES = (0.75, 0.9)
HALF_ROW_FT = 40
# The cosine of the widest angle from a strip at which runoff flows along it.
ALONG_STRIP = 0.6
# A row across concentrated flow counts as this many overloaded cells.
CROSSING_CELLS = 1000
# A row must cure this share of its slope's overloaded cells, on one ground.
MIN_GAIN = 0.4
MAX_SLOPES_TRIED = 3


def slope_break_rows(
    trial: ControlAnalysis, constraints: SiteConstraints, pads: Geometry
) -> list[Feature]:
    """Returns the rows that do much good, each the best of a few. Some slopes may be left."""
    rows: list[Feature] = []
    strip_rows = round(constraints.work.length / 2 / STRIP_FT_PER_ROW) * constraints.is_linear
    for _ in range(max(MAX_ROWS, strip_rows)):
        slopes = [each for each in trial.fence_slopes if each.overloading.size]
        slopes.sort(key=lambda each: -each.overloading.size)
        crowded = union_of(e.geometry for e in rows if not constraints.is_linear).buffer(APART_FT)
        room = replace(constraints, free=constraints.free - crowded)
        found = (_best_row(each, trial, room, pads) for each in slopes[:MAX_SLOPES_TRIED])
        if (best := next(filter(None, found), None)) is None:
            break
        rows, trial = rows + best[0], best[1]
    return rows


def _best_row(
    slope: FenceSlope, trial: ControlAnalysis, constraints: SiteConstraints, pads: Geometry
) -> tuple[list[Feature], ControlAnalysis] | None:
    """With the analysis that has it. None if no row does much good."""
    reason = message("It breaks a slope that is too long for one fence.")
    best, now = None, _overloaded(trial)
    least, enough = now - MIN_GAIN * slope.overloading.size, now - slope.overloading.size
    for lines in filter(None, _rows(slope, constraints)):
        row = [f for each in lines for f in proposed_fences(each, pads, reason, constraints)]
        if (left := _overloaded(tried := trial.with_controls(row))) < least:
            best, least = (row, tried), left
        if least <= enough or (best and constraints.is_linear):
            break
    return best


def _overloaded(trial: ControlAnalysis) -> int:
    """The cells that lie too far above a fence."""
    cells = sum(each.overloading.size for each in trial.fence_slopes)
    return cells + CROSSING_CELLS * len(trial.fence_crossings)


def _rows(slope: FenceSlope, constraints: SiteConstraints) -> Iterator[list[Geometry]]:
    """The rows to try: on the contour, or else straight across the flow, as first on a strip."""
    routes, terrain, line = slope.routes, slope.routes.terrain, slope.line
    clear = constraints.free - (constraints.buildings | constraints.piles).buffer(CLEAR_FT)
    within = constraints.enclosure & clear
    paths = (shapely.multipoints(terrain.points(slope.overloading)) | line).convex_hull
    stations_ft = np.arange(CLEAR_FT, line.length, CLEAR_FT)
    stations_ft = stations_ft[shapely.contains(within.buffer(-1), line.interpolate(stations_ft))]
    # No higher than the middle, where one row will do.
    above_ft = [share * min(slope.max_length_ft, line.length / 1.7) for share in SHARES]
    wanted_ft = line.length - np.array([*above_ft, *np.multiply(HIGH_SHARES, line.length)])
    nearest = (np.abs(stations_ft - each).argmin() for each in wanted_ft if stations_ft.size)
    points = [line.interpolate(stations_ft[each]) for each in dict.fromkeys(nearest)]

    def on_contour(point: Geometry) -> list[Geometry]:
        xy, cells = shapely.get_coordinates(point)[0], np.flatnonzero(terrain.disturbed)
        found = on_the_contour(routes, xy, cells, within)
        return [hooked(each, terrain, clear) for each in found if each.dwithin(paths, CLEAR_FT)]

    def straight(point: Geometry) -> list[Geometry]:
        flow = _direction(line, point)
        if constraints.is_linear:
            # It lies square to the trench, or along it.
            pipes = parts(union_of(each.geometry for each in routes.plan.new_utilities), LINE)
            along = _direction(min(pipes, key=point.distance), point)
            flow = along if abs(along @ flow) > ALONG_STRIP else along[::-1] * (-1, 1)
        aside = flow[::-1] * (-1, 1) * HALF_ROW_FT
        across = shapely.LineString(shapely.get_coordinates(point) + np.array([-aside, aside]))
        found = [each for each in parts(across & within, LINE) if each.dwithin(point, CLEAR_FT)]
        runs = (run for e in found for run in stepped(e, terrain, routes.rules.fence_fall.limit))
        useful = [each for each in runs if each.dwithin(paths, CLEAR_FT)]
        return useful if constraints.is_linear else [hooked(e, terrain, clear) for e in useful]

    for way in (straight, on_contour) if constraints.is_linear else (on_contour, straight):
        yield from map(way, points)


def _direction(line: Geometry, point: Geometry) -> Floats:
    """The unit vector of a line, where it passes a point."""
    at_ft = line.project(point) + np.array([-MIN_LENGTH_FT, MIN_LENGTH_FT])
    step = np.diff(shapely.get_coordinates(line.interpolate(at_ft.clip(0))), axis=0)[0]
    return np.asarray(step / (np.hypot(*step) or 1))
