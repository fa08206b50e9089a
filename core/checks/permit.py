"""The verdict: whether a permit is required, and who reviews the plan."""

from .. import wording
from ..measure.survey import Survey
from ..model.answers import Exemption, OtherTrigger
from ..model.findings import UNDECIDED, Finding, Permit, PermitStatus, Status
from ..model.rules import Rules, Threshold
from ..units import SQFT_PER_ACRE
from .exemptions import exemptions
from .triggers import triggers


def decide_permit(survey: Survey, rules: Rules) -> Permit:
    tested, claims = tuple(triggers(survey, rules)), tuple(exemptions(survey, rules))
    status, summary = _verdict(tested, claims, rules)
    _note_answers(survey, rules)
    remarks = []
    if rules.state_permit.decide(survey.disturbance.area_sqft):
        remarks.append(
            f"With {_size(rules.state_permit)} or more disturbed, the "
            f"state's permit ({rules.state_permit.clause}) is likely needed too."
        )
    gross = survey.earthwork.gross_cy
    is_maintenance = survey.plan.answers.exemption is Exemption.MAINTENANCE
    if status is PermitStatus.EXEMPT and is_maintenance and rules.earthwork_trigger.decide(gross):
        remarks.append(
            f"The job moves {wording.cy(gross.value or 0)}: confirm that this only restores the "
            "original line and grade."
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
            f"The chapter does not apply, under {exempt[0]}, if the work is as the user claims."
        )

    def named(*statuses: Status) -> str:
        found = [finding for finding in tested if finding.status in statuses]
        return wording.listed(
            f"{finding.clause} ({wording.uncapitalized(finding.subject)})" for finding in found
        )

    if clauses(tested, Status.MET):
        summary = f"A permit is required under {named(Status.MET)}"
        unless = [
            f", unless the exemption of {clause} holds" for clause in clauses(claims, *UNDECIDED)
        ]
        return PermitStatus.REQUIRED, f"{summary}{''.join(unless)}."
    if clauses(tested, *UNDECIDED):
        return PermitStatus.UNDETERMINED, (
            f"No trigger is met so far, but {named(*UNDECIDED)} could not be decided."
        )
    return PermitStatus.NO_TRIGGER_MET, (
        "No trigger is met. The chapter's standards still apply, and the village engineer can "
        f"require a permit under {rules.adverse_impact_trigger.clause}."
    )


def _reviewer(survey: Survey, rules: Rules) -> str:
    clause, in_full = rules.plan_review.clause, rules.home_in_full
    if not survey.plan.answers.one_two_family:
        return f"The village engineer reviews the plan ({clause})."
    inspector = f"The building inspector reviews the plan ({clause})"
    size = _size(in_full)
    whole = "the chapter applies in full and the village engineer may review it too"
    return {
        True: f"{inspector}; with {size} or more disturbed, {whole}.",
        False: f"{inspector}, under Wis. Stat. § 101.653.",
        None: f"{inspector}, under Wis. Stat. § 101.653; if {size} or more is disturbed, {whole}.",
    }[in_full.decide(survey.disturbance.area_sqft)]


def _size(rule: Threshold) -> str:
    acres = rule.limit / SQFT_PER_ACRE
    return wording.counted(int(acres), "acre") if acres.is_integer() else rule.amount


def _note_answers(survey: Survey, rules: Rules) -> None:
    answers, notes = survey.plan.answers, survey.plan.notes
    if not answers.one_two_family:
        notes.assume("The job is not a one- or two-family home.")
    if answers.exemption is Exemption.NONE:
        notes.assume("No exemption or exclusion applies, since none is claimed.")
    unstated = [
        getattr(rules, question.value).clause
        for question in OtherTrigger
        if question not in answers.other_triggers
    ]
    if unstated:
        notes.assume(f"The answer under {wording.listed(unstated)} is no, since none was given.")
