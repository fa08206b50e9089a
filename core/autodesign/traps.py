"""Sizes a sediment trap or basin, and finds the outline for it that is least in the way."""

import math
from dataclasses import dataclass, replace
from functools import partial
from itertools import product

import numpy as np
import shapely
from shapely import Geometry, affinity

from .. import wording
from ..analysis.controls.control import Control
from ..analysis.controls.control_analysis import ControlAnalysis
from ..analysis.controls.routed_terrain import RoutedTerrain
from ..analysis.controls.trap_outlets import flow_path_ft, size_trap
from ..analysis.controls.trap_pools import MAX_BACKWATER_FT, MAX_OUTLET_CUT_FT, hollow_under
from ..analysis.controls.trap_sections import (
    BASIN_DEPTH_FT,
    BASIN_RISE_FT,
    FREEBOARD_FT,
    MAX_TRAP_BANK_FT,
    TRAP_DEPTH_FT,
    USUAL_SIDE_SLOPE,
    cut_section,
    rim_around,
    usual_crest_ft,
)
from ..analysis.controls.traps import TrapLoad, basin_sqft_per_cfs
from ..model.control_types import SEDIMENT_BASIN, SEDIMENT_TRAP
from ..model.geometry import EMPTY, parts
from ..model.grid import Floats
from ..model.grounds import PerGround
from ..model.plan import Feature
from ..model.roles import AREA
from ..text import joined, message
from ..units import INCHES_PER_FOOT
from .placement import BANK_FT, SiteConstraints, proposed_control

# A narrower trap's sides meet before it is deep enough.
MIN_WIDTH_FT = 2 * USUAL_SIDE_SLOPE * TRAP_DEPTH_FT + 1
MIN_SQFT = 2 * MIN_WIDTH_FT**2
# A trap is drawn this many times as large as it must be.
SPARE = 1.08
# The commonest in Wisconsin, for a site whose soil is not given.
USUAL_TEXTURE_CLASS = "medium"
USUAL_RATIO, LONG_RATIO = 2, 4
CORNER_FT, SIMPLIFIED_FT = 2, 0.7
AROUND_LOW_POINT_FT = 1.4
# From the low point, in sides of a square of its area.
FURTHEST = 2.5
AT_POND_FT, MAX_SPARE = 15, 6
# What it costs to lie wholly on such ground, against half a point for each foot of relief.
ON_BUILT, ON_STEEP, ON_DEEP, ON_WORK = 200, 30, 15, -2
CRAMPED, BANK_ROOM_FT = 60, 10
# For its shape, for touching a pile, and for sparing a neighbouring trap of its own size.
LONG, IRREGULAR, AT_PILE, SPARING = 2, 6, 10, -40
# For each side of a square of its area by which its middle lies off the low point.
REACH = 4
# With less than this share on a face, the usual rectangle will do.
LITTLE = 0.1
# Of its hull. One that fills less straggles, and is the last resort.
COMPACT = 0.85


@dataclass
class TrapSite:
    """A low point that needs a trap or a basin, with the land that it was found to take."""

    xy: Floats
    """The low point, which it must hold."""
    along: Floats
    load: TrapLoad | None = None
    """The most that it was found to take."""

    @property
    def area_sqft(self) -> float:
        """The surface to draw: what DNR standard 1063 asks for, and a little to spare."""
        return max(SPARE * needed_sqft(self.load), MIN_SQFT) if self.load else MIN_SQFT

    @property
    def is_basin(self) -> bool:
        """Whether it takes more land than a trap may serve."""
        return bool(self.load and not self.load.rules.trap_drainage.holds(self.load.acres))

    def drawn(self, shape: Geometry, terrains: PerGround[RoutedTerrain]) -> Feature:
        """Returns the trap or basin on an outline, with its elevations and a basin's outflow."""
        load, reason = self.load, _reason(self.load) if self.load else ""
        if not (load and self.is_basin):
            section = _section(shape, terrains, TRAP_DEPTH_FT, FREEBOARD_FT)
            return proposed_control(
                SEDIMENT_TRAP, shape, reason, material="stone outlet", **section
            )
        per_cfs = basin_sqft_per_cfs(load.texture_class or USUAL_TEXTURE_CLASS, load.rules.factors)
        details = {"outflow_cfs": math.floor(100 * shape.area / per_cfs) / 100}
        details |= _section(shape, terrains, BASIN_DEPTH_FT, BASIN_RISE_FT)
        return proposed_control(SEDIMENT_BASIN, shape, reason, **details)


def needed_sqft(load: TrapLoad) -> float:
    """Returns the surface that a trap needs for its soil, or for the usual one if none is given."""
    return load.min_sqft(load.texture_class or USUAL_TEXTURE_CLASS)


def _reason(load: TrapLoad) -> str:
    reason = message(
        "It takes runoff that a fence cannot hold, from {area}, {disturbed} of it disturbed.",
        area=wording.acres(load.acres),
        disturbed=wording.number(load.disturbed_acres, 2),
    )
    guess = message("It is sized for loam, as no soil is given.")
    return reason if load.texture_class else joined([reason, guess])


def _section(
    shape: Geometry, terrains: PerGround[RoutedTerrain], depth_ft: float, rise_ft: float
) -> dict[str, float]:
    """Its depth, and the elevations at which it works on every ground, if there are any."""
    depth = {"depth_in": depth_ft * INCHES_PER_FOOT}
    if not (rims := [rim for each in terrains if (rim := rim_around(shape, each.elevations_ft))]):
        return depth
    control = Control("", proposed_control(SEDIMENT_TRAP, shape, ""))
    if hollow := hollow_under(control, terrains):
        crest_ft = cut_section(control, None, hollow).crest_ft
        crest_ft = min(max(crest_ft, hollow.bottom_ft + depth_ft + 0.05), hollow.spill_ft)
    else:
        crest_ft = usual_crest_ft(max(rims, key=lambda rim: rim.fall_ft))
        crest_ft = max(crest_ft, *(rim.high_ft - MAX_TRAP_BANK_FT + 0.1 for rim in rims))
        crest_ft = min(
            crest_ft, *(rim.low_ft + MAX_TRAP_BANK_FT - FREEBOARD_FT - 0.1 for rim in rims)
        )
    min_ft = max(rim.outfall_ft for rim in rims) - MAX_OUTLET_CUT_FT + 0.1
    max_ft = min(rim.high_ft for rim in rims) + MAX_BACKWATER_FT - 0.1
    if min_ft > max_ft:
        return depth
    crest_ft = round(float(np.clip(crest_ft, min_ft, max_ft)), 1)
    levels_ft = {
        "bottom_ft": crest_ft - depth_ft,
        "crest_ft": crest_ft,
        "top_ft": crest_ft + rise_ft,
    }
    return depth | {name: round(level_ft, 1) for name, level_ft in levels_ft.items()}


def with_outlets(trap: Feature, trial: ControlAnalysis) -> Feature:
    """Returns a proposed trap with the weir, the orifice, the top and any baffle that it needs."""
    loads = [(r, load) for r in trial.routes for load in r.trap_loads if load.trap.feature is trap]
    loads.sort(key=lambda each: (each[1].acres, each[1].disturbed_acres))
    if not loads or (crest_ft := trap.details.get("crest_ft")) is None:
        return trap
    designs, is_short = [], False
    for routes, load in {routes.terrain: (routes, load) for routes, load in loads}.values():
        inflows = partial(trial.flows(routes).inflow, load.cells)
        texture_class = load.texture_class or USUAL_TEXTURE_CLASS
        designs.append(size_trap(load, inflows, texture_class, crest_ft, trap.geometry))
        is_short |= (flow_path_ft(load, routes) or math.inf) < load.needed_path_ft
    design = max(designs, key=lambda each: (each.top_ft, each.weir_ft))
    sizes = design.details
    if is_short:
        sizes["material"] = ", ".join(filter(None, (trap.details.get("material"), "baffle")))
    return replace(trap, details={**trap.details, **sizes})


@dataclass(frozen=True, eq=False)
class FootprintSearch:
    """The search for an outline of a given area that holds a low point, at the least cost."""

    point: Geometry
    """The low point, which it must hold."""
    along: Floats
    area_sqft: float
    constraints: SiteConstraints
    terrain: RoutedTerrain
    others: list[tuple[Geometry, float]]
    """The low points still to be served, with the area that each needs."""

    def footprint(self, taken: Geometry) -> Geometry:
        """Returns a pond that is there, or else the best shape that fits. It has no hole."""
        constraints, free = self.constraints, self.constraints.diggable.difference(taken)
        for pond in parts(constraints.ponds, AREA):
            shape = pond.union(self.point.buffer(3)).convex_hull.simplify(0.5)
            is_right = self.area_sqft <= shape.area <= MAX_SPARE * self.area_sqft
            # A pond's own pipes end in it.
            is_free = (free | (constraints.pipes & constraints.free) - taken).contains(shape)
            if pond.dwithin(self.point, AT_POND_FT) and is_right and is_free:
                return shape
        side_ft, usual = math.sqrt(self.area_sqft), self._rectangles(USUAL_RATIO, free)
        best = self._best([(r, REACH * r.centroid.distance(self.point) / side_ft) for r in usual])
        is_clear = best and best.disjoint(constraints.built)
        if is_clear and (best & constraints.steep).area < LITTLE * best.area:
            return best
        near = free & self.point.buffer(FURTHEST * side_ft)
        grounds = (near - constraints.built - constraints.steep, near - constraints.built, near)
        fillings = list(filter(None, map(self._filling, grounds)))
        shapes = [(each, 0.0) for each in usual]
        shapes += [(each, LONG) for each in self._rectangles(LONG_RATIO, free)]
        shapes += [(each, IRREGULAR) for each in fillings if _compactness(each) >= COMPACT]
        return self._best(shapes) or max(fillings, key=_compactness, default=EMPTY)

    def _best(self, choices: list[tuple[Geometry, float]]) -> Geometry:
        """Each comes with the cost of its shape."""
        if not (shapes := np.array([shape for shape, _ in choices])).size:
            return EMPTY
        constraints, near = self.constraints, shapely.GeometryCollection(list(shapes)).envelope
        outlines = map(shapely.get_coordinates, shapes)
        cost = np.nan_to_num([np.ptp(self.terrain.elevations_ft(xy)) / 2 for xy in outlines])
        cost += [own for _, own in choices]
        for weight, ground in (
            (ON_BUILT, constraints.built),
            (ON_STEEP, constraints.steep),
            (ON_DEEP, constraints.deep),
            (ON_WORK, constraints.work),
        ):
            if part := ground & near:
                cost += weight * shapely.area(shapely.intersection(shapes, part)) / self.area_sqft
        # Its bank needs room beyond its pool.
        cramped = near - (constraints.free - constraints.trees).buffer(-BANK_ROOM_FT)
        cost += CRAMPED * shapely.area(shapely.intersection(shapes, cramped)) / self.area_sqft
        cost += AT_PILE * shapely.dwithin(shapes, constraints.piles, BANK_FT)
        for point, sqft in self.others:
            if point.dwithin(self.point, math.sqrt(self.area_sqft)):
                cost += SPARING * sqft / self.area_sqft * shapely.dwithin(shapes, point, 1)
        return shapes[cost.argmin()]

    def _rectangles(self, ratio: float, free: Geometry) -> list[Geometry]:
        """Those that fit, of many that hold the low point."""
        width_ft = max(math.ceil(math.sqrt(self.area_sqft / ratio)), MIN_WIDTH_FT)
        half_ft = np.array([math.ceil(self.area_sqft / width_ft), width_ft]) / 2
        plain = shapely.box(*-half_ft, *half_ft)
        shifts = np.array(list(product((0, -0.5, 0.5, -1, 1), repeat=2)))
        moved = shapely.get_coordinates(plain) + shifts[:, None] * (half_ft - AROUND_LOW_POINT_FT)
        heading, edge = math.atan2(self.along[1], self.along[0]), _heading(free, self.point)
        turns = (*(heading + np.radians([0, 90, 45, -45])), edge, edge + np.pi / 2)
        turned = [moved @ [[np.cos(t), np.sin(t)], [-np.sin(t), np.cos(t)]] for t in turns]
        shapes = shapely.polygons(np.vstack(turned) + shapely.get_coordinates(self.point))
        shapely.prepare(free)
        return list(shapes[shapely.contains(free, shapes)])

    def _filling(self, free: Geometry) -> Geometry:
        """The free ground nearest the low point, short of anything that it would surround."""
        point, radius_ft = self.point, math.sqrt(self.area_sqft / math.pi)
        if not free.dwithin(point, 2 * CORNER_FT):
            return EMPTY
        while radius_ft < FURTHEST * math.sqrt(self.area_sqft):
            rounded = (point.buffer(radius_ft) & free).buffer(-CORNER_FT).buffer(CORNER_FT, 3)
            # Few corners are easier to dig, and its storage is far quicker to measure.
            shape = min(
                parts(rounded.simplify(SIMPLIFIED_FT), AREA), key=point.distance, default=EMPTY
            )
            if shape and shape.interiors:
                free -= shapely.union_all([_shadow(hole, point) for hole in shape.interiors])
            elif shape.area >= self.area_sqft:
                return shape if shape.dwithin(point, 2 * CORNER_FT) else EMPTY
            radius_ft *= np.clip(math.sqrt(self.area_sqft / max(shape.area, 1)), 1.02, 1.3)
        return EMPTY


def _compactness(shape: Geometry) -> float:
    return float(shape.area / shape.convex_hull.area)


def _shadow(hole: Geometry, point: Geometry) -> Geometry:
    """It and all that lies behind it."""
    return (hole | affinity.scale(hole, 50, 50, origin=point)).convex_hull


def _heading(area: Geometry, point: Geometry) -> float:
    """In radians, of the edge that is nearest, along which a trap in a corner must lie."""
    edges = shapely.get_parts(area.boundary)
    edge = min(edges, key=point.distance, default=point.buffer(1).boundary)
    at_ft = edge.project(point) + np.array([3 * CORNER_FT, 5 * CORNER_FT])
    (x0, y0), (x1, y1) = shapely.get_coordinates(edge.interpolate(at_ft % edge.length))
    return math.atan2(y1 - y0, x1 - x0)
