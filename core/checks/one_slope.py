"""The soil loss of one slope that is given by its numbers, with no terrain."""

from collections.abc import Sequence

from ..errors import InputError
from ..measure.soil_loss.erosivity import erosivity_of
from ..measure.soil_loss.remedies import Remedy, remedies
from ..measure.soil_loss.schedule import spans_by_area
from ..measure.soil_loss.usle import Calculation, Slope, Term
from ..model import wisconsin
from ..model.evidence import Range
from ..model.findings import Finding
from ..model.methods import Methods
from ..model.notes import Notes
from ..model.periods import Period
from ..model.rules import Rules
from ..text import joined, say
from .soil_loss_terms import (
    beyond_the_equation,
    doubtful_factors,
    factor_doubts,
    remedy_text,
)


def check_slope(
    slope: Slope,
    periods: Sequence[Period],
    county: str,
    methods: Methods,
    rules: Rules,
    notes: Notes,
) -> tuple[Calculation, list[Remedy], Finding]:
    spans, *others = spans_by_area(periods, methods, rules.factors).values()
    if others:
        raise InputError(say("SCHEDULE has rows for several areas: keep those of one."))
    erosivity = erosivity_of(county and wisconsin.county_named(county), methods, rules.factors)
    terms = tuple((Term(span, slope),) for span in spans)
    calculation = Calculation(erosivity, terms, methods.deposition_factor)
    rule, tons = rules.sediment_discharge, calculation.discharge_tons
    found = remedies(calculation, rule, methods, rules.factors)
    first, last = calculation.worst_months
    summary = say(
        "The discharge is {tons}, from {start} to {end}.",
        tons=rule.show(tons),
        start=first.isoformat(),
        end=last.isoformat(),
    )
    notes.assume(joined([rules.other_methods.title, f"[{rules.other_methods.clause}]"]))
    doubts = factor_doubts(doubtful_factors([calculation], methods))
    finding = rule.judge(Range(tons), summary, remedy=remedy_text(found, rule))
    return calculation, found, finding.given([*doubts, *beyond_the_equation(slope, rules)])
