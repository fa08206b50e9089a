"""Silt fences, sediment logs and other barriers: 105-7(c)(4)h."""

from collections.abc import Iterator

from shapely import Geometry

from ... import wording
from ...analysis.controls.control import Control
from ...analysis.controls.fences import FenceCrossing, FenceSlope
from ...analysis.controls.routed_terrain import OPEN_CATCHMENT
from ...analysis.controls.routes import BORDERLINE_FLOW
from ...analysis.site_analysis import SiteAnalysis
from ...model.control_types import SILT_FENCE, Effect
from ...model.evidence import Doubt, Range
from ...model.findings import Finding, Status
from ...model.geometry import EMPTY
from ...model.rules import Rules
from ...text import message
from ..timing import worst_in_time
from .findings import WHOLE_FEET, about_control, citing, follows_runoff, routing_doubts, urgency

LEVEL_PERCENT = 0.3

LEVEL_GROUND = Doubt.to_judge(
    message("the ground is too level to show which way it drains"),
    message("Show how it drains, or break it with more rows."),
)
NO_LINE = Doubt(
    message("it is no line on the ground that was routed"),
    message("Draw it as a line on the site, with a DEM under it."),
)
REGRADED = Doubt.to_judge(
    message("the grading changes the ground under it"),
    message("Move it off the grading, or draw one fence for each ground, with its dates."),
)


@follows_runoff("fence_flow", "fence_fall", "fence_slope", only_for=(Effect.BARRIER,))
def check_fences(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """Checks that barriers lie level, below short slopes of sheet flow (105-7(c)(4)h)."""
    doubts = routing_doubts(analysis)
    for check in (_across_flow, _downhill, _slopes):
        yield from (citing(SILT_FENCE, each.given(doubts)) for each in check(analysis, rules))


def hidden_flow_doubts(analysis: SiteAnalysis, within: Geometry | None = None) -> list[Doubt]:
    """Returns a doubt if land beyond the DEM could make the flow through a fence a channel."""
    for routes in (each for each in analysis.controls.routes if each.fences):
        is_open = routes.is_lower_bound & (routes.fence_of >= 0) & ~routes.is_trapped
        if is_open.any() and (within is None or (is_open & routes.terrain.mask(within)).any()):
            return [OPEN_CATCHMENT]
    return []


def _across_flow(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    rule, crossings = rules.fence_flow, analysis.controls.fence_crossings
    for fence in analysis.controls.of(Effect.BARRIER):
        if own := [each for each in crossings if each.fence is fence]:
            yield worst_in_time(analysis, ((_crossing(e, analysis), e.routes) for e in own))
    if not crossings:
        passed = rule.finding(Status.MET, message("No fence crosses concentrated flow."))
        yield passed.given(hidden_flow_doubts(analysis))


def _crossing(crossing: FenceCrossing, analysis: SiteAnalysis) -> Finding:
    summary = message(
        "{fence} crosses concentrated flow from {area}, {when}. It holds only sheet flow.",
        fence=crossing.fence.tag,
        area=wording.acres(crossing.acres),
        when=analysis.controls.when(crossing.routes),
    )
    found = analysis.rules.fence_flow.finding(
        Status.MET if crossing.is_borderline else Status.NOT_MET,
        summary,
        remedy=message("End it on each side of the flow, and put a trap there."),
        measured=round(crossing.acres, 2),
        unit="acres",
        **about_control(crossing.fence, crossing.place),
    )
    return found.given([BORDERLINE_FLOW])


def _downhill(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    findings = [_fall(fence, analysis, rules) for fence in analysis.controls.of(Effect.BARRIER)]
    if problems := [each for each in findings if each.status is not Status.MET]:
        yield from problems
    else:
        max_ft = max(each.measured or 0 for each in findings)
        yield rules.fence_fall.measure(Status.MET, message("No fence runs downhill."), max_ft)


def _fall(fence: Control, analysis: SiteAnalysis, rules: Rules) -> Finding:
    """On each ground on which it is in service."""
    rule, controls = rules.fence_fall, analysis.controls
    served = {each.terrain for each in controls.routes if fence in each.controls}
    descents = [
        max(own, key=lambda each: each.fall_ft)
        for terrain in controls.all_terrains
        if terrain in served or not served
        if (own := [each for each in controls.fence_descents(terrain) if each.fence is fence])
    ]
    if not descents:
        return rule.not_checked(NO_LINE, **about_control(fence, EMPTY))
    least, most = (pick(descents, key=lambda each: each.fall_ft) for pick in (min, max))
    summary = message(
        "{fence} runs downhill, falling {fall} in {length}, so water will run along it.",
        fence=fence.tag,
        fall=rule.show(most.fall_ft),
        length=wording.feet(most.line.length),
    )
    fall_ft = Range(most.fall_ft).widened_to(REGRADED, least.fall_ft)
    remedy = message("Lay it on the contour, or in short runs with their ends turned uphill.")
    return rule.judge(fall_ft, summary, remedy=remedy, **about_control(fence, most.line))


def _slopes(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    overloads = [each for each in analysis.controls.fence_slopes if each.overloading.size]
    for fence in analysis.controls.of(Effect.BARRIER):
        if own := [each for each in overloads if each.fence is fence]:
            own.sort(key=lambda each: -each.length_ratio)
            judged = ((_slope(each, analysis), each.routes) for each in own)
            yield worst_in_time(analysis, judged, lambda each: urgency(each)[0])
    if not overloads:
        doubts = (d for r in analysis.controls.routes for d in r.trap_doubts_below(r.fence_of >= 0))
        summary = message("No fence lies below too long a slope.")
        yield rules.fence_slope.finding(Status.MET, summary).given(doubts)


def _slope(slope: FenceSlope, analysis: SiteAnalysis) -> Finding:
    summary = message(
        "{fence} lies below {length} ft of bare slope at {percent} %, {when}. Alone, it "
        "serves {limit} ft at that grade.",
        fence=slope.fence.tag,
        length=wording.number(slope.length_ft),
        percent=wording.number(slope.percent, 1),
        when=analysis.controls.when(slope.routes),
        limit=wording.trimmed(slope.max_length_ft),
    )
    rule = analysis.rules.fence_slope.with_limit("<=", slope.max_length_ft, WHOLE_FEET)
    level_ft = slope.length_ft * (slope.percent < LEVEL_PERCENT)
    length_ft = Range(slope.length_ft).widened(LEVEL_GROUND, down=level_ft)
    remedy = message("Break the slope with more rows, or lead its runoff to a trap.")
    return rule.judge(length_ft, summary, remedy=remedy, **about_control(slope.fence, slope.line))
