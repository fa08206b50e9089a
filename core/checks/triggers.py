"""What requires a permit: 105-4(a)(1) and (3). Here `MET` means that the trigger applies."""

from collections.abc import Iterator

from .. import wording
from ..measure.disturbance import Basis
from ..measure.survey import Survey
from ..model.answers import OtherTrigger
from ..model.findings import Finding, Status
from ..model.roles import WATER_ROLES, Role
from ..model.rules import Rules

DRAW_LIMITS = "Draw the limits of disturbance, or state that the whole site will be disturbed."
GIVE_EARTHWORK = "Give both surfaces, or an estimate of cut plus fill."


def triggers(survey: Survey, rules: Rules) -> Iterator[Finding]:
    yield _area(survey, rules)
    yield _earthwork(survey, rules)
    yield _utility(survey, rules)
    yield _near_water(survey, rules)
    for question in OtherTrigger:
        yield _stated(question, survey, rules)


def _status(applies: bool | None, lacks_input: bool) -> Status:
    if applies is None:
        return Status.NOT_CHECKED if lacks_input else Status.NEEDS_JUDGEMENT
    return Status.MET if applies else Status.NOT_APPLICABLE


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
            summary += f" With the work outside the limits, it would be {wording.sqft(area.high)}."
            remedy = "Redraw the limits around all of the work, or keep the work inside them."
    status = _status(applies, lacks_input=area.value is None)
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
            f"The work moves {rule.show(gross.value)}: {wording.cy(earthwork.cut_cy)} of cut and "
            f"{wording.cy(earthwork.fill_cy)} of fill."
        )
        if applies is None:
            causes = wording.listed(earthwork.doubts or ["the surfaces' noise"])
            summary += f" That is too close to call, given {causes}."
            remedy = "Confirm the volume from surveyed surfaces that cover all of the work."
    status = _status(applies, lacks_input=gross.value is None)
    return rule.measure(status, summary, gross.value, remedy=remedy)


def _utility(survey: Survey, rules: Rules) -> Finding:
    rule, work = rules.utility_trigger, survey.linear_work
    applies, remedy = rule.decide(work.total_ft), None
    lengths_ft = {
        "of open cut": work.open_cut_ft,
        "plowed or bored in a channel": work.trenchless_in_channel_ft,
        "of disturbed ditch": work.ditch_ft,
    }
    counted = [f"{rule.show(feet)} {what}" for what, feet in lengths_ft.items() if feet >= 0.005]
    summary = f"The work has {wording.listed(counted)}." if counted else "No such work is shown."
    if work.trenchless_elsewhere_ft >= 0.005:
        summary += (
            f" {wording.feet(work.trenchless_elsewhere_ft)} plowed or bored elsewhere is exempt."
        )
    unknown = survey.plan.unknown([Role.UTILITIES, Role.DITCHES])
    if applies is None and unknown:
        names = wording.listed(role.value for role in unknown)
        summary += (
            f" {wording.capitalized(names)} were not checked, and could make it {rule.phrase}."
        )
        remedy = f"Give a layer of {names}, or state that there are none."
    elif applies is None:
        summary += f" Ditch that the work may reach could make it {rule.phrase}."
        remedy = "Draw limits of disturbance around all of the work."
    status = _status(
        applies, lacks_input=bool(unknown) or survey.disturbance.basis is Basis.UNKNOWN
    )
    measured_ft = work.total_ft.value if counted or applies is not None else None
    return rule.measure(status, summary, measured_ft, remedy=remedy, where=work.counted_runs)


def _near_water(survey: Survey, rules: Rules) -> Finding:
    rule, volume_rule = rules.water_trigger, rules.water_trigger_volume
    gap, gross = survey.water_gap, survey.earthwork.gross_cy
    unknown = survey.plan.unknown(WATER_ROLES)
    is_near, is_enough = _is_near_water(survey, rules), volume_rule.decide(gross)
    applies = False if False in (is_near, is_enough) else is_near and is_enough

    sentences, remedies = [_distance_sentence(survey, rules)], []
    if is_near is not False:
        sentences.append(_volume_sentence(survey, rules))
    if applies is None and is_near is None and unknown:
        names = wording.listed(role.value for role in unknown)
        sentences.append(f"{wording.capitalized(names)} were not checked.")
        remedies.append(f"Give a layer of {names}, or state that there are none.")
    if applies is None and survey.disturbance.basis in (Basis.UNKNOWN, Basis.DRAFT):
        remedies.append(DRAW_LIMITS)
    if applies is None and is_enough is None:
        remedies.append(GIVE_EARTHWORK)

    lacks_input = gross.value is None or survey.disturbance.basis is Basis.UNKNOWN
    return rule.measure(
        _status(applies, lacks_input or (bool(unknown) and is_near is None)),
        " ".join(filter(None, sentences)),
        gap.feet if gap else None,
        remedy=" ".join(remedies)
        or ("Redraw the limits around all of the work." if applies is None else None),
        where=gap.line if gap else None,
    )


def _is_near_water(survey: Survey, rules: Rules) -> bool | None:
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


def _distance_sentence(survey: Survey, rules: Rules) -> str:
    rule, gap, utmost = rules.water_trigger, survey.water_gap, survey.utmost_water_gap
    if survey.disturbance.utmost.is_empty:
        return "No land is disturbed."
    if utmost is None:
        return "" if survey.plan.unknown(WATER_ROLES) else "There is no water near the site."
    if gap is None and survey.disturbance.basis is Basis.UNKNOWN:
        if not rule.holds(utmost.feet) or survey.water_zone is None:
            return f"The site is {rule.show(utmost.feet)} from {utmost.to.phrase}."
        site = survey.plan.site
        share = wording.share(survey.water_zone.intersection(site).area / site.area)
        return f"{share} of the site is within {rule.amount} of water, the nearest being {utmost.to.phrase}."
    sentence = ""
    if gap:
        reach = f"comes within {rule.show(gap.feet)} of" if gap.feet else "reaches"
        sentence = f"The work {reach if rule.holds(gap.feet) else f'is {rule.show(gap.feet)} from'} {gap.to.phrase}."
    if rule.holds(utmost.feet) and not (gap and rule.holds(gap.feet)):
        sentence += f" Work outside the limits may come within {rule.show(utmost.feet)} of {utmost.to.phrase}."
    return sentence.strip()


def _volume_sentence(survey: Survey, rules: Rules) -> str:
    rule, earthwork = rules.water_trigger_volume, survey.earthwork
    gross, near_cy = earthwork.gross_cy, earthwork.near_water_cy
    zone = f"within {rules.water_trigger.amount}"
    if gross.value is None:
        return f"Work {zone} of water requires a permit if the job moves {rule.phrase}."
    sentence = f"The job moves {wording.cy(gross.value)}"
    if rule.decide(gross) is None:
        return f"{sentence}, too close to {rule.amount} to call."
    if not rule.holds(gross.value):
        return f"{sentence}, which is not {rule.phrase}."
    if near_cy is None or survey.water_gap is None:
        return f"{sentence}, which is {rule.phrase}."
    sentence += f", {wording.cy(near_cy)} of it {zone}"
    only = f": only the whole job's volume is {rule.phrase}"
    return f"{sentence}{'' if rule.holds(near_cy) else only}."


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
        finding = rule.measure(_status(applies, lacks_input=False), summary, gross.value)
    else:
        finding = rule.finding(Status.MET, "Stated by the user.")
    return finding
