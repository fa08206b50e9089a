"""Whether the drawn mat covers the steep faces and the channels: 105-7(c)(4)e and f."""

from collections.abc import Iterator
from dataclasses import replace

from ... import wording
from ...measure.faces import FaceClass
from ...measure.protection.linings import Bare, bare_channels, bare_faces
from ...measure.survey import Survey
from ...model.findings import Finding, Status
from ...model.rules import Rules
from ...text import joined, say
from .common import as_far_as_seen, has_controls, untraced


def faces_of(survey: Survey) -> Bare:
    return bare_faces(survey.plan, survey.protection.controls, survey.slopes.of(FaceClass.MATTING))


def channels_of(survey: Survey) -> Bare:
    graded = survey.runoff if survey.plan.proposed else None
    # The ground under a pile outside the limits is left as it was.
    work = survey.disturbance.limits | survey.disturbance.stray_grading
    return bare_channels(survey.plan, survey.protection.controls, graded, work)


def settled_faces(finding: Finding, survey: Survey) -> Finding:
    """`finding` tells how much is steep."""
    bare = faces_of(survey)
    status, where = _status(bare), bare.uncovered or bare.out_of_reach or bare.needed
    sentence, remedy = say("The drawn mat covers it."), None
    if status is not Status.MET:
        sentence = say("No mat is drawn on {area} of it.", area=wording.sqft(where.area))
        remedy = say("Flatten that, or draw slope mat over it.")
    elif survey.slopes.doubts:
        status, remedy = Status.NOT_CHECKED, say("Give a clean surface of all the work.")
    summary = joined([finding.summary, sentence, _elsewhere(status)])
    return replace(finding, status=status, summary=summary, remedy=remedy, geometry=where)


def channel_mat(survey: Survey, rules: Rules) -> Iterator[Finding]:
    rule = rules.channel_mat
    if not has_controls(survey):
        yield untraced(survey, rule)
        return
    bare = channels_of(survey)
    length = wording.number(bare.needed.length)
    if (status := _status(bare)) is not Status.MET:
        where = bare.uncovered or bare.out_of_reach
        summary = say(
            "No channel mat is drawn on {bare} ft of the {length} ft of permanent drainage way.",
            bare=wording.number(where.length),
            length=length,
        )
        yield rule.finding(
            status,
            joined([summary, _elsewhere(status)]),
            remedy=say("Draw channel mat or riprap along it."),
            where=where,
            measured=round(where.length),
            unit="ft",
        )
    elif not (survey.plan.proposed and survey.terrains):
        summary = say("The drainage ways of the graded ground are not known.")
        remedy = say("Give the proposed surface, and the limits of disturbance.")
        yield rule.finding(Status.NOT_CHECKED, summary, remedy=remedy)
    elif bare.needed.is_empty:
        summary = say("The work leaves no permanent drainage way.")
        yield as_far_as_seen(rule.finding(Status.NOT_APPLICABLE, summary), survey)
    else:
        summary = say(
            "Mat or stone covers all {length} ft of permanent drainage way.", length=length
        )
        found = rule.finding(Status.MET, summary, where=bare.needed, measured=0, unit="ft")
        yield as_far_as_seen(found, survey)


def _status(bare: Bare) -> Status:
    if not bare.uncovered.is_empty:
        return Status.NOT_MET
    return Status.MET if bare.out_of_reach.is_empty else Status.NEEDS_JUDGEMENT


def _elsewhere(status: Status) -> str:
    return say("It is off the site, or in water.") if status is Status.NEEDS_JUDGEMENT else ""
