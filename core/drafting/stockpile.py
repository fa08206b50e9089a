"""Finds a place for the stripped topsoil that the drawn piles cannot hold."""

import math
from collections.abc import Iterator

import numpy as np
import shapely
from shapely import Geometry, affinity

from .. import wording
from ..measure.survey import Survey
from ..measure.topsoil import stripped_topsoil_cy
from ..model.grid import Floats
from ..model.plan import Feature
from ..model.roles import Kind, Role
from ..model.shapes import EMPTY, areal
from ..text import say
from ..units import CUFT_PER_CY
from .proposal import proposed
from .room import Room

SIDE_RUN, HIGHEST_FT = 2, 12
# Soil takes up more room once it is dug.
SWELL = 1.2
LEAST_CY = 10
# Room to work round it, and for the perimeter controls.
MARGIN_FT = 8
MOST_PILES = 3
BESIDE_WORK_FT = 150
# Outside the limits, it takes the topsoil from under itself too.
OWN_GROUND = 1.25
MOST_PLACES = 400
PROTECTION = "Inside the perimeter controls; seed if idle"


def capacity_cy(toe: Geometry) -> float:
    """Of soil as it lay in the ground."""
    heights_ft = (np.arange(24) + 0.5) * HIGHEST_FT / 24
    areas_sqft = shapely.area(shapely.buffer(toe, -SIDE_RUN * heights_ft))
    return float(areas_sqft.mean()) * HIGHEST_FT / CUFT_PER_CY / SWELL


def unplaced_cy(survey: Survey, drafted: list[Feature]) -> float:
    held_cy = sum(
        capacity_cy(pile.geometry) for pile in (*survey.plan.of(Kind.STOCKPILE), *drafted)
    )
    left_cy = stripped_topsoil_cy(survey) - held_cy
    return left_cy if left_cy >= LEAST_CY else 0


def stockpiles(survey: Survey, room: Room, taken: Geometry) -> list[Feature]:
    """Off the deep grading, inside the limits or beside them. `taken` is the controls' ground."""
    if not (left_cy := unplaced_cy(survey, [])):
        return []
    ponds = [pond.polygon for runoff in survey.runoffs for pond in runoff.ponds]
    trenches = survey.plan.union(Kind.OPEN_CUT)
    barred = [
        survey.stockpile_exclusion or EMPTY,
        areal(survey.plan.union(Kind.FLOODPLAIN)),
        survey.near_flow.buffer(1),
        *shapely.buffer([room.built, room.steep, taken, trenches, *ponds], 3),
    ]
    mapped = shapely.intersection_all([room.free, *(each.extent for each in survey.runoffs)])
    free = mapped.buffer(-MARGIN_FT) - shapely.union_all(barred)
    inside, beside = (free & room.work.buffer(within_ft) for within_ft in (-3, BESIDE_WORK_FT))
    for ground, spare in ((inside - room.deep, 1), (beside - room.deep, OWN_GROUND), (inside, 1)):
        for count in range(1, MOST_PILES + 1):
            if toes := _toes(spare * left_cy / count, count, ground, survey, room):
                return [_pile(toe) for toe in toes]
    return []


def _pile(toe: Geometry) -> Feature:
    reason = say(
        "It holds {volume} of stripped topsoil, with {run}:1 sides and up to {height} ft high.",
        volume=wording.cy(round(capacity_cy(toe))),
        run=SIDE_RUN,
        height=HIGHEST_FT,
    )
    return proposed(Role.STOCKPILES, toe, reason, protection=PROTECTION)


def _toes(
    volume_cy: float, count: int, ground: Geometry, survey: Survey, room: Room
) -> list[Geometry]:
    """All of them, or none."""
    shapes, toes = list(_shapes(volume_cy)), list[Geometry]()
    for _ in range(count):
        survey.stop_if_cancelled()
        shapely.prepare(ground)
        places = _places(
            ground.buffer(-min(s.boundary.distance(s.centroid) for s in shapes)), survey, room
        )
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


def _places(centres: Geometry, survey: Survey, room: Room) -> Floats:
    """The best first: on flat ground with little grading, near the work, and high up."""
    if centres.is_empty:
        return np.empty((0, 2))
    west, south, east, north = centres.bounds
    step_ft = max(math.sqrt(centres.area / MOST_PLACES), math.sqrt(centres.envelope.area) / 200, 2)
    xy = np.stack(
        np.meshgrid(np.arange(west, east, step_ft), np.arange(south, north, step_ft)), -1
    ).reshape(-1, 2)
    xy = xy[shapely.contains_xy(centres, xy)]
    before_ft, after_ft = (np.nan_to_num(survey.terrains[n].heights_ft(xy)) for n in (0, -1))
    away_ft = shapely.distance(shapely.points(xy), room.work)
    percent = 100 * np.hypot(*survey.terrains[0].uphill(xy, 50).T)
    return xy[np.argsort(np.abs(after_ft - before_ft) + percent / 2 + away_ft / 15 - after_ft / 20)]
