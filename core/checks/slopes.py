"""Which built slopes need matting: 105-7(c)(4)e."""

from collections.abc import Iterator

import shapely

from .. import wording
from ..measure.faces import Face, FaceClass
from ..measure.survey import Survey
from ..model.clauses import Threshold
from ..model.findings import Finding, Status
from ..model.rules import Rules
from ..model.tin_surface import TinSurface
from ..text import joined, say
from .controls.common import has_controls
from .controls.linings import settled_faces


def steepness(rule: Threshold) -> str:
    """ "4:1 or steeper"."""
    ratio = f"{wording.trimmed(100 / rule.limit, 1)}:1" if rule.limit else say("level")
    if rule.holds(rule.limit):
        return say("{ratio} or steeper", ratio=ratio)
    return say("steeper than {ratio}", ratio=ratio)


def slope_matting(survey: Survey, rules: Rules) -> Iterator[Finding]:
    rule = rules.slope_matting
    if not survey.slopes.built_is_measured:
        yield _screen(survey, rule)
        return
    yield from _matting(survey, rule)
    yield from _not_in_the_total(survey, rule)


def _matting(survey: Survey, rule: Threshold) -> Iterator[Finding]:
    slopes, doubt = survey.slopes, ""
    if slopes.doubts:
        doubt = say(
            "Faces may have been missed, since {causes}.", causes=wording.listed(slopes.doubts)
        )
    if faces := slopes.of(FaceClass.MATTING):
        summary = say(
            "{area} of built slope, in {faces}, is {steep}; the steepest is {ratio}.",
            area=_area(faces),
            faces=wording.counted(len(faces), say("face"), say("faces")),
            steep=steepness(rule),
            ratio=max(faces, key=lambda face: face.percent).ratio,
        )
        steep = _faces_finding(
            rule,
            faces,
            joined([summary, doubt]),
            subject=say("Slopes that need matting"),
            remedy=(
                say(
                    "Flatten them, or show {number} sq yd of slope matting, plus laps and waste.",
                    number=wording.number(slopes.matting_sqyd or 0),
                )
            ),
        )
        yield settled_faces(steep, survey) if has_controls(survey) else steep
    elif doubt:
        summary = say("No built slope was found to be {steep}.", steep=steepness(rule))
        remedy = say("Give a clean surface of all the work.")
        yield rule.measure(Status.NOT_CHECKED, joined([summary, doubt]), None, remedy=remedy)
    elif slopes.steps.is_empty and not slopes.of(FaceClass.OUTSIDE_LIMITS):
        summary = say("No built slope is {steep}.", steep=steepness(rule))
        if slopes.of(FaceClass.ARMORED):
            summary = say(
                "No built slope is {steep}, except where it is armored.", steep=steepness(rule)
            )
        yield rule.measure(Status.MET, summary, None)


def _not_in_the_total(survey: Survey, rule: Threshold) -> Iterator[Finding]:
    slopes = survey.slopes
    if faces := slopes.of(FaceClass.OUTSIDE_LIMITS):
        yield _faces_finding(
            rule,
            faces,
            say(
                "{area} of grading outside the limits is {steep}, and is not in the total.",
                area=_area(faces),
                steep=steepness(rule),
            ),
            about="outside_limits",
            subject=say("Steep grading outside the limits"),
            remedy=say("Extend the limits around it, and mat it."),
        )
    if faces := slopes.of(FaceClass.BORDERLINE):
        yield _faces_finding(
            rule,
            faces,
            say(
                "{area} of built slope is just flatter than the limit, and is not in the total.",
                area=_area(faces),
            ),
            about="borderline",
            subject=say("Borderline slopes"),
            remedy=say("Mat them if they may be built any steeper than drawn."),
        )
    if not slopes.steps.is_empty:
        yield rule.finding(
            Status.NEEDS_JUDGEMENT,
            say(
                "About {length} ft of wall or narrow bank is too abrupt to measure.",
                length=wording.number(slopes.steps.length / 2),
            ),
            about="steps",
            subject=say("Walls and narrow banks"),
            remedy=say("Mat any that is earth. Mark walls as armored.")
            if isinstance(survey.plan.proposed, TinSurface)
            else say(
                "Mat any that is earth. Mark walls as armored, or give a surface with finer cells."
            ),
            where=slopes.steps,
        )


def _screen(survey: Survey, rule: Threshold) -> Finding:
    natural = survey.slopes.of(FaceClass.NATURAL)
    if survey.plan.proposed:
        summary = say("The proposed surface is too coarse to show banks, or misses the limits.")
        remedy = say("Give one of the work, with fine cells.")
    else:
        summary, remedy = say("There is no proposed surface."), say("Give the proposed surface.")
    today = ""
    if natural:
        today = say(
            "{area} of existing ground is {steep}, and will need matting if it is rebuilt so.",
            area=_area(natural),
            steep=steepness(rule),
        )
    elif survey.slopes.natural_is_measured:
        today = say("No existing ground on the site is {steep}.", steep=steepness(rule))
    return rule.measure(Status.NOT_CHECKED, joined([summary, today]), None, remedy=remedy)


def _faces_finding(rule: Threshold, faces: list[Face], summary: str, **rest: str) -> Finding:
    return rule.measure(
        Status.NEEDS_JUDGEMENT,
        summary,
        round(max(face.percent for face in faces), 1),
        where=shapely.MultiPolygon([face.polygon for face in faces]),
        **rest,
    )


def _area(faces: list[Face]) -> str:
    return wording.sqft(sum(face.polygon.area for face in faces))
