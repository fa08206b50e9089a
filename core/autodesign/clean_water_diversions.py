"""Berms that lead off-site runoff around the work, where it can be let go clear of it."""

from collections.abc import Iterator

import numpy as np
import shapely
from scipy.spatial import KDTree
from shapely import Geometry

from .. import wording
from ..analysis.controls.control_analysis import ControlAnalysis
from ..analysis.controls.routes import RunoffRoutes
from ..model.control_types import DIVERSION
from ..model.grid import Floats, Ints, Mask
from ..model.plan import Feature
from ..terrain.flow.accumulation import path_ends
from ..text import message
from ..units import SQFT_PER_ACRE
from .perimeter import PerimeterProfile, perimeter_profiles
from .placement import SiteConstraints, enclosing, is_new, proposed_control

OUTSIDE_LIMITS_FT = 10
# A berm ends in a tail of this length, turned away from the work.
TAIL_FT = 14
CLEAR_OF_WORK_FT = 9
# The last of a leg's inflow is not worth a much longer berm.
ENOUGH = 0.98
# A berm that gathers runoff from more disturbed ground than this carries no clean water.
MAX_DIRTY_SQFT = 150


def clean_water_berms(base: ControlAnalysis, constraints: SiteConstraints) -> list[Feature]:
    """Returns the berms above the work that keep run-on off it, if there is too much.

    Each is tried on every ground, and left out if it would overtop or gather dirty water.
    """
    min_sqft, height_in = base.rules.run_on.limit * SQFT_PER_ACRE, base.rules.diversion.limit
    if max(each.untrapped_acres for each in base.run_ons) * SQFT_PER_ACRE < min_sqft:
        return []
    outer = enclosing(constraints.work, constraints.free, OUTSIDE_LIMITS_FT)
    rings, berms = perimeter_profiles(outer, base.terrains.first), []
    barred = constraints.no_berms | constraints.drives
    returns = [_returning(routes, constraints) for routes in base.routes]
    for ring, inflow_sqft in zip(rings, _inflows_sqft(base, rings, outer), strict=True):
        tips = np.array([xy + TAIL_FT * ring.outward(n) for n, xy in enumerate(ring.xy)])
        cells = base.terrains.first.grid.cells_at(tips)
        comes_back = np.any([each[cells] for each in returns], axis=0)
        is_free = shapely.contains_xy(constraints.free.buffer(-4), tips) & ~comes_back
        for leg in _legs(ring):
            total_sqft = np.cumsum(inflow_sqft[leg])
            free = np.flatnonzero(is_free[leg] & (total_sqft >= min_sqft / 2))
            if not free.size:
                continue
            end = free[(total_sqft[free] >= ENOUGH * total_sqft[free[-1]]).argmax()]
            start = max(int((total_sqft >= (1 - ENOUGH) * total_sqft[end]).argmax()) - 5, 0)
            tip = tips[leg[min(end + 4, free[-1])]]
            line = shapely.LineString([*ring.xy[leg[start : end + 1]], tip]).simplify(0.7)
            area = wording.acres(float(total_sqft[end]) / SQFT_PER_ACRE)
            reason = message(
                "It leads runoff from {area} of off-site land around the work.", area=area
            )
            if constraints.free.contains(line) and not line.intersects(barred):
                details = {"depth_in": height_in, "remark": "Clean water"}
                berms.append(proposed_control(DIVERSION, line, reason, **details))
    return _that_work(berms, base, constraints) if berms else []


def _legs(ring: PerimeterProfile) -> Iterator[Ints]:
    """The stations from each crest down to the bottom beside it."""
    for first, last in ring.sags():
        bottom = first + int(ring.elevations_ft[first : last + 1].argmin())
        yield np.arange(first, bottom + 1)
        yield np.arange(last, bottom - 1, -1)


def _returning(routes: RunoffRoutes, constraints: SiteConstraints) -> Mask:
    near = routes.terrain.mask(constraints.enclosure.buffer(CLEAR_OF_WORK_FT))
    return near[path_ends(routes.receiver, near | routes.terrain.water)]


def _inflows_sqft(
    base: ControlAnalysis, rings: list[PerimeterProfile], outer: Geometry
) -> list[Floats]:
    """For each station, the off-site land that drains in there and is not provided for."""
    if not rings:
        return []
    routes, terrain = base.routes[0], base.terrains.first
    loose = routes.mask_of(base.run_ons[0].entries)
    is_loose = loose[path_ends(routes.receiver, routes.sources | routes.in_trap)]
    cells = np.flatnonzero(is_loose & ~terrain.on_site)
    ends = path_ends(routes.receiver, terrain.mask(outer))[cells]
    entries, which = np.unique(ends, return_inverse=True)
    xy = np.vstack([ring.xy for ring in rings])
    at = KDTree(xy).query(terrain.grid.centres(entries))[1][which]
    inflow_sqft = np.bincount(at, terrain.weights_sqft[cells], len(xy))
    return np.split(inflow_sqft, np.cumsum([len(ring.xy) for ring in rings])[:-1])


def _that_work(
    berms: list[Feature], base: ControlAnalysis, constraints: SiteConstraints
) -> list[Feature]:
    """Without those that overtop, let go into the work, or would gather its dirty water."""
    trial, failed = base.with_controls(berms), list[Feature]()
    for routes in trial.routes:
        terrain = routes.terrain
        returns = _returning(next(e for e in base.routes if e.terrain is terrain), constraints)
        stop = routes.on_berm | ~terrain.mask(constraints.enclosure)
        met = path_ends(routes.receiver, stop)[routes.sources]
        outlets = routes.receiver[met[routes.on_berm[met]]]
        for release in routes.releases:
            berm = release.berm.controls[-1].feature
            is_dirty = terrain.area_sqft(outlets == release.cell) > MAX_DIRTY_SQFT
            is_large = routes.tributary_sqft[release.cell] >= terrain.min_concentrated_sqft
            goes_wrong = release.overtops or returns[routes.receiver[release.cell]]
            if is_new(berm) and (is_dirty or (is_large and goes_wrong)):
                failed.append(berm)
    return [berm for berm in berms if not any(berm is each for each in failed)]
