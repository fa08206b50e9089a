"""What the chapter does not cover: 105-4(a)(2) and (b). Here `MET` means that the job is exempt."""

from collections.abc import Iterator

from .. import wording
from ..measure.survey import Survey
from ..model.answers import Exemption, OtherTrigger
from ..model.clauses import Clause
from ..model.findings import Finding, Status
from ..model.roles import Kind, Role
from ..model.rules import Rules
from ..text import joined, say

CLAIMED = say("Claimed by the user.")


def exemptions(survey: Survey, rules: Rules) -> Iterator[Finding]:
    answers = survey.plan.answers
    for exemption in list(Exemption)[1:]:
        rule: Clause = getattr(rules, exemption.value)
        is_overridden = OtherTrigger.ENGINEER_OVERRIDE in answers.other_triggers
        if exemption is not answers.exemption:
            yield rule.finding(Status.NOT_APPLICABLE, say("Not claimed."))
        elif is_overridden and exemption is not Exemption.STATE_AGENCY:
            summary = say(
                "Claimed, but set aside under {clause}.", clause=rules.engineer_override.clause
            )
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
        summary = say("Claimed, but it holds only if the work disturbs {area}.", area=rule.phrase)
        remedy = say("Draw limits of disturbance around all of the work.")
        return rule.measure(Status.NOT_CHECKED, summary, area.value, remedy=remedy)
    if holds:
        disturbs = say("The work disturbs {area}.", area=rule.phrase)
        return rule.measure(Status.MET, joined([CLAIMED, disturbs]), area.value)
    summary = say(
        "Claimed, but the work disturbs {area}.", area=wording.sqft_and_acres(area.value or 0)
    )
    return rule.measure(Status.NOT_APPLICABLE, summary, area.value)


def _trenchless(survey: Survey, rules: Rules) -> Finding:
    rule, work = rules.trenchless_exemption, survey.linear_work
    is_large = rules.area_trigger.decide(survey.disturbance.area_sqft)
    if is_large or rules.earthwork_trigger.decide(survey.earthwork.gross_cy):
        summary = say(
            "Claimed, but it covers only the utility, and the other work meets a trigger."
        )
        return rule.finding(Status.NOT_APPLICABLE, summary)
    if work.open_cut_ft >= 0.005:
        return rule.finding(
            Status.NOT_APPLICABLE,
            say("Claimed, but {length} is open cut.", length=wording.feet(work.open_cut_ft)),
        )
    if work.trenchless_in_channel_ft >= 0.005:
        inside = wording.feet(work.trenchless_in_channel_ft)
        summary = say(
            "Claimed, but {length} lies in channelized runoff, and is not exempt.", length=inside
        )
        return rule.finding(Status.NOT_APPLICABLE, summary, where=work.counted_runs)
    plan = survey.plan
    if not plan.of(Kind.TRENCHLESS) or plan.unknown([Role.HYDROGRAPHY, Role.DITCHES]):
        route = say("Its route was not checked against channels.")
    else:
        route = say("Its route crosses no channel that is known.")
    return rule.finding(Status.MET, joined([CLAIMED, route]))
