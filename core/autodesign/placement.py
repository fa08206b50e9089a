"""Where a proposed control may go, what it had better keep off, and how it becomes a feature."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
import shapely
from shapely import Geometry

from ..analysis.controls.routed_terrain import water_area
from ..analysis.controls.tracking_pads import roads_near
from ..analysis.site_analysis import SiteAnalysis
from ..analysis.slopes.faces import FaceClass
from ..analysis.woodland import KEPT
from ..model.columns import CONTROL_TYPE, DRAFT, REASON, STRUCTURE_KIND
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
from ..model.plan import Feature, Plan
from ..model.roles import FeatureKind, Role

FROM_LINE_FT, FROM_WATER_FT = 0.5, 3
# Perimeter controls stand this far outside the limits, where both grounds are the same.
OUTSIDE_LIMITS_FT = 3
# And this far inside the room, so that a trap can close around them.
INSIDE_FREE_GROUND_FT = 2
BRIDGED_FT, ROUNDED_FT = 30, 3
MIN_ISLAND_SQFT = 150
DEEP_GRADING_FT = 1
# What is dug or heaped keeps this far from each. They are this project's own figures.
FROM_BUILDING_FT, FROM_PIPE_FT, FROM_TRUNK_FT = 10, 3, 10
# From the line of a berm, or the edge of a trap's pool, to the toe of its bank.
BANK_FT = 4
# The edge of the work is straightened by up to this much, to spare corners.
STRAIGHTENED_FT = 1
# Work that is no wider than this along its pipes is linear work.
MAX_STRIP_FT = 60
PIPE_KINDS = (
    *(FeatureKind.OPEN_CUT, FeatureKind.TRENCHLESS, FeatureKind.EXISTING_UTILITY),
    *(FeatureKind.CULVERT, FeatureKind.STORM_PIPE, FeatureKind.INLET),
)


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
    buildings: Geometry
    roads: Geometry
    drives: Geometry
    """The paving that the job lays or keeps, and the roads that it builds."""
    pipes: Geometry
    """The ground over the utilities, culverts and storm pipes, new or old."""
    trees: Geometry
    """The woodland and the trees that are kept."""
    water: Geometry
    """With the wetlands."""
    is_linear: bool
    """Whether the work is a strip along a pipe, with nothing built on it."""
    to_trap: Geometry = EMPTY
    """The slopes that lose too much soil for anything but a trap."""

    def for_earthwork(self) -> "SiteConstraints":
        """Returns those of berms and traps, whose banks stay on the site, off trees and water."""
        free = self.free.buffer(INSIDE_FREE_GROUND_FT - BANK_FT, join_style="mitre")
        free = polygons_of(free - self.trees.buffer(BANK_FT) - self.water.buffer(2 * BANK_FT))
        return replace(self, free=free, enclosure=enclosing(self.work, free, OUTSIDE_LIMITS_FT))

    def at_the_toe(self) -> "SiteConstraints":
        """Returns those of a fence that hugs the work, right up to the edge of the free ground."""
        room = self.free.buffer(INSIDE_FREE_GROUND_FT - STRAIGHTENED_FT)
        return replace(self, enclosure=enclosing(self.work, room, STRAIGHTENED_FT))

    @cached_property
    def no_berms(self) -> Geometry:
        """The roads, and the ground beside buildings."""
        return self.roads.buffer(BANK_FT / 2) | self.buildings.buffer(FROM_BUILDING_FT + BANK_FT)

    @cached_property
    def diggable(self) -> Geometry:
        """Where the pool of a trap may lie."""
        beside = union_of([self.piles, self.drives, self.trees]).buffer(1)
        return polygons_of(self.free - union_of([self.no_berms, self.pipes, beside]))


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
    structures = plan.present(Condition.PROPOSED, FeatureKind.STRUCTURE)
    paving = [each.geometry for each in structures if each.detail(STRUCTURE_KIND) == "paving"]
    buildings = [each.geometry for each in structures if each.detail(STRUCTURE_KIND) == "building"]
    trees = [each.feature.geometry for each in analysis.woodland.trees if each.fate == KEPT]
    trunks = union_of(trees).buffer(FROM_TRUNK_FT)
    all_piles = polygons_of(union_of([plan.union(FeatureKind.STOCKPILE), *piles]))
    return SiteConstraints(
        free=free,
        work=work,
        enclosure=enclosing(work, free, OUTSIDE_LIMITS_FT),
        built=union_of([*(each.geometry for each in structures), all_piles]),
        piles=all_piles,
        ponds=_dug_ponds(analysis),
        deep=_deep(analysis),
        steep=union_of(face.polygon for face in analysis.slopes.of(FaceClass.MATTING)),
        buildings=union_of(buildings),
        roads=roads_near(plan),
        drives=union_of([*paving, roads_near(plan, are_new=True)]),
        pipes=(plan.union(*PIPE_KINDS) & near).buffer(FROM_PIPE_FT),
        trees=polygons_of(union_of([analysis.woodland.by_fate[KEPT], trunks]) & near),
        water=water_area(plan, 1),
        is_linear=_is_linear(plan, work),
    )


def _is_linear(plan: Plan, work: Geometry) -> bool:
    is_strip = work.area <= MAX_STRIP_FT * sum(each.geometry.length for each in plan.new_utilities)
    is_built_on = plan.added(FeatureKind.STRUCTURE, FeatureKind.ROAD) or plan.answers.one_two_family
    return is_strip and not is_built_on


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
    return without_specks(rounded.simplify(STRAIGHTENED_FT), MIN_ISLAND_SQFT)
