"""Whether the sediment that leaves each area is within the limit: 105-7(c)(1) and (2)."""

from collections.abc import Iterator
from dataclasses import replace

from .. import wording
from ..measure.soil_loss.areas import AreaLoss, SoilLoss, WorstSlopes
from ..measure.soil_loss.usle import Calculation
from ..measure.survey import Survey
from ..model.clauses import Threshold
from ..model.findings import Finding, Status
from ..model.methods import Methods
from ..model.periods import Ground
from ..model.rules import Rules
from ..model.shapes import areal
from ..text import joined, say
from .controls.common import is_traced
from .credits import undrawn_credit
from .soil_loss_terms import (
    CONFIRM,
    beyond_the_equation,
    doubtful_factors,
    remedy_text,
    resting_on,
    slope_phrase,
)

# Overland flow seldom runs further before it gathers.
USUAL_LONGEST_FT = 400
SHORTEST_CHANNEL_FT = 10
# A built slope of 5:1 is a bank, which is more often matted than left to a fence.
BANK_PERCENT = 20


def sediment(survey: Survey, rules: Rules) -> Iterator[Finding]:
    yield from sediment_findings(survey.soil_loss, survey, survey.plan.methods, rules)
    yield from _left_out_of_the_equation(survey.worst_slopes, rules)


def _grounds_of(survey: Survey) -> set[Ground]:
    """Those that have a surface."""
    surfaces = {Ground.STRIPPED: survey.plan.existing, Ground.GRADED: survey.plan.proposed}
    return {ground for ground, surface in surfaces.items() if surface}


def sediment_findings(
    loss: SoilLoss, survey: Survey, methods: Methods, rules: Rules
) -> Iterator[Finding]:
    rule = rules.sediment_discharge
    if loss.problem:
        summary = say("Soil loss was not worked out.")
        yield rule.measure(Status.NOT_CHECKED, summary, None, remedy=loss.problem)
    elif not loss.areas:
        yield rule.measure(Status.NOT_APPLICABLE, say("Next to no ground is disturbed."), None)
    for area in loss.areas:
        yield _area_finding(area, survey, methods, rules)
    stuck = [
        area.area.discharge.area_name()
        for area, calculation in loss.calculated
        if not (area.remedies or rule.holds(calculation.discharge_tons))
    ]
    if stuck or (
        methods.explanation and not all(rule.holds(c.discharge_tons) for _, c in loss.calculated)
    ):
        yield _explanation(stuck, methods, rules)


def _area_finding(loss: AreaLoss, survey: Survey, methods: Methods, rules: Rules) -> Finding:
    rule, area, calculation = rules.sediment_discharge, loss.area, loss.calculation
    name = wording.aside(area.discharge.area_name(), area.discharge.name)
    about = {"about": area.discharge.name, "subject": name}
    if calculation is None:
        if loss.problem:
            summary = say("The soil loss of {area} was not worked out.", area=name)
            where = area.discharge.area
            return rule.measure(
                Status.NOT_CHECKED, summary, None, remedy=loss.problem, where=where, **about
            )
        summary = say("{area} has no disturbed slope that the equation covers.", area=name)
        return rule.measure(Status.NOT_APPLICABLE, summary, None, **about)

    tons, slope = calculation.discharge_tons, calculation.governing
    sentences: list[str] = [
        say(
            "{area} discharges {tons} in its worst 12 months, from {slope}.",
            area=name,
            tons=rule.show(tons),
            slope=slope_phrase(slope),
        )
    ]
    if slope.length_ft > USUAL_LONGEST_FT:
        sentences.append(say("Sheet flow seldom runs so far."))
    if not rule.holds(tons):
        status, remedy = Status.NOT_MET, remedy_text(loss.remedies, rule)
        if slope is area.found.get(Ground.GRADED) and slope.percent >= BANK_PERCENT:
            mat = say(
                "Mat would take that bank out of the equation, and the next worst would count."
            )
            remedy = joined([remedy, mat])
    elif area.gap:
        status, remedy = Status.NOT_CHECKED, area.gap
    else:
        status, doubts, remedy = _within_limit(loss, calculation, survey, methods, rule)
        sentences += doubts
        drawn = (each for each in calculation.slopes.values() if each.drawn_as)
        if beyond := next(filter(None, (beyond_the_equation(e, rules) for e in drawn)), ""):
            status, sentences = Status.NEEDS_JUDGEMENT, [*sentences, beyond]
    return rule.measure(
        status, joined(sentences), tons, remedy=remedy or None, where=slope.line, **about
    )


def _within_limit(
    loss: AreaLoss,
    calculation: Calculation,
    survey: Survey,
    methods: Methods,
    rule: Threshold,
) -> tuple[Status, list[str], str]:
    """A result within the limit, with whatever keeps it from being met outright."""
    remarks, remedies = list[str](), list[str]()
    if doubtful := doubtful_factors([calculation], methods):
        remarks.append(resting_on(doubtful))
        remedies.append(CONFIRM)
    if is_traced(survey) and (credit := undrawn_credit(calculation, survey.protection, rule)):
        remarks.append(credit)
        remedies.append(say("Draw that practice below the slope, or take it out of the schedule."))
    needed = {
        ground
        for span in calculation.spans
        for ground in ([span.ground] if span.ground else Ground)
    }
    for ground in (
        each for each in Ground if each in needed - _grounds_of(survey) - {*calculation.slopes}
    ):
        remarks.append(say("The {ground} ground was not measured.", ground=ground.value))
        remedies.append(say("Give its surface, or draw its slope."))
    if found := loss.area.found:
        on_terrain = replace(calculation, slopes={**calculation.slopes, **found})
        if not rule.holds(on_terrain.discharge_tons):
            remarks.append(
                say(
                    "The terrain's own worst slope, {slope}, would give {tons}.",
                    slope=slope_phrase(on_terrain.governing),
                    tons=rule.show(on_terrain.discharge_tons),
                )
            )
            if methods.is_applicants:
                remedies.append(say("Show that the drawn slope stands for the area."))
    return Status.NEEDS_JUDGEMENT if remedies else Status.MET, remarks, joined(remedies)


def _explanation(stuck: list[str], methods: Methods, rules: Rules) -> Finding:
    rule = rules.sediment_explanation
    if methods.explanation:
        summary = say("The plan explains: {text}", text=methods.explanation)
        remedy = say("Judge whether the discharge is as low as is practicable.")
        return rule.finding(Status.NEEDS_JUDGEMENT, summary, remedy=remedy)
    summary = say(
        "{areas} cannot be brought within the limit, and the plan does not say why.",
        areas=wording.listed(stuck),
    )
    remedy = say("Write an explanation that is specific to the site (EXPLANATION).")
    return rule.finding(Status.NOT_MET, summary, remedy=remedy)


def _left_out_of_the_equation(worst: WorstSlopes, rules: Rules) -> Iterator[Finding]:
    rule = rules.equation_slope
    for ground, steep in worst.too_steep.items():
        if not steep.is_empty:
            yield rule.finding(
                Status.NEEDS_JUDGEMENT,
                say(
                    "{area} of {ground} ground is steeper than {limit}, beyond the soil-loss "
                    "equation.",
                    area=wording.sqft(steep.area),
                    ground=ground.value,
                    limit=rule.amount,
                ),
                about=ground.name.lower(),
                subject=say("Steep {ground} ground", ground=ground.value),
                remedy=say(
                    "Prescribe for it: divert runoff from its top, and mat it as soon as it is "
                    "shaped."
                ),
                where=areal(steep),
                measured=round(steep.area),
                unit="sq ft",
            )
    if not worst.matted.is_empty:
        yield rule.finding(
            Status.NEEDS_JUDGEMENT,
            say(
                "{area} of graded ground has mat or armor, and is left out of the equation.",
                area=wording.sqft(worst.matted.area),
            ),
            about="matted",
            subject=say("Matted and armored ground"),
            remedy=say("Prescribe for it: cover each part as soon as it is shaped."),
            where=worst.matted,
            measured=round(worst.matted.area),
            unit="sq ft",
        )
    if (length_ft := worst.channels.length) >= SHORTEST_CHANNEL_FT:
        yield rule.finding(
            Status.NEEDS_JUDGEMENT,
            say(
                "{length} ft of concentrated flow crosses disturbed ground, before or after "
                "grading, and the equation leaves its erosion out.",
                length=wording.number(length_ft),
            ),
            about="channels",
            subject=say("Channels on disturbed ground"),
            remedy=say("Prescribe for it: ditch checks, and channel mat once it is shaped."),
            where=worst.channels,
            measured=round(length_ft),
            unit="ft",
        )
