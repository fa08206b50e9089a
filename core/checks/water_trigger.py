"""Work near water: 105-4(a)(1)d. It takes both nearness and volume."""

from dataclasses import replace

from .. import wording
from ..measure.disturbance import Basis
from ..measure.earthwork import Earthwork
from ..measure.survey import Survey
from ..model.clauses import Threshold
from ..model.findings import Finding, Status
from ..model.roles import WATER_ROLES
from ..model.rules import Rules
from ..text import joined, say


def near_water(survey: Survey, rules: Rules) -> Finding:
    """Returns the finding on the distance, which applies only if the volume does too."""
    rule, gap = rules.water_trigger, survey.water_gap
    near = rule.judge(
        survey.water_distance_ft,
        _distance(survey, rule),
        otherwise=Status.NOT_APPLICABLE,
        where=gap.line if gap else None,
    )
    if near.status is Status.NOT_APPLICABLE:
        return near
    enough = affected_volume(survey.earthwork, rules.water_trigger_volume)
    is_up_to_volume = near.status is Status.MET or enough.status is Status.NOT_APPLICABLE
    deciding = enough if is_up_to_volume else near
    in_zone = _volume_in_zone(survey, rules) if enough.status is Status.MET else ""
    summary = joined([near.summary, enough.summary, in_zone])
    return replace(near, status=deciding.status, summary=summary, remedy=deciding.remedy)


def affected_volume(earthwork: Earthwork, rule: Threshold) -> Finding:
    """Returns whether the job affects enough material, in its grading, trenches and topsoil."""
    affected_cy = earthwork.affected_cy
    volume = rule.show(affected_cy.base)
    if affected_cy.value is not None:
        summary = say("With its topsoil and any trenches, the job affects {volume}.", volume=volume)
    elif rule.holds(affected_cy.low):
        summary = say("Its topsoil and any trenches alone come to {volume}.", volume=volume)
    else:
        summary = say("A permit is required if the job affects {volume}.", volume=rule.phrase)
    return rule.judge(affected_cy, summary, otherwise=Status.NOT_APPLICABLE)


def _distance(survey: Survey, rule: Threshold) -> str:
    gap, utmost = survey.water_gap, survey.utmost_water_gap
    if survey.disturbance.utmost.is_empty:
        return say("No land is disturbed.")
    if utmost is None:
        return "" if survey.plan.unknown(WATER_ROLES) else say("There is no water near the site.")
    if gap and not gap.feet:
        return say("The work reaches {water}.", water=gap.to.phrase)
    if gap:
        distance = rule.show(gap.feet)
        return say("The work is {distance} from {water}.", distance=distance, water=gap.to.phrase)
    site, zone = survey.plan.site, survey.water_zone
    if survey.disturbance.basis is not Basis.DRAWN and zone and zone.intersects(site):
        share = wording.share(zone.intersection(site).area / site.area)
        return say(
            "{share} of the site is within {distance} of water.", share=share, distance=rule.amount
        )
    return say(
        "Any work is {distance} or more from {water}.",
        distance=rule.show(utmost.feet),
        water=utmost.to.phrase,
    )


def _volume_in_zone(survey: Survey, rules: Rules) -> str:
    rule, earthwork = rules.water_trigger_volume, survey.earthwork
    if earthwork.near_water_cy is None or survey.water_gap is None:
        return ""
    part, distance = wording.cy(earthwork.near_water_cy), rules.water_trigger.amount
    if rule.holds(earthwork.near_water_cy) or not rule.holds(earthwork.gross_cy.base):
        return say("{part} of cut and fill lies within {distance}.", part=part, distance=distance)
    return say(
        "{part} of cut and fill lies within {distance}: only the whole job's volume is {enough}.",
        part=part,
        distance=distance,
        enough=rule.phrase,
    )
