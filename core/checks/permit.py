"""Which plan a job needs: the short one of 105-9(a), the full one of 105-9(b), or both.

The verdict: whether a permit is required, and who reviews the plan.
"""

from .. import wording
from ..analysis.site_analysis import SiteAnalysis
from ..model.findings import UNDECIDED, Finding, PermitDetermination, PermitStatus, Status
from ..model.rules import Rules, Threshold
from ..text import message
from ..units import SQFT_PER_ACRE
from .exemptions import exemptions
from .triggers import triggers


def is_short_plan(analysis: SiteAnalysis) -> bool:
    """A home that is known to disturb too little for the whole chapter to apply."""
    is_in_full = analysis.rules.home_in_full.decide(analysis.disturbance.area_sqft)
    return analysis.plan.answers.one_two_family and is_in_full is False


def decide_permit(analysis: SiteAnalysis, rules: Rules) -> PermitDetermination:
    """Returns the verdict, with a finding on each trigger and exemption."""
    rest = analysis.apart_from_exempt_work()
    tested, claims = tuple(triggers(rest, rules)), tuple(exemptions(rest, rules))
    status, summary = _verdict(tested, claims, rules)
    # The verdict rests on the answers that were not given, which this puts among the notes.
    _ = analysis.unanswered_triggers
    remarks = []
    if rules.state_permit.decide(analysis.disturbance.area_sqft):
        remarks.append(
            message(
                "With {area} or more disturbed, the state's permit ({clause}) is likely needed "
                "too.",
                area=_size(rules.state_permit),
                clause=rules.state_permit.clause,
            )
        )
    if (exempt_sqft := analysis.disturbance.limits.area - rest.disturbance.limits.area) >= 1:
        remarks.append(
            message(
                "The triggers leave out {area} of the limits, along the plowed or bored runs.",
                area=wording.sqft(exempt_sqft),
            )
        )
    reviewer = "" if status is PermitStatus.EXEMPT else _reviewer(analysis, rules)
    return PermitDetermination(status, summary, reviewer, tested, claims, tuple(remarks))


def _verdict(
    tested: tuple[Finding, ...], claims: tuple[Finding, ...], rules: Rules
) -> tuple[PermitStatus, str]:
    def clauses(findings: tuple[Finding, ...], *statuses: Status) -> list[str]:
        return [finding.clause for finding in findings if finding.status in statuses]

    if exempt := clauses(claims, Status.MET):
        return PermitStatus.EXEMPT, (
            message(
                "The chapter does not apply, under {clause}, if the work is as the user claims.",
                clause=exempt[0],
            )
        )

    def named(*statuses: Status) -> str:
        found = [finding for finding in tested if finding.status in statuses]
        return wording.listed(
            wording.with_remark(finding.clause, wording.uncapitalized(finding.subject))
            for finding in found
        )

    if clauses(tested, Status.MET):
        summary = message("A permit is required under {clauses}.", clauses=named(Status.MET))
        # Only one exemption can be claimed.
        if undecided := clauses(claims, *UNDECIDED):
            summary = message(
                "A permit is required under {clauses}, unless the exemption of {clause} holds.",
                clauses=named(Status.MET),
                clause=undecided[0],
            )
        return PermitStatus.REQUIRED, summary
    if clauses(tested, *UNDECIDED):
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
    size = _size(in_full)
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


def _size(rule: Threshold) -> str:
    acres = rule.limit / SQFT_PER_ACRE
    return (
        wording.counted(int(acres), message("acre"), message("acres"))
        if acres.is_integer()
        else rule.amount
    )
