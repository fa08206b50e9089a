"""Shapes and sizes a sediment trap or basin."""

import math
from dataclasses import dataclass
from itertools import product

import numpy as np
import shapely
from shapely import Geometry, affinity

from .. import wording
from ..measure.protection.terrain import Terrain
from ..measure.protection.traps import TrapLoad, basin_sqft_per_cfs
from ..model.grid import Floats
from ..model.plan import Feature
from ..model.rules import Rules
from ..model.shapes import AREA, EMPTY, parts
from ..text import joined, say
from .proposal import control
from .room import Room

LEAST_SQFT = 200
SPARE = 1.08
# The commonest in Wisconsin, for a site whose soil is not given.
USUAL_GRAIN = "medium"
LENGTH_TO_WIDTH = 2
CORNER_FT = 2
AROUND_LOW_POINT_FT = 1.4
TRAP_DEPTH_IN, BASIN_DEPTH_IN = 36, 60
MOST_BASIN_ACRES = 100
AT_POND_FT, MOST_SPARE = 15, 6


@dataclass
class TrapSite:
    xy: Floats
    """The low point, which it must hold."""
    along: Floats
    load: TrapLoad | None = None
    """The most that it was found to take."""

    def area_sqft(self, rules: Rules) -> float:
        if self.load is None:
            return LEAST_SQFT
        return max(SPARE * self.load.least_sqft(rules.factors, self._grain), LEAST_SQFT)

    def is_basin(self, rules: Rules) -> bool:
        return bool(self.load and not rules.trap_drainage.holds(self.load.acres))

    @property
    def _grain(self) -> str:
        return (self.load and self.load.grain) or USUAL_GRAIN

    def drawn(self, shape: Geometry, rules: Rules) -> Feature:
        reason = ""
        if self.load:
            reason = say(
                "It takes runoff that a fence cannot hold, from {area}, {disturbed} of it "
                "disturbed.",
                area=wording.acres(self.load.acres),
                disturbed=wording.number(self.load.disturbed_acres, 2),
            )
            guess = "" if self.load.grain else say("It is sized for loam, as no soil is given.")
            reason = joined([reason, guess])
        if not self.is_basin(rules):
            return control(
                "sediment_trap", shape, reason, depth_in=TRAP_DEPTH_IN, material="stone outlet"
            )
        outflow_cfs = (
            math.floor(100 * shape.area / basin_sqft_per_cfs(self._grain, rules.factors)) / 100
        )
        reason = joined([reason, say("Design its outlet to pass no more than the outflow given.")])
        return control(
            "sediment_basin", shape, reason, depth_in=BASIN_DEPTH_IN, outflow_cfs=outflow_cfs
        )


def footprint(
    site: TrapSite, area_sqft: float, room: Room, taken: Geometry, terrain: Terrain
) -> Geometry:
    """A pond that is there; or the rectangle that is least in the way; or whatever fits."""
    free, point = room.free.difference(taken), shapely.Point(site.xy)
    for pond in parts(room.ponds, AREA):
        shape = (pond.union(point.buffer(3)).convex_hull.simplify(0.5)) & free
        if pond.dwithin(point, AT_POND_FT) and area_sqft <= shape.area <= MOST_SPARE * area_sqft:
            return shape
    width_ft = math.ceil(math.sqrt(area_sqft / LENGTH_TO_WIDTH))
    length_ft = math.ceil((area_sqft + CORNER_FT**2) / width_ft)
    shapes = np.array(_rectangles(site, length_ft, width_ft, _heading_deg(free, point)))
    clear = free if room.built.dwithin(point, CORNER_FT) else free.difference(room.built)
    shapely.prepare(clear)
    if not (fitting := shapes[shapely.contains(clear, shapes)]).size:
        return _filling(site, area_sqft, clear) or _filling(site, area_sqft, free)
    relief_ft = [
        np.nan_to_num(np.ptp(terrain.heights_ft(shapely.get_coordinates(s)))) for s in fitting
    ]
    shares = (
        weight * shapely.area(shapely.intersection(fitting, ground)) / area_sqft
        for weight, ground in ((60, room.built), (30, room.steep), (15, room.deep), (-2, room.work))
    )
    return fitting[np.argmin(np.array(relief_ft) / 2 + sum(shares))]


def _heading_deg(area: Geometry, point: Geometry) -> float:
    """Of the edge that is nearest, along which a trap in a corner must lie."""
    edge = min(
        shapely.get_parts(area.boundary), key=point.distance, default=point.buffer(1).boundary
    )
    at_ft = edge.project(point) + np.array([3 * CORNER_FT, 5 * CORNER_FT])
    (x0, y0), (x1, y1) = shapely.get_coordinates(edge.interpolate(at_ft % edge.length))
    return math.degrees(math.atan2(y1 - y0, x1 - x0))


def _rectangles(
    site: TrapSite, length_ft: float, width_ft: float, edge_deg: float
) -> list[Geometry]:
    half_ft = np.array([length_ft, width_ft]) / 2
    plain = shapely.box(*(CORNER_FT - half_ft), *(half_ft - CORNER_FT)).buffer(CORNER_FT, 3)
    heading_deg = math.degrees(math.atan2(site.along[1], site.along[0]))
    shifts = product((0, -0.5, 0.5, -1, 1), (0, -0.5, 0.5, -1, 1))
    moved = [
        affinity.translate(plain, *(each * (half_ft - AROUND_LOW_POINT_FT)))
        for each in np.array(list(shifts))
    ]
    return [
        affinity.translate(affinity.rotate(shape, turn_deg, (0, 0)), *site.xy)
        for turn_deg in (
            *(heading_deg + each for each in (0, 90, 45, -45)),
            edge_deg,
            edge_deg + 90,
        )
        for shape in moved
    ]


def _filling(site: TrapSite, area_sqft: float, free: Geometry) -> Geometry:
    """The free ground nearest the low point."""
    point, radius_ft, shape = shapely.Point(site.xy), math.sqrt(area_sqft / math.pi), EMPTY
    for _ in range(40):
        rounded = (point.buffer(radius_ft) & free).buffer(-CORNER_FT).buffer(CORNER_FT, 3)
        shape = min(parts(rounded, AREA), key=point.distance, default=EMPTY)
        if shape.area >= area_sqft:
            break
        radius_ft *= 1.04
    return shape if shape.dwithin(point, 2 * CORNER_FT) else EMPTY
