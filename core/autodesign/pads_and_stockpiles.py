"""Proposes a tracking pad where the work meets a road, and piles for the stripped topsoil."""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import shapely
from shapely import Geometry, affinity

from .. import wording
from ..analysis.controls.control import Control
from ..analysis.controls.control_analysis import ControlAnalysis
from ..analysis.controls.tracking_pads import (
    ROADSIDE_FT,
    pad_length_ft,
    reaches_road,
    roads_beyond_work,
    roads_near,
    site_exits,
)
from ..analysis.quantities import stripped_topsoil_cy
from ..analysis.site_analysis import SiteAnalysis
from ..model.control_types import TRACKING_PAD, Effect
from ..model.geometry import EMPTY, parts, polygons_of, union_of
from ..model.grid import Floats
from ..model.plan import Feature
from ..model.roles import AREA, FeatureKind, Role
from ..text import message
from ..units import CUFT_PER_CY
from .placement import FROM_BUILDING_FT, SiteConstraints, proposed_control, proposed_feature

# Dane County's width. The state's standard gives none.
WIDTH_FT = 24
NARROW_FT = 16
TURNS_DEG = (0, 15, -15, 30, -30, 40, -40)
MAX_STARTS = 60
# What it costs a pad to lie wholly on such ground, against 1 for a turn of 30 degrees.
ON_THE_WAY, ON_THE_WORK, ON_STEEP, OFF_THE_WAY = -1, -2, 1, 10
STONE = "3 to 6 in clear stone"
SEARCH_STEP_FT = 10
MAX_ROAD_DISTANCE_FT = 400

SIDE_RUN, MAX_HEIGHT_FT = 2, 12
# Soil takes up more room once it is dug.
SWELL = 1.2
MIN_CY = 10
# Room to work round it, and for the perimeter controls.
MARGIN_FT = 8
MAX_PILES = 3
BESIDE_WORK_FT = 150
# Outside the limits, it takes the topsoil from under itself too.
OWN_GROUND = 1.25
MAX_PLACES = 400
PROTECTION = "Temporary seed and mulch if idle"


def tracking_pads(trial: ControlAnalysis, constraints: SiteConstraints) -> Iterator[Feature]:
    """Yields a pad on each new drive that has none.

    With no drive and no pad, it yields one where the work is nearest a road.
    """
    roads, pads = roads_near(trial.plan), trial.of(Effect.TRACKING_PAD)
    work, depth_in = constraints.work, trial.rules.access_depth.limit
    places = [way.drive for way in site_exits(trial.plan, pads, work) if way.drive and not way.pad]
    reason = message("Vehicles will leave by the new drive.")
    # A pile that stands by itself is no way out.
    work = union_of(e for e in parts(work, AREA) if (e - constraints.piles).area >= 1) or work
    beyond = roads_beyond_work(trial.plan, work)
    if not (places or pads) and beyond.dwithin(work, MAX_ROAD_DISTANCE_FT):
        places = [work & beyond.buffer(work.distance(beyond) + ROADSIDE_FT / 2)]
        reason = message("The work is nearest a road here, on high ground.")
    for place in places:
        if shape := _pad(place, roads, trial, constraints):
            yield proposed_control(TRACKING_PAD, shape, reason, material=STONE, depth_in=depth_in)


def _pad(
    place: Geometry, roads: Geometry, trial: ControlAnalysis, constraints: SiteConstraints
) -> Geometry | None:
    """As near the road as the site goes, and on the drive or the work. It is square to the road
    and of the full width if there is room. One that stops short of the road comes last.
    """
    starts = shapely.get_coordinates(polygons_of(place).boundary.segmentize(SEARCH_STEP_FT / 2))
    starts = starts[:: len(starts) // MAX_STARTS + 1]
    starts = np.vstack([shapely.get_coordinates(place.centroid), starts])
    to_road = shapely.shortest_line(roads.buffer(-1) or roads, shapely.points(starts))
    curbs = shapely.get_coordinates(to_road)[::2]
    clear = constraints.free - roads - constraints.piles - constraints.buildings.buffer(0.5)
    clear -= constraints.trees
    shapely.prepare(clear)
    rules, work = trial.rules, constraints.work
    widths_ft = WIDTH_FT, NARROW_FT, rules.access_width.limit + 0.1
    found = [
        e for w in widths_ft for e in _fitting_pads(curbs, starts, w, rules.access.limit, clear)
    ]
    if not found:
        return None
    pads, cost = np.array([pad for pad, _ in found]), np.array([own for _, own in found])
    way = place if place.intersects(constraints.drives) else work
    for weight, ground in ((ON_THE_WAY, way), (ON_THE_WORK, work), (ON_STEEP, constraints.steep)):
        cost += weight * shapely.area(shapely.intersection(pads, ground)) / shapely.area(pads)
    cost += OFF_THE_WAY * shapely.disjoint(pads, way)
    # High up, least runs off it.
    if trial.terrains and way is work:
        centres = shapely.get_coordinates(shapely.centroid(pads))
        cost -= np.nan_to_num(trial.terrains.final.elevations_ft(centres)) / 100

    def is_sound(pad: Geometry) -> bool:
        if not reaches_road(pad, roads, trial.plan, work):
            return False
        control = Control("", proposed_control(TRACKING_PAD, pad, ""))
        return not pad_length_ft(control, trial.plan, rules.access_width.limit).doubts

    best = pads[np.argsort(cost, kind="stable")]
    return next(filter(is_sound, best), best[0])


def _fitting_pads(
    curbs: Floats, starts: Floats, width_ft: float, length_ft: float, clear: Geometry
) -> Iterator[tuple[Geometry, float]]:
    """From each curb, the nearest and squarest pad that fits, with the cost of its shape."""
    for curb, start in zip(curbs, starts, strict=True):
        apart_ft, heading = math.dist(curb, start), math.atan2(*(start - curb)[::-1])
        from_ft = np.arange(0, apart_ft + ROADSIDE_FT, max(apart_ft / MAX_STARTS, 1))
        for turn_deg in TURNS_DEG if apart_ft else ():
            angle = heading + math.radians(turn_deg)
            inward = np.array([math.cos(angle), math.sin(angle)])
            ahead, aside = inward * (length_ft + 0.1), inward[::-1] * (-1, 1) * width_ft / 2
            corners = curb + np.array([-aside, ahead - aside, ahead + aside, aside])
            shapes = shapely.polygons(corners + from_ft[:, None, None] * inward)
            if (fitting := shapes[shapely.contains(clear, shapes)]).size:
                yield fitting[0], abs(turn_deg) / 30 + 1 - width_ft / WIDTH_FT
                break


def capacity_cy(toe: Geometry) -> float:
    """Returns what a pile on that outline holds, as the soil lay in the ground before swell."""
    heights_ft = (np.arange(24) + 0.5) * MAX_HEIGHT_FT / 24
    areas_sqft = shapely.area(shapely.buffer(toe, -SIDE_RUN * heights_ft))
    return float(areas_sqft.mean()) * MAX_HEIGHT_FT / CUFT_PER_CY / SWELL


def unplaced_cy(analysis: SiteAnalysis) -> float:
    """Returns the stripped topsoil that no pile holds, or 0 if that is too little to matter."""
    held_cy = sum(capacity_cy(pile.geometry) for pile in analysis.plan.of(FeatureKind.STOCKPILE))
    left_cy = stripped_topsoil_cy(analysis) - held_cy
    return left_cy if left_cy >= MIN_CY else 0


def stockpiles(
    analysis: SiteAnalysis, constraints: SiteConstraints, taken: Geometry
) -> list[Feature]:
    """Returns piles for the topsoil that has no place, or none if there is no room for it all.

    They keep off the deep grading, inside the limits or beside them. `taken` is the controls'
    ground. There are none where the user has drawn any, or where the soil is laid along a trench.
    """
    is_provided = analysis.plan.of(FeatureKind.STOCKPILE) or constraints.is_linear
    if is_provided or not (left_cy := unplaced_cy(analysis)):
        return []
    ponds = [pond.polygon for runoff in analysis.runoffs for pond in runoff.ponds]
    in_use = [constraints.built, constraints.steep, constraints.pipes, constraints.trees, taken]
    barred = [
        analysis.stockpile_exclusion or EMPTY,
        polygons_of(analysis.plan.union(FeatureKind.FLOODPLAIN)),
        analysis.near_flow_zone.buffer(1),
        *shapely.buffer([*in_use, *ponds], 3),
        constraints.buildings.buffer(FROM_BUILDING_FT),
    ]
    mapped = shapely.intersection_all([constraints.free, *(e.extent for e in analysis.runoffs)])
    free = mapped.buffer(-MARGIN_FT) - shapely.union_all(barred)
    inside, beside = (free & constraints.work.buffer(feet) for feet in (-3, BESIDE_WORK_FT))
    choices = (inside - constraints.deep, 1), (beside - constraints.deep, OWN_GROUND), (inside, 1)
    for ground, spare in choices:
        for count in range(1, MAX_PILES + 1):
            if toes := _toes(spare * left_cy / count, count, ground, analysis, constraints):
                return [_pile(toe, number) for number, toe in enumerate(toes, start=1)]
    return []


def _pile(toe: Geometry, number: int) -> Feature:
    reason = message(
        "It holds {volume} of stripped topsoil, with {run}:1 sides and up to {height} ft high.",
        volume=wording.cy(round(capacity_cy(toe))),
        run=SIDE_RUN,
        height=MAX_HEIGHT_FT,
    )
    pile = proposed_feature(Role.STOCKPILES, toe, reason, protection=PROTECTION)
    return replace(pile, name=f"TS-{number}")


def _toes(
    volume_cy: float,
    count: int,
    ground: Geometry,
    analysis: SiteAnalysis,
    constraints: SiteConstraints,
) -> list[Geometry]:
    """All of them, or none."""
    shapes, toes = list(_shapes(volume_cy)), list[Geometry]()
    for _ in range(count):
        analysis.stop_if_cancelled()
        shapely.prepare(ground)
        radius_ft = min(each.boundary.distance(each.centroid) for each in shapes)
        places = _places(ground.buffer(-radius_ft), analysis, constraints)
        fitting = (toe for xy in places for toe in _fitting(shapes, xy, ground))
        if (best := next(fitting, None)) is None:
            return []
        toes.append(best)
        ground -= best.buffer(MARGIN_FT)
    return toes


def _fitting(shapes: list[Geometry], xy: Floats, ground: Geometry) -> list[Geometry]:
    moved = shapely.transform(shapes, lambda points: points + xy)
    return list(moved[shapely.contains(ground, moved)])


def _shapes(volume_cy: float) -> Iterator[Geometry]:
    for length, turns_deg in ((1.5, range(0, 180, 30)), (0.01, [0]), (5, range(0, 180, 30))):
        low_ft, high_ft = 1.0, 10 * math.sqrt(volume_cy) + 10
        for _ in range(14):
            radius_ft = (low_ft + high_ft) / 2
            is_small = capacity_cy(_oval(radius_ft, length)) < volume_cy
            low_ft, high_ft = (radius_ft, high_ft) if is_small else (low_ft, radius_ft)
        yield from (affinity.rotate(_oval(high_ft, length), turn) for turn in turns_deg)


def _oval(radius_ft: float, length: float) -> Geometry:
    half_ft = length * radius_ft / 2
    return shapely.LineString([(-half_ft, 0), (half_ft, 0)]).buffer(radius_ft, quad_segs=6)


def _places(centres: Geometry, analysis: SiteAnalysis, constraints: SiteConstraints) -> Floats:
    """The best first: on flat ground with little grading, near the work, and high up."""
    if centres.is_empty:
        return np.empty((0, 2))
    west, south, east, north = centres.bounds
    step_ft = max(math.sqrt(centres.area / MAX_PLACES), math.sqrt(centres.envelope.area) / 200, 2)
    lattice = np.meshgrid(np.arange(west, east, step_ft), np.arange(south, north, step_ft))
    xy = np.stack(lattice, -1).reshape(-1, 2)
    xy = xy[shapely.contains_xy(centres, xy)]
    before_ft = np.nan_to_num(analysis.terrains.first.elevations_ft(xy))
    after_ft = np.nan_to_num(analysis.terrains.final.elevations_ft(xy))
    away_ft = shapely.distance(shapely.points(xy), constraints.work)
    percent = 100 * np.hypot(*analysis.terrains.first.uphill(xy, 50).T)
    return xy[np.argsort(np.abs(after_ft - before_ft) + percent / 2 + away_ft / 15 - after_ft / 20)]
