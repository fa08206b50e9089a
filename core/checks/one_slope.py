"""The soil loss of one slope that is given by its numbers, with no terrain."""

from collections.abc import Sequence

from ..errors import InputError
from ..measure.soil_loss.erosivity import erosivity_of
from ..measure.soil_loss.remedies import Remedy, remedies
from ..measure.soil_loss.schedule import spans_by_area
from ..measure.soil_loss.usle import Calculation, Slope
from ..model import wisconsin
from ..model.findings import Finding, Status
from ..model.methods import Methods
from ..model.notes import Notes
from ..model.periods import Ground, Period
from ..model.rules import Rules
from ..text import joined, say
from .soil_loss_terms import CONFIRM, beyond_the_equation, doubtful_factors, remedy_text, resting_on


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
    calculation = Calculation(erosivity, spans, {Ground.GRADED: slope}, methods.deposition_factor)
    rule, tons = rules.sediment_discharge, calculation.discharge_tons
    found = remedies(calculation, rule, methods, rules.factors)
    first, last = calculation.worst_months
    sentences: list[str] = [
        say(
            "The discharge is {tons}, from {start} to {end}.",
            tons=rule.show(tons),
            start=first.isoformat(),
            end=last.isoformat(),
        )
    ]
    sentences.append(beyond := beyond_the_equation(slope, rules))
    if doubtful := doubtful_factors([calculation], methods):
        sentences.append(resting_on(doubtful))
    notes.assume(joined([rules.other_methods.title, f"[{rules.other_methods.clause}]"]))
    status, remedy = Status.NOT_MET, remedy_text(found, rule)
    if rule.holds(tons):
        status = Status.NEEDS_JUDGEMENT if doubtful or beyond else Status.MET
        remedy = CONFIRM if doubtful else ""
    return calculation, found, rule.measure(status, joined(sentences), tons, remedy=remedy or None)
