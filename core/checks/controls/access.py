"""Tracking pads: 105-7(c)(4)a."""

from collections.abc import Iterator
from dataclasses import replace

import shapely
from shapely import Geometry

from ... import wording
from ...measure.controls import Control
from ...measure.protection import access as measures
from ...measure.stages import Stage
from ...measure.survey import Survey
from ...model.details import DEPTH_IN
from ...model.evidence import Doubt, Range
from ...model.findings import Finding, Status
from ...model.roles import Role, missing_layers
from ...model.rules import Rules
from ...model.shapes import AREA, bearing_deg, parts
from ...text import say
from .common import NO_CONTROLS, about, citing, has_controls, urgency

OFF_PAVEMENT_SHARE = 0.1

NO_DEPTH = Doubt(say("its depth is not stated"), say("Give its depth_in."))
MISPLACED = Doubt(
    say("it does not lie where vehicles leave the site"),
    say("Draw it at the way out, next to the road."),
    is_missing_input=False,
)
BESIDE_THE_WAY = Doubt(
    say("it lies beside the drive or the work, so vehicles may go round it"),
    say("Move it into the way out, or show how the rest is closed off."),
    is_missing_input=False,
)


def access(survey: Survey, rules: Rules) -> Iterator[Finding]:
    rule, plan = rules.access, survey.plan
    if not has_controls(survey):
        yield rule.not_checked(NO_CONTROLS)
        return
    pads, work = survey.protection.of("tracking_pad"), survey.disturbance.shown
    if work and (work - measures.roads_near(plan)).area < OFF_PAVEMENT_SHARE * work.area:
        told = say("The work lies in the road, where no tracking pad can be built.")
        remedy = say("Show how the road is kept clean.")
        yield rule.measure(Status.NEEDS_JUDGEMENT, told, None, remedy=remedy, where=work)
        return
    ways = measures.accesses(plan, pads, work)
    beside = [way.pad for way in ways if way.pad and not way.is_on_its_pad]
    findings = [_pad(pad, survey, rules).given([BESIDE_THE_WAY] * (pad in beside)) for pad in pads]
    if summary := _without_a_pad(survey, ways):
        remedy = say("Show one wherever vehicles leave the site, for as long as earth is moved.")
        where = ways[0].place if ways else None
        findings.append(rule.measure(Status.NOT_MET, summary, None, remedy=remedy, where=where))
    elif doubts := missing_layers(plan.unknown([Role.ROADS])):
        findings.append(rule.not_checked(*doubts))
    else:
        found = (_open_way(way, survey) for way in ways if way.pad is None)
        findings += {each.key: each for each in sorted(found, key=urgency, reverse=True)}.values()
    yield from (citing("tracking_pad", finding) for finding in findings)


def _without_a_pad(survey: Survey, ways: list[measures.Access]) -> str:
    """When there is none; blank if there always is one."""
    if not survey.protection.of("tracking_pad"):
        return say("No tracking pad is drawn.")
    staging = survey.protection.staging

    def is_served(ground: Geometry, stage: Stage) -> bool:
        """Work that has ways out of its own is served only by their pads."""
        own = [way.pad for way in ways if way.pad and way.place.intersects(ground)]
        return any(pad in stage.controls for pad in own or survey.protection.of("tracking_pad"))

    bare = [
        stage
        for stage in staging.stages
        if staging.is_scheduled and stage.open
        for ground in parts(stage.unfinished & shapely.union_all([*stage.open.values()]), AREA)
        if not is_served(ground, stage)
    ]
    if not bare:
        return ""
    return say(
        "No tracking pad serves the work on {date}, when earth is moved.",
        date=bare[0].starts.isoformat(),
    )


def _open_way(way: measures.Access, survey: Survey) -> Finding:
    side = wording.compass(bearing_deg(survey.plan.site.centroid, way.place.centroid))
    status, remedy = Status.NOT_MET, say("Draw one there, or close the drive during the work.")
    summary = say("The new drive to the {side} has no tracking pad.", side=side)
    if way.drive.is_empty:
        status, remedy = Status.NEEDS_JUDGEMENT, say("Draw one if vehicles will leave there.")
        summary = say("The work comes to a road on the {side}, with no tracking pad.", side=side)
    subject = say("Access to the {side}", side=side)
    return survey.rules.access.measure(
        status, summary, None, about=side, subject=subject, remedy=remedy, where=way.place
    )


def _pad(pad: Control, survey: Survey, rules: Rules) -> Finding:
    long, wide, deep, plan = rules.access, rules.access_width, rules.access_depth, survey.plan
    length, width = measures.pad_length_ft(pad, plan, wide.limit), measures.pad_width_ft(pad, plan)
    depth_in = pad.feature.detail(DEPTH_IN)
    depth = Range.unknown(NO_DEPTH) if depth_in is None else Range(depth_in)
    sizes = {"length": (long, length), "width": (wide, width), "depth": (deep, depth)}
    shown = {
        name: rule.show(rule.as_drawn(size.base, size)) if size.is_measured else say("not stated")
        for name, (rule, size) in sizes.items()
    }
    summary = say("{pad}: length {length}, width {width}, depth {depth}.", pad=pad.tag, **shown)
    remedy = say(
        "Make it at least {length} long, {width} wide and {depth} deep.",
        **{name: rule.amount for name, (rule, _) in sizes.items()},
    )
    found = long.judge(length, summary, remedy=remedy, where=pad.feature.geometry, **about(pad))
    if False in (wide.decide(width), deep.decide(depth)):
        return replace(found, status=Status.NOT_MET, summary=summary, remedy=remedy)
    misplaced = [MISPLACED] * (not measures.is_at_a_way_out(pad, plan, survey.disturbance.shown))
    return found.given([*wide.open_doubts(width), *deep.open_doubts(depth), *misplaced])
