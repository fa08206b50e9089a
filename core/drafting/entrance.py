"""Drafts a tracking pad where the work meets a road."""

from collections.abc import Iterator

import numpy as np
import shapely
from shapely import Geometry

from ..measure.protection.access import VERGE_FT, accesses, roads_near
from ..measure.protection.protection import Protection
from ..model.plan import Feature
from ..model.roles import Kind
from ..model.rules import Rules
from ..model.shapes import AREA, LINE, parts
from ..text import say
from .proposal import control
from .room import Room

# Dane County's width. The state's standard gives none.
WIDTH_FT = 24
STONE = "3 to 6 in clear stone"
SEARCH_STEP_FT = 10
FURTHEST_ROAD_FT = 400


def tracking_pads(tried: Protection, room: Room, rules: Rules) -> Iterator[Feature]:
    """One on each new drive; with no drive and no pad, one where the work is nearest a road."""
    roads, pads = roads_near(tried.plan), tried.of("tracking_pad")
    ways = accesses(tried.plan, pads, room.work)
    places = [way.drive for way in ways if way.pad is None and not way.drive.is_empty]
    reason = say("Vehicles will leave by the new drive.")
    if not (places or pads) and roads.dwithin(room.work, FURTHEST_ROAD_FT):
        places = [room.work & roads.buffer(room.work.distance(roads) + VERGE_FT / 2)]
        reason = say("The work is nearest a road here, on high ground.")
    for place in places:
        if shape := _pad(place, roads, tried, room, rules.access.limit):
            yield control(
                "tracking_pad", shape, reason, material=STONE, depth_in=rules.access_depth.limit
            )


def _pad(
    place: Geometry, roads: Geometry, tried: Protection, room: Room, length_ft: float
) -> Geometry | None:
    """Square to the road, and as near it as the site goes."""
    edges = parts(shapely.MultiPolygon(parts(place, AREA)).boundary, LINE)
    starts = np.vstack([shapely.get_coordinates(e.segmentize(SEARCH_STEP_FT)) for e in edges])
    starts = np.vstack([starts, shapely.get_coordinates(place.centroid)])
    kerbs = shapely.get_coordinates(
        shapely.shortest_line(roads.buffer(-1) or roads, shapely.points(starts))
    )[::2]
    apart_ft = np.hypot(*(starts - kerbs).T)
    order = np.argsort(shapely.distance(shapely.points(starts), place.centroid))
    # A drive takes its pad on its middle. A frontage takes it high up, where least runs off.
    if tried.terrains and place.area > 3 * WIDTH_FT * VERGE_FT:
        order = np.argsort(-tried.terrains[-1].heights_ft(starts))
    clear = room.free - tried.plan.union(Kind.STOCKPILE)
    for ground in (clear - room.steep, clear):
        shapely.prepare(ground)
        for index in order[apart_ft[order] > 0]:
            inward = (starts[index] - kerbs[index]) / apart_ft[index]
            from_ft = np.arange(0, apart_ft[index] + VERGE_FT)
            ends = kerbs[index] + (from_ft[:, None] + (0, length_ft + 0.01))[..., None] * inward
            pads = shapely.buffer(shapely.linestrings(ends), WIDTH_FT / 2, cap_style="flat")
            if (fitting := pads[shapely.contains(ground, pads)]).size:
                return fitting[0]
    return None
