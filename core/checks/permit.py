"""Whether a job requires a permit (105-4(a)(1) and (3)), who reviews it, and which plan it needs.

In a trigger's finding, `MET` means that it applies. One that does not apply is never `NOT_MET`,
which would read as a failure.
"""

from collections.abc import Iterator
from dataclasses import replace

from .. import wording
from ..analysis.disturbance import LimitsBasis
from ..analysis.earthwork import Earthwork
from ..analysis.site_analysis import SiteAnalysis
from ..model.evidence import Doubt
from ..model.findings import UNDECIDED, Finding, PermitDetermination, PermitStatus, Status
from ..model.roles import WATER_ROLES
from ..model.rules import Rules, Threshold
from ..model.settings import OtherTrigger
from ..text import joined, message
from ..units import SQFT_PER_ACRE
from .exemptions import check_exemptions, digs_in_a_pond

STATED = message("Stated by the user.")
IN_A_POND = Doubt.to_judge(
    message("the work is in a stormwater pond that is there now, and so may be its repair"),
    message("If it is, state so under the other triggers."),
)


def decide_permit(analysis: SiteAnalysis, rules: Rules) -> PermitDetermination:
    """Returns whether a permit is required, with a finding on each trigger and exemption."""
    not_exempt = analysis.apart_from_exempt_work()
    triggers = tuple(check_triggers(not_exempt, rules))
    exemptions = tuple(check_exemptions(not_exempt, rules))
    status, summary = _determination(triggers, exemptions, rules)
    # The verdict rests on the answers that were not given, which this puts among the notes.
    _ = analysis.unanswered_triggers
    reviewer = "" if status is PermitStatus.EXEMPT else _reviewer(analysis, rules)
    remarks = tuple(_remarks(analysis, not_exempt, rules))
    return PermitDetermination(status, summary, reviewer, triggers, exemptions, remarks)


def is_short_plan(analysis: SiteAnalysis) -> bool:
    """Returns whether the job needs only the short plan of 105-9(a), not that of 105-9(b).

    That is a home which is known to disturb too little for the whole chapter to apply.
    """
    is_in_full = analysis.rules.home_in_full.decide(analysis.disturbance.area_sqft)
    return analysis.plan.answers.one_two_family and is_in_full is False


def _remarks(analysis: SiteAnalysis, not_exempt: SiteAnalysis, rules: Rules) -> Iterator[str]:
    if rules.state_permit.decide(analysis.disturbance.area_sqft):
        yield message(
            "With {area} or more disturbed, the state's permit ({clause}) is likely needed too.",
            area=_describe_area(rules.state_permit),
            clause=rules.state_permit.clause,
        )
    if (exempt_sqft := analysis.disturbance.limits.area - not_exempt.disturbance.limits.area) >= 1:
        yield message(
            "The triggers leave out {area} of the limits, along the plowed or bored runs.",
            area=wording.sqft(exempt_sqft),
        )


def _determination(
    triggers: tuple[Finding, ...], exemptions: tuple[Finding, ...], rules: Rules
) -> tuple[PermitStatus, str]:
    def named(*statuses: Status) -> str:
        found = (each for each in triggers if each.status in statuses)
        names = [wording.with_remark(e.clause, wording.uncapitalized(e.subject)) for e in found]
        return wording.listed(names) if names else ""

    if exempt := [each.clause for each in exemptions if each.status is Status.MET]:
        return PermitStatus.EXEMPT, message(
            "The chapter does not apply, under {clause}, if the work is as the user claims.",
            clause=exempt[0],
        )
    if clauses := named(Status.MET):
        summary = message("A permit is required under {clauses}.", clauses=clauses)
        # Only one exemption can be claimed.
        if undecided := [each.clause for each in exemptions if each.status in UNDECIDED]:
            summary = message(
                "A permit is required under {clauses}, unless the exemption of {clause} holds.",
                clauses=clauses,
                clause=undecided[0],
            )
        return PermitStatus.REQUIRED, summary
    if clauses := named(*UNDECIDED):
        return PermitStatus.UNDETERMINED, message(
            "No trigger is met so far, but {clauses} could not be decided.", clauses=clauses
        )
    return PermitStatus.NO_TRIGGER_MET, message(
        "No trigger is met. The chapter's standards still apply, and the village engineer can "
        "require a permit under {clause}.",
        clause=rules.adverse_impact_trigger.clause,
    )


def _reviewer(analysis: SiteAnalysis, rules: Rules) -> str:
    clause, in_full = rules.plan_review.clause, rules.home_in_full
    if not analysis.plan.answers.one_two_family:
        return message("The village engineer reviews the plan ({clause}).", clause=clause)
    words = {"clause": clause, "area": _describe_area(in_full)}
    if (is_in_full := in_full.decide(analysis.disturbance.area_sqft)) is None:
        return message(
            "The building inspector reviews the plan ({clause}), under Wis. Stat. § 101.653; if "
            "{area} or more is disturbed, the chapter applies in full and the village engineer may "
            "review it too.",
            **words,
        )
    if is_in_full:
        return message(
            "The building inspector reviews the plan ({clause}); with {area} or more disturbed, "
            "the chapter applies in full and the village engineer may review it too.",
            **words,
        )
    return message(
        "The building inspector reviews the plan ({clause}), under Wis. Stat. § 101.653.", **words
    )


def _describe_area(rule: Threshold) -> str:
    if (acres := rule.limit / SQFT_PER_ACRE).is_integer():
        return wording.counted(int(acres), message("acre"), message("acres"))
    return rule.amount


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
            yield replace(finding, summary=joined([STATED, finding.summary]))
        else:
            yield rule.finding(Status.MET, STATED)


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
        volume = rule.show(gross_cy)
        grading = message("The user estimates {volume} of cut plus fill.", volume=volume)
    else:
        grading = message(
            "Inside the limits, the work moves {volume}: {cut} of cut and {fill} of fill.",
            volume=rule.show(gross_cy),
            cut=wording.cy(earthwork.cut_cy),
            fill=wording.cy(earthwork.fill_cy),
        )
    trenches = message("Open trenches move {volume} or more.", volume=wording.cy(trench_cy))
    trap_cy = earthwork.trap_cy.base
    traps = message("Building the traps and basins moves {volume}.", volume=wording.cy(trap_cy))
    if earthwork.trap_cy.low < trap_cy:
        traps = message(
            "At the usual depths, the traps and basins would move {volume}.",
            volume=wording.cy(trap_cy),
        )
    summary = joined([grading, trenches if trench_cy else "", traps if trap_cy else ""])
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
    summary = message("None is shown.")
    if counted:
        summary = message("The work has {lengths}.", lengths=wording.listed(counted))
    if (elsewhere_ft := work.trenchless_elsewhere.length) >= 0.005:
        length = wording.feet(elsewhere_ft)
        others = message("{length} plowed or bored elsewhere does not count.", length=length)
        summary = joined([summary, others])
    is_measured = bool(counted) or rule.decide(work.total_ft) is not None
    total_ft = replace(work.total_ft, is_measured=is_measured)
    return rule.judge(total_ft, summary, otherwise=Status.NOT_APPLICABLE, where=work.counted_runs)


def _near_water(analysis: SiteAnalysis, rules: Rules) -> Finding:
    """Work near water, under 105-4(a)(1)d, takes both the nearness and the volume."""
    rule, clearance = rules.water_trigger, analysis.water_clearance
    summary, line = _describe_water_distance(analysis, rule), clearance.line if clearance else None
    near = rule.judge(
        analysis.water_distance_ft, summary, otherwise=Status.NOT_APPLICABLE, where=line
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
        is_known = not analysis.plan.unknown(WATER_ROLES)
        return message("There is no water near the site.") if is_known else ""
    if clearance and not clearance.feet:
        return message("The work reaches {water}.", water=clearance.to.phrase)
    if clearance:
        distance, water = rule.show(clearance.feet), clearance.to.phrase
        return message("The work is {distance} from {water}.", distance=distance, water=water)
    site, zone = analysis.plan.site, analysis.water_zone
    if analysis.disturbance.basis is not LimitsBasis.DRAWN and zone and zone.intersects(site):
        share = wording.percent_of_whole(zone.intersection(site).area / site.area)
        words = {"share": share, "distance": rule.amount}
        return message("{share} of the site is within {distance} of water.", **words)
    distance, water = rule.show(min_clearance.feet), min_clearance.to.phrase
    return message("Any work is {distance} or more from {water}.", distance=distance, water=water)


def _volume_in_zone(analysis: SiteAnalysis, rules: Rules) -> str:
    rule, earthwork = rules.water_trigger_volume, analysis.earthwork
    if earthwork.near_water_cy is None or analysis.water_clearance is None:
        return ""
    words = {"part": wording.cy(earthwork.near_water_cy), "distance": rules.water_trigger.amount}
    if rule.holds(earthwork.near_water_cy) or not rule.holds(earthwork.gross_cy.base):
        return message("{part} of cut and fill lies within {distance}.", **words)
    return message(
        "{part} of cut and fill lies within {distance}: only the whole job's volume is {enough}.",
        enough=rule.phrase,
        **words,
    )
