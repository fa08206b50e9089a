"""What the chapter does not cover: 105-4(a)(2) and (b). Here `MET` means that the job is exempt."""

from collections.abc import Iterator

from .. import wording
from ..measure.survey import Survey
from ..model.answers import Exemption, OtherTrigger
from ..model.findings import Finding, Status
from ..model.roles import Kind, Role
from ..model.rules import Clause, Rules

CLAIMED = "Claimed by the user."


def exemptions(survey: Survey, rules: Rules) -> Iterator[Finding]:
    answers = survey.plan.answers
    for exemption in list(Exemption)[1:]:
        rule: Clause = getattr(rules, exemption.value)
        is_overridden = OtherTrigger.ENGINEER_OVERRIDE in answers.other_triggers
        if exemption is not answers.exemption:
            yield rule.finding(Status.NOT_APPLICABLE, "Not claimed.")
        elif is_overridden and exemption is not Exemption.STATE_AGENCY:
            summary = f"Claimed, but set aside under {rules.engineer_override.clause}."
            yield rule.finding(Status.NOT_APPLICABLE, summary)
        elif exemption is Exemption.MAINTENANCE:
            yield _maintenance(survey, rules)
        elif exemption is Exemption.TRENCHLESS:
            yield _trenchless(survey, rules)
        else:
            yield rule.finding(Status.MET, CLAIMED)


def _maintenance(survey: Survey, rules: Rules) -> Finding:
    rule, area = rules.maintenance_exemption, survey.disturbance.area_sqft
    holds = rule.decide(area)
    if holds is None:
        summary = f"Claimed, but it holds only if the work disturbs {rule.phrase}."
        remedy = "Draw limits of disturbance around all of the work."
        return rule.measure(Status.NOT_CHECKED, summary, area.value, remedy=remedy)
    if holds:
        return rule.measure(Status.MET, f"{CLAIMED} The work disturbs {rule.phrase}.", area.value)
    summary = f"Claimed, but the work disturbs {wording.sqft_and_acres(area.value or 0)}."
    return rule.measure(Status.NOT_APPLICABLE, summary, area.value)


def _trenchless(survey: Survey, rules: Rules) -> Finding:
    rule, work = rules.trenchless_exemption, survey.linear_work
    is_large = rules.area_trigger.decide(survey.disturbance.area_sqft)
    if is_large or rules.earthwork_trigger.decide(survey.earthwork.gross_cy):
        summary = "Claimed, but it covers only the utility, and the other work meets a trigger."
        return rule.finding(Status.NOT_APPLICABLE, summary)
    if work.open_cut_ft >= 0.005:
        return rule.finding(
            Status.NOT_APPLICABLE, f"Claimed, but {wording.feet(work.open_cut_ft)} is open cut."
        )
    if work.trenchless_in_channel_ft >= 0.005:
        inside = wording.feet(work.trenchless_in_channel_ft)
        summary = f"Claimed, but {inside} lies in channelized runoff, and is not exempt."
        return rule.finding(Status.NOT_APPLICABLE, summary, where=work.counted_runs)
    plan = survey.plan
    if not plan.of(Kind.TRENCHLESS) or plan.unknown([Role.HYDROGRAPHY, Role.DITCHES]):
        return rule.finding(Status.MET, f"{CLAIMED} Its route was not checked against channels.")
    return rule.finding(Status.MET, f"{CLAIMED} Its route crosses no channel that is known.")
