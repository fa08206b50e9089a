"""Whether the drawn mat covers the steep faces and the channels: 105-7(c)(4)e and f."""

from collections.abc import Iterator
from dataclasses import replace

from ... import wording
from ...measure.faces import FaceClass
from ...measure.protection.linings import SLIVER_FT, Bare, bare_channels, bare_faces
from ...measure.survey import Survey
from ...model.controls import CHANNEL_LININGS, LININGS
from ...model.evidence import Doubt, Range
from ...model.findings import Finding, Status
from ...model.rules import FEET, SQUARE_FEET, Rules
from ...text import joined, say
from .common import NO_CONTROLS, POOR_DEM, has_controls, out_of_service, unseen_ground, untraced

OUT_OF_REACH = Doubt(
    say("some of it is off the site, or in water"),
    say("Line that part too, or show who will."),
    is_missing_input=False,
)
NOT_YET_LINED = Doubt(
    say("some of it is off the site, in water or in a trap"),
    say("Line that part too, or show when and by whom it will be lined."),
    is_missing_input=False,
)
TYPED_WIDTH = Doubt(
    say("a line of mat covers it only by its typed width"), say("Draw the outline of the mat.")
)


def faces_of(survey: Survey) -> Bare:
    return bare_faces(survey.plan, survey.protection.lasting, survey.slopes.of(FaceClass.MATTING))


def channels_of(survey: Survey) -> Bare:
    graded, protection = survey.runoff if survey.plan.proposed else None, survey.protection
    # The ground under a pile outside the limits is left as it was.
    work = survey.disturbance.limits | survey.disturbance.stray_grading
    return bare_channels(survey.plan, protection.lasting, protection.controls, graded, work)


def settled_faces(finding: Finding, survey: Survey) -> Finding:
    """`finding` tells how much is steep."""
    bare, rule = faces_of(survey), survey.rules.slope_matting
    area = Range(bare.uncovered.area + bare.out_of_reach.area)
    area = area.widened(OUT_OF_REACH, down=bare.out_of_reach.area)
    area = area.widened(TYPED_WIDTH, down=bare.under_typed_width.area)
    sentence = say("The drawn mat covers it.")
    if area.base:
        missed = say("No mat is drawn on {area} of it.", area=wording.sqft(area.base))
        sentence = joined([missed, out_of_service(survey, bare.uncovered, *LININGS)])
    judged = rule.with_limit("<", max(survey.plan.settings.least_face_sqft, 1), SQUARE_FEET).judge(
        area,
        joined([finding.summary, sentence]),
        remedy=say("Flatten that, or draw slope mat over it."),
        where=(bare.uncovered | bare.out_of_reach) or bare.needed,
    )
    verdict = {name: getattr(judged, name) for name in ("status", "summary", "remedy", "geometry")}
    return replace(finding, **verdict)


def channel_mat(survey: Survey, rules: Rules) -> Iterator[Finding]:
    rule = rules.channel_mat
    if not has_controls(survey):
        yield rule.not_checked(NO_CONTROLS)
        return
    bare = channels_of(survey)
    missed = Range(bare.uncovered.length + bare.out_of_reach.length)
    lengths = {"bare": wording.number(missed.base), "length": wording.number(bare.needed.length)}
    summary = say("Mat or stone covers all {length} ft of permanent drainage way.", **lengths)
    if missed.base:
        summary = say(
            "No channel mat is drawn on {bare} ft of the {length} ft of permanent drainage way.",
            **lengths,
        )
        summary = joined([summary, out_of_service(survey, bare.uncovered, *CHANNEL_LININGS)])
    found = rule.with_limit("<", SLIVER_FT, replace(FEET, compared_digits=0, shown_digits=0)).judge(
        missed.widened(NOT_YET_LINED, down=bare.out_of_reach.length),
        summary,
        remedy=say("Draw channel mat or riprap along it."),
        where=(bare.uncovered | bare.out_of_reach) or bare.needed,
    )
    if bare.needed.is_empty:
        found = rule.finding(
            Status.NOT_APPLICABLE, say("The work leaves no permanent drainage way.")
        )
    yield replace(found, limit=None).given(untraced(survey) or _hidden_channels(survey))


def _hidden_channels(survey: Survey) -> list[Doubt]:
    """Land beyond the DEM can make a channel of a swale that is too slight to be one without it."""
    routes = survey.protection.final
    terrain, is_open = routes.terrain, routes.is_lower_bound & ~routes.concentrated
    is_thread = routes.drained_sqft >= terrain.thread_sqft
    return [
        *unseen_ground(survey),
        *[POOR_DEM] * bool((is_open & is_thread & terrain.disturbed).any()),
    ]
