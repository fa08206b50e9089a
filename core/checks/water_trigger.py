"""Work near water: 105-4(a)(1)d. It takes both nearness and volume."""

from .. import wording
from ..measure.disturbance import Basis
from ..measure.survey import Survey
from ..model.findings import Finding
from ..model.roles import WATER_ROLES
from ..model.rules import Rules
from ..text import joined, say
from .trigger_terms import (
    DRAW_LIMITS,
    GIVE_EARTHWORK,
    give_layers,
    trigger_status,
    were_not_checked,
)


def near_water(survey: Survey, rules: Rules) -> Finding:
    gap, gross, basis = survey.water_gap, survey.earthwork.gross_cy, survey.disturbance.basis
    is_near, is_enough = _is_near(survey, rules), rules.water_trigger_volume.decide(gross)
    applies = False if False in (is_near, is_enough) else is_near and is_enough
    unknown = survey.plan.unknown(WATER_ROLES) if is_near is None else []

    sentences, remedies = _distance(survey, rules), []
    if is_near is not False:
        sentences.append(_volume(survey, rules))
    if applies is None:
        if unknown:
            sentences.append(were_not_checked(unknown))
            remedies.append(give_layers(unknown))
        if basis in (Basis.UNKNOWN, Basis.DRAFT):
            remedies.append(DRAW_LIMITS)
        if is_enough is None:
            remedies.append(GIVE_EARTHWORK)
        remedies = remedies or [say("Redraw the limits around all of the work.")]

    lacks_input = bool(unknown) or gross.value is None or basis is Basis.UNKNOWN
    return rules.water_trigger.measure(
        trigger_status(applies, lacks_input),
        joined(sentences),
        gap.feet if gap else None,
        remedy=joined(remedies) or None,
        where=gap.line if gap else None,
    )


def _is_near(survey: Survey, rules: Rules) -> bool | None:
    rule, gap, utmost = rules.water_trigger, survey.water_gap, survey.utmost_water_gap
    is_draft = survey.disturbance.basis is Basis.DRAFT
    doubt_ft = survey.change.grid.cell_ft if is_draft and survey.change else 0
    if gap and rule.holds(gap.feet + doubt_ft):
        return True
    if survey.disturbance.utmost.is_empty:
        return False
    if survey.plan.unknown(WATER_ROLES) or (utmost and rule.holds(utmost.feet - doubt_ft)):
        return None
    return False


def _distance(survey: Survey, rules: Rules) -> list[str]:
    rule, gap, utmost = rules.water_trigger, survey.water_gap, survey.utmost_water_gap
    if survey.disturbance.utmost.is_empty:
        return [say("No land is disturbed.")]
    if utmost is None:
        return [] if survey.plan.unknown(WATER_ROLES) else [say("There is no water near the site.")]
    if survey.disturbance.basis is Basis.UNKNOWN:
        site, zone = survey.plan.site, survey.water_zone
        if zone is None or not zone.intersects(site):
            return [
                say(
                    "The site is {distance} from {water}.",
                    distance=rule.show(utmost.feet),
                    water=utmost.to.phrase,
                )
            ]
        share = wording.share(zone.intersection(site).area / site.area)
        return [
            say(
                "{share} of the site is within {distance} of water.",
                share=share,
                distance=rule.amount,
            )
        ]

    sentences: list[str] = []
    if gap and gap.feet:
        sentences.append(
            say(
                "The work is {distance} from {water}.",
                distance=rule.show(gap.feet),
                water=gap.to.phrase,
            )
        )
    elif gap:
        sentences.append(say("The work reaches {water}.", water=gap.to.phrase))
    if rule.holds(utmost.feet) and not (gap and rule.holds(gap.feet)):
        sentences.append(
            say(
                "Work outside the limits may come within {distance} of {water}.",
                distance=rule.show(utmost.feet),
                water=utmost.to.phrase,
            )
        )
    return sentences


def _volume(survey: Survey, rules: Rules) -> str:
    rule, earthwork = rules.water_trigger_volume, survey.earthwork
    gross, near_cy = earthwork.gross_cy, earthwork.near_water_cy
    distance, enough = rules.water_trigger.amount, rule.phrase
    if gross.value is None:
        return say(
            "Work within {distance} of water requires a permit if the job moves {enough}.",
            distance=distance,
            enough=enough,
        )
    volume = wording.cy(gross.value)
    if rule.decide(gross) is None:
        return say(
            "The job moves {volume} as measured, and whether the whole is {enough} is uncertain.",
            volume=volume,
            enough=enough,
        )
    if not rule.holds(gross.value):
        return say("The job moves {volume}, which is not {enough}.", volume=volume, enough=enough)
    if near_cy is None or survey.water_gap is None:
        return say("The job moves {volume}, which is {enough}.", volume=volume, enough=enough)
    if rule.holds(near_cy):
        return say(
            "The job moves {volume}, {part} of it within {distance}.",
            volume=volume,
            part=wording.cy(near_cy),
            distance=distance,
        )
    return say(
        "The job moves {volume}, {part} of it within {distance}: "
        "only the whole job's volume is {enough}.",
        volume=volume,
        part=wording.cy(near_cy),
        distance=distance,
        enough=enough,
    )
