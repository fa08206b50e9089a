"""Breaks a long slope with rows of fence, which on a small job spare it a trap."""

import numpy as np
import shapely
from shapely import Geometry

from ..measure.protection.fences import FenceSlope, bare_slopes, longest_ft
from ..measure.protection.protection import Protection
from ..model.plan import Feature
from ..text import say
from ..units import SQFT_PER_ACRE
from . import fences
from .room import Room

MOST_ACRES = 1
MOST_ROWS = 3
# Of the slope that a fence may serve.
FULLEST = 0.9
STEP_FT = 6


def rows_for(tried: Protection, room: Room, pads: Geometry) -> list[Feature]:
    """None, unless a few of them cure every slope, and none is in the way."""
    rows: list[Feature] = []
    if room.enclosure.area > MOST_ACRES * SQFT_PER_ACRE or tried.crossings:
        return []
    reason, count = say("It breaks a slope that is too long for one fence."), 0
    while slopes := [each for each in tried.fence_slopes if each.overloading.size]:
        lines = _row(max(slopes, key=lambda each: each.load), tried, room)
        if not lines or (count := count + len(lines)) > MOST_ROWS:
            return []
        added = [piece for line in lines for piece in fences.laid(line, pads, reason)]
        rows, tried = rows + added, tried.adding(added)
    return [] if tried.crossings else rows


def _row(slope: FenceSlope, tried: Protection, room: Room) -> list[Geometry]:
    """As far above the fence as that may serve, or the first clear place below there."""
    routes = slope.routes
    terrain, within = routes.terrain, room.enclosure.buffer(10) & room.free
    length_ft, percent = (each[slope.path] for each in bare_slopes(routes)[1:])
    is_within = length_ft <= FULLEST * longest_ft(percent, tried.rules.factors)
    # No higher than the middle, where one row will do.
    highest = max(int(np.flatnonzero(~is_within)[-1]) + 1, slope.path.size // 2)
    step, cells = terrain.grid.cells_across(STEP_FT), np.flatnonzero(terrain.disturbed)
    for at in slope.path[highest : -2 * step : step]:
        lines = list(fences.on_the_contour(routes, terrain.grid.centres(at), cells, within))
        if not shapely.intersects(lines, room.built | room.deep).any():
            return [fences.hooked(line, terrain, room.free) for line in lines]
    return []
