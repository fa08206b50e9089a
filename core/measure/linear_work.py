"""The length of utility and ditch work."""

import math
from dataclasses import dataclass

import shapely
from shapely import Geometry

from ..model.evidence import Range
from ..model.plan import Plan
from ..model.roles import CHANNEL_KINDS, Kind, Role
from ..model.shapes import AREA, LINE, areal, lineal, parts
from .disturbance import WORK_OUTSIDE, Disturbance

CHANNEL_HALF_WIDTH_FT = 5
# A utility that stays this long beside a ditch runs in it, and the two count once.
ALONGSIDE_FT = 30


@dataclass(frozen=True)
class LinearWork:
    open_cut_ft: float
    trenchless_in_channel_ft: float
    trenchless_elsewhere_ft: float
    ditch_ft: float
    total_ft: Range
    counted_runs: Geometry


def measure_linear_work(
    plan: Plan, disturbance: Disturbance, flow_paths: list[Geometry]
) -> LinearWork:
    open_cut, trenchless = lineal(plan.union(Kind.OPEN_CUT)), lineal(plan.union(Kind.TRENCHLESS))
    in_channel = lineal(trenchless.intersection(_channels(plan, flow_paths, near=trenchless)))
    runs = lineal(open_cut.union(in_channel))
    ditches = plan.union(Kind.DITCH)
    ditch_ft = _ditch_ft(ditches, disturbance.limits, runs)

    unseen_ft = max(_ditch_ft(ditches, disturbance.utmost_area, runs) - ditch_ft, 0)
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
        total_ft=plan.frame.drawn_ft(runs.length + ditch_ft).widened(WORK_OUTSIDE, up=unseen_ft),
        counted_runs=runs,
    )


def _channels(plan: Plan, flow_paths: list[Geometry], near: Geometry) -> Geometry:
    drawn = [feature.geometry for feature in plan.of(*CHANNEL_KINDS)]
    close = [shape for shape in drawn + flow_paths if shape.dwithin(near, CHANNEL_HALF_WIDTH_FT)]
    areas = [area for shape in close for area in parts(shape, AREA)]
    strips = [lineal(shape).buffer(CHANNEL_HALF_WIDTH_FT) for shape in close]
    return areal(shapely.union_all(areas + strips))


def _ditch_ft(ditches: Geometry, within: Geometry, runs: Geometry) -> float:
    """Apart from the length in which one of `runs` is already counted."""
    lines = lineal(lineal(ditches).intersection(within))
    areas = areal(areal(ditches).intersection(within))
    trench = runs.buffer(CHANNEL_HALF_WIDTH_FT, cap_style="flat")
    shared = [lines.intersection(trench), runs.intersection(areas)]
    merged = [line for each in shared for line in parts(shapely.line_merge(lineal(each)), LINE)]
    twice_ft = sum(line.length for line in merged if line.length > ALONGSIDE_FT)
    return float(max(lines.length + sum(map(_strip_ft, parts(areas, AREA))) - twice_ft, 0))


def _strip_ft(area: Geometry) -> float:
    """A ditch drawn as a polygon is as long as the rectangle of the same area and perimeter."""
    half_ft: float = area.length / 2
    return (half_ft + math.sqrt(max(half_ft**2 - 4 * area.area, 0))) / 2
