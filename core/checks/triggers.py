"""What requires a permit: 105-4(a)(1) and (3).

Here `MET` means that the trigger applies. One that does not apply is never `NOT_MET`, which would
read as a failure.
"""

from collections.abc import Iterator
from dataclasses import replace

from .. import wording
from ..analysis.disturbance import LimitsBasis
from ..analysis.earthwork import Earthwork
from ..analysis.site_analysis import SiteAnalysis
from ..model.evidence import Doubt
from ..model.findings import Finding, Status
from ..model.geometry import polygons_of
from ..model.roles import WATER_ROLES, FeatureKind
from ..model.rules import Rules, Threshold
from ..model.settings import OtherTrigger
from ..text import joined, message

MIN_POND_WORK_SQFT = 400
IN_A_POND = Doubt(
    message("the work is in a stormwater pond that is there now, and so may be its repair"),
    message("If it is, state so under the other triggers."),
    is_missing_input=False,
)


def check_triggers(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """Checks each trigger of a permit, in the ordinance's order (105-4(a)(1) and (3))."""
    yield _area(analysis, rules.area_trigger)
    yield _earthwork(analysis.earthwork, rules.earthwork_trigger)
    yield _utility(analysis, rules.utility_trigger)
    yield _near_water(analysis, rules)
    for question in OtherTrigger:
        rule = rules.clauses[question.value]
        if question not in analysis.plan.answers.other_triggers:
            summary = message("Taken as no, since the user did not state it.")
            is_shown = question is OtherTrigger.BMP_REPAIR and digs_in_a_pond(analysis, rules)
            yield rule.finding(Status.NOT_APPLICABLE, summary).given([IN_A_POND] * is_shown)
        elif question is OtherTrigger.BMP_REPAIR:
            finding = _affected_volume(analysis.earthwork, rules.bmp_repair_trigger)
            yield replace(
                finding, summary=joined([message("Stated by the user."), finding.summary])
            )
        else:
            yield rule.finding(Status.MET, message("Stated by the user."))


def digs_in_a_pond(analysis: SiteAnalysis, rules: Rules) -> bool:
    """Returns whether the work is in a stormwater pond that stays, and may be large enough."""
    ponds = (each for each in analysis.plan.of(FeatureKind.STORMWATER_POND) if each.only_in is None)
    sqft = sum((polygons_of(each.geometry) & analysis.disturbance.limits).area for each in ponds)
    is_enough = rules.bmp_repair_trigger.decide(analysis.earthwork.affected_cy) is not False
    return bool(sqft >= MIN_POND_WORK_SQFT and is_enough)


def _area(analysis: SiteAnalysis, rule: Threshold) -> Finding:
    area_sqft = analysis.disturbance.area_sqft
    area = wording.sqft_and_acres(area_sqft.base)
    summary = message("The work disturbs {area}.", area=area)
    if area_sqft.value is None:
        summary = message(
            "Disturbing {area} ({share} of the site) would require a permit.",
            area=rule.phrase,
            share=wording.percent_of_whole(min(rule.limit / analysis.plan.site.area, 1)),
        )
        if rule.decide(area_sqft) is False:
            summary = message("The whole site is only {area}.", area=wording.sqft(area_sqft.high))
    elif analysis.disturbance.basis is LimitsBasis.DRAFT:
        summary = message("The work disturbs {area}, as estimated from the surfaces.", area=area)
    elif analysis.disturbance.basis is LimitsBasis.WHOLE_SITE:
        summary = message("The work disturbs {area}, the whole site.", area=area)
    return rule.judge(area_sqft, summary, otherwise=Status.NOT_APPLICABLE)


def _earthwork(earthwork: Earthwork, rule: Threshold) -> Finding:
    gross_cy, trench_cy = earthwork.gross_cy.value, earthwork.trench_cy.low
    if gross_cy is None:
        grading = message("Moving {volume} would require a permit.", volume=rule.phrase)
    elif earthwork.cut_cy is None or earthwork.fill_cy is None:
        grading = message(
            "The user estimates {volume} of cut plus fill.", volume=rule.show(gross_cy)
        )
    else:
        grading = message(
            "Inside the limits, the work moves {volume}: {cut} of cut and {fill} of fill.",
            volume=rule.show(gross_cy),
            cut=wording.cy(earthwork.cut_cy),
            fill=wording.cy(earthwork.fill_cy),
        )
    trenches = message("Open trenches move {volume} or more.", volume=wording.cy(trench_cy))
    summary = joined([grading, trenches if trench_cy else ""])
    if not earthwork.moved_cy.high and gross_cy is None:
        summary = message("No land is disturbed.")
    return rule.judge(earthwork.moved_cy, summary, otherwise=Status.NOT_APPLICABLE)


def _utility(analysis: SiteAnalysis, rule: Threshold) -> Finding:
    work = analysis.linear_work
    lengths_ft = (work.open_cut_ft, work.trenchless_in_channel_ft.base, work.ditch_ft)
    open_cut, bored, ditch = map(rule.show, lengths_ft)
    phrases = (
        message("{length} of open cut", length=open_cut),
        message("{length} plowed or bored in a channel", length=bored),
        message("{length} of disturbed ditch", length=ditch),
    )
    counted = [phrase for phrase, feet in zip(phrases, lengths_ft, strict=True) if feet >= 0.005]
    sentences = [message("None is shown.")]
    if counted:
        sentences = [message("The work has {lengths}.", lengths=wording.listed(counted))]
    if (elsewhere_ft := work.trenchless_elsewhere.length) >= 0.005:
        length = wording.feet(elsewhere_ft)
        sentences.append(
            message("{length} plowed or bored elsewhere does not count.", length=length)
        )
    is_measured = bool(counted) or rule.decide(work.total_ft) is not None
    return rule.judge(
        replace(work.total_ft, is_measured=is_measured),
        joined(sentences),
        otherwise=Status.NOT_APPLICABLE,
        where=work.counted_runs,
    )


def _near_water(analysis: SiteAnalysis, rules: Rules) -> Finding:
    """Work near water, under 105-4(a)(1)d, takes both the nearness and the volume."""
    rule, clearance = rules.water_trigger, analysis.water_clearance
    near = rule.judge(
        analysis.water_distance_ft,
        _describe_water_distance(analysis, rule),
        otherwise=Status.NOT_APPLICABLE,
        where=clearance.line if clearance else None,
    )
    if near.status is Status.NOT_APPLICABLE:
        return near
    volume = _affected_volume(analysis.earthwork, rules.water_trigger_volume)
    volume_decides = near.status is Status.MET or volume.status is Status.NOT_APPLICABLE
    deciding = volume if volume_decides else near
    in_zone = _volume_in_zone(analysis, rules) if volume.status is Status.MET else ""
    summary = joined([near.summary, volume.summary, in_zone])
    return replace(near, status=deciding.status, summary=summary, remedy=deciding.remedy)


def _affected_volume(earthwork: Earthwork, rule: Threshold) -> Finding:
    """Returns whether the job affects enough material, in its grading, trenches and topsoil."""
    affected_cy = earthwork.affected_cy
    volume = rule.show(affected_cy.base)
    if affected_cy.value is not None:
        summary = message(
            "With its topsoil and any trenches, the job affects {volume}.", volume=volume
        )
    elif rule.holds(affected_cy.low):
        summary = message("Its topsoil and any trenches alone come to {volume}.", volume=volume)
    else:
        summary = message("A permit is required if the job affects {volume}.", volume=rule.phrase)
    return rule.judge(affected_cy, summary, otherwise=Status.NOT_APPLICABLE)


def _describe_water_distance(analysis: SiteAnalysis, rule: Threshold) -> str:
    clearance, min_clearance = analysis.water_clearance, analysis.min_water_clearance
    if analysis.disturbance.max_extent.is_empty:
        return message("No land is disturbed.")
    if min_clearance is None:
        return (
            ""
            if analysis.plan.unknown(WATER_ROLES)
            else message("There is no water near the site.")
        )
    if clearance and not clearance.feet:
        return message("The work reaches {water}.", water=clearance.to.phrase)
    if clearance:
        distance = rule.show(clearance.feet)
        return message(
            "The work is {distance} from {water}.", distance=distance, water=clearance.to.phrase
        )
    site, zone = analysis.plan.site, analysis.water_zone
    if analysis.disturbance.basis is not LimitsBasis.DRAWN and zone and zone.intersects(site):
        share = wording.percent_of_whole(zone.intersection(site).area / site.area)
        return message(
            "{share} of the site is within {distance} of water.", share=share, distance=rule.amount
        )
    return message(
        "Any work is {distance} or more from {water}.",
        distance=rule.show(min_clearance.feet),
        water=min_clearance.to.phrase,
    )


def _volume_in_zone(analysis: SiteAnalysis, rules: Rules) -> str:
    rule, earthwork = rules.water_trigger_volume, analysis.earthwork
    if earthwork.near_water_cy is None or analysis.water_clearance is None:
        return ""
    part, distance = wording.cy(earthwork.near_water_cy), rules.water_trigger.amount
    if rule.holds(earthwork.near_water_cy) or not rule.holds(earthwork.gross_cy.base):
        return message(
            "{part} of cut and fill lies within {distance}.", part=part, distance=distance
        )
    return message(
        "{part} of cut and fill lies within {distance}: only the whole job's volume is {enough}.",
        part=part,
        distance=distance,
        enough=rule.phrase,
    )
