"""Which graded slopes need erosion mat: 105-7(c)(4)e."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import shapely
from shapely import Geometry

from .. import wording
from ..analysis.controls.control import Control, covered_area
from ..analysis.controls.lining_classes import LiningClasses, steepest_rated_ratio
from ..analysis.controls.linings_and_ditch_checks import (
    EDGE_FT,
    LiningCoverage,
    face_coverage,
    lined_area,
    stated_banks,
)
from ..analysis.site_analysis import SiteAnalysis
from ..analysis.slopes.faces import FaceClass, SlopeFace
from ..analysis.slopes.steep_slopes import MIN_STEPS_FT, WALLS, SteepSlopes, UnresolvedSlope
from ..model.columns import SIDE_SLOPE
from ..model.control_types import LININGS, Effect
from ..model.evidence import Doubt, Range
from ..model.findings import Finding, Status, causes_of
from ..model.geometry import EMPTY, union_of
from ..model.roles import FeatureKind
from ..model.rules import SQUARE_FEET, Rules, Threshold
from ..text import joined, message
from .check import with_verdict
from .controls.findings import NO_PROPOSED, has_controls, lining_doubts, out_of_service

TOO_COARSE = Doubt(
    message("the proposed surface is too coarse to show banks, or misses the limits"),
    message("Give a proposed surface with fine cells that covers the work."),
)
TOO_CLOSE = Doubt.to_judge(
    message(
        "the unmatted slope is too near the limit, or too small, to be judged from this surface"
    ),
    message("Draw slope mat over it, or flatten it."),
)
OUT_OF_REACH = Doubt.to_judge(
    message("some of it is off the site, or in water"),
    message("Line that part too, or show who will."),
)
TYPED_WIDTH = Doubt(
    message("a line of mat covers it only by its typed width"),
    message("Draw the outline of the mat."),
)


def check_slope_matting(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """Checks that graded slopes steeper than the limit have erosion mat (105-7(c)(4)e)."""
    rule, slopes = rules.slope_matting, analysis.slopes
    if not slopes.built_is_measured:
        yield _existing_slopes_only(analysis, rule)
        return
    steps, gaps = (unmatted(each, analysis) for each in (slopes.steps, slopes.gaps))
    doubts = [*slopes.doubts, *(each.doubt for each in (*gaps, *steps))]
    finding = _with_swale_banks(_matting(analysis, rule), analysis)
    if doubts:
        missed = message("Faces may have been missed, since {causes}.", causes=causes_of(doubts))
        finding = replace(finding.given(doubts), summary=joined([finding.summary, missed]))
    yield finding.given(
        lining_doubts(analysis, union_of(each.polygon for each in slopes.of(FaceClass.MATTING)))
    )
    yield from _other_faces(slopes, steps, rule)


def describe_steepness(rule: Threshold) -> str:
    """Returns a limit in percent as a slope ratio in words, such as "4:1 or steeper"."""
    ratio = f"{wording.trimmed(100 / rule.limit, 1)}:1" if rule.limit else message("level")
    if rule.holds(rule.limit):
        return message("{ratio} or steeper", ratio=ratio)
    return message("steeper than {ratio}", ratio=ratio)


def unmatted(places: Sequence[UnresolvedSlope], analysis: SiteAnalysis) -> list[UnresolvedSlope]:
    """Returns the unmeasured slopes that have no mat. Under mat, the steepness does not matter."""
    if not (places and has_controls(analysis)):
        return list(places)
    mat = lined_area(analysis.plan, _slope_linings(analysis), *LININGS)
    bare = (replace(e, place=e.place - mat.buffer(EDGE_FT + e.tolerance_ft)) for e in places)
    return [each for each in bare if each.place.length / 2 >= MIN_STEPS_FT]


def unmatted_swale_banks(analysis: SiteAnalysis) -> Geometry:
    """Returns the steep banks with no mat that only a swale's typed section shows."""
    controls = analysis.plan.of(FeatureKind.CONTROL)
    swales = (each for each in controls if each.control_type.effect is Effect.CHANNEL)
    if not any(each.detail(SIDE_SLOPE) for each in swales) or not (graded := analysis.runoff):
        return EMPTY
    banks = stated_banks(analysis.channel_capacity.ways, graded, analysis.rules.slope_matting.limit)
    mat = lined_area(analysis.plan, _slope_linings(analysis), *LININGS)
    bare = banks - mat.buffer(EDGE_FT)
    return bare if bare.area >= analysis.plan.settings.least_face_sqft else EMPTY


def _with_swale_banks(finding: Finding, analysis: SiteAnalysis) -> Finding:
    if not (bare := unmatted_swale_banks(analysis)):
        return finding
    rule = analysis.rules.slope_matting
    summary = message(
        "By its side_slope, {area} of a swale's banks is {steep}, and has no mat.",
        area=wording.sqft(bare.area),
        steep=describe_steepness(rule),
    )
    if finding.status is Status.NOT_MET:
        return replace(finding, summary=joined([finding.summary, summary]))
    remedy = message("Flatten that, or draw slope mat over it.")
    return rule.measure(Status.NOT_MET, summary, None, remedy=remedy, where=bare)


def _other_faces(
    slopes: SteepSlopes, steps: list[UnresolvedSlope], rule: Threshold
) -> Iterator[Finding]:
    if faces := slopes.of(FaceClass.OUTSIDE_LIMITS):
        summary = message(
            "{area} of the slope that needs matting lies outside the limits.", area=_area(faces)
        )
        names = {"about": "outside_limits", "subject": message("Steep grading outside the limits")}
        remedy = message("Extend the limits around it, and mat it.")
        yield _on_faces(rule, faces, summary, remedy=remedy, **names)
    if faces := slopes.of(FaceClass.BORDERLINE):
        summary = message(
            "{area} of built slope is just flatter than the limit, and is not in the total.",
            area=_area(faces),
        )
        subject = message("Borderline slopes")
        remedy = message("Mat them if they may be built any steeper than drawn.")
        yield _on_faces(rule, faces, summary, about="borderline", subject=subject, remedy=remedy)
    if steps:
        place = shapely.union_all([each.place for each in steps])
        summary = message(
            "About {length} ft of wall or bank is too narrow for its slope to be measured.",
            length=wording.number(place.length / 2),
        )
        about: dict[str, Any] = {"about": "steps", "subject": message("Walls and narrow banks")}
        yield rule.finding(
            Status.NEEDS_JUDGEMENT, summary, remedy=WALLS.remedy, where=place, **about
        )


def _matting(analysis: SiteAnalysis, rule: Threshold) -> Finding:
    slopes, steep = analysis.slopes, describe_steepness(rule)
    if not (faces := slopes.of(FaceClass.MATTING)):
        summary = message("No built slope was found to be {steep}.", steep=steep)
        if armored := slopes.of(FaceClass.ARMORED):
            summary = message(
                "No built slope was found to be {steep}, except {area} that is armored or "
                "built on.",
                steep=steep,
                area=_area(armored),
            )
        return rule.measure(Status.MET, summary, None)
    summary = message(
        "{area} of built slope, in {faces}, is {steep}; the steepest is {ratio}.",
        area=_area(faces),
        faces=wording.counted(len(faces), message("face"), message("faces")),
        steep=steep,
        ratio=max(faces, key=lambda face: face.percent).ratio,
    )
    remedy = message(
        "Flatten them, or show {number} sq yd of slope matting, plus laps and waste.",
        number=wording.number(sum(face.surface_sqyd for face in faces)),
    )
    subject = message("Slopes that need matting")
    finding = _on_faces(rule, faces, summary, subject=subject, remedy=remedy)
    return _judge_mat(finding, faces, analysis) if has_controls(analysis) else finding


def _existing_slopes_only(analysis: SiteAnalysis, rule: Threshold) -> Finding:
    finding = rule.not_checked(TOO_COARSE if analysis.plan.proposed else NO_PROPOSED)
    steep, existing = describe_steepness(rule), ""
    if natural := analysis.slopes.of(FaceClass.NATURAL):
        existing = message(
            "{area} of existing ground is {steep}, and will need matting if it is rebuilt so.",
            area=_area(natural),
            steep=steep,
        )
    elif analysis.slopes.natural_is_measured:
        existing = message("No existing ground on the site is {steep}.", steep=steep)
    summary = joined([finding.summary, existing])
    return rule.measure(finding.status, summary, None, remedy=finding.remedy)


def _on_faces(rule: Threshold, faces: list[SlopeFace], summary: str, **rest: str) -> Finding:
    percent = round(max(face.percent for face in faces), 1)
    where = shapely.MultiPolygon([face.polygon for face in faces])
    return rule.measure(Status.NEEDS_JUDGEMENT, summary, percent, where=where, **rest)


def _area(faces: list[SlopeFace]) -> str:
    return wording.sqft(sum(face.polygon.area for face in faces))


def _slope_linings(analysis: SiteAnalysis) -> list[Control]:
    """The mat and riprap that serve the finished work."""
    classes = LiningClasses(analysis.rules.factors)
    linings = (each for each in analysis.controls.final_controls if each.effect in LININGS)
    return [each for each in linings if not classes.is_gravel(each)]


def _underrated_mats(faces: list[SlopeFace], analysis: SiteAnalysis) -> Iterator[Doubt]:
    """Yields a doubt for each mat whose stated class is for flatter slopes than it lies on."""
    settings = analysis.plan.settings
    for mat in _slope_linings(analysis):
        if not (ratio := steepest_rated_ratio(mat)):
            continue
        max_percent = 100 / ratio + settings.slope_tolerance_percent
        steeper = union_of(face.polygon for face in faces if face.percent > max_percent)
        if (steeper & covered_area(mat).buffer(-EDGE_FT)).area >= max(settings.least_face_sqft, 1):
            cause = message(
                "DNR standard 1052 rates the class of {tag} only for {ratio}:1 or flatter",
                tag=mat.tag,
                ratio=wording.trimmed(ratio, 1),
            )
            remedy = message("Use a heavier mat, or show that WisDOT lists it for this slope.")
            yield Doubt.to_judge(cause, remedy)


def slope_mat_coverage(analysis: SiteAnalysis) -> LiningCoverage:
    """Returns the faces that need mat, against the linings that serve the finished work."""
    faces = analysis.slopes.of(FaceClass.MATTING)
    return face_coverage(analysis.plan, _slope_linings(analysis), faces)


def _judge_mat(finding: Finding, faces: list[SlopeFace], analysis: SiteAnalysis) -> Finding:
    """The finding on how much is steep, judged by whether the drawn mat covers it."""
    bare, rule = slope_mat_coverage(analysis), analysis.rules.slope_matting
    area = Range(bare.uncovered.area + bare.out_of_reach.area)
    area = area.widened(OUT_OF_REACH, down=bare.out_of_reach.area)
    area = area.widened(TYPED_WIDTH, down=bare.under_typed_width.area)
    sentence = message("The drawn mat covers it.")
    if area.base:
        missed = message("No mat is drawn on {area} of it.", area=wording.sqft(area.base))
        sentence = joined([missed, out_of_service(analysis, bare.uncovered, *LININGS)])
    min_sqft = max(analysis.plan.settings.least_face_sqft, 1)
    judged = rule.with_limit("<", min_sqft, SQUARE_FEET).judge(
        area,
        joined([finding.summary, sentence]),
        remedy=message("Flatten that, or draw slope mat over it."),
        where=(bare.uncovered | bare.out_of_reach) or bare.needed,
    )
    if judged.status is Status.NOT_MET:
        sure_sqft = sum(face.sure_share * (face.polygon & bare.uncovered).area for face in faces)
        if sure_sqft < min_sqft:
            judged = replace(judged, status=Status.MET).given([TOO_CLOSE])
    return with_verdict(finding, judged.given(list(_underrated_mats(faces, analysis))))
