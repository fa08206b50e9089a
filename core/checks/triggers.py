"""What requires a permit: 105-4(a)(1) and (3). Here `MET` means that the trigger applies."""

import math
from collections.abc import Iterator

from .. import wording
from ..measure.disturbance import Basis
from ..measure.linear_work import LinearWork
from ..measure.survey import Survey
from ..model.answers import OtherTrigger
from ..model.clauses import Threshold
from ..model.evidence import Range
from ..model.findings import Finding, Status
from ..model.roles import Role
from ..model.rules import Rules
from ..text import joined, say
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
    summary: str
    if area.value is None and applies is None:
        summary = say(
            "No limits are drawn. Disturbing {area} ({share} of the site) would require a permit.",
            area=rule.phrase,
            share=wording.share(min(rule.limit / survey.plan.site.area, 1)),
        )
        remedy = DRAW_LIMITS
    elif area.value is None:
        summary = say("The whole site is only {area}.", area=wording.sqft(area.high))
    else:
        summary = _disturbs(area.value, disturbance.basis)
        if applies is None and disturbance.basis is Basis.DRAFT:
            doubt = say(
                "It may be {low} to {high}, which is too close to call.",
                low=wording.number(area.low),
                high=wording.sqft(area.high),
            )
            summary, remedy = joined([summary, doubt]), DRAW_LIMITS
        elif applies is None:
            doubt = say(
                "With work outside the limits, it could be {area}.", area=wording.sqft(area.high)
            )
            summary = joined([summary, doubt])
            remedy = say("Redraw the limits around all of the work, or keep the work inside them.")
    status = trigger_status(applies, lacks_input=area.value is None)
    return rule.measure(status, summary, area.value, remedy=remedy)


def _disturbs(area_sqft: float, basis: Basis) -> str:
    area = wording.sqft_and_acres(area_sqft)
    if basis is Basis.DRAFT:
        return say("The work disturbs {area}, by a draft from the surfaces.", area=area)
    if basis is Basis.WHOLE_SITE:
        return say("The work disturbs {area}, the whole site.", area=area)
    return say("The work disturbs {area}.", area=area)


def _earthwork(survey: Survey, rules: Rules) -> Finding:
    rule, earthwork = rules.earthwork_trigger, survey.earthwork
    gross = earthwork.gross_cy
    applies, remedy = rule.decide(gross), None
    if gross.value is None and applies is None:
        summary = say(
            "Earthwork was not measured. Moving {volume} would require a permit.",
            volume=rule.phrase,
        )
        remedy = GIVE_EARTHWORK
    elif gross.value is None:
        summary = say("No land is disturbed.")
    elif earthwork.cut_cy is None or earthwork.fill_cy is None:
        summary = say(
            "The user estimates {volume} of cut plus fill.", volume=rule.show(gross.value)
        )
    else:
        summary = say(
            "Inside the limits, the work moves {volume}: {cut} of cut and {fill} of fill.",
            volume=rule.show(gross.value),
            cut=wording.cy(earthwork.cut_cy),
            fill=wording.cy(earthwork.fill_cy),
        )
        if applies is None:
            causes = wording.listed(earthwork.doubts or [say("the surfaces' noise")])
            summary = joined([summary, _range(gross, rule, causes)])
            remedy = say("Confirm the volume from surveyed surfaces that cover all of the work.")
    status = trigger_status(applies, lacks_input=gross.value is None)
    return rule.measure(status, summary, gross.value, remedy=remedy)


def _range(gross_cy: Range, rule: Threshold, causes: str) -> str:
    if math.isinf(gross_cy.high):
        return say("Given {causes}, the whole may be {volume}.", causes=causes, volume=rule.phrase)
    low, high = wording.number(gross_cy.low), wording.cy(gross_cy.high)
    if gross_cy.high < 2 * rule.limit:
        return say(
            "Given {causes}, the whole may be {low} to {high}, which is too close to call.",
            causes=causes,
            low=low,
            high=high,
        )
    return say(
        "Given {causes}, the whole may be {low} to {high}.", causes=causes, low=low, high=high
    )


def _utility(survey: Survey, rules: Rules) -> Finding:
    rule, work = rules.utility_trigger, survey.linear_work
    applies, remedy = rule.decide(work.total_ft), None
    counted = _counted_lengths(work, rule)
    sentences: list[str] = [
        say("The work has {lengths}.", lengths=wording.listed(counted))
        if counted
        else say("None is shown.")
    ]
    if work.trenchless_elsewhere_ft >= 0.005:
        length = wording.feet(work.trenchless_elsewhere_ft)
        sentences.append(say("{length} plowed or bored elsewhere does not count.", length=length))
    unknown = survey.plan.unknown([Role.UTILITIES, Role.DITCHES])
    if applies is None and unknown:
        doubt = say(
            "{features} were not checked, and could bring the length to {length}.",
            features=wording.listed(role.value for role in unknown),
            length=rule.phrase,
        )
        sentences.append(wording.capitalized(doubt))
        remedy = give_layers(unknown)
    elif applies is None:
        sentences.append(
            say(
                "Ditch that the work may reach could bring the length to {length}.",
                length=rule.phrase,
            )
        )
        remedy = say("Draw limits of disturbance around all of the work.")
    status = trigger_status(
        applies, lacks_input=bool(unknown) or survey.disturbance.basis is Basis.UNKNOWN
    )
    measured_ft = work.total_ft.value if counted or applies is not None else None
    return rule.measure(
        status, joined(sentences), measured_ft, remedy=remedy, where=work.counted_runs
    )


def _counted_lengths(work: LinearWork, rule: Threshold) -> list[str]:
    counted: list[str] = []
    if (feet := work.open_cut_ft) >= 0.005:
        counted.append(say("{length} of open cut", length=rule.show(feet)))
    if (feet := work.trenchless_in_channel_ft) >= 0.005:
        counted.append(say("{length} plowed or bored in a channel", length=rule.show(feet)))
    if (feet := work.ditch_ft) >= 0.005:
        counted.append(say("{length} of disturbed ditch", length=rule.show(feet)))
    return counted


def _stated(question: OtherTrigger, survey: Survey, rules: Rules) -> Finding:
    rule = getattr(rules, question.value)
    finding: Finding
    if question not in survey.plan.answers.other_triggers:
        finding = rule.finding(
            Status.NOT_APPLICABLE, say("Taken as no, since the user did not state it.")
        )
    elif question is OtherTrigger.BMP_REPAIR:
        gross = survey.earthwork.gross_cy
        applies = rule.decide(gross) is not False
        summary = (
            say("Stated by the user.")
            if applies
            else say("Stated, but the job does not move {volume}.", volume=rule.phrase)
        )
        finding = rule.measure(trigger_status(applies, lacks_input=False), summary, gross.value)
    else:
        finding = rule.finding(Status.MET, say("Stated by the user."))
    return finding
