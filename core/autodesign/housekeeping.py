"""Proposes a concrete washout, and a place to dewater trenches and basements."""

import math
from collections.abc import Iterator

import numpy as np
import shapely
from shapely import Geometry

from ..analysis.controls.control import drawn_shapes
from ..analysis.controls.control_analysis import ControlAnalysis
from ..analysis.site_analysis import SiteAnalysis
from ..model.control_types import DEWATERING, SOIL_COVERS, WASHOUT, Effect
from ..model.geometry import EMPTY, union_of
from ..model.plan import Feature
from ..model.roles import FeatureKind
from ..text import message
from .placement import SiteConstraints, proposed_control

# These are this project's own figures.
SIDE_FT, NARROW_SIDE_FT = 10, 6
FROM_DRAINAGE_FT = 50
MAX_PLACES = 2000


def washout_and_dewatering(
    analysis: SiteAnalysis, controls: ControlAnalysis, constraints: SiteConstraints
) -> Iterator[Feature]:
    """Yields a washout by the way in, and a filter bag by the lowest trench or a new home.

    Both stand inside the limits, clear of all else, and away from drainage if there is room.
    """
    plan = analysis.plan
    present = {each.type for each in controls.all}
    standing = drawn_shapes(each for each in controls.all if each.effect not in SOIL_COVERS)
    taken = union_of([constraints.built, constraints.steep, constraints.pipes, standing.buffer(2)])
    room = (constraints.work & constraints.free) - taken - constraints.roads - constraints.ponds
    side_ft = SIDE_FT if room.buffer(-SIDE_FT * 0.7) else NARROW_SIDE_FT
    room = room.buffer(-side_ft * 0.6, quad_segs=2)
    openings = plan.union(FeatureKind.INLET, FeatureKind.CULVERT, FeatureKind.DITCH)
    drains = union_of([openings, *analysis.channels, constraints.water]) & plan.site.buffer(100)
    size = {"length_ft": side_ft, "width_ft": side_ft}
    way_in = drawn_shapes(controls.of(Effect.TRACKING_PAD)) or constraints.roads
    if WASHOUT not in present and (place := _place(room, way_in or room.centroid, drains)):
        reason = message("It holds the wash water of concrete trucks, near the way in.")
        yield proposed_control(WASHOUT, place, reason, material="lined pit", **size)
        room -= place.buffer(1.5 * SIDE_FT)
    dug = _lowest_excavation(analysis, constraints)
    if DEWATERING not in present and dug and (place := _place(room, dug, drains)):
        reason = message("It filters the water that is pumped from trenches and foundations.")
        yield proposed_control(DEWATERING, place, reason, material="filter bag", **size)


def _lowest_excavation(analysis: SiteAnalysis, constraints: SiteConstraints) -> Geometry:
    """A new home is taken to have a basement."""
    plan = analysis.plan
    trenches = [*plan.of(FeatureKind.OPEN_CUT), *plan.added(FeatureKind.STORM_PIPE)]
    homes = plan.added(FeatureKind.STRUCTURE) * plan.answers.one_two_family
    xy = shapely.get_coordinates([each.geometry for each in (*trenches, *homes)])
    if not len(xy):
        return constraints.work.centroid if plan.answers.one_two_family else EMPTY
    elevations_ft = np.nan_to_num(analysis.terrains.final.elevations_ft(xy), nan=math.inf)
    return shapely.Point(xy[elevations_ft.argmin()])


def _place(room: Geometry, near: Geometry, drains: Geometry) -> Geometry:
    """Each foot too near drainage counts as three feet of distance."""
    if room.is_empty:
        return EMPTY
    edges = room.boundary.segmentize(max(room.length / MAX_PLACES, SIDE_FT / 2))
    points = shapely.points(shapely.get_coordinates(edges))
    too_near_ft = np.nan_to_num(FROM_DRAINAGE_FT - shapely.distance(points, drains)).clip(0)
    return points[(shapely.distance(points, near) + 3 * too_near_ft).argmin()]
