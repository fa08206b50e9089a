"""Tracking pads: 105-7(c)(4)a."""

from collections.abc import Iterator

from ... import wording
from ...measure.controls import Control
from ...measure.protection.access import VERGE_FT, Access, accesses, pad_length_ft
from ...measure.survey import Survey
from ...model.details import DEPTH_IN
from ...model.findings import Finding, Status
from ...model.roles import Role
from ...model.rules import Rules
from ...model.shapes import bearing_deg
from ...text import say
from .common import about, citing, has_controls, untraced, urgency


def access(survey: Survey, rules: Rules) -> Iterator[Finding]:
    rule, plan = rules.access, survey.plan
    if not has_controls(survey):
        yield untraced(survey, rule)
        return
    pads = survey.protection.of("tracking_pad")
    ways = accesses(plan, pads, survey.disturbance.shown)
    yield from (_pad(pad, survey, rules) for pad in pads)
    if not pads:
        yield rule.measure(
            Status.NOT_MET,
            citing("tracking_pad", say("No tracking pad is drawn.")),
            None,
            remedy=say("Draw one wherever vehicles leave the site."),
            where=(ways[0].place if ways else None),
        )
    elif Role.ROADS not in plan.known:
        summary = say("No layer of roads was given, so other ways out were not looked for.")
        remedy = say("Give one, or state that there are none.")
        yield rule.measure(Status.NOT_CHECKED, summary, None, remedy=remedy)
    else:
        found = (_open_way(way, survey) for way in ways if way.pad is None)
        worst_last = sorted(found, key=urgency, reverse=True)
        yield from {finding.key: finding for finding in worst_last}.values()


def _open_way(way: Access, survey: Survey) -> Finding:
    side = wording.compass(bearing_deg(survey.plan.site.centroid, way.place.centroid))
    status, remedy = Status.NOT_MET, say("Draw one there, or close the drive during the work.")
    summary = say("The new drive to the {side} has no tracking pad.", side=side)
    if way.drive.is_empty:
        status, remedy = Status.NEEDS_JUDGEMENT, say("Draw one if vehicles will leave there.")
        summary = say("The work comes to a road on the {side}, with no tracking pad.", side=side)
    return survey.rules.access.measure(
        status,
        citing("tracking_pad", summary),
        None,
        about=side,
        subject=say("Access to the {side}", side=side),
        remedy=remedy,
        where=way.place,
    )


def _pad(pad: Control, survey: Survey, rules: Rules) -> Finding:
    long, deep = rules.access, rules.access_depth
    length_ft, depth_in = pad_length_ft(pad), pad.feature.detail(DEPTH_IN)
    sizes = ((long, length_ft), (deep, depth_in))
    status, remedy = Status.MET, None
    if any(size and not rule.holds(size) for rule, size in sizes):
        status = Status.NOT_MET
        remedy = say(
            "Make it {length} long and {depth} deep.", length=long.amount, depth=deep.amount
        )
    elif not (length_ft and depth_in):
        status, remedy = Status.NOT_CHECKED, say("Give its length and its depth.")
    elif not pad.feature.geometry.dwithin(survey.plan.site, VERGE_FT):
        status, remedy = Status.NEEDS_JUDGEMENT, say("It is off the site: draw it at the way out.")
    length, depth = (rule.show(size) if size else say("not stated") for rule, size in sizes)
    summary = say("{pad}: length {length}, depth {depth}.", pad=pad.tag, length=length, depth=depth)
    return long.measure(
        status,
        citing("tracking_pad", summary),
        length_ft,
        remedy=remedy,
        where=pad.feature.geometry,
        **about(pad),
    )
