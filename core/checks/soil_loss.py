"""Whether the sediment that leaves each area is within the limit: 105-7(c)(1) and (2)."""

from collections.abc import Iterator
from typing import Any

from .. import wording
from ..measure.soil_loss.areas import AreaLoss, SoilLoss, WorstSlopes
from ..measure.soil_loss.usle import Calculation, Slope
from ..measure.survey import Survey
from ..model.evidence import Doubt
from ..model.findings import Finding, Status
from ..model.methods import Methods
from ..model.periods import Ground
from ..model.rules import Rules
from ..model.shapes import areal
from ..text import joined, say
from ..units import SQFT_PER_ACRE
from .controls.common import NO_EXISTING, NO_PROPOSED, unseen_ground
from .scope import is_short_plan
from .soil_loss_terms import (
    beyond_the_equation,
    doubtful_factors,
    factor_doubts,
    remedy_text,
)

# Overland flow seldom runs further before it gathers.
USUAL_LONGEST_FT = 400
SHORTEST_CHANNEL_FT = 10
# A built slope of 5:1 is a bank, which is more often matted than left to a fence.
BANK_PERCENT = 20
MISSING_GROUNDS = {Ground.STRIPPED: NO_EXISTING, Ground.GRADED: NO_PROPOSED}


def sediment(survey: Survey, rules: Rules) -> Iterator[Finding]:
    yield from sediment_findings(survey.soil_loss, survey, survey.plan.methods, rules)
    if not is_short_plan(survey):
        yield from _left_out_of_the_equation(survey.worst_slopes, rules)


def sediment_findings(
    loss: SoilLoss, survey: Survey, methods: Methods, rules: Rules
) -> Iterator[Finding]:
    rule = rules.sediment_discharge
    if is_short_plan(survey):
        summary = say(
            "The limit does not apply to a home that disturbs under {area}.",
            area=wording.acres(rules.home_in_full.limit / SQFT_PER_ACRE),
        )
        yield rule.measure(Status.NOT_APPLICABLE, summary, None)
        return
    if loss.problem:
        summary = say("Soil loss was not worked out.")
        yield rule.measure(Status.NOT_CHECKED, summary, None, remedy=loss.problem)
    elif not loss.areas:
        found = rule.measure(Status.NOT_APPLICABLE, say("Next to no ground is disturbed."), None)
        yield found.given(_unseen(survey, []))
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
    about: dict[str, Any] = {"about": area.discharge.name, "subject": name}
    if loss.problem:
        summary, where = (
            say("The soil loss of {area} was not worked out.", area=name),
            area.discharge.area,
        )
        return rule.measure(
            Status.NOT_CHECKED, summary, None, remedy=loss.problem, where=where, **about
        )
    drawn = [slope for slope in area.slopes.values() if slope.drawn_as]
    gaps = [Doubt(say("some of its soil is not known"), area.gap)] * bool(area.gap)
    beyond = [doubt for each in drawn for doubt in beyond_the_equation(each, rules)]
    tons = loss.tons.or_more(*gaps, *_unseen(survey, drawn), *beyond)
    if calculation is None:
        summary = say("{area} has no bare slope whose runoff leaves the site.", area=name)
        return rule.judge(tons, summary, where=area.discharge.area, **about)
    slope = calculation.governing
    summary = say(
        "{area} discharges {tons} in its worst 12 months, from {slope}.",
        area=name,
        tons=rule.show(tons.base),
        slope=slope.phrase,
    )
    far = say("Sheet flow seldom runs so far.") if slope.length_ft > USUAL_LONGEST_FT else ""
    share = wording.trimmed(methods.deposition_factor, 2)
    settled = say("That takes the deposition factor of {share} that is given.", share=share)
    is_bank = slope.ground is Ground.GRADED and not slope.drawn_as and slope.percent >= BANK_PERCENT
    mat = say("Mat would take that bank out of the equation, and the next worst would count.")
    found = rule.judge(
        tons,
        joined(
            [
                summary,
                far,
                *[settled] * (methods.deposition_factor < 1),
                *_contradictions(calculation),
            ]
        ),
        remedy=joined([remedy_text(loss.remedies, rule), mat if is_bank else ""]),
        where=slope.line,
        **about,
    )
    return found.given(factor_doubts(doubtful_factors([calculation], methods)))


def _unseen(survey: Survey, drawn: list[Slope]) -> list[Doubt]:
    """A ground whose slope is drawn needs no surface."""
    needless = {MISSING_GROUNDS[slope.ground] for slope in drawn}
    doubts = [*unseen_ground(survey), *survey.protection.staging.gaps]
    return [doubt for doubt in doubts if doubt not in needless]


def _contradictions(calculation: Calculation) -> Iterator[str]:
    """What the schedule of cover claims, and the rest of the plan does not bear out."""
    terms = calculation.terms
    if bared := [t.span for t in terms if t.typed is None or t.typed.cover.key != t.span.cover.key]:
        yield say(
            "From {start} to {end} the construction schedule or the drawn seeding gives less cover "
            "than the schedule of cover claims, and the less counts.",
            start=bared[0].start.isoformat(),
            end=bared[-1].end.isoformat(),
        )
    if denied := [t for t in terms if t.typed and t.typed.efficiency > t.span.efficiency]:
        words = (wording.uncapitalized(term.typed.practice_word) for term in denied if term.typed)
        yield say(
            "From {start} to {end} the schedule claims a credit ({practices}), but that runoff "
            "passes no such control that is sound and in service.",
            practices=wording.listed(dict.fromkeys(words)),
            start=denied[0].span.start.isoformat(),
            end=denied[-1].span.end.isoformat(),
        )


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
