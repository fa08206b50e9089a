"""Proposes a tracking pad where the work meets a road."""

from collections.abc import Iterator

import numpy as np
import shapely
from shapely import Geometry

from ..analysis.controls.control_analysis import ControlAnalysis
from ..analysis.controls.tracking_pads import ROADSIDE_FT, roads_near, site_exits
from ..model.control_types import TRACKING_PAD, Effect
from ..model.geometry import parts
from ..model.plan import Feature
from ..model.roles import AREA, LINE, FeatureKind
from ..model.rules import Rules
from ..text import message
from .placement import SiteConstraints, proposed_control

# Dane County's width. The state's standard gives none.
WIDTH_FT = 24
STONE = "3 to 6 in clear stone"
SEARCH_STEP_FT = 10
MAX_ROAD_DISTANCE_FT = 400


def tracking_pads(
    trial: ControlAnalysis, constraints: SiteConstraints, rules: Rules
) -> Iterator[Feature]:
    """Yields a pad on each new drive that has none.

    With no drive and no pad, it yields one where the work is nearest a road.
    """
    roads, pads = roads_near(trial.plan), trial.of(Effect.TRACKING_PAD)
    ways = site_exits(trial.plan, pads, constraints.work)
    places = [way.drive for way in ways if way.pad is None and not way.drive.is_empty]
    reason = message("Vehicles will leave by the new drive.")
    if not (places or pads) and roads.dwithin(constraints.work, MAX_ROAD_DISTANCE_FT):
        places = [
            constraints.work & roads.buffer(constraints.work.distance(roads) + ROADSIDE_FT / 2)
        ]
        reason = message("The work is nearest a road here, on high ground.")
    for place in places:
        if shape := _pad(place, roads, trial, constraints, rules.access.limit):
            yield proposed_control(
                TRACKING_PAD, shape, reason, material=STONE, depth_in=rules.access_depth.limit
            )


def _pad(
    place: Geometry,
    roads: Geometry,
    trial: ControlAnalysis,
    constraints: SiteConstraints,
    length_ft: float,
) -> Geometry | None:
    """Square to the road, and as near it as the site goes."""
    edges = parts(shapely.MultiPolygon(parts(place, AREA)).boundary, LINE)
    starts = np.vstack([shapely.get_coordinates(e.segmentize(SEARCH_STEP_FT)) for e in edges])
    starts = np.vstack([starts, shapely.get_coordinates(place.centroid)])
    curbs = shapely.get_coordinates(
        shapely.shortest_line(roads.buffer(-1) or roads, shapely.points(starts))
    )[::2]
    apart_ft = np.hypot(*(starts - curbs).T)
    order = np.argsort(shapely.distance(shapely.points(starts), place.centroid))
    # A drive takes its pad on its middle. A frontage takes it high up, where least runs off.
    if trial.terrains and place.area > 3 * WIDTH_FT * ROADSIDE_FT:
        order = np.argsort(-trial.terrains.final.elevations_ft(starts))
    clear = constraints.free - trial.plan.union(FeatureKind.STOCKPILE)
    for ground in (clear - constraints.steep, clear):
        shapely.prepare(ground)
        for index in order[apart_ft[order] > 0]:
            inward = (starts[index] - curbs[index]) / apart_ft[index]
            from_ft = np.arange(0, apart_ft[index] + ROADSIDE_FT)
            ends = curbs[index] + (from_ft[:, None] + (0, length_ft + 0.01))[..., None] * inward
            pads = shapely.buffer(shapely.linestrings(ends), WIDTH_FT / 2, cap_style="flat")
            if (fitting := pads[shapely.contains(ground, pads)]).size:
                return fitting[0]
    return None
