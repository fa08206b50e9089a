"""The length of utility and ditch work."""

import math
from dataclasses import dataclass

import shapely
from shapely import Geometry

from ..model.estimate import Estimate
from ..model.plan import Plan
from ..model.roles import CHANNEL_KINDS, Kind, Role
from ..model.shapes import AREA, LINE, parts
from .disturbance import Disturbance

CHANNEL_HALF_WIDTH_FT = 5
# A utility that stays this long beside a ditch runs in it, and the two count once.
ALONGSIDE_FT = 30


@dataclass(frozen=True)
class LinearWork:
    open_cut_ft: float
    trenchless_in_channel_ft: float
    trenchless_elsewhere_ft: float
    ditch_ft: float
    total_ft: Estimate
    counted: Geometry


def measure_linear_work(
    plan: Plan, disturbance: Disturbance, flow_paths: list[Geometry]
) -> LinearWork:
    open_cut, trenchless = plan.union(Kind.OPEN_CUT), plan.union(Kind.TRENCHLESS)
    in_channel = trenchless.intersection(_channels(plan, flow_paths, near=trenchless))
    utilities = shapely.union_all([open_cut, in_channel])
    ditches = plan.union(Kind.DITCH)
    disturbed = _apart_from(ditches.intersection(disturbance.limits), utilities)
    ditch_ft = _length_ft(disturbed)
    counted_ft = utilities.length + ditch_ft

    utmost_ditch_ft = _length_ft(_apart_from(ditches.intersection(disturbance.utmost), utilities))
    unseen_ft = max(utmost_ditch_ft - ditch_ft, 0)
    elsewhere_ft = trenchless.length - in_channel.length
    if Role.DITCHES not in plan.known:
        # An unmapped ditch could run the length of the work, or hold the whole bore.
        unseen_ft += sum(area.exterior.length / 2 for area in parts(disturbance.utmost, AREA))
        unseen_ft += elsewhere_ft
    if Role.UTILITIES not in plan.known:
        unseen_ft = math.inf
    return LinearWork(
        open_cut_ft=open_cut.length,
        trenchless_in_channel_ft=in_channel.length,
        trenchless_elsewhere_ft=elsewhere_ft,
        ditch_ft=ditch_ft,
        total_ft=Estimate.exactly(counted_ft).or_more_by(unseen_ft),
        counted=shapely.union_all([utilities, disturbed]),
    )


def _channels(plan: Plan, flow_paths: list[Geometry], near: Geometry) -> Geometry:
    drawn = [feature.geometry for feature in plan.of(*CHANNEL_KINDS)]
    close = [shape for shape in drawn + flow_paths if shape.dwithin(near, CHANNEL_HALF_WIDTH_FT)]
    areas = [area for shape in close for area in parts(shape, AREA)]
    lines = [line for shape in close for line in parts(shape, LINE)]
    return shapely.union_all([*areas, *(line.buffer(CHANNEL_HALF_WIDTH_FT) for line in lines)])


def _apart_from(ditches: Geometry, utilities: Geometry) -> Geometry:
    trench = utilities.buffer(CHANNEL_HALF_WIDTH_FT, cap_style="flat")
    shared = parts(
        shapely.line_merge(shapely.MultiLineString(parts(ditches.intersection(trench), LINE))), LINE
    )
    alongside = [
        line.buffer(0.01, cap_style="flat") for line in shared if line.length > ALONGSIDE_FT
    ]
    return ditches.difference(shapely.union_all(alongside)) if alongside else ditches


def _length_ft(ditches: Geometry) -> float:
    """A ditch drawn as a polygon is as long as the rectangle of the same area and perimeter."""
    length_ft = sum(line.length for line in parts(ditches, LINE))
    for area in parts(ditches, AREA):
        half_ft = area.length / 2
        length_ft += (half_ft + math.sqrt(max(half_ft**2 - 4 * area.area, 0))) / 2
    return float(length_ft)
