"""The steep faces and permanent channels that no drawn mat or stone covers."""

import math
from dataclasses import dataclass

import numpy as np
import shapely
from shapely import Geometry
from shapely.ops import substring

from ...model.columns import STRUCTURE_KIND, WIDTH_FT
from ...model.control_types import BASINS, CHANNEL_LININGS, LININGS, Effect
from ...model.geometry import EMPTY, lines_of, parts, polygons_of
from ...model.grounds import Condition
from ...model.plan import Plan
from ...model.roles import AREA, LINE, FeatureKind
from ..distances import half_width_ft
from ..drainage.runoff import BESIDE_FT, Runoff
from ..slopes.faces import SlopeFace
from .control import MAX_STRIP_FT, Control, covered_area
from .routed_terrain import water_area

# A face's edge is found to about a cell, and mat is drawn by hand.
EDGE_FT = 1.5
# A flow path that is found may lie this far beside the channel that was drawn.
ASIDE_FT = 4
# This much bare channel in all is the ends of flow paths, which are found to a cell or so.
SLIVER_FT = 15
# Mat that is narrower than this lines no channel.
MIN_MAT_WIDTH_FT = 3


@dataclass(frozen=True)
class LiningCoverage:
    """What needs a lining and what lacks one: areas for slopes, and lines for channels.

    Bare pieces that are a sliver all together are left out.
    """

    needed: Geometry
    uncovered: Geometry
    out_of_reach: Geometry
    """Uncovered too, but off the site, in water or, of a channel, in a trap."""
    under_typed_width: Geometry = EMPTY
    """The part of `uncovered` that a line of mat would cover, if it were as wide as it says."""


def lined_area(
    plan: Plan, controls: list[Control], *effects: Effect, max_width_ft: float = MAX_STRIP_FT
) -> Geometry:
    """Returns the ground under the controls that have those effects, and under the plan's armor."""
    shapes = [covered_area(each, max_width_ft) for each in controls if each.effect in effects]
    return shapely.union_all([EMPTY, *shapes, polygons_of(plan.union(FeatureKind.ARMOR))])


def dry_site(plan: Plan) -> Geometry:
    """Returns the site, less the waters of the state."""
    return plan.site.difference(water_area(plan, 0.5))


def face_coverage(plan: Plan, controls: list[Control], faces: list[SlopeFace]) -> LiningCoverage:
    """Returns the steep faces that need mat, and the part of them that has none.

    Mat may stop just short of a face's own edge, but a gap inside the face is a gap.
    """
    needed = shapely.union_all([EMPTY, *(face.polygon for face in faces)])
    cover = lined_area(plan, controls, *LININGS).buffer(0.1, quad_segs=1)
    fringe = (needed - needed.buffer(-EDGE_FT)) & cover.buffer(EDGE_FT)
    bare = polygons_of(polygons_of(needed - cover) - polygons_of(fringe).buffer(0.01, quad_segs=1))
    if bare.area < plan.settings.least_face_sqft:
        return LiningCoverage(needed, EMPTY, EMPTY)
    typed, dry = lined_area(plan, controls, *LININGS, max_width_ft=math.inf), dry_site(plan)
    return LiningCoverage(
        needed,
        polygons_of(bare & dry),
        polygons_of(bare - dry),
        polygons_of(polygons_of(bare & dry) & typed),
    )


def channel_coverage(
    plan: Plan, controls: list[Control], drawn: list[Control], graded: Runoff | None, work: Geometry
) -> LiningCoverage:
    """Returns the drainage ways that the work builds or disturbs, and those with no lining.

    `controls` are those that last, and `drawn` are all of them.
    """
    ways = [each.geometry for each in drawn if each.effect is Effect.CHANNEL]
    for ditch in (
        each for each in plan.of(FeatureKind.DITCH) if each.only_in is not Condition.EXISTING
    ):
        line = _centreline(ditch.geometry)
        is_new = ditch.only_in is Condition.PROPOSED
        ways.append(line if is_new else (line & work) - _no_channel(plan, drawn, []))
    lines, found = lines_of(shapely.union_all([EMPTY, *ways])), EMPTY
    if graded:
        ponds = [pond.polygon for pond in graded.ponds]
        found = shapely.MultiLineString(graded.channels) & work
        found = lines_of(found - lines.buffer(3 * ASIDE_FT) - _no_channel(plan, drawn, ponds))
    half_ft = MIN_MAT_WIDTH_FT / 2
    cover = (
        lined_area(plan, controls, *CHANNEL_LININGS).buffer(0.1).buffer(-half_ft).buffer(half_ft)
    )
    needed = _merged(shapely.GeometryCollection([lines, found]))
    bare = [lines - cover.buffer(half_ft / 2), found - cover.buffer(ASIDE_FT)]
    pools = (each.occupied_ground.buffer(ASIDE_FT) for each in drawn if each.effect is Effect.TRAP)
    bare = _merged(shapely.GeometryCollection(bare))
    dry = dry_site(plan) - shapely.union_all([EMPTY, *pools])
    if bare.length < SLIVER_FT:
        return LiningCoverage(needed if needed.length >= SLIVER_FT else EMPTY, EMPTY, EMPTY)
    return LiningCoverage(needed, _merged(bare & dry), _merged(bare - dry))


def _centreline(ditch: Geometry) -> Geometry:
    """A ditch that is drawn by its outline is shrunk to a thread, and one side of that taken."""
    lines = parts(ditch, LINE)
    for strip in parts(ditch, AREA):
        thread = strip.buffer(-0.9 * strip.area / strip.length, join_style="mitre")
        for ring in shapely.get_exterior_ring(parts(thread, AREA)):
            xy = shapely.get_coordinates(ring)[:-1]
            xy = np.roll(xy, -int(np.hypot(*(xy - xy.mean(axis=0)).T).argmax()), axis=0)
            lines.append(substring(shapely.LineString([*xy, xy[0]]), 0, 0.5, normalized=True))
    return shapely.MultiLineString(lines)


def _no_channel(plan: Plan, controls: list[Control], ponds: list[Geometry]) -> Geometry:
    """Where water runs in a pipe, over paving, or through a pond."""
    features = plan.of(
        FeatureKind.CULVERT, FeatureKind.STRUCTURE, FeatureKind.STORMWATER_POND, FeatureKind.ROAD
    )
    shapes = [
        (each.geometry, half_width_ft(each, plan) if each.detail(WIDTH_FT) else 0)
        for each in features
        if each.only_in is not Condition.EXISTING and each.detail(STRUCTURE_KIND) != "envelope"
    ]
    shapes += [(each.geometry, 0) for each in controls if each.effect in BASINS]
    shapes += [(pond, 0) for pond in ponds]
    near = [
        shape.buffer(ASIDE_FT + half_ft)
        for shape, half_ft in shapes
        if shape.dwithin(plan.site, BESIDE_FT)
    ]
    return shapely.union_all([*near, water_area(plan, ASIDE_FT)])


def _merged(lines: Geometry) -> Geometry:
    return shapely.MultiLineString(parts(shapely.line_merge(lines_of(lines)), LINE))
