"""The verdict: whether a permit is required, and who reviews the plan."""

from .. import wording
from ..measure.survey import Survey
from ..model.answers import Exemption, OtherTrigger
from ..model.clauses import Threshold
from ..model.findings import UNDECIDED, Finding, Permit, PermitStatus, Status
from ..model.rules import Rules
from ..text import say
from ..units import SQFT_PER_ACRE
from .exemptions import exemptions
from .triggers import triggers


def decide_permit(survey: Survey, rules: Rules) -> Permit:
    """Returns the verdict, with a finding on each trigger and exemption."""
    rest = survey.apart_from_exempt_work()
    tested, claims = tuple(triggers(rest, rules)), tuple(exemptions(rest, rules))
    status, summary = _verdict(tested, claims, rules)
    _note_answers(survey, rules)
    remarks = []
    if rules.state_permit.decide(survey.disturbance.area_sqft):
        remarks.append(
            say(
                "With {area} or more disturbed, the state's permit ({clause}) is likely needed "
                "too.",
                area=_size(rules.state_permit),
                clause=rules.state_permit.clause,
            )
        )
    if (exempt_sqft := survey.disturbance.limits.area - rest.disturbance.limits.area) >= 1:
        remarks.append(
            say(
                "The triggers leave out {area} of the limits, along the plowed or bored runs.",
                area=wording.sqft(exempt_sqft),
            )
        )
    reviewer = "" if status is PermitStatus.EXEMPT else _reviewer(survey, rules)
    return Permit(status, summary, reviewer, tested, claims, tuple(remarks))


def _verdict(
    tested: tuple[Finding, ...], claims: tuple[Finding, ...], rules: Rules
) -> tuple[PermitStatus, str]:
    def clauses(findings: tuple[Finding, ...], *statuses: Status) -> list[str]:
        return [finding.clause for finding in findings if finding.status in statuses]

    if exempt := clauses(claims, Status.MET):
        return PermitStatus.EXEMPT, (
            say(
                "The chapter does not apply, under {clause}, if the work is as the user claims.",
                clause=exempt[0],
            )
        )

    def named(*statuses: Status) -> str:
        found = [finding for finding in tested if finding.status in statuses]
        return wording.listed(
            wording.aside(finding.clause, wording.uncapitalized(finding.subject))
            for finding in found
        )

    if clauses(tested, Status.MET):
        summary = say("A permit is required under {clauses}.", clauses=named(Status.MET))
        # Only one exemption can be claimed.
        if undecided := clauses(claims, *UNDECIDED):
            summary = say(
                "A permit is required under {clauses}, unless the exemption of {clause} holds.",
                clauses=named(Status.MET),
                clause=undecided[0],
            )
        return PermitStatus.REQUIRED, summary
    if clauses(tested, *UNDECIDED):
        return PermitStatus.UNDETERMINED, (
            say(
                "No trigger is met so far, but {clauses} could not be decided.",
                clauses=named(*UNDECIDED),
            )
        )
    return PermitStatus.NO_TRIGGER_MET, (
        say(
            "No trigger is met. The chapter's standards still apply, and the village engineer can "
            "require a permit under {clause}.",
            clause=rules.adverse_impact_trigger.clause,
        )
    )


def _reviewer(survey: Survey, rules: Rules) -> str:
    clause, in_full = rules.plan_review.clause, rules.home_in_full
    if not survey.plan.answers.one_two_family:
        return say("The village engineer reviews the plan ({clause}).", clause=clause)
    size = _size(in_full)
    return {
        True: say(
            "The building inspector reviews the plan ({clause}); with {area} or more disturbed, "
            "the chapter applies in full and the village engineer may review it too.",
            clause=clause,
            area=size,
        ),
        False: say(
            "The building inspector reviews the plan ({clause}), under Wis. Stat. § 101.653.",
            clause=clause,
        ),
        None: say(
            "The building inspector reviews the plan ({clause}), under Wis. Stat. § 101.653; if "
            "{area} or more is disturbed, the chapter applies in full and the village engineer may "
            "review it too.",
            clause=clause,
            area=size,
        ),
    }[in_full.decide(survey.disturbance.area_sqft)]


def _size(rule: Threshold) -> str:
    acres = rule.limit / SQFT_PER_ACRE
    return (
        wording.counted(int(acres), say("acre"), say("acres"))
        if acres.is_integer()
        else rule.amount
    )


def _note_answers(survey: Survey, rules: Rules) -> None:
    answers, notes = survey.plan.answers, survey.plan.notes
    if not answers.one_two_family:
        notes.assume(say("The job is not a one- or two-family home."))
    if answers.exemption is Exemption.NONE:
        notes.assume(say("No exemption or exclusion applies, since none is claimed."))
    unstated = [
        getattr(rules, question.value).clause
        for question in OtherTrigger
        if question not in answers.other_triggers
    ]
    if unstated:
        notes.assume(
            say(
                "The answer under {clauses} is no, since none was given.",
                clauses=wording.listed(unstated),
            )
        )
