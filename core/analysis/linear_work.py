"""Measures the length of utility, pipe and ditch work, counting what shares a trench once."""

import math
from collections import defaultdict
from dataclasses import dataclass

import shapely
from shapely import Geometry

from ..model.control_types import Effect
from ..model.evidence import Doubt, Range
from ..model.geometry import EMPTY, lines_of, merged_lines, parts, polygon_union, polygons_of
from ..model.grid import Bounds
from ..model.grounds import PerGround
from ..model.plan import Feature, Plan
from ..model.roles import AREA, CHANNEL_KINDS, LINE, PIPE_ROLES, FeatureKind, Role, missing_layers
from ..text import message
from .distances import (
    WIDER_CHANNEL,
    ChannelBanks,
    feature_outline,
    features_with_controls,
    site_vicinity,
)
from .disturbance import Disturbance
from .drainage.channels import SAME_CHANNEL_FT
from .drainage.runoff import Runoff
from .footprints import UNCLEAR_PIPE, trench_centrelines

CHANNEL_HALF_WIDTH_FT = 5
# A utility that stays this long beside a ditch runs in it, and the two count once.
ALONGSIDE_FT = 30
# A built channel is found only where it is deep enough, which is short of each end.
CHANNEL_END_FT = 15
CHANNEL_ROLES = (Role.HYDROGRAPHY, Role.DITCHES)

UNDRAWN_DITCH = Doubt.to_judge(
    message("the grading builds a channel that may be a ditch, though none is drawn"),
    message("Draw the channel as a ditch or a swale."),
)
UNSEEN_FLOW = Doubt(
    message("there may be concentrated flow that no DEM here can show"),
    message("Give a fine DEM of the site and the land above it."),
)


@dataclass(frozen=True)
class LinearWork:
    """The lengths in feet that count toward the trigger for work on utilities and ditches."""

    open_cut_ft: float
    """Of utilities, new culverts and new storm pipes."""
    trenchless_in_channel_ft: Range
    trenchless_elsewhere: Geometry
    ditch_ft: float
    total_ft: Range
    counted_runs: Geometry


def measure_linear_work(
    plan: Plan, disturbance: Disturbance, runoffs: PerGround[Runoff], channels: list[ChannelBanks]
) -> LinearWork:
    """Returns the lengths of 105-4(a)(1)c. The runoff is needed only for bores or grading."""
    open_cut = trench_centrelines(disturbance.trenches)
    trenchless = lines_of(plan.union(FeatureKind.TRENCHLESS))
    around = site_vicinity(plan).box().union(trenchless.envelope)
    everywhere = features_with_controls(plan, *CHANNEL_KINDS)
    near = [each for each in everywhere if each.geometry.intersects(around)]
    drawn = [each for each in near if each.control_type.effect is not Effect.CHANNEL_MAT]
    mats = [feature_outline(f, plan) for f in near if f.control_type.effect is Effect.CHANNEL_MAT]
    flows = [feature_outline(each, plan) for each in drawn]
    flows += [line for runoff in runoffs for line in runoff.channels]
    flows += [f.geometry for f in drawn if f.width_ft]
    in_channel = lines_of(trenchless.intersection(_channels(flows, near=trenchless)))
    elsewhere = lines_of(trenchless.difference(in_channel.buffer(1e-6, cap_style="flat")))
    bored_ft = _or_more_in_channels(
        in_channel.length, elsewhere, plan, seen_ground(runoffs), channels
    )

    # Water that is drawn as an area and is of no stated kind may be a lake.
    narrow = [f for f in drawn if f.kind is not FeatureKind.WATER or not f.geometry.area]
    ditches = _each_once(narrow, plan)
    ditches = shapely.union_all([ditches, *_matted_apart_from(ditches, mats)])
    runs = lines_of(open_cut.union(in_channel))
    ditch_ft = _ditch_ft(ditches, disturbance.limits, runs)
    total_ft = disturbance.widened(Range(ditch_ft), lambda area: _ditch_ft(ditches, area, runs))
    total_ft += plan.crs.drawn_ft(runs.length) + Range(0, bored_ft.widenings)
    built = [line for runoff in runoffs for line in runoff.built_channels]
    total_ft = total_ft.widened(UNDRAWN_DITCH, up=_undrawn_ft(built, ditches, runs))
    # A pipe that a new one replaces lies in the same trench.
    unclear = trench_centrelines(disturbance.trenches, is_certain=False)
    unclear = unclear.difference(runs.buffer(CHANNEL_HALF_WIDTH_FT))
    total_ft = total_ft.widened(UNCLEAR_PIPE, up=unclear.length)
    for doubt in missing_layers(plan.unknown(CHANNEL_ROLES)):
        room_ft = sum(map(_room_for_ditches_ft, parts(disturbance.max_extent, AREA)))
        total_ft = total_ft.widened(doubt, up=room_ft)
    total_ft = total_ft.or_more(*missing_layers(plan.unknown(PIPE_ROLES)))
    return LinearWork(open_cut.length, bored_ft, elsewhere, ditch_ft, total_ft, runs)


def seen_ground(runoffs: PerGround[Runoff]) -> Geometry:
    """Returns the ground on which finding no concentrated flow means that there is none."""
    return runoffs.final.extent if runoffs and runoffs.final.sees_channels else EMPTY


def _room_for_ditches_ft(work: Geometry) -> float:
    """An unmapped ditch could run the length of the work, and on both sides if there is room."""
    around_ft, side_by_side_ft = work.exterior.length, work.area / (2 * CHANNEL_HALF_WIDTH_FT)
    return float(max(around_ft / 2, min(around_ft, side_by_side_ft)))


def _or_more_in_channels(
    in_channel_ft: float,
    elsewhere: Geometry,
    plan: Plan,
    seen: Geometry,
    channels: list[ChannelBanks],
) -> Range:
    """Widens the plowed or bored length in channels by the rest, as far as that may lie in one."""
    found = Range(in_channel_ft)
    if elsewhere.is_empty:
        return found
    for doubt in missing_layers(plan.unknown(CHANNEL_ROLES)):
        return found.widened(doubt, up=elsewhere.length)
    seen = elsewhere & seen
    between_banks = seen & polygon_union(each.area for each in channels)
    found = found.widened(UNSEEN_FLOW, up=round(elsewhere.length - seen.length, 2))
    return found.widened(WIDER_CHANNEL, up=between_banks.length)


def _channels(flows: list[Geometry], near: Geometry) -> Geometry:
    close = [shape for shape in flows if shape.dwithin(near, CHANNEL_HALF_WIDTH_FT)]
    areas = [area for shape in close for area in parts(shape, AREA)]
    strips = [lines_of(shape).buffer(CHANNEL_HALF_WIDTH_FT) for shape in close]
    return polygon_union(areas + strips)


def _each_once(ditches: list[Feature], plan: Plan) -> Geometry:
    """A line that runs along a ditch of another layer, or along an outline, is that ditch."""
    outlines = [feature_outline(each, plan) for each in ditches]
    found = polygon_union(map(polygons_of, outlines))
    by_layer: dict[tuple[Role, str], list[Geometry]] = defaultdict(list)
    for ditch, shape in zip(ditches, outlines, strict=True):
        by_layer[ditch.role, ditch.layer] += parts(shape, LINE)
    for lines in filter(None, by_layer.values()):
        own = shapely.line_merge(shapely.union_all(lines))
        beside = merged_lines(own & found.buffer(CHANNEL_HALF_WIDTH_FT))
        twice = [line for line in beside if line.length > min(ALONGSIDE_FT, own.length / 2)]
        own -= shapely.MultiLineString(twice).buffer(1e-6, cap_style="flat")
        found = shapely.union_all([found, own])
    return found


def _matted_apart_from(ditches: Geometry, mats: list[Geometry]) -> list[Geometry]:
    """Channel mat shows a ditch where none is drawn."""
    found = []
    for mat in parts(shapely.union_all(mats), AREA):
        reach_ft = mat.area / _strip_ft(mat) + CHANNEL_HALF_WIDTH_FT
        near = ditches & Bounds.of(mat).grown(reach_ft).box()
        found.append(polygons_of(mat - near.buffer(reach_ft)))
    return found


def _undrawn_ft(built: list[Geometry], ditches: Geometry, runs: Geometry) -> float:
    """The length of the channels that the grading builds, where nothing is counted yet."""
    total_ft = 0.0
    for line in built:
        near = ditches & Bounds.of(line).grown(SAME_CHANNEL_FT).box()
        for rest in parts(line - near.buffer(SAME_CHANNEL_FT), LINE):
            if rest.length > SAME_CHANNEL_FT:
                total_ft += _ditch_ft(rest, rest.buffer(1), runs) + 2 * CHANNEL_END_FT
    return total_ft


def _ditch_ft(ditches: Geometry, within: Geometry, runs: Geometry) -> float:
    """Apart from the length in which one of `runs` is already counted."""
    lines = lines_of(lines_of(ditches).intersection(within))
    areas = polygons_of(polygons_of(ditches).intersection(within))
    trench = runs.buffer(CHANNEL_HALF_WIDTH_FT, cap_style="flat")
    # However many runs share one ditch, they take no more than its own length.
    pieces = [
        (lines.length, lines & trench),
        *((_strip_ft(e), runs & e) for e in parts(areas, AREA)),
    ]
    return float(sum(max(feet - _alongside_ft(shared), 0) for feet, shared in pieces))


def _alongside_ft(shared: Geometry) -> float:
    return float(sum(line.length for line in merged_lines(shared) if line.length > ALONGSIDE_FT))


def _strip_ft(area: Geometry) -> float:
    """A ditch drawn as a polygon is as long as the rectangle of the same area and perimeter."""
    half_ft: float = area.length / 2
    return (half_ft + math.sqrt(max(half_ft**2 - 4 * area.area, 0))) / 2
