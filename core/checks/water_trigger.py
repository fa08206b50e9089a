"""Work near water: 105-4(a)(1)d. It takes both nearness and volume."""

from .. import wording
from ..measure.disturbance import Basis
from ..measure.survey import Survey
from ..model.findings import Finding
from ..model.roles import WATER_ROLES
from ..model.rules import Rules
from .trigger_terms import DRAW_LIMITS, GIVE_EARTHWORK, give_layers, trigger_status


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
            names = wording.listed(role.value for role in unknown)
            sentences.append(f"{wording.capitalized(names)} were not checked.")
            remedies.append(give_layers(unknown))
        if basis in (Basis.UNKNOWN, Basis.DRAFT):
            remedies.append(DRAW_LIMITS)
        if is_enough is None:
            remedies.append(GIVE_EARTHWORK)
        remedies = remedies or ["Redraw the limits around all of the work."]

    lacks_input = bool(unknown) or gross.value is None or basis is Basis.UNKNOWN
    return rules.water_trigger.measure(
        trigger_status(applies, lacks_input),
        " ".join(sentences),
        gap.feet if gap else None,
        remedy=" ".join(remedies) or None,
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
        return ["No land is disturbed."]
    if utmost is None:
        return [] if survey.plan.unknown(WATER_ROLES) else ["There is no water near the site."]
    if survey.disturbance.basis is Basis.UNKNOWN:
        site, zone = survey.plan.site, survey.water_zone
        if zone is None or not zone.intersects(site):
            return [f"The site is {rule.show(utmost.feet)} from {utmost.to.phrase}."]
        share = wording.share(zone.intersection(site).area / site.area)
        return [f"{share} of the site is within {rule.amount} of water."]

    sentences = []
    if gap:
        reach = f"is {rule.show(gap.feet)} from" if gap.feet else "reaches"
        sentences.append(f"The work {reach} {gap.to.phrase}.")
    if rule.holds(utmost.feet) and not (gap and rule.holds(gap.feet)):
        near = f"{rule.show(utmost.feet)} of {utmost.to.phrase}"
        sentences.append(f"Work outside the limits may come within {near}.")
    return sentences


def _volume(survey: Survey, rules: Rules) -> str:
    rule, earthwork = rules.water_trigger_volume, survey.earthwork
    gross, near_cy = earthwork.gross_cy, earthwork.near_water_cy
    zone = f"within {rules.water_trigger.amount}"
    if gross.value is None:
        return f"Work {zone} of water requires a permit if the job moves {rule.phrase}."
    moves = f"The job moves {wording.cy(gross.value)}"
    if rule.decide(gross) is None:
        return f"{moves} as measured, and whether the whole is {rule.phrase} is uncertain."
    if not rule.holds(gross.value):
        return f"{moves}, which is not {rule.phrase}."
    if near_cy is None or survey.water_gap is None:
        return f"{moves}, which is {rule.phrase}."
    only = "" if rule.holds(near_cy) else f": only the whole job's volume is {rule.phrase}"
    return f"{moves}, {wording.cy(near_cy)} of it {zone}{only}."
