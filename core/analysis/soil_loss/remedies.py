"""The smallest changes to the schedule or the drawing that bring a discharge within its limit."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import TypeVar

import numpy as np

from ...model.control_types import SEDIMENT_BASIN, SEDIMENT_TRAP, SILT_FENCE, Effect, types_with
from ...model.factors import Factor, Factors
from ...model.rules import Threshold
from ...model.settings import Methods
from ..controls.fences import max_slope_length_ft
from ..staging.stages import MIN_OPEN_DAYS
from .slope_search import MIN_SLOPE_FT
from .usle import UsleCalculation, UsleTerm

Choice = TypeVar("Choice")

USUAL_COVER = "seed_and_mulch"
STABILIZING_C = 0.2
# The discharge by place is within this share of the one that is printed, whose lengths are rounded.
ROUGHNESS = 0.05
# These treat flow that has gathered, and so cannot be set below just any slope.
IN_CHANNELS = [each.practice for each in types_with(Effect.INLET_PROTECTION, Effect.DITCH_CHECK)]


@dataclass(frozen=True)
class SoilLossRemedy:
    """One change, or a practice together with one of the others."""

    discharge_tons: float
    stabilize_by: date | None = None
    cover: Factor | None = None
    longest_ft: int | None = None
    practice: Factor | None = None
    diverts: bool = False
    """Whether the runoff from above the slopes is to be led around them."""


def remedies(
    calculation: UsleCalculation,
    rule: Threshold,
    methods: Methods,
    factors: Factors,
    fitting: Sequence[str] = (),
) -> list[SoilLossRemedy]:
    """Returns each single change that is enough, or else a practice together with one.

    There are none if the discharge complies already, or if nothing here makes it. Only the
    `fitting` practices are offered, if any are named.
    """

    def complies(trial: UsleCalculation) -> bool:
        if _about_tons(trial) > (1 + ROUGHNESS) * rule.limit:
            return False
        # Unrounded too, so that it holds however the result is shown.
        return rule.holds(trial.discharge_tons) and trial.discharge_tons <= rule.limit

    if rule.holds(calculation.discharge_tons):
        return []
    typed = [term.typed or term.span for term in calculation.terms[1:] if term.typed or not fitting]
    covers = (span.cover for span in typed if 0 < span.cover["c"] <= STABILIZING_C)
    cover = next(covers, None) or methods.vouched(factors["covers"][USUAL_COVER])
    keys = fitting or [key for key in factors["practices"] if key not in IN_CHANNELS]
    usable = (factors["practices"][key] for key in keys)
    practices = sorted(map(methods.vouched, usable), key=lambda each: each["efficiency"])
    treated = [(each, _with_practice(calculation, each)) for each in practices]
    enough = (SoilLossRemedy(t.discharge_tons, practice=each) for each, t in treated if complies(t))
    single = [
        _by_date(calculation, cover, complies, rule.limit),
        _by_length(calculation, complies, rule.limit),
    ]
    diverted = calculation.changed(lambda term: [replace(term, slope=term.slope.diverted())])
    if complies(diverted):
        single.append(SoilLossRemedy(diverted.discharge_tons, diverts=True))
    if found := [remedy for remedy in (*single, next(enough, None)) if remedy]:
        return found
    best, most_treated = min(treated, key=lambda each: _about_tons(each[1]))
    for diverts, trial in ((False, most_treated), (True, _with_practice(diverted, best))):
        paired = [
            _by_date(trial, cover, complies, rule.limit),
            _by_length(trial, complies, rule.limit),
        ]
        paired = [SoilLossRemedy(trial.discharge_tons)] if complies(trial) else paired
        if found := [replace(each, practice=best, diverts=diverts) for each in paired if each]:
            break
    return found


def fitting_practices(
    calculation: UsleCalculation, factors: Factors, *, suits_a_trap: bool
) -> list[str]:
    """Returns the practices that would earn their credit below an area, if they were drawn."""
    slopes = [term.slope for period in calculation.periods for term in period]
    max_ft = max_slope_length_ft(np.array([each.percent for each in slopes]), factors)
    is_short = bool((np.array([each.length_ft for each in slopes]) <= max_ft).all())
    pool = SEDIMENT_TRAP if suits_a_trap else SEDIMENT_BASIN
    return [each.practice for each in (*[SILT_FENCE] * is_short, pool)]


def _with_practice(calculation: UsleCalculation, practice: Factor) -> UsleCalculation:
    def treated(term: UsleTerm) -> list[UsleTerm]:
        is_as_good = term.span.efficiency >= practice["efficiency"]
        return [term if is_as_good else term.with_span(practices=(practice,), shares={})]

    return calculation.changed(treated)


def _stabilized(calculation: UsleCalculation, day: date, cover: Factor) -> UsleCalculation:
    """From `day` on, the ground is never barer than `cover`."""

    def covered(term: UsleTerm) -> Iterator[UsleTerm]:
        span, better = term.span, min(term.span.cover, cover, key=lambda each: each["c"])
        if span.start < day:
            yield term.with_span(end=min(span.end, day))
        if span.end > day:
            yield term.with_span(start=max(span.start, day), cover=better)

    return calculation.changed(covered)


def _about_tons(calculation: UsleCalculation) -> float:
    """Its discharge, without the slow step of describing the worst place."""
    return float(calculation.tons_by_place(*calculation.rates).max())


def _by_date(
    calculation: UsleCalculation,
    cover: Factor,
    complies: Callable[[UsleCalculation], bool],
    limit_tons: float,
) -> SoilLossRemedy | None:
    spans = (term.span for period in calculation.periods for term in period)
    if (
        opened := next((span.start for span in spans if span.cover["c"] > cover["c"]), None)
    ) is None:
        return None
    first, (edges, rates) = calculation.days[0], calculation.rates
    both = np.vstack([rates, _stabilized(calculation, first, cover).rates[1]])

    def may_do(day: date) -> bool:
        cut = (day - first).days
        parted = np.vstack([np.minimum(edges, cut), np.maximum(edges, cut)])
        return bool(calculation.tons_by_place(parted, both).max() <= limit_tons)

    days = [day for day in calculation.days if day >= opened + timedelta(MIN_OPEN_DAYS)]
    for day in _from_the_last(days, may_do):
        if complies(trial := _stabilized(calculation, day, cover)):
            return SoilLossRemedy(trial.discharge_tons, day, cover)
    return None


def _by_length(
    calculation: UsleCalculation, complies: Callable[[UsleCalculation], bool], limit_tons: float
) -> SoilLossRemedy | None:
    def may_do(feet: int) -> bool:
        return _about_tons(replace(calculation, longest_ft=feet)) <= limit_tons

    longest_ft = max(term.slope.length_ft for period in calculation.periods for term in period)
    for feet in _from_the_last(range(MIN_SLOPE_FT, int(longest_ft) + 1), may_do):
        if complies(trial := replace(calculation, longest_ft=feet)):
            return SoilLossRemedy(trial.discharge_tons, longest_ft=feet)
    return None


def _from_the_last(choices: Sequence[Choice], may_do: Callable[[Choice], bool]) -> Sequence[Choice]:
    """Those that may do, from the last one back, of choices that only get worse."""
    if not (choices and may_do(choices[0])):
        return []
    return choices[: bisect_left(choices, True, key=lambda each: not may_do(each))][::-1]
