"""The steep faces and permanent channels that no drawn mat or stone covers."""

from dataclasses import dataclass

import shapely
from shapely import Geometry

from ...model.controls import BASINS, CHANNEL_LININGS, LININGS
from ...model.details import WIDTH_FT
from ...model.plan import Condition, Plan
from ...model.roles import Kind
from ...model.shapes import AREA, EMPTY, LINE, areal, lineal, parts, without_specks
from ..controls import Control
from ..drainage.runoff import Runoff
from ..faces import Face
from .terrain import water_area

# A face's edge is found to about a cell, and mat is drawn by hand.
EDGE_FT = 1.5
# A flow path that is found may lie this far beside the channel that was drawn.
ASIDE_FT = 4
USUAL_MAT_WIDTH_FT = 8
SHORTEST_WAY_FT = 15


@dataclass(frozen=True)
class Bare:
    """Areas, or else lines."""

    needed: Geometry
    uncovered: Geometry
    out_of_reach: Geometry
    """Uncovered too, but off the site or in water."""


def covered(plan: Plan, controls: list[Control], *type_keys: str) -> Geometry:
    shapes = [
        shape
        if control.dimension == AREA
        else shape.buffer((control.feature.detail(WIDTH_FT) or USUAL_MAT_WIDTH_FT) / 2)
        for control in controls
        if control.type_key in type_keys
        for shape in [control.feature.geometry]
    ]
    return shapely.union_all([EMPTY, *shapes, areal(plan.union(Kind.ARMOR))])


def dry_site(plan: Plan) -> Geometry:
    return plan.site.difference(water_area(plan, 0.5))


def bare_faces(plan: Plan, controls: list[Control], faces: list[Face]) -> Bare:
    needed = shapely.union_all([EMPTY, *(face.polygon for face in faces)])
    bare = needed.difference(covered(plan, controls, *LININGS).buffer(EDGE_FT))
    dry, least_sqft = dry_site(plan), plan.settings.least_face_sqft
    inside, outside = (without_specks(each, least_sqft) for each in (bare & dry, bare - dry))
    return Bare(needed, inside, outside)


def bare_channels(
    plan: Plan, controls: list[Control], graded: Runoff | None, work: Geometry
) -> Bare:
    drawn = [each.feature.geometry for each in controls if each.type_key == "swale"]
    drawn += [each.geometry for each in plan.of(Kind.DITCH) if each.only_in is Condition.PROPOSED]
    ways = lineal(shapely.union_all([EMPTY, *drawn]))
    if graded:
        found = shapely.MultiLineString(graded.channels).intersection(work)
        ways = lineal(
            ways | (found - ways.buffer(3 * ASIDE_FT) - _no_channel(plan, controls, graded))
        )
    needed = _long(ways)
    bare = needed.difference(covered(plan, controls, *CHANNEL_LININGS).buffer(ASIDE_FT))
    dry = dry_site(plan)
    return Bare(needed, _long(bare & dry), _long(bare - dry))


def _no_channel(plan: Plan, controls: list[Control], graded: Runoff) -> Geometry:
    """Where water runs in a pipe, over paving, or through a pond."""
    features = plan.of(Kind.CULVERT, Kind.STRUCTURE, Kind.STORMWATER_POND, Kind.ROAD)
    shapes = [each.geometry for each in features if each.only_in is not Condition.EXISTING]
    shapes += [c.feature.geometry for c in controls if c.type_key in BASINS]
    shapes += [pond.polygon for pond in graded.ponds]
    near = [shape for shape in shapes if shape.intersects(plan.site)]
    return shapely.union_all([*shapely.buffer(near, ASIDE_FT), water_area(plan, ASIDE_FT)])


def _long(lines: Geometry) -> Geometry:
    merged = parts(shapely.line_merge(lineal(lines)), LINE)
    return shapely.MultiLineString([line for line in merged if line.length >= SHORTEST_WAY_FT])
