"""What requires a permit: 105-4(a)(1) and (3). Here `MET` means that the trigger applies."""

import math
from collections.abc import Iterator

from .. import wording
from ..measure.disturbance import Basis
from ..measure.survey import Survey
from ..model.answers import OtherTrigger
from ..model.estimate import Estimate
from ..model.findings import Finding, Status
from ..model.roles import Role
from ..model.rules import Rules, Threshold
from .trigger_terms import DRAW_LIMITS, GIVE_EARTHWORK, give_layers, trigger_status
from .water_trigger import near_water


def triggers(survey: Survey, rules: Rules) -> Iterator[Finding]:
    yield _area(survey, rules)
    yield _earthwork(survey, rules)
    yield _utility(survey, rules)
    yield near_water(survey, rules)
    for question in OtherTrigger:
        yield _stated(question, survey, rules)


def _area(survey: Survey, rules: Rules) -> Finding:
    rule, disturbance = rules.area_trigger, survey.disturbance
    area = disturbance.area_sqft
    applies, remedy = rule.decide(area), None
    if area.value is None and applies is None:
        summary = (
            f"No limits are drawn. Disturbing {rule.phrase} "
            f"({wording.share(min(rule.limit / survey.plan.site.area, 1))} of the site) "
            "would require a permit."
        )
        remedy = DRAW_LIMITS
    elif area.value is None:
        summary = f"The whole site is only {wording.sqft(area.high)}."
    else:
        source = {
            Basis.DRAFT: ", by a draft from the surfaces",
            Basis.WHOLE_SITE: ", the whole site",
        }
        summary = f"The work disturbs {wording.sqft_and_acres(area.value)}"
        summary += f"{source.get(disturbance.basis, '')}."
        if applies is None and disturbance.basis is Basis.DRAFT:
            summary += (
                f" It may be {wording.number(area.low)} to {wording.sqft(area.high)}, "
                "which is too close to call."
            )
            remedy = DRAW_LIMITS
        elif applies is None:
            summary += f" With work outside the limits, it could be {wording.sqft(area.high)}."
            remedy = "Redraw the limits around all of the work, or keep the work inside them."
    status = trigger_status(applies, lacks_input=area.value is None)
    return rule.measure(status, summary, area.value, remedy=remedy)


def _earthwork(survey: Survey, rules: Rules) -> Finding:
    rule, earthwork = rules.earthwork_trigger, survey.earthwork
    gross = earthwork.gross_cy
    applies, remedy = rule.decide(gross), None
    if gross.value is None and applies is None:
        summary = f"Earthwork was not measured. Moving {rule.phrase} would require a permit."
        remedy = GIVE_EARTHWORK
    elif gross.value is None:
        summary = "No land is disturbed."
    elif earthwork.cut_cy is None or earthwork.fill_cy is None:
        summary = f"The user estimates {rule.show(gross.value)} of cut plus fill."
    else:
        summary = (
            f"Inside the limits, the work moves {rule.show(gross.value)}: "
            f"{wording.cy(earthwork.cut_cy)} of cut and "
            f"{wording.cy(earthwork.fill_cy)} of fill."
        )
        if applies is None:
            causes = wording.listed(earthwork.doubts or ["the surfaces' noise"])
            summary += f" Given {causes}, {_range(gross, rule)}."
            remedy = "Confirm the volume from surveyed surfaces that cover all of the work."
    status = trigger_status(applies, lacks_input=gross.value is None)
    return rule.measure(status, summary, gross.value, remedy=remedy)


def _range(gross_cy: Estimate, rule: Threshold) -> str:
    if math.isinf(gross_cy.high):
        return f"the whole may be {rule.phrase}"
    span = f"the whole may be {wording.number(gross_cy.low)} to {wording.cy(gross_cy.high)}"
    return f"{span}, which is too close to call" if gross_cy.high < 2 * rule.limit else span


def _utility(survey: Survey, rules: Rules) -> Finding:
    rule, work = rules.utility_trigger, survey.linear_work
    applies, remedy = rule.decide(work.total_ft), None
    lengths_ft = {
        "of open cut": work.open_cut_ft,
        "plowed or bored in a channel": work.trenchless_in_channel_ft,
        "of disturbed ditch": work.ditch_ft,
    }
    counted = [f"{rule.show(feet)} {what}" for what, feet in lengths_ft.items() if feet >= 0.005]
    summary = f"The work has {wording.listed(counted)}." if counted else "None is shown."
    if work.trenchless_elsewhere_ft >= 0.005:
        summary += (
            f" {wording.feet(work.trenchless_elsewhere_ft)} plowed or bored elsewhere does not "
            "count."
        )
    unknown = survey.plan.unknown([Role.UTILITIES, Role.DITCHES])
    if applies is None and unknown:
        names = wording.listed(role.value for role in unknown)
        summary += (
            f" {wording.capitalized(names)} were not checked, and could bring the length to "
            f"{rule.phrase}."
        )
        remedy = give_layers(unknown)
    elif applies is None:
        summary += f" Ditch that the work may reach could bring the length to {rule.phrase}."
        remedy = "Draw limits of disturbance around all of the work."
    status = trigger_status(
        applies, lacks_input=bool(unknown) or survey.disturbance.basis is Basis.UNKNOWN
    )
    measured_ft = work.total_ft.value if counted or applies is not None else None
    return rule.measure(status, summary, measured_ft, remedy=remedy, where=work.counted_runs)


def _stated(question: OtherTrigger, survey: Survey, rules: Rules) -> Finding:
    rule = getattr(rules, question.value)
    finding: Finding
    if question not in survey.plan.answers.other_triggers:
        finding = rule.finding(
            Status.NOT_APPLICABLE, "Taken as no, since the user did not state it."
        )
    elif question is OtherTrigger.BMP_REPAIR:
        gross = survey.earthwork.gross_cy
        applies = rule.decide(gross) is not False
        summary = (
            "Stated by the user."
            if applies
            else f"Stated, but the job does not move {rule.phrase}."
        )
        finding = rule.measure(trigger_status(applies, lacks_input=False), summary, gross.value)
    else:
        finding = rule.finding(Status.MET, "Stated by the user.")
    return finding
