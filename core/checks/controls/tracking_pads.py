"""Tracking pads: 105-7(c)(4)a."""

from collections.abc import Iterator
from dataclasses import replace

from ... import wording
from ...analysis.controls import tracking_pads
from ...analysis.controls.control import Control
from ...analysis.controls.lining_classes import LiningClasses
from ...analysis.distances import width_doubts
from ...analysis.site_analysis import SiteAnalysis
from ...model.columns import DEPTH_IN, STONE_IN
from ...model.control_types import TRACKING_PAD, Effect
from ...model.evidence import Doubt, Range
from ...model.findings import Finding, Status
from ...model.geometry import bearing_deg, parts, union_of
from ...model.roles import AREA, FeatureKind, Role, missing_layers
from ...model.rules import Rules
from ...model.spans import Span
from ...text import joined, message
from ..timing import during
from .findings import NO_CONTROLS, about_control, citing, has_controls, urgency

OFF_PAVEMENT_SHARE = 0.1
# DNR standard 1057, before its revision. Under the last, this project's own figure, it is gravel.
MIN_STONE_IN, MAX_STONE_IN, GRAVEL_IN = 3, 6, 1

NO_DEPTH = Doubt(message("its depth is not stated"), message("Give its depth_in."))
MISPLACED = Doubt.to_judge(
    message("it does not lie where vehicles leave the site"),
    message("Draw it at the way out, next to the road."),
)
BESIDE_THE_WAY = Doubt.to_judge(
    message("it lies beside the drive or the work, so vehicles may go round it"),
    message("Move it into the way out, or show how the rest is closed off."),
)
IN_A_CHANNEL = Doubt.to_judge(
    message("a ditch or concentrated flow runs over it"),
    message("Draw a culvert under it, divert the flow, or move the pad."),
)
FINE_STONE = Doubt.to_judge(
    message("its stone is finer than 3 in"),
    message("Use 3 to 6 in stone, or show that a later edition of the standard allows it."),
)


def check_tracking_pads(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """Checks that each way out has a tracking pad of the full size, in time (105-7(c)(4)a)."""
    rule, plan = rules.access, analysis.plan
    if not has_controls(analysis):
        yield rule.not_checked(NO_CONTROLS)
        return
    pads, work = analysis.controls.of(Effect.TRACKING_PAD), analysis.disturbance.bare_ground
    if work and (work - tracking_pads.roads_near(plan)).area < OFF_PAVEMENT_SHARE * work.area:
        told = message("The work lies in the road, where no tracking pad can be built.")
        remedy = message("Show how the road is kept clean.")
        yield rule.measure(Status.NEEDS_JUDGEMENT, told, None, remedy=remedy, where=work)
        return
    ways = tracking_pads.site_exits(plan, pads, work)
    beside = [way.pad for way in ways if way.pad and not way.is_on_its_pad]
    findings = [_pad(each, analysis).given([BESIDE_THE_WAY] * (each in beside)) for each in pads]
    if (unserved := list(_days_without_a_pad(analysis, ways))) or not pads:
        summary = message("No tracking pad is drawn.")
        if pads:
            summary = message("No tracking pad serves the work while earth is moved.")
        remedy = message(
            "Show one wherever vehicles leave the site, for as long as earth is moved."
        )
        where = ways[0].place if ways else None
        found = rule.measure(Status.NOT_MET, summary, None, remedy=remedy, where=where)
        day = unserved[0].starts if unserved else None
        stages = (each for each in analysis.controls.staging.stages if each.starts == day)
        absent = (pad.tag for each in stages for pad in pads if pad not in each.controls)
        findings.append(during(analysis, replace(found, control=next(absent, "")), unserved))
    elif doubts := missing_layers(plan.unknown([Role.ROADS])):
        findings.append(rule.not_checked(*doubts))
    else:
        others = (_open_way(way, analysis) for way in ways if way.pad is None)
        findings += {each.key: each for each in sorted(others, key=urgency, reverse=True)}.values()
    yield from (citing(TRACKING_PAD, finding) for finding in findings)


def _days_without_a_pad(
    analysis: SiteAnalysis, ways: list[tracking_pads.SiteExit]
) -> Iterator[Span]:
    if not (pads := analysis.controls.of(Effect.TRACKING_PAD)):
        return
    staging = analysis.controls.staging
    for stage in (each for each in staging.stages if staging.is_scheduled and each.open_ground):
        for ground in parts(stage.unfinished & union_of(stage.open_ground.values()), AREA):
            # Work that has ways out of its own is served only by their pads.
            own = [way.pad for way in ways if way.pad and way.place.intersects(ground)]
            if not any(pad in stage.controls for pad in own or pads):
                yield Span(stage.starts, stage.ends)


def _open_way(way: tracking_pads.SiteExit, analysis: SiteAnalysis) -> Finding:
    side = wording.compass(bearing_deg(analysis.plan.site.centroid, way.place.centroid))
    status, remedy = Status.NOT_MET, message("Draw one there, or close the drive during the work.")
    summary = message("The new drive to the {side} has no tracking pad.", side=side)
    if way.drive.is_empty:
        status, remedy = Status.NEEDS_JUDGEMENT, message("Draw one if vehicles will leave there.")
        summary = message(
            "The work comes to a road on the {side}, with no tracking pad.", side=side
        )
    subject = message("Access to the {side}", side=side)
    return analysis.rules.access.measure(
        status, summary, None, about=side, subject=subject, remedy=remedy, where=way.place
    )


def _pad(pad: Control, analysis: SiteAnalysis) -> Finding:
    rules, plan = analysis.rules, analysis.plan
    long, wide, deep = rules.access, rules.access_width, rules.access_depth
    length = tracking_pads.pad_length_ft(pad, plan, wide.limit)
    width = tracking_pads.pad_width_ft(pad, plan)
    depth_in = pad.feature.detail(DEPTH_IN)
    depth = Range.unknown(NO_DEPTH) if depth_in is None else Range(depth_in)
    sizes = {"length": (long, length), "width": (wide, width), "depth": (deep, depth)}
    unstated = message("not stated")
    shown = {
        name: rule.show(rule.as_drawn(size.base, size)) if size.is_measured else unstated
        for name, (rule, size) in sizes.items()
    }
    summary = message("{pad}: length {length}, width {width}, depth {depth}.", pad=pad.tag, **shown)
    remedy = message(
        "Make it at least {length} long, {width} wide and {depth} deep.",
        **{name: rule.amount for name, (rule, _) in sizes.items()},
    )
    found = long.judge(length, summary, remedy=remedy, **about_control(pad))
    if False in (wide.decide(width), deep.decide(depth)):
        return replace(found, status=Status.NOT_MET, summary=summary, remedy=remedy)
    stone_in = LiningClasses(rules.factors).stone_in(pad)
    if stone_in is not None and not GRAVEL_IN <= stone_in <= MAX_STONE_IN:
        stone = message("Its stone is {size} in.", size=wording.trimmed(stone_in, 2))
        use = message(
            "Use {least} to {most} in clear stone.", least=MIN_STONE_IN, most=MAX_STONE_IN
        )
        remedy = joined([remedy if found.status is Status.NOT_MET else "", use])
        return replace(
            found, status=Status.NOT_MET, summary=joined([summary, stone]), remedy=remedy
        )
    is_misplaced = not tracking_pads.is_at_an_exit(pad, plan, analysis.disturbance.bare_ground)
    doubts = [*pad.size_doubts, *wide.open_doubts(width), *deep.open_doubts(depth)]
    doubts += width_doubts(plan.of(FeatureKind.ROAD), pad.geometry)
    doubts += pad.feature.unread_doubts(STONE_IN, name=pad.tag)
    doubts += [FINE_STONE] * (stone_in is not None and stone_in < MIN_STONE_IN)
    doubts += [IN_A_CHANNEL] * tracking_pads.lies_in_a_channel(pad, plan, analysis.controls.routes)
    return found.given(doubts + [MISPLACED] * is_misplaced)
