"""Which built slopes need matting: 105-7(c)(4)e."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import shapely

from .. import wording
from ..measure.faces import Face, FaceClass
from ..measure.protection.linings import EDGE_FT, covered
from ..measure.slopes import MIN_STEPS_FT, WALLS, Unseen
from ..measure.survey import Survey
from ..model.clauses import Threshold
from ..model.controls import LININGS
from ..model.evidence import Doubt
from ..model.findings import Finding, Status, causes_of
from ..model.rules import Rules
from ..text import joined, say
from .controls.common import has_controls
from .controls.linings import faces_of, settled_faces

NO_DESIGN = Doubt(say("there is no proposed surface"), say("Give the proposed surface."))
TOO_COARSE = Doubt(
    say("the proposed surface is too coarse to show banks, or misses the limits"),
    say("Give one of the work, with fine cells."),
)
TOO_CLOSE = Doubt(
    say("the slope with no mat is so near the limit, or so small, that the surface cannot decide"),
    say("Draw slope mat over it, or flatten it."),
    is_missing_input=False,
)


def steepness(rule: Threshold) -> str:
    """ "4:1 or steeper"."""
    ratio = f"{wording.trimmed(100 / rule.limit, 1)}:1" if rule.limit else say("level")
    if rule.holds(rule.limit):
        return say("{ratio} or steeper", ratio=ratio)
    return say("steeper than {ratio}", ratio=ratio)


def slope_matting(survey: Survey, rules: Rules) -> Iterator[Finding]:
    rule, slopes = rules.slope_matting, survey.slopes
    if not slopes.built_is_measured:
        yield _screen(survey, rule)
        return
    steps, gaps = (unmatted(each, survey) for each in (slopes.steps, slopes.gaps))
    doubts = [*slopes.doubts, *(each.doubt for each in (*gaps, *steps))]
    found = _matting(survey, rule)
    if doubts:
        missed = say("Faces may have been missed, since {causes}.", causes=causes_of(doubts))
        found = replace(found.given(doubts), summary=joined([found.summary, missed]))
    yield found

    if faces := slopes.of(FaceClass.OUTSIDE_LIMITS):
        summary = say(
            "{area} of the slope that needs matting lies outside the limits.", area=_area(faces)
        )
        yield _faces_finding(
            rule,
            faces,
            summary,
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
    if steps:
        place = shapely.union_all([each.place for each in steps])
        yield rule.finding(
            Status.NEEDS_JUDGEMENT,
            say(
                "About {length} ft of wall or narrow bank is too abrupt to measure.",
                length=wording.number(place.length / 2),
            ),
            about="steps",
            subject=say("Walls and narrow banks"),
            remedy=WALLS.remedy,
            where=place,
        )


def _matting(survey: Survey, rule: Threshold) -> Finding:
    slopes, steep = survey.slopes, steepness(rule)
    if not (faces := slopes.of(FaceClass.MATTING)):
        summary = say("No built slope was found to be {steep}.", steep=steep)
        if armored := slopes.of(FaceClass.ARMORED):
            summary = say(
                "No built slope was found to be {steep}, except {area} that is armored or "
                "built on.",
                steep=steep,
                area=_area(armored),
            )
        return rule.measure(Status.MET, summary, None)
    summary = say(
        "{area} of built slope, in {faces}, is {steep}; the steepest is {ratio}.",
        area=_area(faces),
        faces=wording.counted(len(faces), say("face"), say("faces")),
        steep=steep,
        ratio=max(faces, key=lambda face: face.percent).ratio,
    )
    remedy = say(
        "Flatten them, or show {number} sq yd of slope matting, plus laps and waste.",
        number=wording.number(sum(face.surface_sqyd for face in faces)),
    )
    found = _faces_finding(
        rule, faces, summary, subject=say("Slopes that need matting"), remedy=remedy
    )
    if not has_controls(survey):
        return found
    found = settled_faces(found, survey)
    if found.status is not Status.NOT_MET:
        return found
    bare = faces_of(survey).uncovered
    sure_sqft = sum(face.sure_share * face.polygon.intersection(bare).area for face in faces)
    if sure_sqft >= max(survey.plan.settings.least_face_sqft, 1):
        return found
    return replace(found, status=Status.MET).given([TOO_CLOSE])


def unmatted(places: Sequence[Unseen], survey: Survey) -> list[Unseen]:
    """Wherever mat is drawn, it does not matter how steep the ground is."""
    if not (places and has_controls(survey)):
        return list(places)
    mat = covered(survey.plan, survey.protection.lasting, *LININGS)
    bare = (replace(e, place=e.place - mat.buffer(EDGE_FT + e.tolerance_ft)) for e in places)
    return [each for each in bare if each.place.length / 2 >= MIN_STEPS_FT]


def _screen(survey: Survey, rule: Threshold) -> Finding:
    found, today = rule.not_checked(TOO_COARSE if survey.plan.proposed else NO_DESIGN), ""
    if natural := survey.slopes.of(FaceClass.NATURAL):
        today = say(
            "{area} of existing ground is {steep}, and will need matting if it is rebuilt so.",
            area=_area(natural),
            steep=steepness(rule),
        )
    elif survey.slopes.natural_is_measured:
        today = say("No existing ground on the site is {steep}.", steep=steepness(rule))
    return rule.measure(found.status, joined([found.summary, today]), None, remedy=found.remedy)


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
