"""Decides which topics are incomplete, since something that was left out may be one of theirs."""

from collections.abc import Iterable, Sequence

import shapely
from shapely import Geometry

from ..model.notes import Notes
from ..model.plan import Feature
from ..model.roles import NONE_IF_LEFT_OUT, SURROUNDINGS, Role
from ..model.shapes import AREA, LINE, POINT, parts
from ..text import say

# A feature that is missing from one of these can turn a fault into a pass.
GUARDED_ROLES = (Role.DISTURBANCE, *NONE_IF_LEFT_OUT, *SURROUNDINGS)
# This is past the reach of every rule on distance.
NEAR_SITE_FT = 600
# What lies this near to a feature of its own topic is that feature's label, symbol or hatching.
BESIDE_FT = 5
MAX_LEADER_VERTICES = 3


def incomplete_roles(features: Sequence[Feature], site: Geometry, notes: Notes) -> set[Role]:
    """Returns the roles that may lack a feature, from `notes.left_out`, and warns of each."""
    found = set()
    for role in GUARDED_ROLES:
        shapes = [shape for its_role, shape in notes.left_out if its_role is role]
        near = [shape for shape in shapes if shape.dwithin(site, NEAR_SITE_FT)]
        read = [feature.geometry for feature in features if feature.role is role]
        if not all(shapes) or (near and _is_any_apart(near, read, role)):
            found.add(role)
            notes.warn(
                say(
                    "The {features} are incomplete, since something that may be one of them was "
                    "left out: mend it, or give it its role, and give the layers again.",
                    features=role.value,
                )
            )
    return found


def _is_any_apart(shapes: Iterable[Geometry], read: list[Geometry], role: Role) -> bool:
    left = shapely.GeometryCollection(list(shapes))
    near = [shape for shape in read if shape.dwithin(left, BESIDE_FT)]
    covered = shapely.union_all(shapely.buffer(near, BESIDE_FT))
    lines = parts(shapely.line_merge(shapely.MultiLineString(parts(left, LINE))), LINE)
    if role in (Role.DISTURBANCE, Role.STOCKPILES):
        lines = [line for line in lines if not _is_leader_or_tick(line, covered)]
    # A point may mark a pile or a culvert, but it is no extent of work.
    points = [] if role in (Role.DISTURBANCE, Role.UTILITIES) else parts(left, POINT)
    return not all(covered.covers(each) for each in (*parts(left, AREA), *lines, *points))


def _is_leader_or_tick(line: Geometry, covered: Geometry) -> bool:
    ends_on = shapely.intersects(covered, shapely.get_point(line, [0, -1])).sum()
    is_leader = ends_on == 1 and len(line.coords) <= MAX_LEADER_VERTICES
    return bool(is_leader or line.length < BESIDE_FT)
