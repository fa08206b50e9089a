"""Which built slopes need matting: 105-7(c)(4)e."""

from collections.abc import Iterator

import shapely

from .. import wording
from ..measure.faces import Face, FaceClass
from ..measure.survey import Survey
from ..model.findings import Finding, Status
from ..model.rules import Rules, Threshold


def steepness(rule: Threshold) -> str:
    """ "4:1 or steeper"."""
    ratio = f"{wording.trimmed(100 / rule.limit, 1)}:1" if rule.limit else "level"
    return f"{ratio} or steeper" if rule.holds(rule.limit) else f"steeper than {ratio}"


def slope_matting(survey: Survey, rules: Rules) -> Iterator[Finding]:
    rule, slopes = rules.slope_matting, survey.slopes
    if not slopes.built_is_measured:
        yield _screen(survey, rule)
        return
    doubt = (
        f" Faces may have been missed, since {wording.listed(slopes.doubts)}."
        if slopes.doubts
        else ""
    )
    if faces := slopes.of(FaceClass.MATTING):
        yield _faces_finding(
            rule,
            faces,
            f"{_area(faces)} of built slope, in {wording.counted(len(faces), 'face')}, is "
            f"{steepness(rule)}; the steepest is "
            f"{max(faces, key=lambda face: face.percent).ratio}.{doubt}",
            subject="Slopes that need matting",
            remedy=(
                f"Flatten them, or show {wording.number(slopes.matting_sqyd or 0)} sq yd of slope "
                "matting, plus laps and waste."
            ),
        )
    elif doubt:
        summary = f"No built slope was found to be {steepness(rule)}.{doubt}"
        yield rule.measure(
            Status.NOT_CHECKED, summary, None, remedy="Give a clean surface of all the work."
        )
    elif slopes.steps.is_empty and not slopes.of(FaceClass.OUTSIDE_LIMITS):
        unless = ", except where it is armored" if slopes.of(FaceClass.ARMORED) else ""
        yield rule.measure(Status.MET, f"No built slope is {steepness(rule)}{unless}.", None)

    if faces := slopes.of(FaceClass.OUTSIDE_LIMITS):
        yield _faces_finding(
            rule,
            faces,
            f"{_area(faces)} of grading outside the limits is {steepness(rule)}, and is not in "
            "the total.",
            about="outside_limits",
            subject="Steep grading outside the limits",
            remedy="Extend the limits around it, and mat it.",
        )
    if faces := slopes.of(FaceClass.BORDERLINE):
        yield _faces_finding(
            rule,
            faces,
            f"{_area(faces)} of built slope is just flatter than the limit, and is not in the "
            "total.",
            about="borderline",
            subject="Borderline slopes",
            remedy="Mat them if they may be built any steeper than drawn.",
        )
    if not slopes.steps.is_empty:
        yield rule.finding(
            Status.NEEDS_JUDGEMENT,
            f"About {wording.number(slopes.steps.length / 2)} ft of wall or narrow bank is too "
            "abrupt to measure.",
            about="steps",
            subject="Walls and narrow banks",
            remedy=(
                "Mat any that is earth. Mark walls as armored, or give a surface with finer cells."
            ),
            where=slopes.steps,
        )


def _screen(survey: Survey, rule: Threshold) -> Finding:
    natural = survey.slopes.of(FaceClass.NATURAL)
    if survey.plan.proposed:
        summary, remedy = (
            "The proposed surface is too coarse to show banks, or misses the limits.",
            "Give one of the work, with fine cells.",
        )
    else:
        summary, remedy = "There is no proposed surface.", "Give the proposed surface."
    if natural:
        summary += (
            f" {_area(natural)} of existing ground is {steepness(rule)}, and will need matting if "
            "it is rebuilt so."
        )
    elif survey.slopes.natural_is_measured:
        summary += f" No existing ground on the site is {steepness(rule)}."
    return rule.measure(Status.NOT_CHECKED, summary, None, remedy=remedy)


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
