"""Whether the drawn mat covers the steep faces and the channels: 105-7(c)(4)e and f."""

from collections.abc import Iterator
from dataclasses import replace

from ... import wording
from ...analysis.controls.linings import SLIVER_FT, LiningCoverage, channel_coverage, face_coverage
from ...analysis.site_analysis import SiteAnalysis
from ...analysis.slopes.faces import FaceClass
from ...model.control_types import CHANNEL_LININGS, LININGS
from ...model.evidence import Doubt, Range
from ...model.findings import Finding, Status
from ...model.rules import FEET, SQUARE_FEET, Rules
from ...text import joined, message
from .findings import (
    NO_CONTROLS,
    POOR_DEM,
    has_controls,
    out_of_service,
    routing_blockers,
    surface_doubts,
)

OUT_OF_REACH = Doubt(
    message("some of it is off the site, or in water"),
    message("Line that part too, or show who will."),
    is_missing_input=False,
)
NOT_YET_LINED = Doubt(
    message("some of it is off the site, in water or in a trap"),
    message("Line that part too, or show when and by whom it will be lined."),
    is_missing_input=False,
)
TYPED_WIDTH = Doubt(
    message("a line of mat covers it only by its typed width"),
    message("Draw the outline of the mat."),
)


def slope_mat_coverage(analysis: SiteAnalysis) -> LiningCoverage:
    """Returns the faces that need mat, against the linings that serve the finished work."""
    return face_coverage(
        analysis.plan, analysis.controls.final_controls, analysis.slopes.of(FaceClass.MATTING)
    )


def channel_mat_coverage(analysis: SiteAnalysis) -> LiningCoverage:
    """Returns the permanent drainage ways, against the linings that serve the finished work."""
    graded, controls = analysis.runoff if analysis.plan.proposed else None, analysis.controls
    # The ground under a pile outside the limits is left as it was.
    work = analysis.disturbance.limits | analysis.disturbance.grading_outside
    return channel_coverage(analysis.plan, controls.final_controls, controls.all, graded, work)


def judge_slope_mat(finding: Finding, analysis: SiteAnalysis) -> Finding:
    """Returns the finding on how much is steep, judged by whether the drawn mat covers it."""
    bare, rule = slope_mat_coverage(analysis), analysis.rules.slope_matting
    area = Range(bare.uncovered.area + bare.out_of_reach.area)
    area = area.widened(OUT_OF_REACH, down=bare.out_of_reach.area)
    area = area.widened(TYPED_WIDTH, down=bare.under_typed_width.area)
    sentence = message("The drawn mat covers it.")
    if area.base:
        missed = message("No mat is drawn on {area} of it.", area=wording.sqft(area.base))
        sentence = joined([missed, out_of_service(analysis, bare.uncovered, *LININGS)])
    judged = rule.with_limit(
        "<", max(analysis.plan.settings.least_face_sqft, 1), SQUARE_FEET
    ).judge(
        area,
        joined([finding.summary, sentence]),
        remedy=message("Flatten that, or draw slope mat over it."),
        where=(bare.uncovered | bare.out_of_reach) or bare.needed,
    )
    verdict = {name: getattr(judged, name) for name in ("status", "summary", "remedy", "geometry")}
    return replace(finding, **verdict)


def check_channel_mat(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """Checks that mat or stone lines every permanent drainage way (105-7(c)(4)f)."""
    rule = rules.channel_mat
    if not has_controls(analysis):
        yield rule.not_checked(NO_CONTROLS)
        return
    bare = channel_mat_coverage(analysis)
    missed = Range(bare.uncovered.length + bare.out_of_reach.length)
    lengths = {"bare": wording.number(missed.base), "length": wording.number(bare.needed.length)}
    summary = message("Mat or stone covers all {length} ft of permanent drainage way.", **lengths)
    if missed.base:
        summary = message(
            "No channel mat is drawn on {bare} ft of the {length} ft of permanent drainage way.",
            **lengths,
        )
        summary = joined([summary, out_of_service(analysis, bare.uncovered, *CHANNEL_LININGS)])
    found = rule.with_limit("<", SLIVER_FT, replace(FEET, compared_digits=0, shown_digits=0)).judge(
        missed.widened(NOT_YET_LINED, down=bare.out_of_reach.length),
        summary,
        remedy=message("Draw channel mat or riprap along it."),
        where=(bare.uncovered | bare.out_of_reach) or bare.needed,
    )
    if bare.needed.is_empty:
        found = rule.finding(
            Status.NOT_APPLICABLE, message("The work leaves no permanent drainage way.")
        )
    yield replace(found, limit=None).given(routing_blockers(analysis) or _hidden_channels(analysis))


def _hidden_channels(analysis: SiteAnalysis) -> list[Doubt]:
    """Land beyond the DEM can make a channel of a swale that is too slight to be one without it."""
    routes = analysis.controls.final_routes
    terrain, is_open = routes.terrain, routes.is_lower_bound & ~routes.concentrated
    is_thread = routes.tributary_sqft >= terrain.min_concentrated_sqft
    return [
        *surface_doubts(analysis),
        *[POOR_DEM] * bool((is_open & is_thread & terrain.disturbed).any()),
    ]
