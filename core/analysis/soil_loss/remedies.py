"""The smallest changes that bring a discharge within its limit, each tried before it is given."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta

from ...model.control_types import Effect, types_with
from ...model.factors import Factor, Factors
from ...model.rules import Threshold
from ...model.settings import Methods
from ..stages import MIN_OPEN_DAYS
from .cover_schedule import CoverSpan
from .slope_search import MIN_SLOPE_FT
from .usle import UsleCalculation, UsleTerm

USUAL_COVER = "seed_and_mulch"
STABILIZING_C = 0.2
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
    calculation: UsleCalculation, rule: Threshold, methods: Methods, factors: Factors
) -> list[SoilLossRemedy]:
    """Returns each single change that is enough, or else a practice together with one.

    There are none if the discharge complies already, or if nothing here makes it.
    """

    def complies(trial: UsleCalculation) -> bool:
        # Unrounded too, so that it holds however the result is shown.
        return rule.holds(trial.discharge_tons) and trial.discharge_tons <= rule.limit

    if rule.holds(calculation.discharge_tons):
        return []
    cover = _stabilizing_cover(calculation.spans) or methods.vouched(factors["covers"][USUAL_COVER])
    practices = sorted(
        (
            methods.vouched(each)
            for key, each in factors["practices"].items()
            if key not in IN_CHANNELS
        ),
        key=lambda practice: practice["efficiency"],
    )
    treated = [(each, _with_practice(calculation, each)) for each in practices]
    enough = (SoilLossRemedy(t.discharge_tons, practice=each) for each, t in treated if complies(t))
    single = [_by_date(calculation, cover, complies), _by_length(calculation, complies)]
    diverted = calculation.changed(lambda term: [replace(term, slope=term.slope.diverted())])
    single.append(
        SoilLossRemedy(diverted.discharge_tons, diverts=True) if complies(diverted) else None
    )
    if found := [remedy for remedy in (*single, next(enough, None)) if remedy]:
        return found
    best, most_treated = min(treated, key=lambda each: each[1].discharge_tons)
    for diverts, trial in ((False, most_treated), (True, _with_practice(diverted, best))):
        paired = [_by_date(trial, cover, complies), _by_length(trial, complies)]
        paired = [SoilLossRemedy(trial.discharge_tons)] if complies(trial) else paired
        if found := [replace(each, practice=best, diverts=diverts) for each in paired if each]:
            break
    return found


def _stabilizing_cover(spans: Sequence[CoverSpan]) -> Factor | None:
    return next((span.cover for span in spans[1:] if span.cover["c"] <= STABILIZING_C), None)


def _with_practice(calculation: UsleCalculation, practice: Factor) -> UsleCalculation:
    def treated(term: UsleTerm) -> list[UsleTerm]:
        is_as_good = term.span.efficiency >= practice["efficiency"]
        return [term if is_as_good else replace(term, span=replace(term.span, practice=practice))]

    return calculation.changed(treated)


def _stabilized(calculation: UsleCalculation, day: date, cover: Factor) -> UsleCalculation:
    """From `day` on, the ground is never barer than `cover`."""

    def covered(term: UsleTerm) -> Iterator[UsleTerm]:
        span, better = term.span, min(term.span.cover, cover, key=lambda each: each["c"])
        if span.start < day:
            yield replace(term, span=replace(span, end=min(span.end, day)))
        if span.end > day:
            yield replace(term, span=replace(span, start=max(span.start, day), cover=better))

    return calculation.changed(covered)


def _by_date(
    calculation: UsleCalculation, cover: Factor, complies: Callable[[UsleCalculation], bool]
) -> SoilLossRemedy | None:
    opened = next((span.start for span in calculation.spans if span.cover["c"] > cover["c"]), None)
    if opened is None:
        return None
    days = [day for day in calculation.days if day >= opened + timedelta(MIN_OPEN_DAYS)]
    count = bisect_left(
        days, True, key=lambda day: not complies(_stabilized(calculation, day, cover))
    )
    if not count:
        return None
    latest = days[count - 1]
    return SoilLossRemedy(_stabilized(calculation, latest, cover).discharge_tons, latest, cover)


def _by_length(
    calculation: UsleCalculation, complies: Callable[[UsleCalculation], bool]
) -> SoilLossRemedy | None:
    longest_ft = max(slope.length_ft for slope in calculation.slopes)
    lengths_ft = range(MIN_SLOPE_FT, int(longest_ft) + 1)
    count = bisect_left(
        lengths_ft, True, key=lambda feet: not complies(replace(calculation, longest_ft=feet))
    )
    if not count:
        return None
    broken = replace(calculation, longest_ft=lengths_ft[count - 1])
    return SoilLossRemedy(broken.discharge_tons, longest_ft=broken.longest_ft)
