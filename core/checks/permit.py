"""Whether a job requires a permit, who reviews its plan, and which plan it needs."""

from .. import wording
from ..analysis.site_analysis import SiteAnalysis
from ..model.findings import UNDECIDED, Finding, PermitDetermination, PermitStatus, Status
from ..model.rules import Rules, Threshold
from ..text import message
from ..units import SQFT_PER_ACRE
from .exemptions import check_exemptions
from .triggers import check_triggers


def decide_permit(analysis: SiteAnalysis, rules: Rules) -> PermitDetermination:
    """Returns whether a permit is required, with a finding on each trigger and exemption."""
    not_exempt = analysis.apart_from_exempt_work()
    triggers, exemptions = (
        tuple(check_triggers(not_exempt, rules)),
        tuple(check_exemptions(not_exempt, rules)),
    )
    status, summary = _determination(triggers, exemptions, rules)
    # The verdict rests on the answers that were not given, which this puts among the notes.
    _ = analysis.unanswered_triggers
    remarks = []
    if rules.state_permit.decide(analysis.disturbance.area_sqft):
        remarks.append(
            message(
                "With {area} or more disturbed, the state's permit ({clause}) is likely needed "
                "too.",
                area=_describe_area(rules.state_permit),
                clause=rules.state_permit.clause,
            )
        )
    if (exempt_sqft := analysis.disturbance.limits.area - not_exempt.disturbance.limits.area) >= 1:
        remarks.append(
            message(
                "The triggers leave out {area} of the limits, along the plowed or bored runs.",
                area=wording.sqft(exempt_sqft),
            )
        )
    reviewer = "" if status is PermitStatus.EXEMPT else _reviewer(analysis, rules)
    return PermitDetermination(status, summary, reviewer, triggers, exemptions, tuple(remarks))


def is_short_plan(analysis: SiteAnalysis) -> bool:
    """Returns whether the job needs only the short plan of 105-9(a), not that of 105-9(b).

    That is a home which is known to disturb too little for the whole chapter to apply.
    """
    is_in_full = analysis.rules.home_in_full.decide(analysis.disturbance.area_sqft)
    return analysis.plan.answers.one_two_family and is_in_full is False


def _determination(
    triggers: tuple[Finding, ...], exemptions: tuple[Finding, ...], rules: Rules
) -> tuple[PermitStatus, str]:
    def clauses(findings: tuple[Finding, ...], *statuses: Status) -> list[str]:
        return [finding.clause for finding in findings if finding.status in statuses]

    if exempt := clauses(exemptions, Status.MET):
        return PermitStatus.EXEMPT, (
            message(
                "The chapter does not apply, under {clause}, if the work is as the user claims.",
                clause=exempt[0],
            )
        )

    def named(*statuses: Status) -> str:
        found = [finding for finding in triggers if finding.status in statuses]
        return wording.listed(
            wording.with_remark(finding.clause, wording.uncapitalized(finding.subject))
            for finding in found
        )

    if clauses(triggers, Status.MET):
        summary = message("A permit is required under {clauses}.", clauses=named(Status.MET))
        # Only one exemption can be claimed.
        if undecided := clauses(exemptions, *UNDECIDED):
            summary = message(
                "A permit is required under {clauses}, unless the exemption of {clause} holds.",
                clauses=named(Status.MET),
                clause=undecided[0],
            )
        return PermitStatus.REQUIRED, summary
    if clauses(triggers, *UNDECIDED):
        return PermitStatus.UNDETERMINED, (
            message(
                "No trigger is met so far, but {clauses} could not be decided.",
                clauses=named(*UNDECIDED),
            )
        )
    return PermitStatus.NO_TRIGGER_MET, (
        message(
            "No trigger is met. The chapter's standards still apply, and the village engineer can "
            "require a permit under {clause}.",
            clause=rules.adverse_impact_trigger.clause,
        )
    )


def _reviewer(analysis: SiteAnalysis, rules: Rules) -> str:
    clause, in_full = rules.plan_review.clause, rules.home_in_full
    if not analysis.plan.answers.one_two_family:
        return message("The village engineer reviews the plan ({clause}).", clause=clause)
    size = _describe_area(in_full)
    return {
        True: message(
            "The building inspector reviews the plan ({clause}); with {area} or more disturbed, "
            "the chapter applies in full and the village engineer may review it too.",
            clause=clause,
            area=size,
        ),
        False: message(
            "The building inspector reviews the plan ({clause}), under Wis. Stat. § 101.653.",
            clause=clause,
        ),
        None: message(
            "The building inspector reviews the plan ({clause}), under Wis. Stat. § 101.653; if "
            "{area} or more is disturbed, the chapter applies in full and the village engineer may "
            "review it too.",
            clause=clause,
            area=size,
        ),
    }[in_full.decide(analysis.disturbance.area_sqft)]


def _describe_area(rule: Threshold) -> str:
    acres = rule.limit / SQFT_PER_ACRE
    return (
        wording.counted(int(acres), message("acre"), message("acres"))
        if acres.is_integer()
        else rule.amount
    )
