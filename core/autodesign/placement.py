"""Where a proposed control may go, what it had better keep off, and how it becomes a feature."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
import shapely
from shapely import Geometry

from ..analysis.controls.routed_terrain import water_area
from ..analysis.controls.tracking_pads import roads_near
from ..analysis.site_analysis import SiteAnalysis
from ..analysis.slopes.faces import FaceClass
from ..model.columns import CONTROL_TYPE, DRAFT, REASON
from ..model.control_types import ControlType
from ..model.geometry import (
    EMPTY,
    mostly_overlap,
    polygon_union,
    polygons_of,
    union_of,
    without_specks,
)
from ..model.grid import Floats, Ints
from ..model.grounds import Condition
from ..model.layers import LAYERS
from ..model.plan import Feature
from ..model.roles import FeatureKind, Role

FROM_LINE_FT, FROM_WATER_FT = 0.5, 3
# Perimeter controls stand this far outside the limits, where both grounds are the same.
OUTSIDE_LIMITS_FT = 3
# And this far inside the room, so that a trap can close around them.
INSIDE_FREE_GROUND_FT = 2
BRIDGED_FT, ROUNDED_FT = 30, 3
MIN_ISLAND_SQFT = 150
DEEP_GRADING_FT = 1


def proposed_feature(role: Role, shape: Geometry, reason: str, **details: Any) -> Feature:
    """Returns a feature that is marked as a draft, with the reason for it. It has no id yet."""
    marks = {DRAFT.name: "proposed", REASON.name: reason}
    return Feature("", role, LAYERS[role].kind, shape, details=details | marks)


def proposed_control(
    control_type: ControlType, shape: Geometry, reason: str, **details: Any
) -> Feature:
    """Returns a draft control of a type. `details` are the values of its other fields."""
    typed = {CONTROL_TYPE.name: control_type.key, **details}
    return proposed_feature(Role.CONTROLS, shape, reason, **typed)


def is_new(feature: Feature) -> bool:
    """Returns whether this proposal made it. Whatever was in the plan has an id."""
    return not feature.id


def even_steps(fallen_ft: Floats, min_count: float) -> Ints:
    """Returns the stations that cut a line's running fall into that many equal steps, or more."""
    count = math.ceil(min_count)
    return np.searchsorted(fallen_ft, fallen_ft[-1] * np.arange(1, count) / max(count, 1))


@dataclass(frozen=True)
class SiteConstraints:
    """The ground on which controls may stand, and the parts of it that are better avoided."""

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


def site_constraints(analysis: SiteAnalysis, piles: list[Geometry]) -> SiteConstraints:
    """Returns the constraints of a site. `piles` are proposed stockpiles, which count as work."""
    plan = analysis.plan
    work = polygon_union([analysis.disturbance.bare_ground, *piles])
    near = plan.site.envelope.buffer(BRIDGED_FT)
    around_work = work.buffer(OUTSIDE_LIMITS_FT + INSIDE_FREE_GROUND_FT + 1)
    mapped = plan.union(FeatureKind.FLOODPLAIN, FeatureKind.CORRIDOR)
    protected = polygons_of(mapped & near).buffer(1)
    protected -= around_work & (work & protected).buffer(BRIDGED_FT)
    barred = [water_area(plan, FROM_WATER_FT), protected, roads_near(plan) - around_work]
    on_site = plan.site.buffer(-FROM_LINE_FT, join_style="mitre")
    free = polygons_of(on_site - shapely.union_all(barred))
    structures = [each.geometry for each in plan.present(Condition.PROPOSED, FeatureKind.STRUCTURE)]
    all_piles = polygons_of(union_of([plan.union(FeatureKind.STOCKPILE), *piles]))
    return SiteConstraints(
        free=free,
        work=work,
        enclosure=enclosing(work, free, OUTSIDE_LIMITS_FT),
        built=union_of([*structures, all_piles]),
        piles=all_piles,
        ponds=_dug_ponds(analysis),
        deep=_deep(analysis),
        steep=union_of(face.polygon for face in analysis.slopes.of(FaceClass.MATTING)),
    )


def _deep(analysis: SiteAnalysis) -> Geometry:
    if (change := analysis.cut_fill) is None:
        return EMPTY
    return change.outline(np.abs(np.nan_to_num(change.fill_ft)) > DEEP_GRADING_FT).simplify(1)


def _dug_ponds(analysis: SiteAnalysis) -> Geometry:
    before = [pond.polygon for pond in analysis.runoffs.first.ponds]
    after = [pond.polygon for pond in analysis.runoffs.final.ponds]
    new = [pond for pond in after if not any(mostly_overlap(pond, each) for each in before)]
    planned = [each.geometry for each in analysis.plan.added(FeatureKind.STORMWATER_POND)]
    return polygons_of(union_of([*new, *planned]))


def enclosing(work: Geometry, free: Geometry, outside_ft: float) -> Geometry:
    """Returns a smooth area around the work, so far outside it, and within the free ground."""
    closed = work.buffer(BRIDGED_FT / 2 + outside_ft).buffer(-BRIDGED_FT / 2)
    inside = closed & free.buffer(-INSIDE_FREE_GROUND_FT)
    rounded = inside.buffer(-ROUNDED_FT).buffer(ROUNDED_FT, quad_segs=4)
    return without_specks(rounded.simplify(0.2), MIN_ISLAND_SQFT)
