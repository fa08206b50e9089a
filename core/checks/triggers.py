"""What requires a permit: 105-4(a)(1) and (3). Here `MET` means that the trigger applies.

A trigger that does not apply is never `NOT_MET`, which would read as a fault.
"""

from collections.abc import Iterator
from dataclasses import replace

from .. import wording
from ..measure.disturbance import Basis
from ..measure.earthwork import Earthwork
from ..measure.survey import Survey
from ..model.answers import OtherTrigger
from ..model.clauses import Clause, Threshold
from ..model.evidence import Doubt
from ..model.findings import Finding, Status
from ..model.roles import Kind
from ..model.rules import Rules
from ..model.shapes import areal
from ..text import joined, say
from .water_trigger import affected_volume, near_water

MIN_POND_WORK_SQFT = 400
IN_A_POND = Doubt(
    say("the work is in a stormwater pond that is there now, and so may be its repair"),
    say("If it is, state so under the other triggers."),
    is_missing_input=False,
)


def triggers(survey: Survey, rules: Rules) -> Iterator[Finding]:
    """Yields a finding on each trigger, in the ordinance's order."""
    yield _area(survey, rules.area_trigger)
    yield _earthwork(survey.earthwork, rules.earthwork_trigger)
    yield _utility(survey, rules.utility_trigger)
    yield near_water(survey, rules)
    for question in OtherTrigger:
        rule: Clause = getattr(rules, question.value)
        if question not in survey.plan.answers.other_triggers:
            summary = say("Taken as no, since the user did not state it.")
            is_shown = question is OtherTrigger.BMP_REPAIR and digs_in_a_pond(survey, rules)
            yield rule.finding(Status.NOT_APPLICABLE, summary).given([IN_A_POND] * is_shown)
        elif question is OtherTrigger.BMP_REPAIR:
            found = affected_volume(survey.earthwork, rules.bmp_repair_trigger)
            yield replace(found, summary=joined([say("Stated by the user."), found.summary]))
        else:
            yield rule.finding(Status.MET, say("Stated by the user."))


def digs_in_a_pond(survey: Survey, rules: Rules) -> bool:
    """Returns whether the work is in a stormwater pond that stays, and may be large enough."""
    ponds = (each for each in survey.plan.of(Kind.STORMWATER_POND) if each.only_in is None)
    sqft = sum((areal(each.geometry) & survey.disturbance.limits).area for each in ponds)
    is_enough = rules.bmp_repair_trigger.decide(survey.earthwork.affected_cy) is not False
    return bool(sqft >= MIN_POND_WORK_SQFT and is_enough)


def _area(survey: Survey, rule: Threshold) -> Finding:
    area_sqft = survey.disturbance.area_sqft
    area = wording.sqft_and_acres(area_sqft.base)
    summary = say("The work disturbs {area}.", area=area)
    if area_sqft.value is None:
        summary = say(
            "Disturbing {area} ({share} of the site) would require a permit.",
            area=rule.phrase,
            share=wording.share(min(rule.limit / survey.plan.site.area, 1)),
        )
        if rule.decide(area_sqft) is False:
            summary = say("The whole site is only {area}.", area=wording.sqft(area_sqft.high))
    elif survey.disturbance.basis is Basis.DRAFT:
        summary = say("The work disturbs {area}, by a draft from the surfaces.", area=area)
    elif survey.disturbance.basis is Basis.WHOLE_SITE:
        summary = say("The work disturbs {area}, the whole site.", area=area)
    return rule.judge(area_sqft, summary, otherwise=Status.NOT_APPLICABLE)


def _earthwork(earthwork: Earthwork, rule: Threshold) -> Finding:
    gross_cy, trench_cy = earthwork.gross_cy.value, earthwork.trench_cy.low
    if gross_cy is None:
        grading = say("Moving {volume} would require a permit.", volume=rule.phrase)
    elif earthwork.cut_cy is None or earthwork.fill_cy is None:
        grading = say("The user estimates {volume} of cut plus fill.", volume=rule.show(gross_cy))
    else:
        grading = say(
            "Inside the limits, the work moves {volume}: {cut} of cut and {fill} of fill.",
            volume=rule.show(gross_cy),
            cut=wording.cy(earthwork.cut_cy),
            fill=wording.cy(earthwork.fill_cy),
        )
    trenches = say("Open trenches move {volume} or more.", volume=wording.cy(trench_cy))
    summary = joined([grading, trenches if trench_cy else ""])
    if not earthwork.moved_cy.high and gross_cy is None:
        summary = say("No land is disturbed.")
    return rule.judge(earthwork.moved_cy, summary, otherwise=Status.NOT_APPLICABLE)


def _utility(survey: Survey, rule: Threshold) -> Finding:
    work = survey.linear_work
    lengths_ft = (work.open_cut_ft, work.trenchless_in_channel_ft.base, work.ditch_ft)
    open_cut, bored, ditch = map(rule.show, lengths_ft)
    phrases = (
        say("{length} of open cut", length=open_cut),
        say("{length} plowed or bored in a channel", length=bored),
        say("{length} of disturbed ditch", length=ditch),
    )
    counted = [phrase for phrase, feet in zip(phrases, lengths_ft, strict=True) if feet >= 0.005]
    sentences = [say("None is shown.")]
    if counted:
        sentences = [say("The work has {lengths}.", lengths=wording.listed(counted))]
    if (elsewhere_ft := work.trenchless_elsewhere.length) >= 0.005:
        length = wording.feet(elsewhere_ft)
        sentences.append(say("{length} plowed or bored elsewhere does not count.", length=length))
    is_measured = bool(counted) or rule.decide(work.total_ft) is not None
    return rule.judge(
        replace(work.total_ft, is_measured=is_measured),
        joined(sentences),
        otherwise=Status.NOT_APPLICABLE,
        where=work.counted_runs,
    )
