"""Breaks a long slope with rows of fence, which on a small job spare it a trap."""

import numpy as np
import shapely

from ..measure.protection.fences import bare_slopes, longest_ft
from ..measure.protection.protection import Protection
from ..model.plan import Feature
from ..text import say
from ..units import SQFT_PER_ACRE
from . import fences
from .proposal import control
from .room import Room

MOST_ACRES = 1
MOST_ROWS = 3
# Of the slope that a fence may serve.
FULLEST = 0.9


def rows_for(tried: Protection, room: Room) -> list[Feature]:
    """None, unless a few of them cure every slope, and none is in the way."""
    rows: list[Feature] = []
    if room.enclosure.area > MOST_ACRES * SQFT_PER_ACRE or tried.crossings:
        return []
    reason = say("It breaks a slope that is too long for one fence.")
    while slopes := [each for each in tried.fence_slopes if each.overloading.size]:
        worst = max(slopes, key=lambda each: each.load)
        routes = next(each for each in tried.routes if each.terrain.condition is worst.condition)
        length_ft, percent = (each[worst.path] for each in bare_slopes(routes)[1:])
        is_within = length_ft <= FULLEST * longest_ft(percent, tried.factors)
        # No higher than the middle, where one row will do.
        at = worst.path[max(int(np.flatnonzero(~is_within)[-1]) + 1, worst.path.size // 2)]
        terrain, within = routes.terrain, room.enclosure.buffer(10) & room.free
        cells = np.flatnonzero(terrain.disturbed)
        lines = list(fences.on_the_contour(routes, terrain.grid.centres(at), cells, within))
        if (
            not lines
            or len(rows) + len(lines) > MOST_ROWS
            or shapely.intersects(lines, room.built | room.deep).any()
        ):
            return []
        added = [
            control("silt_fence", fences.hooked(each, terrain, room.free), reason) for each in lines
        ]
        rows, tried = rows + added, tried.adding(added)
    return [] if tried.crossings else rows
