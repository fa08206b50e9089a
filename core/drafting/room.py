"""Where a drafted control may go, and what it had better keep off."""

from dataclasses import dataclass

import numpy as np
import shapely
from shapely import Geometry

from ..measure.faces import FaceClass
from ..measure.protection.access import roads_near
from ..measure.protection.terrain import water_area
from ..measure.survey import Survey
from ..model.plan import Condition
from ..model.roles import Kind
from ..model.shapes import EMPTY, areal, mostly_overlap, without_specks

FROM_LINE_FT, FROM_WATER_FT = 0.5, 3
# Perimeter controls stand this far outside the limits, where both grounds are the same.
OUTSIDE_LIMITS_FT = 3
# And this far inside the room, so that a trap can close around them.
INSIDE_ROOM_FT = 2
BRIDGED_FT, ROUNDED_FT = 30, 3
LEAST_ISLAND_SQFT = 150
DEEP_GRADING_FT = 1


@dataclass(frozen=True)
class Room:
    free: Geometry
    """On the site, and out of water, roads, and protected ground that the work leaves alone."""
    work: Geometry
    enclosure: Geometry
    """The work, with a smooth edge along which the perimeter controls run."""
    built: Geometry
    """Buildings, paving and piles."""
    piles: Geometry
    steep: Geometry
    deep: Geometry
    """Where the cut or fill would bury a fence, or undermine a pile."""
    ponds: Geometry
    """Those that the grading digs, which can serve as basins meanwhile."""


def room_of(survey: Survey, piles: list[Geometry]) -> Room:
    plan = survey.plan
    work = areal(shapely.union_all([survey.disturbance.shown, *piles]))
    near = plan.site.envelope.buffer(BRIDGED_FT)
    protected = areal(plan.union(Kind.FLOODPLAIN, Kind.CORRIDOR) & near).buffer(1)
    barred = [
        water_area(plan, FROM_WATER_FT),
        protected
        - work.buffer(OUTSIDE_LIMITS_FT + INSIDE_ROOM_FT + 1).intersection(
            (work & protected).buffer(BRIDGED_FT)
        ),
        roads_near(plan) - work.buffer(OUTSIDE_LIMITS_FT + INSIDE_ROOM_FT + 1),
    ]
    free = areal(plan.site.buffer(-FROM_LINE_FT, join_style="mitre") - shapely.union_all(barred))
    structures = [
        s.geometry for s in plan.of(Kind.STRUCTURE) if s.only_in is not Condition.EXISTING
    ]
    faces = [face.polygon for face in survey.slopes.of(FaceClass.MATTING)]
    all_piles = areal(shapely.union_all([EMPTY, plan.union(Kind.STOCKPILE), *piles]))
    return Room(
        free=free,
        work=work,
        enclosure=enclosing(work, free, OUTSIDE_LIMITS_FT),
        built=shapely.union_all([EMPTY, *structures, all_piles]),
        piles=all_piles,
        ponds=_dug_ponds(survey),
        deep=_deep(survey),
        steep=shapely.union_all([EMPTY, *faces]),
    )


def _deep(survey: Survey) -> Geometry:
    if (change := survey.change) is None:
        return EMPTY
    return change.outline(np.abs(np.nan_to_num(change.fill_ft)) > DEEP_GRADING_FT).simplify(1)


def _dug_ponds(survey: Survey) -> Geometry:
    before, after = ([pond.polygon for pond in survey.runoffs[n].ponds] for n in (0, -1))
    new = [pond for pond in after if not any(mostly_overlap(pond, each) for each in before)]
    planned = [
        p.geometry for p in survey.plan.of(Kind.STORMWATER_POND) if p.only_in is Condition.PROPOSED
    ]
    return areal(shapely.union_all([EMPTY, *new, *planned]))


def enclosing(work: Geometry, free: Geometry, outside_ft: float) -> Geometry:
    closed = work.buffer(BRIDGED_FT / 2 + outside_ft).buffer(-BRIDGED_FT / 2)
    inside = closed & free.buffer(-INSIDE_ROOM_FT)
    rounded = inside.buffer(-ROUNDED_FT).buffer(ROUNDED_FT, quad_segs=4)
    return without_specks(rounded.simplify(0.2), LEAST_ISLAND_SQFT)
