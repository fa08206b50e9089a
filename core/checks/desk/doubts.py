"""The passes that rest on the applicant's word, where the village's own data may overturn them."""

from dataclasses import replace

from ...errors import InputError
from ...measure.survey import Survey
from ...model import wisconsin
from ...model.evidence import Doubt
from ...model.factors import EVERY_FACTOR
from ...model.findings import Permit, PermitStatus, Status
from ...model.methods import Methods
from ...model.notes import Notes
from ...model.plan import Plan
from ...model.roles import Kind
from ...progress import Progress
from ...text import say
from ..drafts import keys_worse_in
from ..permit import decide_permit
from ..review import Review, review
from .discrepancies import VillageData, unsurveyed
from .ground_effects import MIN_RUN_ON_ACRES

CONFIRM = say("Check it, and confirm the factors (CONFIRM_FACTORS).")
OWN_SOILS = Doubt(
    say("the soils are the applicant's own"),
    say("Give the village's layer of soils, or check the plan's and confirm the factors."),
    is_missing_input=False,
)
OTHER_COUNTY = Doubt(
    say("the site is not in the county whose rainfall the plan uses"),
    CONFIRM,
    is_missing_input=False,
)
OWN_METHOD = Doubt(
    say("the applicant chose another slope factor than the usual one"),
    CONFIRM,
    is_missing_input=False,
)
OTHER_GROUND = Doubt(
    say("the result is worse with the existing elevations that the village has on file"),
    say("Submit the survey of the existing ground, with its date and datum."),
    is_missing_input=False,
)
OWN_ESTIMATE = Doubt(
    say("the volume is only the applicant's estimate"),
    say("Submit the existing and proposed surfaces."),
)
SOIL_LOSS_RULES = ("sediment_discharge",)
RAIN_RULES = (*SOIL_LOSS_RULES, "existing_runoff", "proposed_runoff")


def of_factors(reviewed: Review, village: VillageData) -> Review:
    """Returns the review with no pass that rests on the applicant's soils, county or method."""
    plan, work = reviewed.survey.plan, reviewed.survey.disturbance.shown
    if EVERY_FACTOR in plan.methods.confirmed:
        return reviewed
    doubts = [
        (OWN_SOILS, SOIL_LOSS_RULES, bool(plan.of(Kind.SOIL)) and unsurveyed(work, village)),
        (OWN_METHOD, SOIL_LOSS_RULES, plan.methods.ls_method is not Methods.ls_method),
        (OTHER_COUNTY, RAIN_RULES, _is_outside_its_county(plan)),
    ]
    findings = (
        each.given(doubt for doubt, rules, is_so in doubts if is_so and each.rule_key in rules)
        if each.status is Status.MET
        else each
        for each in reviewed.findings
    )
    return replace(reviewed, findings=tuple(findings))


def of_estimate(reviewed: Review, progress: Progress) -> Review:
    """Returns the review in which the applicant's estimate can trigger a permit, but spare none."""
    survey, answers = reviewed.survey, reviewed.survey.plan.answers
    is_used = answers.earthwork_cy is not None and survey.earthwork.cut_cy is None
    if not is_used or reviewed.permit.status is PermitStatus.EXEMPT:
        return reviewed
    plan = replace(survey.plan, answers=replace(answers, earthwork_cy=None), notes=Notes())
    other = decide_permit(Survey(plan, survey.rules, progress.silent()), survey.rules)
    return replace(reviewed, permit=permit_given(reviewed.permit, other, OWN_ESTIMATE))


def of_ground(reviewed: Review, village: VillageData, progress: Progress) -> Review:
    """Returns the review with no pass that fails on the village's existing ground."""
    survey = reviewed.survey
    if survey.plan.existing is village.ground:
        return reviewed
    plan = replace(survey.plan, existing=village.ground, notes=Notes())
    try:
        other = review(Survey(plan, survey.rules, progress.silent()))
    except InputError:
        # The design does not fit that ground at all, which the discrepancy says.
        other = review(Survey(replace(plan, existing=None), survey.rules, progress.silent()))
    lost = keys_worse_in(other.findings, list(reviewed.findings))
    findings = (f.given([OTHER_GROUND] * (f.key in lost)) for f in reviewed.findings)
    permit = permit_given(reviewed.permit, other.permit, OTHER_GROUND)
    if (ours := other.survey.runoffs) and survey.runoffs[0].upslope_acres < (
        ours[0].upslope_acres - MIN_RUN_ON_ACRES
    ):
        # The plan's figure is then only a lower bound.
        survey = survey.beside(survey.plan)
        survey.runoffs = [replace(each, upslope_is_complete=False) for each in survey.runoffs]
    return replace(reviewed, survey=survey, permit=permit, findings=tuple(findings))


def _is_outside_its_county(plan: Plan) -> bool:
    if plan.answers.county not in wisconsin.counties():
        return False
    west, south, east, north = wisconsin.county_bounds(plan.answers.county)
    frame = plan.frame
    return not (west <= frame.longitude_deg <= east and south <= frame.latitude_deg <= north)


def permit_given(permit: Permit, other: Permit, doubt: Doubt) -> Permit:
    """Returns the verdict, left open wherever another review of the job would need a permit."""
    possible = {each.key for each in other.triggers if each.status is not Status.NOT_APPLICABLE}
    triggers = tuple(
        each.given([doubt])
        if each.status is Status.NOT_APPLICABLE and each.key in possible
        else each
        for each in permit.triggers
    )
    spared = (PermitStatus.NO_TRIGGER_MET, PermitStatus.EXEMPT)
    if permit.status not in spared or other.status in spared:
        return replace(permit, triggers=triggers)
    return replace(
        permit,
        status=PermitStatus.UNDETERMINED,
        summary=say(
            "By the plan's own figures no permit is needed. That is not certain, since {cause}.",
            cause=doubt.cause,
        ),
        reviewer=other.reviewer,
        triggers=triggers,
    )
